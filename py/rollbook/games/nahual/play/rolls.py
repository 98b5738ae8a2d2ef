"""Making a move from the sheet, and adding to its roll afterwards."""

from collections.abc import Iterator
from typing import Annotated, Literal

from rollbook.core.chance.dice import Cup
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import OneOf
from rollbook.games.nahual.character import Factor, Nahual, Roll
from rollbook.games.nahual.model.moves import Effect, Move
from rollbook.games.nahual.play import effects, modifiers, outcome
from rollbook.games.nahual.play.effects import NahualTurn

EXTRAS = {"die": (1, 0), "no-die": (-1, 0), "hit": (0, 1), "no-hit": (0, -1)}


def make(turn: NahualTurn, id: str, target: str = "") -> None:
    character, play, move = turn.state, turn.state.play, _afforded(turn, id)
    if not move.roll:
        raise Refusal("gone")
    for effect in move.costs:
        for counter, amount in effect.gain.items():
            effects.add(character, counter, amount, id)
    factors = modifiers.factors(character, move, target)
    play.roll, play.harm_taken = (
        Roll(move=id, factors=factors, target=target, real=play.real_dice),
        0,
    )
    if move.roll != "frustration":
        spent = [key for key, it in play.bonuses.items() if it.forward and it.reaches(move)]
        play.bonuses = {key: it for key, it in play.bonuses.items() if key not in spent}


def unleash(turn: NahualTurn, id: str, *, stage: Annotated[str, OneOf("stages")]) -> None:
    make(turn, id, stage)


def do(turn: NahualTurn, id: str) -> None:
    """A move that doesn't roll."""
    move = _afforded(turn, id)
    turn.tell("did", move=id)
    for effect in (*move.gains_at_a_tap, *(it for it in move.effects if it.who == "them")):
        effects.apply(turn, move, effect)


def add(turn: NahualTurn, extra: Literal["die", "no-die", "hit", "no-hit"]) -> None:
    factors = _last(turn).factors
    if not (factor := next((it for it in factors if it.source == modifiers.BY_HAND), None)):
        factors.append(factor := Factor(source=modifiers.BY_HAND))
    dice, hits = EXTRAS[extra]
    factor.amount, factor.hits = factor.amount + dice, factor.hits + hits


def switch(turn: NahualTurn, id: str) -> None:
    """Say that a condition did, or didn't, apply to the last roll."""
    for factor in _last(turn).factors:
        factor.on ^= factor.switch == id != ""


def choose(turn: NahualTurn, key: str) -> None:
    roll = _last(turn)
    move, chosen = turn.rules.moves[roll.move], roll.chosen
    if key in chosen:
        return chosen.remove(key)
    inputs = modifiers.inputs_for(move, roll.factors)
    result = turn.game.rolls.resolve(inputs, Cup(roll.faces)).line.outcome
    keys, most = list(outcome.menu(move, result)), result.choose
    if key not in keys:
        keys, most = list(map(outcome.doubled, keys)), 1
    # One more than allowed gives up the earliest.
    rivals = [it for it in chosen if it in keys]
    if key in keys and rivals and len(rivals) >= most:
        chosen.remove(rivals[0])
    return chosen.append(key)


def spendable(character: Nahual, roll: Roll) -> Iterator[tuple[Move, Effect]]:
    """The moves that can still change this roll: Rage, holds to spend, and rerolls."""
    play, made, score = (
        character.play,
        character.rules.moves[roll.move],
        modifiers.score_of(roll.factors),
    )
    common = [move for move in character.rules.moves.values() if move.group == "secondary"]
    for move in (*common, *character.own_moves):
        times = sum(factor.source == move.key for factor in roll.factors)
        for effect in move.effects:
            affordable = play.frustration >= -effect.gain.get("frustration", 0)
            rerolls = made.roll != "frustration" and made.group in (effect.groups or [made.group])
            if (
                (score and effect.rolling == score.instead and times < effect.most and affordable)
                or (effect.per_hold and roll.move in effect.moves and play.holds.get(move.id))
                or (effect.reroll and move.id not in play.used and rerolls)
            ):
                yield move, effect


def spend(turn: NahualTurn, id: str) -> None:
    roll = _last(turn)
    move, effect = next((it for it in spendable(turn.state, roll) if it[0].id == id), (None, None))
    if not move or not effect:
        raise Refusal("too_late")
    if effect.reroll:
        turn.state.play.used.append(id)
        thrown = roll.faces.pop("pool", [])
        roll.faces["earlier"] = thrown if effect.reroll == "keep-either" else []
        if more := sum(other.forward for other in move.effects):
            roll.factors.append(Factor(source=move.key, amount=more))
    else:
        for counter, amount in ({"holds": -1} if effect.per_hold else effect.gain).items():
            effects.add(turn.state, counter, amount, id)
        roll.factors.append(Factor(source=move.key, amount=effect.forward, hits=effect.hits))
    turn.tell("used", move=id)


def keep_first(turn: NahualTurn) -> None:
    if not (faces := _last(turn).faces).get("earlier"):
        raise Refusal("too_late")
    faces["pool"] = faces.pop("earlier")


def _afforded(turn: NahualTurn, id: str) -> Move:
    """Following your Ethos releases what frustration there is. A price must be paid in full."""
    if not (move := turn.rules.moves.get(id)):
        raise Refusal("not_in_the_rules")
    mine = [effect for effect in move.effects if effect.who == "you"]
    frustration = -sum(it.gain.get("frustration", 0) for it in mine if move.roll or it.rolling)
    for counter, price, held in (
        ("frustration", frustration, turn.state.play.frustration),
        (
            "barter",
            -sum(it.gain.get("barter", 0) for it in mine),
            turn.state.counters.get("barter", 0),
        ),
    ):
        if price > max(0, held):
            raise Refusal("too_dear", move=id, counter=counter, price=price, held=held)
    return move


def _last(turn: NahualTurn) -> Roll:
    roll = turn.state.play.roll
    if not roll or not getattr(turn.rules.moves.get(roll.move), "roll", None):
        raise Refusal("no_roll")
    return roll
