"""The pages of a game that a pack defines. Its words reach MkDocs as those of any pack do."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rollbook.build import cards
from rollbook.build.packs import title_for_mkdocs
from rollbook.core.characters.sheets import escape_markdown
from rollbook.core.game import Game
from rollbook.core.pack_games import book
from rollbook.core.rules.records import Record
from rollbook.core.views import placing

AnyGame = Game[Any, Any]


def menu(game: AnyGame) -> list[dict[str, str]]:
    """As a `nav.yml`."""
    *tools, data = book.TOOLS.items()
    each = [(book.FRONT, game.rules.about.name), *book.titles(game).items(), *tools, data]
    return [{title_for_mkdocs(title): f"{id}.md"} for id, title in each]


def sources(game: AnyGame, shared: Path) -> Iterator[tuple[str, str]]:
    """Each page's path under `docs`, and its Markdown. Only ids, which are checked, go in it."""
    for id in (book.FRONT, *book.titles(game), *book.TOOLS):
        start = (shared / f"{id}.md").read_text("utf-8") if id in book.TOOLS else ""
        yield f"{game.id}/{id}.md", f'{start}\n{{{{ page_of_a_pack("{id}") }}}}\n'


def page(game: AnyGame, id: str, cover: str) -> Iterator[str]:
    """Blocks of Markdown."""
    titles, anchored, level = book.titles(game), set(), 2
    if id == book.FRONT:
        yield cards.sealed(cover)
    elif id in titles:
        yield f"# {escape_markdown(titles[id])} {{#top}}"
    for it in book.blocks(game, id):
        if isinstance(it, book.Heading):
            yield f"{'#' * it.level} {escape_markdown(it.text)}"
            level = it.level + 1
        elif not isinstance(it, Record):
            yield cards.sealed(it)
        elif it.page == id and it.key not in anchored:
            yield cards.on_page(game, it, id, level, None)
            anchored.add(it.key)
        else:
            yield cards.sealed(placing.card(game, it, level=level))
    if id == book.FRONT:
        yield cards.sealed(game.views.macro("book.html", "doors_to", titles))
        yield cards.sealed(game.views.macro("page.html", "credit"))
