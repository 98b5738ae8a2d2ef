from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook import games
from rollbook.core.chance.dice import Cup, RealDice
from rollbook.core.chance.streams import Chance
from rollbook.games.now.mechanic import Inputs, Pool
from tests.support import ask, assert_fits, tries

RULES = games.load("now").rules
DICE, ROLLS = RULES.dice, games.load("now").rolls


def thrown(faces, **inputs):
    return ROLLS.resolve(Inputs(**inputs), Cup(faces))


def test_scores_give_the_dice_in_the_books_table():
    table = {0: (0, 0), 1: (1, 2), 2: (3, 5), 3: (6, 9), 4: (10, 14), 5: (15, 20), 6: (21, 27)}
    for dice, (first, last) in {**table, 7: (28, 35)}.items():
        assert {DICE.for_score(score) for score in range(first, last + 1)} == {dice}


def test_the_largest_pool_follows_the_grade():
    expected = [1, 2, 3, 4, 5, 6, 6, 7, 7, 7, *[8] * 4, *[9] * 5, *[10] * 6]
    assert [DICE.largest_pool(grade) for grade in range(1, 26)] == expected


def test_agility_7_and_three_ranks_in_pistols_roll_five_dice():
    assert Pool(DICE, 5, DICE.for_score(7), DICE.for_score(3)).size == 5


def test_kilraves_seven_dice_are_cut_to_six_at_grade_7():
    pool = Pool(DICE, 7, DICE.for_score(9), DICE.for_score(4), RULES.qualities["exceptional"].dice)
    assert (pool.formed, pool.cut, pool.size) == (7, 1, 6)


def test_equipment_gives_no_more_dice_than_the_skill():
    assert [Pool(DICE, 25, 2, skill, quality=3).size for skill in range(5)] == [2, 4, 6, 8, 9]


def test_improvised_equipment_costs_dice_even_without_skill():
    assert Pool(DICE, 5, 3, quality=-2).size == 1


def test_bonus_and_penalty_dice_come_after_the_cap():
    assert [Pool(DICE, 5, 4, 3, bonus=bonus).size for bonus in (2, -1, -9)] == [7, 4, 0]


def test_real_dice_are_the_pool_then_luck_then_explosions():
    result = ROLLS.resolve(Inputs(pool=2, target=20, luck=1), Cup(source=RealDice("6 1 6 6 2")))
    assert result.origins == ["pool", "pool", "luck", "explosion", "explosion"]
    assert (result.total, result.outcome) == (21, "success")


@pytest.mark.parametrize(
    ("options", "total"),
    [
        ("--pool 4 --luck 1 --target 16 --dice 4,2,1,2,6,3", 18),
        ("--pool 3 --explode --target 16 --dice 6,6,1,6,2,4", 25),
        ("--pool 5 --target 14 --dice 5,4,3,2,2", 16),
    ],
)
def test_the_examples_on_our_pages_add_up(run_json, options, total):
    roll = run_json(f"roll now {options}")
    assert (roll["total"], roll["outcome"]) == (total, "success")


def by_every_throw(plain, exploding, needed):
    """The chance of success, by following each face of each die in turn."""
    if needed <= 0 or not plain + exploding:
        return Fraction(needed <= 0)
    if plain:
        return sum(by_every_throw(plain - 1, exploding, needed - f) for f in range(1, 7)) / 6
    return sum(by_every_throw(0, exploding - (f < 6), needed - f) for f in range(1, 7)) / 6


@given(st.integers(0, 3), st.integers(0, 2), st.booleans(), st.integers(1, 24))
def test_odds_are_those_of_every_possible_throw(pool, luck, explode, target):
    expected = by_every_throw(0 if explode else pool, luck + pool * explode, target)
    odds = ROLLS.odds(Inputs(pool=pool, target=target, explode=explode, luck=luck))
    assert odds == {"failure": 1 - expected, "success": expected}


def test_an_exploding_die_has_no_highest_total():
    assert ROLLS.odds(Inputs(target=601, luck=1))["success"] == Fraction(1, 6**100)


@pytest.mark.parametrize(("explode", "luck"), list(product((False, True), (0, 2))))
def test_seeded_rolls_follow_the_odds(explode, luck):
    check, chance = Inputs(pool=4, target=19, explode=explode, luck=luck), Chance("rolls")
    rolled = [ROLLS.resolve(check, Cup(source=chance)) for _ in range(tries(1000, 4000))]
    assert_fits([it.outcome for it in rolled], ROLLS.odds(check))


def test_an_attack_die_buys_a_die_of_damage_while_they_last():
    traded = [Inputs(pool=5, damage_dice=2, extra_damage=extra) for extra in range(7)]
    sizes = [(ROLLS.size(it), ROLLS.damage_dice(it)) for it in traded]
    assert sizes == [(5, 2), (4, 3), (3, 4), (2, 5), (1, 6), (0, 7), (0, 7)]


@pytest.mark.parametrize(("damage", "wound"), [([3, 4], 4), ([1, 1], 0)])
def test_soak_comes_off_damage_and_never_heals(damage, wound):
    faces = {"pool": [6], "damage_pool": damage}
    assert thrown(faces, pool=1, target=6, damage_dice=2, damage_bonus=2, soak=5).wound == wound


def test_the_check_widget_says_what_the_cap_cut_off():
    fields = {"attribute": 3, "skill": 2, "quality": "exceptional", "target": 21}
    slots = ask("now", "roll", "change", grade=7, luck=1, **fields)["slots"]
    assert "Grade 7 cuts off 1" in slots["pool"]
    assert slots["dice"] == "7d6"


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--pool 3", "target"),
        ("--pool 100 --target 9", "Pool must be from 0 to 99"),
        ("--pool 3 --target 9 --luck -1", "Luck must be from 0"),
        ("--pool 2 --target 9 --explode --dice 6,3", "takes 3 dice"),
        ("--pool 2 --target 9 --dice 6,3,2", "takes 2 dice"),
        (f"--pool 1 --target 9 --explode --dice {'6' * 2000}1", "up to 1000"),
    ],
    ids=lambda value: value[:40],
)
def test_a_roll_that_makes_no_sense_is_refused_with_its_cause(run, options, cause):
    result = run(f"roll now {options}")
    assert result.exit_code == 2
    assert cause in result.stderr
