"""The Marakame's side. There are no turns, and a foe never rolls."""

from collections.abc import Iterator, Mapping

from rollbook.core.chance.dice import Faces
from rollbook.core.chance.streams import Chance
from rollbook.core.characters.referee import Referee, Strike
from rollbook.core.characters.sheets import Box
from rollbook.core.documents.turn import Tap
from rollbook.core.events import Event
from rollbook.core.rules.records import NO_TEXT
from rollbook.core.words import signed
from rollbook.games.nahual.character import Nahual
from rollbook.games.nahual.model import Foe, NahualRules
from rollbook.games.nahual.play import modifiers


class Marakame(Referee[NahualRules, Nahual]):
    has_turns = False
    rating = "Harm", 2

    def presses(self, character: Nahual) -> Iterator[Box]:
        yield Box("Belief", "", character.belief, "term:belief")
        yield Box(
            "Instincts", "", " ".join(map(character.label, character.instincts)), "term:instinct"
        )
        bonds = (f"{name} {signed(bond)}" for name, bond in character.bonds.items())
        yield Box("Bonds", "", ", ".join(bonds), "term:bond")

    def improvised(self, rating: int) -> Foe:
        return Foe(
            id="",
            name="",
            page="",
            wants=NO_TEXT,
            wounds=0,
            harm=rating,
            weapon="",
            moves=(),
            rolls=(),
        )

    def attacks(self, foe: Foe) -> Mapping[str, Event]:
        return {"harm": Event.of("foes_harm", foe=foe)}

    def against(self, foe: Foe, attack: str, character: Nahual) -> Event | None:
        resistance = modifiers.resistance(character)
        return Event.of("their_resistance", resistance=resistance) if resistance else None

    def strike(
        self, foe: Foe, attack: str, character: Nahual, chance: Chance, faces: Faces
    ) -> Strike:
        harm = Tap("harm", {"harm": [str(foe.harm)]})
        return Strike(
            Event.of("foe_strikes", foe=foe), "harm", harm, Event.of("apply_harm", harm=foe.harm)
        )
