"""What depends on the order in which a real broker sends things."""

from rollbook import games
from tests.live_table import node


def test_a_phone_that_slept_through_a_removal_learns_the_new_key_before_it_speaks(broker, tmp_path):
    (adventure,) = games.load("woah").rules.adventures
    reports = node.run(node.staged(tmp_path), "sleeper.mjs", broker.url, "woah", adventure)
    assert reports[0] == {"used": 2, "current": 2}
