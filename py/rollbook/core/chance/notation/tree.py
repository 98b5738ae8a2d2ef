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


@dataclass(frozen=True)
class Operation:
    sign: Literal["+", "-", "*", "/"]
    left: "Node"
    right: "Node"


Node = int | Pool | Operation
