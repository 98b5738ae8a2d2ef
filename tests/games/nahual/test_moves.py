"""What particular moves demand, allow and forbid on a live sheet."""

import pytest

from tests.games.nahual.table import DEVIL, EPIC, FAIL, STRONG, WEAK, bonus, pool, roll, seat

LOOSE = DEVIL | {"bond": 0}


def test_rage_buys_three_dice_at_most():
    sheet = seat(play={"frustration": 5})
    for _ in range(3):
        sheet.do("do:rage")
    for _ in range(2):
        assert "3 times at most" in sheet.objection("do:rage")
    assert (pool(sheet, "harass"), sheet.play["frustration"]) == (8, 2)
    assert "error" in sheet.attempt("spend:rage")


def test_rage_goes_to_whatever_rolls_fury_once_swaps_are_counted():
    sheet = seat("ice-in-veins", "battle-hardened", play={"frustration": 1})
    sheet.do("do:rage")
    assert pool(sheet, "a-la-brava-ese") == 3
    sheet.do("tick:battle-hardened.0")
    assert pool(sheet, "act-under-fire") == 6
    assert "throw 3 dice" in sheet.do("switch:battle-hardened.0")
    assert len(sheet.play["bonuses"]) == 1
    assert "throw 6 dice" in sheet.do("switch:battle-hardened.0")
    assert not sheet.play["bonuses"]


def test_taking_back_a_swap_does_not_pile_up_rage():
    sheet = seat("battle-hardened", play={"frustration": 4, "ticked": ["battle-hardened.0"]})
    for _ in range(3):
        sheet.do("do:rage")
    roll(sheet, "act-under-fire", WEAK)
    sheet.do("do:rage")
    assert "3 times at most" in sheet.objection("switch:battle-hardened.0")
    sheet.do(f"drop:{bonus(sheet)}")
    sheet.do("switch:battle-hardened.0")
    assert pool(sheet, "harass") == 5 + 3


def test_a_forgotten_rage_is_not_paid_for_by_that_rolls_own_ones():
    sheet = seat(play={"frustration": 1})
    roll(sheet, "harass", "11")
    sheet.do("spend:rage")
    sheet.do("count", dice="1")
    assert sheet.play["frustration"] == 3
    assert "error" in sheet.attempt("spend:rage")


def test_a_stage_out_of_reach_is_refused_until_the_table_overrules():
    sheet = seat(nahuality=4, mask=True)
    reason = sheet.objection("unleash:unleashing-nahual", stage="sixth")
    assert "needs Nahuality 36, and your reach is 5" in reason
    assert "overrules" in sheet.do("overrule:unleash:unleashing-nahual", stage="sixth")
    assert sheet.play["stage"] == "sixth"


@pytest.mark.parametrize(
    ("changes", "action", "reason"),
    [
        ({"nahuality": 5}, "unleash:unleashing-nahual", "need a mask"),
        ({"trade": "shaman", "counters": {"hearts": 0}}, "boost:earth-heart", "no hearts"),
        ({}, "boost:earth-heart", "no hearts"),
        ({"moves": ["lord-of-night", "under-nights-veil"]}, "tick:lord-of-night.1", "transformed"),
        ({"moves": ["lord-of-night"], "play": {"stage": "first"}}, "tick:lord-of-night.1", "own"),
        ({"play": {"stage": "third", "out_of_control": True}}, "move:power-pass", "in control"),
        ({"devil": LOOSE}, "move:devils-work", "Chamuco is broken"),
        ({"devil": LOOSE}, "do:succumb-to-sin", "Chamuco is broken"),
        ({"devil": LOOSE}, "devil:+", "Chamuco is broken"),
        ({"devil": LOOSE, "moves": ["guardian-devil"]}, "tick:guardian-devil.0", "is broken"),
    ],
)
def test_what_the_rules_forbid_is_refused_until_the_table_overrules(changes, action, reason):
    sheet = seat(**changes)
    assert reason in sheet.objection(action, stage="first")
    assert "overrules" in sheet.do(f"overrule:{action}", stage="first")


def test_a_loose_devil_does_not_roll_for_you():
    sheet = seat(devil=LOOSE)
    pool(sheet, "harass")
    assert "is broken" in sheet.objection("switch:devil")
    assert "throw 6 dice" in sheet.do("overrule:switch:devil")


def test_lord_of_the_nights_hit_ends_with_the_shape():
    sheet = seat("lord-of-night", "under-nights-veil", play={"stage": "first"})
    sheet.do("tick:lord-of-night.1")
    assert "1 hit" in roll(sheet, "act-under-fire", FAIL)
    sheet.do("change-back")
    assert "0 hits" in roll(sheet, "act-under-fire", FAIL)
    assert "transformed" in sheet.objection("switch:lord-of-night.1")


def test_a_boost_adds_reach_and_no_dice():
    sheet = seat(nahuality=6, mask=True)
    assert "your reach is 7" in sheet.objection("unleash:unleashing-nahual", stage="third")
    sheet.do("boost:alebrije-blood")
    assert pool(sheet, "whisper-of-nahual") == 6
    assert pool(sheet, "unleashing-nahual", stage="third") == 2


@pytest.mark.parametrize(("stage", "fury"), [("", 2), ("first", 3)])
def test_unleashing_heals_by_the_fury_from_before_the_change(stage, fury):
    scores = {"fury": 2, "nerve": 3, "wit": 4, "passion": 5}
    sheet = seat(attributes=scores, play={"wounds": 6, "stage": stage})
    roll(sheet, "unleashing-nahual", FAIL, stage="third")
    assert sheet.play["wounds"] == 6 - fury
    sheet.do("add:hit")
    assert sheet.play["wounds"] == 6 - fury


def test_amending_an_unleashing_does_not_undo_changing_back():
    sheet = seat()
    roll(sheet, "unleashing-nahual", FAIL, stage="first")
    sheet.do("change-back")
    for _ in range(4):
        sheet.do("add:hit")
        assert (sheet.play["stage"], sheet.play["out_of_control"]) == ("", False)
    assert (sheet.character["nahuality"], sheet.character["tonal"]) == (11, 1)


def test_amending_an_unleashing_does_not_heal_later_wounds():
    sheet = seat(play={"wounds": 1})
    roll(sheet, "unleashing-nahual", FAIL, stage="first")
    sheet.do("harm", harm=3)
    sheet.do("add:hit")
    assert sheet.play["wounds"] == 3


def test_amending_a_roll_does_not_bring_back_a_bonus_that_was_ended():
    sheet = seat()
    roll(sheet, "read-a-sitch", WEAK)
    sheet.do(f"drop:{bonus(sheet)}")
    sheet.do("add:hit")
    assert not sheet.play["bonuses"]


def test_who_are_you_working_for_takes_half_of_a_butchers_barter_and_no_more():
    sheet = seat("who-are-you-working-for", counters={"barter": 1})
    switch = "who-are-you-working-for.0"
    assert "move:finders-keepers" not in sheet.html.replace("nahual/move:", "")
    sheet.do(f"tick:{switch}")
    sheet.do(f"steal:{switch}", haul=8)
    assert sheet.character["counters"] == {"barter": 5}
    assert "error" in sheet.attempt(f"steal:{switch}", haul=8)
    sheet.do(f"tick:{switch}")
    assert 'value="move:finders-keepers"' in sheet.html  # For a butcher who is an NPC.
    roll(sheet, "finders-keepers", STRONG)
    assert 'value="move:finders-keepers"' not in sheet.html


def test_a_second_pact_adds_a_devil_and_its_virtue():
    sheet = seat(trade="diablero", devil=DEVIL)
    roll(sheet, "pact-with-devil", WEAK)
    ((key, second),) = sheet.play["later_devils"].items()
    sheet.do("add:hit")
    assert sheet.play["later_devils"] == {key: second | {"bond": 4}}
    assert sheet.character["devil"] == DEVIL | {"wounds": 0}
    sheet.set(f"play/later_devils/{key}/sin", "sloth")
    assert all(f"{it}, against " in sheet.html for it in ("Humility", "Diligence"))
    assert pool(sheet, "devils-work") == 4
    sheet.set("play/at_hand", "")
    assert pool(sheet, "devils-work") == 2


def test_a_pact_that_is_amended_to_a_fail_leaves_no_devil():
    sheet = seat(trade="diablero", devil=DEVIL)
    roll(sheet, "pact-with-devil", WEAK)
    sheet.do("add:no-hit")
    assert (sheet.play["later_devils"], sheet.play["at_hand"]) == ({}, "")


@pytest.mark.parametrize(("target", "bond", "later"), [("", 4, 0), (":another", 0, 1)])
def test_after_a_broken_pact_you_bind_that_devil_or_another(target, bond, later):
    sheet = seat(trade="diablero", devil=LOOSE)
    roll(sheet, f"pact-with-devil{target}", STRONG)
    assert (sheet.character["devil"]["bond"], len(sheet.play["later_devils"])) == (bond, later)


@pytest.mark.parametrize(("hours", "dice"), [(0, 4), (2, 6), (4, 8), (9, 8)])
def test_extra_hours_of_carving_add_up_to_four_dice(hours, dice):
    sheet = seat()
    assert pool(sheet, "visage-of-earth", hours=hours) == dice
    assert pool(sheet, "harass", hours=hours) == 5


def test_healing_raises_the_bond_by_each_wound_healed():
    sheet = seat("angel-hands", bonds={"Lupe": 1}, play={"stage": "third"})
    assert "They heal 3" in roll(sheet, "healing-hand:Lupe", STRONG)
    assert sheet.character["bonds"] == {"Lupe": 4}
    sheet.do("heal-only:2")
    assert sheet.character["bonds"] == {"Lupe": 3}
    roll(sheet, "healing-hand", STRONG)
    sheet.do("mend", patient="Lupe", mended=5)
    assert (sheet.character["bonds"], sheet.play["xp"]) == ({"Lupe": 2}, 1)


def test_take_it_easy_rolls_passion_deals_1_and_makes_1d6_stand_down():
    scores = {"fury": 4, "nerve": 3, "wit": 2, "passion": 5}
    sheet = seat("take-it-easy", "blood-thirst", attributes=scores)
    assert "stand" not in roll(sheet, "harass", EPIC)
    sheet.do("tick:take-it-easy.0")
    assert pool(sheet, "harass") == 5
    assert "Deals 1 harm" in sheet.do("count", dice="44222")
    assert "throw 1 die for how many stand down" in roll(sheet, "harass", EPIC)
    assert "Up to 3 other enemies stand down" in sheet.do("count", dice="3")


def test_a_bodyguards_charge_is_their_highest_bond_once_bonds_are_set():
    sheet = seat("bodyguard", bonds={"Ana": 3, "Lupe": 3, "Beto": 1}, highlighted_by="Lupe")
    assert "Your charge: Lupe" in sheet.html
    sheet.do("bond:+:Ana")
    assert [pool(sheet, f"help-interfere:{name}") for name in ("Lupe", "Ana")] == [5, 4]
    sheet.do("tick:bodyguard.0")
    assert [pool(sheet, move) for move in ("act-under-fire", "help-interfere:Beto")] == [5, 1]
    sheet.do("renamed", old="Lupe", new="Guadalupe")
    assert "Your charge: Guadalupe" in sheet.html


@pytest.mark.parametrize(
    ("move", "faces", "asked", "choice"),
    [
        ("unleashing-nahual", STRONG, "The price: choose 1.", "prices.1"),
        ("power-pass", WEAK, "The pass: choose 1.", "pass.0"),
        ("suck-it-up", STRONG, "Ways to take it: choose 1.", "grit.1"),
        ("a-la-brava-ese", EPIC, "Choose which to double.", "gains.0*2"),
    ],
)
def test_a_choice_that_changes_numbers_is_asked_for_before_the_next_roll(
    move, faces, asked, choice
):
    sheet = seat(play={"stage": "third"})
    assert asked in roll(sheet, move, faces, stage="third")
    assert ">0 of 1<" in sheet.html
    assert "waiting for a choice" in sheet.objection("move:harass")
    assert asked not in sheet.do(f"choose:{choice}")
    sheet.do("move:harass")


def test_a_choice_can_bring_another():
    sheet = seat()
    assert "choose" not in roll(sheet, "suck-it-up", FAIL)  # The Marakame may, and needn't.
    assert "Slips: choose 2." in sheet.do("choose:disasters.2")
    assert "Slips: choose 1 more." in sheet.do("choose:slips.0")
    sheet.do("choose:disasters.0")
    assert sheet.play["roll"]["chosen"] == ["disasters.0"]


def test_what_is_set_before_a_roll_shows_in_its_chance_and_lasts_for_that_roll():
    def chance(sheet):
        return sheet.html.partition('value="move:read-a-sitch"')[2].partition('rb-chance">')[2][:3]

    sheet = seat()
    sheet.set("play/plan/dice", -2)
    # Of 36 throws of 2d6, 9 have two hits, and 12 a hit with a 2 or a 3.
    assert chance(sheet) == "58%"
    sheet.set("play/plan/hits", -1)
    assert chance(sheet) == "25%"
    assert "Weak success, 1 hit" in roll(sheet, "read-a-sitch", "45")
    assert pool(sheet, "read-a-sitch") == 4
