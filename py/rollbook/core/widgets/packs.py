"""What a build would have made of a visitor's own pack: its page, and its definitions."""

from typing import Any

from rollbook.core.contents import cards_of, opening, whole_card
from rollbook.core.forms import Event, Reply
from rollbook.core.game import Game


def pack(game: Game[Any], event: Event) -> Reply:
    if (id := event.form.text("pack")) not in game.linker.unbuilt:
        return Reply()
    info, groups = game.rules.packs[id], cards_of(game, id)
    html = game.views.macro("pack.html", "own", info, game.contents[id], groups, opening)
    return Reply(slots={"pack": game.linker.mentions(str(html))})


def definition(game: Game[Any], event: Event) -> Reply:
    record = game.rules.records.get(event.form.text("key"))
    return Reply(slots={"card": whole_card(game, record)} if record else {})
