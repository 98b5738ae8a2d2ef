"""A widget in the rules, set to the numbers of a saved character."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from rollbook.core.characters.play import Play
from rollbook.core.documents import saves, stored
from rollbook.core.errors import InputError
from rollbook.core.game import Game
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply, Request


def with_own_numbers(
    game: Game[Any, Any], name: str, widget: Callable[[Request], Reply], request: Request
) -> Reply:
    """They are set when they first come and whenever they change. In between, a player's stay."""
    form, play = request.form, Play.of(game)
    try:
        character = play.open(saves.of_game(game, stored.document_in(form.text("character"))))
        offers = list(play.offers(character, name, form))
    except InputError:
        offers = []  # The rules still roll for anyone.
    if not offers:
        return widget(request)
    which = min(form.number("which", 0, 9999, 0), len(offers) - 1)
    given = {field: Form.of(it=value).all("it") for field, value in offers[which].fields.items()}
    offered = saves.to_json([which, given], compact=True)
    if offered == form.text("offered"):
        return widget(request)
    reply = widget(replace(request, form=form.with_fields(given), state=None))
    labels = play.wording(character).each(it.about for it in offers)
    whose = game.views.macro("controls.html", "whose", labels, which, offered)
    return replace(reply, slots={**reply.slots, "whose": whose}, fields=given)
