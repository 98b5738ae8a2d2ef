"""Changing a roll afterwards, with the same dice."""

from typing import Annotated, Literal

from rollbook.core.chance.dice import RealDice
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import OneOf
from rollbook.core.inputs.forms import Form
from rollbook.games.now.character import Kind, Roll
from rollbook.games.now.play import limits, modifiers, switches
from rollbook.games.now.play.current import Current
from rollbook.games.now.play.limits import NowTurn
from rollbook.games.now.play.rolls import Points

LUCKY: tuple[Kind, ...] = ("check", "attack", "initiative", "wound")
POOLED: tuple[Kind, ...] = ("check", "attack", "initiative", "healing", "first-aid", "dice")


def count(turn: NowTurn, *, dice: str) -> None:
    if (roll := _last(turn)).is_final and not roll.missing:
        raise Refusal("too_late")
    turn.typed = RealDice(dice)


def add(
    turn: NowTurn, extra: Literal["die", "no-die", "hook", "luck", "damage-luck", "damage"]
) -> None:
    if extra in ("die", "no-die"):
        _last(turn, *POOLED).bonus += 1 if extra == "die" else -1
    elif extra == "hook":
        _last(turn, "check").hook ^= True
    elif extra == "luck":
        _last(turn, *LUCKY).luck += limits.spend_luck(turn, 1)
    elif extra == "damage-luck":
        _last(turn, "attack").damage_luck += limits.spend_luck(turn, 1)
    else:
        _last(turn, "attack").damage_dice += 1


def switch(turn: NowTurn, id: str, *, form: Form) -> None:
    roll = _last(turn)
    if id not in roll.edges or id not in turn.rules.edges:
        raise Refusal("too_late")
    if not switches.is_switch(edge := turn.rules.edges[id][1], roll):
        raise Refusal("too_late")
    switches.turn_to(turn, roll, id, switches.asked_for(edge, roll.edges[id], form, f"switch:{id}"))


def change_target(turn: NowTurn, *, its_target: Points) -> None:
    _last(turn, "check", "attack").target = its_target


def change_soak(turn: NowTurn, *, its_soak: Points) -> None:
    _last(turn, "attack").soak = its_soak


def change_quality(turn: NowTurn, *, its_quality: Annotated[str, OneOf("qualities")]) -> None:
    _last(turn, "check", "attack").quality = its_quality


def change_attribute(turn: NowTurn, *, its_attribute: str) -> None:
    _form_again(turn, its_attribute, _last(turn, "check", "attack").skill)


def change_skill(turn: NowTurn, *, its_skill: str) -> None:
    _form_again(turn, _last(turn, "check", "attack").attribute, its_skill)


def _form_again(turn: NowTurn, attribute: str, skill: str) -> None:
    hero, now, roll = turn.state, Current(turn.state), _last(turn)
    attack = next((it for it in hero.attacks if it.weapon == roll.subject), None)
    hero.play.roll = modifiers.with_edges(
        now, modifiers.formed(now, roll, attribute, skill), attack
    )


def _last(turn: NowTurn, *kinds: Kind) -> Roll:
    if not (roll := turn.state.play.roll) or (kinds and roll.kind not in kinds):
        raise Refusal("too_late")
    return roll
