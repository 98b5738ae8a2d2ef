"""The kinds of document that a game has: those of every game, and its own."""

from importlib import import_module
from typing import Any

from rollbook.core.characters.play import Play
from rollbook.core.documents import stored
from rollbook.core.documents.builder import DraftKind
from rollbook.core.documents.kind import Kind
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data

AnyGame = Game[Any, Any]


def kind_called(game: AnyGame, id: str) -> Kind[Any, Any] | None:
    if id == stored.CHARACTER:
        return Play.of(game)
    if id == stored.CAMPAIGN:  # A browser fetches its code only for a GM.
        campaign: Kind[Any, Any] = import_module("rollbook.core.campaigns.kind").CampaignKind(game)
        return campaign
    each = (DraftKind, *map(game.own_widget, game.widgets))
    kinds = (it for it in each if isinstance(it, type) and issubclass(it, Kind))
    return next((it(game) for it in kinds if it.id == id), None)


def kind_for(game: AnyGame, document: Data) -> Kind[Any, Any]:
    """A character has no "kind", or one that is somebody else's key."""
    return kind_called(game, str(document.get("kind"))) or Play.of(game)
