"""Losing hit points and life force, and getting them back."""

from typing import Annotated

from rollbook.core.documents.turn import Turn
from rollbook.core.inputs.fields import Number
from rollbook.games.shadows.character import Life
from rollbook.games.shadows.model import ShadowsRules

ShadowsTurn = Turn[ShadowsRules, Life]
Amount = Annotated[int, Number(1, 999)]


def damage(turn: ShadowsTurn, *, amount: Amount) -> None:
    life = turn.state
    life.hit_points -= (taken := min(amount, max(0, life.hit_points)))
    turn.tell("damaged", amount=amount, left=life.hit_points)
    if amount > taken:
        drain(turn, amount=amount - taken)
    else:
        turn.tell("condition", id=life.condition)


def drain(turn: ShadowsTurn, *, amount: Amount) -> None:
    life = turn.state
    life.life_force -= (lost := min(amount, max(0, life.life_force)))
    turn.tell("drained", lost=lost, left=life.life_force)
    turn.tell("condition", id=life.condition)


def heal(turn: ShadowsTurn, *, amount: Amount) -> None:
    turn.tell("healed", gained=_heal(turn.state, amount), now=turn.state.hit_points)


def sleep(turn: ShadowsTurn) -> None:
    life = turn.state
    turn.tell("slept", gained=_heal(life, life.attributes.brawn), now=life.hit_points)


def _heal(life: Life, amount: int) -> int:
    life.hit_points += (gained := max(0, min(amount, life.full_hit_points - life.hit_points)))
    return gained
