"""What the browser stores: a document as JSON text, under a few words that list it.

The list, the log and the exports work from these without the engine.
"""

from collections.abc import Callable
from typing import Any

from rollbook.core import saves
from rollbook.core.errors import InputError
from rollbook.core.forms import Event, Reply
from rollbook.core.game import Character, Game
from rollbook.core.play import undoing
from rollbook.core.play.changes import Document
from rollbook.core.sheets import Sheet

# Kept beside the document in storage, and inside it in a file or link.
ENVELOPE = ("id", "updated", "party", "log")
# These leave no line in the log if they change nothing. Any other tap shows its result.
QUIET = ("set", "renamed")


def of_character(
    game: Game[Any], character: Character, sheet: Sheet | None = None
) -> dict[str, str]:
    concept = (sheet or game.sheet(character)).concept
    return _record("character", game, character, character["name"], concept)


def of_screen(game: Game[Any], screen: Document) -> dict[str, str]:
    return _record("screen", game, screen, f"GM screen for {game.rules.about.name}", "")


def document_in(text: object) -> Any:
    documents = saves.from_json(str(text).encode(errors="replace"))
    if len(documents) != 1:
        raise InputError("What was stored is damaged.")
    return documents[0]


def acted(
    old: Document,
    event: Event,
    act: Callable[[], tuple[Document, str]],
    record: Callable[[Document], dict[str, str]],
) -> Reply:
    """What to store after an action, and its line of the log. `act` takes the kind's own."""
    if event.action == "undo":
        new = undoing.undone(old, event.state.get("undo") or "")
        return Reply(state={**record(new), "entry": None}, say="Undone.")
    if event.action == "replace":
        new, text = document_in(event.form.text("data")), "Updated from another copy."
    else:
        new, text = act()
    # A stretch of typing in one field is one line, which each pause rewrites.
    stretch, entry = event.form.text("stretch"), None
    if new != old or event.action.partition(":")[0] not in QUIET:
        goes_on = stretch and stretch == event.state.get("merge")
        start = undoing.undone(old, event.state["undo"]) if goes_on else old
        entry = {"text": text, "undo": undoing.patch(start, new), "merge": stretch}
    return Reply(state={**record(new), "entry": entry}, say="" if stretch else text)


def _record(
    kind: str, game: Game[Any], document: Document, name: str, concept: str
) -> dict[str, str]:
    data = saves.to_json(
        {key: value for key, value in document.items() if key not in ENVELOPE}, compact=True
    )
    saves.refuse_unreadable(data)
    return {"kind": kind, "game": game.id, "name": name, "concept": concept, "data": data}
