"""The GM's side of a game: what the screen shows of a character, and how a fight is run."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rollbook.core.chance.dice import Faces
from rollbook.core.chance.streams import Chance
from rollbook.core.characters import meters
from rollbook.core.characters.character import Character
from rollbook.core.characters.sheets import Box
from rollbook.core.documents.turn import Tap
from rollbook.core.documents.values import key_of
from rollbook.core.events import Event, Refusal
from rollbook.core.rules.rulebook import Rules

R = TypeVar("R", bound=Rules)
C = TypeVar("C", bound=Character[Any])


@dataclass
class Initiative:
    """The highest `score` goes first, and then the highest `ties`."""

    score: int
    ties: list[int] = field(default_factory=list)
    shown: str = ""  # The dice or the card.
    faces: Faces = field(default_factory=dict)  # For a game where they are the attack's too.
    awaited: bool = False  # Their player has yet to roll it, at a live table.
    is_secret: bool = False  # The other players learn its place, and not its score.

    @property
    def told(self) -> str:
        return "" if self.awaited or self.is_secret else str(self.score)


class Strike(NamedTuple):
    """A foe's attack, made."""

    told: Event
    outcome: str = ""
    harm: Tap | None = None  # For the target's sheet, if the GM applies it.
    label: Event | None = None  # Of the button that does.


class Referee(Generic[R, C]):
    """As it stands, a game has turns in the order that the GM gives, and its foes have no rolls."""

    has_turns = True
    initiative_rule = ""  # The key of its record. With one, the screen can roll it.
    rolls_each_round: ClassVar[bool] = False
    rating: ClassVar[tuple[str, int] | None] = None  # The one number of a GM's own foe, by name.

    def __init__(self, play: Any) -> None:
        self.play, self.game = play, play.game
        self.rules: R = play.rules

    @property
    def meter(self) -> str:
        """The id of the one that harm moves."""
        return next(iter(self.rules.meters), "")

    @property
    def paces(self) -> Mapping[str, str]:
        """The names of those at which a clock of dice can run, by id."""
        return {}

    @property
    def conditions(self) -> list[str]:
        """To suggest."""
        return []

    def presses(self, character: C) -> Iterator[Box]:
        """What the game tells its GM to press on, each in a box's `note`."""
        yield from ()

    def step(self, character: C, by: int) -> Tap:
        """Raise or lower that meter by one."""
        return Tap(f"{'raise' if by > 0 else 'lower'}:{self._meter_key}")

    def set_to(self, typed: str) -> Tap | None:
        """None if that meter can't be typed."""
        return Tap(f"set:{self._meter_key}", {f"value:{self._meter_key}": [typed]})

    def improvised(self, rating: int) -> Any:
        """A `Foe` for one of the GM's own. Its numbers are ours."""
        return None

    def attacks(self, foe: Any) -> Mapping[str, Event]:
        """A few words for each, by id."""
        return {}

    def against(self, foe: Any, attack: str, character: C) -> Event | None:
        """The character's number that this attack must reckon with."""
        return None

    def strike(self, foe: Any, attack: str, character: C, chance: Chance, faces: Faces) -> Strike:
        """`faces` are those of the foe's initiative."""
        raise Refusal("gone")

    def initiative(self, fighter: Any, chance: Chance) -> Initiative:
        """For a character, a `Foe`, or None for anyone else. All in a fight share one `chance`."""
        raise Refusal("gone")

    @property
    def _meter_key(self) -> str:
        return key_of(meters.path_of(self.meter, self.rules.meters[self.meter]))
