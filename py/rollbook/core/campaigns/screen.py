"""A campaign, as the templates of the GM's screen draw it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from rollbook.core.campaigns import clocks, evenings, fights, notes
from rollbook.core.campaigns.campaign import Campaign, Countdown, Fighter, Viewer, referee_of
from rollbook.core.campaigns.links import Links
from rollbook.core.campaigns.notes import Note, Notebook
from rollbook.core.characters.party import Glance, glance
from rollbook.core.characters.referee import Referee
from rollbook.core.documents.editor import Editor
from rollbook.core.documents.turn import Member
from rollbook.core.events import Event
from rollbook.core.game import Game
from rollbook.core.rules.adventures import Adventure
from rollbook.core.rules.common import Foe, Pace

MOST_LISTED = 20  # Of each kind of note. The rest are found by typing.


class Shelf(NamedTuple):
    """The notes of one kind."""

    kind: str
    title: str
    listed: list[tuple[str, dict[str, Any]]]
    more: int


@dataclass
class Screen:
    game: Game[Any, Any]
    campaign: Campaign
    viewer: Viewer
    members: Sequence[Member]
    editor: Editor
    table: Any = None  # The live table, while one is open.

    KINDS, TICKED, BY_STEPS = notes.KINDS, notes.TICKED, clocks.BY_STEPS
    is_secret, slices = staticmethod(evenings.is_secret), staticmethod(clocks.slices)

    @cached_property
    def referee(self) -> Referee[Any, Any]:
        return referee_of(self.game)

    @cached_property
    def party(self) -> dict[str, tuple[Member, Glance | None]]:
        return {it.id: (it, glance(self.game, it)) for it in self.members}

    @cached_property
    def notebook(self) -> Notebook:
        return Notebook(self.campaign.notebook)

    @cached_property
    def links(self) -> Links:
        return Links(self.game, self.notebook, self.members)

    @property
    def adventure(self) -> Adventure | None:
        found: Adventure | None = self.game.rules.adventures.get(self.campaign.adventure)
        return found

    @property
    def foes(self) -> list[Foe]:
        """Those of its adventure come first."""
        own = self.adventure.foes if self.adventure else ()
        return sorted(fights.foes_in(self.game.rules), key=lambda it: (it.id not in own, it.name))

    @property
    def awaits_its_start(self) -> bool:
        return bool(self.table) and fights.awaits_its_start(self.game, self.campaign)

    @property
    def to_come(self) -> tuple[list[Member], list[Member]]:
        """Those who are played, and those who aren't."""
        each = fights.to_come(self.game, self.campaign, self.members)
        played = [it for it in each if fights.is_played(it, self.table)]
        return played, [it for it in each if it not in played]

    def attacks(self, fighter: Fighter) -> Mapping[str, Event]:
        return self.referee.attacks(fights.foe_of(self.game, fighter))

    def targets(self, fighter: Fighter, attack: str) -> Iterator[tuple[Member, Event | None]]:
        foe = fights.foe_of(self.game, fighter)
        # With nobody in the order, as in a game that has none, anyone may be attacked.
        for id in list(filter(self.campaign.place_of, self.party)) or list(self.party):
            member, seen = self.party[id]
            if seen and not seen.is_dead:
                yield member, self.referee.against(foe, attack, seen.character)

    def pace(self, clock: Countdown) -> Pace | None:
        return clocks.pace_of(self.game.rules, clock)

    def shelves(self) -> Iterator[Shelf]:
        """Where there are too many to list, the newest are."""
        stored, words = self.campaign.notebook, self.viewer.find.strip()
        by_kind: dict[str, list[str]] = {kind: [] for kind in notes.KINDS}
        for id in self.notebook.holding(words) if words else stored:
            by_kind[notes.kind_of(stored[id])].append(id)
        for kind, ids in by_kind.items():
            if listed := [(id, stored[id]) for id in ids[-MOST_LISTED:]]:
                yield Shelf(kind, notes.KINDS[kind][1], listed, len(ids) - len(listed))

    def naming(self, note: Note) -> list[tuple[str, str]]:
        """The other notes that link to this one: their ids and names."""
        found = ((id, self.campaign.notebook[id]["name"]) for id in self.notebook.naming(note.name))
        return [it for it in found if it[1] != note.name][:MOST_LISTED]

    def hint(self, note: Note, question: str) -> str:
        return notes.questions(self.game.rules, note.kind).get(question, "")
