"""A game of a fourth kind: dice that grow and explode, against a difficulty."""

from collections import Counter
from fractions import Fraction

import pytest

from rollbook.core.characters import making
from rollbook.core.inputs.forms import Form
from tests.pack_games.shelf import PLACES
from tests.pack_games.test_families import seat, throw
from tests.support import ask, own_numbers

SCORES = {"brawn": 10, "guile": 6, "lore": 8}


def reaches(sides, total):
    """The chance that a die which explodes comes to this or more."""
    explosions, rest = divmod(total - 1, sides)
    return Fraction(sides - rest, sides ** (explosions + 1))


@pytest.mark.parametrize("sides", [4, 8, 12])
@pytest.mark.parametrize("difficulty", [2, 5, 9, 20])
def test_the_odds_alone_and_with_a_friends_die(own, sides, difficulty):
    given = {"score": sides, "difficulty": difficulty}
    fails = 1 - reaches(sides, difficulty)
    assert own["steps"].odds(Form.of(**given))["failure"] == fails
    helped = own["steps"].odds(Form.of(**given, aided=True))
    assert helped["failure"] == fails * (1 - reaches(6, difficulty))


def test_each_order_of_the_dice_is_as_likely(own):
    made = (making.generate(own["steps"], str(seed))["attributes"] for seed in range(600))
    counts = Counter(tuple(it.values()) for it in made)
    assert set(counts) == {(8, 6, 6), (6, 8, 6), (6, 6, 8)}
    assert all(150 < it < 250 for it in counts.values())


def test_a_difficulty_is_typed_and_stays_but_a_move_may_fix_its_own(own):
    sheet = seat(own["steps"], attributes=SCORES)
    assert "<b>d10</b>" in sheet.html
    sheet.do("plan-to:difficulty", **{"plan:difficulty": 7})
    assert "Success: 1d10! [7] = 7." in throw(sheet, "test:brawn", "7")
    assert "Failure: 1d10! [8] = 8. Tide 0 → -2." in throw(sheet, "move:0:face-the-bore", "8")
    assert "Tide -2 → -3." in throw(sheet, "test:brawn", "6")
    assert "Success" in sheet.do("amend-to:difficulty", **{"amend:difficulty": 6})
    assert sheet.play["meters"]["tide"] == -2


def test_a_move_with_dice_of_its_own_offers_no_switch_that_does_nothing(own):
    assert list(own["steps"].rolls.test("", "drift").options) == ["difficulty", "spent"]


def test_an_effect_stops_at_an_attributes_highest(own):
    sheet = seat(own["steps"], attributes=SCORES)
    assert [sheet.do("do:train") for _ in range(2)] == ["Train. Brawn 10 → 12.", "Train."]


def test_a_second_roll_starts_from_what_is_tested_by_it(own):
    rolls = own["steps"].rolls
    assert rolls.usual(rolls.test("omen")) == {"score": 45}  # Between Lore d6 and d8.
    character = seat(own["steps"], attributes=SCORES).character
    assert own_numbers("roll", character, roll="omen")["score"] == "50"


def test_its_cards_give_formulas_in_words_and_a_foes_dice_whole(own):
    page = ask("steps", "page", "index")["slots"]["page"]
    for words in ("total ≥ Difficulty", "Lore × 5 + 10", "Difficulty 9", "<rb-dice>1d6!</rb-dice>"):
        assert words in page


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--move face-the-bore", "Give what this roll tests: --brawn or --score."),
        ("--brawn 6 --guile 8", "This roll tests one of brawn and guile."),
        ("--move train", "Train rolls no dice."),
    ],
)
def test_the_command_line_says_what_a_roll_needs(run, flags, cause):
    assert cause in run(f"odds steps {flags}", "--pack", str(PLACES["steps"])).stderr
