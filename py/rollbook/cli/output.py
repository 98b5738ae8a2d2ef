"""Results in a terminal."""

import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

import click
from rich import box
from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.panel import Panel
from rich.table import Table
from rich.text import Text as Styled

from rollbook.core.characters.sheets import MOST_BOXES, Entry, Sheet
from rollbook.core.documents.saves import to_json
from rollbook.core.rules.records import Text
from rollbook.core.rules.text import to_plain
from rollbook.core.words import percent

WIDEST = 100
BAR = 30


class Refusal(click.ClickException):
    exit_code = 2

    def __init__(self, message: str) -> None:
        super().__init__(printable(message))


def cause(error: Exception) -> str:
    """What went wrong. The system's errors name a file only sometimes: a failed write doesn't."""
    if isinstance(error, shutil.Error) and isinstance(failures := error.args[0], list):
        return f"{failures[0][2]}."  # A folder's copy gathers one for each file.
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error) or type(error).__name__


def json_line(data: object) -> None:
    click.echo(to_json(data).encode())  # Bytes, so that it is UTF-8 whatever the terminal is.


def printable(text: str) -> str:
    """Text that can't command the terminal."""
    return re.sub("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", "�", text)


def sheet(sheet: Sheet, foot: str) -> None:
    boxes = [
        Styled.assemble(f"{it.label} ", (it.value, "bold"), it.note and f" ({it.note})")
        for it in sheet.boxes
    ]
    parts: list[RenderableType] = [
        Styled(sheet.concept, "italic"),
        "",
        Columns(boxes, padding=(0, 3)),
    ]
    if sheet.tracks:
        parts.append("")
    for track in sheet.tracks:
        parts.append(Styled(f"{track.label} {'[_]' * min(track.boxes, MOST_BOXES) or '_____'}"))
    for section in sheet.sections:
        if section.entries:
            parts += ["", Styled(section.title.upper(), "bold magenta"), *_entries(section.entries)]
    parts += ["", Styled(printable(foot), "dim")]
    _show(Panel(Group(*parts), title=Styled(sheet.name, "bold"), title_align="left"))


def outcomes(chances: Mapping[str, Fraction]) -> None:
    table = Table("Outcome", "Chance", "", box=box.SIMPLE_HEAD)
    table.add_column("Exactly", overflow="fold")
    for outcome, chance in chances.items():
        table.add_row(outcome, percent(chance, 1), "█" * round(chance * BAR), str(chance))
    _show(table)


def totals(bands: Sequence[tuple[str, Fraction, Fraction]], note: str) -> None:
    table = Table("Total", "Chance", "Or more", "", box=box.SIMPLE_HEAD)
    likeliest = max(chance for _, chance, _ in bands)
    for total, chance, above in bands:
        table.add_row(
            total, percent(chance, 2), percent(above, 2), "█" * round(chance / likeliest * BAR)
        )
    _show(Group(table, note.strip()))


def _entries(entries: Sequence[Entry], depth: int = 0) -> Iterator[RenderableType]:
    for entry in entries:
        text = " ".join(to_plain(it) if isinstance(it, Text) else it for it in entry.pieces)
        label = entry.label + (": " if entry.label and text else "")
        yield Padding(Styled.assemble((label, "bold"), text), (0, 0, 0, 2 * depth))
        yield from _entries(entry.lines, depth + 1)


def _show(what: RenderableType) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(what, width=min(console.width, WIDEST))
