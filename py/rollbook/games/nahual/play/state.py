"""What a Nahual character gathers in play."""

from dataclasses import dataclass, field

from rollbook.core.play.changes import Change
from rollbook.core.play.turn import Turn
from rollbook.games.nahual.model import NahualRules
from rollbook.games.nahual.move_model import Move


@dataclass
class Bonus:
    """Dice that an outcome gave for later. A forward one is gone once it is rolled."""

    move: str
    dice: int
    forward: bool = False
    moves: list[str] = field(default_factory=list)  # Only on these.
    when: str = ""
    rolling: str = ""  # Only on moves that roll this.

    def reaches(self, move: Move) -> bool:
        return move.id in (self.moves or [move.id]) and self.rolling in ("", move.roll)


@dataclass
class Factor:
    """One source of a roll's dice or hits. With a `switch`, the player says if it applies."""

    label: str
    dice: int = 0
    hits: int = 0
    instead: str = ""  # What it rolls in place of the move's own, with `dice` as the score.
    switch: str = ""
    on: bool = True


@dataclass
class Roll:
    move: str
    factors: list[Factor]  # The first is what the move rolls.
    target: str = ""  # The stage aimed for, or whose Bond is rolled.
    real: bool = False
    dice: list[int] = field(default_factory=list)  # All thrown, even if the pool has since shrunk.
    earlier: list[int] = field(default_factory=list)  # Before a reroll that may be given up.
    chosen: list[str] = field(default_factory=list)
    changes: list[Change] = field(default_factory=list)  # What its outcome did to the sheet.
    notes: list[str] = field(default_factory=list)  # The same, in words.


@dataclass
class State:
    wounds: int = 0
    frustration: int = 0
    xp: int = 0
    fails: int = 0
    harm_taken: int = 0  # From the last roll, for the harm that comes with it.
    holds: dict[str, int] = field(default_factory=dict)  # By the move that gave them.
    bonuses: dict[str, Bonus] = field(default_factory=dict)
    ticked: list[str] = field(default_factory=list)  # The switches that are on.
    used: list[str] = field(default_factory=list)  # Once-a-session moves.
    stage: str = ""
    out_of_control: bool = False
    boosts: dict[str, int] = field(default_factory=dict)
    mask_outcome: str = ""  # How well a mask was carved; none for a plain one.
    real_dice: bool = False
    roll: Roll | None = None


NahualTurn = Turn[NahualRules, State]
