"""What the columns of a table mean, and the rows that they give."""

import re
from collections.abc import Iterator, Sequence
from math import isclose
from typing import Any, NamedTuple

from rollbook.core.errors import RulesError
from rollbook.core.packs.model import Findings
from rollbook.core.packs.tables.rolls import DATE, DICE, covered, follow_on, is_a_range, usual_dice
from rollbook.core.rules.places import Place, written
from rollbook.core.words import plain_signs

HEADERS = {
    "roll": ("roll", "rolls"),
    "weight": (
        *("weight", "weights", "chance", "chances", "odds", "probability", "likelihood"),
        *("frequency", "percent", "percentage", "%"),
    ),
    "text": ("text", "result", "results", "entry", "outcome", "item", "name", "names"),
    "note": ("note", "notes"),
    "tags": ("tag", "tags"),
    "link": ("link",),
}
ROUNDING = 0.02  # How far the parts, as a spreadsheet shows them, may miss their total.
ENDS = (("min", "max"), ("from", "to"), ("low", "high"), ("start", "end"))
PERCENTAGE = re.compile(r"([0-9]{1,3}(?:[.,][0-9]+)?) ?%")
GROUPED = re.compile(r"([1-9][0-9]{0,2}([.,'’ ])[0-9]{3}(?:\2[0-9]{3})*)((?!\2)[.,][0-9]+)?")
UNSURE = (
    "these numbers could be rolls or weights. "
    "Add a header: “Roll” or “Weight” over the numbers, and “Text” over the results"
)


class Line(NamedTuple):
    place: Place
    cells: list[str]  # Without the empty ones at the end.


def column_of(header: str) -> str:
    word = plain_signs(header).casefold().rstrip(":.")
    word = re.sub(r"(?<=\w{3}) ?\(?%\)?$", "", word)  # “Chance (%)”, but not “d%”.
    if DICE.search(word) and not re.sub(r"roll|dice|\W", "", DICE.sub("", word, 1)):
        return "roll"
    return next((column for column, words in HEADERS.items() if word in words), "")


def is_a_number(cell: str) -> bool:
    return bool(covered(_whole(cell)) or PERCENTAGE.fullmatch(cell) or _is_a_date(cell))


def _is_a_date(cell: str) -> bool:
    """And not, say, “3 goblins”."""
    return bool(DATE.fullmatch(cell)) and not re.fullmatch(r"\w+ \w+", cell)


def are_chances(cells: Sequence[str]) -> bool:
    """Whether these are percentages that make a whole, as rounded ones nearly do."""
    found = [PERCENTAGE.fullmatch(cell) for cell in cells]
    total = sum(float(it[1].replace(",", ".")) for it in found if it)
    return all(found) and isclose(total, 100, rel_tol=ROUNDING)


def _down(lines: Sequence[Line], index: int) -> list[str]:
    return ["".join(line.cells[index : index + 1]) for line in lines]


def _ends_joined(header: Line, lines: Sequence[Line]) -> tuple[Line, Sequence[Line]]:
    """Columns such as “Min” and “Max” become one of rolls, if they count up as rolls do."""
    words = [cell.casefold().removesuffix(" roll") for cell in header.cells]
    at = next(([words.index(it) for it in pair] for pair in ENDS if set(pair) <= set(words)), None)
    if at is None or "roll" in map(column_of, header.cells):
        return header, lines
    ends = zip(*(map(_whole, _down(lines, index)) for index in at), strict=True)
    rolls = [f"{low or '?'}-{high}" if high not in ("", low) else low for low, high in ends]
    if not follow_on(rolls):
        return header, lines
    header, *joined = (
        Line(place, [roll, *(cell for index, cell in enumerate(cells) if index not in at)])
        for (place, cells), roll in zip([header, *lines], ["Roll", *rolls], strict=True)
    )
    return header, joined


def _whole(roll: str) -> str:
    """Without the point that a list or a spreadsheet adds, unless it may mark thousands."""
    return roll if re.search(r"[.,]000$", roll) else re.sub(r"[.,]0+$|\.$", "", roll)


def _columns(header: Line, lines: Sequence[Line], found: Findings) -> list[str]:
    """By its header or, since a missed one would change the odds, by what it holds."""
    columns = [column_of(cell) for cell in header.cells]
    if "roll" in columns:
        return columns
    if "weight" in columns:
        if any(map(is_a_range, _down(lines, index := columns.index("weight")))):
            columns[index] = "roll"
        return columns
    first = next((index for index in range(len(columns)) if any(_down(lines, index))), 0)
    for index in (at for at, column in enumerate(columns) if not column):
        cells = list(map(_whole, _down(lines, index)))
        if are_chances(cells) or are_chances(cells[:-1]):  # The last may be a total.
            columns[index] = "weight"
            break
        if found.is_literal or 2 * sum(map(is_a_number, cells)) <= len(cells):
            continue
        if _are_rolls(cells, is_first=index == first):
            columns[index] = "roll"
            break
        if index == first and columns[index + 1 :]:
            found.doubt(f"{lines[0].place}: {UNSURE}")
    return columns


def _are_rolls(cells: Sequence[str], *, is_first: bool) -> bool:
    is_ranged = any(map(is_a_range, cells))
    if is_first:
        return is_ranged or follow_on(cells) or cells == ["1"] or any(map(_is_a_date, cells))
    # Further along, numbers that merely count the rows change no odds, and may be worth noting.
    return follow_on(cells) and (is_ranged or usual_dice(map(covered, cells)) in ("2d6", "3d6"))


def _is_side_by_side(rows: Sequence[dict[str, Any]]) -> bool:
    """Whether each row runs on into one of a second column, as a page's do when it is copied."""
    expected = max((covered(it.get("roll", "")).stop for it in rows), default=0)
    for row in rows[: max(2, len(rows) - 1)]:
        rest = plain_signs(f"{row['text']} {row['note']}")
        if not (more := re.search(rf"\S 0?({expected}(?: ?- ?[0-9]+)?)[.:);]? [^\W\da-z]", rest)):
            return False
        expected = covered(more[1]).stop
    return len(rows) > 1


def rows_under(header: Line, lines: Sequence[Line], found: Findings) -> dict[str, Any]:
    # A header may be repeated for each printed page.
    header, lines = _ends_joined(header, [it for it in lines if it.cells != header.cells])
    columns, problems = _columns(header, lines, found), found.problems
    if "text" not in columns:
        unknown = [i for i, column in enumerate(columns) if not column and any(_down(lines, i))]
        if not unknown:
            raise RulesError([f"{header.place}: no column holds the results. Call one “Text”"])
        columns[unknown[0]] = "text"
    if columns.count("roll") > 1 or columns.count("weight") > 1:
        raise RulesError([f"{header.place}: this looks like two tables. Give each its own file"])
    table: dict[str, Any] = {"rows": []}
    if "roll" in columns and (
        dice := DICE.search(plain_signs(header.cells[columns.index("roll")]))
    ):
        table["dice"] = written(dice[0].lower(), header.place)
    for place, cells in lines:
        if len(cells) > len(columns):
            cause = "this row has more cells than the header. Put quotes round text with a comma"
            problems.append(f"{place}: {cause}")
        table["rows"].append(_row(place, zip(columns, header.cells, cells, strict=False), problems))
    if _ends_with_a_total(table["rows"]):
        table["rows"].pop()
    if "roll" in columns and _is_side_by_side(table["rows"]):
        found.doubt(f"{lines[0].place}: these are two columns of rows. Put one under the other")
    return table


def _ends_with_a_total(rows: Sequence[dict[str, Any]]) -> bool:
    weights = [row.get("weight", "") for row in rows]
    if not rows or not all(re.fullmatch(r"[0-9]+(\.[0-9]+)?", it) for it in weights):
        return False
    *parts, last = map(float, weights)
    adds_up = isclose(last, sum(parts), rel_tol=ROUNDING)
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
        found["roll"] = _whole(roll)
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
