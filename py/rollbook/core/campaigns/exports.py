"""A campaign as Markdown: a folder of linked notes for the GM, and a recap for the players."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rollbook.core.campaigns.campaign import Campaign
from rollbook.core.campaigns.evenings import SECRET, Evening, Line, evenings_of, is_secret
from rollbook.core.campaigns.links import Link, Links, unlinked
from rollbook.core.campaigns.notes import KINDS, TICKED, Note, Notebook
from rollbook.core.characters import markdown_notes
from rollbook.core.characters.party import glance
from rollbook.core.characters.sheets import escape_markdown
from rollbook.core.documents.turn import Member
from rollbook.core.game import Game
from rollbook.core.rules.adventures import NOTE_LINK
from rollbook.core.words import folded

AnyGame = Game[Any, Any]
# What a file's name, or a link to it, can't hold on some system.
UNFIT = re.compile(r"[\\/:*?\"<>|#^\[\]`$%=~_&\x00-\x1f\x7f\ud800-\udfff]")
RESERVED = re.compile(r"(?i)(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?")
LONGEST_FILE_NAME = 60


def for_players(
    game: AnyGame, name: str, campaign: Campaign, lines: Sequence[Line]
) -> dict[str, str]:
    """Only what is known to be open: the journal's other lines, the recaps, and found clues."""
    notes = [it for _, it in Notebook(campaign.notebook).every()]
    recaps = {it.evening: it.text for it in notes if it.kind == "recap"}
    # A line may have been marked after a recap took it.
    secrets = {_gist(it.text) for it in lines if it.secret}

    def told(text: str) -> str:
        return escape_markdown(unlinked(text))

    blocks = [f"# {escape_markdown(name)}"]
    for evening in evenings_of(lines):
        recap = recaps.get(evening.number, "").splitlines() if evening.number else []
        recap = [
            it for it in recap if it.strip() and not is_secret(it) and _gist(it) not in secrets
        ]
        blocks.append(
            f"## {_title(evening)}{', ' + escape_markdown(evening.day) if evening.day else ''}"
        )
        happened = _bullets(told(it.text) for it in evening.lines if not it.secret)
        if recap:
            blocks += ["### The story so far", *map(told, recap), happened and "### What happened"]
        blocks.append(happened)
    if found := [it for it in notes if it.kind == "clue" and it.ticked]:
        blocks.append("## What you have learnt")
        for clue in found:
            open_lines = (it for it in clue.text.splitlines() if not is_secret(it))
            blocks += [f"### {escape_markdown(clue.name)}", *map(told, open_lines)]
    text = markdown_notes.credited(game, ["\n\n".join(filter(None, blocks)) + "\n"])
    return {"name": f"{markdown_notes.file_name(name)}-for-players", "markdown": text}


def _gist(line: str) -> str:
    """The same once its links have followed a renamed note."""
    return folded(NOTE_LINK.sub("[[]]", line))


def _title(evening: Evening) -> str:
    return f"Evening {evening.number}" if evening.number else "Before the first evening"


class Vault:
    """Each file's name is its own in the whole folder, so a link needs no path."""

    def __init__(
        self,
        game: AnyGame,
        name: str,
        campaign: Campaign,
        party: Sequence[Member],
        lines: Sequence[Line],
    ) -> None:
        self.game, self.name, self.campaign = game, name, campaign
        self.party = [it for it in party if glance(game, it)]
        self.evenings = evenings_of(lines)
        notebook = Notebook(campaign.notebook)
        self.notes, self.links = dict(notebook.every()), Links(game, notebook, self.party)
        self._names: dict[tuple[str, object], str] = {}  # Of files, by what they are of.
        self._taken: set[str] = set()

    def files(self) -> dict[str, str]:
        content = BytesIO()
        folder = self._file("campaign", "", self.name)
        with ZipFile(content, "w") as archive:
            for path, text in self._pages():
                entry = ZipInfo(f"{folder}/{path}.md")
                archive.writestr(entry, text.encode(errors="replace"), ZIP_DEFLATED)
        name = markdown_notes.file_name(self.name)
        return {"name": name, "zip": b64encode(content.getvalue()).decode()}

    def _pages(self) -> Iterator[tuple[str, str]]:
        front = _page(self._front())  # It names every other page, and so goes first.
        yield self._file("campaign", "", self.name), markdown_notes.credited(self.game, [front])
        for id, note in self.notes.items():
            yield f"{KINDS[note.kind][1]}/{self._names['note', id]}", _page(self._note(note))
        for member in self.party:
            sheet = markdown_notes.note(self.game, [json.loads(member.data)])
            yield f"Party/{self._names['member', member.id]}", sheet
        for it in self.evenings:
            yield f"Evenings/{self._names['evening', it.number]}", _page(self._evening(it))
        for (of, key), name in self._names.items():
            if of == "rule":
                record = self.game.rules.records[key]
                text = _page([f"# {escape_markdown(record.name)}", *self._rule(record)])
                yield f"Rules/{name}", markdown_notes.credited(self.game, [text])

    def _front(self) -> Iterator[str]:
        campaign = self.campaign
        yield f"# {escape_markdown(self.name)}"
        yield f"A campaign of {escape_markdown(self.game.rules.about.name)}."
        lists = {"Party": [self._link("member", it.id, it.name) for it in self.party]}
        lists["Evenings"] = [self._link("evening", it.number, _title(it)) for it in self.evenings]
        for id, note in self.notes.items():
            lists.setdefault(KINDS[note.kind][1], []).append(self._link("note", id, note.name))
        for title, each in lists.items():
            yield from (f"## {title}", _bullets(each)) if each else ()
        for clock in campaign.countdowns.values():
            yield f"## Clock: {escape_markdown(clock.name)}"
            yield f"{clock.left} of {clock.size} left. {self._line(clock.about)}"
            steps = enumerate(map(self._line, clock.labels))
            yield _bullets(f"[{'x' if at < clock.gone else ' '}] {it}" for at, it in steps)
        fights = [
            (f"Encounter: {it.name}", it.text, it.foes) for it in campaign.encounters.values()
        ]
        fights += [("The fight", "", list(campaign.foes.values()))] if campaign.foes else []
        for title, text, foes in fights:
            yield from (f"## {escape_markdown(title)}", *self._paragraphs(text))
            told = (f"{it.name}. {campaign.health_name}: {it.health}. {it.attacks}" for it in foes)
            yield _bullets(map(escape_markdown, told))
        if campaign.notes.strip():
            yield from ("## Scratch pad", *self._paragraphs(campaign.notes))

    def _note(self, note: Note) -> Iterator[str]:
        yield f"# {escape_markdown(note.name)}"
        if note.kind in TICKED:
            yield f"- [{'x' if note.ticked else ' '}] {TICKED[note.kind]}"
        yield from self._paragraphs(note.text)
        for question, answer in note.answers.items():
            if answer.strip():
                yield from (f"## {escape_markdown(question)}", *self._paragraphs(answer))

    def _evening(self, evening: Evening) -> Iterator[str]:
        yield from (f"# {_title(evening)}", escape_markdown(evening.day))
        for id, note in self.notes.items():
            if note.kind == "recap" and note.evening == evening.number > 0:
                yield self._link("note", id, note.name)
        yield _bullets(
            f"**{SECRET.strip()}** " * it.secret + self._line(it.text) for it in evening.lines
        )

    def _rule(self, record: Any) -> Iterator[str]:
        yield from (escape_markdown(type(record.text)(it)) for it in record.text.split("\n\n"))
        yield f"The whole rule is on the page “{escape_markdown(record.page)}” of the game's rules."

    def _paragraphs(self, text: str) -> Iterator[str]:
        return (self._line(it) for it in text.splitlines() if it.strip())

    def _line(self, text: str) -> str:
        return "".join(map(self._piece, self.links.pieces(text))).strip()

    def _piece(self, piece: str | Link) -> str:
        if isinstance(piece, Link) and piece.to != "nothing":
            name = self.game.rules.name_of(piece.id) if piece.to == "rule" else piece.words
            return self._link(piece.to, piece.id, name, piece.words)
        text = piece if isinstance(piece, str) else piece.words
        # Before a link, "!" would embed it.
        inert = re.sub("!$", "&#33;", escape_markdown(text))
        return " " * text[:1].isspace() + inert + " " * (text[-1:].isspace() and bool(inert))

    def _link(self, of: str, id: object, name: str, words: str = "") -> str:
        file, shown = self._file(of, id, name), _fit(words or name)
        return f"[[{file}]]" if shown in (file, "") else f"[[{file}|{shown}]]"

    def _file(self, of: str, id: object, name: str) -> str:
        if (of, id) not in self._names:
            plain = _fit(name)[:LONGEST_FILE_NAME].strip(". ") or "Untitled"
            plain = file = f"The {plain}" if RESERVED.fullmatch(plain) else plain
            for number in range(2, len(self._taken) + 2):
                if folded(file) not in self._taken:
                    break
                file = f"{plain} {number}"
            self._names[of, id] = file
            self._taken.add(folded(file))
        return self._names[of, id]


def _fit(name: str) -> str:
    return " ".join(UNFIT.sub(" ", name).split())


def _bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {it}" for it in items)


def _page(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"
