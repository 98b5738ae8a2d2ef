import pytest

from rollbook import games


@pytest.fixture
def use():
    """Has the engine's door answer with these packs, until the test ends."""
    yield lambda *packs: games.use(packs)
    games.use([])
