"""A character sheet as a layout, which the page, Markdown and the terminal all draw.

A `Text` in it is rules text. Any other string may be a player's, and stays plain.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from rollbook.core.rules.records import Record, Text
from rollbook.core.rules.text import without_rule_links

MOST_BOXES = 40  # That a track draws.

_RULES_TEXT = re.compile(
    r"\[(?P<words>[^\[\]]*)\]\((?P<url>https?://[\w./%?=&#:+,;-]+)\)"
    r"|(?P<mark>\\[*_]|[*_])|.[^*_\\\[]*"
)


@dataclass(frozen=True)
class Box:
    label: str
    value: str
    note: str = ""
    key: str = ""  # The record that explains it.
    marked: bool = False  # Drawn to stand out; say why in `note`.


@dataclass(frozen=True)
class Entry:
    label: str = ""
    text: str | Sequence[str] = ""  # Pieces run on, with a space between.
    key: str = ""
    lines: Sequence["Entry"] = ()
    inline: bool = False  # Its lines are short, and run on.

    @property
    def pieces(self) -> list[str]:
        return [
            piece for piece in ([self.text] if isinstance(self.text, str) else self.text) if piece
        ]


@dataclass(frozen=True)
class Section:
    title: str
    entries: Sequence[Entry]
    layout: Literal["list", "inline", "timeline", "ruled"] = "list"  # Ruled has room to write.


@dataclass(frozen=True)
class Track:
    """Boxes to tick with a pencil. With none, a blank to write in."""

    label: str
    boxes: int
    marked: int | None = None  # The boxes already ticked, or the number in the blank.


@dataclass(frozen=True)
class Sheet:
    name: str
    concept: str
    boxes: Sequence[Box]
    sections: Sequence[Section]
    tracks: Sequence[Track] = ()


def entries_for(records: Iterable[Record]) -> list[Entry]:
    return [Entry(record.name, key=record.key) for record in records]


def written(texts: Mapping[str, str], **labels: str) -> list[Entry]:
    """An entry for each of the labelled texts that there is."""
    return [Entry(label, texts[id]) for id, label in labels.items() if id in texts]


def to_markdown(sheet: Sheet) -> str:
    return "\n".join(_markdown_lines(sheet)) + "\n"


def escape_markdown(text: str) -> str:
    """Text that every common Markdown shows as typed, with no markup and no live link."""
    line = " ".join(text.split())
    if not isinstance(text, Text):
        return _inert(line)
    # Rules text keeps its emphasis and its links to the web. It may be a pack's, so no more.
    return _RULES_TEXT.sub(_rules_piece, without_rule_links(line))


def _rules_piece(found: re.Match[str]) -> str:
    if found["url"]:
        words = found["words"]
        return (
            f"[{words if words == found['url'] else escape_markdown(Text(words))}]({found['url']})"
        )
    before_link = found.string.startswith("![", found.end() - 1)  # That would be an image.
    return found["mark"] or (f"{_inert(found[0][:-1])}\\!" if before_link else _inert(found[0]))


def _inert(line: str) -> str:
    # Entities, since not every Markdown honours a backslash before these.
    special = r"[&<>~$|^@]|%(?=%)|=(?==)|:(?=\S)|(?<=www)\."
    line = re.sub(special, lambda found: f"\0{ord(found[0])};", line.replace("\0", ""), flags=re.I)
    line = re.sub(r"[\\`*_{}\[\]#]|^[-+](?![0-9])", r"\\\g<0>", line)
    return re.sub(r"^([0-9]+)([.)])(?= |$)", r"\1\\\2", line).replace("\0", "&#")


def _markdown_lines(sheet: Sheet) -> Iterator[str]:
    yield from (f"# {escape_markdown(sheet.name)}", "", escape_markdown(sheet.concept), "")
    for box in sheet.boxes:
        yield from _entry_lines(Entry(box.label, [box.value, box.note and f"({box.note})"]))
    for track in sheet.tracks:
        yield from _entry_lines(Entry(track.label, "☐" * min(track.boxes, MOST_BOXES) or "0"))
    for section in sheet.sections:
        if section.entries:
            yield from ("", f"## {escape_markdown(section.title)}", "")
        for entry in section.entries:
            yield from _entry_lines(entry)


def _entry_lines(entry: Entry, indent: str = "") -> Iterator[str]:
    label = escape_markdown(entry.label)
    text = " ".join(map(escape_markdown, entry.pieces))
    yield f"{indent}- " + ": ".join(filter(None, [label and f"**{label}**", text]))
    for line in entry.lines:
        yield from _entry_lines(line, indent + "    ")
