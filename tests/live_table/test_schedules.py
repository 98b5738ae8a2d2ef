"""Random evenings, with drops, repeats, replays, restarts and phones that die as they write."""

import pytest

from rollbook import games
from tests.live_table import node
from tests.support import tries

BATCHES = tries(2, 10)
EACH = tries(6, 100)


@pytest.mark.parametrize("batch", range(BATCHES))
def test_every_schedule_ends_with_all_agreeing_and_each_card_in_one_place(scripts, batch):
    (adventure,) = games.load("woah").rules.adventures
    (tally,) = node.run(scripts, "schedules.mjs", adventure, batch * EACH, EACH)
    print(tally)
    assert tally["schedules"] == EACH
    assert all(tally[it] for it in ("cards played", "drop", "repeat", "death", "broker", "replay"))
