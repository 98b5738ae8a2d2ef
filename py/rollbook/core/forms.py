"""What a person filled in, on a page or on the command line, and what they get back."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from rollbook.core.chance import Chance
from rollbook.core.errors import InputError
from rollbook.core.words import capitalized, listed, plain_signs

S = TypeVar("S", bound=str)


def whole_number(typed: str, what: str, lowest: int, highest: int) -> int:
    digits = plain_signs(typed).strip()
    if not re.fullmatch(r"[-+]?[0-9]+", digits):
        raise InputError(f"{capitalized(what)} must be a whole number, not “{typed[:20]}”.")
    if len(digits) > 15 or not lowest <= int(digits) <= highest:
        raise InputError(f"{capitalized(what)} must be from {lowest} to {highest}.")
    return int(digits)


@dataclass(frozen=True)
class Form:
    """Named fields, each with the texts given for it."""

    fields: Mapping[str, Sequence[str]] = field(default_factory=dict)
    used: set[str] = field(default_factory=set, compare=False)  # Those that have been read.

    @classmethod
    def of(cls, **values: object) -> "Form":
        given = {name: v for name, v in values.items() if v is not None and v is not False}
        return cls({name: [str(value)] for name, value in given.items()})

    def all(self, name: str) -> list[str]:
        self.used.add(name)
        return list(self.fields.get(name, ()))

    def discard(self, name: str) -> None:
        """What was typed there no longer applies."""
        self.used.add(name)

    def text(self, name: str) -> str:
        return "".join(self.all(name)[:1])

    def flag(self, name: str) -> bool:
        return bool(self.all(name))

    def number(self, name: str, lowest: int, highest: int, default: int | None = None) -> int:
        what, typed = name.replace("_", " "), self.text(name)
        if typed.strip():
            return whole_number(typed, what, lowest, highest)
        if default is None:
            raise InputError(f"Give a number for the {what}.")
        return default

    def choice(self, name: str, among: Collection[S], default: S | None = None) -> S:
        typed = self.text(name).strip().lower() or default
        if (found := next((option for option in among if option == typed), None)) is not None:
            return found
        cause = f"There is no {name} called “{typed[:40]}”." if typed else f"Give a {name}."
        raise InputError(f"{cause} Choose {listed(among, 'or')}.")


@dataclass(frozen=True)
class Flag:
    """An option of a game's `roll` and `odds` commands. It arrives as a field of a `Form`."""

    name: str
    help: str
    value: str | None = "N"  # What to call its value; None for a switch.
    only: Literal["roll", "odds"] | None = None


@dataclass(frozen=True)
class Dial:
    """A field of a game's odds, for the odds lab. With no `values` it is a switch."""

    field: str
    label: str
    values: Sequence[str] = ()
    default: str = ""
    charted: bool = False  # A chart can run along it.


@dataclass(frozen=True)
class Report:
    """A roll, for programs and for people."""

    data: dict[str, Any]
    text: str


@dataclass(frozen=True)
class Event:
    """Something done to a widget: a button's value, or "change"."""

    action: str
    form: Form = field(default_factory=Form)
    seed: str = ""  # Fresh for each event.
    state: Any = None  # From the widget's last reply.

    @property
    def chance(self) -> Chance:
        return Chance(self.seed, "roll")


@dataclass(frozen=True)
class Reply:
    """What a widget does next. A part left at its default changes nothing."""

    slots: Mapping[str, str] = field(default_factory=dict)  # HTML for each `data-slot`.
    mark: str | None = None  # The `data-row` to light up; "" for none.
    say: str = ""  # For screen readers.
    log: str = ""  # For the dice tray's log.
    state: Any = None
    address: str = ""  # The fragment that links to what is on show.
    files: Mapping[str, str] = field(default_factory=dict)  # To copy or download.
    records: Sequence[Mapping[str, str]] = ()  # To store, if the player keeps what is on show.
    fields: Mapping[str, Sequence[str]] = field(default_factory=dict)  # To set on the form.
    used: Sequence[str] = ()  # The fields that it read. What was chosen in any other stays.
