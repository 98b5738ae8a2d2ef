"""The pages of a game that is only in a visitor's browser, which no build has made."""

from collections.abc import Iterator
from html import escape
from importlib import import_module
from typing import Any

from rollbook.core.game import Game
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.pack_games import book
from rollbook.core.rules.records import Record
from rollbook.core.rules.text import to_plain
from rollbook.core.views import placing
from rollbook.core.views.blank import blank_sheet
from rollbook.core.widgets.party import USUAL_SIZE


def page(game: Game[Any, Any], request: Request) -> Reply:
    views = game.views
    match request.action:
        case "search":
            return Reply(state=list(_entries(game)))
        case "generator":
            html = views.render("generator.html", pool=0)
        case "party":
            html = views.macro("party.html", "page", USUAL_SIZE)
        case "builder":
            html = views.macro("builder.html", "page", "")
        case "blank":
            html = blank_sheet(game)
        case "screen":
            kind = import_module("rollbook.core.campaigns.kind").CampaignKind(game)
            html = views.macro(kind.template, "page", "", request.form.all("relays"))
            html += views.macro("page.html", "reference")
        case _:
            return Reply(slots={"page": game.linker.mentions("".join(_whole_book(game)))})
    return Reply(slots={"page": views.macro("book.html", "way_back") + html})


def _whole_book(game: Game[Any, Any]) -> Iterator[str]:
    titles, anchored = book.titles(game), set()
    tools = [
        (title, f"{id}/") for id, title in book.TOOLS.items() if id not in ("generator", "data")
    ]
    yield game.views.macro("page.html", "cover", (), ("#page-rules", "Read the rules"))
    yield game.views.macro("book.html", "contents", tools, titles)
    for id in (book.FRONT, *titles):
        yield f'<h2 id="page-{id}">{escape(titles[id])}</h2>' if id in titles else ""
        top = level = 3 if id in titles else 2
        for it in book.blocks(game, id):
            if isinstance(it, Record):
                anchor = "" if it.key in anchored else game.linker.own_anchor(it)
                yield placing.card(game, it, anchor, level)
                anchored.add(it.key)
            elif isinstance(it, book.Heading):
                level = it.level + top - 1
                yield f"<h{level - 1}>{escape(it.text)}</h{level - 1}>"
            else:
                yield str(it)
    yield game.views.macro("page.html", "credit")


def _entries(game: Game[Any, Any]) -> Iterator[dict[str, object]]:
    for it in game.rules.records.values():
        yield {
            "id": game.linker.address(it),
            "title": it.name,
            "text": to_plain(f"{getattr(it, 'when', '')} {it.text}"),
            "says": list(it.says),
            "game": game.id,
            "place": game.rules.about.name,
            "weight": it.search_weight,
        }
