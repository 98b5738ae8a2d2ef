"""Play at the card table. Whatever happens is left in the table's `news`."""

from collections.abc import Sequence
from dataclasses import replace

from rollbook.core.chance.cards import Card, Deck
from rollbook.core.chance.dice import Cup, showing
from rollbook.core.chance.streams import Chance
from rollbook.core.events import Refusal
from rollbook.games.woah.mechanic import AGAINST, Test, contest
from rollbook.games.woah.mechanic.tabletop import (
    LONGEST_NAME,
    MOST_LEADS,
    News,
    Options,
    Played,
    Round,
    Seat,
    Tabletop,
)
from rollbook.games.woah.model import WoahRules


def deal(rules: WoahRules, leads: Sequence[Seat], options: Options, chance: Chance) -> Tabletop:
    if not 0 < len(leads) <= MOST_LEADS:
        raise Refusal("wrong_seats", most=MOST_LEADS)
    if not all(0 < len(lead.name) <= LONGEST_NAME for lead in leads):
        raise Refusal("long_name", longest=LONGEST_NAME)
    if len({lead.name.casefold() for lead in leads}) < len(leads):
        raise Refusal("same_names")
    table = Tabletop(
        Deck.shuffled(options.pack, chance), [replace(it, hand=[]) for it in leads], options
    )
    Dealer(rules, table, chance).refill()
    return table


class Dealer:
    """One action at a table, which it changes."""

    def __init__(self, rules: WoahRules, table: Tabletop, chance: Chance) -> None:
        self.rules, self.table, self.chance, self.tests = rules, table, chance, Test(rules)
        self.news = News()

    def display(
        self, seat: int, card: Card, test: str, tags: int = 0, against: Card | None = None
    ) -> None:
        """`against` is from a real deck, in place of ours."""
        self._refuse_in_round()
        if against == card:
            raise Refusal("same_card", card=card)
        inputs, played = (
            self.table.inputs(seat, card, test, tags),
            self._take(seat, card, test, tags),
        )
        # The GM draws before the lead discards, or a reshuffle could set a card against itself.
        if not (turned := against or self._turn_one()):
            raise Refusal("no_card_left")
        self._discard([card] if against else [card, turned])
        outcome = self.tests.resolve(inputs, Cup(showing(AGAINST, turned))).outcome
        assert outcome
        self.news.kind, self.news.against = "display", turned
        self.news.played, self.news.outcomes = [played], [outcome]
        self.refill()

    def discard_from_hand(self, seat: int, card: Card) -> None:
        self.news.kind = "contest"
        self._discard([self._take(seat, card, next(iter(self.rules.attributes)), 0).card])
        self.refill()

    def begin(self, round: Round) -> None:
        self._refuse_in_round()
        if round.kind == "contest" and len(round.seats) < 2 and not self.table.options.own_phone:
            raise Refusal("lone_contest")
        if not round.seats:
            raise Refusal("nobody_in_it")
        self.table.round = round

    def face_down(self, seat: int, card: Card, tags: int = 0) -> None:
        if not (round := self.table.round) or seat not in round.waiting:
            raise Refusal("nothing_to_play", lead=self.table.leads[seat].name)
        round.down.append(self._take(seat, card, round.test, tags))

    def turn(self) -> None:
        if not (round := self.table.round) or round.waiting:
            raise Refusal("cards_not_down")
        played = [it for seat in round.seats for it in round.down if it.seat == seat]
        if round.kind == "initiative":
            foes = enumerate(self._draw(round.foes), 1)
            played += [Played(f"Foe {number}", card, card.rank) for number, card in foes]
            played.sort(key=lambda it: -it.value)  # Stable, so a lead wins a tie with a foe.
            self.table.order = played
        elif len(played) > 1:  # A lone card's rivals are on other phones.
            self.news.outcomes = contest([it.value for it in played])
        self._discard([it.card for it in played])
        self.table.round, self.news.kind, self.news.played = None, round.kind, played
        self.refill()

    def turn_for_initiative(self) -> Card:
        """For someone who holds no cards."""
        if not (cards := self._draw(1)):
            raise Refusal("no_card_left")
        self._discard(cards)
        return cards[0]

    def call_off(self) -> None:
        for it in self.table.down:
            self.table.leads[it.seat or 0].hand.append(it.card)
        self.table.round = None

    def refill(self) -> None:
        """Refill each hand that has run low, which ends an action that has news."""
        for lead in self.table.leads:
            low = len(lead.hand) < self.rules.numbers.refill_below
            drawn = self._draw(self.rules.numbers.hand - len(lead.hand)) if low else []
            lead.hand = sorted([*lead.hand, *drawn], key=lambda card: (card.rank, card.suit))
            self.news.refilled += [lead.name] if drawn else []
        self.table.news = self.news

    def _take(self, seat: int, card: Card, test: str, tags: int) -> Played:
        if card not in (lead := self.table.leads[seat]).hand:
            raise Refusal("not_in_hand", lead=lead.name)
        lead.hand.remove(card)
        return Played(
            lead.name, card, self.tests.value(self.table.inputs(seat, card, test, tags)), seat
        )

    def _turn_one(self) -> Card | None:
        deck = self.table.deck
        self.news.reshuffled |= not deck.pile and bool(deck.discards)
        cards, self.table.deck = deck.draw(1, self.chance)
        return cards[0] if cards else None

    def _draw(self, count: int) -> list[Card]:
        # Jokers wait aside until the end, or a short deck could deal one for ever.
        cards: list[Card] = []
        aside: list[Card] = []
        while len(cards) < count and (card := self._turn_one()):
            (aside if card.is_joker else cards).append(card)
        self.news.jokers += len(aside)
        self._discard(aside)
        return cards

    def _discard(self, cards: Sequence[Card]) -> None:
        self.table.deck = self.table.deck.discard(cards)

    def _refuse_in_round(self) -> None:
        if self.table.round:
            raise Refusal("in_a_round", kind=self.table.round.kind)
