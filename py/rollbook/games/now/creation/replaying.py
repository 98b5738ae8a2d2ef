"""The life that some choices give.

Each step of creation asks for the life so far, so the latest is kept and is taken on from there.
It is not to be changed, or held from one step to the next.
"""

from functools import cache
from typing import Any

from rollbook.core.characters.steps import Choices
from rollbook.games.now.creation.life import GRADE_PARTS, Life
from rollbook.games.now.model import NowRules

COMING_OF_AGE = (
    "free-exploit",
    "universal-exploit",
    "universal-exploit-picks",
    "age-exploit",
    "age-exploit-picks",
    "trait",
)

_kept: list[tuple[list[tuple[str, Any]], Life]] = []


def life_of(rules: NowRules, choices: Choices) -> Life:
    made = list(choices.items())
    known, life = _kept.pop() if _kept else ([], None)
    # What one is born with is settled only once a career has begun.
    if (
        not life
        or life.rules is not rules
        or known != (made[: len(known)] if life.grades else made)
    ):
        known, life = [], Life(rules, choices)
    if new := made[len(known) :]:
        places = _steps(life.starting_grade)
        for _, step in sorted([(places[id], id) for id, _ in new if id in places]):
            _take(life, step, choices)
    _kept.append((made, life))
    return life


@cache
def _steps(grades: int) -> dict[str, int]:
    """Those that shape a life after its birth, each with its place in their order."""
    lived = (f"{part}-{number}" for number in range(1, grades + 1) for part in GRADE_PARTS)
    return {step: place for place, step in enumerate((*lived, *COMING_OF_AGE))}


def _take(life: Life, step: str, choices: Choices) -> None:
    rules, value, part = life.rules, choices[step], step.rpartition("-")[0]
    if part == "career" and life.grades:
        life.wait(life.wait_for(rules.careers[value]))
    if part in GRADE_PARTS:
        life.choose(part, value)
    elif part in COMING_OF_AGE:
        life.pick(rules.exploits[choices[part]], value)
    elif step == "trait":
        life.gain(rules.traits[value].gain)
    else:
        life.take(rules.exploits[value])
