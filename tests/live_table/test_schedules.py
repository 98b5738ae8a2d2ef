"""Random evenings, with drops, repeats, replays, restarts and phones that die as they write."""

import pytest

from rollbook import games
from tests.live_table import node
from tests.support import tries

BATCHES = tries(2, 10)
EACH = tries(6, 100)
TRIED = {"cards played", "harm undone", "drop", "repeat", "death", "broker", "replay"}


def evenings(scripts, first, count):
    (adventure,) = games.load("woah").rules.adventures
    (report,) = node.run(scripts, "schedules.mjs", adventure, first, count)
    return report["tally"], report["traces"]


@pytest.mark.parametrize("batch", range(BATCHES))
def test_every_schedule_ends_with_all_agreeing_and_each_card_in_one_place(scripts, batch):
    tally, traces = evenings(scripts, batch * EACH, EACH)
    print(tally)
    assert len(set(traces)) == EACH
    assert set(tally) >= TRIED


def test_a_seed_gives_the_same_evening_whatever_ran_before_it(scripts):
    count = tries(2, 30)
    _, longer = evenings(scripts, 0, count + 1)
    _, shorter = evenings(scripts, 1, count)
    assert shorter == longer[1:]
