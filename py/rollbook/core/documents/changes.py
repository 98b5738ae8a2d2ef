"""The difference that an action made to a document, and ways to reverse it."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, TypeVar

from rollbook.core.inputs.structure import Data


@dataclass(frozen=True)
class Change:
    """Each side is a list of the one value, or empty where the key was absent."""

    path: list[str]
    old: list[Any]
    new: list[Any]
    at: int | None = None  # Where a key that was removed stood among its neighbours.

    @property
    def counts(self) -> bool:
        """Whether it moved a number, so that it can be added to another change."""
        return bool(self.new) and all(type(it) is int for it in self.old + self.new)

    def overlaps(self, other: "Change") -> bool:
        return all(mine == theirs for mine, theirs in zip(self.path, other.path, strict=False))


C = TypeVar("C", bound=Change)


def between(old: Data, new: Data, path: Sequence[str] = ()) -> Iterator[Change]:
    """Last key first, so that going through them backwards puts each key back in its place."""
    for at, key in reversed(list(enumerate(old | new))):
        before, after = _held(old, key), _held(new, key)
        if before != after:
            if isinstance(old.get(key), dict) and isinstance(new.get(key), dict):
                yield from between(old[key], new[key], [*path, key])
            else:
                yield Change([*path, key], before, after, None if after else at)


def taken_back(document: Data, changes: Sequence[Change]) -> Data:
    """The document without some earlier changes, and with whatever has changed since."""
    result = deepcopy(document)
    for change, holder, key in places(result, changes):
        now, old = _held(holder, key), change.old or [0]
        if now == change.new:
            restore(holder, key, change)
        elif [type(value) for value in now + change.new + old] == [int] * 3:
            holder[key] += old[0] - change.new[0]
    return result


def net(old: Data, new: Data, steps: Sequence[Change]) -> list[Change]:
    """As `between`, with each value that the steps set, even if it is now what it was."""
    found = list(between(old, new))
    return found + [
        Change(step.path, _held(holder, key), _held(holder, key))
        for step, holder, key in places(new, steps)
        if not step.counts and not any(map(step.overlaps, found))
    ]


def replayed(document: Data, changes: Sequence[Change]) -> Data:
    """The document with changes made to another. A number moves as far, and the rest is set."""
    result = deepcopy(document)
    for change, holder, key in places(result, changes):
        if change.counts and type(now := holder.get(key, 0)) is int:
            holder[key] = now + change.new[0] - sum(change.old)
        else:
            restore(holder, key, Change(change.path, change.new, change.old))
    return result


def restore(holder: Data, key: str, change: Change) -> None:
    if not change.old:
        holder.pop(key, None)
        return
    later = list(holder)[change.at :] if change.at is not None and key not in holder else []
    holder[key] = deepcopy(change.old[0])
    for other in later:
        holder[other] = holder.pop(other)


def places(document: Data, changes: Sequence[C]) -> Iterator[tuple[C, Data, str]]:
    """Each change, latest first, with the mapping and the key that it changed."""
    for change in reversed(changes):
        holder: Any = document
        for key in change.path[:-1]:
            holder = holder.get(key) if isinstance(holder, dict) else None
        if isinstance(holder, dict) and change.path:
            yield change, holder, change.path[-1]


def held_at(document: Data, path: Sequence[str]) -> list[Any]:
    """As a side of a `Change`."""
    found = [document]
    for key in path:
        found = _held(found[0], key) if found and isinstance(found[0], dict) else []
    return found


def _held(holder: Data, key: str) -> list[Any]:
    return [holder[key]] if key in holder else []
