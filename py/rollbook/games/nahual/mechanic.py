"""Rolling a move, and its exact odds."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Annotated, Any, Literal

from rollbook.core.chance.dice import Cup
from rollbook.core.inputs.fields import Number, OneOf
from rollbook.core.mechanics.mechanic import Dial, Flag, Mechanic, Odds
from rollbook.games.nahual.model import NahualRules
from rollbook.games.nahual.model.moves import Move, OutcomeId
from rollbook.games.nahual.model.outcomes import Line, line_for, lines

LIMIT = 99  # On any number, either side of 0.
ANY = Number(-LIMIT, LIMIT)

Mark = Literal["hit", "cancelled", "one", "miss"]


@dataclass(frozen=True, kw_only=True)
class Inputs:
    pool: Annotated[
        int,
        ANY,
        Flag("Dice in the pool, with bonus dice counted.", required=True),
        Dial(lambda rules: range(rules.dice.fewest, rules.dice.most + 1), 4, charted=True),
    ]
    bonus_dice: Annotated[int, ANY] = 0
    hits: Annotated[
        int,
        ANY,
        "Bonus hits",
        Flag("Bonus hits; negative for a penalty.", "±N"),
        Dial(range(-3, 4), 0, charted=True),
    ] = 0
    inverted: Annotated[bool, Flag("An inverted move: ones add no frustration.", None)] = False
    move: Annotated[
        str,
        OneOf(lambda rules: [id for id, move in rules.moves.items() if move.roll]),
        Flag("Roll this move, by its own rules, and tell what happens.", "ID"),
    ] = ""


@dataclass(frozen=True)
class Result:
    dice: list[int]
    marks: list[Mark]
    hits: int
    frustration: int
    outcome: OutcomeId
    line: Line | None  # Of the move's card.


class MoveRoll(Mechanic[NahualRules, Inputs, Result]):
    """Nahual: a pool of six-sided dice, counted in hits."""

    inputs = Inputs
    examples = ("--pool 4", "--pool 5 --hits -2", "--pool 4 --move act-under-fire")

    def resolve(self, inputs: Inputs, cup: Cup) -> Result:
        dice, move = cup.row("pool"), self._move(inputs)
        faces = [dice.die(self.rules.dice.sides) for _ in range(self.size(inputs))]
        worths = [self._worth(inputs, face) for face in faces]
        ones = uncancelled = worths.count(-1)
        marks: list[Mark] = []
        for worth in worths:
            if worth == 1 and uncancelled:
                uncancelled -= 1
                marks.append("cancelled")
            else:
                marks.append("hit" if worth == 1 else "one" if worth else "miss")
        outcome = self._outcome(hits := self._hits(inputs, sum(worths)))
        inverted = move.inverted if move else inputs.inverted
        line = line_for(self.rules.dice, move, outcome, hits) if move else None
        return Result(faces, marks, hits, 0 if inverted else ones, outcome, line)

    def odds(self, inputs: Inputs) -> Odds:
        worths = tuple(self._worth(inputs, face + 1) for face in range(self.rules.dice.sides))
        chances: Odds = dict.fromkeys(self.rules.dice.least_hits, Fraction())
        for net, chance in _net_hits(self.size(inputs), worths):
            chances[self._outcome(self._hits(inputs, net))] += chance
        return chances

    def report(self, inputs: Inputs, result: Result) -> dict[str, Any]:
        return {key: getattr(result, key) for key in ("dice", "hits", "frustration", "outcome")}

    def chances(self, inputs: Inputs, result: Result | None) -> Odds:
        move, odds = self._move(inputs), self.odds(inputs)
        each = lines(self.rules.dice, move) if move else ()
        return {line.id: sum((odds[id] for id in line.covers), Fraction()) for line in each}

    def going_well(self, inputs: Inputs) -> Fraction:
        """Of any line but the move's worst, which is its last."""
        *_, worst = self.chances(inputs, None).values()
        return 1 - worst

    def row(self, inputs: Inputs, result: Result) -> str:
        return result.line.id if result.line else result.outcome

    def size(self, inputs: Inputs) -> int:
        rolls, dice = self._rolls(inputs), self.rules.dice
        if rolls == "frustration":
            return max(0, min(inputs.pool, LIMIT))
        if rolls == "difference" and not inputs.pool:
            return 0
        score = abs(inputs.pool) if rolls == "difference" else inputs.pool
        return min(max(score + inputs.bonus_dice, dice.fewest), dice.most)

    def _move(self, inputs: Inputs) -> Move | None:
        return self.rules.moves.get(inputs.move)

    def _rolls(self, inputs: Inputs) -> str | None:
        return move.roll if (move := self._move(inputs)) else None

    def _worth(self, inputs: Inputs, face: int) -> int:
        if face >= self.rules.dice.hit_from:
            return 1
        return -1 if face == self.rules.dice.cancels and self._rolls(inputs) != "frustration" else 0

    def _hits(self, inputs: Inputs, net: int) -> int:
        """Ones cancel hits from dice, and never bonus hits."""
        modified = self.size(inputs) and self._rolls(inputs) != "frustration"
        return max(0, max(0, net) + (inputs.hits if modified else 0))

    def _outcome(self, hits: int) -> OutcomeId:
        return [id for id, least in self.rules.dice.least_hits.items() if hits >= least][-1]


@cache
def _net_hits(size: int, worths: tuple[int, ...]) -> list[tuple[int, Fraction]]:
    from icepool import Die  # On demand: it is slow to import.

    net: Die[int] = size @ Die(worths) if size else Die([0])
    return [(total, Fraction(ways, net.denominator())) for total, ways in net.items()]
