"""Random tables."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar

from rollbook.core import notation
from rollbook.core.chance import Chance
from rollbook.core.errors import RollbookError
from rollbook.core.records import Record
from rollbook.core.words import plain_signs

SPAN = re.compile(r"(\d+)(?: *- *(\d+))?")
# In a row's text: [[2d6]] rolls dice, and [[table:surnames]] rolls on that table.
INLINE = re.compile(r"\[\[([^\[\]]+)\]\]")


@dataclass(frozen=True, kw_only=True)
class Row:
    shorthand: ClassVar[str] = "text"

    text: str
    note: str = ""
    roll: str = ""  # "3" or "4-6", in a table with dice.
    weight: int = 1  # In a table without.
    tags: tuple[str, ...] = ()  # For generators that want only some rows.
    link: str = ""  # The key of a record that the row names.

    @property
    def totals(self) -> range:
        span = SPAN.fullmatch(plain_signs(self.roll))
        return range(int(span[1]), int(span[2] or span[1]) + 1) if span else range(0)


@dataclass(frozen=True, kw_only=True)
class Table(Record):
    kind = "table"
    search_weight = 1

    rows: tuple[Row, ...]
    dice: str = ""
    dice_name: str = ""  # The game's own name for the dice, where notation would puzzle.

    def roll(self, chance: Chance) -> tuple[int, int]:
        """The number rolled, and the index of its row."""
        if not self.dice:
            index = chance.pick(range(len(self.rows)), [row.weight for row in self.rows])
            return index + 1, index
        total = notation.roll(self.dice, chance).total
        return total, next(i for i, row in enumerate(self.rows) if total in row.totals)

    def pick(self, chance: Chance, *tags: str) -> Row:
        """A row. Given tags, one that has any of them, or has no tags at all."""
        if not tags:
            return self.rows[self.roll(chance)[1]]
        rows = [row for row in self.rows if not row.tags or set(tags) & set(row.tags)]
        return chance.pick(rows, [row.weight for row in rows])

    def chances(self) -> list[Fraction]:
        """Each row's chance, in a table with dice."""
        if not self.dice:
            return []
        odds = notation.odds(self.dice).chances
        return [
            sum((odds[total] for total in odds if total in row.totals), Fraction())
            for row in self.rows
        ]

    def problems(self) -> Iterator[str]:
        if not self.rows:
            yield "the table has no rows"
        if not self.dice:
            return
        try:
            totals = notation.odds(self.dice).chances
        except RollbookError as error:
            yield str(error)
            return
        for total in totals:
            if (count := sum(total in row.totals for row in self.rows)) != 1:
                yield f"a roll of {total} is in {count} rows"
