import json
from fractions import Fraction

import pytest

from rollbook import games
from rollbook.core.chance.dice import RealDice
from rollbook.core.chance.streams import Chance
from rollbook.core.rules.common import Clock
from tests.support import ask, assert_fits

RULES = games.load("now").rules


@pytest.mark.parametrize(("pace", "left"), [("slow", 5), ("medium", 4), ("fast", 3), ("", 5)])
def test_a_faster_countdown_loses_more_faces(pace, left):
    (clock := Clock(left=6)).tick(RULES.pace(pace), RealDice("123456"))
    assert clock.left == left


def test_two_fast_dice_last_as_long_as_two_coins_take_to_land_heads():
    chances = [RULES.pace("fast").over_within(2, turns) for turns in range(4)]
    assert chances == [0, Fraction(1, 4), Fraction(9, 16), Fraction(49, 64)]


@pytest.mark.parametrize(
    ("pace", "turns"),
    [
        ("slow", [6, 9, 11, 12, 13, 14, 15, 15, 16, 17]),
        ("medium", [3, 4, 5, 6, 6, 7, 7, 7, 7, 8]),
        ("fast", [2, 3, 3, 4, 4, 4, 4, 4, 5, 5]),
    ],
)
def test_average_lengths_are_those_of_the_references_table(pace, turns):
    assert [round(RULES.pace(pace).average(dice)) for dice in range(1, 11)] == turns


@pytest.mark.parametrize("pace", [RULES.pace(id) for id in ("slow", "medium", "fast")])
def test_seeded_countdowns_follow_the_forecast(pace):
    chance = Chance("tick")

    def over_in_five():
        clock = Clock(left=3)
        for _ in range(5):
            clock.tick(pace, chance)
        return not clock.left

    over = pace.over_within(3, 5)
    assert_fits([over_in_five() for _ in range(3000)], {True: over, False: 1 - over})


def kept(reply):
    return json.loads(reply["state"]["data"])


def tick(action, state, **fields):
    return ask("now", "countdown", action, state, **{"size": 3, "pace": "slow", **fields})


def test_a_countdown_runs_out_and_rolls_no_more_until_started_again():
    state = tick("real", None, dice="661")["state"]
    last = tick("real", state, dice="6")
    assert last["say"] == "Turn 2, time's up [6]."
    assert "run out" in tick("roll", last["state"])["error"]
    assert kept(tick("reset", last["state"]))["left"] == 3


def test_changing_a_countdown_starts_it_afresh():
    state = tick("real", None, dice="661")["state"]
    after = kept(tick("change", state, size=5))
    assert [after[key] for key in ("pace", "size", "left", "turn")] == ["slow", 5, 5, 0]


@pytest.mark.parametrize(
    "state",
    [
        "x",
        [1],
        {},
        {"pace": "warp", "size": 2, "left": 1},
        {"pace": ["slow"], "size": 2, "left": 1},
        {"pace": "slow", "size": 10**9, "left": 10**9},
        {"pace": "slow", "size": 3, "left": -1},
    ],
)
def test_a_damaged_countdown_in_storage_is_replaced(state):
    assert "3 dice left" in tick("show", None, earlier=json.dumps(state))["slots"]["result"]
