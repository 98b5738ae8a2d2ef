"""Where each piece of the rules was written, so that a mistake can name its file and line."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple


class Place(NamedTuple):
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}: line {self.line}"


class Written(str):
    """A key or a value. It carries its place with it through every merge."""

    place: Place


def written(text: str, place: Place) -> Written:
    found = Written(text)
    found.place = place
    return found


def everything_in(value: Any) -> Iterator[Written]:
    if isinstance(value, Written):
        yield value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from everything_in(key)
            yield from everything_in(item)
    elif isinstance(value, list):
        for item in value:
            yield from everything_in(item)


def place_of(data: Any, path: str, preferred: Collection[str] = ()) -> Place | None:
    """The nearest place to a path such as `moves.rage.roll`: in a `preferred` file, if any is."""
    passed: list[Written] = []
    for step in path.split("."):
        if isinstance(data, dict) and step in data:
            passed += everything_in(next(key for key in data if key == step))
            data = data[step]
        elif isinstance(data, list) and step.isdecimal() and int(step) < len(data):
            data = data[int(step)]
            passed += [it for it, _ in zip(everything_in(data), [1], strict=False)]
        else:
            break
    nearest = [data] if isinstance(data, Written) else []
    nearest += reversed(passed)
    for group in (nearest, everything_in(data)) if preferred else ():
        if found := next((it for it in group if it.place.file in preferred), None):
            return found.place
    return nearest[0].place if nearest else None
