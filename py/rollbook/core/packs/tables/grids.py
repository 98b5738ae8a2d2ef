"""One table's text, cut into a title, a header and rows of cells."""

import csv
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice
from typing import Any, NamedTuple

from rollbook.core.errors import RulesError
from rollbook.core.packs.model import Findings
from rollbook.core.packs.tables import rolls
from rollbook.core.packs.tables.columns import (
    PERCENTAGE,
    UNSURE,
    Line,
    are_chances,
    column_of,
    is_a_number,
    rows_under,
)
from rollbook.core.rules.places import Place, written
from rollbook.core.rules.yaml_files import MOST_BYTES
from rollbook.core.words import plain_signs

SEPARATORS = "\t;,|"
TITLE_LINES = 8  # How far down a table may begin.
RULE = re.compile(r"^(?=.*\|)(?=.*--)[-|: ]++$", re.M)  # Under a Markdown table's header.
BULLET = re.compile(r"[-*•] +(?=\S)")
NUMBERED = re.compile(
    rf"(?:[-*•] )?[*\[(]*(?P<number>{PERCENTAGE.pattern}|-?[0-9]+ ?(?:-|to) ?-?[0-9]+"
    rf"|{rolls.OR_MORE}|(?![0-9]+ -)(?:{rolls.OR_LESS})|[0-9]+)"
    r"(?P<mark>[*\]).:]+| -)?(?:[:,;]? +|$|(?=(?-i:[A-Z][a-z])))",
    re.I,
)
# Odds, in a form that isn't read.
NUMBERED_OTHERWISE = re.compile(
    r"^[0-9]+(?:, ?| in )[0-9]|(?: [0-9]+[-–][0-9]+|(?: [x×(]|\^|[,;:] ?)[0-9]+|[ (][0-9.]+%)\)?$"
)
# How a spreadsheet is told that a cell is no formula or date: '=x, '1-3 or ="1-3".
AS_TEXT = re.compile(r"""^\'(?=[=+@-]|[0-9]+-[0-9]+$)|^="([0-9-]+)"$""")


class Block(NamedTuple):
    """The text of one table."""

    start: Place
    text: str
    separators: str = SEPARATORS

    @property
    def is_a_list(self) -> bool:
        """Otherwise a spreadsheet may have written it."""
        return not self.start.file.lower().endswith((".csv", ".tsv"))

    @property
    def lines(self) -> list[Line]:
        each = enumerate(self.text.split("\n"), self.start.line)
        return [
            Line(self.start._replace(line=n), [" ".join(it.split())])
            for n, it in each
            if it.strip()
        ]

    def cut(self, separator: str, *, strict: bool = False) -> Iterator[Line]:
        csv.field_size_limit(MOST_BYTES)
        text = StringIO(RULE.sub("", self.text))
        reader = csv.reader(text, delimiter=separator, skipinitialspace=True, strict=strict)
        place = self.start
        try:
            for row in reader:
                cells = [AS_TEXT.sub(r"\1", " ".join(cell.split())) for cell in row]
                cells = list(map(_unmarked, cells)) if separator == "|" else cells
                while cells and not cells[-1]:
                    cells.pop()
                if cells:
                    yield Line(place, cells)
                place = place._replace(line=self.start.line + reader.line_num)
        except csv.Error:
            cause = "a quotation mark opens a cell here, and none closes it at the cell's end"
            raise RulesError([f"{place}: {cause}"]) from None


def table_in(block: Block, found: Findings) -> dict[str, Any]:
    """Its `rows`, with its `name` and `dice` if it gives them."""
    separators = block.separators
    if rule := RULE.search(block.text):  # What follows a Markdown table is prose.
        rest = re.sub(r"(?m)^[^|\n]+$", "", block.text[rule.end() :])
        separators, block = "|", block._replace(text=block.text[: rule.end()] + rest)
    if block.is_a_list and _is_prose(block):
        separators = separators.replace(",", "").replace(";", "")
    for finder in (_header_by_its_words, _header_by_its_place):
        for separator in separators:
            if (at := finder(block, separator)) is not None:
                lines = list(block.cut(separator, strict=True))
                width = min((len(it.cells) for it in lines[at:]), default=0)
                blank = Line(lines[0].place, [""] * max(2, width))
                has_one = at > 0 and (lines[at - 1].cells[1:] or RULE.search(block.text))
                header, above = (lines[at - 1], lines[: at - 1]) if has_one else (blank, lines[:at])
                return _whole(above, header, lines[at:], found)
    return _one_column(block, found)


def _is_prose(block: Block) -> bool:
    """In a list, a comma is only a comma, unless every line has as many."""
    return not any(all(sign in it.cells[0] for it in block.lines[1:]) for sign in ",;")


def _unmarked(cell: str) -> str:
    """Without Markdown's emphasis, and with Obsidian's dice as ours."""
    cell = re.sub(r"^(\*\*?|__|`)([^*`]+)\1$", r"\2", re.sub(r"`dice: *([^`]+)`", r"[[\1]]", cell))
    return cell.replace("<br>", " ")


def _filled(line: Line) -> list[str]:
    return [cell for cell in line.cells if cell]


def _header_by_its_words(block: Block, separator: str) -> int | None:
    """Each of these two gives the index of the first row."""
    widest = 1
    for at, line in enumerate(islice(block.cut(separator), TITLE_LINES)):
        if (cells := _filled(line))[1:] and is_a_number(cells[0]):
            break  # The rows have begun.
        # Under a line that is as wide, dice may well be a result.
        words = [it for it in cells if len(cells) > widest or not rolls.DICE.fullmatch(it)]
        if cells[1:] and any(map(column_of, words)):
            return at + 1
        widest = max(widest, len(cells))
    return None


def _header_by_its_place(block: Block, separator: str) -> int | None:
    """Above a Markdown table's rule, or above rows that begin with numbers."""
    lines = list(block.cut(separator))
    if rule := RULE.search(block.text):
        number = block.start.line + block.text.count("\n", 0, rule.start())
        return next((at for at, it in enumerate(lines) if it.place.line > number), None)
    rows = [at for at, it in enumerate(lines) if _filled(it)[1:] and is_a_number(_filled(it)[0])]
    return rows[0] if rows and rows[0] <= TITLE_LINES and 2 * len(rows) >= len(lines) else None


def _whole(
    above: Sequence[Line], header: Line, rows: Sequence[Line], found: Findings
) -> dict[str, Any]:
    if len(_filled(header)) == 1 and not above and all(len(_filled(it)) == 1 for it in rows):
        return _titled([header]) | {"rows": [written(it.cells[-1], it.place) for it in rows]}
    table = _titled(above) | rows_under(header, rows, found)
    named = filter(None, (rolls.DICE.search(" ".join(it.cells).lstrip("# ")) for it in above))
    if "dice" not in table and table["rows"] and (dice := next(named, None)):
        # A title may speak of other dice than the table's own.
        with_them = table | {"dice": written(dice[0].lower(), above[0].place)}
        if "roll" in table["rows"][0] and (not dice.start() or rolls.is_whole(with_them)):
            return with_them
    return table


def _titled(lines: Sequence[Line]) -> dict[str, Any]:
    if not lines:
        return {}
    title, *more = (" ".join(_filled(line)) for line in lines)
    name = re.sub(rf"(?i)^{rolls.DICE.pattern}[ :]+(?=(?-i:[A-Z]))", "", title.lstrip("# "))
    found = {"name": name.removesuffix(":"), "text": " ".join(more)}
    return {key: written(text, lines[0].place) for key, text in found.items() if text}


def _one_column(block: Block, found: Findings) -> dict[str, Any]:
    lines = _single_cells(block, found)
    top = [] if block.is_a_list else lines[:3]  # A list has no header.
    at = next((i for i, it in enumerate(top) if column_of(it.cells[0]) == "text"), None)
    titles = int(bool(lines) and bool(re.match("#+ |[^:]+:$", lines[0].cells[0])))
    above, lines = (lines[:titles], lines[titles:]) if at is None else (lines[:at], lines[at + 1 :])
    marks = [NUMBERED.match(plain_signs(it.cells[0])) for it in lines]
    start = next((at for at, it in enumerate(marks[:TITLE_LINES]) if it), 0)
    if not found.is_literal and _is_numbered([*above, *lines[:start]], marks[start:]):
        rows, footnotes = _numbered_rows(lines[start:], marks[start:])
        header = Line(rows[0].place, ["", "text"])
        table = _whole([*above, *lines[:start]], header, rows, found)
        words = " ".join([table.get("text", ""), *(it.cells[0] for it in footnotes)]).strip()
        return table | ({"text": written(words, rows[0].place)} if words else {})
    bulleted = all(BULLET.match(line.cells[0]) for line in lines)
    odd = [
        it.place
        for it, mark in zip(lines, marks, strict=True)
        if (mark and _is_set_apart(mark)) or NUMBERED_OTHERWISE.search(it.cells[0])
    ]
    if odd[1:] and 2 * len(odd) >= len(lines) and not bulleted:
        found.doubt(f"{odd[0]}: {UNSURE}. If they are neither, begin each line with “- ”")
    texts = [written(BULLET.sub("", it[0], 1) if bulleted else it[0], at) for at, it in lines]
    return _titled(above) | {"rows": texts}


def _numbered_rows(
    lines: Sequence[Line], marks: Sequence[re.Match[str] | None]
) -> tuple[list[Line], list[Line]]:
    """And whatever stands apart, under the last of them."""
    rows: list[Line] = []
    has_dashes = all(it["number"].endswith("-") for it in marks if it)  # As in “1- Rats”.
    for at, ((place, (text,)), mark) in enumerate(zip(lines, marks, strict=True)):
        if mark:
            rows.append(Line(place, [mark["number"].rstrip("-" * has_dashes), text[mark.end() :]]))
        elif (
            rows[-1].cells[1] and place.line > lines[at - 1].place.line + 1 and not any(marks[at:])
        ):
            return rows, list(lines[at:])
        else:  # It was wrapped.
            rows[-1].cells[1] = f"{rows[-1].cells[1]} {text}".strip()
    return rows, []


def _is_set_apart(mark: re.Match[str]) -> bool:
    """“3 goblins” is a result, but “3. goblins” and “3 Goblins” may be rolls."""
    return bool(mark["mark"]) or mark.string[mark.end() : mark.end() + 1].isupper()


def _is_numbered(above: Sequence[Line], marks: Sequence[re.Match[str] | None]) -> bool:
    each = [it for it in marks if it]
    numbers = [it["number"] for it in each]
    if not each[1:] or not marks[0] or all(it and it.end() == len(it.string) for it in marks):
        return False
    if "%" in numbers[0]:
        return are_chances(numbers)
    if all(it and it["mark"] for it in marks) and len(set(numbers)) > 1:
        return True
    has_dice = any(rolls.DICE.match(it.cells[0].lstrip("# ")) for it in above)
    is_clear = len(each) > 3 or any(map(rolls.is_a_range, numbers)) or all(map(_is_set_apart, each))
    is_most = 3 * len(each) >= len(marks) and rolls.covered(numbers[0]).start <= 11
    return (has_dice or is_clear) and is_most and rolls.follow_on(numbers)


def _single_cells(block: Block, found: Findings) -> list[Line]:
    separators = "\t|" if block.is_a_list else SEPARATORS
    readings = {it: list(block.cut(it)) for it in separators}
    for separator, lines in readings.items():
        if lines[1:] and all(_filled(it)[1:] for it in lines[1:]):
            sign = "a tab" if separator == "\t" else f"“{separator}”"
            cause = f"{sign} splits these rows into columns, and none is named"
            found.doubt(f"{lines[0].place}: {cause}. Add a header, with “Text” over the results")
            break
    # A spreadsheet quotes what needs it, and may pad each row with empty cells.
    single = {it: lines for it, lines in readings.items() if not any(_filled(n)[1:] for n in lines)}
    if block.is_a_list or not single:
        return block.lines
    best = min(single, key=lambda it: sum(len(line.cells[-1]) for line in single[it]))
    return [Line(place, cells[-1:]) for place, cells in block.cut(best, strict=True)]
