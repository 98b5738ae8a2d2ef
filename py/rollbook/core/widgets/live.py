"""A saved character's sheet. The page stores; this only works out what to store and to show."""

from dataclasses import replace
from typing import Any

from rollbook.core import notes, saves
from rollbook.core.errors import InputError
from rollbook.core.forms import Event, Form, Reply
from rollbook.core.game import Character, Game, Widget
from rollbook.core.play import records
from rollbook.core.play.values import Editor


def live(game: Game[Any], event: Event) -> Reply:
    old = saves.open_character(game, records.document_in(event.state["data"]))
    if event.action == "show":
        return Reply(slots=_slots(game, old))
    if event.action == "markdown":
        name = notes.file_name(old["name"])
        return Reply(files={"name": name, "markdown": notes.note(game, [old])})
    reply = records.acted(
        old,
        event,
        lambda: _act(game, old, event),
        lambda new: records.of_character(game, saves.open_character(game, new)),
    )
    rolled = event.action.partition(":")[0] in game.play.roll_actions
    return replace(reply, log=f"{reply.state['name']}: {reply.say}") if rolled else reply


def _act(game: Game[Any], character: Character, event: Event) -> tuple[Character, str]:
    if event.action != "renamed":
        return game.play.act(character, event.action, event.form, event.seed)
    old, new = event.form.text("old"), event.form.text("new")
    return game.rename(character, old, new), f"{old} is now called {new}."


def adopt(game: Game[Any], name: str, widget: Widget, event: Event) -> Reply:
    """A widget in the rules, set to a character's numbers if it has any for it."""
    try:
        character = saves.open_character(game, records.document_in(event.form.text("character")))
        numbers = game.play.numbers(game.play.turn(character, event.form), name)
    except InputError:
        numbers = None  # The rules still roll for anyone.
    if not numbers:
        return Reply()
    given = {field: Form.of(it=value).all("it") for field, value in numbers.fields.items()}
    reply = widget(game, replace(event, action="change", form=Form({**event.form.fields, **given})))
    return replace(reply, fields=given, say=numbers.note)


def _slots(game: Game[Any], character: Character) -> dict[str, str]:
    play, views = game.play, game.views
    turn = play.turn(character)
    editor, warnings = Editor(play.every_value(turn), turn.document()), play.every_warning(turn)
    return {
        "sheet": views.macro(
            "playing.html", "sheet", game.sheet(character), turn, editor, warnings
        ),
        "roll": views.macro("live.html", "last_roll", turn),
    }
