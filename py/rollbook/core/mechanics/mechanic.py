"""A game's roll. The card, the sheet, a foe, the command line and the odds lab all use this one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from rollbook.core.chance.dice import Cup
from rollbook.core.inputs.fields import Field, fields_of, read
from rollbook.core.inputs.forms import Form
from rollbook.core.rules.rulebook import Rules
from rollbook.core.words import percent

R = TypeVar("R", bound=Rules)
In = TypeVar("In")
Out = TypeVar("Out")
Odds = dict[str, Fraction]
MOST_CHANCES_KEPT = 2000


@dataclass(frozen=True)
class Flag:
    """Makes an input an option of the game's `roll` and `odds` commands."""

    help: str
    value: str | None = "N"  # What to call its value; None for a switch.
    only: Literal["roll", "odds"] | None = None
    required: bool = False  # Though a card or a sheet may do without it.


@dataclass(frozen=True)
class Dial:
    """Puts an input in the odds lab. With no `values` it is a switch."""

    values: Iterable[object] | Callable[[Any], Iterable[object]] = ()  # Or a function of the rules.
    default: object = ""
    charted: bool = False  # A chart can run along it.


class Setting(NamedTuple):
    """A dial, as the lab shows it."""

    field: str
    label: str
    values: Sequence[str]
    default: str
    charted: bool


class Mechanic(ABC, Generic[R, In, Out]):
    """`inputs` is a dataclass. Its fields' marks give the flags, the controls and the dials.

    A result has an `outcome`. The macro `rolled` in `events.txt` words it, and the `slot_` macros
    of `template` draw it on a card.
    """

    inputs: ClassVar[type[Any]]
    template: ClassVar[str] = "roll.html"
    event: ClassVar[str] = "rolled"
    examples: ClassVar[Sequence[str]] = ()  # Of its flags, for `--help`.
    real: ClassVar[tuple[str, Flag]] = ("dice", Flag("Real dice, in place of a roll.", "3,1,6,5"))
    amendable: ClassVar[Sequence[str]] = ()  # The inputs that a card can change after the dice.
    digits: ClassVar[int] = 0  # After the point, in a card's percentages.

    def __init__(self, rules: R) -> None:
        self.rules = rules
        self._chances: dict[str, str] = {}

    @abstractmethod
    def resolve(self, inputs: In, cup: Cup) -> Out:
        """A cup gives the same dice again, so to amend a roll is to resolve it afresh."""

    @abstractmethod
    def odds(self, inputs: In) -> Odds: ...

    @abstractmethod
    def report(self, inputs: In, result: Out) -> dict[str, Any]:
        """The keys that `--json` prints."""

    def chances(self, inputs: In, result: Out | None) -> Odds:
        """For each row of a card."""
        return self.odds(inputs)

    def going_well(self, inputs: In) -> Fraction:
        """The one chance that a sheet's button shows."""
        return self.odds(inputs)["success"]

    def percent(self, inputs: In) -> str:
        """Of `going_well`. A sheet asks for the same few at every tap, so they are kept."""
        if len(self._chances) > MOST_CHANCES_KEPT:
            self._chances.clear()
        if (key := repr(inputs)) not in self._chances:
            self._chances[key] = percent(self.going_well(inputs))
        return self._chances[key]

    def row(self, inputs: In, result: Any) -> str:
        """The row of a card that a result lights up."""
        return str(result.outcome)

    def completed(self, inputs: In) -> In:
        """With whatever the records that it names supply, such as a foe's dice."""
        return inputs

    def read(self, form: Form, *, from_flags: bool = False) -> In:
        flags = self.flags().items()
        required = [id for id, it in flags if it.required and (from_flags or id in form.fields)]
        return self.completed(read(self.inputs, form, self.rules, required))

    @classmethod
    def field(cls, name: str) -> Field:
        return next(it for it in fields_of(cls.inputs) if it.name == name)

    @classmethod
    def flags(cls) -> Mapping[str, Flag]:
        own = {
            it.name: mark
            for it in fields_of(cls.inputs)
            for mark in it.marks
            if isinstance(mark, Flag)
        }
        name, real = cls.real
        return own | {name: Flag(real.help, real.value, "roll")}

    @property
    def dials(self) -> list[Setting]:
        return [
            Setting(it.name, label_of(it), list(map(str, values)), str(dial.default), dial.charted)
            for it in fields_of(self.inputs)
            for dial in it.marks
            if isinstance(dial, Dial)
            for values in [dial.values(self.rules) if callable(dial.values) else dial.values]
        ]


def label_of(field: Field) -> str:
    """A plain string among a field's marks is its label."""
    return field.mark(str) or field.name.replace("_", " ").capitalize()
