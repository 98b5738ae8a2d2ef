"""A character in play, as the templates of its sheet draw it."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from rollbook.core.characters import gear, meters
from rollbook.core.characters.character import Character
from rollbook.core.characters.sheets import Entry, Section, Sheet
from rollbook.core.documents.editor import Editor
from rollbook.core.views.wording import Wording

GEAR = "Gear"


@dataclass
class Viewer:
    unfolded: list[str] = field(default_factory=list)  # The folds that are open. No other is drawn.
    unseen: list[str] = field(default_factory=list)  # Tabs, or `paper`, to be drawn later.

    def __post_init__(self) -> None:
        self.has_rolled = False  # The result comes first, and even the tab on show can follow it.


@dataclass
class LiveSheet:
    """For one drawing, so that each part is worked out once, and only if a tab on show wants it."""

    play: Any
    character: Character[Any]
    viewer: Viewer

    @cached_property
    def editor(self) -> Editor:
        editor: Editor = self.play.editor(self.character)
        return editor

    @cached_property
    def say(self) -> Wording:
        say: Wording = self.play.wording(self.character)
        return say

    @cached_property
    def layout(self) -> Sheet:
        layout: Sheet = self.play.game.layout(self.character)
        return layout

    @cached_property
    def current(self) -> Any:
        return self.play.current(self.character)

    @property
    def things(self) -> list[gear.Thing]:
        return gear.things(self.character)

    def draws(self, part: str) -> bool:
        if self.viewer.has_rolled and self.viewer.unseen:
            return False
        # The hand editor holds whatever no tab has placed, so it needs them all.
        needed = part != "paper" and "by-hand" in self.viewer.unfolded
        return needed or part not in self.viewer.unseen

    def at_table(self, part: str, *more: object, template: str = "live-table.html") -> str:
        """What a live table adds to the sheet: a macro of the game's own, or else of the core's."""
        return self.play.game.views.macro(template, part, self, *more) if self.play.table else ""

    def sections(self, *titles: str) -> list[Section]:
        return [it for title in titles for it in self.layout.sections if it.title == title]

    def gauges(self, only: Collection[str] | None) -> Iterator[meters.Gauge]:
        """Each meter that can be set."""
        for id in self.character.rules.meters:
            gauge = meters.gauge(self.character, id)
            if (only is None or id in only) and gauge.key in self.editor.values:
                yield gauge

    @property
    def paper(self) -> Sheet:
        """As it stands, with its gear and notes last."""
        character, sheet = self.character, self.play.game.sheet(self.character)
        sections: list[Section] = sheet.sections
        told = {entry.key for it in sections for entry in it.entries}
        states = (it for it in self.play.summary(character) if not it.value and it.key not in told)
        own = [entry for it in sections if it.title == GEAR for entry in it.entries]
        notes = character.notes.splitlines() if isinstance(character.notes, str) else []
        paper: Sheet = replace(
            sheet,
            tracks=list(meters.tracks(character, played=True)),
            sections=[
                Section("In play", [Entry(it.label, it.note) for it in states]),
                *(it for it in sections if it.title != GEAR),
                Section(GEAR, [*own, *(Entry(text=str(it)) for it in self.things)], "ruled"),
                Section("Notes", [Entry(text=line) for line in notes], "ruled"),
            ],
        )
        return paper
