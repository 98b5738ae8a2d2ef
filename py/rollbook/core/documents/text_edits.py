"""Edits to a player's text: what an edit replaced, and joining two that were made at once."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

# Whole lines are tried first, as two sentences that start alike confuse a match by words.
PIECES = (r"[^\n]*\n|[^\n]+", r"\s+|\S+")


class Edit(NamedTuple):
    """The pieces from `start` to `end` became `text`."""

    start: int
    end: int
    text: str


def shared_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    """How much the two have in common at their start, and then at their end."""
    head = _shared(old, new)
    return head, _shared(old[head:][::-1], new[head:][::-1])


def joined(base: str, theirs: str, ours: str) -> str:
    """`base` with both edits. Where they touch the same words, both versions stay."""
    if theirs in (base, ours):
        return ours
    if ours == base:
        return theirs
    for pattern in PIECES:
        pieces = re.findall(pattern, base)
        edits = [_edit(pieces, re.findall(pattern, text)) for text in (theirs, ours)]
        first, last = sorted(edits, key=lambda edit: edit[:2])
        if first.end <= last.start and first[:2] != last[:2]:
            return _applied(pieces, first, last)
    start, end = first.start, max(first.end, last.end)
    one, other = (_applied(pieces[:end], edit) for edit in edits)
    head = "".join(pieces[:start])
    return head + _both(one[len(head) :], other[len(head) :]) + "".join(pieces[end:])


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))


def _edit(old: list[str], new: list[str]) -> Edit:
    head, tail = shared_ends(old, new)
    return Edit(head, len(old) - tail, "".join(new[head : len(new) - tail]))


def _applied(pieces: list[str], *edits: Edit) -> str:
    text, at = "", 0
    for edit in edits:
        text += "".join(pieces[at : edit.start]) + edit.text
        at = edit.end
    return text + "".join(pieces[at:])


def _both(theirs: str, ours: str) -> str:
    if ours.startswith(theirs) or theirs.startswith(ours):
        return max(theirs, ours, key=len)
    apart = theirs[-1].isspace() or ours[0].isspace()
    return theirs + ("" if apart else "\n") + ours
