"""When Shadows Rise from a saved sheet. Expected values are worked out from the rules by hand."""

import re

import pytest

from rollbook import games
from rollbook.core.chance.cards import PACK
from rollbook.core.characters import checking, making
from tests.support import Seat, ask, blank, own_numbers

GAME = games.load("shadows")
NELL = making.generate(GAME, "") | {
    "name": "Nell",
    "era": "gaslight",
    "attributes": {"brawn": 3, "grace": 4, "wits": 2, "will": 5},
    "age": 30,
    "life_force": 69,
    "hit_points": 16,
    "skill_points": 27,
    "skills": {"melee": 3, "stealth": 2, "luck": 1},
    "specialties": {"melee": "knives"},
    "psychic_allowed": True,
    "psychic": {"telepathy": 2},
    "hand": ["3D", "9S", "QS"],
}


def nell(**changes):
    return Seat(NELL | {"play": {"real_dice": True}} | changes)


def throw(seat, action, dice):
    seat.do(action)
    return seat.do("count", dice=dice)


def cast(seat, dice, cards, power="telepathy"):
    seat.do(f"power:{power}")
    seat.do("count-d99", dice=dice)
    return seat.do("lay", cards=cards)


@pytest.mark.parametrize(
    ("action", "verdict"),
    [
        ("attribute:will", "Success, 5 against 5"),
        ("skill:stealth", "Success, 5 against 6"),
        ("skill:melee", "Success, 5 against 6"),
        ("outside:melee", "Success, 5 against 5"),
        ("skill:athletics", "Failure, 5 against 3"),
    ],
)
def test_a_tap_rolls_against_attribute_and_skill(action, verdict):
    seat = nell()
    assert verdict in throw(seat, action, "2 3")
    assert f'data-outcome="{verdict.split(",")[0].lower()}"' in seat.html


def test_a_plan_lasts_one_roll():
    seat = nell()
    seat.do("plan:easy")
    seat.set("play/plan/attribute", "will")
    assert "Will + Stealth, Easy: Success, 7 against 7" in throw(seat, "skill:stealth", "2 0 5")
    assert "Success, 2 against 7" in seat.do("keep:0")
    assert "No d9 shows 4" in seat.attempt("keep:4")["error"]
    assert "Grace + Stealth, Average" in seat.do("skill:stealth")


def test_a_roll_changes_afterwards_and_its_dice_stand():
    seat = nell()
    assert "Failure, 7 against 6" in throw(seat, "skill:melee", "2 5")
    assert "Success, 7 against 7" in seat.do("using:grace")
    assert "Failure, 7 against 6" in seat.do("specialty")
    assert "Success, 3 against 6" in throw(seat, "difficulty:easy", "1")
    assert "Failure, 7 against 6" in seat.do("difficulty:difficult")
    assert "[d4 2, d9 5]" in seat.do("difficulty:average")


def test_an_uncertain_d4_is_unknown_until_the_referee_gives_it():
    seat = nell()
    seat.set("play/plan/uncertain", "on")
    assert "The referee has the d4" in throw(seat, "skill:stealth", "3")
    assert "data-outcome" not in seat.html
    assert "Failure, 7 against 6" in seat.do("count", dice="4")

    seat = nell(play={"plan": {"uncertain": True}})
    seat.do("skill:stealth")
    assert "d4" not in seat.play["roll"]["faces"]
    seat.do("show-d4")
    assert "data-outcome" in seat.html


@pytest.mark.parametrize(
    ("way", "code", "verdict"),
    [
        ("target", "9S", "Success, 8 against 9"),
        ("roll", "3D", "Success, 3 against 6"),
        ("boost", "QS", "Success, 8 against 8"),
    ],
)
@pytest.mark.parametrize("ahead", [True, False])
def test_a_card_is_played_from_the_hand(way, code, verdict, ahead):
    seat = nell()
    if ahead:
        seat.do(f"plan-card:{way}:{code}")
        said = seat.do("skill:stealth") if way == "roll" else throw(seat, "skill:stealth", "3 5")
    else:
        throw(seat, "skill:stealth", "3 5")
        said = seat.do(f"card:{way}:{code}")
    assert verdict in said
    assert seat.character["hand"] == [it for it in NELL["hand"] if it != code]
    assert seat.play["discards"] == [code]
    assert "not in your hand" in seat.attempt(f"card:{way}:{code}")["error"]


def test_a_roll_takes_one_card_each_way_and_a_marked_card_can_be_picked_up():
    seat = nell()
    seat.do("plan-card:roll:3D")
    seat.do("plan-card:roll:3D")
    throw(seat, "skill:stealth", "3 5")
    assert "can't take" in seat.attempt("card:roll:QS")["error"]
    seat.do("card:target:9S")
    assert "can't take" in seat.attempt("card:target:3D")["error"]
    assert seat.character["hand"] == ["3D", "QS"]


def test_luck_is_easy_then_average_then_difficult_then_spent():
    seat = nell()
    assert "Easy: Success, 6 against 6" in throw(seat, "skill:luck", "1 9 5")
    assert "set by how many" in seat.attempt("difficulty:average")["error"]
    assert "Average: Success, 6 against 6" in throw(seat, "skill:luck", "1 5")
    assert "Difficult: Failure, 10 against 6" in throw(seat, "skill:luck", "1 9 5")
    assert "spent" in seat.attempt("skill:luck")["error"]
    assert seat.character["luck_rolls"] == 0


def test_damage_healing_and_death():
    seat = nell()
    for action, amount, left in [
        ("damage", 5, (11, 69)),
        ("sleep", 1, (14, 69)),
        ("heal", 7, (16, 69)),
        ("damage", 20, (0, 65)),
        ("drain", 6, (0, 59)),
        ("damage", 70, (0, 0)),
    ]:
        seat.do(action, amount=amount)
        assert (seat.character["hit_points"], seat.character["life_force"]) == left
    assert "This life is over" in seat.html
    assert "life is over" in seat.attempt("power:telepathy")["error"]


@pytest.mark.parametrize(
    ("dice", "cards", "said", "life_force", "level", "gained"),
    [
        ("41", "9H 7C QD 10S KC 8D 6H 5S", "Effect 5.", 54, 2, ["KC"]),
        ("31", "10H Joker 10C 10D 2S", "Effect 2, out of control", 67, 3, []),
        ("30", "4D", "The power fails", 69, 2, []),
        ("24", "Joker", "The power fails", 69, 2, []),
        ("24", "4H", "Uncontrolled", 67, 2, []),
        ("24", "JH 10C 9D 8S", "Control regained. Effect 2.", 69, 2, []),
    ],
)
def test_a_power_is_paid_for_and_its_gains_applied(dice, cards, said, life_force, level, gained):
    seat = nell()
    assert said in cast(seat, dice, cards)
    after = seat.character
    assert (after["life_force"], after["psychic"]) == (life_force, {"telepathy": level})
    assert after["hand"] == NELL["hand"] + gained
    assert len(seat.play["discards"]) == len(cards.split()) - len(gained)
    assert "data-outcome" in seat.html


@pytest.mark.parametrize(
    ("power", "suit"),
    [("teleportation", "S"), ("telekinesis", "C"), ("telepathy", "H"), ("telesthesia", "D")],
)
def test_each_power_matches_its_own_suit(power, suit):
    assert "Uncontrolled" in cast(nell(psychic={power: 1}), "12", f"5{suit}", power)


def test_cards_turn_one_by_one_and_nothing_else_rolls_meanwhile():
    seat = nell()
    cast(seat, "60", "2H")
    assert "in your hand" in seat.attempt("lay", cards="9S")["error"]
    seat.do("turn")
    assert (len(seat.play["use"]["cards"]), seat.character["life_force"]) == (2, 69)
    assert "Finish turning" in seat.attempt("skill:luck")["error"]
    seat.do("turn-all")
    turned = seat.play["use"]["cards"]
    pips = sum(it.rank for it in PACK if it.code in turned and not it.is_face)
    assert 60 < pips <= 70
    assert seat.character["life_force"] == 69 - (pips - 30)


def test_no_card_is_ever_in_two_places():
    seat = nell(play={}, life_force=9999)
    for _ in range(25):
        seat.do("power:telepathy")
        seat.do("turn-all")
        out = seat.character["hand"] + seat.play["discards"]
        assert len(out) == len(set(out))


def test_the_essence_goes_on_and_remembers_its_lives():
    seat = nell(belongings="A locket", notes="Mine", occupation="nurse", luck_rolls=0)
    cast(seat, "24", "4H")
    seat.do("reincarnate", fate="Drowned.", era="medieval", powers="off")
    new = seat.character
    (past,) = seat.play["past_lives"]
    assert (past["name"], past["age"], past["fate"]) == ("Nell", 30, "Drowned.")
    assert (past["about"][:5], past["belongings"]) == ("Nurse", "A locket")
    assert all(new[key] == NELL[key] for key in ("essence", "essence_name"))
    assert (new["era"], new["psychic"], new["hand"], new["luck_rolls"]) == ("medieval", {}, [], 3)
    assert (new["notes"], new["belongings"], seat.play["discards"]) == ("Mine", "", [])
    del new["play"]
    assert list(checking.problems(GAME, new)) == []
    seat.do("reincarnate")
    assert [it["name"] for it in seat.play["past_lives"]] == ["Nell", new["name"]]


def test_an_essence_that_the_rules_have_lost_still_goes_on():
    seat = nell(essence="gone", labels={"gone": "Wanderer"})
    seat.do("reincarnate")
    assert (seat.character["essence"], seat.character["labels"]["gone"]) == ("gone", "Wanderer")


def test_a_skill_gained_by_hand_is_named_and_checked():
    seat = nell()
    assert list(checking.problems(GAME, seat.character)) == []
    seat.set("skills/computer", 5)
    seat.set("skills/arts", 2)
    assert seat.character["labels"]["computer"] == "Computer"
    assert list(checking.problems(GAME, seat.character)) == [
        "These skills cost 28 points, and you have 27.",
        "This era has no Computer.",
        "Arts needs a specialty.",
    ]


def test_the_rules_and_the_screen_get_their_numbers():
    assert own_numbers("roll", NELL) == {"attribute": "3", "skill": "3"}
    assert own_numbers("roll", NELL, foe="tallowed") == {}
    luck = own_numbers("luck", NELL | {"luck_rolls": 1})
    assert luck == {"attribute": "5", "skill": "1", "luck_used": "2"}
    power = {
        "power": "telepathy",
        "level": "2",
        "age": "30",
        "life_force": "69",
        "held": "3D 9S QS",
    }
    assert own_numbers("psychic", NELL) == power
    screen = Seat(blank(GAME, "screen"), "screen")
    screen.do("add-foe", foe="foe:marsh-hound")
    (hound,) = screen.character["foes"].values()
    assert (hound["health"], "Bite, target 7." in hound["attacks"]) == (12, True)
    screen.do("add-stranger")
    assert ["target" in it["text"] for it in screen.character["notebook"].values()] == [True]


ROLLS = ["attribute:will", "skill:stealth", "skill:athletics", "outside:melee", "skill:luck"]


@pytest.mark.parametrize(
    ("action", "lost", "why"),
    [
        *((it, "hit_points", "You are down") for it in (*ROLLS, "power:telepathy")),
        *((it, "life_force", "This life is over") for it in ROLLS),
    ],
)
def test_the_down_and_the_dead_roll_only_if_the_table_says_so(action, lost, why):
    seat = nell(**{lost: 0})
    assert why in seat.objection(action)
    assert "overrules" in seat.do(f"overrule:{action}")
    assert seat.play["roll"] or seat.play["use"]
    assert seat.character["luck_rolls"] == 3 - (action == "skill:luck")


@pytest.mark.parametrize(("action", "gained"), [("heal", 5), ("sleep", 3)])
def test_the_down_recover_only_when_tended_and_the_dead_never(action, gained):
    assert "tending me" not in nell().html
    seat = nell(hit_points=0)
    assert "tending me" in seat.html
    assert "only if someone is tending" in seat.objection(action, amount=5)
    assert "Up again" in seat.do(action, amount=5, tended="on")
    assert seat.character["hit_points"] == gained

    seat = nell(hit_points=0, life_force=0)
    assert "This life is over" in seat.objection(action, amount=5, tended="on")
    assert re.search(r"making \d\. This life is over\.", seat.do(f"overrule:{action}", amount=5))
    assert (seat.character["hit_points"], seat.character["life_force"]) == (gained, 0)


@pytest.mark.parametrize("widget", ["roll", "luck", "psychic"])
def test_a_card_in_the_rules_says_that_its_numbers_are_of_someone_down(widget):
    for changes, said in (({}, False), ({"hit_points": 0}, True)):
        reply = ask("shadows", widget, "show", character=nell(**changes).data)
        assert ("(down)" in reply["slots"]["whose"]) == said
