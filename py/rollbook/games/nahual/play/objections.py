"""What the rules forbid, and a table may allow all the same."""

from collections.abc import Iterable

from rollbook.games.nahual.character import Nahual
from rollbook.games.nahual.model.moves import Move, Need
from rollbook.games.nahual.play import modifiers, outcome, pacts
from rollbook.games.nahual.play.effects import NahualTurn


def to_rolling(turn: NahualTurn, move: Move, target: str, *, by_devil: bool) -> None:
    character = turn.state
    if character.condition and not move.answers_harm and move.roll != "frustration":
        turn.object_to(character.condition)
    if character.play.roll and any(ask.holds_up_play for ask in outcome.asks(character)):
        turn.object_to("choice_unmade", move=character.play.roll.move)
    if move.group == "advanced" and not can_make_advanced_moves(character):
        turn.object_to("too_advanced", move=move.id)
    if move.roll == "difference":
        _to_unleashing(turn, target)
    to_lacking(turn, [*move.needs, "pact"] if by_devil else move.needs)


def to_doing(turn: NahualTurn, move: Move) -> None:
    to_one_more(turn, move)
    to_lacking(turn, move.needs)


def to_one_more(turn: NahualTurn, move: Move) -> None:
    """Of the dice that a move has bought for the next roll."""
    bought = sum(it.move == move.id for it in turn.state.play.bonuses.values())
    for effect in move.effects:
        if effect.most and bought >= effect.most:
            turn.object_to("too_often", move=move.id, most=effect.most)


def to_switching_on(turn: NahualTurn, switch: str) -> None:
    if switch == modifiers.DEVIL:
        to_lacking(turn, ["pact"])
    for _, effect, *_ in modifiers.switches(turn.state).get(switch, ()):
        to_lacking(turn, effect.needs)
        if effect.owning and effect.owning not in turn.state.moves:
            turn.object_to("not_your_move", move=effect.owning)


def to_lacking(turn: NahualTurn, needs: Iterable[Need]) -> None:
    character, devil = turn.state, turn.state.devil_at_hand
    for need in needs:
        if need == "transformed" and not character.stage:
            turn.object_to("not_transformed")
        if need == "pact" and (not devil or pacts.is_broken(character)):
            turn.object_to("no_pact", devil=devil and devil.name)


def can_make_advanced_moves(character: Nahual) -> bool:
    rules, stage = character.rules, character.stage
    least = rules.stages[rules.numbers.advanced_from].nahuality
    return bool(stage and stage.nahuality >= least and not character.play.out_of_control)


def lacks_a_mask(character: Nahual) -> bool:
    return not character.mask and character.nahuality < character.rules.numbers.mask_below


def _to_unleashing(turn: NahualTurn, aim: str) -> None:
    stage = turn.rules.stages.get(aim)
    if stage and stage.nahuality > turn.state.reach:
        turn.object_to("out_of_reach", stage=stage, reach=turn.state.reach)
    if lacks_a_mask(turn.state):
        turn.object_to("needs_a_mask")
