"""What a GM does with notes, and with the tables that give ideas for them."""

from textwrap import shorten
from typing import Annotated

from rollbook.core.campaigns import fights, links
from rollbook.core.campaigns.campaign import Fighter, GmTurn, Name, row
from rollbook.core.campaigns.notes import (
    KINDS,
    LONGEST_NAME,
    MANNER,
    TICKED,
    WANTS,
    Note,
    Notebook,
    earlier_names,
    kind_of,
    questions,
)
from rollbook.core.characters.play import Play
from rollbook.core.documents.values import LONGEST
from rollbook.core.errors import LimitError
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Actions
from rollbook.core.inputs.fields import OneOf
from rollbook.core.words import folded

STRANGERS_TABLES = {WANTS: "wants", MANNER: "manners"}
MOST_PINS = 20
LONGEST_TITLE = 50  # Of a kept row, which is named by how it begins.


def keep_note(turn: GmTurn, note: Note) -> str:
    if len(note.text) > LONGEST:
        raise LimitError(f"A note can hold {LONGEST:,} characters.")
    note.answers = dict.fromkeys(questions(turn.rules, note.kind), "") | note.answers
    Notebook(turn.state.notebook).add(id := turn.chance.seed(), note)
    return id


def add(turn: GmTurn, *, title: Name, kind: Annotated[str, OneOf(lambda _: KINDS)]) -> None:
    edit(turn, keep_note(turn, note := Note(kind=kind, name=title)))
    turn.tell("noted", name=note.name)


def follow(turn: GmTurn, name: Name) -> None:
    """A link to nothing begins its note."""
    link = links.Links(turn.game, Notebook(turn.state.notebook), turn.party).follow(name)
    if link.to == "note":
        open_note(turn, link.id)
    elif link.to == "nothing":
        add(turn, title=name, kind="note")
    else:
        turn.viewer.going = links.written(name)


def open_note(turn: GmTurn, id: str = "") -> None:
    turn.viewer.note, turn.viewer.editing = id, False


def edit(turn: GmTurn, id: str) -> None:
    turn.viewer.note, turn.viewer.editing = id, True


def refile(turn: GmTurn, id: str, *, filed: Annotated[str, OneOf(lambda _: KINDS)]) -> None:
    held, note = row(turn.state.notebook, id), _note(turn, id)
    answered = {ask: it for ask, it in note.answers.items() if it}
    held |= {"kind": filed, "answers": dict.fromkeys(questions(turn.rules, filed), "") | answered}
    turn.tell("refiled", name=note.name, under=KINDS[filed][1])


def tick(turn: GmTurn, id: str) -> None:
    held = row(turn.state.notebook, id)
    held["ticked"] = on = not held.get("ticked")
    link = links.written(held["name"])
    turn.tell("ticked_off", name=link, as_=TICKED.get(kind_of(held), "Done"), on=on)
    if on:
        turn.for_the_journal("found", secret=kind_of(held) != "clue")


def delete(turn: GmTurn, id: str) -> None:
    turn.tell("removed", name=_note(turn, id).name)
    del turn.state.notebook[id]
    open_note(turn)


def read_aloud(turn: GmTurn, id: str = "") -> None:
    turn.state.aloud = id
    turn.tell("put_up", name=id and _note(turn, id).name)
    if id == turn.viewer.note:
        open_note(turn)


def renamed(turn: GmTurn, id: str, old: str) -> None:
    """Every link to it follows."""
    stored = turn.state.notebook
    if not (new := stored[id]["name"]) or len(new) > LONGEST_NAME:
        raise Refusal("bad_name", most=LONGEST_NAME)
    if any(folded(it["name"]) == folded(new) for other, it in stored.items() if other != id):
        raise Refusal("name_taken", name=new)
    if links.written(new) == new:
        raise Refusal("unlinkable")
    stored[id]["was"] = list(dict.fromkeys([*earlier_names(stored[id]), old]))
    follow_it = links.renamer(old, new)
    for held in stored.values():
        answers = held["answers"] if type(held.get("answers")) is dict else {}
        for holder, key in ((held, "text"), *((answers, ask) for ask in answers)):
            if type(holder.get(key)) is str:
                holder[key] = follow_it(holder[key])
    for clock in turn.state.countdowns.values():
        clock.steps, clock.about = follow_it(clock.steps), follow_it(clock.about)
    for encounter in turn.state.encounters.values():
        encounter.text = follow_it(encounter.text)


def add_stranger(turn: GmTurn) -> None:
    rules, it = turn.rules, Play.of(turn.game).stranger(turn.chance)
    about = turn.game.views.wording().line([it.about])
    tables = {ask: id for ask, id in STRANGERS_TABLES.items() if id in rules.tables}
    answers = {ask: rules.draw(id, turn.chance).text for ask, id in tables.items()}
    fighter = Fighter(it.name, it.health, about, rating=it.rating)
    note = Note(kind="person", name=it.name, text=about, answers=answers, fighter=fighter)
    open_note(turn, keep_note(turn, note))
    turn.tell("noted", name=note.name)


def into_the_fight(turn: GmTurn, id: str) -> None:
    note = _note(turn, id)
    fighter = note.fighter or fights.fighter_for(turn.game, note.key)
    fighter.name = note.name
    fights.enter(turn, [fighter])
    open_note(turn)


def keep(turn: GmTurn, *, title: str, text: str) -> None:
    """Something that was rolled elsewhere on the site."""
    name = " ".join(title.split()) or shorten(text, LONGEST_TITLE, placeholder="…")
    keep_note(turn, note := Note(kind="note", name=name or "…", text=text))
    turn.tell("noted", name=note.name)


def pin(turn: GmTurn, *, pin: Annotated[str, OneOf("tables")]) -> None:
    if len(turn.state.pins) >= MOST_PINS:
        raise Refusal("too_many", most=MOST_PINS, what="tables on the screen")
    turn.state.pins.setdefault(pin, "")
    turn.tell("pinned", name=turn.rules.tables[pin].name)


def unpin(turn: GmTurn, id: str) -> None:
    row(turn.state.pins, id)
    del turn.state.pins[id]
    turn.tell("removed", name=getattr(turn.rules.tables.get(id), "name", "A table"))


def roll_on(turn: GmTurn, id: str) -> None:
    table = row(turn.rules.tables, id)
    drawn = turn.rules.draw(id, turn.chance)
    turn.state.pins[id] = (
        ". ".join([drawn.text.rstrip("."), drawn.note]) if drawn.note else drawn.text
    )
    turn.tell_roll("rolled_on", name=table.name, text=turn.state.pins[id])
    turn.for_the_journal("roll", secret=True)


def keep_row(turn: GmTurn, id: str) -> None:
    if not (text := row(turn.state.pins, id)):
        raise Refusal("gone")
    keep(turn, title="", text=text)
    turn.state.pins[id] = ""


def _note(turn: GmTurn, id: str) -> Note:
    if not (note := Notebook(turn.state.notebook).get(id)):
        raise Refusal("gone")
    return note


ACTIONS: Actions = {
    "add-note": add,
    "follow": follow,
    "open": open_note,
    "edit": edit,
    "refile": refile,
    "tick-note": tick,
    "delete-note": delete,
    "aloud": read_aloud,
    "add-stranger": add_stranger,
    "into-fight": into_the_fight,
    "keep": keep,
    "pin": pin,
    "unpin": unpin,
    "table": roll_on,
    "keep-row": keep_row,
}
