"""What another player's roll does to this sheet. Their name is the table's word, not theirs."""

from dataclasses import replace
from typing import Annotated

from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf
from rollbook.games.nahual.character import Factor
from rollbook.games.nahual.live_table.giving import for_them
from rollbook.games.nahual.model.moves import Effect, Move
from rollbook.games.nahual.play import blows, effects
from rollbook.games.nahual.play.effects import NahualTurn

Hits = Annotated[int, Number(-9, 9)]
MoveId = Annotated[str, OneOf("moves")]


def _sender(turn: NahualTurn) -> str:
    return str(turn.table.other(turn.table.sender).name)


def hits_now(turn: NahualTurn, *, hits: Hits, move: MoveId, roll: str) -> None:
    """In place of any that the same friend lent to this roll before."""
    play, name, source = turn.state.play, _sender(turn), f"move:{move}"
    if not play.roll or play.roll_id != roll:
        raise Refusal("rolled_again")
    others = [it for it in play.roll.factors if (it.source, it.when) != (source, name)]
    play.roll.factors = [*others, Factor(source=source, when=name, hits=hits)]
    turn.tell("lent", other=name, hits=hits, now=True)


def hits_next(turn: NahualTurn, *, hits: Hits) -> None:
    turn.state.play.plan.hits += hits
    turn.tell("lent", other=_sender(turn), hits=hits, now=False)


def given(turn: NahualTurn, number: Annotated[int, Number(0, 99)], id: MoveId) -> None:
    move = turn.rules.moves[id]
    _take(turn, move, for_them(move)[number : number + 1])


def done_for_you(turn: NahualTurn, id: MoveId) -> None:
    """All that a move which doesn't roll does to its "them"."""
    move = turn.rules.moves[id]
    _take(turn, move, move.effects_on_them)


def _take(turn: NahualTurn, move: Move, each: list[Effect]) -> None:
    name = _sender(turn)
    if not each:
        raise Refusal("not_in_the_rules")
    turn.tell("given", other=name, move=move.id)
    for effect in each:
        gain = dict(effect.gain)
        if bond := gain.pop("bond", 0):
            effects.bond(turn, name, bond)
        effects.apply(turn, move, replace(effect, who="you", gain=gain), turn.chance.seed())


def hurt(turn: NahualTurn, harm: blows.Harm) -> None:
    turn.tell("struck_by", other=(name := _sender(turn)))
    blows.take(turn, harm=harm, by=name)


def healed(turn: NahualTurn, wounds: blows.Harm) -> None:
    turn.tell("tended_by", other=_sender(turn))
    effects.gain(turn, "wounds", -wounds)
    blows.close(turn.state)
