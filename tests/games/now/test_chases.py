"""Chases and vehicles, with the reference's own numbers."""

import json
from random import Random

import pytest

from rollbook import games
from tests.mashing import controls
from tests.support import Seat, ask, blank

GAME = games.load("now")
RULES = GAME.rules


@pytest.fixture
def seat():
    """Two dice against two."""
    seat = Seat(blank(GAME, "chase"), "chase")
    for id in ("quarry", "pursuer"):
        put(seat, f"runners/{id}/pool", 2)
    return seat


def put(seat, key, value):
    return seat.attempt(f"set:{key}", **{f"value:{key}": value})


def throw(seat, *dice):
    """A round, with dice for each in the order that they joined."""
    typed = {f"dice-{id}": it for id, it in zip(seat.character["runners"], dice, strict=False)}
    reply = seat.attempt("real", **typed)
    return reply.get("error") or reply["say"]


def join(seat, side):
    seat.do(f"add:{side}")
    put(seat, f"runners/{(id := list(seat.character['runners'])[-1])}/pool", 2)
    return id


def scores(seat):
    return [(it["fleeing"], it["chasing"]) for it in seat.character["scores"]]


@pytest.mark.parametrize(
    ("dice", "end"), [(("66", "11"), "Quarry gets away."), (("11", "12"), "Quarry is caught.")]
)
def test_the_first_to_six_wins_ends_it(seat, dice, end):
    assert not any(end in throw(seat, *dice) for _ in range(5))
    assert throw(seat, *dice).endswith(end)
    assert end in seat.html
    assert "is over" in seat.attempt("roll")["error"]
    seat.do("reset")
    assert (scores(seat), seat.character["runners"]["quarry"]["pool"]) == ([(0, 0)], 2)


def test_a_lost_round_costs_only_the_win_and_a_tie_scores_for_neither(seat):
    said = throw(seat, "65", "12")
    assert said == "Round 1: Quarry rolls 11, Pursuer rolls 3. Wins: Quarry 1, Pursuer 0."
    throw(seat, "11", "12")
    throw(seat, "34", "25")
    assert scores(seat) == [(1, 1)]


def test_the_gm_can_shorten_it(seat):
    put(seat, "goal", 1)
    assert throw(seat, "66", "11").endswith("gets away.")


def test_a_level_score_is_still_open_when_the_goal_comes_down_to_it(seat):
    throw(seat, "66", "11")
    throw(seat, "11", "66")
    put(seat, "goal", 1)
    assert throw(seat, "11", "66").endswith("is caught.")


@pytest.mark.parametrize(("speed", "bonus"), [(0, 0), (9, 0), (10, 1), (19, 1), (20, 2), (45, 2)])
def test_speed_adds_a_die_at_ten_and_two_at_twenty(seat, speed, bonus):
    put(seat, "runners/quarry/speed", speed)
    seat.do("roll")
    assert [len(it["faces"]) for it in seat.character["runners"].values()] == [2 + bonus, 2]


def test_luck_explodes_and_lasts_one_round(seat):
    put(seat, "runners/quarry/luck", 1)
    assert "Quarry rolls 12," in throw(seat, "1164", "65")
    assert "Quarry rolls 2," in throw(seat, "11", "65")


def test_a_way_past_wins_with_no_roll_unless_both_have_one(seat):
    put(seat, "runners/quarry/way_past", "on")
    assert seat.do("roll") == "Round 1: Quarry has a way past. Wins: Quarry 1, Pursuer 0."
    for id in ("quarry", "pursuer"):
        put(seat, f"runners/{id}/way_past", "on")
    throw(seat, "11", "66")
    assert scores(seat) == [(1, 1)]


def test_each_pursuer_rolls_for_themselves_and_is_shaken_off_alone(seat):
    join(seat, "pursuer")
    put(seat, "goal", 2)
    throw(seat, "33", "11", "66")
    assert "gets away" not in throw(seat, "33", "11", "12")
    assert scores(seat) == [(2, 0), (1, 1)]
    assert throw(seat, "33", "", "44").endswith("Quarry is caught.")
    assert seat.character["runners"]["pursuer"]["faces"] == []


def test_a_pursuer_who_catches_one_lets_the_other_go(seat):
    join(seat, "quarry")
    put(seat, "goal", 1)
    assert throw(seat, "11", "33", "33").endswith("Quarry is caught. Quarry 2 gets away.")


def test_whoever_has_no_real_dice_is_rolled_for(seat):
    assert "Quarry rolls 7," in throw(seat, "34")
    assert len(seat.character["runners"]["pursuer"]["faces"]) == 2


@pytest.mark.parametrize(
    ("dice", "error"),
    [
        (("", " "), "Type someone's dice first."),
        (("11", "123"), "Pursuer: This roll takes 2 dice, and you gave 3."),
        (("17", "11"), "Quarry: Die 2 shows 1 to 6, so it can't be 7."),
    ],
)
def test_wrong_dice_are_refused_and_change_nothing(seat, dice, error):
    before = seat.data
    assert throw(seat, *dice) == error
    assert seat.data == before


@pytest.mark.parametrize(
    ("terrain", "dice", "found"),
    [
        ("city-terrain", "11", "Slippery ground"),
        ("city-terrain", "45", "A ladder"),
        ("wild-terrain", "56", "A herd of animals"),
        ("road-terrain", "34", "A clear run"),
        ("road-terrain", "66", "A funeral"),
    ],
)
def test_the_terrain_is_on_two_dice(seat, terrain, dice, found):
    seat.do("terrain", terrain=terrain)
    assert seat.do("real-terrain", terrain_dice=dice) == f"Ahead: {found}."
    assert f"Round 1: {found}" in seat.html


def test_once_terrain_is_rolled_each_round_brings_more(seat):
    assert "Ahead" not in seat.do("roll")
    seat.do("roll-terrain")
    assert "Ahead" in seat.do("roll")
    seat.do("terrain", terrain="")
    assert "Ahead" not in seat.do("roll")
    assert "Choose a terrain" in seat.attempt("roll-terrain")["error"]


def test_a_manoeuvre_names_each_sides_skill(seat):
    seat.do("manoeuvre", manoeuvre="crowd")
    assert "The quarry adds stealth, and a pursuer perception." in seat.html


def test_a_foe_or_a_vehicle_lends_its_numbers(seat):
    # AGI 6 and running 10 make seven dice, and its largest pool is four.
    said = seat.do("copy:pursuer", **{"like-pursuer": "foe:npc-guard-dog"})
    assert said == "Guard dog: 4d6, at Speed 8."
    said = seat.do("copy:quarry", **{"like-quarry": "vehicle:motorcycle"})
    assert said == "Quarry: 2d6, at Speed 18."


def test_a_side_has_from_one_to_six(seat):
    assert "needs a quarry" in seat.attempt("remove:quarry")["error"]
    for _ in range(5):
        join(seat, "pursuer")
    assert "up to 6" in seat.attempt("add:pursuer")["error"]
    seat.do("remove:pursuer")
    assert len(scores(seat)) == 5


@pytest.mark.parametrize(
    ("key", "value"), [("goal", 0), ("runners/quarry/pool", -1), ("scores/0/chasing", 10**6)]
)
def test_a_number_past_its_limits_is_refused(seat, key, value):
    assert "must be from" in put(seat, key, value)["error"]


@pytest.mark.parametrize(
    ("typed", "name"), [("Vic", "Vic"), ("", "Quarry"), ("Pursuer", "Pursuer 2")]
)
def test_everyone_has_a_name_of_their_own(seat, typed, name):
    put(seat, "runners/quarry/name", typed)
    assert seat.character["runners"]["quarry"]["name"] == name


@pytest.mark.parametrize(
    "damage",
    [
        {"runners": {}},
        {"scores": []},
        {"scores": [{"quarry": "quarry", "pursuer": "nobody"}]},
        {"goal": 10**9},
        {"round": "soon"},
    ],
)
def test_a_damaged_chase_in_storage_is_begun_again(damage):
    data = json.dumps(blank(GAME, "chase") | {"round": 3} | damage)
    assert "Not started" in ask("now", "chase", "show", {"data": data})["slots"]["result"]


def test_whatever_is_tapped_it_stays_sound_and_can_be_undone(seat):
    random, start, before = Random(1), len(seat.log), seat.character
    for _ in range(120):
        actions, options = controls(seat.html)
        action = random.choice([*actions, *["roll"] * 9, "add:quarry", "add:pursuer", "reset"])
        seat.attempt(action, **{name: random.choice(some) for name, some in options.items()})
        assert not ask("now", "chase", "show", {"data": seat.data})["slots"]["notice"], action
    while len(seat.log) > start:
        seat.do("undo")
    assert seat.character == before


@pytest.mark.parametrize(
    ("velocity", "handling", "squares"), [(6, 3, 3), (6, 1, 1), (6, 5, 6), (2, 1, 1)]
)
def test_turning_circles(velocity, handling, squares):
    assert RULES.driving.turning_circle(velocity, handling) == squares


@pytest.mark.parametrize(("velocity", "handling", "squares"), [(12, 3, 2), (18, 1, 9)])
def test_jumps(velocity, handling, squares):
    assert RULES.driving.jump(velocity, handling) == squares


def test_handling_changes_initiative():
    assert list(RULES.driving.initiative.items()) == list(enumerate([1, 1, 0, 0, -1, -2], 1))


def test_velocity_makes_a_vehicle_harder_to_hit_and_to_hold():
    car = RULES.vehicles["saloon-car"]
    assert car.defense_at(10) == car.defense + 10
    assert RULES.driving.keeping_control(10) == 30
    assert "120 mph" in GAME.card(car)


def test_the_eight_vehicles_are_marked_as_ours():
    assert [it.source for it in RULES.vehicles.values()] == ["ours"] * 8
