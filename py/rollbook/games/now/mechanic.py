"""A check: forming a pool, rolling it against a target, any damage, and the exact odds."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any, Literal

from rollbook.core.chance.dice import Cup
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf
from rollbook.core.mechanics.mechanic import Dial, Flag, Mechanic, Odds
from rollbook.games.now.model.play import DiceRules, PlayRules

MOST_DICE = 99
HIGHEST_TARGET = 300  # The work of exact odds grows with it.
SOME = Number(0, MOST_DICE)

Origin = Literal["pool", "luck", "explosion"]


@dataclass(frozen=True)
class Pool:
    """Where a check's dice come from. All but `grade` are numbers of dice."""

    rules: DiceRules
    grade: int
    attribute: int
    skill: int = 0
    quality: int = 0
    bonus: int = 0

    @property
    def equipment(self) -> int:
        return min(self.quality, self.skill)

    @property
    def formed(self) -> int:
        return max(0, self.attribute + self.skill + self.equipment)

    @property
    def cut(self) -> int:
        return max(0, self.formed - self.rules.largest_pool(self.grade))

    @property
    def size(self) -> int:
        return max(0, self.formed - self.cut + self.bonus)


@dataclass(frozen=True, kw_only=True)
class Inputs:
    """A pool is ready made, or is formed from an attribute, a skill and equipment."""

    pool: Annotated[
        int,
        SOME,
        Flag("Dice in the pool, after the cap and any bonus dice.", required=True),
        Dial(range(1, 11), 5, charted=True),
    ] = 0
    target: Annotated[
        int,
        Number(1, HIGHEST_TARGET),
        Flag("The total to reach: a benchmark's number, or a Defense.", required=True),
        Dial(range(5, 46), 16, charted=True),
    ] = 0
    luck: Annotated[
        int,
        SOME,
        "Luck dice",
        Flag("Luck dice to add. They always explode."),
        Dial(range(6), 0, charted=True),
    ] = 0
    explode: Annotated[
        bool,
        "The pool explodes",
        Flag("Each 6 in the pool adds a die, as it does for a hook.", None),
        Dial(),
    ] = False
    attribute: Annotated[int, SOME] = 0
    skill: Annotated[int, SOME] = 0
    quality: Annotated[str, OneOf("qualities"), "Equipment"] = "standard"
    grade: Annotated[int, Number(1, MOST_DICE)] = 1
    bonus_dice: Annotated[int, Number(-MOST_DICE, MOST_DICE)] = 0
    damage_dice: Annotated[int, SOME] = 0
    damage_bonus: Annotated[int, SOME] = 0
    extra_damage: Annotated[int, SOME, "Damage bought"] = 0  # In dice, for dice of the pool.
    damage_luck: Annotated[int, SOME] = 0
    soak: Annotated[int, SOME, "Their soak"] = 0
    foe: Annotated[str, OneOf("foes")] = ""
    foe_roll: str = ""


@dataclass(frozen=True)
class Thrown:
    dice: list[int]
    origins: list[Origin]

    @property
    def total(self) -> int:
        return sum(self.dice)


@dataclass(frozen=True)
class Result(Thrown):
    outcome: Literal["failure", "success"]
    damage: Thrown | None = None  # Of a hit, once its dice are known.
    wound: int = 0  # After the bonus and SOAK.
    awaits_damage: bool = False  # It hit, and real dice of damage are still to be typed.


class Check(Mechanic[PlayRules, Inputs, Result]):
    """N.O.W.: a pool of six-sided dice, added up against a target."""

    inputs = Inputs
    real = "dice", Flag("Real dice: the pool, then Luck, then explosions.", "6,3,6,2")
    examples = ("--pool 5 --target 16", "--pool 3 --target 21 --explode --luck 1")

    def resolve(self, inputs: Inputs, cup: Cup) -> Result:
        thrown = self._throw(cup, "", self.size(inputs), inputs.luck, explode=inputs.explode)
        hit = thrown.total >= inputs.target
        result = Result(thrown.dice, thrown.origins, "success" if hit else "failure")
        if not hit or cup.missing:
            return result
        cup.pause()
        damage = self._throw(cup, "damage_", self.damage_dice(inputs), inputs.damage_luck)
        wound = max(0, damage.total + inputs.damage_bonus - inputs.soak)
        if cup.missing:
            return replace(result, awaits_damage=True)
        return replace(result, damage=damage, wound=wound)

    def odds(self, inputs: Inputs) -> Odds:
        """Exact, though explosions have no end: only totals short of the target are counted."""
        sides, target = self.rules.dice.sides, inputs.target
        # Each die thrown adds at least 1, so every division of this stays whole.
        certain: int = sides**target
        ways = [certain if total == 0 else 0 for total in range(target)]
        for explodes in [inputs.explode] * self.size(inputs) + [True] * inputs.luck:
            before, ways = ways, []
            again = self.rules.dice.explodes_on if explodes else None
            for total in range(target):
                # An exploding face is followed by a throw of this same die.
                faces = range(1, min(sides, total) + 1)
                ways.append(
                    sum((ways if it == again else before)[total - it] for it in faces) // sides
                )
        failure = Fraction(sum(ways), certain)
        return {"failure": failure, "success": 1 - failure}

    def report(self, inputs: Inputs, result: Result) -> dict[str, Any]:
        return {
            "dice": result.dice,
            "origins": result.origins,
            "total": result.total,
            "target": inputs.target,
            "outcome": result.outcome,
        }

    def completed(self, inputs: Inputs) -> Inputs:
        if not (foe := self.rules.foes.get(inputs.foe)):
            return inputs
        if not (roll := foe.rolls.get(inputs.foe_roll)):
            raise Refusal("gone")
        dice, bonus = (roll.damage.dice, roll.damage.bonus) if roll.damage else (0, 0)
        return replace(inputs, pool=roll.pool, damage_dice=dice, damage_bonus=bonus)

    def pool(self, inputs: Inputs) -> Pool:
        quality = getattr(self.rules.qualities.get(inputs.quality), "dice", 0)
        bonus = inputs.pool + inputs.bonus_dice  # The cap has no hold on either.
        return Pool(self.rules.dice, inputs.grade, inputs.attribute, inputs.skill, quality, bonus)

    def bought(self, inputs: Inputs) -> int:
        """The dice of damage that the pool can pay for."""
        affordable = min(self.pool(inputs).size, MOST_DICE) // self.rules.fight.dice_per_damage_die
        return max(0, min(inputs.extra_damage, affordable))

    def size(self, inputs: Inputs) -> int:
        """The dice thrown, apart from Luck."""
        paid = self.bought(inputs) * self.rules.fight.dice_per_damage_die
        return min(self.pool(inputs).size, MOST_DICE) - paid

    def damage_dice(self, inputs: Inputs) -> int:
        return inputs.damage_dice + self.bought(inputs)

    def _throw(self, cup: Cup, row: str, pool: int, luck: int, *, explode: bool = False) -> Thrown:
        """Luck dice explode, whether or not the pool does."""
        rows = {"pool": "pool", "luck": "luck", "explosion": "explosions"}
        dice = {origin: cup.row(row + name) for origin, name in rows.items()}
        origins: list[Origin] = ["pool" for _ in range(pool)]
        origins += ["luck"] * luck
        faces: list[int] = []
        while len(faces) < len(origins):
            faces.append(dice[origin := origins[len(faces)]].die(self.rules.dice.sides))
            if (explode or origin != "pool") and faces[-1] == self.rules.dice.explodes_on:
                origins.append("explosion")
        return Thrown(faces, origins)
