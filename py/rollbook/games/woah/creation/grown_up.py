"""Keeping the rows that are tagged as grown-up out of the generators, unless a table wants them."""

from collections.abc import Callable, Iterable

from rollbook.core.characters.settings import Setting
from rollbook.core.characters.steps import Choices
from rollbook.core.rules.rulebook import Rules
from rollbook.core.rules.tables import Row

GROWN_UP = Setting("grown-up", "Grown-up themes")  # Its id is the rows' tag too.
TRIES = 100  # A pack may leave a table nothing else.


def suitable(draw: Callable[[], Row], choices: Choices) -> Row:
    """It draws again, so that the setting changes only the seeds that meet a grown-up row."""
    for _ in range(TRIES):
        if GROWN_UP.id not in (row := draw()).tags or GROWN_UP.is_on(choices):
            break
    return row


def has_grown_up_rows(rules: Rules, tables: Iterable[str]) -> bool:
    return any(GROWN_UP.id in row.tags for id in tables for row in rules.tables[id].rows)
