"""The macros that pages call. They only look up and render."""

import json
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from markupsafe import Markup
from mkdocs.utils import get_relative_url

from rollbook import games, relays
from rollbook.build import (
    adventures,
    assets,
    cards,
    data,
    engine,
    live_table,
    pack_games,
    packs,
    pages,
)
from rollbook.core.campaigns.kind import CampaignKind
from rollbook.core.chance.notation import chances, parsing, pools
from rollbook.core.characters.sheets import escape_markdown
from rollbook.core.documents import saves
from rollbook.core.errors import RulesError
from rollbook.core.game import Game
from rollbook.core.packs import files
from rollbook.core.rules.loading import record_sections
from rollbook.core.rules.yaml_files import MOST_BYTES
from rollbook.core.views.blank import blank_sheet
from rollbook.core.views.rendering import plain_views
from rollbook.core.widgets import lab
from rollbook.core.widgets.party import USUAL_SIZE
from rollbook.packs import read
from rollbook.packs import shipped as shipped_packs

LONGEST_GLOSS = 140


class PageMacros:
    """Each public method is a macro, for the game whose folder the page is in."""

    def __init__(self, env: Any) -> None:
        self._env = env

    @property
    def _game(self) -> Game[Any, Any]:
        if game := pages.game_at(self._env.page.file.src_uri):
            return game
        raise RulesError([f"{self._env.page.file.src_uri} is in no game's folder"])

    def card(self, kind: str, id: str, level: int = 3, number: int | None = None) -> str:
        file = self._env.page.file
        if (key := f"{kind}:{id}") in self._game.rules.removed:
            was = games.plain(self._game.id).rules.records[key]
            return cards.framed(
                was, self._game.views.macro("page.html", "removed", key), level, was.name
            )
        if not (record := self._game.rules.records.get(key)):
            raise RulesError([f"{file.src_uri}: there is no {kind}:{id}"])
        return cards.on_page(self._game, record, file.name, level, number)

    def cards(
        self,
        kind: str,
        /,
        level: int = 3,
        *,
        sort: bool = False,
        numbered: bool = False,
        **fields: Any,
    ) -> str:
        fields = {"retired": False, **fields}
        found = [
            record
            for record in self._game.rules.records.values()
            if record.kind == kind and all(getattr(record, name) == v for name, v in fields.items())
        ]
        if not found and not self._game.rules.packs:
            raise RulesError([f"{self._env.page.file.src_uri}: no {kind} has {fields}"])
        if sort:
            found.sort(key=lambda record: record.id)
        return "\n\n".join(
            self.card(kind, record.id, level, number if numbered else None)
            for number, record in enumerate(found, 1)
        )

    def glossary(self) -> str:
        """Every term. Of a long one that has a place in the rules, only how it begins."""
        page, blocks = self._env.page.file.name, []
        for _, term in sorted(self._game.rules.terms.items()):
            if term.retired:
                continue
            if term.page == page or len(term.text) <= LONGEST_GLOSS:
                blocks.append(self.card("term", term.id, 2))
            else:
                gloss = self._game.views.macro("page.html", "gloss", term, LONGEST_GLOSS)
                blocks.append(cards.framed(term, gloss, 2, term.name))
        return "\n\n".join(blocks)

    def rulings(self) -> str:
        ours = [
            r
            for r in self._game.rules.records.values()
            if r.source == "ours" and r.kind != "ruling" and not r.retired
        ]
        links = Markup(", ").join(Markup('<a href="{}">{}</a>').format(r.key, r.name) for r in ours)
        written = f"\n\n## Written by us\n\n<p>None of these is in the game's text: {links}.</p>"
        shown = self.cards("ruling", level=2) + (written if ours else "")
        if any(it.retired for it in self._game.rules.rulings.values()):
            shown += f"\n\n## Withdrawn\n\n{self.cards('ruling', retired=True)}"
        return shown

    def part(self, name: str, /, **context: Any) -> str:
        return _block(self._game.views.render(f"parts/{name}.html", **context))

    def generator(self) -> str:
        return _block(self._game.views.render("generator.html", pool=assets.POOL))

    def party(self) -> str:
        return _block(self._game.views.macro("party.html", "page", USUAL_SIZE))

    def builder(self) -> str:
        return _block(self._game.views.macro("builder.html", "page", self._styles("builder")))

    def screen(self) -> str:
        kind = CampaignKind(self._game)
        styles = self._styles("last-roll", "screen")
        hosts = relays.hosts(self._env.conf.extra["relay_urls"])
        return _block(kind.game.views.macro(kind.template, "page", styles, hosts))

    def live_table(self) -> str:
        return _block(live_table.joining(self._env.conf.extra["relay_urls"]))

    def campaigns(self) -> str:
        names = {it.id: it.rules.about.name for it in games.every() if self._gm_pages(it)}
        return _block(plain_views().render("campaigns.html", names=names))

    def for_the_gm(self) -> str:
        """A line for each game that has a screen."""
        lines = (
            it.views.macro("page.html", "for_the_gm", self._gm_pages(it))
            for it in games.every()
            if self._gm_pages(it)
        )
        return cards.sealed(f'<ul class="rb-gm-shelf">{"".join(lines)}</ul>')

    def _gm_pages(self, game: Game[Any, Any]) -> list[tuple[str, str]]:
        """The title and address of each."""
        found = pages.for_the_gm(game, Path(self._env.conf.docs_dir))
        return [(title, get_relative_url(url, self._env.page.url)) for title, url in found]

    def _styles(self, *names: str) -> Markup:
        """Links to those that only this page needs, from `styles/pages/`."""
        paths = (f"assets/{self._env.conf.extra['build']}/styles/{name}.css" for name in names)
        link = Markup('<link rel="stylesheet" href="{}">')
        return Markup().join(link.format(get_relative_url(it, self._env.page.url)) for it in paths)

    def reference(self) -> str:
        return cards.sealed(self._game.views.macro("page.html", "reference"))

    def blank_sheet(self) -> str:
        return _block(blank_sheet(self._game))

    def page_of_a_pack(self, id: str) -> str:
        game, start = self._game, ("rules/", "Read the rules")
        cover = game.views.macro("page.html", "cover", self._gm_pages(game), start)
        return "\n\n".join(pack_games.page(game, id, cover))

    def own_game(self, page: str, *styles: str) -> str:
        """A page that the engine draws, of a game that is only in the visitor's browser."""
        hosts = relays.hosts(self._env.conf.extra["relay_urls"])
        return _block(
            plain_views().render(
                "own-game.html", page=page, relays=hosts, styles=self._styles(*styles)
            )
        )

    def as_text(self, words: str) -> str:
        """For a page that is no game's, where nothing is escaped unless it asks."""
        return escape_markdown(str(words))

    def terms(self, game: Game[Any, Any]) -> str:
        return cards.sealed(game.views.macro("page.html", "credit"))

    def downloads(self) -> str:
        return data.listing(self._game)

    def library(self) -> str:
        names = {game.id: game.rules.about.name for game in games.every()}
        return _block(
            plain_views().render("library.html", names=names, limit=saves.MOST_FILE_BYTES)
        )

    def live_sheet(self) -> str:
        styles = self._styles("live-sheet", "last-roll")
        return _block(plain_views().macro("stored.html", "sheet_page", styles))

    def notation_lab(self, *examples: str) -> str:
        charts = lab.notation_lab(lab.comparing("notation", examples)).slots
        page = plain_views().macro("lab.html", "notation_page", lab.NOTATION, examples, charts)
        return _block(page)

    def game_lab(self, game: Game[Any, Any]) -> str:
        return _block(lab.first_view(game))

    def adventure(self, id: str, after: Mapping[str, str] | None = None) -> str:
        return "\n\n".join(adventures.page(self._game, id, after or {}))

    def cover(self) -> str:
        return self._game.views.macro("page.html", "cover", self._gm_pages(self._game))

    def credit(self) -> str:
        return self._game.views.macro("page.html", "credit")

    def ours(self, note: str = "") -> str:
        return self._game.views.macro("page.html", "ours", note)

    def badge(self, ruling: str) -> str:
        return cards.sealed(self._game.views.macro("controls.html", "badge", ruling), "span")

    def pack(self, id: str, page: str = "") -> str:
        return "\n\n".join(packs.page(id, page) if page else packs.front(id))

    def own_packs(self) -> str:
        shown, built = {game.id: game for game in games.every()}, packs.hosts()
        infos = [pack.info for pack in read(shipped_packs()).packs if pack.info.id not in built]
        return cards.sealed(
            plain_views().render(
                "own-packs.html",
                limit=MOST_BYTES,
                most=2 * files.MOST_FILES,
                suffixes=(*files.NOTICED, files.ZIP),
                games=list(shown),
                shipped=[(info, shown[info.game]) for info in infos if info.game in shown],
            )
        )

    def site_packs(self) -> str:
        each = packs.hosts().items()
        lines = "".join(
            it.views.macro("pack.html", "listed", it.rules.packs[id]) for id, it in each
        )
        return cards.sealed(f"<ul>{lines}</ul>") if lines else ""

    def shelf(self) -> str:
        books = "".join(game.views.macro("page.html", "shelf") for game in games.every())
        return f'<div class="rb-shelf">{books}</div>'

    def shipped(self) -> Any:
        return json.loads((engine.packed() / "licences/index.json").read_bytes())


def _block(html: str) -> str:
    """Markdown leaves a `div` alone, but would wrap a custom element in a paragraph."""
    return f"<div>{html}</div>"


def _as_markup(macro: Callable[..., Any]) -> Callable[..., Any]:
    def call(*args: Any, **kwargs: Any) -> Any:
        return Markup(made) if isinstance(made := macro(*args, **kwargs), str) else made

    return call


def define_env(env: Any) -> None:
    macros = PageMacros(env)
    for kind in {it.kind for game in games.every() for it in record_sections(game.shape).values()}:
        env.macro(_as_markup(partial(macros.card, kind)), kind.replace("-", "_"))
    for name in vars(PageMacros):
        if not name.startswith("_"):
            env.macro(_as_markup(getattr(macros, name)), name)
    env.variables["games"] = games.every()
    env.variables["limits"] = {
        "characters": parsing.MOST_CHARACTERS,
        "dice": parsing.MOST_DICE,
        "number": pools.LARGEST_NUMBER,
        "steps": chances.MOST_STEPS,
        "totals": chances.MOST_TOTALS,
        "megabytes": saves.MOST_BYTES // 10**6,
        "file_megabytes": saves.MOST_FILE_BYTES // 10**6,
        "depth": saves.DEEPEST,
    }


def on_pre_page_macros(env: Any) -> None:
    game = pages.game_at(env.page.file.src_uri)
    env.variables["rules"] = game and pages.rules_for(game)
    env.env.finalize = game and pages.as_text
