"""The patch in a line of the log, which turns a document back to what it was before that line."""

from collections.abc import Collection, Iterator
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from rollbook.core.documents import changes, saves
from rollbook.core.documents.changes import Change
from rollbook.core.documents.text_edits import shared_ends
from rollbook.core.errors import InputError, RollbookError
from rollbook.core.inputs.structure import Data, structure

LONG_TEXT = 100


@dataclass(frozen=True)
class Step(Change):
    """With `ends`, `old` is only the part of a text between so many characters at each end."""

    ends: list[int] = field(default_factory=list)


def patch(
    old: Data, new: Data, but: Collection[str] = (), whole: Collection[tuple[str, ...]] = ()
) -> str:
    steps = [it for it in _steps(old, new) if it["path"][0] not in but]
    steps = [it for it in steps if not any(tuple(it["path"][: len(at)]) == at for at in whole)]
    steps += [{"path": list(path), "old": changes.held_at(old, path), "new": []} for path in whole]
    return saves.to_json(steps, compact=True)


def undone(document: Data, patch: str) -> Data:
    try:
        (steps,) = saves.from_json(patch.encode(errors="replace"))
        result = deepcopy(document)
        for step, holder, key in changes.places(result, structure(steps, list[Step])):
            changes.restore(holder, key, _whole(step, holder.get(key)))
    except (RollbookError, ValueError, TypeError):
        raise InputError("There is nothing more to undo.") from None
    return result


def _steps(old: Data, new: Data) -> Iterator[dict[str, Any]]:
    for change in changes.between(old, new):
        step: dict[str, Any] = {"path": change.path, "old": change.old, "new": []}
        match change:
            case Change(old=[str(before)], new=[str(after)]) if len(before) > LONG_TEXT:
                head, tail = shared_ends(before, after)
                step |= {"old": [before[head : len(before) - tail]], "ends": [head, tail]}
            case Change(at=int(at)):
                step["at"] = at
        yield step


def _whole(step: Step, now: Any) -> Change:
    if not step.ends:
        return step
    (head, tail), (middle,) = step.ends, step.old
    return Change(step.path, [str(now)[:head] + middle + str(now)[len(str(now)) - tail :]], [])
