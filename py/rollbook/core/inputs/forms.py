"""What a person filled in, on a page or on the command line."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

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
    def of(cls, /, **values: object) -> "Form":
        given = {name: v for name, v in values.items() if v is not None and v is not False}
        return cls({name: [str(value)] for name, value in given.items()})

    def with_fields(self, fields: Mapping[str, Sequence[str]]) -> "Form":
        return Form({**self.fields, **fields}, self.used)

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
