"""An adventure laid out for reading: on its own page, or on a pack's card."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from typing import Any, NamedTuple

from markupsafe import Markup, escape

from rollbook.core.characters import making
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data
from rollbook.core.rules.adventures import NOTE_LINK, Adventure, Part, with_names
from rollbook.core.rules.records import Record
from rollbook.core.words import folded, slug


class Section(NamedTuple):
    level: int  # Of its heading.
    title: str
    anchor: str
    html: str = ""
    cards: Sequence[Record] = ()


def crew_of(game: Game[Any, Any], adventure: Adventure) -> list[Data]:
    """Its ready characters, each with their hook."""
    party = making.party(game, adventure.seed, len(adventure.hooks))
    names = [it["name"] for it in party]
    hooks = (with_names(it, names) for it in adventure.hooks)
    return [it | {"adventure_hook": hook} for it, hook in zip(party, hooks, strict=True)]


class Telling:
    def __init__(self, game: Game[Any, Any], adventure: Adventure, crew: Sequence[Data]) -> None:
        self.game, self.adventure, self.crew = game, adventure, crew
        self._parts = {folded(it.name): it for it in adventure.linkable}

    def html(self, text: str) -> Markup:
        def link(found: re.Match[str]) -> str:
            anchor = self._anchor_of(self._parts[folded(unescape(found["name"]))])
            return f'<a href="#{anchor}">{found["words"] or found["name"]}</a>'

        linked = NOTE_LINK.sub(link, self.game.views.prose(text))
        return Markup(with_names(linked, [escape(it["name"]) for it in self.crew]))

    def sections(self) -> Iterator[Section]:
        """All that is for the GM alone."""
        it, rules = self.adventure, self.game.rules
        yield self._section("The opening", "opening", it)
        if it.background:
            yield self._section("What is going on", "prose", it.background)
        if it.clocks:
            yield self._section("The clock", "clocks", it.clocks)
        yield from self._each("Clues", "clue", it.clues)
        yield from self._each("Places", "part", it.places)
        if it.map:
            yield self._section("The map", "map_of", it)
        if it.fights:
            yield self._section("Fights", "fights", it.fights)
        for title, kind in (("People", "person"), ("Foes", "foe")):
            if cards := it.cards(rules.records, kind):
                yield Section(2, title, self._anchor(title), cards=cards)
        if it.endings:
            yield self._section("How it can end", "prose", it.endings)
        yield from self._each("For a second evening", "part", it.threads)

    def _section(self, title: str, macro: str, subject: object) -> Section:
        return Section(2, title, self._anchor(title), self._drawn(macro, subject))

    def _each(self, title: str, macro: str, parts: Sequence[Part]) -> Iterator[Section]:
        if parts:
            yield Section(2, title, self._anchor(title))
        for it in parts:
            yield Section(3, it.name, self._anchor_of(it), self._drawn(macro, it))

    def _drawn(self, macro: str, subject: object) -> str:
        return self.game.views.macro("adventure.html", macro, self, subject)

    def _anchor(self, title: str) -> str:
        """A pack's page may hold several adventures."""
        return f"{self.adventure.anchor}-{slug(title)}" if self.adventure.owner else slug(title)

    def _anchor_of(self, part: Part) -> str:
        """Numbered, so that it is never a card's."""
        return self._anchor(f"{part.name} {self.adventure.linkable.index(part) + 1}")


def told(game: Game[Any, Any], adventure: Adventure) -> Telling:
    return Telling(game, adventure, crew_of(game, adventure))
