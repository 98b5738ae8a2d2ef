"""Playing cards, and a deck of them."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rollbook.core.chance.streams import Chance
from rollbook.core.errors import InputError
from rollbook.core.words import plain_signs

SUITS = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
RANKS = ("A", *map(str, range(2, 11)), "J", "Q", "K")
RANK_NAMES = ("Ace", *map(str, range(2, 11)), "Jack", "Queen", "King")
JACK = 11


@dataclass(frozen=True)
class Card:
    """Ace is 1 and King is 13. A Joker has rank 0, and a number in place of a suit."""

    rank: int
    suit: str

    @property
    def is_joker(self) -> bool:
        return not self.rank

    @property
    def is_face(self) -> bool:
        return self.rank >= JACK

    @property
    def is_red(self) -> bool:
        return self.suit in ("D", "H")

    @property
    def index(self) -> str:
        """What its corner shows."""
        return "★" if self.is_joker else RANKS[self.rank - 1]

    @property
    def code(self) -> str:
        """How it is stored and typed: `QC`, `10S`, `JOKER1`."""
        return f"JOKER{self.suit}" if self.is_joker else self.index + self.suit

    @property
    def name(self) -> str:
        return "Joker" if self.is_joker else f"{RANK_NAMES[self.rank - 1]} of {SUITS[self.suit]}"

    def __str__(self) -> str:
        return "Joker" if self.is_joker else self.index + SIGNS[self.suit]


PACK = tuple(Card(rank, suit) for suit in SUITS for rank in range(1, len(RANKS) + 1))
JOKERS = (Card(0, "1"), Card(0, "2"))

_BY_CODE = {card.code: card for card in PACK + JOKERS}
_RANK_WORDS = {"t": 10, "1": 1} | {
    word.lower(): rank
    for words in (
        RANKS,
        RANK_NAMES,
        ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"],
    )
    for rank, word in enumerate(words, 1)
}
_SUIT_WORDS = {
    word: suit
    for (suit, name), hollow in zip(SUITS.items(), "♧♢♡♤", strict=True)
    for word in (suit.lower(), name.lower(), name.lower()[:-1], SIGNS[suit], hollow)
}
_ANY_RANK, _ANY_SUIT = (
    "|".join(sorted(it, key=len, reverse=True)) for it in (_RANK_WORDS, _SUIT_WORDS)
)
_CARD = re.compile(rf"(?:joker([12])?|({_ANY_RANK}) ?(?:of )?({_ANY_SUIT}))(?:[ ,;]+|$)")


def cards_of(codes: Iterable[str]) -> tuple[Card, ...]:
    """The cards that were stored as these codes, less any that is no card or comes twice."""
    return tuple(_BY_CODE[code] for code in dict.fromkeys(codes) if code in _BY_CODE)


def ranks() -> list[tuple[int, str]]:
    return list(enumerate(RANK_NAMES, 1))


def parse_cards(typed: str) -> list[Card]:
    """Cards as people type them: `QC 10s`, `q♣, 7 of hearts`, `Joker`."""
    rest = " ".join(plain_signs(typed).replace("\ufe0f", "").lower().split()).lstrip(" ,;")
    cards: list[Card] = []
    while rest:
        if not (found := _CARD.match(rest)):
            raise InputError(
                f"“{rest[:20]}” is not a card. Type a rank and a suit, like QC or 10S."
            )
        joker, rank, suit = found.groups()
        spare = "2" if JOKERS[0] in cards else "1"
        card = Card(_RANK_WORDS[rank], _SUIT_WORDS[suit]) if rank else Card(0, joker or spare)
        if card in cards:
            raise InputError(f"The {card.name} is given twice, and a deck has only one.")
        cards.append(card)
        rest = rest[found.end() :]
    return cards


def parse_card(typed: str) -> Card:
    cards = parse_cards(typed)
    if len(cards) != 1:
        raise InputError("Give one card, like QC or 10S.")
    return cards[0]


@dataclass(frozen=True)
class Deck:
    """A draw pile, top first, and its discards. Hands are the game's to keep."""

    pile: tuple[Card, ...]
    discards: tuple[Card, ...] = ()

    @classmethod
    def shuffled(cls, cards: Sequence[Card], chance: Chance) -> "Deck":
        return cls(tuple(chance.shuffled(cards)))

    def draw(self, count: int, chance: Chance) -> tuple[tuple[Card, ...], "Deck"]:
        """The discards are shuffled in when the pile runs out. If both do, fewer cards come."""
        deck = self
        if count > len(deck.pile):
            deck = Deck((*deck.pile, *chance.shuffled(deck.discards)))
        return deck.pile[:count], Deck(deck.pile[count:], deck.discards)

    def discard(self, cards: Iterable[Card]) -> "Deck":
        return Deck(self.pile, (*self.discards, *cards))
