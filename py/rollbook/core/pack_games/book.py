"""A game's pages: each has the pack's own words, and then the cards that those didn't place."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from rollbook.core.game import Game
from rollbook.core.pack_games.model import PAGES
from rollbook.core.rules.pack_contents import Page
from rollbook.core.rules.records import Record
from rollbook.core.views import placing
from rollbook.core.words import capitalized

FRONT = "index"
# The pages that every game has, whose words a pack's page of the same name goes under.
TOOLS = {
    "generator": "Roll a character",
    "party": "Roll a party",
    "builder": "Build one step by step",
    "blank": "A blank sheet",
    "screen": "GM screen",
    "data": "Downloads and data",
}


class Heading(NamedTuple):
    level: int
    text: str


Block = str | Heading | Record


def titles(game: Game[Any, Any]) -> dict[str, str]:
    """Of the pages to read, by id: the pack's own, and then those that hold any cards."""
    own = {id: it.title for id, it in _own(game).items() if id not in (FRONT, *TOOLS)}
    homes = {it.page for it in game.rules.records.values()}
    usual = {id: title for id, (title, _) in PAGES.items() if id in homes or id in own}
    return {id: it for id, it in own.items() if id not in usual} | usual | own


def blocks(game: Game[Any, Any], id: str) -> Iterator[Block]:
    placed, page = set(), _own(game).get(id)
    for level, heading, html in page.sections if page else ():
        yield from [Heading(level, heading)] if heading.strip() else []
        for piece in placing.pieces(game, html):
            placed |= {piece.key} if isinstance(piece, Record) else set()
            yield piece
    if id == FRONT and not page and game.rules.introduction:
        yield f'<div class="rb-text">{game.views.prose(game.rules.introduction)}</div>'
    sections = PAGES[id][1] if id in PAGES else ()
    for name in sections:
        rest = [it for it in getattr(game.rules, name).values() if it.key not in placed]
        if rest and (sections[1:] or page):
            yield Heading(2, "Derived values" if name == "derived" else capitalized(name))
        yield from sorted(rest, key=lambda it: it.name.casefold()) if name == "terms" else rest


def _own(game: Game[Any, Any]) -> dict[str, Page]:
    return {it.id: it for it in game.contents[game.id].pages if it.id != "readme"}
