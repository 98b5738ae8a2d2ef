import json
from collections import Counter
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook import games
from rollbook.core.chance.cards import JOKERS, PACK, Deck
from rollbook.core.chance.streams import Chance
from rollbook.core.errors import InputError
from rollbook.games.shadows.mechanic import psychic
from rollbook.games.shadows.mechanic.psychic import Psychic
from rollbook.games.shadows.widgets import psychic_deck
from tests.support import ask, assert_fits, tries

RULES, KIND = games.load("shadows").rules, psychic_deck.PsychicKind(games.load("shadows"))
WHOLE = Counter([*PACK, *JOKERS])
NELL = {"power": "telepathy", "level": 2, "age": 30}


def tap(action, state=None, **fields):
    return ask("shadows", "psychic", action, state, **{**NELL, **fields})


def use(dice, cards, **fields):
    reply = tap("cards", tap("real", dice=dice, **fields)["state"], cards=cards)
    now = KIND.open(json.loads(reply["state"]["data"]))
    return now, psychic.read(RULES, now.use)


def test_a_success_costs_pips_less_age_and_counts_suited_cards():
    assert use("41", "9H 7C QD 10S KC 8D 6H")[0].turning
    now, reading = use("41", "9H 7C QD 10S KC 8D 6H 5S")
    assert (reading.cost, reading.effect, reading.free_levels) == (15, 5, 2)
    assert (now.life_force, [card.code for card in now.hand]) == (54, ["KC"])


def test_pips_must_pass_the_roll_and_not_just_reach_it():
    assert use("40", "10H 10C 10S 10D")[0].turning


def test_a_roll_equal_to_the_age_fails():
    assert use("30", "4D")[1].outcome == "failure"


@pytest.mark.parametrize(
    ("cards", "outcome", "cost", "effect"),
    [
        ("4D", "failure", 0, 0),
        ("KD", "failure", 0, 0),
        ("Joker", "failure", 0, 0),
        ("4H", "uncontrolled", 2, 0),
        ("JH 10C 9D 8S", "regained", 0, 2),
    ],
)
def test_after_a_failure_only_the_powers_own_suit_matches(cards, outcome, cost, effect):
    now, reading = use("24", cards)
    assert (reading.outcome, reading.cost, reading.effect) == (outcome, cost, effect)
    assert (now.turning, now.hand, now.level, now.life_force) == (False, (), 2, 69 - cost)


@pytest.mark.parametrize(
    ("power", "order"),
    [
        ("teleportation", "SCD"),
        ("telekinesis", "CSH"),
        ("telepathy", "HDC"),
        ("telesthesia", "DHS"),
    ],
)
def test_levels_count_the_suit_then_the_colour_then_all_but_the_opposite(power, order):
    for level in (1, 2, 3):
        assert psychic.suits(RULES.powers[power], level) == list(order[:level])


@pytest.mark.parametrize(("level", "after"), [(1, 3), (2, 3), (3, 3)])
def test_each_joker_gains_a_level_up_to_three_and_adds_no_years(level, after):
    now, reading = use("31", "Joker Joker 10H 10C 10S 2S", level=level)
    assert (reading.jokers, now.level, now.age) == (2, after, 30)


def test_a_power_can_end_a_life():
    now, _ = use("41", "10H 10C 10S 10D 9S", life_force=5)
    assert now.life_force == 0
    assert "life is over" in tap("roll", earlier=json.dumps(KIND.to_data(now)))["error"]


def test_a_card_in_hand_cannot_be_turned():
    state = tap("real", tap("shuffle", hand="4S 9D")["state"], dice="50")["state"]
    assert "in your hand" in tap("cards", state, cards="4S")["error"]
    assert "Finish turning" in tap("roll", state)["error"]


def test_odds_are_exact_and_seeded_uses_fit_them():
    fails = Fraction(31, 100)
    expected = {"success": 1 - fails, "regained": fails * 3 / 54}
    expected |= {"uncontrolled": fails * 10 / 54, "failure": fails * 41 / 54}
    chance, outcomes = Chance("fit"), []
    for _ in range(tries(500, 2000)):
        start = Psychic(**NELL, life_force=69, deck=psychic.new_deck((), chance))
        now = psychic.turn(RULES, psychic.begin(RULES, start, chance), chance)
        outcomes.append(psychic.read(RULES, now.use).outcome)
    assert psychic.odds(RULES, start) == expected
    assert_fits(outcomes, expected)


@pytest.mark.parametrize("held", [0, 30, 47, 51, 52])
@given(seed=st.text("abc"), actions=st.lists(st.sampled_from("uuutrs"), max_size=25))
def test_no_run_of_draws_loses_or_duplicates_a_card(held, seed, actions):
    chance = Chance(seed)
    hand = tuple(chance.sample(PACK, held))
    now = Psychic(**NELL, life_force=999, deck=psychic.new_deck(hand, chance), hand=hand)

    def whole(it):
        assert Counter(it.deck.pile + it.deck.discards + it.hand + it.on_table) == WHOLE
        return it

    for action in actions:
        if action == "s" and now.hand:
            now = whole(psychic.spend(now, chance.pick(now.hand)))
            continue
        if not now.turning:
            if not now.life_force:
                break
            now = whole(psychic.begin(RULES, now, chance))
        if action == "r":
            with suppress(InputError):
                now = whole(psychic.turn_real(RULES, now, chance.pick(PACK + JOKERS)))
            continue
        for _ in range(55 if action == "u" else 1):
            if now.turning:
                now = whole(psychic.turn(RULES, now, chance))
        assert action != "u" or not now.turning
    assert KIND.open(KIND.to_data(now)) == now


def test_with_both_piles_empty_a_use_stops_with_what_it_has():
    deck = Deck(PACK[:1], PACK[1:2])
    now = psychic.Psychic(
        **NELL, life_force=69, deck=deck, use=psychic.Use(**NELL, roll=90), hand=PACK[2:]
    )
    for _ in range(3):
        now = psychic.turn(RULES, now, Chance(""))
    assert (now.turning, now.life_force, now.use.cards) == (False, 69, PACK[:2])


@pytest.mark.parametrize("damage", [{"pile": "AS"}, {"level": 9}, {"use": 3}, {"hand": "zz"}])
def test_a_damaged_store_gives_a_fresh_deck(damage):
    damaged = json.loads(tap("shuffle", hand="4S")["state"]["data"]) | damage
    slots = tap("show", {"data": json.dumps(damaged)})["slots"]
    assert "Deck 54" in slots["hand"]
    assert "damaged" in slots["notice"]


def aged(state, age, life_force):
    """`life_force` is what the page showed, which a quick second tap finds out of date."""
    reply = tap("change", state, age=age, life_force=life_force)
    return reply, reply.get("state") and json.loads(reply["state"]["data"])["life_force"]


def test_a_change_of_age_leaves_spent_life_force_spent():
    # 45 pips less 30 years cost 15, so she has 99 − age − 15 at any age.
    state = tap("cards", tap("real", dice="41")["state"], cards="9H 7C QD 10S KC 8D 6H 5S")["state"]
    for age, left in [(31, 53), (32, 52), (45, 39), (83, 1), (11, 73), (30, 54)]:
        reply, found = aged(state, age, 54)
        assert found == left
        state = reply["state"]
    assert "would leave no life force" in aged(state, 84, 54)[0]["error"]


@pytest.mark.parametrize(("before", "after"), [(69, 70), (80, 81), (0, 0)])
def test_a_year_less_adds_one_life_force_except_to_the_dead(before, after):
    assert aged(tap("show", life_force=before)["state"], 29, before)[1] == after


@pytest.mark.parametrize(
    ("cards", "said"),
    [
        ("JH", "Control regained. 0 of 25 pips. Effect 1 so far."),
        ("JH 10C 9D 8S", "Control regained. Effect 2. With 1 free level. It costs 0"),
        ("JH Joker 10C 9D 8S", "Control regained, then lost. Effect 2."),
    ],
)
def test_regaining_control_is_said(cards, said):
    reply = tap("cards", tap("real", dice="24")["state"], cards=cards)
    assert said in reply["say"]
    assert "Control regained" in reply["slots"]["result"]
    assert "regained" not in tap("cards", tap("real", dice="31")["state"], cards=cards)["say"]
