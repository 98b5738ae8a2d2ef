"""Sums and conditions in dice notation, with values by name: `2d6 + grit`, `total <= score`.

A formula becomes plain notation once its names are filled in, so nothing in it can run.
"""

import operator
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache

from rollbook.core.chance import notation
from rollbook.core.chance.dice import Cup, Dice
from rollbook.core.chance.notation.parsing import refuse_long
from rollbook.core.chance.notation.pools import LARGEST_NUMBER, POOL
from rollbook.core.chance.notation.rolling import thrown
from rollbook.core.chance.notation.tree import pools_in
from rollbook.core.errors import InputError, RollbookError
from rollbook.core.words import did_you_mean, listed, plain_signs

Values = Mapping[str, int]

WORDS = ("min", "max", "kh", "kl", "dh", "dl", "df", "ro", "rr", "cs", "and", "or")
TESTS = {
    **{"<=": operator.le, ">=": operator.ge, "!=": operator.ne, "==": operator.eq},
    **{"<": operator.lt, ">": operator.gt, "=": operator.eq},
}
_SHOWN = {"<=": "≤", ">=": "≥", "!=": "≠", "==": "=", "*": "×", " - ": " − "}
_BRACKETS = re.compile(r"(min|max)? ?\(([^()]*)\)(?=( ?d ?[0-9%f(])?)")
_NO_DICE = re.compile(rf"(?<![0-9])0 ?(?=d){POOL.pattern}")
_NUMBERS_AT_THE_END = r"(.*?[\w)%!])((?:[-+]+[0-9]+(?:[*x/][0-9]+)*)*)"
_RANGE = re.compile(r"(-?[0-9]+)(?: ?(\+|-|or more|or less)| ?(?:-|to) ?(-?[0-9]+))?")


def names_in(formula: str, known: Collection[str]) -> list[str]:
    return list(dict.fromkeys(_names(tuple(known)).findall(_plain(formula))))


def written_out(formula: str, values: Values) -> str:
    """As notation."""
    text = _names(tuple(values)).sub(lambda it: f"({_held(values[it[0]])})", _plain(formula))
    return _folded(text)


def in_words(formula: str, names: Mapping[str, str]) -> str:
    """For a reader."""
    text = re.sub(r"\b([a-z-]+)\.([a-z]+)", r"\2 of \1", _plain(formula))
    text = re.sub("|".join(map(re.escape, _SHOWN)), lambda it: _SHOWN[it[0]], text)
    return _names(tuple(names)).sub(lambda it: names[it[0]], text)


def value(formula: str, values: Values, dice: Dice | None = None) -> int:
    if formula in values:
        return values[formula]
    node = notation.parse(written_out(formula, values))
    return _held(thrown(node, dice or Cup().row("")).total)


def value_or_0(formula: str, values: Values) -> int:
    """A sheet must open, though a value that was set by hand may make a sum divide by 0."""
    with suppress(RollbookError):
        return value(formula, values)
    return 0


def holds(condition: str, values: Values) -> bool:
    return any(
        all(TESTS[sign](value(left, values), value(right, values)) for left, sign, right in tests)
        for tests in _alternatives(condition)
    )


def sides_of(condition: str) -> Iterator[str]:
    """The sums that it compares."""
    for tests in _alternatives(condition):
        yield from (side for left, _, right in tests for side in (left, right))


def problem(formula: str, known: Collection[str], *, has_dice: bool = False) -> str:
    """What is wrong with it, if anything."""
    rest = _names(tuple(known)).sub("0", _plain(formula))
    for word in re.findall(r"[^\W\d][^\W\d][\w.]*(?:-[^\W\d]+)*", rest):
        if re.match(r"[^\W\d]+", word)[0] not in WORDS:  # type: ignore[index]
            hint = did_you_mean(word, known) or f". Here it can use {listed(known, 'or') or 'none'}"
            return f"there is no value called “{word[:40]}”{hint}"
    try:
        refuse_long(formula)
        node = notation.parse(written_out(formula, dict.fromkeys(known, 6)))
    except RollbookError as error:
        return f"“{formula[:60]}” can't be worked out. {error}"
    return "this takes no dice" if pools_in(node) and not has_dice else ""


def condition_problem(condition: str, known: Collection[str]) -> str:
    try:
        return next(filter(None, (problem(it, known) for it in sides_of(condition))), "")
    except InputError as error:
        return str(error)


def _held(number: int) -> int:
    return max(-LARGEST_NUMBER, min(LARGEST_NUMBER, number))


@lru_cache(maxsize=1024)
def _plain(formula: str) -> str:
    return " ".join(plain_signs(formula).lower().replace("≥", ">=").replace("≤", "<=").split())


@lru_cache(maxsize=256)
def _names(known: tuple[str, ...]) -> re.Pattern[str]:
    each = "|".join(map(re.escape, sorted(known, key=len, reverse=True))) or "(?!)"
    return re.compile(rf"(?<![a-z0-9.])(?:{each})(?![a-z0-9.])")


@lru_cache(maxsize=4096)
def _folded(text: str) -> str:
    """With each bracket that holds no dice worked out, so that it can give their number or size."""

    def worked_out(found: re.Match[str]) -> str:
        pick, inside, counts_dice = found.groups()
        if counts_dice and "d" in inside:
            raise InputError("Dice can't say how many dice there are.")
        if "d" in inside:
            return f" {pick or ''}[{inside}]"
        each = [thrown(notation.parse(it), Cup().row("")).total for it in inside.split(",")]
        if each[1:] and not pick:
            raise InputError("Only min and max take commas.")
        number = _held(min(each) if pick == "min" else max(each))
        return f" {max(0, number) if counts_dice else number}{'' if counts_dice else ' '}"

    while (shorter := _BRACKETS.sub(worked_out, text)) != text:
        text = shorter
    notation.parse(
        text := _NO_DICE.sub("0", " ".join(text.replace("[", "(").replace("]", ")").split()))
    )
    # The numbers at its end are added up, as a player would say it.
    start, tail = re.fullmatch(_NUMBERS_AT_THE_END, text.replace(" ", "")).groups()  # type: ignore[union-attr]
    more = thrown(notation.parse(f"0{tail}"), Cup().row("")).total
    if re.fullmatch("-?[0-9]+", start):
        return str(_held(int(start) + more))
    return f"{start}{_held(more):+}" if more else start


@lru_cache(maxsize=1024)
def _alternatives(condition: str) -> list[list[tuple[str, str, str]]]:
    text = re.sub(r" or (?=more|less)", " or_", _plain(condition))
    return [
        [test for it in some.split(" and ") for test in _tests(it.replace("_", " ").strip())]
        for some in text.split(" or ")
    ]


def _tests(text: str) -> list[tuple[str, str, str]]:
    if found := _RANGE.fullmatch(text):
        low, end, high = found.groups()
        if end:
            return [("total", ">=" if end in ("+", "or more") else "<=", low)]
        return [("total", ">=", low), ("total", "<=", high or low)]
    left, *rest = (it.strip() for it in re.split(f"({'|'.join(TESTS)})", text))
    if len(rest) != 2:
        raise InputError(
            f"“{text[:60]}” is no condition. Write one such as 7-9, 10+ or total <= score"
        )
    return [(left, rest[0], rest[1])]
