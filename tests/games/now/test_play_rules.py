from collections import Counter

from rollbook import games

RULES = games.load("now").rules


def test_the_benchmarks_and_qualities_are_the_references():
    targets = [it.target for it in RULES.benchmarks.values()]
    assert targets == [7, 10, 13, 16, 21, 25, 29, 33, 37, 40, 45]
    assert [it.dice for it in RULES.qualities.values()] == [-2, 0, 1, 2, 3, 4, 5]


def test_a_new_grade_costs_ten_times_itself():
    assert RULES.advancement.cost(6) == 60


def test_an_encounter_gives_half_to_three_times_the_grade_and_a_milestone_once():
    advancement = RULES.advancement
    assert [advancement.earned(it, 6) for it in advancement.encounters] == [3, 6, 12, 18, 6]
    assert advancement.earned(advancement.encounters[0], 5) == 2


def test_every_weapon_and_armour_is_there_with_one_nunchaku():
    groups = Counter(weapon.group for weapon in RULES.weapons.values())
    assert groups == {"firearm": 44, "melee": 17, "eastern": 26}
    assert (len(RULES.armour), len(RULES.gear)) == (8, 102)


def test_every_weapon_uses_a_skill_that_exists():
    assert {weapon.skill for weapon in RULES.weapons.values()} <= set(RULES.skills)


def test_prices_and_weights_add_up_in_whole_numbers():
    assert (RULES.gear["candle"].cents, RULES.gear["candle"].tenths) == (20, 1)
