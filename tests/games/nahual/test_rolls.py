import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook import games
from rollbook.core.chance.dice import Cup
from rollbook.core.chance.streams import Chance
from rollbook.games.nahual.mechanic import Inputs
from tests.support import ask, assert_fits, cases, tries

RULES, ROLLS = games.load("nahual").rules, games.load("nahual").rolls


def outcome_by_the_book(faces, bonus):
    hits = max(0, max(0, sum(face >= 4 for face in faces) - faces.count(1)) + bonus)
    return ["fail", "weak", "strong", "strong", "epic"][min(hits, 4)]


@given(st.integers(1, 5), st.integers(-3, 4))
def test_odds_match_counting_every_throw(size, bonus):
    counts = Counter(
        outcome_by_the_book(faces, bonus) for faces in product(range(1, 7), repeat=size)
    )
    odds = ROLLS.odds(Inputs(pool=size, hits=bonus))
    assert odds == {id: Fraction(counts[id], 6**size) for id in ("fail", "weak", "strong", "epic")}


@given(st.integers(-5, 15), st.integers(-5, 5), st.integers(-3, 3), st.booleans(), st.text())
def test_any_roll_follows_the_book(score, dice, bonus, inverted, seed):
    inputs = Inputs(pool=score, bonus_dice=dice, hits=bonus, inverted=inverted)
    result = ROLLS.resolve(inputs, Cup(source=Chance(seed)))
    assert len(result.dice) == min(10, max(1, score + dice))
    assert result.outcome == outcome_by_the_book(result.dice, bonus)
    assert result.frustration == (0 if inverted else result.dice.count(1))
    assert result.marks.count("cancelled") == min(
        result.dice.count(1), sum(f >= 4 for f in result.dice)
    )


@pytest.mark.parametrize("size", [2, 5, 10])
def test_rolls_fit_the_exact_odds(size):
    exact = next(
        c["outcomes"] for c in cases("odds-nahual") if c["args"] == f"odds nahual --pool {size}"
    )
    pool, chance = Inputs(pool=size), Chance("fit")
    rolled = [ROLLS.resolve(pool, Cup(source=chance)).outcome for _ in range(tries(5_000, 100_000))]
    assert_fits(rolled, {id: Fraction(it) for id, it in exact.items()})


def test_equilibrium_rolls_nothing_and_gives_the_best_result(run_json):
    roll = run_json("roll nahual --move unleashing-nahual --pool 0 --hits 2")
    assert (roll["dice"], roll["outcome"]) == ([], "fail")


def test_each_hit_above_four_overshoots_one_more_stage():
    reply = ask("nahual", "roll", "real", move="unleashing-nahual", pool=6, dice="456456")
    assert "3 stages higher" in reply["say"]
    assert "3 stages higher" in reply["slots"]["result"]


def test_at_the_end_of_a_session_ones_do_nothing_and_the_pool_has_no_cap(run_json):
    roll = run_json("roll nahual --move end-of-session --pool 12 --dice 111111111114")
    assert (roll["hits"], roll["frustration"]) == (1, 0)
    slots = ask("nahual", "roll", "change", move="end-of-session", pool=3)["slots"]
    assert (slots["chance-fail"], slots["chance-weak"]) == ("13%", "88%")


def test_an_inverted_move_calls_its_fail_the_best():
    reply = ask("nahual", "roll", "real", move="tablajeria", pool=2, dice="1 2")
    assert re.match(r"Fail, the best result here, 0 hits \[1 2\].*\+12 barter", reply["say"])


@pytest.mark.parametrize("move", [move.id for move in RULES.moves.values() if move.roll])
def test_every_move_answers_each_outcome(move):
    for outcome, dice in {"fail": "2222", "weak": "4222", "strong": "4422", "epic": "4444"}.items():
        reply = ask("nahual", "roll", "real", move=move, pool=4, dice=dice)
        assert f'data-outcome="{outcome}"' in reply["slots"]["result"]
