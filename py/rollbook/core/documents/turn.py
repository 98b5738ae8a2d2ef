"""One action on one document."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from rollbook.core.chance.dice import RealDice
from rollbook.core.chance.streams import Chance
from rollbook.core.events import Event, Objection
from rollbook.core.game import Game
from rollbook.core.rules.rulebook import Rules

R = TypeVar("R", bound=Rules)
S = TypeVar("S")
# What a line of the log is to a campaign's journal.
Heading = Literal["began", "ended", "roll", "harm", "fell", "fight", "clock", "found", "note"]


class Tap(NamedTuple):
    """An action for some document, with the fields that it reads."""

    action: str
    fields: dict[str, list[str]] = {}

    @staticmethod
    def of(action: str, /, **fields: object) -> "Tap":
        """With one value in each field."""
        return Tap(action, {key: [str(it)] for key, it in fields.items()})


class Member(NamedTuple):
    """A saved character of the party that a document is played with."""

    id: str
    name: str
    data: str
    when: str = ""  # It last changed, in the visitor's own way of writing dates.


@dataclass
class Turn(Generic[R, S]):
    """An action changes `state`, which is a working copy, and tells what happened."""

    game: Game[R, Any]
    state: S
    seed: str  # The same seed gives the same result, in whichever tab it is applied.
    viewer: Any = None  # Who is looking, and at what. An action may change that too.
    events: list[Event] = field(default_factory=list)
    typed: RealDice | None = None  # Real dice that came with the action.
    overruled: bool = False  # The table has heard the objection, and wants it done anyway.
    roll_id: str = ""  # Set if it made a roll or amended one. A roll is one line of the log.
    party: Sequence[Member] = ()
    journal: Heading | None = None  # With none, its line stays out of the journal.
    is_secret: bool = False  # Its line is for the GM alone.
    sent: tuple[str, Tap] | None = None  # For another document, by its id, to do next.
    table: Any = None  # The live table that the document is at, if it is at one.
    # What Undo does at its line. Another device may have acted on it, and then it must stand.
    undo: Literal["takes-back", "stops", "passes"] = "takes-back"
    # Paths that Undo puts back, whatever has changed in them since.
    undone_whole: Sequence[tuple[str, ...]] = ()
    sequel: str = ""  # The roll of any later lines that Undo takes back with this one.
    is_silent: bool = False  # Its change is stored, with no line.

    def __post_init__(self) -> None:
        self.chance = Chance(self.seed, "play")
        self.id = Chance(self.seed, "id").seed()

    @property
    def rules(self) -> R:
        return self.game.rules

    def tell(self, kind: str, /, **facts: Any) -> None:
        self.events.append(Event(kind, facts))

    def object_to(self, kind: str, /, **facts: Any) -> None:
        """Stop the action with this reason, unless the table has overruled it."""
        if not self.overruled:
            raise Objection(kind, **facts)
        self.tell("overruled", reason=Event(kind, facts))

    def tell_roll(self, kind: str, /, **facts: Any) -> None:
        """As `tell`, for a roll of its own, which the dice tray lists too."""
        self.roll_id = self.id
        self.tell(kind, **facts)

    def for_the_journal(self, heading: Heading, *, secret: bool = False) -> None:
        self.journal, self.is_secret = heading, secret

    @property
    def seed_to_send(self) -> str:
        return f"{self.seed}-sent"
