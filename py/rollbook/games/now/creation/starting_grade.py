"""The grade that heroes start at, which the GM may set."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from rollbook.core.characters.settings import Menu
from rollbook.core.characters.steps import Choices, Step
from rollbook.games.now.model import NowRules

OFFERED = range(2, 11)  # The rules allow any. At 1 there is no career for the descriptor to name.


def menu(rules: NowRules) -> Menu:
    return _menu(rules.creation.grade)


def of(rules: NowRules, choices: Choices) -> int:
    return int(menu(rules).value(choices))


def every_grade(rules: NowRules) -> range:
    return range(1, max(map(int, menu(rules).options)) + 1)


def if_reached(rules: NowRules, grade: int, steps: Iterable[Step]) -> Iterator[Step]:
    """A grade's steps, for those who start at that grade or above."""

    def applies(step: Step, choices: Choices) -> bool:
        return grade <= of(rules, choices) and step.applies(choices)

    return (replace(step, applies=partial(applies, step)) for step in steps)


@cache
def _menu(usual: int) -> Menu:
    options = {str(it): str(it) for it in sorted({*OFFERED, usual})}
    return Menu("grade", "Starting grade", options, str(usual))
