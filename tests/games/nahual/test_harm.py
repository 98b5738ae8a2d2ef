"""Blows, and the moves that change them."""

import pytest

from rollbook.core.characters import checking
from tests.games.nahual.table import DEVIL, EPIC, FAIL, GAME, STRONG, WEAK, pool, roll, seat
from tests.support import play_of

LIGHTLY, TERRIBLY, ROLL_WITH_IT = "choose:gains.1", "choose:gains.2", "choose:grit.1"


def test_two_moves_change_one_blow():
    sheet = seat()
    roll(sheet, "a-la-brava-ese", "42233")
    sheet.do(LIGHTLY)
    roll(sheet, "suck-it-up", "45233")
    sheet.do(ROLL_WITH_IT)
    sheet.do("harm", harm=3)
    assert sheet.play["wounds"] == 1
    sheet.do("harm", harm=3)
    assert sheet.play["wounds"] == 4


def test_a_choice_changed_after_the_harm_changes_that_blow_and_not_the_next():
    sheet = seat()
    roll(sheet, "a-la-brava-ese", WEAK)
    sheet.do("harm", harm=3)
    sheet.do(LIGHTLY)
    assert sheet.play["wounds"] == 2
    sheet.do("harm", harm=1)
    assert sheet.play["wounds"] == 3
    sheet.do(LIGHTLY)
    assert sheet.play["wounds"] == 4


@pytest.mark.parametrize(
    ("faces", "choice", "wounds"),
    [(STRONG, ROLL_WITH_IT, 2), (STRONG, "choose:grit.0", 1), (FAIL, "choose:disasters.1", 4)],
)
def test_sucking_it_up_after_the_harm_changes_that_blow(faces, choice, wounds):
    sheet = seat()
    sheet.do("harm", harm=3)
    roll(sheet, "suck-it-up", faces)
    sheet.do(choice)
    assert sheet.play["wounds"] == wounds
    sheet.do("harm", harm=2)
    assert sheet.play["wounds"] == wounds + 2


def test_sucking_it_up_can_be_for_a_blow_still_to_come():
    sheet = seat()
    sheet.do("harm", harm=1)
    roll(sheet, "suck-it-up", STRONG)
    sheet.do("choose:grit.0")
    sheet.do("another-blow")
    assert sheet.play["wounds"] == 1
    sheet.do("harm", harm=3)
    assert sheet.play["wounds"] == 2


def test_a_blow_is_sucked_up_once_and_not_after_it_is_tended():
    sheet = seat()
    sheet.do("harm", harm=3)
    roll(sheet, "suck-it-up", WEAK)
    roll(sheet, "suck-it-up", WEAK)
    assert sheet.play["wounds"] == 2
    sheet = seat()
    sheet.do("harm", harm=3)
    sheet.do("lower:play/wounds")
    roll(sheet, "suck-it-up", WEAK)
    assert sheet.play["wounds"] == 2


def test_a_change_does_not_outlast_its_exchange():
    sheet = seat()
    roll(sheet, "a-la-brava-ese", WEAK)
    sheet.do(LIGHTLY)
    roll(sheet, "act-under-fire", FAIL)
    sheet.do("harm", harm=3)
    assert sheet.play["wounds"] == 3


def test_resistance_comes_off_after_what_moves_add():
    sheet = seat(play={"stage": "third"})  # Resistance 2.
    roll(sheet, "suck-it-up", FAIL)
    sheet.do("choose:disasters.1")
    sheet.do("harm", harm=1)
    assert sheet.play["wounds"] == 0


def test_a_friends_blow_that_is_softened_raises_the_bond_by_less():
    sheet = seat(bonds={"Lupe": 4})
    sheet.do("harm", harm=3, by="Lupe")
    assert (sheet.character["bonds"], sheet.play["xp"]) == ({"Lupe": 2}, 1)
    roll(sheet, "suck-it-up", WEAK)
    assert (sheet.character["bonds"], sheet.play["xp"]) == ({"Lupe": 6}, 0)


def test_martyr_claimed_on_the_roll_counts_against_its_blow():
    sheet = seat("martyr")
    sheet.do("harm", harm=4)
    roll(sheet, "suck-it-up", FAIL)
    assert "Weak success" in sheet.do("switch:martyr.0")
    assert sheet.play["wounds"] == 4 - 1 - 2


@pytest.mark.parametrize(("move", "menu"), [("nahual-strike", "strike"), ("power-pass", "pass")])
def test_a_burn_is_marked_at_once(move, menu):
    sheet = seat(play={"stage": "third", "frustration": 3})
    roll(sheet, move, WEAK)
    sheet.do(f"choose:{menu}.2")
    assert sheet.play["wounds"] == 2
    sheet.do(f"choose:{menu}.0")
    assert sheet.play["wounds"] == 0


def test_the_harm_dealt_is_one_total():
    sheet = seat("blood-thirst", "eye-for-an-eye", play={"stage": "third", "frustration": 3})
    said = roll(sheet, "nahual-strike", EPIC)
    assert "Deals 6 harm" in said
    assert said.lower().count("deal") == 1
    assert "Deals 8 harm" in sheet.do("switch:eye-for-an-eye.0")


def test_the_weapon_in_hand_sets_the_harm():
    sheet = seat()
    roll(sheet, "a-la-brava-ese", WEAK)
    assert "Deals 3 harm (Machete)" in sheet.do(TERRIBLY)
    sheet.set("weapon", "revolver")
    assert "Deals 3 harm (Revolver) if they force your hand" in roll(sheet, "harass", STRONG)
    sheet.set("weapon", "fists")
    assert "Deals 1 harm" in roll(sheet, "a-la-brava-ese", WEAK)


def test_the_last_box_is_dying_and_past_it_is_dead():
    sheet = seat(play={"wounds": 5})
    assert "dying" not in sheet.do("harm", harm=1)
    assert "Dying: helpless" in sheet.do("harm", harm=1)
    assert "Dying: helpless" in sheet.html
    assert "Dying: helpless" in sheet.objection("move:harass")
    assert "Dead." in sheet.do("raise:play/wounds")
    assert "Dead." in sheet.html
    assert "Dead." in sheet.objection("move:harass")
    assert "Dead" in [box.note for box in play_of(GAME).summary(GAME.open(sheet.character))]
    assert not [it for it in checking.problems(GAME, sheet.character) if "Wounds" in it]


def test_a_mortal_blow_can_still_be_sucked_up():
    sheet = seat(play={"wounds": 4})
    sheet.do("harm", harm=3)
    assert "Out of danger" in roll(sheet, "suck-it-up", WEAK)
    assert sheet.play["wounds"] == 6


def test_a_devil_that_is_sent_to_fight_takes_the_harm():
    sheet = seat(trade="diablero", devil=DEVIL)
    pool(sheet, "a-la-brava-ese")
    sheet.do("switch:devil")
    assert "Your devil deals" in sheet.do("count", dice="422222")
    sheet.do(LIGHTLY)
    sheet.do("harm", harm=3)
    assert (sheet.play["wounds"], sheet.character["devil"]["wounds"]) == (0, 2)
    sheet.do("switch:devil")
    assert (sheet.play["wounds"], sheet.character["devil"]["wounds"]) == (2, 0)


def test_guardian_devil_protects_the_devil_and_not_you():
    sheet = seat("guardian-devil", trade="diablero", devil=DEVIL)
    assert "tick:martyr" not in sheet.html
    sheet.do("tick:guardian-devil.0")
    sheet.do("harm", harm=5)
    assert (sheet.play["wounds"], sheet.character["devil"]["wounds"]) == (0, 3)
    assert pool(sheet, "suck-it-up") == 6  # The devil's Fury.
    assert "Weak success, 1 hit" in sheet.do("count", dice="222222")
    assert sheet.character["devil"]["wounds"] == 2
    sheet.do("harm", harm=3, on="you")
    assert (sheet.play["wounds"], sheet.character["devil"]["wounds"]) == (3, 2)
