"""What the browser stores: a document as JSON text, under a few words that list it.

The list, the log and the exports work from these without the engine.
"""

from typing import Any

from rollbook.core.documents import saves
from rollbook.core.errors import InputError
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data

CHARACTER = "character"
CAMPAIGN = "screen"  # As the first release stored it, when a game had one GM's screen.
# Kept beside the document in storage, and inside it in a file or link.
BESIDE = ("id", "updated", "party", "log")


def record(
    game: Game[Any, Any], kind: str, document: Data, name: str, about: str
) -> dict[str, str]:
    own = {key: value for key, value in document.items() if key not in BESIDE}
    saves.refuse_unreadable(data := saves.to_json(own, compact=True))
    return {"kind": kind, "game": game.id, "name": name, "concept": about, "data": data}


def of_character(game: Game[Any, Any], character: Data, concept: str) -> dict[str, str]:
    return record(game, CHARACTER, character, character["name"], concept)


def home_id(game: str, kind: str, place: object = "") -> str:
    """A page has one document of a kind. `place` tells apart those of a kind on several pages."""
    return f"{kind}-{game}" + (f"-{place}" if place else "")


def document_in(text: object) -> Any:
    documents = saves.from_json(str(text).encode(errors="replace"))
    if len(documents) != 1:
        raise InputError("What was stored is damaged.")
    return documents[0]
