"""What the browser stores: a document as JSON text, under a few words that list it.

The list, the log and the exports work from these without the engine.
"""

from dataclasses import asdict
from typing import Any

from rollbook.core import saves
from rollbook.core.errors import InputError, RollbookError
from rollbook.core.forms import Event
from rollbook.core.game import Character, Game
from rollbook.core.play import changes
from rollbook.core.play.changes import Change, Document
from rollbook.core.sheets import Sheet
from rollbook.core.structure import structure

# Kept beside the document in storage, and inside it in a file or link.
ENVELOPE = ("id", "updated", "party", "log")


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


def entry(old: Document, new: Document, text: str, merge: str = "") -> dict[str, Any] | None:
    """A line for the log, unless nothing changed. Lines with one `merge` in a row become one."""
    undo = [asdict(change) for change in changes.between(old, new)]
    return {"text": text, "undo": saves.to_json(undo), "merge": merge} if undo else None


def amended(document: Document, event: Event) -> tuple[Document, str] | None:
    """The new document and its log line, if the action is one that anything stored takes."""
    if event.action == "replace":
        return document_in(event.form.text("data")), "Updated from another copy."
    return (undo(document, event), "Undone.") if event.action == "undo" else None


def undo(document: Document, event: Event) -> Document:
    try:
        patch = structure(document_in(event.state.get("undo") or ""), list[Change])
    except RollbookError:
        raise InputError("There is nothing more to undo.") from None
    return changes.undone(document, patch)


def _record(
    kind: str, game: Game[Any], document: Document, name: str, concept: str
) -> dict[str, str]:
    data = saves.to_json(
        {key: value for key, value in document.items() if key not in ENVELOPE}, compact=True
    )
    saves.refuse_large(len(data))
    return {"kind": kind, "game": game.id, "name": name, "concept": concept, "data": data}
