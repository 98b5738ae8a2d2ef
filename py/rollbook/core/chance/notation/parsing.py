"""A sum of dice and numbers, into a tree."""

import re
from functools import lru_cache
from typing import Literal

from rollbook.core.chance.notation.pools import POOL, bounded, pool_of
from rollbook.core.chance.notation.tree import D66, Node, Operation, pools_in
from rollbook.core.errors import InputError, LimitError
from rollbook.core.words import plain_signs

MOST_CHARACTERS = 200
MOST_DICE = 1000

_NUMBER = re.compile("[0-9]+")
_PICKS: tuple[Literal["min", "max"], ...] = ("min", "max")
_TIMES = re.compile("(?<!ma)x")
_SIGNS = str.maketrans({"×": "*", "·": "*", "÷": "/", "≥": ">=", "≤": "<="})


@lru_cache(maxsize=256)
def parse(typed: str) -> Node:
    refuse_long(typed)
    text = " ".join(_TIMES.sub("*", plain_signs(typed).lower()).translate(_SIGNS).split())
    if not text:
        raise InputError("There is nothing to roll. Try 2d6+3.")
    parser = _Parser(text)
    node = parser.sum()
    if parser.rest:
        raise parser.lost("+, -, * or /")
    refuse_many(node)
    return node


def refuse_long(typed: str) -> None:
    if len(typed) > MOST_CHARACTERS:
        raise LimitError(f"That is {len(typed):,} characters long. The limit is {MOST_CHARACTERS}.")


def refuse_many(node: Node, times: int = 1) -> None:
    if times * sum(it.count * (2 if it.faces is D66 else 1) for it in pools_in(node)) > MOST_DICE:
        raise LimitError(f"That is too many dice. The limit is {MOST_DICE:,} in one roll.")


class _Parser:
    def __init__(self, text: str) -> None:
        self.rest = text

    def sum(self) -> Node:
        node = self.product()
        while sign := self.sign("+", "-"):
            node = Operation(sign, node, self.product())
        return node

    def product(self) -> Node:
        node = self.value()
        while sign := self.sign("*", "/"):
            right = self.value()
            if sign == "/" and not (isinstance(right, int) and right > 0):
                raise InputError("Divide only by a plain number above 0, as in 3d6/2.")
            node = Operation(sign, node, right)
        return node

    def value(self) -> Node:
        negative = False
        while sign := self.sign("+", "-"):
            negative ^= sign == "-"
        node = self.unsigned()
        if isinstance(node, int) and POOL.match(self.rest) and self.rest[0].isdecimal():
            raise InputError(
                f"{node} is a number with no sign before the dice. "
                f"Write {node}+{self.rest} to add it, or {node}#{self.rest} to repeat them."
            )
        return Operation("-", 0, node) if negative else node

    def unsigned(self) -> Node:
        pick = next((it for it in _PICKS if self.take(f"{it}(")), None)
        if pick or self.take("("):
            node = self.sum()
            while pick and self.take(","):
                node = Operation(pick, node, self.sum())
            if not self.take(")"):
                raise self.lost("a closing bracket")
            return node
        if found := POOL.match(self.rest):
            self.take(found[0])
            return pool_of(found)
        if found := _NUMBER.match(self.rest):
            self.take(found[0])
            return bounded(found[0])
        raise self.lost("a number or dice")

    def sign(self, *signs: Literal["+", "-", "*", "/"]) -> Literal["+", "-", "*", "/"] | None:
        return next((sign for sign in signs if self.take(sign)), None)

    def take(self, text: str) -> bool:
        found = self.rest.startswith(text)
        if found:
            self.rest = self.rest[len(text) :].lstrip()
        return found

    def lost(self, wanted: str) -> InputError:
        if re.match("[<>=]+ ?[0-9]", self.rest):
            return InputError("Successes are counted on dice alone, as in 6d10>=7, not on a sum.")
        where = f"at “{self.rest[:20]}”" if self.rest else "at the end"
        return InputError(f"Expected {wanted} {where}. Notation looks like 2d6+3.")
