"""One value of a document, as a player changes it by hand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Literal
from urllib.parse import quote

from rollbook.core.documents.text_edits import joined
from rollbook.core.errors import InputError, LimitError
from rollbook.core.events import Event
from rollbook.core.inputs.forms import Form, whole_number
from rollbook.core.words import listed

LARGEST = 999_999_999
LONGEST = 20_000

Path = tuple[str, ...]
Control = Literal["number", "text", "notes", "flag", "one", "several"]


@lru_cache(maxsize=2048)
def key_of(path: Path) -> str:
    """A path as part of an action or a field's name. A step of it may be any name."""
    return "/".join(quote(step, safe="", errors="replace") for step in path)


@dataclass
class Value:
    """`lowest` and `highest` are the rules' limits: passing one warns, and is never refused."""

    path: Path
    holder: Any  # The mapping or list that it is in.
    label: str
    kind: Control
    lowest: int | None = None
    highest: int | None = None
    among: Callable[[], Mapping[str, str]] = dict  # Names by id, for "one" and "several".
    marked: bool = True  # Or it is only a plain field, which nothing describes.

    @cached_property
    def key(self) -> str:
        return key_of(self.path)

    @property
    def held(self) -> Any:
        found = (
            self.holder[self._step]
            if isinstance(self.holder, list)
            else self.holder.get(self._step)
        )
        if self.kind == "number" and isinstance(found, float):
            return int(max(-LARGEST, min(LARGEST, found)))  # Cents aren't typed.
        blank = {"number": 0, "flag": False, "several": []}.get(self.kind, "")
        return found if type(found) is type(blank) else blank

    def put(self, value: Any) -> None:
        self.holder[self._step] = value

    @property
    def _step(self) -> Any:
        return int(self.path[-1]) if isinstance(self.holder, list) else self.path[-1]

    def read(self, form: Form) -> Any:
        """What its field in `form` makes it."""
        typed = form.all(f"value:{self.key}")
        text = "".join(typed[:1])
        if self.kind == "number":
            number = whole_number(text, self.label, -LARGEST, LARGEST)
            return self._carried_over(number, form.text("seen")) if form.all("seen") else number
        if self.kind == "flag":
            return bool(typed)
        # Another tab may have written since.
        if self.kind == "notes" and form.flag("base") and len(text) <= LONGEST:
            text = joined(form.text("base"), self.held.replace("\r\n", "\n"), text)
        if len(text) > LONGEST:
            raise LimitError(f"{self.label} can hold {LONGEST:,} characters.")
        if self.kind in ("text", "notes"):
            return text if self.kind == "notes" else " ".join(text.split())
        if text not in self.among():
            raise InputError(f"{self.label}: that is not one of the options.")
        if self.kind == "one":
            return text
        # One at a time, so that two tabs don't wipe each other's.
        return [id for id in self.held if id != text] if text in self.held else [*self.held, text]

    def _carried_over(self, typed: int, seen: str) -> int:
        """It was typed over a copy that may be behind. Both changes count, within the limits."""
        both = self.stepped(typed - whole_number(seen, self.label, -LARGEST, LARGEST))
        lowest = -LARGEST if self.lowest is None else self.lowest
        highest = LARGEST if self.highest is None else self.highest
        return max(min(both, max(highest, typed)), min(lowest, typed))

    def stepped(self, by: int) -> int:
        return whole_number(self.shown, self.label, -LARGEST, LARGEST) + by

    @property
    def ids(self) -> list[str]:
        """What is chosen, for "one" and "several"."""
        return {"one": [self.held], "several": self.held}.get(self.kind, [])  # type: ignore[no-any-return]

    @property
    def shown(self) -> str:
        if self.kind in ("one", "several"):
            names = self.among()
            return listed(names.get(id, id) for id in self.ids)
        return ("yes" if self.held else "no") if self.kind == "flag" else str(self.held)[:80]

    def warning(self) -> Event | None:
        if self.lowest is not None and self.held < self.lowest:
            return Event.of("too_low", label=self.label, held=self.held, limit=self.lowest)
        if self.highest is not None and self.held > self.highest:
            return Event.of("too_high", label=self.label, held=self.held, limit=self.highest)
        return None
