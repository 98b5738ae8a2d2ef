import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.core.chance.cards import JOKERS, PACK, Card, Deck, parse_card, parse_cards
from rollbook.core.chance.streams import Chance
from rollbook.core.errors import InputError


@pytest.mark.parametrize("typed", ["QC", "qc", " Q♣ ", "q ♣️", "queen of clubs", "Queen Club"])
def test_a_card_is_read_as_people_type_it(typed):
    assert parse_card(typed) == Card(12, "C")


def test_every_card_is_read_back_from_its_code_and_its_name():
    cards = [*PACK, *JOKERS]
    assert len(set(cards)) == 54
    assert parse_cards(" ".join(card.code for card in cards)) == cards
    assert parse_cards(", ".join(card.name for card in cards)) == cards


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("11S", "not a card"), ("Q", "not a card"), ("", "one card"), ("AS 1s", "twice")],
)
def test_what_is_no_card_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_card(typed)


@given(st.lists(st.tuples(st.integers(0, 30), st.integers(0, 30))), st.text())
def test_drawing_and_discarding_never_lose_or_copy_a_card(turns, seed):
    chance = Chance(seed)
    deck, hand = Deck.shuffled(PACK, chance), ()
    for wanted, given_up in turns:
        drawn, deck = deck.draw(wanted, chance)
        assert len(drawn) == min(wanted, 52 - len(hand))
        hand += drawn
        deck, hand = deck.discard(hand[:given_up]), hand[given_up:]
        assert sorted(map(str, deck.pile + deck.discards + hand)) == sorted(map(str, PACK))
