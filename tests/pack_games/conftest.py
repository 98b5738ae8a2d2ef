from pathlib import Path

import pytest

from rollbook import games, packs
from tests.pack_games.shelf import PLACES


@pytest.fixture(scope="session")
def shelf():
    return packs.read(map(Path, PLACES.values()))


@pytest.fixture(scope="module")
def own(shelf):
    """Each game, by id, with all of them in use."""
    shelf.use()
    yield {id: games.load(id) for id in PLACES}
    games.use([])
