"""The kinds of step that character creation is made of."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from rollbook.core.chance.streams import Chance
from rollbook.core.inputs.forms import whole_number
from rollbook.core.rules.records import Record

Choices = Mapping[str, Any]  # Plain JSON values, by step id.

LONGEST_TEXT = 400


class Option(NamedTuple):
    value: str
    label: str
    weight: float = 1  # How often the generator takes it.


def options_of(records: Sequence[Record] | Mapping[str, Record]) -> list[Option]:
    each = records.values() if isinstance(records, Mapping) else records
    return [Option(record.id, record.name) for record in each]


@dataclass(frozen=True, kw_only=True)
class Step(ABC):
    """One decision. It sees only the choices of the steps before it."""

    control: ClassVar[str]  # The macro in `parts.html` that lets a player choose.

    id: str
    label: str
    rule: str  # The id of the game's own step that this is part of.
    needs: tuple[str, ...] = ()  # Steps that decide what is legal here. A lock holds them too.
    follows: tuple[str, ...] = ()  # Steps or settings whose change rolls this again, if unlocked.
    applies: Callable[[Choices], bool] = lambda _: True
    added_later: bool = False  # An earlier release's characters lack it, and are still legal.

    @abstractmethod
    def roll(self, choices: Choices, chance: Chance) -> Any: ...

    @abstractmethod
    def problem(self, choices: Choices, value: Any) -> str | None:
        """Why `value` is not legal, if it isn't. It may be any JSON at all."""

    @abstractmethod
    def read(self, choices: Choices, typed: list[str]) -> Any:
        """The value that a player entered in this step's control."""


@dataclass(frozen=True, kw_only=True)
class Pick(Step):
    control = "pick"

    options: Callable[[Choices], Sequence[Option]]
    dice: Callable[[Choices, Chance], str] | None = None  # In place of the options' weights.

    def roll(self, choices: Choices, chance: Chance) -> str:
        if self.dice:
            return self.dice(choices, chance)
        options = self.options(choices)
        return chance.pick(options, [option.weight for option in options]).value

    def problem(self, choices: Choices, value: Any) -> str | None:
        legal = any(option.value == value for option in self.options(choices))
        return None if legal else "that is not one of the options"

    def read(self, choices: Choices, typed: list[str]) -> str:
        return "".join(typed)


@dataclass(frozen=True, kw_only=True)
class PickSome(Step):
    control = "pick_some"

    options: Callable[[Choices], Sequence[Option]]
    count: Callable[[Choices], int]

    def roll(self, choices: Choices, chance: Chance) -> list[str]:
        options = self.options(choices)
        drawn = chance.sample(options, self.count(choices), [option.weight for option in options])
        return [option.value for option in options if option in drawn]

    def problem(self, choices: Choices, value: Any) -> str | None:
        count, legal = self.count(choices), [option.value for option in self.options(choices)]
        if not isinstance(value, list) or any(item not in legal for item in value):
            return "that is not one of the options"
        return None if len(set(value)) == len(value) == count else f"choose {count}, all different"

    def read(self, choices: Choices, typed: list[str]) -> list[str]:
        return typed


@dataclass(frozen=True, kw_only=True)
class Write(Step):
    """Free text, with a suggestion from the generator."""

    control = "write"

    suggest: Callable[[Choices, Chance], str]

    def roll(self, choices: Choices, chance: Chance) -> str:
        return self.suggest(choices, chance)

    def problem(self, choices: Choices, value: Any) -> str | None:
        if not isinstance(value, str) or not value.strip():
            return "write something"
        return f"the limit is {LONGEST_TEXT} characters" if len(value) > LONGEST_TEXT else None

    def read(self, choices: Choices, typed: list[str]) -> str:
        return " ".join(" ".join(typed).split())


class Number(NamedTuple):
    id: str
    label: str
    lowest: int
    highest: int


@dataclass(frozen=True, kw_only=True)
class Spread(Step):
    """Several numbers set together, such as attributes that must reach a total."""

    control = "spread"

    numbers: Callable[[Choices], Sequence[Number]]
    suggest: Callable[[Choices, Chance], dict[str, int]]
    check: Callable[[Choices, dict[str, int]], str | None] = lambda _choices, _values: None

    def roll(self, choices: Choices, chance: Chance) -> dict[str, int]:
        return self.suggest(choices, chance)

    def problem(self, choices: Choices, value: Any) -> str | None:
        numbers = self.numbers(choices)
        if not isinstance(value, dict) or set(value) - {number.id for number in numbers}:
            return "that is not one of the options"
        for id, label, lowest, highest in numbers:
            if type(given := value.get(id, 0)) is not int or not lowest <= given <= highest:
                return f"{label} must be from {lowest} to {highest}"
        return self.check(choices, value)

    def read(self, choices: Choices, typed: list[str]) -> dict[str, int]:
        return {
            id: whole_number(text or "0", label, lowest, highest)
            for (id, label, lowest, highest), text in zip(
                self.numbers(choices), typed, strict=False
            )
        }
