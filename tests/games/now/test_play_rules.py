from collections import Counter

import pytest

from rollbook import games
from tests.support import ask

RULES = games.load("now").rules


def test_the_benchmarks_and_qualities_are_the_references():
    targets = [it.target for it in RULES.benchmarks.values()]
    assert targets == [7, 10, 13, 16, 21, 25, 29, 33, 37, 40, 45]
    assert [it.dice for it in RULES.qualities.values()] == [-2, 0, 1, 2, 3, 4, 5]


def test_a_new_grade_costs_ten_times_itself():
    assert RULES.advancement.cost(6) == 60


def test_an_encounter_gives_half_once_twice_or_three_times_the_grade():
    advancement = RULES.advancement
    assert [advancement.earned(it, 6) for it in advancement.encounters] == [3, 6, 12, 18]
    assert advancement.earned(advancement.encounters[0], 5) == 3


def test_every_weapon_and_armour_is_there_with_one_nunchaku():
    groups = Counter(weapon.group for weapon in RULES.weapons.values())
    assert groups == {"firearm": 44, "melee": 17, "eastern": 26}
    assert (len(RULES.armour), len(RULES.gear)) == (8, 102)


def test_every_weapon_uses_a_skill_that_exists():
    assert {weapon.skill for weapon in RULES.weapons.values()} <= set(RULES.skills)


def test_prices_and_weights_add_up_in_whole_numbers():
    assert (RULES.gear["candle"].cents, RULES.gear["candle"].tenths) == (20, 1)


@pytest.mark.parametrize("foe", RULES.foes.values(), ids=lambda foe: foe.id)
def test_a_foe_keeps_to_its_grade_and_can_make_each_of_its_rolls(foe):
    cap = {3: 3, 4: 4, 5: 5, 6: 6, 7: 6}[foe.grade]
    assert list(foe.defenses) == ["melee", "ranged", "mental", "vital"]
    assert set(foe.defenses.values()) <= set([10, 10, 11, 14, 18, 21][:cap])
    for id, roll in foe.rolls.items():
        assert roll.pool <= cap
        said = ask("now", "roll", "roll", foe=foe.id, foe_roll=id, target=1)["say"]
        assert said.startswith("Hit for" if roll.damage else "Success")


def test_the_adventure_has_six_foes():
    assert len(RULES.foes) == 6
