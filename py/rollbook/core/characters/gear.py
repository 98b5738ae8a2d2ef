"""The list of gear that every character has. It is stored as text, with a thing on each line."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal
from zlib import crc32

from rollbook.core.characters.character import Character
from rollbook.core.documents.turn import Turn
from rollbook.core.documents.values import LONGEST
from rollbook.core.errors import LimitError
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Actions
from rollbook.core.inputs.fields import Words
from rollbook.core.inputs.forms import Form

AnyTurn = Turn[Any, Any]
NAME = Words(LONGEST, "Name the thing first.")
COUNT = re.compile(r" ×([1-9][0-9]{0,5})$")


@dataclass(frozen=True)
class Thing:
    name: str
    count: int = 1

    @classmethod
    def of(cls, line: str) -> "Thing":
        found = COUNT.search(words := " ".join(line.split()))
        return cls(words[: found.start()], int(found[1])) if found else cls(words)

    @property
    def key(self) -> str:
        """From its name, which stays true when another tab has changed the list."""
        return f"{crc32(self.name.encode(errors='replace')):x}"

    def __str__(self) -> str:
        return self.name + f" ×{self.count}" * (self.count > 1)


def things(character: Character[Any]) -> list[Thing]:
    return [Thing.of(line) for line in _lines(character) if line.strip()]


def add(turn: AnyTurn, *, thing: Annotated[str, NAME]) -> None:
    new = Thing.of(thing)
    old = next((it for it in things(turn.state) if it.key == new.key), None)
    _change(turn, old, replace(new, count=new.count + old.count) if old else new)


def count(turn: AnyTurn, sign: Literal["+", "-"], key: str) -> None:
    old = _found(turn, key)
    left = old.count + int(f"{sign}1")
    _change(turn, old, replace(old, count=left) if left else None)


def reword(turn: AnyTurn, key: str, *, form: Form) -> None:
    """With no words, it is gone."""
    old, new = _found(turn, key), Thing.of(form.text(f"thing:{key}"))
    new = new if new.count > 1 else replace(new, count=old.count)
    if new != old:
        _change(turn, old, new if new.name else None)


def _found(turn: AnyTurn, key: str) -> Thing:
    if not (thing := next((it for it in things(turn.state) if it.key == key), None)):
        raise Refusal("gone")
    return thing


def _lines(character: Character[Any]) -> list[str]:
    return character.belongings.splitlines() if isinstance(character.belongings, str) else []


def _change(turn: AnyTurn, old: Thing | None, new: Thing | None) -> None:
    """Every other line stays as it was typed."""
    lines = _lines(turn.state)
    at = list(map(Thing.of, lines)).index(old) if old else len(lines)
    lines[at : at + 1] = [str(new)] if new else []
    if len(text := "\n".join(lines)) > LONGEST:
        raise LimitError(f"Gear can hold {LONGEST:,} characters.")
    turn.state.belongings = text
    turn.tell("gear_changed", old=old, new=new)


ACTIONS: Actions = {"gear-add": add, "gear-count": count, "gear-name": reword}
