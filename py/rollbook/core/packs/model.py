"""A pack as it was read, before it meets a game's rules."""

from dataclasses import dataclass, field
from typing import Any

from rollbook.core.rules.pack_contents import Page
from rollbook.core.rules.places import Place
from rollbook.core.rules.records import PackInfo


@dataclass
class Findings:
    """What is wrong with a pack's files."""

    problems: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    is_lenient: bool = False  # The pack is stored already, and so must open.
    is_literal: bool = False  # Only a header can say that a column holds rolls.

    def doubt(self, cause: str) -> None:
        """Something that an earlier release let pass."""
        (self.warnings if self.is_lenient else self.problems).append(cause)


@dataclass(frozen=True)
class Pack:
    info: PackInfo
    label: str  # The file or folder, as its messages name it.
    changes: list[dict[str, Any]] = field(default_factory=list)  # Each file's sections.
    pages: list[Page] = field(default_factory=list)
    links: list[tuple[Place, str]] = field(default_factory=list)  # From its pages to rules.
    files: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)  # Told with the rest, when it is applied.
    warnings: list[str] = field(default_factory=list)
    is_a_game: bool = False  # It defines `info.game`.

    def is_for(self, game: str) -> bool:
        return self.info.game in ("", game)
