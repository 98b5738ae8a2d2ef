"""MkDocs' hooks. Each hands its work to `rollbook.build`."""

import logging
from pathlib import Path
from typing import Any

from markupsafe import Markup
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page

from rollbook import games, relays
from rollbook.build import (
    adventures,
    assets,
    data,
    destination,
    live_table,
    manual,
    offline,
    packs,
    pages,
    search,
)
from rollbook.build.paths import rules_folders
from rollbook.core.errors import RulesError
from rollbook.packs import read

# The build places our scripts and styles itself, and the rest is for Material's own search.
UNUSED = (
    "styles/",
    "js/",
    "service-worker.js",
    "assets/javascripts/lunr/",
    "assets/javascripts/workers/",
)

NAME, TAGLINE = "Rollbook", "Rulebooks that roll"

_html: dict[str, str] = {}


@event_priority(100)  # Before the macros look at the games.
def on_config(config: MkDocsConfig) -> None:
    games.forget()
    _html.clear()
    try:
        (shelf := read(config.extra.get("packs", ()))).use()
    except RulesError as error:
        raise PluginError(str(error)) from None
    if games.packs:  # A page may point at a card that a pack has removed.
        config.validation.links.anchors = logging.DEBUG
    home, *rest = config.nav or [None]
    for section in rest:
        section.get("House rules", []).extend(packs.menu())
        section.get("Manual", [])[:] = manual.menu(section.get("Manual", []))
    config.extra["name"], config.extra["tagline"] = shelf.name or NAME, shelf.tagline or TAGLINE
    config.site_name = packs.title_for_mkdocs(config.extra["name"])
    if shelf.tagline:
        config.site_description = packs.title_for_mkdocs(shelf.tagline)
    config.nav = [home, *pages.menus(Path(config.docs_dir)), *rest]
    urls = config.extra["relay_urls"] = relays.chosen(config.extra.get("relays") or shelf.relays)
    own = (config.site_url, shelf.name, shelf.tagline, *urls)
    config.extra["build"] = assets.build_id(Path(config.docs_dir), *own)


def on_files(files: Files, config: MkDocsConfig) -> Files:
    unused = (*UNUSED, *(f"{folder}/" for folder in (*games.hidden, pages.EVERY_GAME)))
    kept = [f for f in files if not f.src_uri.startswith(unused) and not f.src_uri.endswith(".map")]
    kept = [f for f in kept if not manual.is_left_out(f.src_uri)]
    docs = Path(config.docs_dir)
    sources = (*pages.every_games_pages(docs), *adventures.players_maps(docs), *packs.sources())
    made = [File.generated(config, path, content=text) for path, text in sources]
    return Files([*kept, *made])


@event_priority(100)  # Before the macros, whose results may be a pack's words.
def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, **_: Any) -> str:
    if page.is_homepage:
        page.meta["title"] = packs.title_for_mkdocs(config.extra["tagline"])
    return manual.text(markdown, page.file.src_uri)


def on_page_content(html: str, page: Page, **_: Any) -> str:
    try:
        _html[page.url] = pages.linked(html, page.url)
    except RulesError as error:
        raise PluginError(f"{page.file.src_uri}: {error}") from None
    game = pages.game_at(page.url)
    page.meta["game"] = game.id if game else ""
    return _html[page.url]


def on_env(_env: Any, /, *, files: Files, **_: Any) -> None:
    """A pack's titles are escaped already, and the footer's labels would do it again."""
    made = dict(packs.sources())
    for file in files.documentation_pages():
        game = pages.game_at(file.src_uri)
        if file.page and (file.src_uri in made or (game and game.is_a_pack)):
            file.page.title = Markup(file.page.title)


def on_post_build(config: MkDocsConfig) -> None:
    if problems := list(pages.missing_anchors(_html)):
        raise PluginError("\n".join(problems))
    live_table.write(Path(config.site_dir), config.extra["build"], config.extra["relay_urls"])
    assets.name_the_app(Path(config.site_dir), config.extra["name"], config.extra["tagline"])
    for step in (assets, data, search, offline):
        step.write(Path(config.site_dir), config.extra["build"])
    destination.mark(Path(config.site_dir))


def on_serve(server: LiveReloadServer, **_: Any) -> None:
    """For plain `mkdocs serve`, which uses no packs."""
    for path in rules_folders():
        server.watch(str(path))
