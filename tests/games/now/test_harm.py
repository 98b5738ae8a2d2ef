"""Being hurt, dying and conditions. Goro has Health 10, SOAK 3, END 2d6 and 3 Luck dice."""

import pytest

from tests.games.now.hero import sit, throw


def dying(**changes):
    seat = sit(**changes)
    assert "Health 10 → -2. Dying, with 2 dice" in seat.do("wound", damage=15).replace("−", "-")
    return seat


def test_a_luck_die_absorbs_a_blow_after_it_has_landed():
    seat = dying()
    throw(seat, "add:luck", "5")
    assert [seat.play[id] for id in ("health", "luck", "dying")] == [3, 2, 0]


def test_each_six_of_damage_gets_a_point_through_any_soak():
    seat = sit()
    seat.do("wear", armour="")
    seat.set("soak", 20)
    seat.do("wound", damage=14, sixes=2)
    assert seat.play["health"] == 8
    assert "would make more than" in seat.attempt("wound", damage=5, sixes=1)["error"]


def test_the_countdown_loses_its_sixes_and_a_die_to_each_blow():
    seat = dying()
    assert "1 die left" in throw(seat, "dying", "56")
    assert "Dead" in seat.do("wound", damage=4)


def test_first_aid_stabilises_once_and_heals_nothing():
    seat = dying()
    assert "Still dying. 9 against 10" in throw(seat, "first-aid", "333", helper=3)
    assert "Stable" in throw(seat, "first-aid", "334", helper=3)
    assert seat.play["health"] == -2
    assert "aren't dying" in seat.attempt("first-aid")["error"]


def test_first_aid_is_against_the_health_below_zero():
    seat = sit()
    seat.do("wound", damage=10 + 3 + 14)
    assert "13 against 14" in throw(seat, "first-aid", "661", helper=3)


def test_sleep_does_not_end_the_countdown():
    seat = dying()
    assert "need first aid" in seat.objection("sleep")
    throw(seat, "first-aid", "666", helper=3)
    throw(seat, "sleep", "34")
    assert (seat.play["health"], seat.play["dying"]) == (5, 0)


@pytest.mark.parametrize("action", ["attack:0", "check:str", "initiative", "sleep", "heal"])
def test_the_dead_do_nothing(action):
    seat = dying()
    assert "Dead" in throw(seat, "dying", "66")
    assert "You are dead" in seat.objection(action)


def test_the_unconscious_do_not_attack():
    assert "unconscious" in dying().objection("attack:0")


def test_destiny_spares_a_chosen_once():
    seat = dying(exploits=["chosen-destiny"])
    assert "you don't die" in throw(seat, "dying", "66")
    assert (seat.play["dead"], seat.play["health"]) == (False, 0)
    throw(seat, "heal", "1", healing=1)
    seat.do("wound", damage=9)
    assert "Dead" in throw(seat, "dying", "66")


def test_healing_of_your_own_works_once_between_nights():
    seat, deed = (
        sit({"health": 1}, exploits=["stuntman-patched-up"]),
        "deed:exploit:stuntman-patched-up",
    )
    throw(seat, deed, "12")
    assert seat.play["health"] == 4
    assert "once a day" in seat.objection(deed)
    throw(seat, "sleep", "11")
    throw(seat, deed, "12")
    assert seat.play["health"] == 9


@pytest.mark.parametrize(
    ("exploits", "face", "stays"),
    [
        ([], "4", True),
        ([], "5", False),
        (["human-enduring"], "3", True),
        (["human-enduring"], "4", False),
    ],
)
def test_a_five_shakes_off_a_condition_and_enduring_adds_one(exploits, face, stays):
    seat = sit(exploits=exploits)
    seat.do("suffer", condition="blind")
    throw(seat, "shake-off:blind", face)
    assert ("blind" in seat.play["conditions"]) == stays


def test_a_condition_suffered_again_reaches_its_next_stage():
    seat = sit()
    seat.do("suffer", condition="dazed")
    assert "with 1 action" in seat.do("begin:turn")
    assert "severe" in seat.do("suffer", condition="dazed")
    assert "no actions" in seat.objection("attack:0")
    seat.do("begin:calm")
    assert "throw 5 dice" in seat.do("attack:0")


def test_take_it_with_nothing_typed_asks_for_the_damage():
    seat = sit()
    assert "damage" in seat.attempt("wound", damage="")["error"].lower()
