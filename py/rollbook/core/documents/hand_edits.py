"""The actions behind the hand editor's controls, which every kind of document has."""

from collections.abc import Callable
from typing import Annotated, Any

from rollbook.core.documents.kind import Kind
from rollbook.core.documents.turn import Turn
from rollbook.core.documents.values import Value
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Actions
from rollbook.core.inputs.fields import Number
from rollbook.core.inputs.forms import Form

AnyTurn = Turn[Any, Any]


def actions_for(kind: Kind[Any, Any]) -> Actions:
    def edit(turn: AnyTurn, key: str, new: Callable[[Value], Any]) -> None:
        if not (value := kind.editor(turn.state).values.get(key)):
            raise Refusal("gone")
        was, held = value.shown, value.held
        value.put(new(value))
        if value.held == held:
            return
        if value.kind == "notes":
            turn.tell("wrote", label=value.label)
        else:
            turn.tell("edited", label=value.label, was=was, now=value.shown)
        kind.edited(turn, value, held)

    def set_(turn: AnyTurn, key: str, *, form: Form) -> None:
        edit(turn, key, lambda value: value.read(form))

    def raise_(turn: AnyTurn, key: str) -> None:
        edit(turn, key, lambda value: value.stepped(1))

    def lower(turn: AnyTurn, key: str) -> None:
        edit(turn, key, lambda value: value.stepped(-1))

    def mark(turn: AnyTurn, box: Annotated[int, Number(1, 99)], key: str) -> None:
        """Tick the boxes up to this one, or clear them from it on."""
        edit(turn, key, lambda value: box - (value.stepped(0) >= box))

    return {"set": set_, "raise": raise_, "lower": lower, "mark": mark}
