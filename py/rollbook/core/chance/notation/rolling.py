"""Rolling notation."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rollbook.core.chance.dice import Dice
from rollbook.core.chance.notation import chat
from rollbook.core.chance.notation.tree import Node, Pool

ARITHMETIC: dict[str, Callable[[Any, Any], Any]] = {
    **{"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv},
    **{"min": min, "max": max},
}


# Neither is frozen, since making a frozen one costs more than rolling the die.
@dataclass(slots=True)
class Die:
    value: int  # With its explosions added.
    kept: bool = True
    missed: bool = False  # It isn't kept, as it is no success.

    @property
    def counts(self) -> bool:
        return self.kept or self.missed


@dataclass(slots=True)
class Roll:
    total: int
    pools: list[list[Die]]
    label: str = ""
    repeats: list["Roll"] = field(default_factory=list)  # If it is their sum.

    @property
    def data(self) -> dict[str, object]:
        dice = [die for pool in self.pools for die in pool]
        faces, kept = [die.value for die in dice], [die.kept for die in dice]
        more = {"label": self.label, "rolls": [it.data for it in self.repeats]}
        return {"total": self.total, "dice": faces, "kept": kept} | {
            key: it for key, it in more.items() if it
        }

    @property
    def sum(self) -> str:
        """Its total, after those of its repeats."""
        each = ", ".join(str(it.total) for it in self.repeats)
        return f"{each}, in all {self.total}" if each else str(self.total)

    @property
    def faces(self) -> str:
        """Each pool's dice, with dropped ones in brackets."""
        return " · ".join(
            " ".join(str(die.value) if die.kept else f"({die.value})" for die in pool)
            for pool in self.pools
        )


def roll(typed: str, dice: Dice) -> Roll:
    line = chat.read(typed)
    if line.repeats is None:
        return thrown(line.node, dice, line.label)
    each = [thrown(line.node, dice) for _ in range(line.repeats)]
    pools = [pool for it in each for pool in it.pools]
    return Roll(sum(it.total for it in each), pools, line.label, each)


def thrown(node: Node, dice: Dice, label: str = "") -> Roll:
    pools: list[list[Die]] = []
    return Roll(_total(node, dice, pools), pools, label)


def exploding(dice: Dice, sides: int, first: int) -> list[int]:
    """The dice that follow a `first` face, for as long as each shows its highest."""
    faces = [first]
    while faces[-1] == sides:
        faces.append(dice.die(sides))
    return faces[1:]


def _total(node: Node, dice: Dice, pools: list[list[Die]]) -> int:
    if isinstance(node, int):
        return node
    if isinstance(node, Pool):
        pools.append(_pool(node, dice))
        kept = [die.value for die in pools[-1] if die.kept]
        return sum(kept) if node.successes is None else len(kept)
    left, right = _total(node.left, dice, pools), _total(node.right, dice, pools)
    return int(ARITHMETIC[node.sign](left, right))


def _pool(pool: Pool, dice: Dice) -> list[Die]:
    sides = len(pool.faces)
    values = [pool.faces[dice.die(sides) - 1] for _ in range(pool.count)]
    if pool.explodes:
        values = [value + sum(exploding(dice, sides, value)) for value in values]
    # A die that is rolled again stays in sight, dropped.
    first = (
        [Die(value, kept=False) for value in values if value in pool.again] if pool.again else []
    )
    if first:
        values = [pool.faces[dice.die(sides) - 1] if it in pool.again else it for it in values]
    if pool.successes is not None:
        return first + [Die(it, it in pool.successes, it not in pool.successes) for it in values]
    if pool.keep == pool.count:
        return first + [Die(value) for value in values]
    ranked = sorted(range(pool.count), key=values.__getitem__, reverse=not pool.lowest)
    kept = set(ranked[: pool.keep])
    return first + [Die(value, index in kept) for index, value in enumerate(values)]
