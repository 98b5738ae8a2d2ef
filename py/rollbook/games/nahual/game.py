"""Nahual, as the engine sees it."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from rollbook.core.chance import Chance
from rollbook.core.forms import Dial, Form, Report
from rollbook.core.game import Character, Game
from rollbook.core.sheets import Sheet
from rollbook.core.steps import Choices, Step
from rollbook.games.nahual import bonds, creation, effects, outcomes, rolling, sheet
from rollbook.games.nahual.model import NahualRules
from rollbook.games.nahual.resolution import Pool


class Nahual(Game[NahualRules]):
    """Nahual: a pool of six-sided dice, counted in hits."""

    shape = NahualRules
    flags = rolling.FLAGS
    examples = ("--pool 4", "--pool 5 --hits -2", "--pool 4 --move act-under-fire")
    widgets = {"move": rolling.move_widget}
    essential = {
        "table": (
            "given-names surnames nicknames builds features clothes manners beliefs totems "
            "totem-reasons transformations devil-names devil-looks "
        ),
        "boost": "mask",
        "leaning": "nahual tonal",
    }
    helpers = (effects.describe, effects.name_of, outcomes.lines, Pool)

    def roll(self, form: Form, chance: Chance) -> Report:
        return rolling.report(self.rules, form, chance)

    def odds(self, form: Form) -> dict[str, Fraction]:
        return rolling.odds(self.rules, form)

    def creation(self) -> Iterator[Step]:
        return creation.steps(self.rules)

    def finish(self, choices: Choices) -> Character:
        return creation.finish(self.rules, choices)

    def sheet(self, character: Character) -> Sheet:
        return sheet.sheet(self.rules, character)

    @property
    def dials(self) -> Sequence[Dial]:
        pools = [str(size) for size in range(self.rules.dice.fewest, self.rules.dice.most + 1)]
        return (
            Dial("pool", "Pool", pools, "4", charted=True),
            Dial("hits", "Bonus hits", [str(hits) for hits in range(-3, 4)], "0", charted=True),
        )

    @property
    def party_sizes(self) -> range:
        return range(2, len(self.rules.playable()) + 1)

    def fits(self, character: Character, others: Sequence[Character]) -> bool:
        return all(other["archetype"] != character["archetype"] for other in others)

    def bind(self, party: Sequence[Character], chance: Chance) -> list[Character]:
        return bonds.bind(self.rules, party, chance)

    def rename(self, character: Character, old: str, new: str) -> Character:
        return bonds.rename(character, old, new)


GAME = Nahual
