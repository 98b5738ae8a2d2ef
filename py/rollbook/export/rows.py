"""A random table's rows, as every export numbers and words them."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from math import lcm
from typing import Any

from rollbook.core.game import Game
from rollbook.core.rules.tables import CALL, INLINE, Row, Table

FINEST = 10**6  # Parts of the greatest weight.


def shares(table: Table) -> list[int]:
    """Whole numbers in the proportion of the rows' weights, so that a die can roll them."""
    weights = [Fraction(str(row.weight)) for row in table.rows]
    scale = Fraction(lcm(*(it.denominator for it in weights)))
    if scale > 1:
        scale = min(scale, FINEST / max(weights))
    return [max(1, round(it * scale)) if it else 0 for it in weights]


def numbered(table: Table) -> Iterator[tuple[int, int, Row]]:
    """Each row's lowest and highest roll. With no dice, a row has as many numbers as its share."""
    last = 0
    for row, share in zip(table.rows, shares(table), strict=True):
        totals = row.totals if table.dice else range(last + 1, last + share + 1)
        if totals:
            last = totals[-1]
            yield totals[0], last, row


def dice(table: Table) -> str:
    return table.dice or f"d{sum(shares(table))}"


def span(low: int, high: int) -> str:
    """With an en dash: a spreadsheet reads 1-3 as a date."""
    return str(low) if low == high else f"{low}–{high}"


def marked_up(
    game: Game[Any, Any],
    text: str,
    words: Callable[[str], str],
    roll: Callable[[str], str],
    table: Callable[[Table], str],
) -> str:
    """A row's text, with a function for each of its three sorts of piece."""

    def inline(asked: str) -> str:
        called = asked.startswith(CALL)
        return table(game.rules.tables[asked.removeprefix(CALL)]) if called else roll(asked)

    pieces = INLINE.split(text)
    return "".join(inline(it) if index % 2 else words(it) for index, it in enumerate(pieces))
