"""A record as a card: on a page, or as a definition that opens in place."""

import re
from html import escape
from typing import Any

from rollbook.core.characters.sheets import escape_markdown
from rollbook.core.game import Game
from rollbook.core.rules.records import Record
from rollbook.core.views.pack_cards import opening, whole_card

ROOT = "~/"  # A definition opens on any page, so the page fills in the way to the site's root.
_SEALED = re.compile(r'<(div|span) data-sealed="([0-9a-f]*)"></\1>')


def on_page(game: Game[Any, Any], record: Record, page: str, level: int, number: int | None) -> str:
    body = game.card(record, at_home=page == record.page and not record.owner)
    if page == record.page:  # So that an old link still finds it.
        body = "".join(f'<span id="{escape(id)}"></span>' for id in record.aliases) + body
    return framed(record, body, level, f"{number}. {record.name}" if number else record.name)


def framed(record: Record, body: str, level: int, title: str, anchor: str = "") -> str:
    """Markdown. The heading is Markdown's own, so that it reaches the table of contents."""
    heading = f"{'#' * level} {escape_markdown(title)} {{#{anchor or record.anchor}}}"
    start = opening(record).replace(">", ' markdown="1">')
    return f"{start}\n\n{heading}\n\n{sealed(body)}\n\n</article>"


def sealed(html: str, tag: str = "div") -> str:
    """HTML that Markdown can't read: it would add paragraphs, and make links of a pack's words."""
    return f'<{tag} data-sealed="{html.encode().hex()}"></{tag}>'


def unsealed(html: str) -> str:
    return _SEALED.sub(lambda found: bytes.fromhex(found[2]).decode(), html)


def definitions(game: Game[Any, Any]) -> dict[str, str]:
    return {
        key: game.linker.resolve(whole_card(game, record), ROOT)
        for key, record in game.rules.records.items()
    }
