"""The life that some choices give.

Each step of creation asks for the life so far, so the latest is kept, and so is how it stood
before its last grade. Neither is to be changed.
"""

from typing import Any

from rollbook.core.characters.steps import Choices
from rollbook.games.now.creation.life import Life
from rollbook.games.now.model import NowRules

NO_PART_OF_A_LIFE = {"described-as", "health", "money", "weapon", "second-weapon", "armour", "gear"}

_kept: dict[str, tuple[list[tuple[str, Any]], Life]] = {}


def life_of(rules: NowRules, choices: Choices) -> Life:
    """`choices` are in the order of the steps."""
    made = [it for it in choices.items() if it[0] not in NO_PART_OF_A_LIFE]
    known, life = _kept.get("latest", (None, None))
    if not life or life.rules is not rules or known != made:
        _kept["latest"] = made, (life := _replayed(rules, choices, made))
    return life


def _replayed(rules: NowRules, choices: Choices, made: list[tuple[str, Any]]) -> Life:
    known, earlier = _kept.get("earlier", ([], None))
    fits = earlier and earlier.rules is rules and made[: len(known)] == known
    life = earlier.copy() if earlier and fits else Life(rules, choices)
    while (career := f"career-{life.grade + 1}") in choices:
        if not fits or life.grade > (earlier.grade if earlier else 0):
            _kept["earlier"] = made[: made.index((career, choices[career])) + 1], life.copy()
        life.live(life.grade + 1, choices)
    life.come_of_age(choices)
    return life
