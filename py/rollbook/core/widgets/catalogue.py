"""Finds a game's widget by name. Each is imported at first use, to spare a first roll."""

from collections.abc import Callable, Mapping
from functools import partial
from importlib import import_module
from typing import Any

from rollbook.core.errors import InputError
from rollbook.core.game import Game
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.mechanics.mechanic import Mechanic
from rollbook.core.widgets.card import card

SHARED = {
    **{name: f"{name}.{name}" for name in ("adventure", "generator", "party", "table")},
    "lab": "lab.game_lab",
    "pack": "packs.pack",
    "definition": "packs.definition",
}
LIVE_TABLE = "rollbook.core.live_table"  # A browser fetches it only at one.
# A tap that an earlier release wrote down, and never applied, names its widget so.
RENAMED = {"live": "character"}


def answer(game: Game[Any, Any], name: str, request: Request) -> Reply:
    if isinstance(request.state, dict) and "live_table" in request.state:
        at_the_table: Reply = import_module(f"{LIVE_TABLE}.requests").answer(game, name, request)
        return at_the_table
    widget = _widget(game, RENAMED.get(name, name))
    if not request.form.text("character"):
        return widget(request)
    from rollbook.core.widgets.own_numbers import with_own_numbers

    return with_own_numbers(game, name, widget, request)


def first_view(game: Game[Any, Any], widget: str, /, **fields: object) -> Mapping[str, str]:
    """A widget's slots for these fields, so that a page can print them before the engine runs."""
    return answer(game, widget, Request("show", Form.of(**fields))).slots


def import_everything() -> None:
    for module in (*(it.partition(".")[0] for it in SHARED.values()), "document", "own_numbers"):
        import_module(f"rollbook.core.widgets.{module}")
    import_module("rollbook.core.documents.kinds")


def _widget(game: Game[Any, Any], name: str) -> Callable[[Request], Reply]:
    if name == "roll":
        return partial(card, game, game.rolls)
    if name in SHARED:
        module, _, function = SHARED[name].partition(".")
        return partial(getattr(import_module(f"rollbook.core.widgets.{module}"), function), game)
    own = game.own_widget(name) if name in game.widgets else None
    if own and not isinstance(own, type):
        return partial(own, game)
    if own and issubclass(own, Mechanic):
        return partial(card, game, own(game.rules))
    from rollbook.core.documents.kinds import kind_called
    from rollbook.core.widgets.document import document

    if not (kind := kind_called(game, name)):
        raise InputError(f"{game.rules.about.name} has no widget called “{name}”.")
    return partial(document, kind)
