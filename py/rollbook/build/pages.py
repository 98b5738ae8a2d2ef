"""What ties a game's pages to its rules: the menu, the links, and each record's place."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml
from markupsafe import Markup

from rollbook import games
from rollbook.build import cards, pack_games, packs
from rollbook.core.characters.sheets import escape_markdown
from rollbook.core.game import Game
from rollbook.core.rules.rulebook import Rules
from rollbook.core.views.linking import Linker, address

EVERY_GAME = "every-game"  # The folder of the pages that each game has a copy of.
GM_PAGES = {"screen": "GM screen", "foes": "Foes", "next-week": "Next week", "tables": "Tables"}


def game_at(path: str) -> Game[Any, Any] | None:
    folder, inner, *_ = [*path.split("/"), ""]
    if folder == packs.FOLDER:
        return packs.hosts().get(inner)
    return games.load(folder) if folder in games.ids() else None


def menus(docs: Path) -> list[dict[str, Any]]:
    """Each game's `nav.yml`, as a section of MkDocs' `nav`."""

    def under(folder: str, item: Any) -> Any:
        if isinstance(item, dict):
            return {title: under(folder, inner) for title, inner in item.items()}
        return (
            [under(folder, inner) for inner in item]
            if isinstance(item, list)
            else f"{folder}/{item}"
        )

    return [
        {packs.title_for_mkdocs(game.rules.about.name): under(game.id, _menu(game, docs))}
        for game in games.every()
    ]


def _menu(game: Game[Any, Any], docs: Path) -> Any:
    if game.is_a_pack:
        return pack_games.menu(game)
    return yaml.safe_load((docs / game.id / "nav.yml").read_bytes())


def _listed(game: Game[Any, Any], docs: Path) -> list[str]:
    """The files in its menu."""
    return re.findall(r"[\w-]+\.md", str(_menu(game, docs)))


def every_games_pages(docs: Path) -> Iterator[tuple[str, str]]:
    """The path and Markdown of each shared page that a game's menu lists, and its folder lacks."""
    for game in games.every():
        if game.is_a_pack:
            yield from pack_games.sources(game, docs / EVERY_GAME)
            continue
        folder = docs / game.id
        menu, own = _listed(game, docs), folder / "passages.yml"
        passages = yaml.safe_load(own.read_bytes()) if own.exists() else {}
        for page in sorted((docs / EVERY_GAME).glob("*.md")):
            if page.name in menu and not (folder / page.name).exists():
                text = page.read_text(encoding="utf-8")
                yield f"{game.id}/{page.name}", _with_passages(text, passages)


def for_the_gm(game: Game[Any, Any], docs: Path) -> list[tuple[str, str]]:
    """The title and address of its adventures and of the pages for a GM. With no screen, none."""
    menu = _listed(game, docs)
    adventures = [
        (it.name, f"{game.id}/{it.page}/") for it in game.rules.adventures.values() if not it.owner
    ]
    own = [
        (title, f"{game.id}/{page}/") for page, title in GM_PAGES.items() if f"{page}.md" in menu
    ]
    return [*adventures, *own] if "screen.md" in menu else []


def _with_passages(page: str, passages: Mapping[str, str]) -> str:
    return re.sub(r"<!-- ([\w-]+) -->", lambda found: passages.get(found[1], ""), page)


class _WithRemoved(dict[str, Any]):
    """Lists what is in play, and still knows the rest, which a worked example may name."""

    def __init__(self, kept: Mapping[str, Any], before: Mapping[str, Any]) -> None:
        super().__init__(kept)
        self._before = before

    def __missing__(self, id: str) -> Any:
        return self._before[id]


def rules_for(game: Game[Any, Any]) -> Rules:
    rules: Rules = game.rules
    if not rules.removed:
        return rules
    plain = games.plain(game.id).rules
    sections = {
        plain.section_of(key.partition(":")[0])
        for key in game.rules.removed
        if key in plain.records
    }
    kept: dict[str, Any] = {
        it: _WithRemoved(getattr(game.rules, it), getattr(plain, it)) for it in sections
    }
    return replace(rules, **kept)


def as_text(value: object) -> object:
    """What a game's page prints from its rules may be a pack's, so Markdown mustn't read it."""
    if isinstance(value, Markup | int | float):
        return value
    return re.sub(
        r"\S(.*\S)?", lambda words: escape_markdown(words[0]), str(value), flags=re.DOTALL
    )


def linked(html: str, url: str) -> str:
    game = game_at(url)
    linker = game.linker if game else Linker("", {})
    return linker.resolve(linker.mentions(cards.unsealed(html)), "../" * url.count("/"))


def missing_anchors(pages: Mapping[str, str]) -> Iterator[str]:
    """Records that aren't on their page exactly once, given each page's HTML by its address."""
    for game in games.every():
        for key, record in game.rules.records.items():
            url = address(game.id, record).partition("#")[0]
            if (count := pages.get(url, "").count(f' id="{record.anchor}"')) != 1:
                yield f"{game.id}: {key} should have one anchor on {url}, and has {count}"
