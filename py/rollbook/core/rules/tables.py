"""Random tables."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate, groupby
from typing import ClassVar

from rollbook.core.chance import notation
from rollbook.core.chance.notation.tree import Pool
from rollbook.core.chance.streams import Chance
from rollbook.core.errors import InputError, LimitError, RollbookError
from rollbook.core.rules.records import Record
from rollbook.core.words import counted, listed, plain_signs

SPAN = re.compile(r"(-?[0-9]{1,9})(?: *(?:-|to) *(-?[0-9]{1,9}))?")
# In a row's text: [[2d6]] rolls dice, and [[table:surnames]] rolls on that table.
INLINE = re.compile(r"\[\[([^\[\]]+)\]\]")
CALL = "table:"
MOST_CALLS = 100  # For one result: a row that says "roll twice" could otherwise run on and on.
MOST_SIDES = 100_000


def span(typed: str) -> range:
    """The totals in "3" or "4-6", or none if it is neither. On percentile dice, 00 is 100."""
    if not (found := SPAN.fullmatch(plain_signs(typed).strip())):
        return range(0)
    low, high = (100 if it == "00" else int(it) for it in (found[1], found[2] or found[1]))
    return range(low, high + 1) if low <= high or found[1] != "00" else range(high + 1)


def totals_of(dice: str) -> dict[int, Fraction]:
    """The chance of each, from the lowest."""
    die = notation.parse(dice)
    if isinstance(die, Pool) and die.count == 1 and die.is_plain:
        if len(die.faces) > MOST_SIDES:
            raise LimitError(f"A table's die has at most {MOST_SIDES:,} sides.")
        return dict.fromkeys(die.faces, Fraction(1, len(die.faces)))
    if (odds := notation.odds(dice)).cut:
        raise InputError("Exploding dice have no last total, so no rows can cover them.")
    return odds.chances


@dataclass(frozen=True, kw_only=True)
class Row:
    shorthand: ClassVar[str] = "text"

    text: str
    note: str = ""
    roll: str = ""  # "3" or "4-6", in a table with dice.
    weight: float = 1  # In a table without.
    tags: tuple[str, ...] = ()  # For generators that want only some rows.
    link: str = ""  # The key of a record that the row names.

    @property
    def totals(self) -> range:
        return span(self.roll)

    @property
    def calls(self) -> list[str]:
        """The ids of the tables that it rolls on."""
        return [it.removeprefix(CALL) for it in INLINE.findall(self.text) if it.startswith(CALL)]

    def problems(self) -> Iterator[str]:
        if not self.text.strip():
            yield "this row has no text"
        for typed in INLINE.findall(self.text):
            try:
                if not typed.startswith(CALL):
                    notation.parse(typed)
            except RollbookError as error:
                yield f"[[{typed[:40]}]] can't be rolled. {error}"


@dataclass(frozen=True, kw_only=True)
class Table(Record):
    kind = "table"
    pack_page_order = 2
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
        """A row. Given tags, one that has any of them, or has no tags at all, if there is one."""
        wanted = set(tags)
        rows = tags and [
            row for row in self.rows if row.weight and (not row.tags or wanted & set(row.tags))
        ]
        if not rows:
            return self.rows[self.roll(chance)[1]]
        return chance.pick(rows, [row.weight for row in rows])

    def chances(self) -> list[Fraction]:
        """Each row's chance, unless the rows are simply numbered and all alike."""
        if not self.dice:
            weights = [Fraction(str(row.weight)) for row in self.rows]
            total = sum(weights)
            return [it / total for it in weights] if len(set(weights)) > 1 else []
        odds = totals_of(self.dice)
        totals, below = list(odds), [Fraction(), *accumulate(odds.values())]
        spans = (row.totals for row in self.rows)
        return [
            below[bisect_left(totals, it.stop)] - below[bisect_left(totals, it.start)]
            for it in spans
        ]

    @property
    def reading(self) -> str:
        """How its file was understood, for its author to check."""
        rows = counted(len(self.rows), "row")
        if self.dice:
            return f"{rows} on {self.dice_name or self.dice}"
        return f"{rows}, by weight" if self.chances() else f"{rows}, each as likely as the next"

    def problems(self) -> Iterator[str]:
        rolled = self.dice or any(row.roll for row in self.rows)
        for index, row in enumerate(self.rows):
            yield from (f"rows.{index}: {problem}" for problem in row.problems())
            if rolled and not row.totals:
                cause = f"“{row.roll[:20]}” is not a roll" if row.roll else "this row has no roll"
                yield f"rows.{index}: {cause}. Give one such as 3 or 4-6"
        if not self.rows:
            yield "the table has no rows"
        elif self.dice:
            yield from self._gaps_and_overlaps()
        elif rolled:
            if all(row.totals for row in self.rows):
                yield "its rows have rolls that fit no usual dice. Name the dice, such as 2d6"
        elif not any(row.weight > 0 for row in self.rows):
            yield "every row has a weight of 0"

    def _gaps_and_overlaps(self) -> Iterator[str]:
        try:
            totals = list(totals_of(self.dice))
        except RollbookError as error:
            yield f"dice: {error}"
            return
        steps, starting = [0] * (len(totals) + 1), {}
        for index, row in enumerate(self.rows):
            if covers := row.totals:
                first, stop = (bisect_left(totals, it) for it in (covers.start, covers.stop))
                steps[first] += 1
                steps[stop] -= 1
                starting[first] = index
                if first == stop:
                    yield f"rows.{index}: {self.dice} never rolls {row.roll}"
        counts = zip(range(len(totals)), accumulate(steps), strict=False)
        for count, run in groupby(counts, key=lambda pair: pair[1]):
            if count != 1:
                first, *rest = (at for at, _ in run)
                rolls = f"{totals[first]}–{totals[rest[-1]]}" if rest else totals[first]
                near = starting.get(first if count else first + len(rest) + 1)
                where = "" if near is None else f"rows.{near}: "
                kind = "an overlap" if count else "a gap"
                yield f"{where}{kind}: a roll of {rolls} is in {count} rows"


def rolled(tables: Mapping[str, Table], text: str, chance: Chance) -> str:
    """A row's text, with the dice and the tables that it names rolled."""
    left = MOST_CALLS

    def roll(found: re.Match[str]) -> str:
        nonlocal left
        if (left := left - 1) < 0:
            return worded(tables, found[0])
        if not found[1].startswith(CALL):
            return str(notation.roll(found[1], chance).total)
        return INLINE.sub(roll, tables[found[1].removeprefix(CALL)].pick(chance).text)

    return INLINE.sub(roll, text)


def worded(tables: Mapping[str, Table], text: str) -> str:
    """A row's text as it reads before it is rolled."""

    def word(found: re.Match[str]) -> str:
        id = found[1].removeprefix(CALL)
        return f"(roll on {tables[id].name})" if found[1].startswith(CALL) else id

    return INLINE.sub(word, text)


def endless(tables: Mapping[str, Table]) -> Iterable[tuple[str, str]]:
    """The tables that can never finish a roll, by id, each with the cause."""
    waiting: dict[str, list[tuple[str, set[str]]]] = {}  # For each table, the rows that call it.
    ending = []
    for id, table in tables.items():
        for row in (row for row in table.rows if row.weight > 0):
            calls = {it for it in row.calls if it in tables}
            ending += [] if calls else [id]
            for called in calls:
                waiting.setdefault(called, []).append((id, calls))
    ended = set()
    while ending:
        ended.add(done := ending.pop())
        for id, calls in waiting.pop(done, ()):
            calls.discard(done)
            ending += [] if calls else [id]
    for id in (id for id in waiting if id not in ended):
        if loop := sorted({it for row in tables[id].rows for it in row.calls} - ended):
            yield id, f"it never ends: every row rolls on {listed(loop[:5], 'or')}, for ever"
