"""Dice of one kind, such as `4d6kh3`, from their notation."""

import operator
import re

from rollbook.core.chance.notation.tree import D66, FUDGE, Pool
from rollbook.core.errors import InputError, LimitError

LARGEST_NUMBER = 1_000_000
MOST_SORTED = 1000  # Faces of a die that is rerolled or counted.

POOL = re.compile(
    r"(?P<count>[0-9]*) ?d ?(?P<faces>[0-9]+|%|f)?(?P<more>(?:"
    r" ?!| ?(?:kh|kl|k|dh|dl)(?: ?[0-9]+)?|d[0-9]+"
    r"| ?(?:ro|rr|r|cs) ?(?:[<>]=?|=)? ?-?[0-9]+| ?(?:[<>]=?|=) ?-?[0-9]+)*)"
)
_PART = re.compile(
    r"(?P<word>!|kh|kl|k|dh|dl|d|(?P<tests>ro|rr|r|cs|(?=[<>=])))"
    r"(?(tests)(?P<test>[<>]=?|=)?)(?P<number>-?[0-9]*)"
)
_SORTS = {"!": "explode", "": "count", "cs": "count", "r": "reroll", "ro": "reroll", "rr": "reroll"}
_TESTS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}

Faces = range | tuple[int, ...]


def pool_of(found: re.Match[str]) -> Pool:
    name, count = found[0].strip(), int(found["count"] or 1)
    if not found["faces"]:
        raise InputError(f"“{name}” has no number of faces. Try {found['count']}d6.")
    faces = _faces(found["faces"])
    if not count:
        raise InputError(f"“{name}” rolls no dice.")
    if not faces:
        raise InputError(f"“{name}” is a die with no faces.")
    parts = _parts(name, found["more"])
    if "explode" in parts and len(faces) == 1:
        raise InputError(f"“{name}” would never stop exploding: its one face is its highest.")
    if "explode" in parts and not isinstance(faces, range):
        raise InputError(f"“{name}” can't explode: only plain numbered dice do.")
    again: frozenset[int] = frozenset()
    if reroll := parts.get("reroll"):
        again = _passing(name, faces, reroll)
        if reroll["word"] == "rr":
            faces, again = tuple(it for it in faces if it not in again), frozenset()
        if not faces:
            raise InputError(f"“{name}” would never stop rerolling.")
    rule = parts["keep"]["word"] if "keep" in parts else ""
    some = int(parts["keep"]["number"] or 1) if rule else count
    if (keep := count - some if rule.startswith("d") else some) > count:
        raise InputError(f"“{name}” keeps more dice than it rolls: {keep} of {count}.")
    if keep < 1:
        raise InputError(f"“{name}” keeps no dice.")
    successes = _passing(name, faces, parts["count"]) if "count" in parts else None
    return Pool(count, faces, keep, rule in ("kl", "dh"), "explode" in parts, again, successes)


def bounded(digits: str) -> int:
    if int(digits) > LARGEST_NUMBER:
        raise LimitError(f"{digits[:20]} is too large. The limit is {LARGEST_NUMBER:,}.")
    return int(digits)


def _faces(name: str) -> Faces:
    if name in (named := {"66": D66, "f": FUDGE}):
        return named[name]
    return range(1, (100 if name == "%" else bounded(name)) + 1)


def _parts(name: str, more: str) -> dict[str, re.Match[str]]:
    parts: dict[str, re.Match[str]] = {}
    for it in _PART.finditer(more.replace(" ", "")):
        if (sort := _SORTS.get(it["word"], "keep")) in parts and sort != "explode":
            raise InputError(f"“{name}” says twice which dice to {sort}.")
        parts[sort] = it
    for one, other in (("explode", "reroll"), ("explode", "count"), ("keep", "count")):
        if one in parts and other in parts:
            raise InputError(f"“{name}” can't both {one} and {other} its dice.")
    return parts


def _passing(name: str, faces: Faces, part: re.Match[str]) -> frozenset[int]:
    """Where dice tools disagree about what was typed, it is refused, with both readings."""
    word, test, number = part["word"], part["test"] or "", int(part["number"])

    def either(cause: str, *readings: str) -> InputError:
        one, other = (name.replace(" ", "").replace(part[0], it, 1) for it in readings)
        return InputError(f"Dice tools disagree on {cause}. Write {one} or {other}.")

    if word == "r":
        cause = "whether “r” rerolls once (ro), or until it holds (rr)"
        raise either(cause, *(it + part[0][1:] for it in ("ro", "rr")))
    if test in ("<", ">") and word in ("", "ro"):
        past = number + (1 if test == ">" else -1)
        cause = f"whether “{test}{number}” takes in {number}"
        raise either(cause, *(f"{word}{test}={it}" for it in (number, past)))
    if len(faces) > MOST_SORTED:
        raise LimitError(f"A die that is rerolled or counted has at most {MOST_SORTED:,} faces.")
    return frozenset(it for it in faces if _TESTS.get(test, operator.eq)(it, number))
