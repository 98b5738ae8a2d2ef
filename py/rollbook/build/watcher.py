"""Follows a MkDocs build, to say how far it has got and, if it fails, where and why."""

import logging
from typing import Any, Protocol

from mkdocs.config.base import LegacyConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

from rollbook import games
from rollbook.build import pages
from rollbook.core.errors import RollbookError
from rollbook.core.words import listed


class Progress(Protocol):
    def say(self, line: str) -> None: ...

    def stage(self, name: str, steps: int | None = None) -> None: ...

    def advance(self) -> None: ...


class Log(logging.Handler):
    """Keeps MkDocs' warnings back, since those about a failure hold a traceback."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.lines: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        self.lines.append(record.getMessage())


class Watcher(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._page = ""

    @event_priority(-100)  # Once the hooks have read the packs, and added their pages.
    def on_files(self, files: Files, /, **_: Any) -> None:
        for pack in games.packs:
            self._progress.say(f"Using the pack {pack.info.name} ({pack.label})")
        if not games.packs:
            self._progress.say("Using no packs")
        if games.hidden:
            self._progress.say(f"Hiding {listed(games.hidden)}")
        count = len(files.documentation_pages())
        self._progress.stage(f"Building {count} pages", 2 * count)  # Each is read, then written.

    def on_pre_page(self, page: Page, /, **_: Any) -> None:
        self._page = page.file.src_uri
        self._progress.advance()

    def on_page_context(self, _context: Any, /, *, page: Page, **_: Any) -> None:
        self.on_pre_page(page)

    @event_priority(100)
    def on_post_build(self, **_: Any) -> None:
        self._page = ""
        self._progress.stage("Adding the engine and the search")

    def explain(self, error: BaseException, warnings: list[str]) -> str:
        if isinstance(error, MkDocsException):
            cause = error.__context__
            if isinstance(cause, MkDocsException):
                return cause.format_message()
            return "\n".join([*warnings, error.format_message()])
        # The macros plugin answers any error by exiting.
        fault = (error.__context__ or error) if isinstance(error, SystemExit) else error
        why = str(fault) if isinstance(fault, RollbookError) else f"{type(fault).__name__}: {fault}"
        game = pages.game_at(self._page)
        suspects = [pack.label for pack in games.packs if not game or pack.is_for(game.id)]
        what = f"The page {self._page}" if self._page else "The site"
        if not suspects:
            return f"{what} can't be built. {why}"
        return (
            f"{what} can't be built. {why}\n"
            f"It may rely on something that is changed or removed by {listed(suspects, 'or')}."
        )
