"""The live sheet against the book, with real dice so that each result is known."""

from dataclasses import fields

import pytest

from rollbook.games.nahual.model.moves import Effect
from tests.games.nahual.table import DEVIL, EPIC, FAIL, GAME, STRONG, WEAK, bonus, pool, roll, seat
from tests.support import ask


@pytest.mark.parametrize(
    ("own", "ticked", "move", "dice"),
    [
        ("sharp", None, "act-under-fire", 3),
        ("battle-hardened", None, "act-under-fire", 3),
        ("battle-hardened", "battle-hardened.0", "act-under-fire", 5),
        ("predatory-instinct", None, "read-a-sitch", 9),
        ("ice-in-veins", None, "a-la-brava-ese", 3),
        ("merciless", None, "harass", 6),
        ("merciless", None, "suck-it-up", 5),
        ("whos-boss", "whos-boss.0", "read-a-person", 6),
        ("opportunistic", "opportunistic.0", "help-interfere:Lupe", 4),
        ("sharp", None, "help-interfere:Lupe", 6),
        ("sharp", None, "help-interfere", 1),
    ],
)
def test_swaps_and_bonuses_make_the_pool(own, ticked, move, dice):
    sheet = seat(own)
    if ticked:
        sheet.do(f"tick:{ticked}")
    assert pool(sheet, move) == dice


ROLL_EFFECTS = [
    (move, effect)
    for move in GAME.rules.moves.values()
    for effect in move.effects
    if move.archetype and effect.who == "you" and (effect.instead or effect.ongoing or effect.hits)
    if not effect.replaces and not effect.per_hold
]


@pytest.mark.parametrize(("own", "effect"), ROLL_EFFECTS, ids=lambda it: getattr(it, "id", ""))
def test_every_swap_and_bonus_in_the_data_reaches_its_rolls(own, effect):
    scores = {"fury": 5, "nerve": 3, "wit": 4, "passion": 2, "nahuality": 9, "tonal": 4, "bond": 6}
    for move in effect.moves or ["harass"]:
        first_with_its_condition = [other.when for other in own.effects].index(effect.when)
        sheet = seat(own.id, devil=DEVIL, play={"ticked": [f"{own.id}.{first_with_its_condition}"]})
        size = scores[effect.instead or GAME.rules.moves[move].roll] + effect.ongoing
        assert pool(sheet, f"{move}:Lupe") == size
        assert f", {2 + effect.hits} hit" in sheet.do("count", dice="44".ljust(size, "2"))


def test_ones_add_frustration_and_a_highlight_marks_xp():
    sheet = seat(highlights=["nerve", "wit"])
    roll(sheet, "act-under-fire", "611")
    roll(sheet, "harass", WEAK)
    assert (sheet.play["frustration"], sheet.play["xp"]) == (2, 1)


def test_a_forward_die_is_used_once_and_only_by_its_own_move_if_it_has_one():
    sheet = seat("whos-boss", play={"ticked": ["whos-boss.0"]})
    roll(sheet, "act-under-fire", EPIC)
    sheet.do("tick:whos-boss.0")
    assert [pool(sheet, "harass") for _ in range(2)] == [6, 5]
    roll(sheet, "tablajeria", WEAK)
    assert [pool(sheet, move) for move in ("harass", "tablajeria", "tablajeria")] == [5, 5, 4]


@pytest.mark.parametrize(("own", "dice"), [("merciless", 4), ("sharp", 5), ("perfect-plan", 5)])
def test_acting_on_the_answers_is_an_ongoing_bonus_to_tick_and_to_end(own, dice):
    sheet = seat(own)
    roll(sheet, "read-a-sitch", WEAK)
    assert pool(sheet, "act-under-fire") == 3
    sheet.do(f"tick:{bonus(sheet)}")
    assert [pool(sheet, "act-under-fire") for _ in range(2)] == [dice, dice]
    sheet.do(f"drop:{bonus(sheet)}")
    assert pool(sheet, "act-under-fire") == 3


def test_help_afterwards_changes_the_outcome_and_its_effects_without_new_dice():
    sheet = seat(highlights=["tonal"])
    roll(sheet, "tablajeria", STRONG)
    assert (sheet.character["counters"]["barter"], sheet.character["tonal"]) == (4, 3)
    sheet.do("raise:counters/barter")
    assert "[4 4 2 2]" in sheet.do("add:no-hit")
    assert (sheet.character["counters"]["barter"], sheet.character["tonal"], sheet.play["xp"]) == (
        9,
        4,
        1,
    )


def test_rage_buys_up_to_three_dice_for_a_fury_roll_that_is_already_thrown():
    sheet = seat(play={"frustration": 5})
    roll(sheet, "harass", WEAK)
    for _ in range(3):
        assert "throw 1 die" in sheet.do("spend:rage")
        said = sheet.do("count", dice="6")
    assert "Epic success, 4 hits [4 2 2 2 2 6 6 6]" in said
    assert sheet.play["frustration"] == 2
    assert "error" in sheet.attempt("spend:rage")
    roll(sheet, "read-a-person", STRONG)
    assert "error" in sheet.attempt("spend:rage")
    assert sheet.play["holds"] == {"read-a-person": 2}


def test_rage_beforehand_waits_for_a_roll_of_fury():
    sheet = seat(play={"frustration": 1})
    sheet.do("do:rage")
    assert [pool(sheet, move) for move in ("read-a-sitch", "harass", "harass")] == [4, 6, 5]
    assert "frustration" in sheet.attempt("do:rage")["error"]


def test_ethos_moves_frustration_nahuality_and_tonal():
    sheet = seat(play={"frustration": 1})
    sheet.do("do:follow-your-ethos")
    assert (sheet.play["frustration"], sheet.character["nahuality"]) == (0, 10)
    sheet.do("do:suppress-your-ethos")
    assert (sheet.play["frustration"], sheet.character["tonal"]) == (2, 5)


def test_harm_is_less_resistance_and_what_was_sucked_up_and_deepens_a_bond():
    sheet = seat("resilient", play={"ticked": ["resilient.0"]})
    roll(sheet, "suck-it-up", STRONG)
    sheet.do("choose:grit.0")
    sheet.do("choose:grit.1")  # Only one is allowed, so this replaces it.
    sheet.do("harm", harm=4, by="Lupe")
    assert (sheet.play["wounds"], sheet.character["bonds"], sheet.play["xp"]) == (2, {"Lupe": 2}, 1)


def test_an_epic_attack_takes_every_choice_and_doubles_one():
    sheet = seat("blood-thirst")
    assert "Deals 4 harm" in roll(sheet, "a-la-brava-ese", EPIC)
    sheet.do("choose:gains.1*2")
    assert sheet.play["harm_taken"] == -2
    assert "Deals 5 harm" in sheet.do("choose:gains.2*2")


def test_a_bond_that_falls_to_0_marks_xp():
    sheet = seat(bonds={"Lupe": 1})
    sheet.do("bond:-:Lupe")
    sheet.do("bond:-:Lupe")
    assert (sheet.character["bonds"], sheet.play["xp"]) == ({"Lupe": -1}, 1)


def test_xp_buys_an_attribute_or_a_move():
    sheet = seat(play={"xp": 14})
    sheet.do("advance", advance="attribute:wit")
    sheet.do("advance", advance="move:unleashed-fury")
    assert sheet.character["attributes"] == {"fury": 6, "nerve": 3, "wit": 5, "passion": 2}
    assert "costs 5 XP" in sheet.attempt("advance", advance="attribute:wit")["error"]
    nerd = seat(archetype="nerd", play={"xp": 5})
    nerd.do("advance", advance="move:multitasking:shaman")
    assert (nerd.character["second_trade"], nerd.character["trade_moves"]) == (
        "shaman",
        ["meditation"],
    )


def test_a_diableros_economy():
    sheet = seat(trade="diablero", devil=DEVIL, play={"frustration": 6})
    for _ in range(3):
        roll(sheet, "devils-work", FAIL)
    assert (sheet.character["devil"]["bond"], sheet.play["fails"]) == (1, 0)
    assert "breaks" in sheet.do("do:succumb-to-sin")
    assert (sheet.play["frustration"], sheet.play["xp"], sheet.character["tonal"]) == (2, 2, 3)
    roll(sheet, "pact-with-devil", STRONG)
    sheet.do("add:hit")
    sheet.do("add:hit")
    assert sheet.character["devil"]["bond"] == 6
    roll(sheet, "devils-work", EPIC)
    sheet.do("choose:rewards.0")
    assert (sheet.character["devil"]["bond"], sheet.play["xp"]) == (1, 3)
    pool(sheet, "harass")
    assert "throw 6 dice" in sheet.do("switch:devil")


def test_a_shaman_harvests_hearts_and_spends_one_on_the_better_of_two_dice():
    sheet = seat(trade="shaman")
    roll(sheet, "heart-of-earth", STRONG)
    said = sheet.do("boost:earth-heart")
    faces = said.partition("rolled ")[2].partition(".")[0].split(" or ")
    assert (len(faces), sheet.play["boosts"]["earth-heart"]) == (2, max(map(int, faces)))
    assert sheet.character["counters"]["hearts"] == 2


def test_unleashing_heals_and_adds_the_stages_modifiers_until_the_change_back():
    sheet = seat("beast-within", "earth-skin", play={"wounds": 6})
    assert pool(sheet, "harass") == 5
    roll(sheet, "unleashing-nahual", WEAK, stage="third")
    assert (sheet.play["stage"], sheet.play["wounds"]) == ("third", 1)
    assert pool(sheet, "harass") == 5 + 3 + 1 - 2
    assert "against resistance 3" in sheet.html
    assert "move:nahual-strike" in sheet.html
    sheet.do("change-back")
    assert pool(sheet, "harass") == 5
    assert "move:nahual-strike" not in sheet.html


def test_unleashing_can_fall_short_or_overshoot():
    sheet = seat()
    roll(sheet, "unleashing-nahual", STRONG, stage="first")
    sheet.do("choose:prices.1")
    assert (sheet.play["stage"], sheet.character["nahuality"]) == ("", 8)
    sheet.do("choose:prices.0")
    assert (sheet.play["stage"], sheet.play["out_of_control"]) == ("first", True)
    assert (sheet.character["nahuality"], sheet.character["tonal"]) == (9, 3)
    roll(sheet, "unleashing-nahual", "44444", stage="second")
    assert (sheet.play["stage"], sheet.character["nahuality"], sheet.character["tonal"]) == (
        "fourth",
        11,
        0,
    )


def test_a_carved_mask_and_meditation_take_hits_off_an_unleashing():
    sheet = seat("meditation")
    roll(sheet, "visage-of-earth", EPIC)
    assert "your reach is 10" in sheet.html
    assert pool(sheet, "whisper-of-nahual") == 10
    roll(sheet, "meditation", WEAK)
    assert "1 hit" in roll(sheet, "unleashing-nahual", STRONG, stage="first")
    assert "Fail, the best result here, 0 hits" in sheet.do("spend:meditation")
    assert (sheet.play["holds"], sheet.play["bonuses"]) == ({"meditation": 0}, {})


def test_the_advanced_moves():
    sheet = seat("blood-thirst", "angel-hands", play={"stage": "third", "frustration": 4})
    assert "Deals 5 harm" in roll(sheet, "nahual-strike", WEAK)
    sheet.do("choose:strike.1")
    assert (sheet.play["frustration"], sheet.play["wounds"]) == (1, 2)
    assert "frustration" in sheet.attempt("move:nahual-strike")["error"]
    roll(sheet, "healing-hand", WEAK)
    assert "They heal 3" in sheet.do("choose:cures.0")
    assert sheet.play["wounds"] == 3


def test_rerolls_come_once_a_session_and_its_end_burns_tonal():
    sheet = seat("alebrijes-luck", trade="shaman", play={"frustration": 2})
    roll(sheet, "harass", WEAK)
    assert "error" in sheet.attempt("spend:echoes-from-past")
    sheet.do("spend:alebrijes-luck")
    sheet.do("count", dice="11111")
    assert "Weak" in sheet.do("keep-first")
    roll(sheet, "visage-of-earth", FAIL)
    assert "error" in sheet.attempt("spend:alebrijes-luck")
    assert "throw 5 dice" in sheet.do("spend:echoes-from-past")
    roll(sheet, "end-of-session", "14")
    assert (sheet.character["tonal"], sheet.play["frustration"], sheet.play["used"]) == (3, 2, [])


def test_a_lent_move_works_when_its_lender_says():
    assert "tick:under-nights-veil" not in seat("lord-of-night").html
    sheet = seat("lord-of-night", play={"stage": "first", "ticked": ["under-nights-veil.0"]})
    assert pool(sheet, "act-under-fire") == 5


def test_a_card_in_the_rules_takes_the_characters_numbers():
    reply = ask("nahual", "roll", "show", move="harass", pool=3, character=seat("merciless").data)
    assert reply["fields"] == {"pool": ["5"], "bonus_dice": ["1"], "hits": ["0"]}
    assert reply["slots"]["dice"] == "6d6"


def test_the_tests_here_cover_every_kind_of_effect():
    """A new field on `Effect` fails this until it has a test here or in `test_moves.py`."""
    tested = """gain forward ongoing hits instead harm inflict harm_taken resistance heal heal_by
        healing stages new_devil_bond boost_dice reroll grants second_trade out_of_control moves
        replaces when who always during rolling most groups per_hold at_fails weapon outcome
        harm_at_most through_devil stand_down steals_half for_charge needs owning per_hour"""
    assert {field.name for field in fields(Effect)} == set(tested.split())


OUTCOMES = [
    (m.id, id) for m in GAME.rules.moves.values() for id in m.outcomes if m.roll != "frustration"
]


@pytest.mark.parametrize(("move", "outcome"), OUTCOMES)
def test_every_gain_in_an_outcome_lands_on_the_sheet(move, outcome):
    scores = dict.fromkeys(("fury", "nerve", "wit", "passion"), 4)
    start = {"frustration": 3, "xp": 0, "fails": 0, "stage": "fifth"}  # It has no modifiers.
    sheet = seat(attributes=scores, nahuality=9, tonal=5, devil=DEVIL | {"bond": 4}, play=start)
    faces = {"fail": FAIL, "weak": WEAK, "strong": STRONG, "epic": EPIC}[outcome]
    roll(sheet, f"{move}:Lupe", faces, stage="first")
    now = {**sheet.character, **sheet.character["counters"], **sheet.play}
    now["holds"] = now["holds"].get(move)
    for effect in GAME.rules.moves[move].outcomes[outcome].effects:
        for counter, amount in effect.gain.items() if not effect.when else ():
            assert now[counter] == {"nahuality": 9, "tonal": 5}.get(counter, 0) + amount
        if effect.who == "you" and not effect.during and (dice := effect.forward or effect.ongoing):
            assert [it["dice"] for it in now["bonuses"].values()] == [dice]
