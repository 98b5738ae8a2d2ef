"""What follows from a meter in the rules: its start, limits, summary and boxes."""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rollbook.core.characters.character import Character
from rollbook.core.characters.sheets import Box, Track
from rollbook.core.documents.values import key_of
from rollbook.core.errors import InputError
from rollbook.core.inputs.structure import read_from
from rollbook.core.rules.by_hand import ByHand
from rollbook.core.rules.common import Meter
from rollbook.core.words import capitalized

NUMBER = re.compile("[0-9]{1,9}")
VALUE = re.compile(r"(play\.)?([a-z][a-z_]*)")
MOST_TO_TAP = 7  # Boxes that fit across a phone.


class Gauge(NamedTuple):
    """A meter on a live sheet."""

    path: tuple[str, ...]
    name: str
    held: int
    note: str
    boxes: dict[str, range]  # Their numbers, by level. With none, it is a counter.

    @property
    def key(self) -> str:
        return key_of(self.path)


def path_of(id: str, meter: Meter) -> tuple[str, ...]:
    return tuple(meter.at.split(".")) if meter.at else ("play", "meters", id)


def start(character: Any) -> None:
    """A meter that has never been stored is at its start."""
    for id, meter in character.rules.meters.items():
        *above, last = path_of(id, meter)
        if not meter.at:
            character.play.meters.setdefault(id, amount(character, meter.start))
        elif meter.start != "0" and above and last not in read_from(character.play):
            amount(character, meter.at)  # It must be a number.
            setattr(character.play, last, amount(character, meter.start))


def amount(character: Character[Any], named: str) -> int:
    return sum(_levels(character, named).values())


def held(character: Any, id: str) -> int:
    meter = character.rules.meters[id]
    return amount(character, meter.at) if meter.at else int(character.play.meters[id])


def level(character: Character[Any], id: str) -> str:
    """The name of the last box that is marked, where the boxes are of several kinds."""
    left, reached = held(character, id), ""
    for name, boxes in _levels(character, character.rules.meters[id].highest).items():
        reached, left = name if left > 0 else reached, left - boxes
    return reached


def note(character: Character[Any], id: str) -> str:
    """What is said beside its number."""
    highest = _levels(character, character.rules.meters[id].highest)
    return f"of {highest['']}" if "" in highest else level(character, id)


def marks(character: Character[Any]) -> dict[tuple[str, ...], ByHand]:
    """For the hand editor, by path."""
    return {
        path_of(id, it): ByHand(
            it.name.replace("{", "{{").replace("}", "}}"),
            lowest=it.lowest,
            highest=amount(character, it.highest) if it.highest else None,
        )
        for id, it in character.rules.meters.items()
    }


def summary(character: Character[Any]) -> Iterator[Box]:
    for id, meter in character.rules.meters.items():
        if meter.summary:
            yield Box(meter.name, str(held(character, id)), note(character, id), meter.about)


def gauge(character: Character[Any], id: str) -> Gauge:
    meter, now, boxes, last = character.rules.meters[id], held(character, id), {}, 0
    for name, count in _levels(character, meter.highest or meter.boxes).items():
        boxes[name], last = range(last + 1, last + count + 1), last + count
    fits = 0 == meter.lowest <= now <= last <= MOST_TO_TAP and last > 0
    return Gauge(path_of(id, meter), meter.name, now, note(character, id), boxes if fits else {})


def tracks(
    character: Character[Any], *, played: bool = False, blank: bool = False
) -> Iterator[Track]:
    """If `played`, they are marked. If `blank`, they would do for any character."""
    for id, meter in character.rules.meters.items():
        name = meter.printed or meter.name
        levels = _levels(character, (blank and meter.most) or meter.boxes)
        marked = held(character, id)
        if levels and (meter.start != "0" or meter.boxes == meter.at):  # A box is one spent.
            marked = sum(levels.values()) - marked
        for kind, boxes in (levels or {"": 0}).items():
            label = f"{capitalized(kind)} {name.lower()}" if kind else name
            is_last = kind == next(reversed(list(levels)), "")
            yield Track(
                label, boxes, (marked if is_last else min(marked, boxes)) if played else None
            )
            marked = max(0, marked - boxes)


def _levels(character: Any, named: str) -> Mapping[str, int]:
    """An amount, in its parts. Most have one part, with no name."""
    if not named or NUMBER.fullmatch(named):
        return {"": int(named)} if named else {}
    if (number := character.worked_out(named)) is not None:
        return {"": number}
    # A pack may write this, so it reaches no further than the character's own numbers.
    found = VALUE.fullmatch(named)
    value = found and getattr(character.play if found[1] else character, found[2], None)
    levels: Mapping[str, Any] = value if isinstance(value, dict) else {"": value}
    if not all(type(it) is int for it in levels.values()):
        raise InputError(f"A meter names “{named[:40]}”, which is none of a character's numbers.")
    return levels
