"""N.O.W., as the engine sees it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rollbook.core.chance import Chance
from rollbook.core.forms import Dial, Form, Report
from rollbook.core.game import Character, Game
from rollbook.core.sheets import Sheet
from rollbook.core.steps import Choices, Step
from rollbook.games.now import character, creation, rolling, sheet, wording
from rollbook.games.now.model import NowRules


class Now(Game[NowRules]):
    """N.O.W.: a pool of six-sided dice, added up against a target."""

    shape = NowRules
    flags = rolling.FLAGS
    examples = rolling.EXAMPLES
    widgets = rolling.WIDGETS
    essential = {
        "table": "hooks given-names surnames",
        "skill": (
            "boxing brawling carrying climbing clubs electronics first-aid hardy knives "
            "martial-arts picks pistols reactions rifles running swimming tactics zero-g "
        ),
        "skill-group": "combat medical melee unarmed",
        "heritage": "human",
        "exploit": "disarm",
    }
    helpers = (
        *rolling.HELPERS,
        wording.directions,
        wording.gained,
        wording.raises,
        wording.requirements,
        wording.roll_rule,
        wording.years_of,
    )

    def roll(self, form: Form, chance: Chance) -> Report:
        return rolling.report(self.rules, form, chance)

    def odds(self, form: Form) -> dict[str, Fraction]:
        return rolling.odds(self.rules, form)

    @property
    def dials(self) -> Sequence[Dial]:
        return (
            Dial("pool", "Pool", [str(n) for n in range(1, 11)], "5", charted=True),
            Dial("target", "Target", [str(n) for n in range(5, 46)], "16", charted=True),
            Dial("luck", "Luck dice", [str(n) for n in range(6)], "0", charted=True),
            Dial("explode", "The pool explodes"),
        )

    def creation(self) -> Iterator[Step]:
        return creation.steps(self.rules)

    def finish(self, choices: Choices) -> Character:
        return character.finish(self.rules, choices)

    def sheet(self, character: Character) -> Sheet:
        return sheet.sheet(self.rules, character)

    def fits(self, character: Character, others: Sequence[Character]) -> bool:
        """A team wants one of each: no two share a present career, a trait or a hook."""
        return all(_marks(character).isdisjoint(_marks(other)) for other in others)


def _marks(character: Character) -> set[str]:
    present = [grade["career"] for grade in character["life"][-1:]]
    return {*present, character["trait"], str(character.get("hook"))}


GAME = Now
