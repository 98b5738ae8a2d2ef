"""What a pack's own page shows, on a built site and for a visitor's pack alike."""

import re
from html import escape
from typing import Any, NamedTuple

from rollbook.core.game import Game
from rollbook.core.rules.records import Record


class Card(NamedTuple):
    record: Record
    anchor: str
    body: str


def opening(record: Record) -> str:
    hooks = f'data-rule="{record.key}"'
    if record.kind != "table":  # That hook is the live table's.
        hooks += f' data-{record.kind}="{record.id}"'
    return f'<article class="rb-card rb-card--{record.kind}" {hooks}>'


def whole_card(game: Game[Any, Any], record: Record) -> str:
    """As a definition that opens in place."""
    heading = f"<h2>{escape(record.name)}</h2>"
    return game.linker.mentions(f"{opening(record)}{heading}{game.card(record)}</article>")


def cards_of(game: Game[Any, Any], pack: str) -> dict[str, list[Card]]:
    """By kind, the records that a pack adds or changes, less those that another's card lists."""
    touched = [record for record in game.rules.records.values() if pack in record.packs]
    bodies = [game.card(record, at_home=True) for record in touched]
    listed = {anchor for body in bodies for anchor in re.findall(r' id="([^"]+)"', body)}
    found: dict[str, list[Card]] = {}
    for record, body in zip(touched, bodies, strict=True):
        if record.anchor not in listed:
            anchor = game.linker.own_anchor(record)
            found.setdefault(record.kind, []).append(Card(record, anchor, body))
    return dict(sorted(found.items(), key=lambda group: group[1][0].record.pack_page_order))
