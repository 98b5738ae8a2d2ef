"""What most games have. A game uses these as they are, or extends them."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import count
from math import comb
from typing import Annotated, Any, ClassVar

from rollbook.core.chance.dice import Dice
from rollbook.core.rules.by_hand import FIXED, ByHand
from rollbook.core.rules.records import NO_TEXT, Record, Text

MOST_CLOCK_DICE = 40  # At one tick, whatever a clock has been set to.


@dataclass(frozen=True, kw_only=True)
class Attribute(Record):
    kind = "attribute"

    def mentions(self) -> tuple[str, ...]:
        return (self.name,)


@dataclass(frozen=True, kw_only=True)
class Move(Record):
    kind = "move"
    search_weight = 2.0
    pack_page_order = 1

    when: Text = NO_TEXT  # Completes "When ...".


@dataclass(frozen=True, kw_only=True)
class Foe(Record):
    """The macro `foe` in its game's `events.txt` sums it up for the GM's screen."""

    kind = "foe"
    health_field: ClassVar[str] = "health"

    def full_health(self, rules: Any) -> int:
        return int(getattr(self, self.health_field))


@dataclass(frozen=True, kw_only=True)
class Meter:
    """A number that goes up and down in play. An amount is a number, or a character's value."""

    name: str
    at: str = ""  # The character's value that it is. With none, it gets one of its own.
    start: str = "0"  # An amount.
    lowest: int = 0
    highest: str = ""  # An amount. Passing it warns, and is never refused.
    boxes: str = ""  # An amount, to tick on paper. With none, a blank to write in.
    most: str = ""  # An amount: the boxes on a blank sheet, if those of characters differ.
    printed: str = ""  # What paper calls it, if not `name`.
    about: str = ""  # The key of the record that explains it.
    summary: bool = True  # Whether the GM's screen shows it.


@dataclass(frozen=True, kw_only=True)
class Question:
    """One of those that a GM answers to write a front."""

    ask: str
    hint: str = ""


@dataclass(frozen=True)
class Pace:
    """A clock of dice: all are thrown at each tick, and those that roll high enough leave."""

    sides: int
    leaves_from: int

    def staying(self, faces: list[int]) -> int:
        return sum(face < self.leaves_from for face in faces)

    def over_within(self, dice: int, ticks: int) -> Fraction:
        return (1 - Fraction(self.leaves_from - 1, self.sides) ** ticks) ** dice

    def average(self, dice: int) -> Fraction:
        """The ticks that it lasts: the mean of the longest that any of its dice stays."""
        stays = Fraction(self.leaves_from - 1, self.sides)
        terms = (-((-1) ** k) * comb(dice, k) / (1 - stays**k) for k in range(1, dice + 1))
        return sum(terms, Fraction())

    def ticks_for(self, dice: int, chance: Fraction) -> int:
        """The fewest ticks within which it ends with at least this chance."""
        return next(ticks for ticks in count() if self.over_within(dice, ticks) >= chance)


@dataclass(kw_only=True)
class Clock:
    """Something that runs out: by a step at each tick or, at a `Pace`, by dice."""

    name: Annotated[str, FIXED] = ""
    left: Annotated[int, ByHand("{}")] = 0
    pace: Annotated[str, FIXED] = ""

    def called(self, _: object) -> str:
        return self.name

    def tick(self, pace: Pace | None, dice: Dice) -> list[int]:
        """Gives the faces rolled."""
        if not pace:
            self.left = max(0, self.left - 1)
            return []
        faces = [dice.die(pace.sides) for _ in range(min(self.left, MOST_CLOCK_DICE))]
        self.left = max(0, self.left - len(faces)) + pace.staying(faces)
        return faces
