"""Derived numbers follow what they come from, and heroes of the first release catch up."""

import json

import pytest

from rollbook import games
from rollbook.core.characters import checking
from tests.games.now.hero import sit
from tests.support import ROOT, Seat

GAME = games.load("now")
RELEASED = [
    {key: it for key, it in hero.items() if key not in ("id", "log", "party", "updated")}
    for hero in json.loads((ROOT / "tests/saved/format-1-now.json").read_bytes())["characters"]
]


def test_a_score_moves_what_comes_from_it():
    seat = sit()
    seat.set("attributes/agi", 10)  # 4d6.
    hero = seat.character
    assert (hero["defenses"]["melee"], hero["defenses"]["ranged"]) == (14, 14)
    assert (hero["speed"], hero["jump"]["across"]["run_up"]) == (3 + 4, 20)


def test_a_rank_moves_defenses_pools_and_damage():
    seat = sit()
    seat.do("learn", new_skill="Dodging")
    seat.do("learn", new_skill="Knives")
    hero = seat.character
    assert (hero["defenses"]["melee"], hero["defenses"]["ranged"]) == (14, 11)
    assert (hero["attacks"][1]["pool"], hero["attacks"][1]["damage"]) == (4, "2d6+3")


def test_armour_moves_soak():
    seat = sit()
    seat.do("wear", armour="mesh-lining")
    assert seat.character["soak"] == 4
    seat.do("wear", armour="")
    assert seat.character["soak"] == 0


def test_a_number_set_by_hand_is_marked_and_stays_until_it_is_released():
    seat = sit()
    assert "set by hand" not in seat.html
    seat.set("defenses/ranged", 25)
    assert "Ranged Defense is 25, and by the rules 10" in seat.html
    seat.set("attributes/agi", 10)
    assert seat.character["defenses"]["ranged"] == 25
    seat.do("release:defenses/ranged")
    assert seat.character["defenses"]["ranged"] == 14
    assert "set by hand" not in seat.html


@pytest.mark.parametrize("hero", RELEASED, ids=lambda it: it["seed"])
def test_an_earlier_hero_is_offered_todays_numbers_and_can_undo_them(hero):
    seat = Seat(hero)
    assert 'value="rework"' in seat.html
    seat.do("rework")
    assert 'value="rework"' not in seat.html
    assert all("+" in it["damage"] for it in seat.character["attacks"] if it["skill"])
    seat.do("undo")
    assert seat.character == hero


@pytest.mark.parametrize("hero", RELEASED, ids=lambda it: it["seed"])
def test_an_earlier_hero_may_keep_their_numbers(hero):
    seat = Seat(hero)
    seat.do("keep-numbers")
    assert 'value="rework"' not in seat.html
    for key in ("defenses", "soak", "speed", "health", "money"):
        assert seat.character[key] == hero[key]
    assert [it["damage"] for it in seat.character["attacks"]] == [
        it["damage"] for it in hero["attacks"]
    ]


def test_an_earlier_hero_is_still_legal():
    assert list(checking.problems(GAME, RELEASED[0])) == []


def test_conditions_and_grafts_that_were_renamed_open_under_their_new_ids():
    earlier = {"weary": 1, "frightened": 2, "stunned": 1}
    seat = Seat(RELEASED[0] | {"grafts": ["hydraulic-arm"], "play": {"conditions": earlier}})
    seat.set("notes", "x")
    assert seat.play["conditions"] == {"fatigued": 1, "afraid": 2, "stunned": 1}
    assert seat.character["grafts"] == ["artificial-arm"]
    assert "Stunned" in seat.html  # Retired, and still shown to those who have it.
