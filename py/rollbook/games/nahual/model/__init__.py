"""The shape of Nahual's rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, get_args

from rollbook.core.rules import common
from rollbook.core.rules.common import Attribute
from rollbook.core.rules.records import Record, Text, ref
from rollbook.core.rules.rulebook import Rules
from rollbook.games.nahual.model.moves import AttributeId, Counter, Effect, Move, OutcomeId


@dataclass(frozen=True, kw_only=True)
class Devil:
    attributes: dict[AttributeId, int]
    bond: int


@dataclass(frozen=True, kw_only=True)
class Trade(Record):
    kind = "trade"

    summary: str  # Completes "who ...".
    counter: Counter | None = None  # What the trade keeps count of.
    devil: Devil | None = None  # The one that it starts with.


@dataclass(frozen=True, kw_only=True)
class BondLine:
    """One line of a Bond procedure: `to` sets the number, and `by` changes the one told."""

    text: Text  # To the archetype's player.
    story: str  # To whoever writes this Bond on their sheet, about "them".
    to: int | None = None
    by: int = 0
    details: tuple[str, ...] = ()  # Ours: how it might have happened.


@dataclass(frozen=True, kw_only=True)
class BondTurn:
    lines: tuple[BondLine, ...] = ()  # Each is about one other character.
    one_or_both: bool = False
    rest: BondLine  # For everyone else.


@dataclass(frozen=True, kw_only=True)
class BondProcedure:
    tell: BondTurn  # On your turn.
    hear: BondTurn  # On the others' turns.


@dataclass(frozen=True, kw_only=True)
class Archetype(Record):
    """One with no `arrays` is described in the text, and can't be played."""

    kind = "archetype"

    summary: str  # Completes "who ...".
    branches: tuple[str, ...] = ref("branch")
    arrays: tuple[dict[AttributeId, int], ...] = ()
    bonds: BondProcedure | None = None
    weapons: tuple[str, ...] = ref("weapon", default=())  # To start with. With none, any.

    def problems(self) -> Iterator[str]:
        if self.arrays and not self.bonds:
            yield "an archetype with arrays needs a Bond procedure"
        for index, array in enumerate(self.arrays):
            if len(array) != len(get_args(AttributeId)):
                yield f"arrays.{index}: give fury, nerve, wit and passion"


@dataclass(frozen=True, kw_only=True)
class Instinct(Record):
    kind = "instinct"
    search_weight = 0.5

    archetype: str = ref("archetype")


@dataclass(frozen=True, kw_only=True)
class Branch(Record):
    kind = "branch"


@dataclass(frozen=True, kw_only=True)
class Sin(Record):
    kind = "sin"

    virtue: str
    objects: str | None = ref("table", default=None)  # Suggestions, if its object must be named.


@dataclass(frozen=True, kw_only=True)
class Weapon(Record):
    kind = "weapon"
    search_weight = 0.5

    harm: int
    starting: bool = True  # Whether a new character may have it.


@dataclass(frozen=True, kw_only=True)
class Stage(Record):
    kind = "stage"

    nahuality: int
    effects: tuple[Effect, ...] = ()
    out_of_control: Text


@dataclass(frozen=True, kw_only=True)
class Boost(Record):
    kind = "boost"

    nahuality: str  # A number, or dice.
    costs: Counter | None = None  # One of these, for a character who counts them.


@dataclass(frozen=True, kw_only=True)
class Leaning(Record):
    """Nahuality and Tonal at creation: one is `base` plus `dice`, and the other is `other`."""

    kind = "leaning"

    raises: Literal["nahuality", "tonal"]
    base: int
    dice: str
    other: int


@dataclass(frozen=True, kw_only=True)
class Guidance(Record):
    """A line of the Marakame's rules."""

    kind = "guidance"

    group: Literal["agenda", "always-say", "principle", "move", "question"]


@dataclass(frozen=True, kw_only=True)
class FoeRoll:
    when: str  # Completes "To ...".
    move: str = ref("move")
    dice: int = 0  # Added to the player's pool.


@dataclass(frozen=True, kw_only=True)
class Foe(common.Foe):
    """The Marakame never rolls, so a foe's rolls are those that it forces on the players."""

    health_field = "wounds"

    wants: Text
    wounds: int
    resistance: int = 0
    harm: int
    weapon: str
    attributes: dict[AttributeId, int] = field(default_factory=dict)  # A devil's, once tamed.
    sin: str | None = ref("sin", default=None)
    moves: tuple[Text, ...]
    rolls: tuple[FoeRoll, ...]


@dataclass(frozen=True, kw_only=True)
class DiceRules:
    sides: int
    hit_from: int
    cancels: int
    fewest: int
    most: int
    least_hits: dict[OutcomeId, int]
    names: dict[OutcomeId, str]
    fail: Text


@dataclass(frozen=True, kw_only=True)
class Numbers:
    attribute_lowest: int
    attribute_highest: int
    starting_moves: int
    starting_instincts: int
    highlights: int
    mask_below: int  # The natural Nahuality under which unleashing needs a mask.
    advanced_from: str = ref("stage")  # The stage that the advanced moves need.
    wounds: dict[str, int]  # Boxes of each kind, in order.
    harm: dict[str, int]
    bond_wraps_at: int
    bond_returns_to: int
    devil_bond_returns_to: int
    xp_per_advance: int


@dataclass(frozen=True, kw_only=True)
class NahualRules(Rules):
    dice: DiceRules
    numbers: Numbers
    attributes: dict[str, Attribute]
    moves: dict[str, Move]
    trades: dict[str, Trade]
    archetypes: dict[str, Archetype]
    instincts: dict[str, Instinct]
    branches: dict[str, Branch]
    sins: dict[str, Sin]
    stages: dict[str, Stage]
    boosts: dict[str, Boost]
    leanings: dict[str, Leaning]
    guidance: dict[str, Guidance]
    foes: dict[str, Foe]
    weapons: dict[str, Weapon]

    def moves_of(self, archetype: str | None = None, trade: str | None = None) -> list[Move]:
        """An archetype's moves, a trade's own moves or, given both, the move that joins them."""
        return [
            move
            for move in self.moves.values()
            if (move.archetype, move.trade) == (archetype, trade)
        ]

    def playable(self) -> list[Archetype]:
        return [archetype for archetype in self.archetypes.values() if archetype.arrays]

    def problems(self) -> Iterator[str]:
        for archetype in self.playable():
            instincts = [it for it in self.instincts.values() if it.archetype == archetype.id]
            for kind, has, needs in (
                ("moves", self.moves_of(archetype.id), self.numbers.starting_moves),
                ("instincts", instincts, self.numbers.starting_instincts),
            ):
                if len(has) < needs:
                    yield f"archetypes.{archetype.id}: it needs {needs} {kind} to choose from"
            for trade in self.trades:
                if len(self.moves_of(archetype.id, trade)) != 1:
                    yield f"archetypes.{archetype.id}: it needs exactly one move for the {trade}"
