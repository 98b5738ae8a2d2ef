"""When Shadows Rise, as the engine sees it."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from rollbook.core.chance.cards import cards_of, ranks
from rollbook.core.characters.settings import Menu
from rollbook.core.characters.sheets import Sheet
from rollbook.core.characters.steps import Choices, Step
from rollbook.core.game import Game, Preset
from rollbook.core.inputs.structure import Data
from rollbook.core.widgets.catalogue import first_view
from rollbook.games.shadows import migrations, party, sheet, wording
from rollbook.games.shadows.character import Life
from rollbook.games.shadows.creation import finishing, so_far, steps
from rollbook.games.shadows.mechanic import D13, Inputs, psychic
from rollbook.games.shadows.model import ShadowsRules, skills


class ShadowsGame(Game[ShadowsRules, Life]):
    shape = ShadowsRules
    character = Life
    mechanic = D13
    widgets = {"luck": "widgets.luck.LuckKind", "psychic": "widgets.psychic_deck.PsychicKind"}
    essential = {
        "table": "essences roles animals essence-names memories dreads bearings features",
        "difficulty": "average",
        "move": "use-a-power",
        "skill": "luck",
    }
    helpers = (
        *(cards_of, first_view, Inputs, psychic.suits, ranks),
        *(skills.cost, skills.outside_specialty, wording.suit_name),
    )
    presets = {"reincarnate": Preset("Reincarnate", steps.ESSENCE)}

    @cached_property
    def menus(self) -> Sequence[Menu]:
        return [Menu.of_step(self.steps, id) for id in ("era", "powers")]

    def creation(self) -> Iterator[Step]:
        return steps.steps(self.rules)

    def finish(self, choices: Choices) -> Data:
        return finishing.finish(self.rules, choices)

    def so_far(self, choices: Choices) -> Sheet:
        return so_far.sheet(self.rules, choices)

    def migrated(self, data: Data) -> Data:
        return migrations.migrated(data)

    def layout(self, character: Life) -> Sheet:
        return sheet.layout(character)

    def concept(self, character: Life) -> str:
        return sheet.concept(character)

    def fits(self, character: Life, others: Sequence[Life]) -> bool:
        return party.fits(character, others)


GAME = ShadowsGame
