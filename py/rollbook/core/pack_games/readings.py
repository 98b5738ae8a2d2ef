"""What an outcome can ask of some dice, and the exact chance of each answer."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import chain, combinations_with_replacement, product
from math import comb, factorial, prod

from rollbook.core.chance import notation
from rollbook.core.chance.notation.rolling import Roll, thrown
from rollbook.core.chance.notation.tree import Pool, pools_in
from rollbook.core.errors import LimitError
from rollbook.core.pack_games.model import TOTAL

MOST_THROWS = 20_000  # That differ by more than their order.
FACES = ["ones", "twos", "threes", "fours", "fives", "sixes", "sevens", "eights", "nines", "tens"]
TOO_MANY = "Exact odds for so many dice are past the limit. You can still roll them."


def _count_of(face: int) -> Callable[[list[int]], int]:
    return lambda faces: faces.count(face)


# Each is of the dice that are kept.
READINGS: dict[str, Callable[[list[int]], int]] = {
    "highest": lambda faces: max(faces, default=0),
    "lowest": lambda faces: min(faces, default=0),
    "matches": lambda faces: max(Counter(faces).values(), default=0),
    **{name: _count_of(face) for face, name in enumerate(FACES, 1)},
}


def names_for(throw: str) -> dict[str, str]:
    """Each reading, by what a formula calls it. The main dice have no name."""
    if not throw:
        return {it: it for it in (TOTAL, *READINGS)}
    return {throw: TOTAL} | {f"{throw}.{it}": it for it in READINGS}


def read(roll: Roll, reading: str) -> int:
    if reading == TOTAL:
        return roll.total
    # Where successes are counted, a die that misses still shows its face.
    return READINGS[reading]([die.value for pool in roll.pools for die in pool if die.counts])


@lru_cache(maxsize=512)
def chances(dice: str, readings: tuple[str, ...]) -> dict[tuple[int, ...], Fraction]:
    if not readings:
        return {(): Fraction(1)}
    node = notation.parse(dice)
    if readings == (TOTAL,):
        odds = notation.odds(dice)
        beyond = min(odds.chances) - 1 if odds.cut_below else max(odds.chances) + 1
        each = odds.chances | ({beyond: odds.cut} if odds.cut else {})
        return {(total,): chance for total, chance in each.items()}
    pools = pools_in(node)
    if any(it.explodes or it.again for it in pools):
        raise LimitError("Dice that explode or reroll once have exact odds only for their total.")
    if prod(comb(it.count + len(it.faces) - 1, it.count) for it in pools) > MOST_THROWS:
        raise LimitError(TOO_MANY)
    found: Counter[tuple[int, ...]] = Counter()
    for throws in product(*map(_throws, pools)):
        roll = thrown(node, _Fallen(chain.from_iterable(faces for faces, _ in throws)))
        found[tuple(read(roll, it) for it in readings)] += prod(ways for _, ways in throws)
    whole = found.total()
    return {answers: Fraction(ways, whole) for answers, ways in found.items()}


def _throws(pool: Pool) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each in one order, with the number of its orders."""
    for faces in combinations_with_replacement(range(1, len(pool.faces) + 1), pool.count):
        yield faces, factorial(pool.count) // prod(map(factorial, Counter(faces).values()))


class _Fallen:
    def __init__(self, faces: Iterable[int]) -> None:
        self._faces = iter(faces)

    def die(self, sides: int, lowest: int = 1) -> int:
        return next(self._faces)
