"""The GM's side of a game in a pack."""

from collections.abc import Mapping
from typing import Any

from rollbook.core.chance import notation
from rollbook.core.chance.dice import Faces
from rollbook.core.chance.streams import Chance
from rollbook.core.characters.referee import Initiative, Referee, Strike
from rollbook.core.documents.turn import Tap
from rollbook.core.events import Event
from rollbook.core.pack_games import effects, formulas
from rollbook.core.pack_games.character import Hero
from rollbook.core.pack_games.model import Foe, PackRules


class Gm(Referee[PackRules, Hero]):
    STRANGERS_HEALTH = 3
    rating = ("Harm", 1)

    def __init__(self, play: Any) -> None:
        super().__init__(play)
        self.has_turns = self.rules.fights.turns
        self.initiative_rule = self.rules.roll_of("").key * bool(self.rules.fights.initiative)

    @property
    def meter(self) -> str:
        return effects.harm_meter(self.rules)

    def improvised(self, rating: int) -> Foe:
        return Foe(id="", name="", page="", harm=str(rating))

    def attacks(self, foe: Foe) -> Mapping[str, Event]:
        return {"harm": Event.of("attack", harm=foe.harm)} if foe.harm and self.meter else {}

    def against(self, foe: Foe, attack: str, character: Hero) -> Event | None:
        armour = self.rules.fights.armour
        return Event.of("their_armour", armour=character.worked_out(armour)) if armour else None

    def strike(
        self, foe: Foe, attack: str, character: Hero, chance: Chance, faces: Faces
    ) -> Strike:
        roll = notation.roll(foe.harm, chance)
        harm = Tap("harm", {"amount": [str(amount := max(0, min(9999, roll.total)))]})
        return Strike(
            Event.of("struck", roll=roll), "hit", harm, Event.of("apply_harm", amount=amount)
        )

    def initiative(self, fighter: Any, chance: Chance) -> Initiative:
        values = (
            fighter.values
            if isinstance(fighter, Hero)
            else dict.fromkeys(self.rules.value_names, 0)
        )
        own = fighter.initiative if isinstance(fighter, Foe) else ""
        roll = notation.roll(
            formulas.written_out(own or self.rules.fights.initiative, values), chance
        )
        return Initiative(roll.total, [int(isinstance(fighter, Hero))], roll.faces)
