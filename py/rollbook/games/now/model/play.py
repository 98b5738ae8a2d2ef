"""The shape of the rules that N.O.W. is played by: dice, attributes, equipment and foes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from math import isqrt
from typing import Literal

from rollbook.core.rules import common, records
from rollbook.core.rules.records import Record, Text, ref
from rollbook.core.rules.rulebook import Rules
from rollbook.games.now.model.effects import Edge, Effects, Stage
from rollbook.games.now.model.ids import AttributeId, Damage, DamageType, DefenseId, Pace, Size


@dataclass(frozen=True, kw_only=True)
class DiceRules:
    sides: int
    explodes_on: int
    largest_pools: dict[int, int]  # By the last grade that has each.
    least_hero_grade: int  # A hero below it has its largest pool all the same.
    countdowns: dict[Pace, int]  # The lowest face that leaves the pool.

    @staticmethod
    def for_score(score: int) -> int:
        """The dice that an attribute's score or a skill's ranks give: n from n(n+1)/2."""
        return (isqrt(8 * max(0, score) + 1) - 1) // 2

    @staticmethod
    def least_score(dice: int) -> int:
        return dice * (dice + 1) // 2

    @property
    def highest_grade(self) -> int:
        return max(self.largest_pools)

    def largest_pool(self, grade: int) -> int:
        last = min((g for g in self.largest_pools if g >= grade), default=self.highest_grade)
        return self.largest_pools[last]


@dataclass(frozen=True, kw_only=True)
class Derived:
    """The numbers in the formulas of the derived statistics."""

    least_health: int
    least_defense: int
    defense_per_die: float
    carry_per_point: int  # In pounds.
    small_defense: int
    large_defense: int
    large_carry: float
    small_vital: int
    large_vital: int
    small_speed: int
    large_unarmed_dice: int
    lift_per_point: int  # In pounds.
    resale_percent: int  # Of its price, for what is sold.
    least_money: int
    money_per_point: int  # Dollars for each point rolled on the REP and LUC dice.


@dataclass(frozen=True, kw_only=True)
class Fight:
    actions: int
    square: int  # In feet, as is each point of Speed and of a weapon's range.
    unarmed_dice: int
    unarmed_per_str_die: int
    dice_per_damage_die: int
    called_shot: int
    cover: int
    off_hand: int
    shake_off: int
    heavy_strength: int
    critical_sixes: int
    range_increments: int
    least_first_aid: int
    armour_stops_none: tuple[DamageType, ...]
    soak_stops_none: tuple[DamageType, ...]  # Unless it is against that very type.
    shields: dict[Size, int]  # The Melee Defense that a weapon with the shield trait gives.
    criticals: dict[DamageType, tuple[str, ...]] = ref("term")  # A condition for each face.


@dataclass(frozen=True, kw_only=True)
class Award:
    name: str
    halves: int  # XP, in halves of the grade.


@dataclass(frozen=True, kw_only=True)
class Advancement:
    xp_per_grade: int
    xp_per_point: int  # For each point of the new score or rank.
    encounters: tuple[Award, ...]

    def cost(self, new_grade: int) -> int:
        return self.xp_per_grade * new_grade

    @staticmethod
    def earned(award: Award, grade: int) -> int:
        return award.halves * grade // 2


@dataclass(frozen=True, kw_only=True)
class Benchmark:
    name: str
    target: int


@dataclass(frozen=True, kw_only=True)
class Quality:
    name: str
    dice: int
    times: int = 1  # Its price is the usual one times this...
    plus: int = 0  # ...and then so many dollars more.
    slots: int = 0  # For customisations, beyond those of its size.
    soak: int = 0  # Added to armour.
    speed: int = 0  # Added to a vehicle.


@dataclass(frozen=True, kw_only=True)
class Era:
    level: str
    name: str
    years: str
    has: str


@dataclass(frozen=True, kw_only=True)
class Attribute(common.Attribute):
    short: str

    def mentions(self) -> tuple[str, ...]:
        return (self.short,)


@dataclass(frozen=True, kw_only=True)
class Term(records.Term):
    """With `stages`, it is a condition. With `edges`, it is a weapon's trait or a circumstance."""

    stages: tuple[Stage, ...] = ()
    edges: tuple[Edge, ...] = ()
    for_all: bool = False  # Its edges are offered to everyone, and not only with a weapon.


@dataclass(frozen=True, kw_only=True)
class Item(Record):
    """Anything bought."""

    search_weight = 1

    cost: float  # In dollars.
    weight: float = 0  # In pounds.
    detail: str = ""

    # Whole numbers, as sums of floats differ between Pythons.
    @cached_property
    def cents(self) -> int:
        return round(self.cost * 100)

    @cached_property
    def tenths(self) -> int:
        return round(self.weight * 10)


@dataclass(frozen=True, kw_only=True)
class Weapon(Item):
    kind = "weapon"

    group: Literal["firearm", "melee", "eastern"]
    skill: str
    damage: Damage | None = None  # None where the ammunition or the wielder decides.
    types: tuple[DamageType, ...]
    range: int = 0  # One range increment, in squares.
    size: Size
    traits: tuple[str, ...] = ref("term", default=())
    melee_defense: int = 0

    def problems(self) -> Iterator[str]:
        yield from self.damage.problems() if self.damage else ()


@dataclass(frozen=True, kw_only=True)
class Armour(Item):
    kind = "armour"

    soak: int
    defense: int = 0
    bulk: Literal["light", "medium"]
    vulnerable: DamageType | None = None  # It is no use against this.


@dataclass(frozen=True, kw_only=True)
class Gear(Item):
    kind = "gear"

    group: Literal["everyday", "field", "tools", "electronics", "medical", "security", "gadgets"]


@dataclass(frozen=True, kw_only=True)
class Customisation(Item, Effects):
    """Its effects reach only the weapon that it is on, or whoever wears the armour."""

    kind = "customisation"

    fits: Literal["weapon", "armour"]
    ammunition: bool = False
    needs: Literal["ranged", "ballistic", "heavy"] | None = None  # Of the weapon.
    not_for: tuple[Literal["shotgun", "revolver", "auto"], ...] = ()
    slots: int = 1


@dataclass(frozen=True, kw_only=True)
class FoeRoll:
    """A check whose pool is ready made. With `damage`, it is an attack."""

    name: str
    pool: int
    against: DefenseId | None = None
    damage: Damage | None = None
    type: DamageType | None = None
    range: int = 0  # One range increment, in squares.
    note: str = ""  # Whatever else a hit does.


@dataclass(frozen=True, kw_only=True)
class Foe(common.Foe):
    search_weight = 1

    descriptor: str
    grade: int = 0
    largest_pool: int = 0  # In place of its grade's.
    size: Size = "medium"
    attributes: dict[AttributeId, int] = field(default_factory=dict)  # Scores.
    skills: dict[str, int] = field(default_factory=dict)  # Ranks, by the skill's name.
    health: int
    soak: int = 0
    soak_against: dict[DamageType, int] = field(default_factory=dict)  # In place of `soak`.
    speed: int
    climb: int = 0
    jump: tuple[int, ...] = ()  # Across and up, in feet.
    carry: tuple[int, ...] = ()  # An increment and the most that it can lift, in pounds.
    defenses: dict[DefenseId, int]
    rolls: dict[str, FoeRoll]
    gear: str = ""
    tricks: tuple[Text, ...] = ()  # Its exploits.

    def cap(self, dice: DiceRules) -> int:
        return self.largest_pool or dice.largest_pool(self.grade)

    def pool(self, dice: DiceRules, attributes: tuple[AttributeId, ...], skill: str) -> int:
        """For a check of the best of these attributes. With no scores listed, its largest."""
        if not self.attributes:
            return self.cap(dice)
        best = max((self.attributes.get(id, 0) for id in attributes), default=0)
        return min(self.cap(dice), dice.for_score(best) + dice.for_score(self.skills.get(skill, 0)))

    def problems(self) -> Iterator[str]:
        if not (self.grade or self.largest_pool):
            yield "give it a grade, or a largest_pool"
        for name in ("jump", "carry"):
            if len(getattr(self, name)) not in (0, 2):
                yield f"{name}: give two numbers"
        for roll in self.rolls.values():
            yield from roll.damage.problems() if roll.damage else ()


@dataclass(frozen=True, kw_only=True)
class PlayRules(Rules):
    dice: DiceRules
    derived: Derived
    fight: Fight
    advancement: Advancement
    benchmarks: dict[str, Benchmark]
    qualities: dict[str, Quality]
    eras: tuple[Era, ...]
    attributes: dict[AttributeId, Attribute]
    weapons: dict[str, Weapon]
    armour: dict[str, Armour]
    gear: dict[str, Gear]
    foes: dict[str, Foe] = field(default_factory=dict)
    terms: dict[str, Term] = field(default_factory=dict)  # type: ignore[assignment]
    customisations: dict[str, Customisation] = field(default_factory=dict)
    slots: dict[str, int] = field(default_factory=dict)  # By a weapon's size, or armour's bulk.

    def pace(self, id: str) -> common.Pace:
        """A clock with no pace of its own is a slow one."""
        lowest = {str(pace): face for pace, face in self.dice.countdowns.items()}
        return common.Pace(self.dice.sides, lowest.get(id) or lowest["slow"])
