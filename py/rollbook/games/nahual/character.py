"""A Nahual character, and what they gather in play."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from rollbook.core.characters import character as core
from rollbook.core.inputs.structure import Scores
from rollbook.core.mechanics.modifiers import Modifier
from rollbook.core.rules.by_hand import FIXED, ByHand
from rollbook.games.nahual.model import NahualRules, Stage, Weapon
from rollbook.games.nahual.model.moves import ATTRIBUTES, Move, switch_of
from rollbook.games.nahual.wording import counter_names

FISTS = "fists"  # The weapon of whoever has no other.
FIRST_DEVIL = "own"  # Its key among a character's `devils`.


class Attributes(Scores):
    fury: int
    nerve: int
    wit: int
    passion: int


@dataclass
class Bonus:
    """Dice that an outcome gave for later. A forward one is gone once it is rolled."""

    move: str
    dice: int
    forward: bool = False
    moves: list[str] = field(default_factory=list)  # Only on these.
    when: str = ""
    rolling: str = ""  # Only on moves that roll this.

    def reaches(self, move: Move, score: str) -> bool:
        """`score` is what the move rolls once swaps are counted."""
        return move.id in (self.moves or [move.id]) and self.rolling in ("", score)


@dataclass(kw_only=True)
class Factor(Modifier):
    """One source of a roll's dice, which are its `amount`, or of its hits or harm."""

    hits: int = 0
    harm: int = 0
    rolling: str = ""  # It was bought for a roll of this score, and is no use to another.
    instead: str = ""  # What it rolls in place of the move's own, with `amount` as the score...
    parts: dict[str, int] = field(default_factory=dict)  # ...which comes from these, by key.
    lasts: str = ""  # "forward" or "ongoing", if an earlier outcome gave it.
    label: str = ""  # In place of a `source`, on a roll that an earlier release made.


@dataclass(kw_only=True)
class Blow:
    """Harm from one source. What it has marked is kept, so that a move can still change it."""

    harm: int | None = None  # None until it is taken.
    earlier: int = 0  # What rolls before the last one added to it.
    resistances: dict[str, int] = field(default_factory=dict)  # By switch; "" needs none.
    devil: str = ""  # The key of the devil that takes it, if one does.
    by: str = ""  # The player's character who dealt it...
    bond: int = 0  # ...and the Bond with them before it.
    wounds: int = 0
    answered: bool = False  # It is too late to suck it up.


@dataclass(kw_only=True)
class Roll(core.Roll):
    move: str
    factors: list[Factor]  # The first is what the move rolls.
    target: str = ""  # The stage aimed for, whose Bond is rolled, or who is healed.
    chosen: list[str] = field(default_factory=list)
    blow: Blow = field(default_factory=Blow)  # The only one that its outcome can change.
    weapon: str = FISTS
    wounds_to_heal: int | None = None  # The patient's, if they have fewer than it heals.


@dataclass(kw_only=True)
class Devil:
    name: str
    look: str
    sin: Annotated[str, ByHand("Sin of your devil {}", among="sins")]
    virtue: str
    attributes: Attributes
    bond: Annotated[int, ByHand("Bond with your devil {}", 0, "highest_bond")]
    wounds: Annotated[int, ByHand("Wounds of your devil {}", 0)] = 0

    def called(self, _: object) -> str:
        return self.name


@dataclass(kw_only=True)
class LaterDevil(Devil):
    """Its marks give it the fields that the first devil has without any."""

    name: Annotated[str, ByHand("Name of your devil {}")]
    look: Annotated[str, ByHand("Look of your devil {}")]
    virtue: Annotated[str, FIXED]
    attributes: Annotated[Attributes, ByHand("{} of a later devil", keys="attributes")]


def _others(it: Any) -> dict[str, str]:
    return {name: name for name in it.bonds}


def _later_devils(it: Any) -> dict[str, str]:
    return {key: devil.name for key, devil in it.play.later_devils.items()}


@dataclass
class Plan:
    """What the table has added to the next roll: help, aspects, or the Marakame's penalty."""

    dice: Annotated[int, ByHand("Extra dice")] = 0
    hits: Annotated[int, ByHand("Extra hits")] = 0


@dataclass(kw_only=True)
class InPlay(core.InPlay):
    wounds: int = 0
    frustration: int = 0
    xp: int = 0
    fails: Annotated[int, ByHand("Marked fails", 0)] = 0
    harm_taken: int = 0  # From the last roll, for its blow.
    blow: Blow | None = None  # The latest, if it came after the last roll's own.
    holds: Annotated[dict[str, int], ByHand("Holds from {}", 0, keys="moves")] = field(
        default_factory=dict
    )
    bonuses: dict[str, Bonus] = field(default_factory=dict)
    ticked: list[str] = field(default_factory=list)  # The switches that are on.
    used: list[str] = field(default_factory=list)  # Once-a-session moves.
    stage: Annotated[str, ByHand(among="stages", blank="Human")] = ""
    out_of_control: Annotated[bool, ByHand()] = False
    boosts: Annotated[dict[str, int], ByHand(keys="boosts")] = field(default_factory=dict)
    mask_outcome: str = ""  # How well a mask was carved; none for a plain one.
    charge: Annotated[str, ByHand("Your charge", among=_others, blank="Highest Bond")] = ""
    later_devils: dict[str, LaterDevil] = field(default_factory=dict)  # From pacts made in play.
    at_hand: Annotated[str, ByHand("Devil at hand", among=_later_devils, blank="Your first")] = ""
    real_dice: Annotated[bool, ByHand("I throw real dice")] = False
    plan: Plan = field(default_factory=Plan)
    roll: Roll | None = None


def _highlights(it: Any) -> dict[str, str]:
    return {id: it.rules.attributes[id].name for id in ATTRIBUTES}


def _moves(it: Any, *, trade: bool = False) -> dict[str, str]:
    moves = it.rules.moves.items()
    return {id: move.name for id, move in moves if move.archetype and bool(move.trade) == trade}


SCORE = ByHand(
    "{}", "rules.numbers.attribute_lowest", "rules.numbers.attribute_highest", keys="attributes"
)


@dataclass(kw_only=True)
class Nahual(core.Character[NahualRules]):
    attributes: Annotated[Attributes, SCORE]
    nahuality: Annotated[int, ByHand(lowest=0)]
    tonal: Annotated[int, ByHand(lowest=0)]
    archetype: Annotated[str, ByHand(among="archetypes")]
    trade: Annotated[str, ByHand(among="trades")]
    second_trade: Annotated[str | None, ByHand(among="trades", blank="None")] = None
    moves: Annotated[list[str], ByHand(among=_moves)]
    trade_moves: Annotated[list[str], ByHand(among=lambda it: _moves(it, trade=True))] = field(
        default_factory=list
    )
    branch: Annotated[str, ByHand(among="branches")] = ""
    totem: str
    aspects: str = ""
    totem_reason: str = ""
    belief: str = ""
    instincts: Annotated[list[str], ByHand(among="instincts")]
    vice: Annotated[str, ByHand(among="sins")]
    desire: Annotated[str, ByHand("Object of desire")] = ""
    weapon: Annotated[str, ByHand("Weapon in hand", among="weapons")] = FISTS
    look: str = ""
    manner: str = ""
    transformation: str = ""
    highlights: Annotated[list[str], ByHand(among=_highlights)] = field(default_factory=list)
    mask: Annotated[bool, ByHand("Wearing the mask")] = False
    devil: Devil | None = None
    counters: Annotated[dict[str, int], ByHand(lowest=0, keys=counter_names)] = field(
        default_factory=dict
    )
    bonds: Annotated[dict[str, int], ByHand("Bond with {}", highest="highest_bond")] = field(
        default_factory=dict
    )
    bond_stories: dict[str, str] = field(default_factory=dict)
    highlighted_by: str | None = None
    play: InPlay = field(default_factory=InPlay)

    @property
    def trades(self) -> list[str]:
        return list(filter(None, [self.trade, self.second_trade]))

    @property
    def stage(self) -> Stage | None:
        return self.rules.stages.get(self.play.stage)

    @property
    def wound_boxes(self) -> dict[str, int]:
        return self.rules.numbers.wounds

    @property
    def condition(self) -> Literal["", "dying", "dead"]:
        left = sum(self.wound_boxes.values()) - self.play.wounds
        return "" if left > 0 else "dead" if left else "dying"

    @property
    def wielded(self) -> Weapon:
        return self.rules.weapons.get(self.weapon) or self.rules.weapons[FISTS]

    @property
    def devils(self) -> dict[str, Devil]:
        return {**({FIRST_DEVIL: self.devil} if self.devil else {}), **self.play.later_devils}

    @property
    def devil_key(self) -> str:
        """Of the devil at hand, which is the one that the diablero's moves are about."""
        return self.play.at_hand if self.play.at_hand in self.devils else FIRST_DEVIL

    @property
    def devil_at_hand(self) -> Devil | None:
        return self.devils.get(self.devil_key)

    @property
    def has_a_charge(self) -> bool:
        return any(it.for_charge for move in self.own_moves for it in move.effects)

    @property
    def charge(self) -> str:
        """Whom a bodyguard guards. Of equal Bonds, the one that was chosen for the highlight."""
        if self.play.charge in self.bonds:
            return self.play.charge
        return max(
            self.bonds, key=lambda it: (self.bonds[it], it == self.highlighted_by), default=""
        )

    @property
    def highest_bond(self) -> int:
        return self.rules.numbers.bond_wraps_at - 1

    @property
    def masked_nahuality(self) -> int:
        return self.nahuality + int(self.rules.boosts["mask"].nahuality) * self.mask

    @property
    def reach(self) -> int:
        """Nahuality with its boosts, which decides the stages in reach and nothing else."""
        return self.masked_nahuality + sum(self.play.boosts.values())

    @property
    def own_moves(self) -> list[Move]:
        """The moves of their archetype and trades, and any that those lend."""
        rules = self.rules
        ids = [*self.moves, *self.trade_moves]
        ids += [move.id for trade in self.trades for move in rules.moves_of(trade=trade)]
        owned = [rules.moves[id] for id in ids if id in rules.moves]
        lent = [
            it.grants
            for move in owned
            for it in move.effects
            if it.grants and not it.through_devil and (self.stage or not it.needs_a_stage)
            if not it.judged or switch_of(move.id, move.effects, it) in self.play.ticked
        ]
        return [rules.moves[id] for id in dict.fromkeys([*(move.id for move in owned), *lent])]

    def natural(self, score: str) -> int:
        """An attribute, Nahuality or Tonal, with nothing added."""
        return {"nahuality": self.nahuality, "tonal": self.tonal, **self.attributes}.get(score, 0)
