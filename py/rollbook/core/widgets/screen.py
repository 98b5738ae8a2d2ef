"""The GM's screen, stored as a character is."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from rollbook.core import saves
from rollbook.core.errors import RollbookError
from rollbook.core.forms import Event, Reply
from rollbook.core.game import Game
from rollbook.core.play import records
from rollbook.core.play import screen as screens
from rollbook.core.play.changes import Document
from rollbook.core.play.values import Editor


def screen(game: Game[Any], event: Event) -> Reply:
    stored = event.state.get("data")
    old = records.document_in(stored) if stored else screens.blank(game)
    state = screens.read(game, old)
    if event.action == "show":
        editor = Editor(screens.values(game, state), asdict(state))
        order = {id: screens.name_at(state, id) for id in state.places}
        party = list(_vitals(game, event.state.get("party", [])))
        return Reply(
            slots={"sheet": game.views.macro("screen.html", "evening", state, order, editor, party)}
        )
    return records.acted(
        old,
        event,
        lambda: screens.act(game, old, event.action, event.form, event.seed),
        lambda new: _record(game, new),
    )


def _record(game: Game[Any], document: Document) -> dict[str, str]:
    screens.read(game, document)
    return records.of_screen(game, document)


def _vitals(game: Game[Any], party: list[dict[str, Any]]) -> Iterator[dict[str, Any]]:
    for member in party:
        try:
            character = saves.open_character(game, records.document_in(member["data"]))
            yield member | {"boxes": game.play.vitals(game.play.turn(character))}
        except RollbookError:
            yield member | {"boxes": []}
