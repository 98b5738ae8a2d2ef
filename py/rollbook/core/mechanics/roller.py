"""A mechanic on a card of the rules: its buttons, and what it shows."""

from dataclasses import dataclass, field
from typing import Any

from rollbook.core.chance.dice import Cup, Faces, RealDice, Source
from rollbook.core.chance.streams import Chance
from rollbook.core.errors import InputError
from rollbook.core.events import Event
from rollbook.core.inputs.actions import Actions
from rollbook.core.inputs.forms import Form
from rollbook.core.mechanics.mechanic import Mechanic
from rollbook.core.views.rendering import Views
from rollbook.core.words import percent


@dataclass
class Throw:
    """A card's last roll, or the one that it is set up for."""

    typed: dict[str, list[str]] = field(default_factory=dict)
    amended: dict[str, list[str]] = field(
        default_factory=dict
    )  # Ahead of a roll, these wait for it.
    faces: Faces | None = None  # None until it is rolled.


@dataclass
class Roller:
    mechanic: Mechanic[Any, Any, Any]
    throw: Throw
    chance: Chance
    is_new: bool = False  # This action began a roll.

    @property
    def inputs(self) -> Any:
        return self.mechanic.read(Form(self.throw.typed | self.throw.amended))

    @property
    def result(self) -> Any:
        faces = self.throw.faces
        return None if faces is None else self.mechanic.resolve(self.inputs, Cup(faces))

    @property
    def event(self) -> Event:
        return Event.of(self.mechanic.event, inputs=self.inputs, result=self.result)

    @property
    def row(self) -> str:
        return self.mechanic.row(self.inputs, result) if (result := self.result) else ""

    def throw_what_is_missing(self, source: Source) -> None:
        cup = Cup(self.throw.faces or {}, source)
        self.mechanic.resolve(self.inputs, cup)
        cup.check()
        self.is_new, self.throw.faces = self.throw.faces is None, cup.faces

    def slots(self, views: Views, *, with_chances: bool = True) -> dict[str, str]:
        mechanic, inputs, result = self.mechanic, self.inputs, self.result
        chances = mechanic.chances(inputs, result) if with_chances else {}
        return views.slots(mechanic.template, inputs, result) | {
            f"chance-{id}": views.prose(percent(it, mechanic.digits)) for id, it in chances.items()
        }


def change(roller: Roller, *, form: Form) -> None:
    roller.mechanic.read(asked := Form(form.fields))  # Which says what it needs of the form.
    names = sorted(asked.used & form.fields.keys())
    ahead = roller.throw.amended if roller.throw.faces is None else {}
    roller.throw = Throw({name: form.all(name) for name in names}, ahead)


def roll(roller: Roller, *, form: Form) -> None:
    change(roller, form=form)
    roller.throw_what_is_missing(roller.chance)


def real(roller: Roller, *, form: Form) -> None:
    change(roller, form=form)
    roller.throw_what_is_missing(RealDice(form.text(roller.mechanic.real[0])))


def amend(roller: Roller, name: str, value: str = "", *, form: Form) -> None:
    if _amended(roller, name, value, form):
        roller.throw_what_is_missing(roller.chance)


def amend_to(roller: Roller, name: str, *, to: str, form: Form) -> None:
    amend(roller, name, to, form=form)


def count(roller: Roller, name: str, value: str = "", *, more: str, form: Form) -> None:
    """Amend the roll, with real dice for what it then lacks."""
    if roller.throw.faces is None:
        raise InputError("There is no roll to add those to.")
    _amended(roller, name, value, form)
    roller.throw_what_is_missing(RealDice(more))


def _amended(roller: Roller, name: str, value: str, form: Form) -> bool:
    """Whether there is now a roll to resolve: one was made, or none is needed."""
    if name not in roller.mechanic.amendable:
        raise InputError("That can't change this roll.")
    if roller.throw.faces is None:
        change(roller, form=form)
    roller.throw.amended[name] = [value] if value else []
    if roller.throw.faces is not None:
        return True
    roller.mechanic.resolve(roller.inputs, empty := Cup())
    return not empty.missing


ACTIONS: Actions = {
    "show": change,
    "change": change,
    "roll": roll,
    "real": real,
    "amend": amend,
    "amend-to": amend_to,
    "count": count,
}
