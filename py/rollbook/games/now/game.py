"""N.O.W., as the engine sees it."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from rollbook.core.characters.settings import Menu
from rollbook.core.characters.sheets import Sheet
from rollbook.core.characters.steps import Choices, Step
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data
from rollbook.core.widgets.catalogue import first_view
from rollbook.games.now import migrations, party, sheet, wording
from rollbook.games.now.character import EDITION, Hero
from rollbook.games.now.creation import finishing, life_path, shopping, so_far, starting_grade
from rollbook.games.now.creation.replaying import life_of
from rollbook.games.now.mechanic import Check, Inputs
from rollbook.games.now.model import NowRules


class NowGame(Game[NowRules, Hero]):
    shape = NowRules
    character = Hero
    mechanic = Check
    settings = (shopping.ISSUED_KIT,)
    widgets = {"chase": "widgets.chase.ChaseKind", "countdown": "widgets.countdown.CountdownKind"}
    essential = {
        "table": "hooks given-names surnames",
        "skill": (
            "boxing brawling carrying climbing clubs electronics first-aid hardy heavy-weapons "
            "knives martial-arts picks pistols pool reactions rifles running swimming tactics "
            "zero-g"
        ),
        "skill-group": "combat medical melee unarmed vehicle",
        "trait": "slow",
        "graft": "tiny",
        "heritage": "human",
        "exploit": "disarm",
        "term": "young old stances chi-points",
    }
    helpers = (
        *(first_view, Inputs, wording.directions, wording.dollars, wording.gained, wording.raises),
        *(wording.requirements, wording.roll_rule, wording.years_of),
        life_of,
    )

    @cached_property
    def menus(self) -> Sequence[Menu]:
        return [starting_grade.menu(self.rules)]

    def creation(self) -> Iterator[Step]:
        return life_path.steps(self.rules)

    def finish(self, choices: Choices) -> Data:
        return finishing.finish(self.rules, choices)

    def so_far(self, choices: Choices) -> Sheet:
        return so_far.sheet(self.rules, choices)

    def migrated(self, data: Data) -> Data:
        return migrations.migrated(self.rules, data)

    def is_of_earlier_rules(self, character: Data) -> bool:
        return character.get("edition") != EDITION

    def layout(self, character: Hero) -> Sheet:
        return sheet.layout(character)

    def concept(self, character: Hero) -> str:
        return sheet.concept(character)

    def fits(self, character: Hero, others: Sequence[Hero]) -> bool:
        return party.fits(character, others)


GAME = NowGame
