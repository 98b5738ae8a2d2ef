"""What parsed notation is made of."""

from dataclasses import dataclass
from typing import Literal

D66 = tuple(tens * 10 + ones for tens in range(1, 7) for ones in range(1, 7))
FUDGE = (-1, 0, 1)


@dataclass(frozen=True)
class Pool:
    """`count` dice alike, of which the highest or lowest `keep` are added."""

    count: int
    faces: range | tuple[int, ...]
    keep: int
    lowest: bool = False
    explodes: bool = False
    again: frozenset[int] = frozenset()  # The faces that are rolled again, once.
    successes: frozenset[int] | None = None  # If so, dice that show these are counted, not added.

    @property
    def is_plain(self) -> bool:
        """Whether each die is one throw, and worth its face."""
        return not self.explodes and not self.again and self.successes is None


@dataclass(frozen=True)
class Operation:
    sign: Literal["+", "-", "*", "/", "min", "max"]
    left: "Node"
    right: "Node"


Node = int | Pool | Operation


def pools_in(node: Node) -> list[Pool]:
    """In the order that they are rolled."""
    if isinstance(node, Operation):
        return [*pools_in(node.left), *pools_in(node.right)]
    return [node] if isinstance(node, Pool) else []
