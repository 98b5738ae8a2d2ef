"""What a record does in play, as data that the sheet applies."""

from dataclasses import dataclass, field
from typing import Literal

from rollbook.core.rules.records import Text, ref
from rollbook.games.now.model.gains import Gain, Stat
from rollbook.games.now.model.ids import AttributeId, Damage, DamageType, DefenseId

# An attack is `melee` or `ranged`, and may be `unarmed` too. Any healing is `healing`, and a
# night's is `sleep` too. A `check` is no attack, and `wound` is damage taken.
Occasion = Literal[
    "check",
    "attack",
    "melee",
    "ranged",
    "unarmed",
    "initiative",
    "shake-off",
    "healing",
    "sleep",
    "wound",
]
Period = Literal["turn", "fight", "day", "week", "month", "life"]
Scaled = Literal["speed", "jump", "carry", "soak", "health"]
Barred = Literal["actions", "attacks", "shooting", "luck", "healing", "skills"]


@dataclass(frozen=True, kw_only=True)
class Edge:
    """A change to some rolls. With a `when`, it is a switch. Otherwise it always applies."""

    upon: tuple[Occasion, ...]  # Any one of them. Some YAML readers take `on` for true.
    attributes: tuple[AttributeId, ...] = ()  # Only rolls of these.
    skills: tuple[str, ...] = ()  # Skills and groups. A check with no skill gets it as a switch.
    weapons: tuple[str, ...] = ()  # By id, skill, group or trait.
    types: tuple[DamageType, ...] = ()  # Of a wound.
    when: str = ""  # A few words for the switch, such as "in the ambush turn".
    most: int = 1  # How many times over it can be switched on.
    replaces: tuple[str, ...] = ()  # The keys of records whose edges don't count beside this one.

    luck: int = 0  # Luck dice that it costs.
    dice: int = 0  # Added after the cap, or paid. On a wound, they are rolled and taken off it.
    plus: int = 0  # Added to the total, or taken off a wound.
    per_die: int = 0  # The same, for each die rolled.
    quality: int = 0  # Steps up in the equipment's quality.
    instead: AttributeId | None = None  # Rolled in place of the usual attribute.
    sides: int = 0  # Of the pool's dice.
    explodes: bool = False
    reroll: int = 0  # Each die of the pool that shows this or less is thrown again, once.
    automatic: bool = False  # It succeeds, whatever the dice show.

    against: DefenseId | None = None  # In place of the usual Defense.
    damage_dice: int = 0
    damage: int = 0
    percent: int = 100  # Of the damage dealt or taken, before SOAK.
    pierces: int = 0  # The points of SOAK that it ignores. 99 is all.
    their_soak_percent: int = 100
    inflicts: tuple[str, ...] = ref("term", default=())  # On a hit.
    leaves: int = 0  # The Health that a wound can't take.


@dataclass(frozen=True, kw_only=True)
class State:
    """What holds for a while: in a stance, in a condition, or as long as the scene allows."""

    when: str = ""  # For its switch, such as "drunk".
    stats: dict[Stat, int] = field(default_factory=dict)
    scores: dict[Stat, AttributeId] = field(default_factory=dict)  # Adds that attribute's score.
    halves: tuple[Scaled, ...] = ()
    doubles: tuple[Scaled, ...] = ()
    at_most: dict[Stat, int] = field(default_factory=dict)
    levels_defenses: bool = False  # Melee, Ranged and Mental all rise to the best of them.
    immune: tuple[DamageType, ...] = ()
    bars: tuple[Barred, ...] = ()
    edges: tuple[Edge, ...] = ()
    hurts: int = 0  # Dice of damage at the start of each turn.
    hurts_with: DamageType | None = None
    heals: int = 0  # Dice of Health each turn.
    replaces: tuple[str, ...] = ()  # The keys of records whose states don't count beside it.


@dataclass(frozen=True, kw_only=True)
class Stage(State):
    """A condition's first, severe or extreme form, with all that it keeps from the earlier."""

    text: Text
    shake_off: int = 0  # The face that ends it, if not the usual one.
    dying: bool = False  # It starts the dying countdown.
    brings: tuple[str, ...] = ref("term", default=())  # Other conditions.


@dataclass(frozen=True, kw_only=True)
class Uses:
    """Boxes to tick. A new turn, the fight's end or a night's sleep clears those that it should."""

    per: Period
    times: int = 1


@dataclass(frozen=True, kw_only=True)
class Deed:
    """A button of its own on the sheet. It may cost Luck, and then heal or roll."""

    luck: int = 0
    heals: int = 0  # Dice of your own Health.
    heals_by: AttributeId | None = None  # That attribute's dice.
    heals_to: int = 0  # Per cent of your full Health.
    heals_percent: int = 0  # So much more of your full Health.
    dice: int = 0  # Only rolled, as for healing someone else.
    rolls: AttributeId | None = None  # A check or, with `against`, an attack.
    skill: str | None = ref("skill", default=None)
    benchmark: str = ""
    against: DefenseId | None = None
    damage: Damage | None = None
    type: DamageType | None = None
    inflicts: tuple[str, ...] = ref("term", default=())
    refills_luck: bool = False

    @property
    def is_a_roll(self) -> bool:
        healing = self.heals, self.heals_by, self.heals_to, self.heals_percent
        return any((self.rolls, self.dice, *healing))


@dataclass(frozen=True, kw_only=True)
class Effects:
    """A record with none of these needs the table's judgement, and is only text."""

    gain: Gain | None = None  # Always.
    edges: tuple[Edge, ...] = ()
    state: State | None = None  # While its switch on the sheet is on.
    deed: Deed | None = None
    uses: Uses | None = None  # Its deed, its state or a switch of its edges ticks a box.
