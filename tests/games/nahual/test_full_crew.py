"""The pack that ships. The tables here are typed from its cards, not read from its data."""

import re
from collections import Counter
from html import unescape

import pytest

from rollbook import games, packs
from rollbook.core.characters import making
from tests.games.nahual import test_bonds, test_creation
from tests.games.nahual.test_play import DEVIL, EPIC, FAIL, STRONG, WEAK, pool, roll
from tests.support import Seat, tries

pytestmark = pytest.mark.xdist_group("full-crew")

PACKS = packs.read(["full-crew"]).packs
GAME = games.with_packs("nahual", PACKS)


def ours(names):
    return " ".join(f"full-crew/{name}" for name in names.split())


NEW = {
    "seducer": (
        "dreamer",
        "2345 2435 3245 2236",
        ours(
            "their-own-idea partiendo-plaza every-colonia verbo-mata-carita not-the-face "
            "shoulder-to-cry-on"
        ),
        ours("pasele-marchante handsome-devil fine-plumage"),
    ),
    "leader": (
        "hunter dreamer",
        "5333 3533 3353 3335",
        ours("back-of-napkin si-se-puede my-chicharrones viene-viene i-answer-for-them plan-b"),
        ours("everybody-eats chain-of-command head-of-pack"),
    ),
    "tumbler": (
        "hunter dreamer",
        "3524 2534 4523 2623",
        ours("by-the-azoteas forty-seconds no-hands top-rope wind-to-juarez little-ball"),
        ours("volador jaripeo salto-mortal"),
    ),
}
BOOK = test_creation.BOOK | NEW
TELLS = test_bonds.TELLS | {
    "seducer": ((3, 2), False, 0),
    "leader": ((3, -1), False, 1),
    "tumbler": ((3, -1), True, 1),
}
HEARS = test_bonds.HEARS | {
    "seducer": ((lambda n: n - 1,), False, lambda n: n + 1),
    "leader": ((lambda _: 3,), False, lambda n: n),
    "tumbler": ((lambda _: 2,), False, lambda n: n - 1),
}
PARTIES = tries(10, 250)


@pytest.fixture(scope="module", autouse=True)
def switched_on():
    games.use(PACKS)
    yield
    games.use([])


@pytest.fixture
def switch_off():
    yield lambda: games.use([])
    games.use(PACKS)


@pytest.fixture(scope="module")
def many():
    return [making.generate(GAME, str(seed)) for seed in range(tries(400, 5000))]


def test_generated_characters_are_legal(many):
    for it in many:
        test_creation.assert_legal(it, BOOK, GAME.rules)


def test_they_reach_every_archetype_array_move_and_instinct(many):
    test_creation.assert_all_reached(many, BOOK)
    drawn = {(it["archetype"], id) for it in many for id in it["instincts"]}
    assert Counter(archetype for archetype, _ in drawn) == dict.fromkeys(BOOK, 5)


@pytest.mark.sweep
def test_each_new_archetype_has_eight_manners_of_its_own(many):
    tags = {row.text: row.tags for row in GAME.rules.tables["manners"].rows}
    drawn = {(it["archetype"], it["manner"]) for it in many if tags[it["manner"]]}
    assert all(tags[manner] == (archetype,) for archetype, manner in drawn)
    assert Counter(archetype for archetype, _ in drawn) == dict.fromkeys(BOOK, 8)


def assert_party_of_eight(seed):
    party = making.party(GAME, str(seed), 8)
    assert {it["archetype"] for it in party} == set(BOOK)
    assert len({it["name"] for it in party}) == 8
    test_bonds.assert_bound(party, TELLS, HEARS)
    for it in party:
        test_creation.assert_legal({k: v for k, v in it.items() if k != "bonds"}, BOOK, GAME.rules)
        assert all(-3 <= bond <= 4 for bond in it["bonds"].values())


def test_parties_of_eight_have_every_archetype_and_bonds_that_follow_the_procedures():
    for seed in range(PARTIES):
        assert_party_of_eight(seed)


def seat(move, play=None, **changes):
    """Fury 2, Nerve 5, Wit 3, Passion 4, Nahuality 9, Tonal 4, and only this move of the pack."""
    base = {
        "trade": "angelero",
        "second_trade": None,
        "attributes": {"fury": 2, "nerve": 5, "wit": 3, "passion": 4},
        "nahuality": 9,
        "tonal": 4,
        "moves": [ours(move)],
        "trade_moves": [],
        "highlights": [],
        "mask": False,
        "devil": DEVIL,
        "counters": {},
        "bonds": {"Lupe": 1},
        "play": {"real_dice": True, **(play or {})},
    }
    return Seat(making.generate(GAME, "") | base | changes)


def tick(sheet, move):
    sheet.do(f"tick:{ours(move)}.0")


def bonuses(sheet):
    return [(it["dice"], it["forward"]) for it in sheet.play["bonuses"].values()]


@pytest.mark.parametrize(
    ("own", "move", "without", "ticked"),
    [
        ("verbo-mata-carita", "act-under-fire", 5, 4),
        ("verbo-mata-carita", "harass", 2, 2),
        ("chain-of-command", "read-a-sitch", 3, 4),
        ("my-chicharrones", "harass", 2, 4),
        ("my-chicharrones", "a-la-brava-ese", 2, 2),
        ("viene-viene", "help-interfere:Lupe", 1, 5),
        ("jaripeo", "pact-with-devil", 5, 5),
        ("handsome-devil", "devils-work", 4, 4),
        ("top-rope", "a-la-brava-ese", 2, 4),
        ("top-rope", "harass", 2, 2),
        ("wind-to-juarez", "suck-it-up", 2, 5),
    ],
)
def test_swaps_and_bonuses_make_the_pool(own, move, without, ticked):
    sheet = seat(own)
    assert pool(sheet, move) == without
    tick(sheet, own)
    assert pool(sheet, move) == ticked


@pytest.mark.parametrize(
    ("own", "move", "hits"),
    [
        ("volador", "a-la-brava-ese", 3),
        ("volador", "act-under-fire", 3),
        ("volador", "harass", 2),
        ("little-ball", "act-under-fire", 3),
        ("salto-mortal", "unleashing-nahual", 1),
    ],
)
def test_hit_modifiers_count_when_their_condition_is_ticked(own, move, hits):
    sheet = seat(own)
    assert ", 2 hits" in roll(sheet, move, STRONG, stage="first")
    sheet = seat(own)
    tick(sheet, own)
    assert f", {hits} hit" in roll(sheet, move, STRONG, stage="first")


def test_chain_of_command_adds_to_the_devils_own_dice():
    sheet = seat("chain-of-command")
    tick(sheet, "chain-of-command")
    sheet.do("move:harass")
    assert "throw 7 dice" in sheet.do("switch:devil")


def test_fine_plumage_lasts_as_long_as_the_change():
    sheet = seat("fine-plumage", play={"stage": "first"})
    assert pool(sheet, "seduce-manipulate") == 5
    sheet.do("change-back")
    assert pool(sheet, "seduce-manipulate") == 4


def test_not_the_face_takes_one_off_a_blow():
    sheet = seat("not-the-face")
    assert "3 wounds" in sheet.do("harm", harm=3)
    tick(sheet, "not-the-face")
    assert "2 wounds" in sheet.do("harm", harm=3)


@pytest.mark.parametrize(
    ("faces", "choice", "barter"),
    [(EPIC, None, 4), (STRONG, None, 3), (WEAK, 0, 1), (WEAK, 1, 3), (FAIL, None, 0)],
)
def test_a_sales_pitch_earns_barter(faces, choice, barter):
    sheet = seat("pasele-marchante", counters={"barter": 0})
    roll(sheet, ours("pasele-marchante"), faces)
    if choice is not None:
        sheet.do(f"choose:sales.{choice}")
    assert sheet.character["counters"] == {"barter": barter}


@pytest.mark.parametrize("move", ["partiendo-plaza", "back-of-napkin"])
@pytest.mark.parametrize(("faces", "holds"), [(EPIC, 3), (STRONG, 2), (WEAK, 1), (FAIL, 0)])
def test_an_entrance_and_a_plan_give_holds(move, faces, holds):
    sheet = seat(move, attributes={"fury": 2, "nerve": 2, "wit": 5, "passion": 5})
    roll(sheet, ours(move), faces)
    assert sheet.play["holds"].get(ours(move), 0) == holds


def test_each_hold_from_an_entrance_buys_a_die_for_charm():
    sheet, spend = seat("partiendo-plaza"), f"spend:{ours('partiendo-plaza')}"
    roll(sheet, ours("partiendo-plaza"), STRONG)
    roll(sheet, "harass", WEAK)
    assert "error" in sheet.attempt(spend)
    for move in ("seduce-manipulate", "read-a-person"):
        roll(sheet, move, WEAK)
        assert "throw 1 die" in sheet.do(spend)
        assert "Strong" in sheet.do("count", dice="6")
    assert "error" in sheet.attempt(spend)


def test_the_leader_cannot_spend_the_plan_on_their_own_roll():
    sheet = seat("back-of-napkin")
    assert "The other character gets +1 hit" in roll(sheet, ours("back-of-napkin"), STRONG)
    assert ", 1 hit" in roll(sheet, "harass", WEAK)
    assert "error" in sheet.attempt(f"spend:{ours('back-of-napkin')}")


def test_an_admirer_who_comes_along_is_worth_a_die():
    sheet = seat("every-colonia")
    roll(sheet, ours("every-colonia"), EPIC)
    assert pool(sheet, "harass") == 2
    sheet.do(f"tick:{next(iter(sheet.play['bonuses']))}")
    assert [pool(sheet, "harass") for _ in range(2)] == [3, 3]


def test_a_good_landing_from_the_azoteas_is_worth_one_die_once():
    sheet = seat("by-the-azoteas")
    roll(sheet, ours("by-the-azoteas"), WEAK)
    sheet.do("choose:routes.3")
    assert [pool(sheet, "harass") for _ in range(2)] == [3, 2]


@pytest.mark.parametrize(
    ("move", "faces", "told"),
    [
        (
            "si-se-puede",
            EPIC,
            "The other character gets +1d6 forward. The other character gets −1 frustration",
        ),
        ("forty-seconds", EPIC, "The other character gets +2d6 ongoing"),
        ("forty-seconds", STRONG, "The other character gets +1d6 ongoing"),
        ("forty-seconds", WEAK, "The other character gets +1d6 ongoing"),
    ],
)
def test_what_a_roll_does_for_the_others_is_told_and_not_kept(move, faces, told):
    sheet = seat(move, play={"frustration": 2})
    assert told in roll(sheet, ours(move), faces)
    assert (sheet.play["frustration"], bonuses(sheet)) == (2, [])


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("shoulder-to-cry-on", "The other character gets −2 frustration. +1 Bond with them."),
        ("head-of-pack", "The other character gets −1 hit on Unleashing the nahual."),
    ],
)
def test_a_move_for_others_is_worded_on_the_sheet_and_leaves_your_rolls_alone(move, words):
    sheet = seat(move)
    assert words in unescape(sheet.html)
    assert ", 2 hits" in roll(sheet, "unleashing-nahual", STRONG, stage="first")


def test_feeding_the_crew_costs_three_barter_in_full():
    sheet = seat("everybody-eats", play={"frustration": 2}, counters={"barter": 5})
    feed = f"do:{ours('everybody-eats')}"
    assert "The other character gets −1 frustration, +1d6 forward" in sheet.do(feed)
    assert "costs 3 barter, and you have 2" in sheet.attempt(feed)["error"]
    assert (sheet.character["counters"], sheet.play["frustration"]) == ({"barter": 2}, 2)


def test_taking_the_blame_marks_xp_and_frustration():
    sheet = seat("i-answer-for-them")
    assert "The other character gets +1 Bond with you" in sheet.do(
        f"do:{ours('i-answer-for-them')}"
    )
    assert (sheet.play["xp"], sheet.play["frustration"]) == (1, 1)


def test_showing_off_marks_xp_and_costs_two_dice_once():
    sheet = seat("no-hands")
    sheet.do(f"do:{ours('no-hands')}")
    assert [pool(sheet, "act-under-fire") for _ in range(2)] == [3, 5]
    assert sheet.play["xp"] == 1


def test_plan_b_rerolls_one_basic_move_a_session_with_a_die_more():
    sheet, spend = seat("plan-b"), f"spend:{ours('plan-b')}"
    roll(sheet, "suck-it-up", FAIL)
    assert "error" in sheet.attempt(spend)
    roll(sheet, "harass", WEAK)
    assert "throw 3 dice" in sheet.do(spend)
    assert "Fail" in sheet.do("count", dice="222")
    assert "error" in sheet.attempt("keep-first")
    roll(sheet, "harass", FAIL)
    assert "error" in sheet.attempt(spend)


def test_an_advance_buys_one_of_the_packs_moves(many):
    leader = next(
        it for it in many if it["archetype"] == "leader" and ours("plan-b") not in it["moves"]
    )
    sheet = Seat(leader | {"play": {"xp": 5}})
    assert "5 XP spent: Plan B" in sheet.do("advance", advance=f"move:{ours('plan-b')}")
    assert sheet.character["moves"] == [*leader["moves"], ours("plan-b")]


@pytest.mark.parametrize(
    ("archetype", "move", "name", "kept"),
    [
        ("seducer", "partiendo-plaza", "Partiendo plaza", "Holds from"),
        ("leader", "back-of-napkin", "On the back of a napkin", "Holds from"),
        ("tumbler", "by-the-azoteas", "By the azoteas", "Forward from"),
    ],
)
def test_a_character_opens_and_plays_without_the_pack(
    many, switch_off, archetype, move, name, kept
):
    made = next(it for it in many if it["archetype"] == archetype and ours(move) in it["moves"])
    sheet = Seat(made | {"highlights": [], "play": {"real_dice": True, "xp": 5}})
    sheet.do("count", dice="4" * pool(sheet, ours(move)))
    held = [GAME.rules.moves[id].name for id in made["moves"] + made["trade_moves"]]
    instincts = [GAME.rules.instincts[id].name for id in made["instincts"]]

    switch_off()
    sections = {it.title: it.entries for it in games.load("nahual").sheet(made).sections}
    assert [entry.label for entry in sections["Moves"]] == held
    shown = unescape(sheet.html)
    assert all(re.search(rf"{re.escape(it)}</b>\s+\(no longer in the rules", shown) for it in held)
    assert all(it in shown for it in [*instincts, f"{kept} {name}"])
    assert "no longer in the rules" in sheet.attempt(f"move:{ours(move)}")["error"]
    assert "Strong success" in roll(sheet, "act-under-fire", STRONG)
    assert "2 wounds" in sheet.do("harm", harm=2)
    sheet.do("advance", advance="attribute:fury")
    assert sheet.character["attributes"]["fury"] == made["attributes"]["fury"] + 1
    assert sheet.character["moves"] == made["moves"]
