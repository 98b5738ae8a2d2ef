"""A N.O.W. hero, and what they gather in play."""

import builtins
import re
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, get_args

from rollbook.core.characters import character as core
from rollbook.core.inputs.structure import Scores
from rollbook.core.rules.by_hand import FIXED, ByHand
from rollbook.core.rules.records import in_force
from rollbook.games.now.model import OLD, STANCES, YOUNG, NowRules
from rollbook.games.now.model.ids import DamageType

MOST_DICE = 40  # From any one source, whatever the sheet says.
MOST_REFILLS = 2  # One a day, and one more from exploits.
EDITION = 2  # Of our rules. The first had rulings in place of the reference's formulas.
DAMAGE = re.compile(r"\s*([0-9]{1,9})d6\s*(?:\+\s*([0-9]{1,9}))?\s*")
DAMAGE_TYPES: tuple[DamageType, ...] = get_args(DamageType)

Kind = Literal[
    "check",
    "attack",
    "initiative",
    "wound",
    "dying",
    "first-aid",
    "healing",
    "shake-off",
    "dice",
    "grade",
    "advance",
]


def held(dice: int) -> int:
    return max(0, min(MOST_DICE, dice))


class Attributes(Scores):
    str: builtins.int
    agi: builtins.int
    end: builtins.int
    int: builtins.int
    log: builtins.int
    wil: builtins.int
    cha: builtins.int
    luc: builtins.int
    rep: builtins.int
    chi: builtins.int


def _shorts(hero: Any) -> dict[str, str]:
    return {id: getattr(hero.rules.attributes.get(id), "short", id) for id in hero.attributes}


def _plainly(*ids: str) -> Any:
    return lambda _: {id: id.capitalize() for id in ids}


def _exploits(hero: Any) -> dict[str, str]:
    lived = (f"{kind}:{it.career}" for it in hero.life for kind in ("origin", "career"))
    owners = ["", STANCES, YOUNG, OLD, f"heritage:{hero.heritage}", *lived]
    return {it.id: it.name for owner in owners for it in hero.rules.exploits_of(owner)}


def _grafts(hero: Any) -> dict[str, str]:
    return {it.id: it.name for it in in_force(hero.rules.grafts)}


def _customisations(fits: str) -> Any:
    return lambda hero: {
        it.id: it.name for it in in_force(hero.rules.customisations) if it.fits == fits
    }


@dataclass
class Setup:
    """What the next check or attack is rolled with."""

    attribute: Annotated[str, ByHand("Skills roll with", among=_shorts)] = "agi"
    target: Annotated[int, ByHand(lowest=1)] = 13
    defense: Annotated[int, ByHand("Their Defense", 1)] = 14
    soak: Annotated[int, ByHand("Their SOAK", 0)] = 0
    # The rest last for one roll.
    quality: Annotated[str, ByHand("Equipment", among="qualities")] = "standard"
    bonus: Annotated[int, ByHand("Bonus dice")] = 0
    luck: Annotated[int, ByHand("Luck to spend", 0, "luck_left")] = 0
    hook: Annotated[bool, ByHand("My hook fits")] = False
    bought: Annotated[int, ByHand("Damage bought", 0)] = 0  # Dice, paid for with attack dice.
    switches: dict[str, int] = field(default_factory=dict)  # How many times over, by edge.


@dataclass
class Plan:
    """The next career grade, as far as it has been chosen."""

    career: str = ""
    skills: list[str] = field(default_factory=list)
    exploit: str = ""
    picks: list[str] = field(default_factory=list)


@dataclass(kw_only=True)
class Roll(core.Roll):
    kind: Kind
    # A weapon, the type of a wound, a condition, a way to heal, what pays for a grade, or the
    # key of what an advance buys.
    subject: str = ""
    source: str = ""  # The key of the record whose deed, or whose damage, it is.
    name: str = ""  # In place of a `subject`, on a roll that an earlier release made.
    attribute: str = ""
    skill: str = ""
    quality: str = "standard"
    grade: int = 0
    # Where its dice come from, as the sheet stood. A ready-made pool is all `base`.
    base: int = 0
    skill_dice: int = 0
    heavy: bool = False
    load: int = 0
    # Every edge that could apply, and how many times over it does.
    edges: dict[str, int] = field(default_factory=dict)
    swaps: dict[str, int] = field(default_factory=dict)  # The dice of what those roll instead.
    reach: Literal["melee", "ranged", ""] = ""  # Of an attack.
    against: str = ""
    types: list[str] = field(default_factory=list)  # Of its damage.
    bonus: int = 0
    luck: int = 0
    hook: bool = False
    target: int = 0
    bought: int = 0
    damage_dice: int = 0
    damage: int = 0  # The flat part of an attack's damage, of a wound or of healing.
    damage_luck: int = 0
    soak: int = 0
    immune: bool = False
    sixes: int = 0  # Among the dice of a wound.
    health: int = 0  # Before a wound.
    absorbed: list[int] = field(default_factory=list)  # Faces that an earlier release took off.
    missing: int = 0  # Real dice that a grade is waiting for.

    @property
    def is_final(self) -> bool:
        return self.kind in ("grade", "advance")


@dataclass(kw_only=True)
class InPlay(core.InPlay):
    health: int = 0  # What is left of these two.
    luck: int = 0
    refills: Annotated[int, ByHand("Luck refills today", 0, MOST_REFILLS)] = 0
    dying: Annotated[int, ByHand("Dying dice", 0)] = 0  # Left in the countdown.
    stable: Annotated[bool, ByHand()] = False  # The countdown has stopped where it stood.
    dead: Annotated[bool, ByHand()] = False
    conditions: dict[str, int] = field(default_factory=dict)  # Each one's stage, from 1.
    states: list[str] = field(default_factory=list)  # The keys of the records whose state holds.
    used: dict[str, int] = field(default_factory=dict)  # Boxes ticked, by their record's key.
    chi_spent: Annotated[int, ByHand("Chi points spent", 0)] = 0
    xp: int = 0
    real_dice: Annotated[bool, ByHand("I throw real dice")] = False
    setup: Setup = field(default_factory=Setup)
    plan: Plan = field(default_factory=Plan)
    roll: Roll | None = None

    @property
    def is_dying(self) -> bool:
        return self.dying > 0 and not self.stable and not self.dead


@dataclass(kw_only=True)
class Stretch:
    """One grade of a life."""

    sparse = True

    career: str
    began: int
    years: int
    skills: list[str]
    exploit: str
    picks: list[str]  # Ids, or words where a pick is no record.
    perks: list[str] = field(default_factory=list)  # The ids of those picks that are perks.
    events: list[str]


@dataclass(kw_only=True)
class Attack:
    only_marked = True
    sparse = True

    weapon: str | None
    skill: str | None
    quality: Annotated[str, ByHand("{} quality", among="qualities")]
    pool: int
    damage: Annotated[str | None, ByHand("{} damage")]
    range: Annotated[int, ByHand("{} range", 0)]
    extra_dice: Annotated[int, ByHand("{} extra damage dice")] = 0
    customisations: Annotated[
        list[str], ByHand("{} customisations", among=_customisations("weapon"))
    ] = field(default_factory=list)
    lent: Annotated[bool, ByHand("{} is lent")] = False

    def called(self, hero: "Hero") -> str:
        return hero.label(self.weapon or "Unarmed")

    @property
    def dice_and_bonus(self) -> tuple[int, int]:
        found = DAMAGE.fullmatch(self.damage or "")
        return (int(found[1]), int(found[2] or 0)) if found else (0, 0)


@dataclass(kw_only=True)
class Armour:
    sparse = True

    id: Annotated[str | None, FIXED]
    name: str
    soak: int
    defense: int
    quality: Annotated[str, ByHand("Armour quality", among="qualities")] = "standard"
    customisations: Annotated[
        list[str], ByHand("Armour customisations", among=_customisations("armour"))
    ] = field(default_factory=list)


@dataclass(kw_only=True)
class Leap:
    standing: int
    run_up: int


DEFENSE = ByHand(
    "{} Defense", "rules.derived.least_defense", keys=_plainly("melee", "ranged", "mental", "vital")
)


@dataclass(kw_only=True)
class Hero(core.Character[NowRules]):
    attributes: Annotated[Attributes, ByHand("{} score", 0, keys=_shorts)]
    skills: Annotated[dict[str, int], ByHand("{} ranks", 0, keys="skills")]
    grade: Annotated[int, ByHand("", 1, "rules.dice.highest_grade")]
    health: Annotated[int, ByHand("Full Health", "rules.derived.least_health")]
    luck: Annotated[int, ByHand("Full Luck", 0)]
    soak: Annotated[int, ByHand("SOAK, with armour", 0)]
    defenses: Annotated[dict[str, int], DEFENSE]
    money: Annotated[float, ByHand("Cash", 0)]
    gear: Annotated[dict[str, int], ByHand(lowest=0, keys="gear")]
    attacks: list[Attack]
    heritage: Annotated[str, ByHand(among="heritages")]
    trait: Annotated[str, ByHand(among="traits")]
    size: Annotated[str, ByHand(among=_plainly("small", "medium", "large"))]
    next_career: Annotated[str | None, ByHand(among=lambda _: {}, blank="Any")] = None
    exploits: Annotated[list[str], ByHand(among=_exploits)]
    grafts: Annotated[list[str], ByHand("Mutations and alterations", among=_grafts)]
    immune: Annotated[list[str], ByHand("Immune to", among=_plainly(*DAMAGE_TYPES))] = field(
        default_factory=list
    )
    edition: Annotated[int, FIXED] = 1
    # What was chosen for a record outside any grade, by its key.
    picks: Annotated[dict[str, list[str]], FIXED] = field(default_factory=dict)
    descriptor: str
    hook: str = ""
    careers: Annotated[list[str], FIXED] = field(default_factory=list)
    life: Annotated[list[Stretch], FIXED]
    age: int
    max_pool: Annotated[int, FIXED]
    soak_against: dict[str, int] = field(default_factory=dict)
    initiative: int
    speed: int
    speeds: dict[str, int]
    jump: dict[str, Leap]
    carry: int
    weapon_pools: Annotated[dict[str, int], FIXED] = field(default_factory=dict)
    armour: Armour | None = None
    spare_armour: Annotated[list[Armour], FIXED] = field(default_factory=list)
    possessions: list[str]
    starting_money: Annotated[float, FIXED] = 0
    play: InPlay = field(default_factory=InPlay)

    @property
    def shorts(self) -> dict[str, str]:
        """The short name of each attribute."""
        return _shorts(self)

    @property
    def luck_left(self) -> int:
        return max(0, self.play.luck)

    def dice(self, score: int) -> int:
        """For an attribute's score, or a skill's ranks."""
        return held(self.rules.dice.for_score(score))
