"""The pages of the packs that a site is built with.

A pack's words reach MkDocs only as escaped headings and sealed HTML, from a macro's result, which
Jinja doesn't read again.
"""

from collections.abc import Iterator
from html import escape
from typing import Any

from rollbook import games
from rollbook.build import cards
from rollbook.core.characters.sheets import escape_markdown
from rollbook.core.game import Game
from rollbook.core.views import placing
from rollbook.core.views.pack_cards import cards_of
from rollbook.core.words import capitalized

FOLDER = "packs"


def hosts() -> dict[str, Game[Any, Any]]:
    """By a pack's id, the game whose look and links its pages have."""
    found: dict[str, Game[Any, Any]] = {}
    for pack in (it for it in games.packs if not it.is_a_game):
        if host := next((game for game in games.every() if pack.is_for(game.id)), None):
            found[pack.info.id] = host
    return found


def sources() -> Iterator[tuple[str, str]]:
    """Each page's path under `docs`, and its Markdown. Only ids, which are checked, go in it."""
    for id, game in hosts().items():
        yield f"{FOLDER}/{id}/index.md", f'{{{{ pack("{id}") }}}}'
        for page in game.contents[id].pages:
            yield f"{FOLDER}/{id}/{page.id}/index.md", f'{{{{ pack("{id}", "{page.id}") }}}}'


def menu() -> list[dict[str, str]]:
    entries = []
    for id, game in hosts().items():
        entries.append({title_for_mkdocs(game.rules.packs[id].name): f"{FOLDER}/{id}/index.md"})
        pages = game.contents[id].pages
        entries += [{title_for_mkdocs(it.title): f"{FOLDER}/{id}/{it.id}/index.md"} for it in pages]
    return entries


def title_for_mkdocs(text: str) -> str:
    """The macros plugin runs a title as Jinja, and MkDocs then prints it as HTML."""
    return escape(text).replace("{", "&#123;")


def front(id: str) -> Iterator[str]:
    game = hosts()[id]
    info, contents = game.rules.packs[id], game.contents[id]
    yield f"# {escape_markdown(info.name)}"
    yield cards.sealed(game.views.macro("pack.html", "byline", info))
    yield cards.sealed(game.views.macro("pack.html", "changes", contents))
    yield cards.sealed(game.views.macro("pack.html", "doors", info, contents))
    for kind, group in cards_of(game, id).items():
        yield f"## {capitalized(game.rules.section_of(kind).replace('_', ' '))}"
        yield from (cards.framed(it.record, it.body, 3, it.record.name, it.anchor) for it in group)


def page(id: str, name: str) -> Iterator[str]:
    game = hosts()[id]
    found = next(page for page in game.contents[id].pages if page.id == name)
    yield f"# {escape_markdown(found.title)}"
    yield cards.sealed(f"<p>{game.views.macro('controls.html', 'pack_badge', id)}</p>")
    for level, heading, html in found.sections:
        if heading.strip():
            yield f"{'#' * level} {escape_markdown(heading)}"
        yield cards.sealed(placing.filled(game, html, id, level + bool(heading.strip())))
