"""A sheet's own deck, as a card table with one seat."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from rollbook.core.chance.cards import Card, Deck, parse_cards
from rollbook.core.errors import InputError
from rollbook.core.events import Event
from rollbook.games.woah.character import Lead
from rollbook.games.woah.mechanic import dealing
from rollbook.games.woah.mechanic.tabletop import News, Options, Seat, Tabletop
from rollbook.games.woah.play.upkeep import WoahTurn

YOU = "you"


def cards(typed: str) -> list[Card]:
    """The cards in some text, which may have been changed by hand."""
    with suppress(InputError):
        return parse_cards(typed)
    found: list[Card] = []
    for word in typed.replace(",", " ").split():
        with suppress(InputError):
            found += parse_cards(word)
    return list(dict.fromkeys(found))


def hand(lead: Lead) -> list[Card]:
    return [card for card in cards(lead.play.hand) if not card.is_joker]


def table(lead: Lead) -> Tabletop:
    """With its pile in order. No order is stored, so a saved file never tells what comes next."""
    options, held = Options(jokers=lead.play.jokers, own_phone=True), hand(lead)
    discards = [it for it in cards(lead.play.discards) if it in options.pack and it not in held]
    pile = [it for it in options.pack if it not in held + discards]
    return Tabletop(Deck(tuple(pile), tuple(discards)), [Seat(YOU, held)], options)


def deal(turn: WoahTurn) -> None:
    dealt = dealing.deal(turn.rules, [Seat(YOU)], table(turn.state).options, turn.chance)
    _keep(turn.state, dealt)
    turn.tell("dealt_a_hand", news=dealt.news)


def play(turn: WoahTurn, card: Card, *, turning_one: bool) -> News:
    """Play a card from the hand, with or without one of the GM's. Its value isn't the table's."""
    now = table(turn.state)
    now.deck = Deck(tuple(turn.chance.shuffled(now.deck.pile)), now.deck.discards)
    dealer, test = dealing.Dealer(turn.rules, now, turn.chance), next(iter(turn.rules.attributes))
    if turning_one:
        dealer.display(0, card, test)
    else:
        dealer.discard_from_hand(0, card)
    _keep(turn.state, now)
    return dealer.news


def warnings(lead: Lead) -> Iterator[Event]:
    play, held = lead.play, cards(lead.play.hand)
    for place, typed in (("hand", play.hand), ("discards", play.discards)):
        try:
            parse_cards(typed)
        except InputError as error:
            yield Event.of("not_cards", place=place, cause=str(error))
    if len(held) > lead.rules.numbers.hand:
        yield Event.of("too_many_cards", held=len(held))
    if any(card.is_joker for card in held):
        yield Event.of("joker_in_hand")
    if any(card in held for card in cards(play.discards)):
        yield Event.of("in_two_places")


def _keep(lead: Lead, now: Tabletop) -> None:
    lead.play.hand, lead.play.discards = _typed(now.leads[0].hand), _typed(now.deck.discards)


def _typed(each: Iterable[Card]) -> str:
    return " ".join(card.code for card in each)
