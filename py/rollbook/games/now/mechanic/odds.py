"""The exact chance that some dice fall short of a target."""

from collections.abc import Sequence
from fractions import Fraction
from math import lcm
from typing import Literal, NamedTuple

SIX = 6

Origin = Literal["pool", "luck", "explosion"]
Ways = list[int]  # To make each total short of the target.


class Handful(NamedTuple):
    """Some dice that are all alike."""

    origin: Origin
    number: int
    sides: int
    explodes_on: int = 0
    reroll: int = 0  # A first throw of this or less is made again.


def falls_short(handfuls: Sequence[Handful], target: int, sixes: int | None) -> Fraction:
    """And shows fewer than `sixes` sixes. Explosions have no end, but these totals have."""
    if target <= 0:
        return Fraction()
    # Each die thrown adds at least 1, so every division of this stays whole.
    certain = lcm(*(it.sides**2 for it in handfuls)) ** target
    by_sixes = [[0] * target for _ in range(sixes or 1)]
    by_sixes[0][0] = certain
    for dice in handfuls:
        for _ in range(dice.number):
            by_sixes = _with_die(by_sixes, dice, counts_sixes=bool(sixes))
    return Fraction(sum(map(sum, by_sixes)), certain)


def _with_die(by_sixes: list[Ways], die: Handful, *, counts_sixes: bool) -> list[Ways]:
    after = [[0] * len(ways) for ways in by_sixes]
    for sixes, ways in enumerate(by_sixes):
        exploded = _exploded(ways, die) if die.explodes_on else ways
        for face in range(1, die.sides + 1):
            if (more := sixes + (counts_sixes and face == SIX)) < len(after):
                weight = die.sides * (face > die.reroll) + min(die.reroll, die.sides)
                before = exploded if face == die.explodes_on else ways
                for total, count in enumerate(before[:-face], face):
                    after[more][total] += count * weight
    return [[count // die.sides**2 for count in ways] for ways in after]


def _exploded(before: Ways, die: Handful) -> Ways:
    """With the throws that follow an exploding face."""
    ways: Ways = []
    for total in range(len(before)):
        faces = range(1, min(die.sides, total) + 1)
        each = ((ways if it == die.explodes_on else before)[total - it] for it in faces)
        ways.append(sum(each) // die.sides)
    return ways
