"""Rolling a move, and its exact odds."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Literal

from rollbook.core.chance import Dice
from rollbook.games.nahual.model import DiceRules
from rollbook.games.nahual.move_model import Move, OutcomeId, Rolled

Mark = Literal["hit", "cancelled", "one", "miss"]


@dataclass(frozen=True)
class Result:
    dice: list[int]
    marks: list[Mark]
    hits: int
    frustration: int
    outcome: OutcomeId


@dataclass(frozen=True)
class Pool:
    """A roll about to be made."""

    rules: DiceRules
    score: int
    bonus_dice: int = 0
    bonus_hits: int = 0
    inverted: bool = False
    rolls: Rolled | None = None

    @classmethod
    def for_move(
        cls, rules: DiceRules, move: Move, score: int, dice: int = 0, hits: int = 0
    ) -> "Pool":
        return cls(rules, score, dice, hits, move.inverted, move.roll)

    @property
    def size(self) -> int:
        if self.rolls == "frustration":
            return max(0, self.score)
        if self.rolls == "difference" and not self.score:
            return 0
        score = abs(self.score) if self.rolls == "difference" else self.score
        return min(max(score + self.bonus_dice, self.rules.fewest), self.rules.most)

    def roll(self, dice: Dice) -> Result:
        faces = [dice.die(self.rules.sides) for _ in range(self.size)]
        worths = [self._worth(face) for face in faces]
        ones = uncancelled = worths.count(-1)
        marks: list[Mark] = []
        for worth in worths:
            if worth == 1 and uncancelled:
                uncancelled -= 1
                marks.append("cancelled")
            else:
                marks.append("hit" if worth == 1 else "one" if worth else "miss")
        hits = self._hits(sum(worths))
        return Result(faces, marks, hits, 0 if self.inverted else ones, self._outcome(hits))

    def odds(self) -> dict[OutcomeId, Fraction]:
        worths = tuple(self._worth(face) for face in range(1, self.rules.sides + 1))
        chances = dict.fromkeys(self.rules.least_hits, Fraction())
        for net, chance in _net_hits(self.size, worths):
            chances[self._outcome(self._hits(net))] += chance
        return chances

    def _worth(self, face: int) -> int:
        if face >= self.rules.hit_from:
            return 1
        return -1 if face == self.rules.cancels and self.rolls != "frustration" else 0

    def _hits(self, net: int) -> int:
        """Ones cancel hits from dice, and never bonus hits."""
        modified = self.size and self.rolls != "frustration"
        return max(0, max(0, net) + (self.bonus_hits if modified else 0))

    def _outcome(self, hits: int) -> OutcomeId:
        return [id for id, least in self.rules.least_hits.items() if hits >= least][-1]


@cache
def _net_hits(size: int, worths: tuple[int, ...]) -> list[tuple[int, Fraction]]:
    from icepool import Die  # On demand: it is slow to import.

    net: Die[int] = size @ Die(worths) if size else Die([0])
    return [(total, Fraction(ways, net.denominator())) for total, ways in net.items()]
