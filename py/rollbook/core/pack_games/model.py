"""What a game in a pack may hold. The comments at the ends of lines go into its schema."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from typing import ClassVar, Literal

from rollbook.core.pack_games import formulas
from rollbook.core.rules import common
from rollbook.core.rules.records import NO_TEXT, OrNone, Record, StepRule, Text, in_force, ref
from rollbook.core.rules.rulebook import Rules

SCORE, LOAD, TOTAL = "score", "load", "total"
# The pages of its rules, with the sections that each holds.
PAGES = {
    "rules": ("The rules", ("rolls", "attributes", "derived")),
    "moves": ("Moves", ("moves",)),
    "creation": ("Making a character", ("steps", "playbooks")),
    "gear": ("Gear", ("gear",)),
    "adventures": ("Adventures", ("adventures",)),
    "foes": ("Foes and people", ("foes", "people")),
    "tables": ("Tables", ("tables",)),
    "glossary": ("Glossary", ("terms",)),
    "rulings": ("Rulings", ("rulings",)),
}


@dataclass(frozen=True, kw_only=True)
class Look:
    colour: str = "#55399a"
    gleam: str = "#e8c473"
    emblem: str = ""


@dataclass(frozen=True, kw_only=True)
class Effects:
    gain: dict[str, str] = field(default_factory=dict)  # Adds to meters or attributes: {harm: 1}.
    set: dict[str, str] = field(default_factory=dict)  # Sets them: {stress: 0}.
    next: dict[str, str] = field(default_factory=dict)  # Adds to the next roll's options.
    draw: str = ref(OrNone("table"), default="")  # A table to roll on.


@dataclass(frozen=True, kw_only=True)
class Consequence(Effects):
    """What one outcome means for a move."""

    shorthand: ClassVar[str] = "text"

    text: Text = NO_TEXT


@dataclass(frozen=True, kw_only=True)
class Outcome(Consequence):
    """The first whose `when` holds is the result."""

    shorthand: ClassVar[str] = "when"

    name: str = ""
    when: str = ""  # Such as 10+, 7-9, total <= score or sixes >= 2. Leave it off the last.
    fails: bool = False  # A sheet's buttons show the chance of avoiding those that do.


@dataclass(frozen=True, kw_only=True)
class Switch:
    """In its roll's formulas, it is 1 when it is on, and otherwise 0."""

    shorthand: ClassVar[str] = "name"

    name: str
    spends: str = ""  # A meter, which loses 1 for each point of this.
    gain: dict[str, int] = field(default_factory=dict)  # For each point of this: {stress: 2}.
    stays: bool = False  # Whether a sheet keeps it as it is after a roll.


@dataclass(frozen=True, kw_only=True)
class Amount(Switch):
    """A number that the player sets."""

    lowest: int = 0
    highest: int = 9
    start: int = 0


@dataclass(frozen=True, kw_only=True)
class OtherDice:
    when: str  # A condition, such as edge > bane.
    dice: str


@dataclass(frozen=True, kw_only=True)
class RollRule(Record):
    """A way of rolling. The first is the game's usual one."""

    kind = "roll"
    search_weight = 2.0

    dice: str  # Such as 2d6 + score, or (score + help)d6. `score` is what is being tested.
    instead: tuple[OtherDice, ...] = ()  # The first of these that holds takes their place.
    also: dict[str, str] = field(default_factory=dict)  # More dice, read apart: {fate: 1d10}.
    switches: dict[str, Switch] = field(default_factory=dict)
    numbers: dict[str, Amount] = field(default_factory=dict)
    outcomes: dict[str, Outcome]  # From the best to the worst.

    @cached_property
    def options(self) -> dict[str, Amount]:
        """Its numbers, and its switches as numbers."""
        each = self.switches.items()
        return self.numbers | {id: Amount(**vars(it), highest=1) for id, it in each}

    def called(self, outcome: str) -> str:
        return self.outcomes[outcome].name or outcome.replace("-", " ").capitalize()


@dataclass(frozen=True, kw_only=True)
class Attribute(common.Attribute):
    start: int = 0  # Before the steps of creation add to it.
    lowest: int | None = None  # In play. Effects stop at it, and passing it by hand warns.
    highest: int | None = None
    die: bool = False  # Whether it is the size of a die, and shown as d8.
    tested: bool = True  # Whether a tap on it rolls.
    roll: str = ref(OrNone("roll"), default="")  # By default, the first.


@dataclass(frozen=True, kw_only=True)
class Derived(Record):
    """A number that follows from others."""

    kind = "derived"

    formula: str  # Such as 6 + grit / 2. It may use the derived values above it.


@dataclass(frozen=True, kw_only=True)
class Move(common.Move, Effects):
    """With no `playbook` or `group`, and in no playbook's `moves`, it is everyone's."""

    score: str = ""  # What it tests: a formula, or several to choose from with “or” between.
    roll: str = ref(OrNone("roll"), default="")  # By default, the first.
    dice: str = ""  # In place of that roll's own.
    fixes: dict[str, int] = field(default_factory=dict)  # Its roll's options: {difficulty: 9}.
    outcomes: dict[str, Consequence] = field(default_factory=dict)  # By that roll's ids.
    playbook: str = ref(OrNone("playbook"), default="")  # Only those who have this can pick it.
    group: str = ""  # For a step to pick from.
    adds: dict[str, int] = field(default_factory=dict)  # To values, for whoever has it.

    @property
    def is_rolled(self) -> bool:
        return bool(self.score or self.roll or self.dice or self.fixes or self.outcomes)

    @property
    def scores(self) -> list[str]:
        return [it.strip() for it in self.score.lower().split(" or ")]


@dataclass(frozen=True, kw_only=True)
class Playbook(Record):
    """A playbook, a background, a class: anything that a character picks to be."""

    kind = "playbook"

    group: str = ""  # For a game with several lists of them.
    adds: dict[str, int] = field(default_factory=dict)  # To attributes or derived values.
    moves: tuple[str, ...] = ref("move", default=())  # That it starts with.
    gear: tuple[str, ...] = ref("gear", default=())


@dataclass(frozen=True, kw_only=True)
class Gear(Record):
    kind = "gear"

    slots: int = 1
    group: str = ""
    adds: dict[str, int] = field(default_factory=dict)  # To values, while it is carried.


@dataclass(frozen=True, kw_only=True)
class Step(StepRule):
    """It has at most one of `pick`, `assign`, `spend`, `roll` and `write`."""

    pick: Literal["", "playbooks", "moves", "gear"] = ""
    group: str = ""  # To pick from.
    count: int = 1  # To pick.
    assign: tuple[int, ...] = ()  # One of these to each attribute.
    spend: int = 0  # Points to share among the attributes.
    most: int = 0  # Of those points, on any one.
    roll: str = ""  # Dice for each attribute.
    attributes: tuple[str, ...] = ref(
        "attribute", default=()
    )  # Those that it sets. By default, all.
    write: str = ref(OrNone("table"), default="")  # Free text, which this table suggests.


@dataclass(frozen=True, kw_only=True)
class Foe(common.Foe):
    health: int = 1
    harm: str = ""  # What its attack deals: a number, or dice.
    initiative: str = ""  # A number, or dice. By default, a character's with every value at 0.


@dataclass(frozen=True, kw_only=True)
class Fights:
    meter: str = ""  # The one that harm moves. By default, the first.
    armour: str = ""  # A formula, which comes off harm.
    down: str = ""  # When a character is out, such as hp <= 0.
    initiative: str = ""  # Such as 1d20 + dex. The highest goes first.
    turns: bool = True  # Whether a fight has an order.


@dataclass(frozen=True, kw_only=True)
class PackRules(Rules):
    look: Look = Look()
    introduction: Text = NO_TEXT
    rolls: dict[str, RollRule] = field(default_factory=dict)
    attributes: dict[str, Attribute] = field(default_factory=dict)
    derived: dict[str, Derived] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)
    playbooks: dict[str, Playbook] = field(default_factory=dict)
    gear: dict[str, Gear] = field(default_factory=dict)
    slots: str = ""  # A formula: how much gear a character can carry.
    steps: dict[str, Step] = field(default_factory=dict)  # type: ignore[assignment]
    foes: dict[str, Foe] = field(default_factory=dict)
    fights: Fights = Fights()

    @classmethod
    def home_of(cls, section: str) -> str:
        return next(page for page, (_, sections) in PAGES.items() if section in sections)

    @cached_property
    def value_names(self) -> dict[str, str]:
        """By id, all of a character's numbers that a formula may use."""
        each: Mapping[str, Record | common.Meter] = self.attributes | self.derived | self.meters
        return {id: it.name for id, it in each.items()} | {LOAD: "Load"}

    @cached_property
    def options(self) -> dict[str, Amount]:
        """Of all its rolls. Rolls that share an id share the option."""
        return {id: it for roll in self.rolls.values() for id, it in roll.options.items()}

    @cached_property
    def switches(self) -> set[str]:
        return {id for roll in self.rolls.values() for id in roll.switches}

    @cached_property
    def basic_moves(self) -> list[Move]:
        given = {id for it in self.playbooks.values() for id in it.moves}
        return [
            it for it in in_force(self.moves) if not (it.playbook or it.group or it.id in given)
        ]

    def in_words(self, formula: str) -> str:
        names = self.value_names | {id: it.name for id, it in self.options.items()}
        return formulas.in_words(formula, names)

    def roll_of(self, id: str) -> RollRule:
        return self.rolls[id] if id else next(iter(self.rolls.values()))

    def set_by(self, step: Step) -> list[Attribute]:
        return [self.attributes[id] for id in step.attributes or self.attributes]

    def problems(self) -> Iterator[str]:
        yield from import_module("rollbook.core.packs.game_checks").problems(self)
