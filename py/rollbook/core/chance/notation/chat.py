"""A roll as people type it in a chat: `/r 6#1d20+4 adv Dodge`."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache

from rollbook.core.chance.notation.parsing import parse, refuse_long, refuse_many
from rollbook.core.chance.notation.tree import Node, Operation, pools_in
from rollbook.core.errors import InputError, LimitError
from rollbook.core.words import plain_signs

MOST_REPEATS = 100

_PREFIX = re.compile(r"^(?:[/!.](?:roll|r)(?![a-ce-z])|roll )", re.I)
_REPEATS = re.compile(r" ?([0-9]+) ?#")
_BRACKETED = re.compile(r"\[([^\[\]]*)\]")
_EDGE = re.compile(r"(?:\bwith |(?<![^\W\d]))(?:(adv)|dis)(?:advantage|(?<=adv)antage)?\b", re.I)
_NOTATION = re.compile(r"(?:k[hl]?|d[hlf]?|r[or]?|cs|m(?:in|ax)\(|[xf]|[^\w]|\d)+", re.I)
# Words that would be a label, but are surely meant to change the roll.
_MEANT = re.compile(
    r"(plus|minus|times|divided|twice|explod\w+|(keep|drop) (the )?(high|low|best|worst)\w*)\b",
    re.I,
)


@dataclass(frozen=True)
class Line:
    node: Node
    label: str = ""
    repeats: int | None = None


@lru_cache(maxsize=256)
def read(typed: str) -> Line:
    with suppress(InputError):
        return Line(parse(typed))
    refuse_long(typed)
    text, repeats = _PREFIX.sub("", " ".join(plain_signs(typed).split())), None
    if found := _REPEATS.match(text):
        text, repeats = text[found.end() :], int(found[1])
        if not 0 < repeats <= MOST_REPEATS:
            raise LimitError(f"A roll can be repeated 1 to {MOST_REPEATS} times.")
    text, *comment = re.split(r"#(?![^\[]*\])", text, maxsplit=1)
    bracketed, text = _BRACKETED.findall(text), _BRACKETED.sub(" ", text)
    edges = {bool(it[1]) for it in _EDGE.finditer(text)}
    node, words = _split(_EDGE.sub(" ", text).split())
    if edges:
        node = _with_an_edge(node, edges)
    refuse_many(node, repeats or 1)
    return Line(node, " ".join(" ".join([*bracketed, *words, *comment]).split()), repeats)


def _split(words: list[str]) -> tuple[Node, list[str]]:
    """The sum, and the label after it: that begins at the first word that can't be notation."""
    end = next((at for at, it in enumerate(words) if at and _is_a_word(it)), len(words))
    node, label = parse(" ".join(words[:end])), " ".join(words[end:])
    if re.search("[0-9]", label) or _MEANT.match(label):
        raise InputError(
            f"“{label[:40]}” may be meant to change the roll. If so, write it as notation, such "
            "as 2d6+3 or 4d6kh3. If it is a label, put # before it."
        )
    return node, words[end:]


def _is_a_word(typed: str) -> bool:
    return typed[0].isalpha() and not _NOTATION.fullmatch(typed)


def _with_an_edge(node: Node, edges: set[bool]) -> Node:
    """Its first die is rolled twice."""
    first = next(iter(pools_in(node)), None)
    if len(edges) > 1:
        raise InputError("Give adv or dis, not both.")
    if not first or first.count > 1 or first.successes is not None:
        raise InputError(
            "adv and dis go with one die, as in 1d20+4 adv. To keep some of more, write 3d6kh2."
        )
    twice = replace(first, count=2, lowest=False in edges)

    def changed(it: Node) -> Node:
        if isinstance(it, Operation):
            return replace(it, left=changed(it.left), right=changed(it.right))
        return twice if it is first else it

    return changed(node)
