"""A random table from a CSV file or a plain list."""

import csv
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice, pairwise
from typing import Any

from rollbook.core.errors import RulesError
from rollbook.core.packs.columns import DATE, PERCENTAGE, Line, are_chances, column_of, rows_under
from rollbook.core.rules.places import Place, written
from rollbook.core.rules.tables import span
from rollbook.core.rules.yaml_files import MOST_BYTES

SEPARATORS = "\t;,|"
TITLE_LINES = 8  # How far down a header is looked for.
NUMBERED = re.compile(r"([0-9]+(?: *(?:[-‐-―−]|to) *[0-9]+)?)(?:([.:)]| [-–—]) +|\s+)(\S.*)")
BULLET = re.compile(r"[-*•] +(?=\S)")
# How a spreadsheet is told that a cell is no formula or date: '=x, '1-3 or ="1-3".
AS_TEXT = re.compile(r"""^\'(?=[=+@-]|[0-9]+-[0-9]+$)|^="([0-9-]+)"$""")
# Pasted from a chat or a note: a code fence, and the rule under a table's header.
MARKDOWN_MARKS = re.compile(r"^(?: *```[a-z]* *|(?=.*\|)(?=.*---)[-|: ]++)$", re.M)
SAY_WHICH = "Add a header: “Roll” or “Weight” over the numbers, and “Text” over the results"


def read_table(name: str, text: str, problems: list[str]) -> dict[str, Any]:
    """A table's `rows`, with its `name` and `dice` if the file gives them."""
    csv.field_size_limit(MOST_BYTES)
    separators, text = SEPARATORS, MARKDOWN_MARKS.sub("", text)
    if told := re.match(r'"?sep=(.)"?(?=\n)', text):  # Excel's own way to name it.
        separators, text = told[1], text[told.end() :]
    if name.lower().endswith(".txt"):
        separators = separators.replace(",", "").replace(";", "") if _is_prose(text) else separators
    for finder in (_with_header, _with_numbers):
        for separator in separators:
            if table := finder(name, text, separator, problems):
                return table
    return _plain_list(name, text, problems)


def _is_prose(text: str) -> bool:
    """In a list, a comma is only a comma, unless every line has as many."""
    lines = [line for line in text.split("\n") if line.strip()]
    return not any(all(sign in line for line in lines[1:]) for sign in ",;")


def _lines(name: str, text: str, separator: str, *, strict: bool = False) -> Iterator[Line]:
    reader, number = (
        csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict),
        1,
    )
    try:
        for row in reader:
            cells = [AS_TEXT.sub(r"\1", " ".join(cell.split())) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Line(Place(name, number), cells)
            number = reader.line_num + 1
    except csv.Error:
        cause = "a quotation mark opens a cell here, and none closes it at the cell's end"
        raise RulesError([f"{Place(name, number)}: {cause}"]) from None


def _with_header(name: str, text: str, separator: str, problems: list[str]) -> dict[str, Any]:
    for at, line in enumerate(islice(_lines(name, text, separator), TITLE_LINES)):
        filled = [cell for cell in line.cells if cell]
        if span(filled[0]) and filled[1:]:
            break  # The rows have begun.
        if filled[1:] and any(map(column_of, filled)):
            lines = list(_lines(name, text, separator, strict=True))
            return _titled(lines[:at]) | rows_under(line, lines[at + 1 :], problems)
    return {}


def _with_numbers(name: str, text: str, separator: str, problems: list[str]) -> dict[str, Any]:
    """A column of numbers and one of text, under a header that we don't know, or none."""
    lines = list(_lines(name, text, separator))
    numbered = (i for i, it in enumerate(lines) if it.cells[1:] and span(it.cells[0]))
    start = next(numbered, len(lines))
    body = lines[start:]
    if not body or start > TITLE_LINES or 2 * (1 + len(list(numbered))) <= len(lines) - 1:
        return {}
    lines = list(_lines(name, text, separator, strict=True))
    above = lines[:start]
    header = above.pop().cells if above and above[-1].cells[1:] else []
    if not _are_rolls([line.cells[0] for line in body]):
        raise RulesError([f"{body[0].place}: these numbers could be rolls or weights. {SAY_WHICH}"])
    width = max(len(header), min(len(line.cells) for line in body), 2)
    names = ["roll", "text", *header[2:], *["note"] * (width - max(2, len(header)))]
    return _titled(above) | rows_under(Line(body[0].place, names), body, problems)


def _are_rolls(cells: Sequence[str]) -> bool:
    spans = [span(cell) for cell in cells]
    counts_up = all(a and b and b.start == a.stop for a, b in pairwise(spans))
    return counts_up or any(len(it) > 1 for it in spans) or any(map(DATE.fullmatch, cells))


def _titled(lines: Sequence[Line]) -> dict[str, Any]:
    if not lines:
        return {}
    title, *more = (" ".join(filter(None, line.cells)) for line in lines)
    found = {"name": title.lstrip("# "), "text": " ".join(more)}
    return {key: written(text, lines[0].place) for key, text in found.items() if text}


def _plain_list(name: str, text: str, problems: list[str]) -> dict[str, Any]:
    lines = _one_column(name, text)
    top = [] if name.lower().endswith(".txt") else lines[:3]  # A list has no header.
    heads = (i for i, it in enumerate(top) if column_of(it.cells[0]) == "text")
    if (at := next(heads, None)) is not None:
        above, lines = lines[:at], lines[at + 1 :]
    else:
        at = int(bool(lines) and lines[0].cells[0].startswith("# "))
        above, lines = lines[:at], lines[at:]
    shares = [PERCENTAGE.match(line.cells[0]) for line in lines]
    if are_chances([it[0] if it else "" for it in shares]):
        body = [
            Line(line.place, [it[0], line.cells[0][it.end() :].lstrip(" :,;")])
            for line, it in zip(lines, filter(None, shares), strict=True)
        ]
        return _titled(above) | rows_under(Line(body[0].place, ["weight", "text"]), body, problems)
    marks = [NUMBERED.fullmatch(line.cells[0]) for line in lines]
    start = next((i for i, it in enumerate(marks[:3]) if it), 0)
    numbered = [it for it in marks[start:] if it]
    # "3 goblins" is a result, but "3. Goblins" and "1-3 Goblins" are rolls.
    if len(numbered) == len(lines) - start > 1 and (
        all(it[2] for it in numbered)
        or len(span(numbered[0][1])) > 1
        or _rise([it[1] for it in numbered])
    ):
        body = [
            Line(line.place, [it[1], it[3]])
            for line, it in zip(lines[start:], numbered, strict=True)
        ]
        header = Line(body[0].place, ["roll", "text"])
        return _titled([*above, *lines[:start]]) | rows_under(header, body, problems)
    bulleted = all(BULLET.match(line.cells[0]) for line in lines)
    rows = [written(BULLET.sub("", it[0], 1) if bulleted else it[0], place) for place, it in lines]
    return _titled(above) | {"rows": rows}


def _rise(cells: Sequence[str]) -> bool:
    return (
        _are_rolls(cells) and span(cells[0]).start == 1 and any(len(span(it)) > 1 for it in cells)
    )


def _one_column(name: str, text: str) -> list[Line]:
    whole = [
        Line(Place(name, number), [" ".join(line.split())])
        for number, line in enumerate(text.split("\n"), 1)
        if line.strip()
    ]
    if name.lower().endswith(".txt"):
        return whole
    # A spreadsheet quotes what needs it, and may pad each row with empty cells.
    readings = [list(_lines(name, text, separator)) for separator in SEPARATORS]
    for separator, lines in zip(SEPARATORS, readings, strict=True):
        if lines[1:] and all(len([*filter(None, it.cells)]) > 1 for it in lines[1:]):
            cause = f"“{separator}” splits these rows into columns, and none is named"
            raise RulesError(
                [f"{lines[0].place}: {cause}. Add a header, with “Text” over the results"]
            )
    single = [it for it in readings if all(len([*filter(None, line.cells)]) == 1 for line in it)]
    if not single:
        return whole
    best = min(single, key=lambda lines: sum(len(line.cells[-1]) for line in lines))
    list(_lines(name, text, SEPARATORS[readings.index(best)], strict=True))
    return [Line(place, cells[-1:]) for place, cells in best]
