"""There is one deck, so no card is on both sides of a test, however it is typed."""

import pytest
from click.testing import CliRunner

import rollbook
from rollbook.cli import main
from tests.games.woah.test_card_table import KIND, laid
from tests.games.woah.test_play import JUNO
from tests.support import Seat, ask

SAME = ["QC", "q♣", "queen of clubs"]
PLAYED = {"seat": 0, "test": "spirit", "card": "QC"}


def seated(table):
    """With every card that the table doesn't place at the bottom of its pile."""
    placed = [*table.deck.pile, *table.deck.discards, *(c for it in table.leads for c in it.hand)]
    pile = (*table.deck.pile, *(card for card in table.options.pack if card not in placed))
    table.deck = type(table.deck)(pile, table.deck.discards)
    return Seat({"format": 1, "game": "woah", "kind": KIND.id, **KIND.to_data(table)}, KIND.id)


def table():
    return seated(laid("7H", "QC 2D 3D", "KS 4D", discards="9S"))


@pytest.mark.parametrize("typed", SAME)
@pytest.mark.parametrize("action", ["real", "overrule:real"])
def test_at_the_card_table(action, typed):
    assert "the card being played" in table().attempt(action, against=typed, **PLAYED)["error"]


@pytest.mark.parametrize("typed", ["2D", "9S"])
def test_the_table_objects_to_a_card_in_the_players_hand_or_the_discards(typed):
    seat = table()
    assert "already out" in seat.objection("real", against=typed, **PLAYED)
    assert "Success" in seat.do("overrule:real", against=typed, **PLAYED)


@pytest.mark.parametrize("typed", ["7H", "KS", "Joker"])
def test_the_table_takes_any_other_card_and_gives_away_no_hand(typed):
    assert "Q♣ against" in table().do("real", against=typed, **PLAYED)


@pytest.mark.parametrize("typed", SAME)
def test_on_the_sheet_and_on_each_card_in_the_rules(typed):
    seat = Seat(JUNO | {"play": {"real_cards": True}})
    seat.do("test:spirit")
    assert "given twice" in seat.attempt("real", dice=f"QC, {typed}")["error"]
    contest = ask("woah", "contest", "roll", test="spirit", cards=f"QC, 2D, {typed}")
    assert "given twice" in contest["error"]
    for about in ({}, {"move": "kick-butt"}, {"foe": "grout"}, {"character": seat.data}):
        fields = {"rank": "Queen", "suit": "c", "test": "spirit", "against": typed, **about}
        assert "already out" in ask("woah", "roll", "real", **fields)["error"]


def test_on_the_command_line_and_in_python():
    words = ["roll", "woah", "--card", "QC", "--test", "spirit", "--against", "qc"]
    assert "already out" in CliRunner().invoke(main, words).output
    with pytest.raises(rollbook.InputError, match="already out"):
        rollbook.load("woah").roll(card="QC", test="spirit", against="qc")
