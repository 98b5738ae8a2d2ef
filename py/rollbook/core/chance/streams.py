"""Seeded streams of chance."""

import os
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from hashlib import sha256
from itertools import accumulate
from random import Random
from typing import TypeVar

T = TypeVar("T")

# No 0, 1, l or o: a seed gets read aloud and typed from paper.
SEED_LETTERS = "23456789abcdefghijkmnpqrstuvwxyz"
SEED_LENGTH = 10


def clean_seed(seed: str) -> str:
    """The one spelling of a seed, however a keyboard composed its accents."""
    return unicodedata.normalize("NFC", seed.encode(errors="replace").decode())


def fresh_seed() -> str:
    return "".join(SEED_LETTERS[byte % len(SEED_LETTERS)] for byte in os.urandom(SEED_LENGTH))


class Chance:
    """A stream of chance, the same on every Python for one seed and name.

    Only `Random.random` is used: Python promises a stable sequence for nothing else.
    """

    def __init__(self, seed: str, stream: str = "") -> None:
        digest = sha256(f"{clean_seed(seed)}\0{stream}".encode()).digest()
        self.random = Random(int.from_bytes(digest)).random

    def die(self, sides: int, lowest: int = 1) -> int:
        return lowest + int(self.random() * sides)

    def pick(self, options: Sequence[T], weights: Sequence[float] | None = None) -> T:
        return options[self._index(weights or [1] * len(options))]

    def sample(
        self, options: Sequence[T], count: int, weights: Sequence[float] | None = None
    ) -> list[T]:
        """`count` different options, in the order drawn."""
        left, odds = list(options), list(weights or [1] * len(options))
        drawn = []
        for _ in range(count):
            index = self._index(odds)
            del odds[index]
            drawn.append(left.pop(index))
        return drawn

    def shuffled(self, options: Sequence[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.die(len(left), 0)) for _ in options]

    def seed(self) -> str:
        """A new seed that depends only on this stream."""
        return "".join(self.pick(SEED_LETTERS) for _ in range(SEED_LENGTH))

    def _index(self, weights: Sequence[float]) -> int:
        # Not `sum`, which rounds floats differently from Python 3.12 on.
        bounds = list(accumulate(weights, initial=0.0))
        return bisect_right(bounds, self.random() * bounds[-1]) - 1
