"""A check: forming a pool, rolling it against a target, and any damage."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any, Literal

from rollbook.core.chance.dice import Cup
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf
from rollbook.core.mechanics.mechanic import Dial, Flag, Mechanic, Odds
from rollbook.games.now.mechanic.odds import SIX, Handful, Origin, falls_short
from rollbook.games.now.model.play import DiceRules, PlayRules

MOST_DICE = 99
HIGHEST_TARGET = 300  # The work of exact odds grows with it.
SOME = Number(0, MOST_DICE)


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
    attack: Annotated[
        bool,
        "It is an attack",
        Flag("An attack: three sixes always hit, and may be a critical.", None),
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
    damage_percent: Annotated[int, Number(0, 1000)] = 100
    plus: Annotated[int, Number(-MOST_DICE, MOST_DICE)] = 0
    sides: Annotated[int, Number(0, 20)] = 0  # Of the pool's dice, if not the usual.
    reroll: Annotated[int, Number(0, 5)] = 0  # A die of the pool up to this is thrown again, once.
    automatic: bool = False
    foe: Annotated[str, OneOf("foes")] = ""
    foe_roll: str = ""


@dataclass(frozen=True)
class Thrown:
    dice: list[int]
    origins: list[Origin]
    total: int
    sixes: int  # On the dice themselves, and not on their explosions.


@dataclass(frozen=True)
class Result(Thrown):
    outcome: Literal["failure", "success"]
    critical: bool = False
    dealt: int = 0  # Before SOAK.
    damage: Thrown | None = None  # Of a hit, once its dice are known.
    wound: int = 0  # After it.
    awaits_damage: bool = False  # It hit, and real dice of damage are still to be typed.


class Check(Mechanic[PlayRules, Inputs, Result]):
    """N.O.W.: a pool of six-sided dice, added up against a target."""

    inputs = Inputs
    real = "dice", Flag("Real dice: the pool, then Luck, then explosions.", "6,3,6,2")
    examples = ("--pool 5 --target 16", "--pool 3 --target 21 --explode --luck 1")

    def resolve(self, inputs: Inputs, cup: Cup) -> Result:
        thrown = self._throw(cup, "", self._handfuls(inputs))
        total = thrown.total + inputs.plus
        sixes = inputs.attack and thrown.sixes >= self.rules.fight.critical_sixes
        hit = total >= inputs.target or sixes or inputs.automatic
        result = Result(
            thrown.dice,
            thrown.origins,
            total,
            thrown.sixes,
            "success" if hit else "failure",
            critical=sixes and total >= inputs.target,
        )
        if not hit or cup.missing:
            return result
        cup.pause()
        dice = Handful("pool", self.damage_dice(inputs), self.rules.dice.sides)
        damage = self._throw(cup, "damage_", [dice, self._luck(inputs.damage_luck)])
        if cup.missing:
            return replace(result, awaits_damage=True)
        dealt = max(0, damage.total + inputs.damage_bonus) * inputs.damage_percent // 100
        wound = past_soak(dealt, inputs.soak, damage.sixes)
        return replace(result, damage=damage, dealt=dealt, wound=wound)

    def odds(self, inputs: Inputs) -> Odds:
        sixes = self.rules.fight.critical_sixes if inputs.attack else None
        short = falls_short(self._handfuls(inputs), inputs.target - inputs.plus, sixes)
        failure = Fraction() if inputs.automatic else short
        return {"failure": failure, "success": 1 - failure}

    def report(self, inputs: Inputs, result: Result) -> dict[str, Any]:
        return {
            "dice": result.dice,
            "origins": result.origins,
            "total": result.total,
            "target": inputs.target,
            "outcome": result.outcome,
            "critical": result.critical,
        }

    def completed(self, inputs: Inputs) -> Inputs:
        if not (foe := self.rules.foes.get(inputs.foe)):
            return inputs
        if not (roll := foe.rolls.get(inputs.foe_roll)):
            raise Refusal("gone")
        dice, bonus = (roll.damage.dice, roll.damage.bonus) if roll.damage else (0, 0)
        attack = bool(roll.against)
        return replace(inputs, pool=roll.pool, attack=attack, damage_dice=dice, damage_bonus=bonus)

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

    def _handfuls(self, inputs: Inputs) -> list[Handful]:
        dice = self.rules.dice
        sides = inputs.sides or dice.sides
        explodes_on = (inputs.sides or dice.explodes_on) * inputs.explode
        pool = Handful("pool", self.size(inputs), sides, explodes_on, inputs.reroll)
        return [pool, self._luck(inputs.luck)]

    def _luck(self, count: int) -> Handful:
        """Luck dice explode, whether or not the pool does."""
        return Handful("luck", count, self.rules.dice.sides, self.rules.dice.explodes_on)

    def _throw(self, cup: Cup, row: str, handfuls: list[Handful]) -> Thrown:
        faces: list[int] = []
        thrown: list[Handful] = []  # Which each face is of.
        for it in handfuls:
            dice, again = cup.row(row + it.origin), cup.row(f"{row}rerolls")
            first = [dice.die(it.sides) for _ in range(it.number)]
            # Until the first are typed, nobody knows which must be thrown again.
            known = not cup.missing
            faces += [again.die(it.sides) if known and n <= it.reroll else n for n in first]
            thrown += [it] * it.number
        origins, sixes = [it.origin for it in thrown], faces.count(SIX)
        more = cup.row(f"{row}explosions")
        for face, it in zip(faces, thrown, strict=True):  # Both grow as dice explode.
            if face == it.explodes_on:
                faces.append(more.die(it.sides))
                thrown.append(it)
                origins.append("explosion")
        return Thrown(faces, origins, sum(faces), sixes)


def past_soak(damage: int, soak: int, sixes: int) -> int:
    """Each six on the dice gets a point through any SOAK."""
    return max(damage - soak, min(sixes, damage), 0)
