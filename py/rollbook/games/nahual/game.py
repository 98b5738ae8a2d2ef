"""Nahual, as the engine sees it."""

from collections.abc import Iterator, Sequence

from rollbook.core.chance.streams import Chance
from rollbook.core.characters.sheets import Sheet
from rollbook.core.characters.steps import Choices, Step
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data
from rollbook.core.widgets.catalogue import first_view
from rollbook.games.nahual import creation, migrations, party, sheet, wording
from rollbook.games.nahual.character import Nahual
from rollbook.games.nahual.creation import so_far
from rollbook.games.nahual.mechanic import Inputs, MoveRoll
from rollbook.games.nahual.model import NahualRules, outcomes


class NahualGame(Game[NahualRules, Nahual]):
    shape = NahualRules
    character = Nahual
    mechanic = MoveRoll
    essential = {
        "table": (
            "given-names surnames nicknames builds features clothes manners beliefs totems "
            "totem-reasons transformations devil-names devil-looks "
        ),
        "weapon": "fists",
        "boost": "mask",
        "leaning": "nahual tonal",
    }
    helpers = (
        *(creation.harvest_of, first_view, Inputs),
        *(outcomes.lines, wording.describe, wording.name_of),
    )

    def creation(self) -> Iterator[Step]:
        return creation.steps(self.rules)

    def finish(self, choices: Choices) -> Data:
        return creation.finish(self.rules, choices)

    def so_far(self, choices: Choices) -> Sheet:
        return so_far.sheet(self.rules, choices)

    def migrated(self, data: Data) -> Data:
        return migrations.migrated(self.rules, data)

    def layout(self, character: Nahual) -> Sheet:
        return sheet.layout(character)

    def concept(self, character: Nahual) -> str:
        return sheet.concept(character)

    @property
    def party_sizes(self) -> range:
        return range(2, len(self.rules.playable()) + 1)

    def fits(self, character: Nahual, others: Sequence[Nahual]) -> bool:
        return all(other.archetype != character.archetype for other in others)

    def bind(self, members: Sequence[Nahual], chance: Chance) -> None:
        party.bind(members, chance)

    def rename(self, character: Nahual, old: str, new: str) -> None:
        party.rename(character, old, new)


GAME = NahualGame
