"""What a pack's page places among its words: cards, and widgets."""

import re
from collections.abc import Iterator
from html import escape
from typing import Any

from rollbook.core.game import Game
from rollbook.core.rules.pack_contents import PLACED
from rollbook.core.rules.records import Record, in_force
from rollbook.core.views.pack_cards import opening
from rollbook.core.widgets import lab

_PLACED = re.compile(PLACED.format("([^ >]+)"))


def pieces(game: Game[Any, Any], html: str, pack: str = "") -> Iterator[str | Record]:
    """HTML and records. A section's name stands for those in it, or for a `pack`'s own."""
    for index, it in enumerate(_PLACED.split(html)):
        if index % 2 == 0:
            yield from [it] if it.strip() else []
        elif record := game.rules.records.get(game.rules.aliases.get(it, it)):
            yield record
        elif it == "generator":
            yield game.views.render("generator.html", pool=0)
        elif it == "odds":
            yield lab.first_view(game)
        elif records := [one for one in _section(game, it) if not pack or pack in one.packs]:
            yield from records
        elif ":" not in it:
            yield f"<p>![[{it}]]</p>"


def filled(game: Game[Any, Any], html: str, pack: str = "", level: int = 3) -> str:
    """Its cards have no anchors, as they are away from their own page."""
    each = pieces(game, html, pack)
    return "".join(it if isinstance(it, str) else card(game, it, level=level) for it in each)


def card(game: Game[Any, Any], record: Record, anchor: str = "", level: int = 3) -> str:
    id = f' id="{escape(anchor)}"' if anchor else ""
    heading = f"<h{level}{id}>{escape(record.name)}</h{level}>"
    return f"{opening(record)}{heading}{game.card(record)}</article>"


def _section(game: Game[Any, Any], name: str) -> list[Record]:
    held = vars(game.rules).get(name)
    is_records = isinstance(held, dict) and all(isinstance(it, Record) for it in held.values())
    return in_force(held) if held and is_records else []
