"""Marks for a document's fields, which say how each is changed by hand."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

# A number, or the name of one of the document's values, such as "rules.numbers.most".
Limit = int | str | None


@dataclass(frozen=True)
class ByHand:
    """On a mapping or a list, it describes each item. Passing a limit warns, and is allowed."""

    label: str = ""  # `{}` is the name of the item that it is in, and `{it}` is the document.
    lowest: Limit = None
    highest: Limit = None
    # A section of the rules, or a function from the document to names by id.
    among: str | Callable[[Any], Mapping[str, str]] | None = None
    blank: str = ""  # What to call choosing none of those, if that is allowed.
    keys: str | Callable[[Any], Mapping[str, str]] | None = None  # Names a mapping's keys.
    every: bool = False  # Each of `keys` has a field, held or not.
    notes: bool = False  # Text of many lines.
    fixed: bool = False  # Ids and the like, which aren't for typing.


FIXED = ByHand(fixed=True)
