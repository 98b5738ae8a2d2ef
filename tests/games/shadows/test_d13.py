from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook import games
from rollbook.core.chance.streams import Chance
from rollbook.core.inputs.forms import Form
from tests.support import ask, assert_fits, tries

GAME = games.load("shadows")
DIFFICULTIES = ("easy", "average", "difficult")


def tap(action, last=None, widget="roll", **fields):
    fields = {"attribute": 4, "skill": 3, **fields}
    return ask("shadows", widget, action, last and last["state"], **fields)


@pytest.mark.parametrize("target", range(15))
def test_odds_match_counting_every_throw(target):
    throws = list(product(range(1, 5), range(10), range(10)))
    wins = {
        "easy": sum(d4 + min(a, b) <= target for d4, a, b in throws),
        "average": sum(d4 + a <= target for d4, a, _ in throws),
        "difficult": sum(d4 + max(a, b) <= target for d4, a, b in throws),
    }
    for difficulty, count in wins.items():
        assert GAME.odds(Form.of(target=target, difficulty=difficulty))["success"] == Fraction(
            count, 400
        )


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_seeded_rolls_fit_the_odds(difficulty):
    form, chance = Form.of(target=6, difficulty=difficulty), Chance("fit")
    assert_fits(
        [GAME.roll(form, chance).data["outcome"] for _ in range(tries(1000, 3000))], GAME.odds(form)
    )


@given(st.integers(1, 13), st.integers(1, 4), st.integers(0, 9), st.integers(0, 9))
def test_easy_keeps_the_best_d9_and_difficult_the_worst(target, d4, a, b):
    def total(difficulty):
        form = Form.of(target=target, difficulty=difficulty, dice=f"{d4},{a},{b}")
        return GAME.roll(form, Chance("")).data["total"]

    totals = [d4 + a, d4 + b]
    wins, losses = [t for t in totals if t <= target], [t for t in totals if t > target]
    assert total("easy") == (max(wins) if wins else min(losses))
    assert total("difficult") == (max(losses) if losses else min(wins))


def test_the_referee_may_keep_the_kinder_d9(run_json):
    rolled = tap("real", difficulty="difficult", dice="2 0 9")
    assert rolled["mark"] == "failure"
    assert "Initiative and effect 2" in tap("amend:keep:0", rolled)["say"]
    assert "No d9 shows 4" in tap("amend:keep:4", rolled)["error"]
    line = "roll shadows --target 7 --difficulty difficult --dice 2,0,9 --keep 0"
    assert run_json(line)["total"] == 2


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_an_uncertain_roll_has_no_d4_until_the_referee_shows_it(difficulty):
    rolled = tap("roll", difficulty=difficulty, uncertain="on")
    assert "data-outcome" not in rolled["slots"]["result"]
    assert "d4" not in rolled["state"]["faces"]
    shown = tap("amend:uncertain", rolled, seed="later")
    assert "data-outcome" in shown["slots"]["result"]
    assert shown["state"]["faces"]["d9s"] == rolled["state"]["faces"]["d9s"]
    assert tap("amend:uncertain", shown, seed="again")["state"] == shown["state"]


def test_a_player_gives_the_d9s_and_the_referee_a_real_d4():
    rolled = tap("real", skill=2, dice=3, uncertain="on")
    assert rolled["slots"]["chance-success"] == "75.0%"
    assert tap("count:uncertain", rolled, more=3)["mark"] == "success"
    assert tap("count:uncertain", rolled, more=4)["mark"] == "failure"


@pytest.mark.parametrize(
    ("action", "card", "said"),
    [
        ("card", 9, "Success, 5 against 9"),
        ("card", 1, "Failure, 5 against 1"),
        ("roll_card", 3, "Success, 3 against 3"),
        ("card", 11, "Failure, 5 against 4"),
        ("card", 12, "Success, 5 against 5"),
        ("card", 13, "Success, 5 against 6"),
    ],
)
def test_a_card_changes_the_roll_on_show(action, card, said):
    missed = tap("real", attribute=3, skill=0, dice="2 3")
    assert tap(f"amend-to:{action}", missed, to=card)["say"].startswith(said)


def test_a_card_played_ahead_lasts_for_one_roll():
    first = tap("roll", tap("amend-to:card", to=13))
    assert "against 10" in first["say"]
    assert "against 7" in tap("roll", first)["say"]


def test_luck_is_easy_then_average_then_difficult_then_spent():
    last = None
    for difficulty in DIFFICULTIES:
        last = tap("roll", last, "luck")
        assert difficulty.title() in tap("show", last, "luck")["slots"]["caption"]
    assert "spent" in tap("roll", last, "luck")["error"]
    assert "3 rolls left" in tap("new-adventure", last, "luck")["slots"]["luck"]


@pytest.mark.parametrize(
    ("action", "fields", "cause"),
    [
        ("real", {"dice": "5 1"}, "can't be 5"),
        ("real", {"dice": "1 1 2"}, "takes 2 dice"),
        ("real", {"dice": 1}, "takes 2 dice"),
        ("amend-to:roll_card", {"to": 12}, "face card"),
        ("roll", {"skill": 1000}, "0 to 99"),
    ],
)
def test_bad_input_is_refused_in_words(action, fields, cause):
    assert cause in tap(action, **fields)["error"]
