"""The GM's side. A foe holds no cards: its attack is a test that it calls for."""

from collections.abc import Iterator, Mapping
from typing import Any

from rollbook.core.chance.cards import PACK, Card
from rollbook.core.chance.dice import Faces
from rollbook.core.chance.streams import Chance
from rollbook.core.characters.referee import Initiative, Referee, Strike
from rollbook.core.characters.sheets import Box
from rollbook.core.documents.turn import Tap
from rollbook.core.events import Event, Refusal
from rollbook.core.mechanics.modifiers import total
from rollbook.games.woah.character import Lead, Roll
from rollbook.games.woah.model import Foe, Threat, WoahRules
from rollbook.games.woah.play import modifiers
from rollbook.games.woah.play.upkeep import HURT


class Gm(Referee[WoahRules, Lead]):
    initiative_rule = "term:initiative"

    def __init__(self, play: Any) -> None:
        super().__init__(play)
        self._pile: list[Card] = []

    def presses(self, character: Lead) -> Iterator[Box]:
        others = [it.text for it in character.tags if it.text and it.kind != "negative"]
        yield Box("Negative", "", "; ".join(character.tags_of("negative")), "term:tag")
        yield Box("Tags", "", "; ".join(others), "term:tag")

    def step(self, character: Lead, by: int) -> Tap:
        if by < 0 and not character.adversity:
            raise Refusal("no_box_full")
        if by > 0 and character.is_down:
            raise Refusal("down_already")
        return Tap("hurt" if by > 0 else f"recover:{character.adversity[-1]}")

    def set_to(self, typed: str) -> None:
        return None

    def improvised(self, rating: int) -> Foe:
        each = list(self.rules.attributes.values())
        threats = tuple(Threat(name=it.name, move="", test=it.id, leaves=HURT) for it in each)
        return Foe(id="", name="", page="", hit_boxes=0, tags=(), threats=threats)

    def attacks(self, foe: Foe) -> Mapping[str, Event]:
        return {str(at): Event.of("threat", it=it) for at, it in enumerate(foe.threats)}

    def against(self, foe: Foe, attack: str, character: Lead) -> Event:
        threat = foe.threats[int(attack)]
        roll = Roll(test=threat.test, other=self.rules.numbers.tag.get(threat.tag or "", 0))
        return Event.of(
            "tested_at", test=threat.test, modifier=total(modifiers.modifiers(character, roll))
        )

    def strike(
        self, foe: Foe, attack: str, character: Lead, chance: Chance, faces: Faces
    ) -> Strike:
        threat = foe.threats[int(attack)]
        told = Event.of("threatened", it=threat, at=self.against(foe, attack, character))
        if character.is_down:  # No box is left to fill.
            return Strike(told, "test")
        harm = Tap("suffer", {"adversity": [threat.leaves]})
        return Strike(told, "test", harm, Event.of("apply_adversity", text=threat.leaves))

    def initiative(self, fighter: Any, chance: Chance) -> Initiative:
        """A lead who has spent a card on their own sheet keeps it, and wins a tie with a foe."""
        is_lead = isinstance(fighter, Lead)
        if is_lead and fighter.play.initiative:
            return Initiative(fighter.play.initiative, [1])
        self._pile = self._pile or chance.shuffled(PACK)
        card = self._pile.pop()
        return Initiative(card.rank, [int(is_lead)], str(card))
