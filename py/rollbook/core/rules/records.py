"""The shapes that every game's rules share."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, fields, is_dataclass
from functools import cached_property
from typing import Any, ClassVar, Literal, TypeVar


class Text(str):
    """Rules text, in the small Markdown of `rollbook.core.rules.text`."""

    __slots__ = ()


NO_TEXT = Text()
Source = Literal["text", "reference", "ours", "pack"]


class IfThere(str):
    """A kind, for a `ref` that does without a record which a pack has removed."""


class OrNone(str):
    """A kind, for a `ref` that may be left empty."""


def ref(kind: str, **default: Any) -> Any:
    """A field that holds the id, or ids, of records of one kind. Loading checks them."""
    return field(metadata={"ref": kind}, **default)


@dataclass(frozen=True, kw_only=True)
class Record:
    """One rule with an address. Its id is its key in the YAML."""

    kind: ClassVar[str]
    search_weight: ClassVar[float] = 1.5  # Against 1 for a page's own prose.
    # On a pack's page, who you can be (0) comes before what you can do (1), and small print last.
    pack_page_order: ClassVar[int] = 0

    id: str
    name: str
    page: str
    text: Text = NO_TEXT
    source: Source = "text"
    rulings: tuple[str, ...] = ref("ruling", default=())
    says: tuple[str, ...] = ()  # What people at the table call it, for the search.
    aliases: tuple[str, ...] = ()  # The ids that it had before. Packs and characters may use them.
    retired: bool = False  # No longer in the rules. It stays for the characters who have it.
    packs: tuple[str, ...] = ()  # The packs that added or changed it. Loading fills this in.

    @cached_property
    def key(self) -> str:
        return f"{self.kind}:{self.id}"

    @property
    def owner(self) -> str:
        """The id of the pack that added it, if one did."""
        return self.id.rpartition("/")[0]

    @property
    def anchor(self) -> str:
        """A pack's page holds records of every kind, and two of them may share an id."""
        return f"{self.kind}-{self.id.replace('/', '--')}" if self.owner else self.id

    def mentions(self) -> tuple[str, ...]:
        """The exact words that link to this record wherever they stand."""
        return ()

    def problems(self) -> Iterator[str]:
        """What is wrong with this record, beyond its types and references."""
        yield from ()


R = TypeVar("R", bound=Record)


def in_force(records: Mapping[str, R]) -> list[R]:
    return [record for record in records.values() if not record.retired]


@dataclass(frozen=True, kw_only=True)
class Ruling(Record):
    """Where the game's text leaves a `gap`, `text` is what we decided."""

    kind = "ruling"
    search_weight = 0.5
    pack_page_order = 4

    gap: Text
    source: Source = "ours"


@dataclass(frozen=True, kw_only=True)
class Term(Record):
    kind = "term"
    pack_page_order = 3

    words: tuple[str, ...] = ()

    def mentions(self) -> tuple[str, ...]:
        return self.words


@dataclass(frozen=True, kw_only=True)
class StepRule(Record):
    """A step of character creation, as the game tells it."""

    kind = "step"


@dataclass(frozen=True, kw_only=True)
class About:
    name: str
    order: int  # The game's place on the home page.
    tagline: str
    author: str
    terms: Text  # The credit and licence that go wherever these rules go.
    licences: dict[Source, str] = field(default_factory=dict)  # SPDX ids, by a record's source.


@dataclass(frozen=True, kw_only=True)
class PackInfo:
    """What a pack says of itself, under `pack:`."""

    id: str
    name: str
    author: str
    licence: str
    game: str = ""  # With none, it holds only tables and pages, and goes with every game.
    version: str = "1"
    text: Text = NO_TEXT


def walk(value: object) -> list[tuple[str, object, str | None]]:
    """Each string, whole number and record under `value`, its path, and the kind it refers to."""
    found: list[tuple[str, object, str | None]] = []

    # Not a generator, which would hand each of thousands of values up through every level.
    def visit(value: Any, path: str, kind: str | None) -> None:
        if isinstance(value, (str, int, Record)):
            found.append((path, value, kind))
        if isinstance(value, dict):
            for key, item in value.items():
                visit(item, f"{path}.{key}", kind)
        elif isinstance(value, tuple):
            for index, item in enumerate(value):
                visit(item, f"{path}.{index}", kind)
        elif not isinstance(value, str) and is_dataclass(value):
            for part in fields(value):
                inner = part.metadata.get("ref") or kind
                visit(getattr(value, part.name), f"{path}.{part.name}", inner)

    visit(value, "", None)
    return found
