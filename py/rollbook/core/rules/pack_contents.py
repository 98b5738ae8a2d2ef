"""What a pack holds besides its records."""

from dataclasses import dataclass
from typing import NamedTuple


class Section(NamedTuple):
    level: int
    heading: str  # Plain text. The first section has none.
    html: str


@dataclass(frozen=True)
class Page:
    id: str
    title: str
    sections: list[Section]


@dataclass(frozen=True)
class Contents:
    """What a pack holds, apart from its records."""

    pages: list[Page]
    values: dict[str, str]  # What it sets outside any record, by a path in words.
    removed: list[str]  # Names.
