"""Typed values from a form, as a dataclass's fields or a function's parameters declare them.

A field's type says how it is read. Marks beside the type say more, as in
`hits: Annotated[int, Number(-99, 99)] = 0`.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cache
from inspect import Parameter, signature
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

from rollbook.core.errors import InputError
from rollbook.core.inputs.forms import Form

T = TypeVar("T")


class Reader:
    def read(self, form: Form, name: str, rules: Any) -> Any:
        raise NotImplementedError


@dataclass(frozen=True)
class Number(Reader):
    lowest: int
    highest: int

    def read(self, form: Form, name: str, rules: Any) -> int:
        return form.number(name, self.lowest, self.highest)


@dataclass(frozen=True)
class OneOf(Reader):
    among: str | Callable[[Any], Collection[str]]  # A section of the rules, or a function of them.

    def options(self, rules: Any) -> Collection[str]:
        return getattr(rules, self.among) if isinstance(self.among, str) else self.among(rules)

    def read(self, form: Form, name: str, rules: Any) -> str:
        return form.choice(name, self.options(rules))


@dataclass(frozen=True)
class Words(Reader):
    """A line that a player writes."""

    longest: int
    ask: str  # What to say if it is empty.

    def read(self, form: Form, name: str, rules: Any) -> str:
        if not (text := " ".join(form.text(name).split())):
            raise InputError(self.ask)
        if len(text) > self.longest:
            raise InputError(f"That can take up to {self.longest:,} characters.")
        return text


@dataclass(frozen=True)
class Parsed(Reader):
    parse: Callable[[str], Any]

    def read(self, form: Form, name: str, rules: Any) -> Any:
        return self.parse(form.text(name))


@dataclass(frozen=True)
class Field:
    name: str
    type: Any
    marks: tuple[Any, ...]
    default: Any
    by_name: bool  # It follows the `*` of a function.

    @property
    def has_default(self) -> bool:
        return self.default is not Parameter.empty

    def mark(self, kind: "type[T]") -> T | None:
        return next((it for it in self.marks if isinstance(it, kind)), None)

    def read(self, form: Form, rules: Any) -> Any:
        if reader := self.mark(Reader):
            return reader.read(form, self.name, rules)
        if get_origin(self.type) is Literal:
            return form.choice(self.name, get_args(self.type))
        if self.type is Form:
            return form  # For a field whose name is known only as the action runs.
        plain = {bool: form.flag, str: form.text, list[str]: form.all}
        return plain[self.type](self.name)


def fields_of(shape: Callable[..., Any]) -> tuple[Field, ...]:
    return _fields_of(shape)


@cache
def _fields_of(shape: Callable[..., Any]) -> tuple[Field, ...]:
    def field(it: Parameter) -> Field:
        marked = get_origin(it.annotation) is Annotated
        kind, *marks = get_args(it.annotation) if marked else (it.annotation,)
        return Field(it.name, kind, tuple(marks), it.default, it.kind is it.KEYWORD_ONLY)

    return tuple(map(field, signature(shape).parameters.values()))


def read_values(
    fields: Iterable[Field], form: Form, rules: Any, required: Collection[str] = ()
) -> dict[str, Any]:
    """A field that is blank, and has a default, is left out."""
    return {
        it.name: it.read(form, rules)
        for it in fields
        if not it.has_default
        or it.name in required
        or it.type is Form
        or form.text(it.name).strip()
    }


def read(shape: type[T], form: Form, rules: Any, required: Collection[str] = ()) -> T:
    return shape(**read_values(fields_of(shape), form, rules, required))
