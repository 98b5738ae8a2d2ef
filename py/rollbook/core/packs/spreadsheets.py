"""A random table from a CSV file or a plain list."""

import csv
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice, pairwise
from math import isclose
from typing import Any, NamedTuple

from rollbook.core.errors import RulesError
from rollbook.core.parsing import MOST_BYTES
from rollbook.core.places import Place, written
from rollbook.core.tables import span
from rollbook.core.words import plain_signs

SEPARATORS = "\t;,|"
TITLE_LINES = 8  # How far down a header is looked for.
HEADERS = {
    "roll": ("roll", "rolls", "range", "dice", "die", "#", "no", "number"),
    "weight": ("weight", "weights", "chance", "odds"),
    "text": ("text", "result", "results", "entry", "outcome", "item", "name", "names"),
    "note": ("note", "notes"),
    "tags": ("tag", "tags"),
    "link": ("link",),
}
DICE_HEADER = re.compile(r"(?:roll)? ?\(?([0-9]*d(?:[0-9]+|%)(?: ?[-+] ?[0-9]+)?)\)?(?: roll)?")
NUMBERED = re.compile(r"([0-9]+(?: *(?:[-‐-―−]|to) *[0-9]+)?)(?:([.:)]| [-–—]) +|\s+)(\S.*)")
BULLET = re.compile(r"[-*•] +(?=\S)")
# What a spreadsheet makes of 1-3: 03-Jan, 1/3/2026 or 2026-01-03.
DATE = re.compile(r"[0-9]+[-. ]+[^\W\d]{3,}.*|[^\W\d]{3,}[-. ]+[0-9]+|[0-9]+([-/.])[0-9]+\1[0-9].*")
# How a spreadsheet is told that a cell is no formula or date: '=x, '1-3 or ="1-3".
AS_TEXT = re.compile(r"""^\'(?=[=+@-]|[0-9]+-[0-9]+$)|^="([0-9-]+)"$""")
GROUPED = re.compile(r"([1-9][0-9]{0,2}([.,'’ ])[0-9]{3}(?:\2[0-9]{3})*)((?!\2)[.,][0-9]+)?")
SAY_WHICH = "Add a header: “Roll” or “Weight” over the numbers, and “Text” over the results"


class Line(NamedTuple):
    place: Place
    cells: list[str]  # Without the empty ones at the end.


def read_table(name: str, text: str, problems: list[str]) -> dict[str, Any]:
    """A table's `rows`, with its `name` and `dice` if the file gives them."""
    csv.field_size_limit(MOST_BYTES)
    separators = SEPARATORS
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


def _column(header: str) -> str:
    word = plain_signs(header).casefold().rstrip(":.")
    known = (column for column, words in HEADERS.items() if word in words)
    return "roll" if DICE_HEADER.fullmatch(word) else next(known, "")


def _with_header(name: str, text: str, separator: str, problems: list[str]) -> dict[str, Any]:
    for at, line in enumerate(islice(_lines(name, text, separator), TITLE_LINES)):
        filled = [cell for cell in line.cells if cell]
        if span(filled[0]) and filled[1:]:
            break  # The rows have begun.
        if filled[1:] and any(map(_column, filled)):
            lines = list(_lines(name, text, separator, strict=True))
            return _titled(lines[:at]) | _rows(line, lines[at + 1 :], problems)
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
    return _titled(above) | _rows(Line(body[0].place, names), body, problems)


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


def _rows(header: Line, lines: Sequence[Line], problems: list[str]) -> dict[str, Any]:
    columns = [_column(cell) for cell in header.cells]
    if "text" not in columns:
        unknown = [i for i, cell in enumerate(header.cells) if cell and not columns[i]]
        if not unknown:
            raise RulesError([f"{header.place}: no column holds the results. Call one “Text”"])
        columns[unknown[0]] = "text"
    if columns.count("roll") > 1 or columns.count("weight") > 1:
        raise RulesError([f"{header.place}: this looks like two tables. Give each its own file"])
    table: dict[str, Any] = {"rows": []}
    if "roll" in columns:
        typed = plain_signs(header.cells[columns.index("roll")]).casefold()
        if dice := DICE_HEADER.fullmatch(typed):
            table["dice"] = written(dice[1], header.place)
    for place, cells in lines:
        if len(cells) > len(columns):
            cause = "this row has more cells than the header. Put quotes round text with a comma"
            problems.append(f"{place}: {cause}")
        if cells != header.cells:  # A header may be repeated for each printed page.
            table["rows"].append(
                _row(place, zip(columns, header.cells, cells, strict=False), problems)
            )
    if _ends_with_a_total(table["rows"]):
        table["rows"].pop()
    return table


def _ends_with_a_total(rows: Sequence[dict[str, Any]]) -> bool:
    weights = [row.get("weight", "") for row in rows]
    if not rows or not all(re.fullmatch(r"[0-9]+(\.[0-9]+)?", it) for it in weights):
        return False
    *parts, last = map(float, weights)
    adds_up = isclose(last, sum(parts), rel_tol=0.02)  # The parts are shown rounded.
    return adds_up and rows[-1]["text"].casefold().rstrip(":") in ("total", "sum")


def _row(
    place: Place, cells: Iterator[tuple[str, str, str]], problems: list[str]
) -> dict[str, Any]:
    found: dict[str, str] = {}
    notes = []
    for column, header, cell in cells:
        if cell and column and column not in found and column != "note":
            found[column] = cell
        elif cell:
            notes.append(f"{header}: {cell}" if header and column != "note" else cell)
    if DATE.fullmatch(roll := found.get("roll", "")):
        problems.append(
            f"{place}: “{roll[:30]}” is a date: a spreadsheet has changed a range such as 1-3. "
            "Format the column as text, and type the range again"
        )
    if "roll" in found:
        found["roll"] = (
            re.sub(r"[.,]0+$|\.$", "", roll) if not re.search(r"[.,]000$", roll) else roll
        )
        found.pop("weight", None)
    elif "weight" in found:
        found["weight"] = _weight(place, found["weight"], problems)
    tags = re.findall(r"[^\s,;]+", found.pop("tags", ""))
    found = {"text": "", **found, "note": "; ".join(notes)}
    row: dict[str, Any] = {key: written(cell, place) for key, cell in found.items()}
    return row | {"tags": [written(tag, place) for tag in tags]}


def _weight(place: Place, cell: str, problems: list[str]) -> str:
    """A number as any country's spreadsheet shows it, in plain digits with a decimal point."""
    number = cell.removesuffix("%").rstrip()
    if found := GROUPED.fullmatch(number):
        whole, mark, decimals = found.groups("")
        if mark not in ".," or decimals or whole.count(mark) > 1:
            return whole.replace(mark, "") + decimals.replace(",", ".")
        if number == cell:  # Nobody has a thousand per cent.
            thousands, small = whole.replace(mark, ""), float(whole.replace(",", "."))
            problems.append(
                f"{place}: “{cell}” could be {thousands} or {small:g}. "
                f"Write {thousands}, or {small:.4f}"
            )
    return number.replace(",", ".")


def _plain_list(name: str, text: str, problems: list[str]) -> dict[str, Any]:
    lines = _one_column(name, text)
    top = [] if name.lower().endswith(".txt") else lines[:3]  # A list has no header.
    heads = (i for i, it in enumerate(top) if _column(it.cells[0]) == "text")
    if (at := next(heads, None)) is not None:
        above, lines = lines[:at], lines[at + 1 :]
    else:
        at = int(bool(lines) and lines[0].cells[0].startswith("# "))
        above, lines = lines[:at], lines[at:]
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
        return _titled([*above, *lines[:start]]) | _rows(header, body, problems)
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
