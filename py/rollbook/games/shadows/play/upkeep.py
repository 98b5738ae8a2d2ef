"""Losing hit points and life force, and getting them back."""

from typing import Annotated

from rollbook.core.documents.turn import Turn
from rollbook.core.inputs.fields import Number
from rollbook.games.shadows.character import DEAD, DOWN, Life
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


def heal(turn: ShadowsTurn, *, amount: Amount, tended: bool) -> None:
    _recover(turn, "healed", amount, tended)


def sleep(turn: ShadowsTurn, *, tended: bool) -> None:
    _recover(turn, "slept", turn.state.attributes.brawn, tended)


def object_unless_able(turn: ShadowsTurn) -> None:
    if turn.state.condition:
        turn.object_to("cannot_act", id=turn.state.condition)


def _recover(turn: ShadowsTurn, how: str, amount: int, tended: bool) -> None:
    life, was = turn.state, turn.state.condition
    if was == DEAD:
        turn.object_to("past_healing")
    elif was == DOWN and not tended:
        turn.object_to("needs_tending")
    life.hit_points += (gained := max(0, min(amount, life.full_hit_points - life.hit_points)))
    turn.tell(how, gained=gained, now=life.hit_points)
    if was:
        turn.tell("condition" if life.condition else "up_again", id=life.condition)
