"""The kinds of step that character creation is made of."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from rollbook.core.chance.streams import Chance
from rollbook.core.events import Event
from rollbook.core.inputs.forms import whole_number
from rollbook.core.rules.records import Record
from rollbook.core.words import signed

Choices = Mapping[str, Any]  # Plain JSON values, by step id.

LONGEST_TEXT = 400


class Option(NamedTuple):
    value: str
    label: str
    weight: float = 1  # How often the generator takes it.
    key: str = ""  # The record that says what it does.


class Closed(NamedTuple):
    """An option that these choices rule out."""

    label: str
    key: str
    why: Event  # The macro `closed_KIND` in the game's `building.html` words it.


class Budget(NamedTuple):
    spent: int
    total: int
    written: Callable[[int], str]  # An amount with its unit.

    @property
    def left(self) -> int:
        return self.total - self.spent


def options_of(records: Sequence[Record] | Mapping[str, Record]) -> list[Option]:
    each = records.values() if isinstance(records, Mapping) else records
    return [Option(record.id, record.name, 1, record.key) for record in each]


def closed(records: Iterable[Record], why: str, /, **facts: Any) -> list[Closed]:
    return [Closed(record.name, record.key, Event(why, facts)) for record in records]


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
    # The rest is for the builder.
    topic: str = ""  # Names its macros in `building.html`, if its id doesn't.
    closed: Callable[[Choices], Sequence[Closed]] = lambda _: ()
    budget: Callable[[Choices, Any], Budget | None] = lambda _choices, _value: None

    @abstractmethod
    def roll(self, choices: Choices, chance: Chance) -> Any: ...

    @abstractmethod
    def problem(self, choices: Choices, value: Any) -> str | None:
        """Why `value` is not legal, if it isn't. It may be any JSON at all."""

    @abstractmethod
    def read(self, choices: Choices, typed: list[str]) -> Any:
        """The value that a player entered in this step's control."""

    def words(self, choices: Choices, value: Any) -> list[str]:
        """Each part of a value, as a player reads it."""
        return [value]

    def legal_part(self, choices: Choices, value: Any) -> Any:
        """What is on offer in a value of several parts, which may be any JSON. Otherwise None."""
        return None

    def nearest(self, choices: Choices, wanted: Any, spare: Any) -> Any:
        """A legal value with as much of `wanted` as it can have. `spare` is a legal one."""
        return spare if self.problem(choices, wanted) else wanted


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

    def words(self, choices: Choices, value: Any) -> list[str]:
        return [option.label for option in self.options(choices) if option.value == value]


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

    def words(self, choices: Choices, value: Any) -> list[str]:
        return [option.label for option in self.options(choices) if option.value in value]

    def legal_part(self, choices: Choices, value: Any) -> list[str]:
        legal = [option.value for option in self.options(choices)]
        items = value if isinstance(value, list) else []
        return list(dict.fromkeys(item for item in items if item in legal))

    def nearest(self, choices: Choices, wanted: Any, spare: Any) -> list[str]:
        return list(dict.fromkeys(self.legal_part(choices, wanted) + spare))[: len(spare)]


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
    key: str = ""  # The record that says what it does.


def _with_amount(number: Number, amount: int) -> str:
    return f"{number.label} {signed(amount) if number.lowest < 0 else amount}"


@dataclass(frozen=True, kw_only=True)
class Spread(Step):
    """Several numbers set together, such as attributes that must reach a total."""

    control = "spread"

    numbers: Callable[[Choices], Sequence[Number]]
    suggest: Callable[[Choices, Chance], dict[str, int]]
    check: Callable[[Choices, dict[str, int]], str | None] = lambda _choices, _values: None
    worded: Callable[[Number, int], str] = _with_amount

    def roll(self, choices: Choices, chance: Chance) -> dict[str, int]:
        return self.suggest(choices, chance)

    def problem(self, choices: Choices, value: Any) -> str | None:
        numbers = self.numbers(choices)
        if not isinstance(value, dict) or set(value) - {number.id for number in numbers}:
            return "that is not one of the options"
        for id, label, lowest, highest, _ in numbers:
            if type(given := value.get(id, 0)) is not int or not lowest <= given <= highest:
                return f"{label} must be from {lowest} to {highest}"
        return self.check(choices, value)

    def read(self, choices: Choices, typed: list[str]) -> dict[str, int]:
        values = {
            it.id: whole_number(text or "0", it.label, it.lowest, it.highest)
            for it, text in zip(self.numbers(choices), typed, strict=False)
        }
        return self.legal_part(choices, values)

    def words(self, choices: Choices, value: Any) -> list[str]:
        return [self.worded(it, value[it.id]) for it in self.numbers(choices) if value.get(it.id)]

    def legal_part(self, choices: Choices, value: Any) -> dict[str, int]:
        given = value if isinstance(value, dict) else {}
        # None of a thing is left out, or it would be illegal once that thing is off the list.
        return {
            it.id: number
            for it in self.numbers(choices)
            if type(number := given.get(it.id)) is int and it.lowest <= number <= it.highest
            if number or it.lowest
        }

    def nearest(self, choices: Choices, wanted: Any, spare: Any) -> Any:
        if not self.problem(choices, wanted):
            return wanted
        needed = {it.id: spare.get(it.id, 0) for it in self.numbers(choices) if it.lowest}
        value = needed | self.legal_part(choices, wanted)
        while self.problem(choices, value):
            if (closer := self._closer_to_budget(choices, value)) is None:
                return spare
            value = closer
        return value

    def _closer_to_budget(self, choices: Choices, value: dict[str, int]) -> dict[str, int] | None:
        """With one number moved by one: the least that will do, or else the most that helps."""
        if not (budget := self.budget(choices, value)) or not budget.left:
            return None
        by = 1 if budget.left > 0 else -1
        moved = [
            self.legal_part(choices, value | {it.id: number})
            for it in self.numbers(choices)
            if it.lowest <= (number := value.get(it.id, 0) + by) <= it.highest
        ]

        def distance(other: dict[str, int]) -> tuple[bool, int]:
            left = (self.budget(choices, other) or budget).left
            return left < 0, abs(left)

        return min(moved, key=distance, default=None)
