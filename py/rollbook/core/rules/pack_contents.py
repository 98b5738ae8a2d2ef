"""What a pack holds besides its records."""

from dataclasses import dataclass
from typing import NamedTuple

# In a section's HTML, where a page places a card or a widget. Its own words can make no comment.
PLACED = "<!--placed {}-->"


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
    warnings: list[str]  # What was read as an earlier release read it.
