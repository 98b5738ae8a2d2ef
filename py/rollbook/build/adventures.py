"""An adventure's page, and the players' version of its map."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from rollbook import games
from rollbook.build import cards
from rollbook.core.characters.sheets import escape_markdown
from rollbook.core.documents import saves
from rollbook.core.game import Game
from rollbook.core.views.adventures import Telling, crew_of

SVG = "http://www.w3.org/2000/svg"
SECRET = "gm"  # The class of whatever players mustn't see.


def page(game: Game[Any, Any], id: str, after: Mapping[str, str]) -> Iterator[str]:
    """Blocks of Markdown. `after` is what the page adds to some sections, by their titles."""
    plain, views = games.plain(game.id), game.views
    if not (adventure := game.rules.adventures.get(id)):
        yield f"# {escape_markdown(plain.rules.adventures[id].name)} {{#{id}}}"
        yield cards.sealed(views.macro("page.html", "removed", f"adventure:{id}"))
        return
    # With no pack, since an adventure is written round just these characters.
    crew = crew_of(plain, adventure)
    links = list(map(saves.to_link, crew))
    yield f"# {escape_markdown(adventure.name)} {{#{id}}}"
    yield f'<div class="rb-lede">{cards.sealed(game.card(adventure))}</div>'
    yield cards.sealed(views.macro("adventure.html", "run", adventure))
    yield "## The ready characters"
    for it, link in zip(crew, links, strict=True):
        yield cards.sealed(views.macro("party.html", "ready", plain.sheet(it), it, link))
    for section in Telling(game, adventure, crew).sections():
        yield f"{'#' * section.level} {escape_markdown(section.title)} {{#{section.anchor}}}"
        yield from [cards.sealed(section.html)] if section.html else []
        yield from (cards.on_page(game, it, adventure.page, 3, None) for it in section.cards)
        yield after.get(section.title, "")


def players_maps(docs: Path) -> Iterator[tuple[str, str]]:
    """The path and content of each. What is secret is left out, and not merely hidden."""
    ElementTree.register_namespace("", SVG)
    for path in (it for game in games.every() for it in sorted(docs.glob(f"{game.id}/maps/*.svg"))):
        root = ElementTree.fromstring(path.read_bytes())
        for parent in list(root.iter()):
            parent[:] = [it for it in parent if SECRET not in it.get("class", "").split()]
        name = path.relative_to(docs).with_stem(f"{path.stem}-players").as_posix()
        yield name, ElementTree.tostring(root, encoding="unicode")
