"""Files of saved characters, for the commands that take them."""

from collections.abc import Iterator
from typing import Any

import click

from rollbook import games
from rollbook.core.documents import saves
from rollbook.core.game import Game


def members_in(name: str) -> Iterator[tuple[Game[Any, Any], Any]]:
    """Each document in a file, with its game. The name `-` is standard input."""
    with click.open_file(name, "rb") as file:
        documents = saves.from_json(file.read(saves.MOST_FILE_BYTES + 1))
    for document in documents:
        for member in saves.members(document):
            yield games.load(saves.game_of(member)), member
