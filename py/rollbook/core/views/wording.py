"""Events as sentences, from the macros of a game's `events.txt` and the core's."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from jinja2 import Environment

from rollbook.core.errors import InputError
from rollbook.core.events import Event, Refusal

TEMPLATES = ("common-events.txt", "events.txt")


class Wording:
    """Templates call it `say`. It gives plain text, which HTML then escapes."""

    def __init__(self, jinja: Environment, **names: Any) -> None:
        self._jinja, self._names = jinja, names

    def __call__(self, macro: str, /, *args: Any, **facts: Any) -> str:
        return " ".join(self._macros[macro](*args, **facts).split())

    def each(self, events: Iterable[Event]) -> list[str]:
        return list(filter(None, (self(event.kind, **event.facts) for event in events)))

    def line(self, events: Iterable[Event]) -> str:
        return " ".join(self.each(events))

    @contextmanager
    def refusals(self) -> Iterator[None]:
        """Give any refusal in the block its words."""
        try:
            yield
        except Refusal as refusal:
            raise InputError(self.line([refusal.reason])) from None

    @cached_property
    def _macros(self) -> dict[str, Callable[..., str]]:
        modules = (self._jinja.get_template(name).make_module(self._names) for name in TEMPLATES)
        return {name: macro for module in modules for name, macro in vars(module).items()}
