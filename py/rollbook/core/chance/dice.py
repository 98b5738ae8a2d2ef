"""Dice as a roll meets them: thrown by chance or by a player, and recorded in a cup."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Protocol

from rollbook.core.chance.cards import JOKERS, PACK, Card, parse_card
from rollbook.core.chance.streams import Chance
from rollbook.core.errors import InputError, LimitError
from rollbook.core.words import counted

MOST_TYPED = 1000  # Characters of real dice. Dice that explode could go on for ever.
CARDS = PACK + JOKERS  # A cup records a card as its place here.

Faces = dict[str, list[int]]


class Dice(Protocol):
    def die(self, sides: int, lowest: int = 1) -> int:
        """The face of one die whose faces count up from `lowest`."""


class RealDice:
    """Faces that a player typed, handed out in order."""

    def __init__(self, typed: str) -> None:
        if len(typed) > MOST_TYPED:
            raise LimitError(f"Real dice can take up to {MOST_TYPED} characters.")
        self._typed, self.asked, self._has_two_digits = typed, 0, False

    def die(self, sides: int, lowest: int = 1) -> int:
        self.asked += 1
        self._has_two_digits |= lowest + sides > 10
        if self.asked > len(self._faces):
            return lowest  # Lets the roll finish, so that `check` can say how many it needs.
        face, highest = self._faces[self.asked - 1], lowest + sides - 1
        if not lowest <= face <= highest:
            raise InputError(
                f"Die {self.asked} shows {lowest} to {highest}, so it can't be {face}."
            )
        return face

    def pick(self, deck: Sequence[Card]) -> Card:
        """The card that was typed in place of dice. A real deck may hold Jokers that ours lacks."""
        card, self._typed = parse_card(self._typed), ""
        if not card.is_joker and card not in deck:
            raise InputError(f"The {card.name} can't be turned: it is already out of the deck.")
        return card

    def check(self) -> None:
        """Refuse a finished roll that took more or fewer dice than were typed."""
        if self.asked != len(self._faces):
            needed = counted(self.asked, "die", "dice")
            raise InputError(f"This roll takes {needed}, and you gave {len(self._faces)}.")

    @cached_property
    def _faces(self) -> list[int]:
        words = re.findall(r"[^\s,;.+]+", unicodedata.normalize("NFKC", self._typed))
        for word in words:
            if not re.fullmatch("[0-9]+", word):
                raise InputError(f"“{word[:20]}” is not a die's face. Type them like 3, 1, 6, 5.")
        # A phone's number pad has no space or comma, so 3165 is four dice.
        if len(words) == 1 and not self._has_two_digits:
            words = list(words[0])
        if long := next((word for word in words if len(word) > 3), None):
            raise InputError(f"None of these dice can show {long[:20]}.")
        return [int(word) for word in words]


Source = Chance | RealDice


def showing(row: str, *cards: Card) -> Faces:
    """A cup's faces, for cards that were turned from a deck of the game's own."""
    return {row: [CARDS.index(card) for card in cards]}


@dataclass
class Cup:
    """Gives the faces already thrown, then new ones. With no `source`, it counts what it lacks.

    Each kind of die has a row of its own, so that adding to one leaves the others as they fell.
    """

    faces: Faces = field(default_factory=dict)
    source: Source | None = None
    missing: int = 0

    def row(self, name: str) -> Dice:
        return _Row(self, name)

    def card(self, name: str, deck: Sequence[Card]) -> Card | None:
        if self.source and not self.faces.get(name):
            self.faces[name] = [CARDS.index(self.source.pick(deck))]
        self.missing += not self.faces.get(name)
        return next((CARDS[place % len(CARDS)] for place in self.faces.get(name, ())), None)

    def pause(self) -> None:
        """What follows depends on the dice so far, so a player types it afterwards."""
        if isinstance(self.source, RealDice) and self.source.asked:
            self.source = None

    def check(self) -> None:
        """Refuse real dice that the roll had too few or too many of."""
        if isinstance(self._first_source, RealDice):
            self._first_source.check()

    def __post_init__(self) -> None:
        self._first_source = self.source


@dataclass
class _Row:
    cup: Cup
    name: str
    given: int = 0

    def die(self, sides: int, lowest: int = 1) -> int:
        cup, self.given = self.cup, self.given + 1
        if self.given <= len(thrown := cup.faces.get(self.name, [])):
            return max(lowest, min(lowest + sides - 1, thrown[self.given - 1]))
        if not cup.source:
            cup.missing += 1
            return lowest
        cup.faces.setdefault(self.name, []).append(face := cup.source.die(sides, lowest))
        return face
