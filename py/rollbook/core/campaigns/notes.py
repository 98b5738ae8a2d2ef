"""A campaign's notes. There may be thousands, so each is typed only when it is wanted."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from rollbook.core.campaigns.campaign import Fighter
from rollbook.core.documents.values import Value
from rollbook.core.errors import LimitError, RulesError
from rollbook.core.inputs.structure import Data, structure, to_data
from rollbook.core.rules.adventures import NOTE_LINK
from rollbook.core.rules.rulebook import Rules
from rollbook.core.words import folded

MOST_NOTES = 2000
LONGEST_NAME = 200
# By kind: what one is called, and what they all are.
KINDS = {
    "person": ("Person", "People"),
    "place": ("Place", "Places"),
    "clue": ("Clue", "Clues"),
    "thread": ("Thread", "Threads"),
    "front": ("Front", "Fronts"),
    "note": ("Note", "Other notes"),
    "recap": ("Recap", "Recaps"),
}
TICKED = {"clue": "Found", "thread": "Tied up"}  # The kinds that have a box to tick.
WANTS, MANNER, WHERE = "Wants", "Manner", "Where"


@dataclass(kw_only=True)
class Note:
    sparse = True

    kind: str
    name: str
    text: str = ""
    answers: dict[str, str] = field(default_factory=dict)  # By question. For the GM alone.
    ticked: bool = False
    key: str = ""  # The card that it was made from.
    fighter: Fighter | None = None  # A person's numbers, should it come to that.
    evening: int = 0  # The one that a recap begins.

    @property
    def texts(self) -> list[str]:
        return [self.text, *self.answers.values()]


def questions(rules: Rules, kind: str) -> dict[str, str]:
    """For a new note, each with a hint."""
    own = {"person": {WANTS: "", MANNER: ""}, "clue": {WHERE: ""}}
    return (own | {"front": {it.ask: it.hint for it in rules.front_questions}}).get(kind, {})


class Notebook:
    def __init__(self, stored: Data) -> None:
        self.stored = stored

    @staticmethod
    def is_sound(stored: Data) -> bool:
        return all(type(it) is dict and type(it.get("name")) is str for it in stored.values())

    def get(self, id: str) -> Note | None:
        if not (held := self.stored.get(id)):
            return None
        try:
            note = structure(held, Note, strict=False)
        except RulesError:  # It came from a file. What it holds stays stored.
            note = Note(kind="", name=held["name"], text=str(held.get("text", "")))
        note.kind = kind_of(held)
        return note

    def every(self) -> Iterator[tuple[str, Note]]:
        return ((id, note) for id in self.stored if (note := self.get(id)))

    @cached_property
    def ids(self) -> dict[str, str]:
        """By folded name."""
        return {folded(it["name"]): id for id, it in self.stored.items()}

    def find(self, name: str) -> str:
        """The id of the note that has this name, or else had it: the journal isn't rewritten."""
        wanted = folded(name)
        return self.ids.get(wanted) or self._earlier.get(wanted, "")

    @cached_property
    def _earlier(self) -> dict[str, str]:
        return {folded(name): id for id, it in self.stored.items() for name in earlier_names(it)}

    def add(self, id: str, note: Note) -> None:
        if len(self.stored) >= MOST_NOTES:
            raise LimitError(f"A campaign holds up to {MOST_NOTES:,} notes. Delete some first.")
        name, number = note.name[:LONGEST_NAME], 1
        note.name = name
        while folded(note.name) in self.ids:
            note.name = f"{name} {(number := number + 1)}"
        self.stored[id], self.ids[folded(note.name)] = to_data(note), id

    def holding(self, words: str) -> list[str]:
        """The ids of those with these words in them."""
        wanted = words.casefold()
        return [
            id
            for id, it in self.stored.items()
            if wanted in _all_text(it).casefold() or folded(words) in folded(it["name"])
        ]

    def naming(self, name: str) -> list[str]:
        """The ids of those that link to it."""
        wanted = self.find(name)
        return [
            id
            for id, it in self.stored.items()
            if any(self.find(link["name"]) == wanted for link in NOTE_LINK.finditer(_all_text(it)))
        ]


def _all_text(stored: Data) -> str:
    answers = stored.get("answers")
    given = answers.values() if isinstance(answers, dict) else ()
    return "\n".join(map(str, (stored["name"], stored.get("text", ""), *given)))


def earlier_names(stored: Data) -> list[str]:
    return list(map(str, was)) if isinstance(was := stored.get("was"), list) else []


def kind_of(stored: Data) -> str:
    return kind if isinstance(kind := stored.get("kind"), str) and kind in KINDS else "note"


class NoteValues(Mapping[str, Value]):
    """For the hand editor, at `notebook/ID/name`, `notebook/ID/text` and `.../answers/QUESTION`."""

    def __init__(self, stored: Data) -> None:
        self._stored = stored

    def __getitem__(self, key: str) -> Value:
        path = tuple(map(unquote, key.split("/")))
        note: Any = self._stored[path[1]] if path[1:] else None
        match path:
            case ("notebook", _, "name"):
                return Value(path, note, "Name of the note", "text")
            case ("notebook", _, "text"):
                return Value(path, note, note["name"], "notes")
            case ("notebook", _, "answers", question) if isinstance(note.get("answers"), dict):
                return Value(path, note["answers"], question, "notes")
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return iter(())  # None is offered unless it is asked for.

    def __len__(self) -> int:
        return 0
