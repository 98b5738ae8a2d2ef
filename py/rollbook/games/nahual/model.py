"""The shape of Nahual's rules."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar, Literal, get_args

from rollbook.core.records import NO_TEXT, Record, Text, ref
from rollbook.core.rules import Rules

AttributeId = Literal["fury", "nerve", "wit", "passion"]
Score = Literal[AttributeId, "nahuality", "tonal"]
# "difference" is the gap between Nahuality and Tonal.
Rolled = Literal[Score, "bond", "difference", "frustration"]
Counter = Literal[
    Score, "frustration", "xp", "barter", "hearts", "holds", "wounds", "bond", "devil-bond", "fails"
]
OutcomeId = Literal["fail", "weak", "strong", "epic"]


@dataclass(frozen=True, kw_only=True)
class Effect:
    """A change that the rules state in numbers. Cards word it, so the text need not."""

    gain: dict[Counter, int] = field(default_factory=dict)  # Negative to lose.
    forward: int = 0  # Dice on the next roll.
    ongoing: int = 0  # Dice on every roll that it applies to.
    hits: int = 0
    instead: Score | None = None  # Roll this in place of what `moves` roll.
    harm: int = 0  # Added to harm that you inflict.
    inflict: int = 0  # Harm inflicted outright.
    harm_taken: int = 0  # Added to harm that you suffer.
    resistance: int = 0
    heal: int = 0
    heal_by: AttributeId | None = None  # Heal as many wounds as this attribute.
    healing: int = 0  # Added to wounds that you heal.
    stages: int = 0  # Past the stage that you aimed for; negative for short of it.
    new_devil_bond: int = 0
    boost_dice: int = 0  # Roll this many for a boost, and keep either.
    reroll: Literal["keep-second", "keep-either"] | None = None
    grants: str | None = ref("move", default=None)
    second_trade: bool = False
    out_of_control: bool = False

    moves: tuple[str, ...] = ref("move", default=())  # Only on these.
    replaces: str | None = ref("move", default=None)  # In place of that move's own bonus.
    when: str = ""  # A condition for the table to judge, such as "in battle".
    who: Literal["you", "them"] = "you"

    # What a sheet can judge for itself. With any of these, `when` only explains.
    always: bool = False
    during: Literal["transformed", "masked"] | None = None
    rolling: Score | None = None  # Only on moves that roll this...
    most: int = 0  # ...and this many times on one.
    groups: tuple[str, ...] = ()  # Only on moves of these groups.
    per_hold: bool = False  # Once for each of this move's holds that is spent.
    at_fails: int = 0  # Once this many fails are marked, which it erases.

    @property
    def judged(self) -> bool:
        """Whether the table must say that it applies."""
        settled = self.always or self.during or self.rolling or self.at_fails or self.per_hold
        return bool(self.when) and not settled


@dataclass(frozen=True, kw_only=True)
class Choice:
    shorthand: ClassVar[str] = "text"

    text: Text
    effects: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()  # If it is not chosen.


@dataclass(frozen=True, kw_only=True)
class Menu:
    name: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True, kw_only=True)
class Consequence:
    shorthand: ClassVar[str] = "text"

    text: Text
    effects: tuple[Effect, ...] = ()
    choose: int = 0  # How many choices `text` says to take...
    menu: str = ""  # ...from this one of the move's menus.


@dataclass(frozen=True, kw_only=True)
class Outcome(Consequence):
    doubles: bool = False  # One of its choices counts twice.
    pc: Consequence | None = None  # What happens instead against a player's character.


@dataclass(frozen=True, kw_only=True)
class Move(Record):
    kind = "move"
    search_weight = 2

    group: Literal["basic", "secondary", "trade", "archetype", "nahual", "advanced"]
    archetype: str | None = ref("archetype", default=None)
    trade: str | None = ref("trade", default=None)  # With `archetype`: its move for that trade.
    when: Text = NO_TEXT  # Completes "When ...".
    roll: Rolled | None = None
    pc_roll: Rolled | None = None  # What a player's character rolls against it, in its place.
    inverted: bool = False
    # One left out shares the line of the next lower; a fail left out is the Marakame's move.
    outcomes: dict[OutcomeId, Outcome] = field(default_factory=dict)
    menus: dict[str, Menu] = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    after: Text = NO_TEXT  # Finer points, under the outcomes.
    at_creation: bool = False
    words: tuple[str, ...] | None = None  # Given where the name alone is a common word.

    def mentions(self) -> tuple[str, ...]:
        return (self.name,) if self.words is None else self.words

    def gist(self) -> str:
        return self.text or self.when

    def problems(self) -> Iterator[str]:
        if bool(self.roll) != ("weak" in self.outcomes):
            yield "a move has both a roll and a weak outcome, or neither"
        for id, outcome in self.outcomes.items():
            for case in (outcome, outcome.pc):
                if case and case.choose and case.menu not in self.menus:
                    yield f"the {id} outcome chooses from “{case.menu}”, which is not in its menus"


@dataclass(frozen=True, kw_only=True)
class Attribute(Record):
    kind = "attribute"

    def mentions(self) -> tuple[str, ...]:
        return (self.name,)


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
class Foe(Record):
    """The Marakame never rolls, so a foe's rolls are those that it forces on the players."""

    kind = "foe"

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
