"""Notation as people type it, into a tree."""

import re
from functools import lru_cache
from typing import Literal

from rollbook.core.chance.notation.tree import D66, FUDGE, Node, Operation, Pool
from rollbook.core.errors import InputError, LimitError
from rollbook.core.words import plain_signs

MOST_CHARACTERS = 200
MOST_DICE = 1000
LARGEST_NUMBER = 1_000_000

_POOL = re.compile(
    r"(?P<count>[0-9]*) ?d ?(?P<faces>[0-9]+|%|f)?(?P<early> ?!)?"
    r"(?: ?(?P<rule>kh|kl|k|dh|dl) ?(?P<some>[0-9]*))?(?P<late> ?!)?"
)
_NUMBER = re.compile("[0-9]+")
_SIGNS = str.maketrans("x×·÷", "***/")


@lru_cache(maxsize=256)
def parse(typed: str) -> Node:
    if len(typed) > MOST_CHARACTERS:
        raise LimitError(f"That is {len(typed):,} characters long. The limit is {MOST_CHARACTERS}.")
    text = " ".join(plain_signs(typed).lower().translate(_SIGNS).split())
    if not text:
        raise InputError("There is nothing to roll. Try 2d6+3.")
    parser = _Parser(text)
    node = parser.sum()
    if parser.rest:
        raise parser.lost("+, -, * or /")
    return node


class _Parser:
    def __init__(self, text: str) -> None:
        self.rest = text
        self.dice = 0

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
        return Operation("-", 0, node) if negative else node

    def unsigned(self) -> Node:
        if self.take("("):
            node = self.sum()
            if not self.take(")"):
                raise self.lost("a closing bracket")
            return node
        if found := _POOL.match(self.rest):
            self.take(found[0])
            return self.pool(found)
        if found := _NUMBER.match(self.rest):
            self.take(found[0])
            return _bounded(found[0])
        raise self.lost("a number or dice")

    def pool(self, found: re.Match[str]) -> Pool:
        name, count = found[0].strip(), int(found["count"] or 1)
        if not found["faces"]:
            raise InputError(f"“{name}” has no number of faces. Try {found['count']}d6.")
        faces = _faces(found["faces"])
        self.dice += count * (2 if faces is D66 else 1)
        if self.dice > MOST_DICE:
            raise LimitError(f"That is too many dice. The limit is {MOST_DICE:,} in one roll.")
        if not count:
            raise InputError(f"“{name}” rolls no dice.")
        if not faces:
            raise InputError(f"“{name}” is a die with no faces.")
        explodes = bool(found["early"] or found["late"])
        if explodes and len(faces) == 1:
            raise InputError(f"“{name}” would never stop exploding: its one face is its highest.")
        if explodes and not isinstance(faces, range):
            raise InputError(f"“{name}” can't explode: only plain numbered dice do.")
        rule, some = found["rule"] or "", int(found["some"] or 1)
        keep = count - some if rule.startswith("d") else some if rule else count
        if keep > count:
            raise InputError(f"“{name}” keeps more dice than it rolls: {keep} of {count}.")
        if keep < 1:
            raise InputError(f"“{name}” keeps no dice.")
        return Pool(count, faces, keep, lowest=rule in ("kl", "dh"), explodes=explodes)

    def sign(self, *signs: Literal["+", "-", "*", "/"]) -> Literal["+", "-", "*", "/"] | None:
        return next((sign for sign in signs if self.take(sign)), None)

    def take(self, text: str) -> bool:
        found = self.rest.startswith(text)
        if found:
            self.rest = self.rest[len(text) :].lstrip()
        return found

    def lost(self, wanted: str) -> InputError:
        where = f"at “{self.rest[:20]}”" if self.rest else "at the end"
        return InputError(f"Expected {wanted} {where}. Notation looks like 2d6+3.")


def _faces(name: str) -> range | tuple[int, ...]:
    if name in (named := {"66": D66, "f": FUDGE}):
        return named[name]
    return range(1, (100 if name == "%" else _bounded(name)) + 1)


def _bounded(digits: str) -> int:
    if int(digits) > LARGEST_NUMBER:
        raise LimitError(f"{digits[:20]} is too large. The limit is {LARGEST_NUMBER:,}.")
    return int(digits)
