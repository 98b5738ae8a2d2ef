"""A table's dice and ranges, from the ways that books write them."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any

from rollbook.core.chance.notation.tree import D66
from rollbook.core.errors import RollbookError
from rollbook.core.rules.places import written
from rollbook.core.rules.tables import Row, Table, span, totals_of
from rollbook.core.words import plain_signs

DICE = re.compile(
    r"\b[0-9]*d(?:[0-9]+|%|(?<=[0-9]d)f)(?:k[hl][0-9]*)?(?: ?[-+] ?(?:[0-9]*d)?[0-9]+)*(?!\w)", re.I
)
_N = r"(-?[0-9]{1,9})"
OR_LESS = rf"{_N} ?(?:-|(?:or|and) (?:less|lower|under|below|fewer))|(?:≤|<=|up to) ?{_N}"
OR_MORE = rf"{_N} ?(?:\+|(?:or|and) (?:more|higher|over|above|up))|(?:≥|>=) ?{_N}"
# What a spreadsheet makes of 1-3: 03-Jan, 1/3/2026 or 2026-01-03.
DATE = re.compile(
    r"[0-9]+[-. ]+[^\W\d]{3,}[-. 0-9]*|[^\W\d]{3,}[-. ]+[0-9]+|[0-9]+([-/.])[0-9]+\1[0-9].*"
)
_TWO_DICE = re.compile(r"([1-6]) ?[-,./ ] ?([1-6])")


def open_end(typed: str) -> tuple[int, int]:
    """Its number, and which way it runs on from there: 0 if it doesn't."""
    for way, pattern in ((-1, OR_LESS), (1, OR_MORE)):
        if found := re.fullmatch(pattern, plain_signs(typed).strip().lower()):
            return int(found[1] or found[2]), way
    return 0, 0


def covered(typed: str) -> range:
    """The totals that it names. A 0 at the end is a die's highest face, as in 9-0."""
    number, way = open_end(typed)
    if way:
        return range(number, number + 1)
    if found := re.fullmatch(r"([0-9]{1,3}) ?- ?0+", plain_signs(typed)):
        return range(int(found[1]), 10 ** len(found[1]) + 1) if int(found[1]) else span("0")
    return span(typed)


def is_a_range(typed: str) -> bool:
    return len(covered(typed)) > 1 or bool(open_end(typed)[1])


def follow_on(cells: Sequence[str]) -> bool:
    """Whether most of these begin where another ends, as rolls do and other numbers don't."""
    spans = sorted(filter(None, map(covered, cells)), key=lambda it: it.start)
    joins = [a.stop == b.start for a, b in pairwise(spans)]
    is_rising = spans == list(filter(None, map(covered, cells))) or any(map(is_a_range, cells))
    return bool(joins) and (all(joins) or (is_rising and 2 * sum(joins) >= len(joins)))


def usual_dice(spans: Iterable[range]) -> str:
    if not (spans := [it for it in spans if it]):
        return ""
    low, high = min(it.start for it in spans), max(it.stop for it in spans) - 1
    known = {
        (2, 12): "2d6",
        (3, 18): "3d6",
        (D66[0], D66[-1]): "d66",
        (0, 9): "d10",
        (0, 99): "d100",
    }
    return f"d{high}" if low == 1 else known.get((low, high), "")


def make_plain(table: dict[str, Any]) -> None:
    """Give it dice, if its rolls say which, and each roll as 3 or 4-6. What is neither stays."""
    rows = [it for it in table["rows"] if isinstance(it, dict) and isinstance(it.get("roll"), str)]
    if not rows or not isinstance(dice := table.get("dice") or "", str):
        return
    typed = [str(it["roll"]) for it in rows]
    pairs = [_TWO_DICE.fullmatch(plain_signs(it)) for it in typed]
    if all(pairs) and (dice.lower() == "d66" or len(set(typed)) == len(D66)):
        typed = [it[1] + it[2] for it in pairs if it]
    spans, ways = list(map(covered, typed)), [open_end(it)[1] for it in typed]
    name = dice = dice or ("" if any(ways) else usual_dice(spans))
    totals = _totals(dice)
    if totals[:1] == [1] and totals[-1] in (10, 100) and any(0 in it for it in spans):
        dice, totals = f"{dice}-1", [it - 1 for it in totals]  # Its highest face is read as 0.
        table["dice_name"] = name
    for row, was, it, way in zip(rows, typed, spans, ways, strict=True):
        if way and totals:
            low, high = (totals[0], it[0]) if way < 0 else (it[0], totals[-1])
            it = range(low, high + 1) or it
        if it and (was != row["roll"] or it != span(was)):
            row["roll"] = written(f"{it[0]}-{it[-1]}" if it[1:] else str(it[0]), row["roll"].place)
    if dice and dice != table.get("dice"):
        table["dice"] = written(dice, getattr(name, "place", rows[0]["roll"].place))


def is_whole(table: dict[str, Any]) -> bool:
    """Whether its rolls, if it has any, cover its dice."""
    copy: dict[str, Any] = table | {
        "rows": [dict(it) if isinstance(it, dict) else {} for it in table["rows"]]
    }
    make_plain(copy)
    rows = tuple(Row(text="?", roll=it.get("roll", "")) for it in copy["rows"])
    return not any(Table(id="", name="", page="", rows=rows, dice=copy.get("dice", "")).problems())


def _totals(dice: str) -> list[int]:
    try:
        return list(totals_of(dice)) if dice else []
    except RollbookError:
        return []  # The table's own check says why.
