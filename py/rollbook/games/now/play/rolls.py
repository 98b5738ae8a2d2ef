"""Rolling from the sheet, and adding to the roll afterwards."""

from dataclasses import replace
from typing import Annotated, Literal

from rollbook.core.chance.dice import RealDice
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf
from rollbook.games.now.character import DAMAGE_TYPES, Hero, Kind, Roll, Setup, held
from rollbook.games.now.play import health, modifiers
from rollbook.games.now.play.health import NowTurn

LUCKY: tuple[Kind, ...] = ("check", "attack", "initiative")
Points = Annotated[int, Number(0, 9999)]


def check(turn: NowTurn, attribute: str = "") -> None:
    _checked(turn.state, attribute or turn.state.play.setup.attribute)


def skill(turn: NowTurn, id: str) -> None:
    _checked(turn.state, turn.state.play.setup.attribute, id)


def attack(turn: NowTurn, attack: Points) -> None:
    hero, setup = turn.state, turn.state.play.setup
    if attack >= len(hero.attacks):
        raise Refusal("gone")
    roll = modifiers.strike(hero, hero.attacks[attack])
    _set_up(hero, replace(roll, target=setup.defense, soak=setup.soak, bought=setup.bought))


def initiative(turn: NowTurn) -> None:
    _set_up(turn.state, Roll(kind="initiative", base=turn.state.initiative))


def wound(
    turn: NowTurn,
    *,
    damage: Points,
    damage_type: Annotated[str, OneOf(lambda _: DAMAGE_TYPES)] = DAMAGE_TYPES[0],
) -> None:
    soak, immune = health.soak(turn.state, damage_type), damage_type in turn.state.immune
    _start(
        turn.state, Roll(kind="wound", subject=damage_type, damage=damage, soak=soak, immune=immune)
    )


def dying(turn: NowTurn) -> None:
    if turn.state.play.dying <= 0:
        raise Refusal("not_dying")
    _start(turn.state, Roll(kind="dying", base=turn.state.play.dying))


def first_aid(turn: NowTurn) -> None:
    _start(turn.state, Roll(kind="healing", subject="first-aid", base=1))


def sleep(turn: NowTurn) -> None:
    turn.state.play.refills = 0
    _start(
        turn.state, Roll(kind="healing", subject="sleep", base=health.natural_healing(turn.state))
    )


def shake_off(turn: NowTurn, id: str) -> None:
    severe = turn.state.play.conditions.get(id, 0) >= health.SEVERE
    target = turn.rules.dice.sides if severe else turn.rules.fight.shake_off
    _start(turn.state, Roll(kind="shake-off", subject=id, base=1, target=target))


def grade(turn: NowTurn, paid: Literal["xp", "years"]) -> None:
    _start(turn.state, Roll(kind="grade", subject=paid))


def count(turn: NowTurn, *, dice: str) -> None:
    if (roll := _last(turn)).is_final and not roll.missing:
        raise Refusal("too_late")
    turn.typed = RealDice(dice)


def add(
    turn: NowTurn, extra: Literal["die", "no-die", "hook", "luck", "damage-luck", "damage"]
) -> None:
    if extra in ("die", "no-die"):
        _last(turn, *LUCKY, "healing").bonus += 1 if extra == "die" else -1
    elif extra == "hook":
        _last(turn, "check").hook ^= True
    elif extra == "luck":
        _last(turn, *LUCKY).luck += _spend(turn.state, 1)
    elif extra == "damage-luck":
        _last(turn, "attack").damage_luck += _spend(turn.state, 1)
    else:
        _last(turn, "attack").damage_dice += 1


def change_target(turn: NowTurn, *, its_target: Points) -> None:
    _last(turn, "check", "attack").target = its_target


def change_soak(turn: NowTurn, *, its_soak: Points) -> None:
    _last(turn, "attack").soak = its_soak


def change_quality(turn: NowTurn, *, its_quality: Annotated[str, OneOf("qualities")]) -> None:
    _last(turn, "check", "attack").quality = its_quality


def change_attribute(turn: NowTurn, *, its_attribute: str) -> None:
    roll, hero = _last(turn, "check", "attack"), turn.state
    roll.attribute, roll.base = its_attribute, hero.dice(hero.attributes.get(its_attribute, 0))


def change_skill(turn: NowTurn, *, its_skill: str) -> None:
    roll, hero = _last(turn, "check", "attack"), turn.state
    roll.skill, roll.skill_dice = its_skill, hero.dice(hero.skills.get(its_skill, 0))


def absorb(turn: NowTurn, die: Annotated[int, Number(1, 99)]) -> None:
    roll = _last(turn, "wound")
    roll.absorbed.append(min(die, turn.rules.dice.sides))
    if sum(roll.absorbed) > roll.damage:
        raise Refusal("nothing_to_absorb")
    _spend(turn.state, 1)


def _last(turn: NowTurn, *kinds: Kind) -> Roll:
    if not (roll := turn.state.play.roll) or (kinds and roll.kind not in kinds):
        raise Refusal("too_late")
    return roll


def _spend(hero: Hero, dice: int) -> int:
    if dice > hero.luck_left:
        raise Refusal("too_little_luck", left=hero.luck_left)
    hero.play.luck -= dice
    return dice


def _checked(hero: Hero, attribute: str, skill: str = "") -> None:
    roll, setup = modifiers.check(hero, attribute, skill), hero.play.setup
    _set_up(hero, replace(roll, target=setup.target, quality=setup.quality, hook=setup.hook))


def _set_up(hero: Hero, roll: Roll) -> None:
    setup = hero.play.setup
    roll.bonus, roll.luck = setup.bonus, _spend(hero, held(setup.luck))
    hero.play.setup = Setup(setup.attribute, setup.target, setup.defense, setup.soak)
    _start(hero, roll)


def _start(hero: Hero, roll: Roll) -> None:
    hero.play.roll = replace(roll, real=hero.play.real_dice)
