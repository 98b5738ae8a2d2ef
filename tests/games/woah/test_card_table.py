"""The card table: its pure steps, and the widget that stores them."""

import json
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook import games
from rollbook.core.chance.cards import JOKERS, PACK, Deck, parse_card, parse_cards
from rollbook.core.chance.streams import Chance
from rollbook.core.errors import InputError
from rollbook.core.inputs.structure import to_data
from rollbook.games.woah.mechanic import Inputs, dealing
from rollbook.games.woah.mechanic.dealing import Dealer
from rollbook.games.woah.mechanic.tabletop import Options, Round, Seat, Tabletop
from rollbook.games.woah.widgets.card_table import CardTableKind
from tests.support import HOSTILE, ask, assert_fits, tries

GAME = games.load("woah")
RULES, KIND = GAME.rules, CardTableKind(GAME)


def laid(pile, *hands, discards="", **options):
    leads = [Seat(f"L{n}", parse_cards(hand)) for n, hand in enumerate(hands)]
    deck = Deck(tuple(parse_cards(pile)), tuple(parse_cards(discards)))
    return Tabletop(deck, leads, Options(**options))


def after(table, *actions, chance=None):
    """A copy of the table after some actions, each a dealer's method and its arguments."""
    table = deepcopy(table)
    for method, *arguments in deepcopy(actions):
        method(Dealer(RULES, table, chance or Chance("fixed")), *arguments)
    return table, table.news


def display(code, seat=0):
    return Dealer.display, seat, parse_card(code), "toughness"


def down(seat, code):
    return Dealer.face_down, seat, parse_card(code)


def begin(*round, **more):
    return Dealer.begin, Round(*round, **more)


TURN, CALL_OFF = (Dealer.turn,), (Dealer.call_off,)


def every_card(table):
    held = [card for lead in table.leads for card in lead.hand] + [it.card for it in table.down]
    return Counter([*table.deck.pile, *table.deck.discards, *held])


def wander(table, seed):
    """The table after each of many actions, some of which the rules refuse."""
    chance = Chance(seed)
    for _ in range(120):
        seat = chance.die(len(table.leads), 0)
        card = chance.pick(table.leads[seat].hand or PACK)
        seats = tuple(chance.sample(range(len(table.leads)), chance.die(len(table.leads))))
        actions = [
            ((Dealer.display, seat, card, "spirit"), 8),
            ((Dealer.display, seat, card, "spirit", 0, chance.pick(PACK)), 1),
            ((Dealer.display, seat, chance.pick(PACK), "spirit"), 1),
            ((Dealer.face_down, seat, card), 12),
            (begin("contest", seats, "agility"), 1),
            (begin("initiative", seats, foes=chance.die(7, 0)), 1),
            (TURN, 6),
            (CALL_OFF, 0.5),
        ]
        with suppress(InputError):
            table, _ = after(table, chance.pick(*zip(*actions, strict=True)), chance=chance)
        yield table


@given(
    st.integers(1, 6), st.builds(Options, st.booleans(), st.booleans(), st.booleans()), st.text()
)
def test_no_run_of_plays_loses_or_duplicates_a_card(leads, options, seed):
    first = dealing.deal(RULES, [Seat(str(n)) for n in range(leads)], options, Chance(seed))
    assert [len(lead.hand) for lead in first.leads] == [5] * leads
    for table in wander(first, seed):
        assert every_card(table) == Counter(PACK + JOKERS * options.jokers)
        assert table.round or all(2 <= len(lead.hand) <= 5 for lead in table.leads)
        assert not any(card.is_joker for lead in table.leads for card in lead.hand)
        assert sum(table.draws(0).values()) == 1
    assert KIND.open(json.loads(json.dumps(to_data(table)))) == table


@given(st.integers(1, 6), st.integers(0, 3), st.integers(0, 3), st.integers(0, 2), st.text())
def test_no_card_is_lost_when_both_piles_run_low(leads, pile, discards, jokers, seed):
    cards = iter(Chance(seed).shuffled(PACK))

    def some(count):
        return tuple(next(cards) for _ in range(count))

    deck = Deck(some(pile) + JOKERS[:jokers], some(discards))
    first = Tabletop(deck, [Seat(str(n), list(some(2))) for n in range(leads)])
    for table in wander(first, seed):
        assert every_card(table) == every_card(first)


def test_a_hand_refills_to_five_only_below_two_cards():
    table, _ = after(laid("2C 3C 4C 5C 6C 7C 8C", "AH 2H KH"), display("AH"))
    assert len(table.leads[0].hand) == 2
    table, news = after(table, display("2H"))
    assert table.leads[0].hand == parse_cards("4C 5C 6C 7C KH")
    assert table.deck == Deck(tuple(parse_cards("8C")), tuple(parse_cards("AH 2C 2H 3C")))
    assert news.refilled == ["L0"]


def test_an_empty_pile_is_made_again_from_the_discards_without_the_card_in_play():
    table = laid("", "AH 2H KH", "3S 4S", discards="9D")
    assert table.draws(0) == {parse_card("9D"): 1}
    _, news = after(table, display("KH"))
    assert (news.against.code, news.reshuffled) == ("9D", True)


def test_a_joker_fails_a_display_and_never_stays_in_a_hand():
    table, news = after(laid("Joker Joker 2C 3C 4C 5C", "KC KH"), display("KC"))
    assert (news.outcomes, news.jokers) == (["failure"], 1)
    assert table.leads[0].hand == parse_cards("2C 3C 4C 5C KH")


def test_chances_count_other_hands_as_unseen_and_the_discards_as_seen():
    table = laid("2C KC", "QH KH", "KS 3S", discards="KD")
    chances = GAME.rolls.odds_against(
        Inputs(card=parse_card("QH"), test="toughness"), table.draws(0)
    )
    assert chances == {"failure": 0, "partial": Fraction(2, 4), "success": Fraction(2, 4)}


def test_the_chance_of_a_joker_is_what_real_deals_give():
    leads, turned = [Seat(str(n)) for n in range(6)], []
    for seed in range(tries(500, 1500)):
        table = dealing.deal(RULES, leads, Options(jokers=True), Chance(str(seed)))
        if not table.news.jokers:
            assert table.draws(0)[JOKERS[0]] == Fraction(1, 24)
            turned.append(table.deck.pile[0].is_joker)
    assert_fits(turned, {True: Fraction(2, 24), False: Fraction(22, 24)})


def test_a_contest_waits_for_every_card_and_can_be_called_off():
    first = laid("2C", "2H 3H JH", "2S 3S QS", "2D 3D 8D")
    table, _ = after(first, begin("contest", (0, 1, 2), "toughness"), down(0, "JH"), down(2, "8D"))
    for refused in (TURN, down(0, "2H"), display("QS", 1)):
        with pytest.raises(InputError):
            after(table, refused)
    assert after(table, CALL_OFF)[0] == first
    _, news = after(table, down(1, "QS"), TURN)
    assert [it.value for it in news.played] == [11, 12, 7]
    assert news.outcomes == ["partial", "success", "failure"]


@pytest.mark.parametrize(("preparation", "value"), [(False, 2), (True, 10)])
def test_initiative_orders_a_fight_and_preparation_lasts_until_it_ends(preparation, value):
    table = laid("8S KS 2C 3C", "2H 3H 4H 5H 8H", "3D 4D 5D", preparation=preparation)
    fight = begin("initiative", (0, 1), foes=2)
    table, _ = after(table, fight, down(1, "3D"), down(0, "8H"), TURN)
    assert [it.name for it in table.order] == ["Foe 2", "L0", "Foe 1", "L1"]
    table, news = after(table, display("2H"))
    assert news.played[0].value == value
    table.order = []
    assert after(table, display("3H"))[1].played[0].value == 3


def opened(state):
    return KIND.open(json.loads(state["data"]))


def dealt(**fields):
    return ask("woah", "card-table", "deal", **{"leads": 2, "name-0": HOSTILE[:30], **fields})


def test_only_the_hand_that_was_asked_for_is_ever_on_the_page():
    state = dealt()["state"]
    hands = [lead.hand for lead in opened(state).leads]

    def showing(action, **fields):
        reply = ask("woah", "card-table", action, state, **fields)
        assert "<img" not in str(reply["slots"])
        return [card for hand in hands for card in hand if card.name in str(reply["slots"])]

    assert showing("look:1") == list(hands[1])
    assert showing("show") == showing("hide", seat=1) == []
    assert showing("play", seat=1, test="spirit", card=hands[1][0].code) == [hands[1][0]]


def test_the_table_remembers_attribute_modifiers_through_a_new_deal():
    fields = {"seat": 0, "test": "spirit", "spirit_modifier": -2}
    state = ask("woah", "card-table", "change", dealt()["state"], **fields)["state"]
    again = dealt(state=state, setting_up="on", seed="other")["state"]
    assert opened(again).deck != opened(state).deck
    assert opened(again).leads[0].attributes == {"spirit": -2}


def test_a_deal_pressed_before_the_stored_table_shows_keeps_that_table():
    state = dealt()["state"]
    reply = dealt(state=state, seed="other")
    assert (reply["state"], "woah-seats" in reply["slots"]["body"]) == (None, True)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"leads": 7}, "1 to 6"), ({"name-0": "lead 2"}, "different"), ({"name-1": "x" * 31}, "30")],
)
def test_a_bad_deal_is_refused(fields, cause):
    assert cause in dealt(**fields)["error"]


def places(value):
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places(value[key])


def test_damage_anywhere_in_the_stored_table_never_crashes_it():
    table = dealing.deal(RULES, [Seat("A"), Seat("B")], Options(), Chance(""))
    cards = [lead.hand[:2] for lead in table.leads]
    fight = begin("initiative", (0,), foes=1), down(0, cards[0][0].code), TURN
    table, _ = after(table, *fight, begin("contest", (0, 1), "spirit"), down(1, cards[1][0].code))
    state = json.loads(json.dumps(to_data(table)))
    for holder, key in list(places(state))[:: tries(3, 1)]:
        sound = holder[key]
        for holder[key] in (None, -7, "x", [], {}):
            for action in ("show", "look:0"):
                assert ask("woah", "card-table", action, earlier=json.dumps(state))["slots"]["body"]
        holder[key] = sound


def test_a_damaged_or_stale_table_offers_a_new_deal():
    table = json.loads(dealt()["state"]["data"])
    for damage in ({"deck": {"pile": table["deck"]["pile"][1:]}}, {"leads": []}, {"deck": 3}):
        stored = {"data": json.dumps(table | damage)}
        slots = ask("woah", "card-table", "show", stored)["slots"]
        assert "damaged or out of date" in slots["notice"]
        assert "Shuffle and deal" in slots["body"]
        assert json.loads(dealt(state=stored)["state"]["data"]) == table
