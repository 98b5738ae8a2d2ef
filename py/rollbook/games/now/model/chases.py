"""The shape of the rules for chases and vehicles."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rollbook.core.rules.records import Record, ref
from rollbook.games.now.model.ids import AttributeId

Travel = Literal["foot", "vehicle"]


@dataclass(frozen=True, kw_only=True)
class Manoeuvre:
    """What the quarry tries in a round, and the skill that each side adds."""

    name: str
    by: Travel
    quarry: str
    pursuer: str


@dataclass(frozen=True, kw_only=True)
class Chases:
    wins: int  # The first to so many ends it.
    speed_dice: dict[int, int]  # By the least Speed that earns them.
    running_attributes: tuple[AttributeId, ...]  # The best counts.
    running_skill: str
    usual_pool: int  # Of someone new to the widget, as is `usual_speed`.
    usual_speed: int
    terrains: tuple[str, ...] = ref("table")
    manoeuvres: dict[str, Manoeuvre]

    def dice_for(self, speed: int) -> int:
        return max((dice for least, dice in self.speed_dice.items() if speed >= least), default=0)


@dataclass(frozen=True, kw_only=True)
class Driving:
    """The numbers of a fight in vehicles. A velocity is the squares that one moves in a round."""

    initiative: dict[int, int]  # Dice, by Handling.
    mph_per_speed: int
    busy_driver: int  # Dice off whatever else the driver does.
    turning_divisor: int
    jump_divisor: int
    crash_damage: int  # For each point of a collision's speed.
    control: int  # The benchmark not to spin out, for each point of velocity.

    def turning_circle(self, velocity: int, handling: int) -> int:
        return max(1, velocity * handling // max(1, self.turning_divisor))

    def jump(self, velocity: int, handling: int) -> int:
        return velocity // max(1, self.jump_divisor * handling)

    def keeping_control(self, velocity: int) -> int:
        return velocity * self.control


@dataclass(frozen=True, kw_only=True)
class Vehicle(Record):
    kind = "vehicle"
    search_weight = 1

    speed: int  # Its highest velocity.
    acceleration: int
    handling: int  # Lower is nimbler.
    health: int
    soak: int = 0
    defense: int  # When it is standing still.
    occupants: int  # With the driver.
    squares: int
    open: bool = False  # It gives its occupants no cover.
    skill: str  # What its driver adds to AGI.
    cost: float  # In dollars.

    def defense_at(self, velocity: int) -> int:
        return self.defense + velocity

    def problems(self) -> Iterator[str]:
        for name in ("speed", "acceleration", "handling", "occupants"):
            if getattr(self, name) < 1:
                yield f"{name}: this must be 1 or more"
