"""Rolling notation."""

import operator
from dataclasses import dataclass

from rollbook.core.chance.dice import Dice
from rollbook.core.chance.notation.parsing import parse
from rollbook.core.chance.notation.tree import Node, Pool

ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv}


# Neither is frozen, since making a frozen one costs more than rolling the die.
@dataclass(slots=True)
class Die:
    value: int  # With its explosions added.
    kept: bool = True


@dataclass(slots=True)
class Roll:
    total: int
    pools: list[list[Die]]

    @property
    def data(self) -> dict[str, object]:
        dice = [die for pool in self.pools for die in pool]
        faces, kept = [die.value for die in dice], [die.kept for die in dice]
        return {"total": self.total, "dice": faces, "kept": kept}

    @property
    def faces(self) -> str:
        """Each pool's dice, with dropped ones in brackets."""
        return " · ".join(
            " ".join(str(die.value) if die.kept else f"({die.value})" for die in pool)
            for pool in self.pools
        )


def roll(typed: str, dice: Dice) -> Roll:
    pools: list[list[Die]] = []
    return Roll(_total(parse(typed), dice, pools), pools)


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
        return sum([die.value for die in pools[-1] if die.kept])
    left, right = _total(node.left, dice, pools), _total(node.right, dice, pools)
    return int(ARITHMETIC[node.sign](left, right))


def _pool(pool: Pool, dice: Dice) -> list[Die]:
    sides = len(pool.faces)
    values = [pool.faces[dice.die(sides) - 1] for _ in range(pool.count)]
    if pool.explodes:
        values = [value + sum(exploding(dice, sides, value)) for value in values]
    if pool.keep == pool.count:
        return [Die(value) for value in values]
    ranked = sorted(range(pool.count), key=values.__getitem__, reverse=not pool.lowest)
    kept = set(ranked[: pool.keep])
    return [Die(value, index in kept) for index, value in enumerate(values)]
