"""The card table at one moment: where every card is."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from rollbook.core.chance.cards import JOKERS, PACK, Card, Deck
from rollbook.games.woah.mechanic import Inputs, Kind, evenly
from rollbook.games.woah.model import OutcomeId, WoahRules

MOST_LEADS = 6
MOST_FOES = 6
LONGEST_NAME = 30


@dataclass(frozen=True)
class Options:
    jokers: bool = False
    preparation: bool = False
    own_phone: bool = False  # The other leads deal from decks of their own.

    @property
    def pack(self) -> tuple[Card, ...]:
        return PACK + JOKERS if self.jokers else PACK


@dataclass(frozen=True)
class Played:
    name: str
    card: Card
    value: int
    seat: int | None = None  # None for a foe.


@dataclass
class Seat:
    name: str
    hand: list[Card] = field(default_factory=list)
    attributes: dict[str, int] = field(default_factory=dict)


@dataclass
class Round:
    """Cards going face down, to be turned together."""

    kind: Literal["contest", "initiative"]
    seats: tuple[int, ...]
    test: str = ""  # A contest's attribute.
    foes: int = 0  # How many draw for initiative.
    down: list[Played] = field(default_factory=list)

    @property
    def waiting(self) -> list[int]:
        return [seat for seat in self.seats if all(it.seat != seat for it in self.down)]


@dataclass
class News:
    """What everyone at the table last saw happen. With no `kind`, that was the deal."""

    kind: Kind | None = None
    played: list[Played] = field(default_factory=list)
    outcomes: list[OutcomeId] = field(default_factory=list)  # One a card, if the rules give any.
    against: Card | None = None
    refilled: list[str] = field(default_factory=list)
    jokers: int = 0  # Drawn where they can't stay, and replaced.
    reshuffled: bool = False


@dataclass
class Tabletop:
    only_marked = True

    deck: Deck = Deck(())
    leads: list[Seat] = field(default_factory=list)
    options: Options = Options()
    round: Round | None = None
    order: list[Played] = field(default_factory=list)  # A fight's. Its cards were discarded.
    news: News | None = None

    @property
    def down(self) -> list[Played]:
        return self.round.down if self.round else []

    def preparation(self, seat: int) -> int:
        readiness = (it.value for it in self.order if it.seat == seat)
        return next(readiness, 0) if self.options.preparation else 0

    def inputs(self, seat: int, card: Card, test: str, tags: int) -> Inputs:
        """For a card in a lead's hand, if it were played now."""
        own = self.leads[seat].attributes.get(test, 0) + self.preparation(seat)
        kind = self.round.kind if self.round else "display"
        return Inputs(card=card, test=test, modifier=tags, own=own, kind=kind)

    def draws(self, seat: int) -> dict[Card, Fraction]:
        """The chance of each card being the GM's next, from what one player can see."""
        pile = self.deck.pile
        if not pile:
            return evenly(self.deck.discards)
        # No hand keeps a Joker, so everyone knows that one not yet discarded is in the pile.
        jokers = {card: Fraction(1, len(pile)) for card in pile if card.is_joker}
        unseen = [card for card in pile if not card.is_joker]
        unseen += [card for at, lead in enumerate(self.leads) if at != seat for card in lead.hand]
        unseen += [it.card for it in self.down if it.seat != seat]
        rest = 1 - Fraction(len(jokers), len(pile))
        return {card: share * rest for card, share in evenly(unseen).items()} | jokers

    def is_seen_to_be_out(self, seat: int, card: Card) -> bool:
        """Whether a player knows that the GM can't turn it. A real deck may hold more Jokers."""
        return not card.is_joker and card not in self.draws(seat)

    def is_sound(self, rules: WoahRules) -> bool:
        held = [card for lead in self.leads for card in lead.hand] + [it.card for it in self.down]
        everywhere = Counter([*self.deck.pile, *self.deck.discards, *held])
        return (
            0 < len(self.leads) <= MOST_LEADS
            and everywhere == Counter(self.options.pack)
            and all(card in PACK for card in [*held, *(it.card for it in self.order)])
            and all(_sound_lead(rules, lead) for lead in self.leads)
            and len(self.order) <= MOST_LEADS + MOST_FOES
            and (not self.round or _sound_round(rules, self.round, len(self.leads)))
            and (not self.news or _sound_news(self.news))
        )


def _sound_news(news: News) -> bool:
    return (
        all(it.card in PACK for it in news.played)
        and news.against in (None, *PACK, *JOKERS)
        and len(news.outcomes) in (0, len(news.played))
        and (not news.against or len(news.outcomes) == 1)
    )


def _sound_lead(rules: WoahRules, lead: Seat) -> bool:
    numbers = rules.numbers
    return (
        0 < len(lead.name) <= LONGEST_NAME
        and 0 < len(lead.hand) <= numbers.hand
        and all(
            numbers.attribute_lowest <= modifier <= numbers.attribute_highest
            for modifier in lead.attributes.values()
        )
    )


def _sound_round(rules: WoahRules, round: Round, leads: int) -> bool:
    return (
        0 < len(round.seats) == len(set(round.seats) & set(range(leads)))
        and len(round.waiting) + len(round.down) == len(round.seats)
        and 0 <= round.foes <= MOST_FOES
        and (round.kind == "initiative" or round.test in rules.attributes)
    )
