"""A game's rules as one Markdown note, with links that Obsidian follows."""

import re
from collections.abc import Iterator
from typing import Any, get_args, get_type_hints
from urllib.parse import quote

from rollbook.core.characters.markdown_notes import credit_lines
from rollbook.core.game import Game
from rollbook.core.rules.loading import record_sections
from rollbook.core.rules.records import Record
from rollbook.core.rules.tables import Row, Table
from rollbook.core.words import capitalized
from rollbook.export import markdown, reading, rows
from rollbook.export.credits import Credit, credits
from rollbook.export.markdown import escaped

REFERENCE, CREDITS = "Quick reference", "Credits and licences"
FIRST, LAST = ("steps", "terms"), ("tables", "rulings")


def to_markdown(game: Game[Any, Any]) -> str:
    return "\n\n".join(filter(None, _Note(game).blocks())) + "\n"


def table_credits(game: Game[Any, Any]) -> str:
    lines = [
        f"- {escaped(table.name)}: " + "; ".join(map(_credit, credits(game, table)))
        for table in game.rules.tables.values()
    ]
    return "\n\n".join([f"# {CREDITS}", *credit_lines(game), "\n".join(lines)]) + "\n"


def _credit(credit: Credit) -> str:
    return escaped(f"{credit.author}, {credit.licence or 'no licence stated'}")


class _Note:
    def __init__(self, game: Game[Any, Any]) -> None:
        self.game = game
        self.sections = {title: records for title, records in _sections(game) if records}
        self.headings = dict(self._headings())
        self._read = markdown.Writer(lambda words, key: _link(words, self.headings[key])).write

    def blocks(self) -> Iterator[str]:
        game, about = self.game, self.game.rules.about
        yield f"# {escaped(about.name)}"
        yield escaped(about.tagline)
        yield " · ".join(_link(title, title) for title in (REFERENCE, *self.sections))
        yield f"## {CREDITS}"
        yield from credit_lines(game)
        yield f"## {REFERENCE}"
        yield self._read(reading.plain(game, game.views.render("parts/reference.html")))
        for title, records in self.sections.items():
            yield f"## {title}"
            for record in records:
                yield f"### {self.headings[record.key]}"
                if isinstance(record, Table):
                    yield from self._table(record)
                else:
                    yield self._read(reading.card(game, record))

    def _headings(self) -> Iterator[tuple[str, str]]:
        """No two alike, as Obsidian finds a heading by its words, whatever their case."""
        titles = (self.game.rules.about.name, REFERENCE, CREDITS, *self.sections)
        taken = set(map(_words, titles))
        for record in (it for records in self.sections.values() for it in records):
            name = heading = escaped(record.name).strip()
            # The last is unique by itself, unless a pack has named a record after it.
            hints = [record.kind.replace("-", " "), f"{record.kind} {record.id}"]
            while not _words(heading) or _words(heading) in taken:
                heading = f"{name} ({hints.pop(0)})" if hints else f"{heading} 2"
            taken.add(_words(heading))
            yield record.key, heading

    def _table(self, table: Table) -> Iterator[str]:
        yield self._read(reading.plain(self.game, self.game.views.prose(table.text), table))
        noted = any(row.note for row in table.rows)
        dice = f"{table.dice_name} ({table.dice})" if table.dice_name else rows.dice(table)
        lines = [[escaped(dice), "Result", "Note"]]
        lines += (
            [rows.span(low, high), self._result(row), escaped(row.note)]
            for low, high, row in rows.numbered(table)
        )
        yield markdown.table([cells[: 2 + noted] for cells in lines])

    def _result(self, row: Row) -> str:
        def roll_on(table: Table) -> str:
            return f"(roll on {_link(escaped(table.name), self.headings[table.key])})"

        text = rows.marked_up(self.game, row.text, escaped, escaped, roll_on)
        whole = row.link in self.headings and "](" not in text
        return _link(text, self.headings[row.link]) if whole else text


def _sections(game: Game[Any, Any]) -> Iterator[tuple[str, list[Record]]]:
    """Records that have a `group` are parted by it: a card leaves that for its page to say."""
    shapes = record_sections(game.shape)
    for name in (*FIRST, *(it for it in shapes if it not in FIRST + LAST), *LAST):
        title, records = capitalized(name.replace("_", " ")), getattr(game.rules, name).values()
        groups = get_args(get_type_hints(shapes[name]).get("group"))
        if not groups:
            yield title, list(records)
        for group in groups:
            yield f"{title} ({group})", [it for it in records if it.group == group]


def _words(heading: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", heading.casefold()))


def _link(text: str, heading: str) -> str:
    # Obsidian can't have these in a link, and passes over them in a heading.
    target = " ".join(re.sub(r"[#|^:%$\[\]\\]", " ", heading).split())
    encoded = re.sub(r"[^\w'.,;/?&=+@-]", lambda found: quote(found[0], safe=""), target)
    return f"[{text}](#{encoded})"
