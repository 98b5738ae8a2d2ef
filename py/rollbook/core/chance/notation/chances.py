"""The exact odds of notation."""

from dataclasses import dataclass
from fractions import Fraction
from math import inf, log
from typing import TYPE_CHECKING, NamedTuple

from rollbook.core.chance.notation import chat
from rollbook.core.chance.notation.rolling import ARITHMETIC
from rollbook.core.chance.notation.tree import Node, Pool
from rollbook.core.errors import LimitError

if TYPE_CHECKING:
    from icepool import Die

MOST_STEPS = 250_000  # A step is about one pair of partial totals added.
MOST_TOTALS = 5_000
TAIL = Fraction(1, 1_000_000)


@dataclass(frozen=True)
class Odds:
    chances: dict[int, Fraction]
    cut: Fraction  # The chance of the totals left out, for dice that explode.
    cut_below: bool = False  # They are the low ones: exploding dice were subtracted.

    @property
    def mean(self) -> Fraction:
        return sum((total * chance for total, chance in self.chances.items()), Fraction())

    @property
    def average(self) -> str:
        whole, hundredths = divmod(round(abs(self.mean) / (1 - self.cut) * 100), 100)
        number = f"{'-' * (self.mean < 0)}{whole}.{hundredths:02}".rstrip("0").rstrip(".")
        return f"about {number}" if self.cut or (self.mean * 100).denominator > 1 else number

    def bands(self, most: int) -> list[tuple[str, Fraction, Fraction]]:
        """At most `most` lines: the totals, their chance, and the chance of them or more."""
        totals, lines = list(self.chances), []
        size = -(-len(totals) // most)
        above = 1 - self.cut * self.cut_below
        for start in range(0, len(totals), size):
            band = totals[start : start + size]
            chance = sum((self.chances[total] for total in band), Fraction())
            lines.append((f"{band[0]} to {band[-1]}" if band[1:] else str(band[0]), chance, above))
            above -= chance
        return lines

    @property
    def note(self) -> str:
        return (
            "Exploding dice have no last total: the list is cut where less than one chance "
            "in a million is left."
            if self.cut
            else ""
        )


class _Spread(NamedTuple):
    """A die whose chances are exact for totals strictly between `low` and `high`.

    Explosions are followed only so deep. The rest sits at the nearest total that it could give.
    """

    die: "Die[int]"
    low: float = -inf
    high: float = inf

    @property
    def endless(self) -> bool:
        return self.low > -inf or self.high < inf


def odds(typed: str) -> Odds:
    line, work = chat.read(typed), _Work()
    while True:
        spread = once = work.spread(line.node)
        for _ in range((line.repeats or 1) - 1):
            spread = work.joined("+", spread, once)
        die, low, high = spread
        chances, left = {}, die.denominator()
        for total, ways in reversed(list(die.items())) if low > -inf else die.items():
            if not low < total < high:
                break
            chances[total] = Fraction(ways, die.denominator())
            left -= ways
            if not left or ((low, high) != (-inf, inf) and left < TAIL * die.denominator()):
                cut = Fraction(left, die.denominator())
                return Odds(dict(sorted(chances.items())), cut, cut_below=low > -inf)
        work.reach *= 1.5


class _Work:
    """Counts each piece of work before doing it, so that too much is declined at once."""

    def __init__(self) -> None:
        self.steps = 0
        self.reach = 1.0  # How far explosions are followed: at 1, to the cut for a single die.

    def spend(self, steps: int, totals: int = 0) -> None:
        self.steps += steps + 20 * totals
        if self.steps > MOST_STEPS or totals > MOST_TOTALS:
            raise LimitError(
                f"Exact odds for that would pass the limit of {MOST_TOTALS:,} totals or "
                f"{MOST_STEPS:,} steps of work. You can still roll it."
            )

    def spread(self, node: Node) -> _Spread:
        from icepool import Die  # On demand: it is slow to import.

        if isinstance(node, int):
            return _Spread(Die([node]))
        if isinstance(node, Pool):
            return self.pool(node)
        return self.joined(node.sign, self.spread(node.left), self.spread(node.right))

    def pool(self, pool: Pool) -> _Spread:
        from icepool import Die

        sides, count, keep = len(pool.faces), pool.count, pool.keep
        depth = int(self.reach * log(1 / TAIL, sides)) if pool.explodes else 0
        faces = sides * (depth + 1)
        high = faces + keep - 1 if pool.explodes else inf
        width = faces if isinstance(pool.faces, range) else pool.faces[-1] - pool.faces[0] + 1
        if pool.successes is not None:
            faces = width = 2
        totals = int(min((width - 1) * keep + 1, high))
        if keep == count:
            steps = faces * min(totals * 2, (width - 1) * count) * (count - 1) // 2 + 200 * count
        else:
            steps = 2 * (faces * keep) ** 2 * (keep + 1) + faces * count * keep * (10 + count // 50)
        self.spend(steps + 20 * faces, totals)

        die: Die[int] = Die(pool.faces)
        if pool.explodes:
            die = die.explode(depth=depth)
        if pool.again:
            die = die.reroll(pool.again, depth=1)
        if pool.successes is not None:
            die = die.map({it: int(it in pool.successes) for it in pool.faces})
        if keep < count:
            return _Spread((die.lowest if pool.lowest else die.highest)(count, keep), high=high)
        total = die
        for _ in range(count - 1):  # `count @ die` recurses once a die.
            total = (total + die).clip(None, high) if pool.explodes else total + die
        return _Spread(total, high=high)

    def joined(self, sign: str, left: _Spread, right: _Spread) -> _Spread:
        from icepool import highest, lowest

        self.spend(len(left.die) * len(right.die) * (4 if sign == "*" else 1))
        die = (ARITHMETIC | {"min": lowest, "max": highest})[sign](left.die, right.die)
        self.spend(0, totals=len(die))
        if not (left.endless or right.endless):
            return _Spread(die)
        low, high = _exact_between(sign, left, right)
        if low > -inf and high < inf:
            raise LimitError(
                "Exact odds are past the limit when exploding dice are subtracted from each other "
                "or multiplied by dice. You can still roll it."
            )
        return _Spread(die, low, high)


def _exact_between(sign: str, left: _Spread, right: _Spread) -> tuple[float, float]:
    if sign in ("min", "max"):
        return max(left.low, right.low), min(left.high, right.high)
    if sign == "-":
        sign, right = "+", _Spread(-right.die, -right.high, -right.low)
    if sign == "+":
        return (
            max(left.low + right.die.max_outcome(), right.low + left.die.max_outcome()),
            min(left.high + right.die.min_outcome(), right.high + left.die.min_outcome()),
        )
    endless, other = (left, right) if left.endless else (right, left)
    if len(other.die) > 1:
        return 0, 0
    by = other.die.min_outcome()
    if not by:
        return -inf, inf
    ends = [
        ARITHMETIC[sign](end, by) if abs(end) < inf else end * by
        for end in (endless.low, endless.high)
    ]
    return min(ends), max(ends)
