"""Whose work a record is, and under what licence."""

from dataclasses import dataclass
from typing import Any

from rollbook.core.game import Game
from rollbook.core.packs.reading import UNSTATED
from rollbook.core.rules.records import Record

US = "The Rollbook contributors"


@dataclass(frozen=True)
class Credit:
    author: str
    licence: str | None  # Null where none is stated, which grants nothing.
    pack: str | None = None  # The pack's id, or null for the game and our own additions.


def credits(game: Game[Any, Any], record: Record) -> list[Credit]:
    """Who made it, then each pack that changed it: a change doesn't lift the first licence."""
    packs = [game.rules.packs[id] for id in record.packs]
    changes = [
        Credit(it.author, None if it.licence == UNSTATED else it.licence, it.id) for it in packs
    ]
    if record.owner:
        return changes
    about, source = game.rules.about, record.source
    return [Credit(US if source == "ours" else about.author, about.licences.get(source)), *changes]
