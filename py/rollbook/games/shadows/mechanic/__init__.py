"""The D13 roll: dice and cards in, a result out."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import product
from typing import Annotated, Any

from rollbook.core.chance.cards import RANKS, Card
from rollbook.core.chance.dice import Cup
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf
from rollbook.core.mechanics.mechanic import Dial, Flag, Mechanic, Odds
from rollbook.games.shadows.model import ShadowsRules

LIMIT = 99  # On any number typed.
USUAL = "average"
SCORE = Number(0, LIMIT)
RANK = Number(1, len(RANKS))


@dataclass(frozen=True, kw_only=True)
class Inputs:
    """The target is `target`, `attribute` and `skill` together."""

    target: Annotated[
        int,
        SCORE,
        Flag("Attribute + skill, with any face card counted.", required=True),
        Dial(lambda rules: range(1, rules.d4.faces[-1] + rules.d9.faces[-1] + 1), 7, charted=True),
    ] = 0
    attribute: Annotated[int, SCORE] = 0
    skill: Annotated[int, SCORE] = 0
    difficulty: Annotated[
        str,
        OneOf("difficulties"),
        Flag("easy, average (the default) or difficult.", "NAME"),
        Dial(lambda rules: rules.difficulties, USUAL, charted=True),
    ] = USUAL
    keep: Annotated[
        int | None, SCORE, Flag("With --dice, the face of the d9 that was chosen.", only="roll")
    ] = None
    uncertain: bool = (
        False  # The d4 isn't rolled until it is shown, so there is nothing to peek at.
    )
    card: Annotated[int, RANK] = 0  # A face card boosts the skill. Any other is the target.
    roll_card: Annotated[int, RANK] = 0  # It stands in for the dice.
    foe: Annotated[str, OneOf("foes")] = ""
    foe_roll: Annotated[int, SCORE] = 0


@dataclass(frozen=True)
class Result:
    target: int
    d4: int | None = None
    d9s: Sequence[int] = ()
    kept: int | None = None  # The d9's face.
    total: int | None = None  # On a success, both initiative and effect. None without the d4.

    @property
    def outcome(self) -> str:
        return "" if self.total is None else "success" if self.total <= self.target else "failure"


class D13(Mechanic[ShadowsRules, Inputs, Result]):
    """When Shadows Rise: d4 + d9, at or under attribute + skill."""

    inputs = Inputs
    examples = ("--target 7", "--target 5 --difficulty easy")
    real = "dice", Flag("Real dice, in place of a roll: the d4, then the d9s.", "2,0,5")
    amendable = ("keep", "uncertain", "card", "roll_card")
    digits = 1

    def resolve(self, inputs: Inputs, cup: Cup) -> Result:
        if inputs.roll_card:
            if _card(inputs.roll_card).is_face:
                raise Refusal("face_card_as_roll")
            return Result(self.target(inputs), total=inputs.roll_card)
        d4, dice = None if inputs.uncertain else self.rules.d4.roll(cup.row("d4")), cup.row("d9s")
        d9s = [self.rules.d9.roll(dice) for _ in range(self._d9s(inputs))]
        if inputs.keep is not None and inputs.keep not in d9s:
            raise Refusal("no_such_d9", face=inputs.keep)
        return self._read(inputs, self.target(inputs), d4, d9s)

    def odds(self, inputs: Inputs) -> Odds:
        return self.chances(inputs, None)

    def chances(self, inputs: Inputs, result: Result | None) -> Odds:
        """Counted over every way that the dice could fall. An Uncertain roll's d9s have fallen."""
        throws: Sequence[Sequence[int]] = list(
            product(self.rules.d9.faces, repeat=self._d9s(inputs))
        )
        throws = [result.d9s] if result and not result.outcome else throws
        fresh, target = replace(inputs, keep=None), self.target(inputs)
        ends = [self._read(fresh, target, d4, d9s) for d4 in self.rules.d4.faces for d9s in throws]
        wins = Fraction(sum(it.outcome == "success" for it in ends), len(ends))
        return {"failure": 1 - wins, "success": wins}

    def going_well(self, inputs: Inputs) -> Fraction:
        if inputs.roll_card:
            return Fraction(inputs.roll_card <= self.target(inputs))
        return super().going_well(inputs)

    def report(self, inputs: Inputs, result: Result) -> dict[str, Any]:
        return {
            "dice": [result.d4, *result.d9s],
            "kept": result.kept,
            "total": result.total,
            "target": result.target,
            "difficulty": inputs.difficulty,
            "outcome": result.outcome,
        }

    def completed(self, inputs: Inputs) -> Inputs:
        if not (foe := self.rules.foes.get(inputs.foe)):
            return inputs
        if inputs.foe_roll >= len(foe.rolls):
            raise Refusal("gone")
        return replace(inputs, target=self.rules.target_of(foe, foe.rolls[inputs.foe_roll]))

    def target(self, inputs: Inputs) -> int:
        score, card = inputs.target + inputs.attribute + inputs.skill, _card(inputs.card)
        return score + self.rules.numbers.worth(card) if card.is_face else card.rank or score

    def _d9s(self, inputs: Inputs) -> int:
        return self.rules.difficulties[inputs.difficulty].d9s

    def _read(self, inputs: Inputs, target: int, d4: int | None, d9s: Sequence[int]) -> Result:
        if d4 is None:
            return Result(target, None, d9s)

        def merit(d9: int) -> int:
            # Any success beats any failure. High is good in a success, and bad in a failure.
            return d4 + d9 if d4 + d9 <= target else -d4 - d9

        pick = max if self.rules.difficulties[inputs.difficulty].keeps == "best" else min
        kept = pick(d9s, key=merit) if inputs.keep is None else inputs.keep
        return Result(target, d4, d9s, kept, d4 + kept)


def _card(rank: int) -> Card:
    return Card(rank, "S")  # Its suit plays no part.
