"""What a character adds to a roll, and where each part comes from."""

from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(kw_only=True)
class Modifier:
    """The macro `modifier` in a game's `events.txt` names it."""

    source: str = ""  # The key of the record that gave it, or an id of the game's own.
    amount: int = 0
    switch: str = ""  # If it has one, the player says whether it applies...
    when: str = ""  # ...and this is the condition that they judge, or the words that they wrote.
    on: bool = True


def total(modifiers: Iterable[Modifier]) -> int:
    return sum(it.amount for it in modifiers if it.on)
