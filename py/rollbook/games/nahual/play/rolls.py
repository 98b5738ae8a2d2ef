"""Making a move from the sheet, and adding to its roll afterwards."""

from collections.abc import Iterator
from typing import Annotated, Literal

from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf
from rollbook.games.nahual.character import Bonus, Factor, Nahual, Plan, Roll
from rollbook.games.nahual.model.moves import Effect, Move
from rollbook.games.nahual.play import blows, effects, modifiers, objections, outcome, upkeep
from rollbook.games.nahual.play.effects import NahualTurn

Hours = Annotated[int, Number(0, 99)]  # Spent on a move, beyond the least that it takes.
EXTRAS = {"die": (1, 0), "no-die": (-1, 0), "hit": (0, 1), "no-hit": (0, -1)}


def make(turn: NahualTurn, id: str, target: str = "", *, hours: Hours = 0) -> None:
    character, play, move = turn.state, turn.state.play, _afforded(turn, id)
    if not move.roll:
        raise Refusal("gone")
    by_devil = blows.is_the_devils(character, move)
    objections.to_rolling(turn, move, target, by_devil=by_devil)
    for effect in move.costs:
        for counter, amount in effect.gain.items():
            effects.add(character, counter, amount, id)
    factors = modifiers.factors(character, move, target, by_devil=by_devil)
    factors += modifiers.planned(character, move)
    factors += [
        Factor(source=move.key, amount=it.forward * min(hours, it.most or hours), when=it.when)
        for it in move.effects
        if it.per_hour and hours
    ]
    roll = Roll(
        move=id, factors=factors, target=target, real=play.real_dice, weapon=character.weapon
    )
    blows.hand_over(character, move, roll)
    play.roll = roll
    if move.roll != "frustration":
        play.plan = Plan()
        for key in modifiers.bonuses_for(character, move, factors):
            if play.bonuses[key].forward:
                del play.bonuses[key]
    # A move that is lent for an occasion is lent for one roll.
    lenders = (it for it in modifiers.effects(character) if it.effect.grants == id)
    upkeep.untick(character, [it.switch for it in lenders])


def unleash(turn: NahualTurn, id: str, *, stage: Annotated[str, OneOf("stages")]) -> None:
    make(turn, id, stage)


def do(turn: NahualTurn, id: str) -> None:
    """A move that doesn't roll."""
    move = _afforded(turn, id)
    objections.to_doing(turn, move)
    turn.tell("did", move=id)
    for effect in (*move.gains_at_a_tap, *move.effects_on_them):
        effects.apply(turn, move, effect, turn.chance.seed())


def add(turn: NahualTurn, extra: Literal["die", "no-die", "hit", "no-hit"]) -> None:
    factors = _last(turn).factors
    if not (factor := next((it for it in factors if it.source == modifiers.BY_HAND), None)):
        factors.append(factor := Factor(source=modifiers.BY_HAND))
    dice, hits = EXTRAS[extra]
    factor.amount, factor.hits = factor.amount + dice, factor.hits + hits


def switch(turn: NahualTurn, id: str) -> None:
    """Say that a condition did, or didn't, apply to the last roll."""
    roll = _last(turn)
    if not (factors := [it for it in roll.factors if it.switch == id != ""]):
        return
    if on := not factors[0].on:
        objections.to_switching_on(turn, id)
    was = modifiers.rolled(roll.factors)
    for factor in factors:
        factor.on = on
    if modifiers.rolled(roll.factors) != was:
        _follow_the_swap(turn, roll)
    blows.switched(turn, roll, id, on)


def choose(turn: NahualTurn, key: str) -> None:
    chosen = _last(turn).chosen
    if key in chosen:
        return chosen.remove(key)
    for ask in outcome.asks(turn.state):
        # One more than allowed gives up the earliest.
        if key in ask.choices and not ask.takes_all and len(ask.taken) >= ask.count:
            chosen.remove(ask.taken[0])
    return chosen.append(key)


def heal_only(turn: NahualTurn, wounds: Annotated[int, Number(0, 99)]) -> None:
    """The patient had no more than these. Saying so again takes it back."""
    roll = _last(turn)
    roll.wounds_to_heal = None if roll.wounds_to_heal == wounds else wounds


def spendable(character: Nahual, roll: Roll) -> Iterator[tuple[Move, Effect]]:
    """The moves that can still change this roll: Rage, holds to spend, and rerolls."""
    play, made = character.play, character.rules.moves[roll.move]
    score = modifiers.rolled(roll.factors)
    # Rage is bought beforehand, so a roll's own ones can't pay for it.
    ones = (it for it in roll.changes if it.path == ["play", "frustration"] and it.counts)
    frustration = play.frustration - max(0, sum(it.new[0] - sum(it.old) for it in ones))
    common = [move for move in character.rules.moves.values() if move.group == "secondary"]
    for move in (*common, *character.own_moves):
        times = sum(factor.source == move.key for factor in roll.factors)
        for effect in move.effects:
            affordable = frustration >= -effect.gain.get("frustration", 0)
            rerolls = made.roll != "frustration" and made.group in (effect.groups or [made.group])
            if (
                (effect.rolling == score and times < effect.most and affordable)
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
        roll.factors.append(
            Factor(
                source=move.key,
                amount=effect.forward,
                hits=effect.hits,
                rolling=effect.rolling or "",
            )
        )
    turn.tell("used", move=id)


def keep_first(turn: NahualTurn) -> None:
    if not (faces := _last(turn).faces).get("earlier"):
        raise Refusal("too_late")
    faces["pool"] = faces.pop("earlier")


def _follow_the_swap(turn: NahualTurn, roll: Roll) -> None:
    """Dice bought for one score join a roll that turns to it, and wait again if it turns away."""
    character, bonuses = turn.state, turn.state.play.bonuses
    for factor in [it for it in roll.factors if it.rolling]:
        roll.factors.remove(factor)
        move = factor.source.partition(":")[2]
        if move in turn.rules.moves:
            objections.to_one_more(turn, turn.rules.moves[move])
        bonuses[turn.chance.seed()] = Bonus(move, factor.amount, True, rolling=factor.rolling)
    for key in modifiers.bonuses_for(character, turn.rules.moves[roll.move], roll.factors):
        if (factor := modifiers.bonus_factor(character, key)).rolling:
            roll.factors.append(factor)
            del bonuses[key]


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
