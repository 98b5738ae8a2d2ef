"""The ids and amounts that N.O.W.'s rules are written in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, Literal

AttributeId = Literal["str", "agi", "end", "int", "log", "wil", "cha", "luc", "rep", "chi"]
DefenseId = Literal["melee", "ranged", "mental", "vital"]
Size = Literal["tiny", "small", "medium", "large", "enormous"]
DamageType = Literal[
    "ballistic",
    "blunt",
    "piercing",
    "slashing",
    "heat",
    "poison",
    "electricity",
    "crushing",
    "acid",
    "cold",
    "falling",
    "force",
    "psionic",
    "radiation",
    "sonic",
]
Pace = Literal["slow", "medium", "fast"]

DAMAGE = re.compile(r"([1-9])d6(?:\+([0-9]{1,2}))?")


@dataclass(frozen=True, kw_only=True)
class Damage:
    shorthand: ClassVar[str] = "roll"

    roll: str  # Such as "2d6+2".

    @property
    def dice(self) -> int:
        return int(self.roll[0])

    @property
    def bonus(self) -> int:
        return int(self.roll.partition("+")[2] or 0)

    def problems(self) -> Iterator[str]:
        if not DAMAGE.fullmatch(self.roll):
            yield f"“{self.roll}” is not damage such as 2d6+2"
