import gc
import json
import shlex

import pytest
from click.testing import CliRunner
from hypothesis import settings

from rollbook import games
from rollbook.cli import main
from tests.support import SMALLEST, SWEEP, tries

gc.set_threshold(50_000)  # Or Python spends a sixth of its time walking the loaded rules.

collect_ignore = ["other_browsers"]  # `make browsers` names that folder itself.

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=tries(20, 60)
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(config, items):
    if not SWEEP:
        config.hook.pytest_deselected(items=[it for it in items if it.get_closest_marker("sweep")])
        items[:] = [it for it in items if not it.get_closest_marker("sweep")]


@pytest.fixture(scope="session", params=games.ids())
def game(request):
    """Each game in turn."""
    return games.load(request.param)


@pytest.fixture(
    scope="session",
    params=[pytest.param(id, marks=[pytest.mark.sweep] * (id != SMALLEST)) for id in games.ids()],
)
def some_game(request):
    """For a slow test of shared code: the smallest game or, in the sweep, each in turn."""
    return games.load(request.param)


@pytest.fixture(scope="session")
def run():
    """Runs `rollbook` with a line of arguments, then any more as they are."""

    def run(line, *more):
        return CliRunner().invoke(main, [*shlex.split(line), *more], catch_exceptions=False)

    return run


@pytest.fixture(scope="session")
def run_json(run):
    def run_json(line, *more):
        result = run(line, *more, "--json")
        assert result.exit_code == 0, result.stderr
        return json.loads(result.stdout)

    return run_json


@pytest.fixture
def use():
    """Has the engine's door answer with these packs, until the test ends."""
    yield lambda *packs: games.use(packs)
    games.use([])
