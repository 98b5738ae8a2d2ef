"""Events as sentences, from the macros of a game's `events.txt` and the core's."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from jinja2 import Environment

from rollbook.core.errors import InputError
from rollbook.core.events import Event, Refusal

TEMPLATES = ("common-events.txt", "events.txt")
Namer = Callable[[str], str]  # From a record's key.


class Phrasebook:
    """The macros, loaded once. Those that name a record ask whoever is speaking what to call it."""

    def __init__(self, jinja: Environment) -> None:
        self._jinja = jinja
        self.speakers: list[Namer | None] = [None]

    def _name(self, key: str) -> str:
        namer: Namer = self.speakers[-1] or self._jinja.globals["name"]  # type: ignore[assignment]
        return namer(key)

    @cached_property
    def macros(self) -> dict[str, Callable[..., str]]:
        templates = map(self._jinja.get_template, TEMPLATES)
        modules = (it.make_module({"name": self._name}) for it in templates)
        return {name: macro for module in modules for name, macro in vars(module).items()}


class Wording:
    """Templates call it `say`. It gives plain text, which HTML then escapes."""

    def __init__(self, phrasebook: Phrasebook, name: Namer | None = None) -> None:
        self._phrasebook, self._name = phrasebook, name

    def __call__(self, macro: str, /, *args: Any, **facts: Any) -> str:
        book = self._phrasebook
        book.speakers.append(self._name)
        try:
            return " ".join(book.macros[macro](*args, **facts).split())
        finally:
            book.speakers.pop()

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
