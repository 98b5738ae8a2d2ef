"""The kinds of document that a game has: those of every game, and its own."""

from typing import Any

from rollbook.core.characters.play import Play
from rollbook.core.documents.builder import DraftKind
from rollbook.core.documents.kind import Kind
from rollbook.core.documents.screen import ScreenKind
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data

AnyGame = Game[Any, Any]


def kinds_of(game: AnyGame) -> dict[str, Kind[Any, Any]]:
    own: list[Any] = [game.own_widget(name) for name in game.widgets]
    kinds: list[Kind[Any, Any]] = [Play.of(game), ScreenKind(game), DraftKind(game)]
    kinds += [it(game) for it in own if isinstance(it, type) and issubclass(it, Kind)]
    return {kind.id: kind for kind in kinds}


def kind_for(game: AnyGame, document: Data) -> Kind[Any, Any]:
    """A character has no "kind", or one that is somebody else's key."""
    return kinds_of(game).get(str(document.get("kind"))) or Play.of(game)
