"""What a build would have made of a visitor's own pack: its page, and its definitions."""

from functools import partial
from typing import Any

from rollbook.core.game import Game
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.views import placing
from rollbook.core.views.pack_cards import cards_of, opening, whole_card


def pack(game: Game[Any, Any], request: Request) -> Reply:
    if (id := request.form.text("pack")) not in game.linker.unbuilt:
        return Reply()
    if game.is_a_pack and id == game.id:
        return Reply(slots={"pack": game.views.macro("book.html", "doors", game.contents[id])})
    info, groups = game.rules.packs[id], cards_of(game, id)
    fill = partial(placing.filled, game, pack=id)
    html = game.views.macro("pack.html", "own", info, game.contents[id], groups, opening, fill)
    return Reply(slots={"pack": game.linker.mentions(str(html))})


def definition(game: Game[Any, Any], request: Request) -> Reply:
    record = game.rules.records.get(request.form.text("key"))
    return Reply(slots={"card": whole_card(game, record)} if record else {})
