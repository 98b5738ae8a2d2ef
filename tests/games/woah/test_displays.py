"""Displays and contests against the text's examples, and against counting by hand."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rollbook import games
from rollbook.core.chance.streams import Chance
from rollbook.core.inputs.forms import Form
from rollbook.games.woah.mechanic import contest
from tests.support import ask, assert_fits, tries

GAME = games.load("woah")
RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
SUITS = {"toughness": "CD", "agility": "SH", "intellect": "DC", "spirit": "HS"}  # Own, opposed.


def rolled(seed="", **fields):
    return GAME.roll(Form.of(**fields), Chance(seed)).data


@pytest.mark.parametrize(
    ("card", "test", "modifier", "against", "value", "outcome"),
    [
        pytest.param("8S", "intellect", 0, "7S", 8, "partial", id="Jean"),
        pytest.param("KS", "intellect", 0, "KH", 13, "success", id="Elizabeth and the ogre"),
        pytest.param("10S", "agility", 0, "KH", 11, "partial", id="Alexa"),
        pytest.param("QC", "intellect", -1, "JH", 10, "failure", id="Stewart"),
        pytest.param("QC", "spirit", 1, "KH", 13, "success", id="Elizabeth and the ghost"),
        pytest.param("KC", "toughness", 0, "KH", 14, "success", id="past the King"),
        pytest.param("AD", "toughness", 0, "AH", 0, "failure", id="below the Ace"),
        pytest.param("KC", "toughness", 2, "Joker", 16, "failure", id="a Joker"),
    ],
)
def test_a_display_goes_as_the_examples_do(card, test, modifier, against, value, outcome):
    result = rolled(card=card, test=test, modifier=modifier, against=against)
    assert (result["value"], result["outcome"]) == (value, outcome)
    assert result["catastrophe"] == (against == "Joker")


@pytest.mark.parametrize("test", SUITS)
def test_odds_match_a_count_of_the_other_51_cards(test):
    pack = list(product(range(1, 14), "CDHS"))
    for (rank, suit), modifier in product(pack, (-3, 0, 2)):
        value = rank + modifier + (suit == SUITS[test][0]) - (suit == SUITS[test][1])
        counts = Counter(
            "success" if face and high else "partial" if face or high else "failure"
            for other in pack
            if other != (rank, suit)
            for face, high in [(value > 10, value >= other[0])]
        )
        odds = GAME.odds(Form.of(card=RANKS[rank - 1] + suit, test=test, modifier=modifier))
        assert odds == {id: Fraction(counts[id], 51) for id in ("failure", "partial", "success")}


def test_seen_cards_and_jokers_change_the_odds_and_draws_follow_them():
    fields = {"card": "QH", "test": "toughness", "seen": "KS KD 2C", "jokers": True}
    chances = {"failure": Fraction(2, 50), "partial": Fraction(2, 50), "success": Fraction(46, 50)}
    assert GAME.odds(Form.of(**fields)) == chances
    assert_fits(
        [rolled(str(seed), **fields)["outcome"] for seed in range(tries(500, 2000))], chances
    )


@pytest.mark.parametrize(
    ("values", "outcomes"),
    [
        ([11, 12, 7], "partial success failure"),
        ([3, 2], "success failure"),
        ([9, 9], "partial partial"),
        ([13, 13, 12], "partial partial failure"),
        ([5, 2, 2], "success partial partial"),
    ],
)
def test_only_a_lone_highest_succeeds_and_only_a_lone_lowest_fails(values, outcomes):
    assert contest(values) == outcomes.split()


def test_a_contest_of_real_cards_counts_suits_and_modifiers():
    reply = ask("woah", "contest", "roll", test="agility", cards="10S QH 9C", modifiers="0 0 −1")
    assert (
        reply["say"]
        == "Contest: Lead 1 10♠ as 11, partial; Lead 2 Q♥ as 11, partial; Lead 3 9♣ as 8, failure."
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--test spirit", "Give one card"),
        ("--card QC", "Give a test"),
        ("--card QX --test spirit", "not a card"),
        ("--card Joker --test spirit", "can't play a Joker"),
        ("--card QC --test luck", "no test called"),
        ("--card QC --test spirit --against QC", "already out of the deck"),
        ("--card QC --test spirit --modifier 1000", "-99 to 99"),
    ],
)
def test_a_bad_roll_is_refused_with_its_cause(options, cause, run):
    result = run(f"roll woah {options}")
    assert result.exit_code == 2
    assert cause in result.stderr


def test_the_templates_pick_as_many_as_the_author_gives():
    # Picks on a failure, a partial and a success, then how many options there are.
    assert {
        id: (
            *(sum(move.outcomes[it].pick.values()) for it in ("failure", "partial", "success")),
            sum(len(menu.options) for menu in move.menus.values()),
        )
        for id, move in GAME.rules.moves.items()
    } == {
        "buy-stuff": (0, 2, 1, 3),
        "defy-danger": (0, 0, 0, 0),
        "help": (0, 1, 0, 2),
        "kick-butt": (0, 1, 2, 3),
        "resist-temptation": (0, 0, 0, 0),
        "ritual": (2, 2, 2, 7),
        "run-away": (2, 1, 0, 4),
        "spout-lore": (1, 0, 0, 2),
        "steal": (0, 1, 2, 4),
        "trick": (0, 1, 0, 2),
    }
    fields = {"move": "ritual", "rank": 8, "suit": "h", "test": "intellect", "against": "2C"}
    assert ask("woah", "roll", "real", **fields)["say"].endswith("Pick 1 good and 1 bad.")


def test_a_foes_tags_modify_the_leads_card():
    fields = {"foe": "grout", "rank": "Jack", "suit": "h"}
    values = [ask("woah", "roll", "change", threat=n, **fields)["slots"] for n in (0, 1)]
    assert [slots["caption"] for slots in values] == ["J♥ as 10", "J♥ as 12"]
