"""What a campaign stores. Its journal is its log, which is kept beside it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Annotated, Any, TypeVar

from rollbook.core.characters.play import Play
from rollbook.core.characters.referee import Initiative, Referee
from rollbook.core.documents.turn import Turn
from rollbook.core.events import Refusal
from rollbook.core.game import Game
from rollbook.core.inputs.fields import Words
from rollbook.core.inputs.structure import AsStored
from rollbook.core.rules.by_hand import FIXED, ByHand
from rollbook.core.rules.common import Clock
from rollbook.core.rules.rulebook import Rules

T = TypeVar("T")
MOST_ROWS = 100
Name = Annotated[str, Words(200, "Give it a name.")]


@dataclass
class Fighter:
    """A foe in a fight."""

    name: Annotated[str, ByHand("Name of {}")]
    health: Annotated[int, ByHand("{it.health_name} of {}")] = 0
    attacks: Annotated[str, ByHand("Attacks of {}")] = ""  # Dice in it can be rolled with a tap.
    key: Annotated[str, FIXED] = ""  # Its card, if it has one.
    unrated: Annotated[bool, FIXED] = False  # The GM has yet to give it any health.
    rating: Annotated[int, ByHand("{it.rating_name} of {}")] = 0  # If it has no card.

    @property
    def is_out(self) -> bool:
        return self.health <= 0 and not self.unrated

    def called(self, _: object) -> str:
        return self.name


@dataclass
class Standing:
    """Of anyone in a fight."""

    member: str = ""  # The saved character that they are.
    initiative: Initiative | None = None
    conditions: list[str] = field(default_factory=list)


@dataclass
class Blow:
    """The last attack, and the tap on its target's sheet that would apply it."""

    foe: str
    member: str
    text: str
    outcome: str = ""
    label: str = ""  # With none, there is nothing to apply.
    action: str = ""
    fields: dict[str, list[str]] = field(default_factory=dict)


@dataclass(kw_only=True)
class Countdown(Clock):
    name: Annotated[str, ByHand("Name of {}")] = ""
    size: Annotated[int, FIXED] = 0  # The most that it has had left.
    by_steps: Annotated[bool, FIXED] = False  # Even in a game whose clocks are dice.
    steps: Annotated[str, ByHand("Steps of {}", notes=True)] = ""  # One to a line.
    about: Annotated[str, ByHand("When {} ticks")] = ""
    shown: Annotated[bool, ByHand("Players know of {}")] = False
    faces: list[int] = field(default_factory=list)  # Of its last tick.

    @property
    def labels(self) -> list[str]:
        return [it.strip() for it in self.steps.splitlines() if it.strip()]

    @property
    def gone(self) -> int:
        return max(0, self.size - max(0, self.left))


@dataclass
class Encounter:
    """A fight that is ready for later."""

    name: str
    foes: list[Fighter]
    text: str = ""
    fought: bool = False


@dataclass
class Campaign:
    """Rows are keyed by ids of their own, so that an action still finds its row in another tab."""

    only_marked = True
    sparse = True
    health_name = rating_name = ""
    # The places of such characters. Their sheets say, so neither is stored.
    down = dead = frozenset[str]()

    name: Annotated[str, ByHand("Name of the campaign")] = ""
    adventure: str = ""  # The one that it began as.
    evening: int = 0  # The latest to be started.
    playing: bool = False
    aloud: str = ""  # The note that is up to be read out.
    foes: dict[str, Fighter] = field(default_factory=dict)
    order: dict[str, str] = field(default_factory=dict)  # Everyone in the fight, by name.
    places: list[str] = field(default_factory=list)  # The keys of `order`, in order.
    standings: Annotated[dict[str, Standing], FIXED] = field(default_factory=dict)
    acting: str = ""
    round: int = 0
    blow: Annotated[Blow | None, FIXED] = None
    encounters: Annotated[dict[str, Encounter], FIXED] = field(default_factory=dict)
    countdowns: dict[str, Countdown] = field(default_factory=dict)
    pins: dict[str, str] = field(default_factory=dict)  # By table, the row that it last gave.
    notebook: Annotated[AsStored, FIXED] = field(default_factory=AsStored)
    notes: Annotated[str, ByHand(notes=True)] = ""  # A scratch pad.
    map_shown: Annotated[bool, ByHand("The players see the map")] = False
    live_table: Annotated[AsStored, FIXED] = field(default_factory=AsStored)

    def name_at(self, id: str) -> str:
        return self.foes[id].name if id in self.foes else self.order[id]

    def standing(self, id: str) -> Standing:
        return self.standings.get(id) or Standing()

    def place_of(self, member: str) -> str:
        """Empty for a character who isn't in the fight."""
        each = (id for id, it in self.standings.items() if it.member == member != "")
        return next((id for id in each if id in self.order), "")

    @property
    def is_rolled(self) -> bool:
        return any(it.initiative for it in self.standings.values())

    @property
    def awaited(self) -> list[str]:
        """The places of those whose players have yet to roll for them."""
        able = {id: it.initiative for id, it in self.standings.items() if id not in self.down}
        return [id for id, it in able.items() if it and it.awaited]

    @property
    def awaited_names(self) -> list[str]:
        return list(map(self.name_at, self.awaited))

    @property
    def awaited_members(self) -> list[str]:
        return [self.standing(id).member for id in self.awaited]

    def is_out(self, id: str) -> bool:
        return self.foes[id].is_out if id in self.foes else id in self.dead


@dataclass
class Viewer:
    unfolded: list[str] = field(default_factory=list)
    note: str = ""  # The one that is open.
    editing: bool = False
    find: str = ""
    aiming: str = ""  # A foe's id and its attack's, while a target is chosen.
    going: str = ""  # A link that leads off the screen, for the page to follow at once.


GmTurn = Turn[Rules, Campaign]


def referee_of(game: Game[Any, Any]) -> Referee[Any, Any]:
    play = Play.of(game)
    return play.referee(play)


def row(rows: Mapping[str, T], id: str) -> T:
    """Another tab may have removed it."""
    if id not in rows:
        raise Refusal("gone")
    return rows[id]


def numbered(name: str, taken: Collection[str], first: int = 2) -> str:
    return next(it for number in count(first) if (it := f"{name} {number}") not in taken)
