"""What a career or an exploit asks for and gives, as data. Anything else stays in its text."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rollbook.core.rules.records import ref
from rollbook.games.now.model.ids import AttributeId, DamageType, Size

Style = Literal["soft", "hard"]
Movement = Literal["climb", "swim", "zero-g"]
Stat = Literal[
    "melee",
    "ranged",
    "mental",
    "vital",
    "health",
    "soak",  # Natural: the better of this and armour counts.
    "stacking_soak",  # On top of either.
    "speed",
    "carry",  # Pounds.
    "jump",  # Feet.
    "jump_percent",
    "range",  # Per cent.
    "initiative",  # Dice.
    "money",  # Dollars.
    "discount",  # Per cent.
    "resale",  # Per cent of a thing's price, on top of the usual.
    "luck",  # Dice in the pool.
    "refills",  # Of Luck, in a day.
    "actions",  # In a turn.
    "carry_percent",
    "strength_needed",  # For a heavy weapon.
    "lifespan",  # Per cent, on the ages at which youth ends and old age begins.
]


@dataclass(frozen=True, kw_only=True)
class Needs:
    """One way to qualify. All of it must hold."""

    attributes: dict[AttributeId, int] = field(default_factory=dict)
    skills: tuple[str, ...] = ()  # For a group, any one of its skills.
    ranks: int = 1
    exploits: tuple[str, ...] = ref("exploit", default=())
    careers: tuple[str, ...] = ref("career", default=())
    oldest: int | None = None


@dataclass(frozen=True, kw_only=True)
class Outfit:
    """Armour that an exploit gives: with a SOAK of its own, or `like` one that is sold."""

    name: str
    soak: int = 0
    like: str | None = ref("armour", default=None)
    improves: bool = False  # It is a step finer each time it is given, and needs no training.


@dataclass(frozen=True, kw_only=True)
class Gain:
    attributes: dict[AttributeId, int] = field(default_factory=dict)
    attribute_dice: dict[AttributeId, int] = field(default_factory=dict)  # Beyond its score's.
    erodes: AttributeId | None = None  # Every second gain that does so takes a die from it.
    stats: dict[Stat, int] = field(default_factory=dict)
    soak: dict[str, int] = field(default_factory=dict)  # Natural, against one type of damage.
    immune: tuple[DamageType, ...] = ()
    vulnerable: dict[DamageType, int] = field(default_factory=dict)  # More dice of damage.
    never: tuple[str, ...] = ref("term", default=())  # Conditions that can't take hold.
    size: Size | None = None  # In place of the usual one, with all that follows from it.
    unarmed_type: DamageType | None = None
    survives_death: bool = False  # As often as its `uses` allow.
    acts_while_dying: bool = False
    full_speed: tuple[Movement, ...] = ()
    ranks: dict[str, int] = field(default_factory=dict)
    at_least: dict[str, int] = field(default_factory=dict)
    subject_ranks: int = 0
    subject_at_least: int = 0
    # These name weapons by id, by skill or by group, or as `unarmed`.
    damage: dict[str, int] = field(default_factory=dict)  # Dice.
    range: dict[str, int] = field(default_factory=dict)  # Squares.
    range_percent: dict[str, int] = field(default_factory=dict)
    martial_weapons: tuple[str, ...] = ()
    martial_skill: str = "martial-arts"  # What those may be used with.
    overlaps: bool = False  # Its damage or Speed adds only to that of others that overlap.
    items: tuple[str, ...] = ()
    armour: Outfit | None = None
    next_career: str | None = ref("career", default=None)
    closes_careers: tuple[str, ...] = ref("career", default=())
    closes_exploits: tuple[str, ...] = ref("exploit", default=())


@dataclass(frozen=True, kw_only=True)
class Perk:
    name: str
    gain: Gain | None = None


@dataclass(frozen=True, kw_only=True)
class Choice:
    """What is left to the player: skills, exploits, a weapon, a gadget, a perk or a name."""

    count: int = 1
    skills: tuple[str, ...] = ()
    any_skill: bool = False  # Then `skills` are only the usual ones.
    ranks: int = 0  # With neither of these two, the skill is only named.
    at_least: int = 0
    unknown: bool = False  # Only skills with no ranks yet.
    subject: bool = False  # The skill is the subject of a degree.
    exploits: tuple[str, ...] = ref("exploit", default=())
    styles: tuple[Style, ...] = ()
    universal: bool = False  # Any universal exploit whose requirements are met.
    weapons: tuple[str, ...] = ()
    quality: str = "standard"
    damage: int = 0
    gadget: bool = False
    perks: dict[str, Perk] = field(default_factory=dict)
    table: str | None = ref("table", default=None)  # Its rows are names to choose from.

    @cached_property
    def kind(self) -> Literal["skill", "exploit", "weapon", "gear", "perk", "name"]:
        if self.table:
            return "name"
        if self.skills or self.any_skill:
            return "skill"
        if self.exploits or self.styles or self.universal:
            return "exploit"
        return "weapon" if self.weapons else "gear" if self.gadget else "perk"


@dataclass(frozen=True, kw_only=True)
class Roll:
    """A roll made once, as a life unfolds.

    It wins `gain` on some `faces` or by reaching a `benchmark`, or its total is added to a `stat`.
    """

    name: str
    dice: int = 1
    check: AttributeId | None = None  # Rolled in place of `dice`.
    faces: tuple[int, ...] = ()
    benchmark: str = ""
    note: str = ""  # What happened, for the timeline.
    gain: Gain | None = None
    prizes: tuple[str, ...] = ()  # One for each face of a second die.
    stat: Stat | None = None
    times: int = 1
