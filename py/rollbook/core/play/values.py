"""The values on a sheet that a player can change by hand."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal
from urllib.parse import quote

from rollbook.core.errors import InputError, LimitError
from rollbook.core.forms import Form, whole_number
from rollbook.core.play.changes import Document
from rollbook.core.play.text_edits import joined
from rollbook.core.words import capitalized, listed

LARGEST = 999_999_999
LONGEST = 20_000
LONGEST_LIST = 100  # A longer one under a key that we don't know is kept, and gets no fields.

Path = tuple[str, ...]


def key_of(path: Path) -> str:
    """A path as part of an action or a field's name. A step of it may be any name."""
    return "/".join(quote(step, safe="", errors="replace") for step in path)


@dataclass(frozen=True)
class Value:
    """`lowest` and `highest` are the rules' limits: passing one warns, and is never refused."""

    path: Path
    label: str
    kind: Literal["number", "text", "notes", "flag", "one", "several"] = "number"
    lowest: int | None = None
    highest: int | None = None
    options: Mapping[str, str] | None = None  # For "one" and "several": names by id.

    @property
    def key(self) -> str:
        return key_of(self.path)

    def get(self, document: Document) -> Any:
        found: Any = document
        for step in self.path:
            found = _step_into(found, step)
        blank = {"number": 0, "flag": False, "several": []}.get(self.kind, "")
        return found if type(found) is type(blank) else blank

    def put(self, document: Document, value: Any) -> None:
        holder: Any = document
        for step in self.path[:-1]:
            holder = holder[int(step)] if isinstance(holder, list) else holder.setdefault(step, {})
        holder[int(self.path[-1]) if isinstance(holder, list) else self.path[-1]] = value

    def read(self, form: Form, document: Document) -> Any:
        """What its field in `form` makes it."""
        typed = form.all(f"value:{self.key}")
        text = "".join(typed[:1])
        if self.kind == "number":
            return whole_number(text, self.label, -LARGEST, LARGEST)
        if self.kind == "flag":
            return bool(typed)
        # Another tab may have written since.
        if self.kind == "notes" and form.flag("base") and len(text) <= LONGEST:
            text = joined(form.text("base"), self.get(document).replace("\r\n", "\n"), text)
        if len(text) > LONGEST:
            raise LimitError(f"{self.label} can hold {LONGEST:,} characters.")
        if self.kind in ("text", "notes"):
            return text if self.kind == "notes" else " ".join(text.split())
        if text not in self.choices(document):
            raise InputError(f"{self.label}: that is not one of the options.")
        if self.kind == "one":
            return text
        # One at a time, so that two tabs don't wipe each other's.
        held = self.get(document)
        return [id for id in held if id != text] if text in held else [*held, text]

    def stepped(self, verb: str, document: Document) -> int:
        """After a tap on its stepper: "raise" or "lower"."""
        step = 1 if verb == "raise" else -1
        return whole_number(self.shown(document), self.label, -LARGEST, LARGEST) + step

    def choices(self, document: Document) -> dict[str, str]:
        """The options, and whatever it holds that today's rules lack."""
        held = self.get(document)
        labels = document.get("labels", {})
        ids = [str(id) for id in (held if self.kind == "several" else [held])]
        return {id: labels.get(id, id) or "None" for id in ids} | dict(self.options or {})

    def shown(self, document: Document) -> str:
        held = self.get(document)
        if self.kind in ("one", "several"):
            names = self.choices(document)
            return listed(names[str(id)] for id in (held if self.kind == "several" else [held]))
        return ("yes" if held else "no") if self.kind == "flag" else str(held)[:80]

    def warning(self, document: Document) -> str | None:
        if self.kind != "number":
            return None
        held = self.get(document)
        if self.lowest is not None and held < self.lowest:
            return f"{self.label} is {held}, and the rules allow no less than {self.lowest}."
        if self.highest is not None and held > self.highest:
            return f"{self.label} is {held}, and the rules allow no more than {self.highest}."
        return None


def the_rest(document: Any, known: Sequence[Path], path: Path = ()) -> Iterator[Value]:
    """A plain value for each number, flag and text that isn't at or under a `known` path."""
    if path in known or len(path) > 5:
        return
    if isinstance(document, list) and len(document) > LONGEST_LIST:
        return
    for step, inner in _inside(document).items():
        yield from the_rest(inner, known, (*path, step))
    words = [str(int(step) + 1) if step.isdecimal() and len(step) < 9 else step for step in path]
    label = capitalized(" › ".join(words).replace("_", " ").replace("-", " "))
    if isinstance(document, bool):
        yield Value(path, label, "flag")
    elif isinstance(document, int | str):
        yield Value(path, label, "number" if isinstance(document, int) else "text")


def _step_into(holder: Any, step: str) -> Any:
    if isinstance(holder, list):
        return holder[int(step)] if step.isdecimal() and int(step) < len(holder) else None
    return _inside(holder).get(step)


def _inside(holder: Any) -> Mapping[str, Any]:
    if isinstance(holder, list):
        return {str(index): item for index, item in enumerate(holder)}
    return holder if isinstance(holder, dict) else {}


@dataclass(frozen=True)
class Editor:
    """A document's values for its templates, which give each one control on the page."""

    values: Mapping[str, Value]
    document: Document
    _placed: set[str] = field(default_factory=set)

    def take(self, *path: str) -> Value:
        self._placed.add(key_of(path))
        return self.values[key_of(path)]

    def left(self) -> list[Value]:
        return [value for key, value in self.values.items() if key not in self._placed]
