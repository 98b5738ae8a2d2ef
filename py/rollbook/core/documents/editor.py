"""The hand editor: a control for each field of a typed document."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, is_dataclass, replace
from itertools import islice
from operator import attrgetter
from typing import Any, NamedTuple, get_args

from rollbook.core.documents.values import Control, Path, Value, key_of
from rollbook.core.inputs.fields import fields_of
from rollbook.core.inputs.structure import read_from
from rollbook.core.rules.by_hand import ByHand, Limit
from rollbook.core.words import capitalized

MOST_PLAIN_FIELDS = 500
LONGEST_LIST = 100  # A longer one that no mark describes is kept, and gets no fields.
DEEPEST = 5
ENVELOPE = ("format", "game", "kind", "place")


@dataclass(frozen=True)
class Editor:
    """A document's values for its templates, which give each one control on the page."""

    values: Mapping[str, Value]
    _placed: set[str] = field(default_factory=set)

    def take(self, *path: str) -> Value:
        self._placed.add(key_of(path))
        return self.values[key_of(path)]

    def left(self) -> list[Value]:
        return [value for key, value in self.values.items() if key not in self._placed]


def values_in(document: Any, marks: Mapping[Path, ByHand]) -> dict[str, Value]:
    """Those that a mark describes, then a plain field for each other number, flag and text."""
    walk = _Walk(document, marks)
    walk.typed(document, _Place(()))
    plain = (value for holder, path in walk.plain for value in _plain(holder, path))
    return {it.key: it for it in (*walk.marked, *islice(plain, MOST_PLAIN_FIELDS))}


class _Place(NamedTuple):
    path: Path
    item: str = ""  # The name of the nearest item of a list or mapping that it is in.
    only_marked: bool = False

    def at(self, step: str, item: str | None = None) -> "_Place":
        return _Place((*self.path, step), self.item if item is None else item, self.only_marked)


class _Walk:
    def __init__(self, document: Any, marks: Mapping[Path, ByHand]) -> None:
        self.document, self.marks = document, marks
        self.marked: list[Value] = []
        self.plain: list[tuple[Any, Path]] = []

    def typed(self, value: Any, place: _Place) -> None:
        if getattr(value, "only_marked", False):
            place = place._replace(only_marked=True)
        holder = vars(value)
        for part in fields_of(type(value)):
            here = place.at(part.name)
            mark = self.marks.get(here.path) if part.type is int else None
            if (mark := mark or part.mark(ByHand)) and mark.fixed:
                continue
            if mark:
                self.described(holder, here, mark, part.type)
            else:
                self.undescribed(holder, here)
        known = (*holder, *ENVELOPE, *getattr(value, "unedited", ()))
        unknown = (key for key in read_from(value) if key not in known)
        if not place.only_marked:
            self.plain += [(read_from(value), (*place.path, key)) for key in unknown]

    def undescribed(self, holder: Any, place: _Place) -> None:
        held = holder[place.path[-1]]
        items = _inside(held)
        if is_dataclass(held):
            self.typed(held, place)
        elif any(map(is_dataclass, items.values())):
            for step, item in items.items():
                name = item.called(self.document) if hasattr(item, "called") else _counted(step)
                self.typed(item, place.at(step, name))
        elif not place.only_marked:
            self.plain.append((holder, place.path))
        else:
            for here in (place.at(step) for step in items):
                if mark := self.marks.get(here.path):
                    self.add(held, here, mark, "number")

    def described(self, holder: Any, place: _Place, mark: ByHand, shape: Any) -> None:
        held = holder[place.path[-1]]
        if mark.among:
            self.add(holder, place, mark, "several" if isinstance(held, list) else "one")
        elif isinstance(held, dict | list) and not mark.notes:
            names = self.names(mark.keys)
            kind: Control = "text" if str in get_args(shape)[-1:] else "number"
            for step in dict.fromkeys([*(names if mark.every else ()), *_inside(held)]):
                name = names.get(step) or (self.label(step) if mark.keys else step)
                here = place.at(step, _counted(step) if isinstance(held, list) else name)
                self.add(held, here, replace(mark, label=mark.label or "{}"), kind)
        else:
            self.add(holder, place, mark, "notes" if mark.notes else _control(held) or "text")

    def add(self, holder: Any, place: _Place, mark: ByHand, kind: Control) -> None:
        label = mark.label.format(place.item, it=self.document) or _plain_label(place.path[-1:])
        value = Value(
            place.path, holder, label, kind, self.limit(mark.lowest), self.limit(mark.highest)
        )

        def among() -> Mapping[str, str]:
            """The options, and whatever it holds that today's rules lack."""
            held = {id: self.label(id) or "None" for id in value.ids}
            return held | ({"": mark.blank} if mark.blank else {}) | dict(self.names(mark.among))

        value.among = among
        self.marked.append(value)

    def label(self, id: str) -> str:
        return str(getattr(self.document, "labels", {}).get(id, id))

    def limit(self, limit: Limit) -> int | None:
        return int(attrgetter(limit)(self.document)) if isinstance(limit, str) else limit

    def names(self, source: Any) -> Mapping[str, str]:
        if isinstance(source, str):
            return {id: it.name for id, it in getattr(self.document.rules, source).items()}
        return source(self.document) if source else {}


def _plain(holder: Any, path: Path) -> Iterator[Value]:
    held = holder[int(path[-1]) if isinstance(holder, list) else path[-1]]
    if len(path) > DEEPEST or (isinstance(held, list) and len(held) > LONGEST_LIST):
        return
    for step in _inside(held):
        yield from _plain(held, (*path, step))
    if kind := _control(held):
        yield Value(path, holder, _plain_label(path), kind, marked=False)


def _control(held: object) -> Control | None:
    kinds: dict[type, Control] = {bool: "flag", int: "number", float: "number", str: "text"}
    return kinds.get(type(held))


def _plain_label(path: Path) -> str:
    return capitalized(" › ".join(map(_counted, path)).replace("_", " ").replace("-", " "))


def _counted(step: str) -> str:
    return str(int(step) + 1) if step.isdecimal() and len(step) < 9 else step


def _inside(holder: Any) -> Mapping[str, Any]:
    if isinstance(holder, list):
        return {str(index): item for index, item in enumerate(holder)}
    return holder if isinstance(holder, dict) else {}
