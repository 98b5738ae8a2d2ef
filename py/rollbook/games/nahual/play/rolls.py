"""Making a move from the sheet, and adding to its roll afterwards."""

from collections.abc import Iterator

from rollbook.core.chance import RealDice
from rollbook.core.errors import InputError
from rollbook.games.nahual.move_model import Counter, Effect, Move
from rollbook.games.nahual.play import gains, outcome, standing
from rollbook.games.nahual.play.outcome import Reading
from rollbook.games.nahual.play.state import Factor, NahualTurn, Roll

EXTRAS = {"die": (1, 0), "no-die": (-1, 0), "hit": (0, 1), "no-hit": (0, -1)}
BY_HAND = "Help, aspects and the like"


def make(turn: NahualTurn, argument: str) -> str:
    id, _, target = argument.partition(":")
    if not (move := turn.game.rules.moves.get(id)):
        raise InputError("That move is no longer in the rules.")
    state = turn.state
    _afford(turn, move)
    if not move.roll:
        effects = [*doing(move), *(effect for effect in move.effects if effect.who == "them")]
        return _told(move, [note for effect in effects for note in gains.apply(turn, move, effect)])
    if move.roll == "difference":
        target = turn.form.choice("stage", turn.game.rules.stages)
    costs = [e for e in move.effects if e.gain and e.who == "you" and not e.judged]
    paid = [note for effect in costs for note in gains.apply(turn, move, effect) if note]
    state.roll = Roll(id, standing.factors(turn, move, target), target, state.real_dice)
    state.harm_taken = 0
    if move.roll != "frustration":
        state.bonuses = {
            key: bonus
            for key, bonus in state.bonuses.items()
            if not bonus.forward or not bonus.reaches(move)
        }
    return outcome.settle(turn) + "".join(f" Cost: {note}." for note in paid)


def doing(move: Move) -> list[Effect]:
    """What a tap does, for a move that doesn't roll."""
    return [
        effect
        for effect in move.effects
        if move.when
        and not move.roll
        and effect.who == "you"
        and effect.gain
        and "bond" not in effect.gain
    ]


def count(turn: NahualTurn, _: str) -> str:
    """Real dice, for a roll that is waiting for them."""
    reading = _last(turn)
    dice = RealDice(turn.form.text("dice"))
    reading.roll.dice += [dice.die(turn.game.rules.dice.sides) for _ in range(reading.missing)]
    dice.check()
    return outcome.settle(turn)


def add(turn: NahualTurn, extra: str) -> str:
    factors = _last(turn).roll.factors
    if not any(factor.label == BY_HAND for factor in factors):
        factors.append(Factor(BY_HAND))
    factor = next(factor for factor in factors if factor.label == BY_HAND)
    dice, hits = EXTRAS.get(extra, (0, 0))
    factor.dice, factor.hits = factor.dice + dice, factor.hits + hits
    return outcome.settle(turn)


def switch(turn: NahualTurn, id: str) -> str:
    """Say that a condition did, or didn't, apply to the last roll."""
    for factor in _last(turn).roll.factors:
        factor.on ^= factor.switch == id != ""
    return outcome.settle(turn)


def choose(turn: NahualTurn, key: str) -> str:
    reading = _last(turn)
    chosen = reading.roll.chosen
    if key in chosen:
        chosen.remove(key)
        return outcome.settle(turn)
    # One more than allowed gives up the earliest.
    doubles = "*" in key
    most = 1 if doubles or not reading.line else reading.line.outcome.choose
    rivals = [it for it in chosen if ("*" in it if doubles else it in reading.menu)]
    if key not in reading.offers and rivals and len(rivals) >= most:
        chosen.remove(rivals[0])
    chosen.append(key)
    return outcome.settle(turn)


def spendable(turn: NahualTurn, reading: Reading) -> Iterator[tuple[Move, Effect]]:
    """The moves that can still change this roll: Rage, holds to spend, and rerolls."""
    rules, state, roll = turn.game.rules, turn.state, reading.roll
    common = [move for move in rules.moves.values() if move.group == "secondary"]
    for move in (*common, *standing.own_moves(turn)):
        for effect in move.effects:
            times = sum(move.name in factor.label for factor in roll.factors)
            affordable = state.frustration >= -effect.gain.get("frustration", 0)
            if (
                (effect.rolling == reading.rolled and times < effect.most and affordable)
                or (effect.per_hold and roll.move in effect.moves and state.holds.get(move.id))
                or (
                    effect.reroll
                    and move.id not in state.used
                    and reading.move.roll != "frustration"
                    and reading.move.group in (effect.groups or [reading.move.group])
                )
            ):
                yield move, effect


def spend(turn: NahualTurn, id: str) -> str:
    reading = _last(turn)
    move, effect = next((it for it in spendable(turn, reading) if it[0].id == id), (None, None))
    if not move or not effect:
        raise InputError("That can't change this roll any more.")
    roll = reading.roll
    if effect.reroll:
        turn.state.used.append(id)
        roll.earlier, roll.dice = roll.dice if effect.reroll == "keep-either" else [], []
        if more := sum(other.forward for other in move.effects):
            roll.factors.append(Factor(move.name, more))
    else:
        for counter, amount in ({"holds": -1} if effect.per_hold else effect.gain).items():
            gains.gain(turn, counter, amount, id)
        roll.factors.append(Factor(move.name, effect.forward, effect.hits))
    return f"{move.name}. {outcome.settle(turn)}"


def keep_first(turn: NahualTurn, _: str) -> str:
    roll = _last(turn).roll
    if not roll.earlier:
        raise InputError("There is no earlier roll to go back to.")
    roll.dice, roll.earlier = roll.earlier, []
    return outcome.settle(turn)


def _afford(turn: NahualTurn, move: Move) -> None:
    """Following your Ethos releases what frustration there is. A price must be paid in full."""
    mine = [effect for effect in move.effects if effect.who == "you"]
    prices = [effect for effect in mine if move.roll or effect.rolling]
    purses: tuple[tuple[Counter, list[Effect], int], ...] = (
        ("frustration", prices, turn.state.frustration),
        ("barter", mine, int(turn.character.get("counters", {}).get("barter", 0))),
    )
    for counter, effects, held in purses:
        if (price := -sum(effect.gain.get(counter, 0) for effect in effects)) > max(0, held):
            raise InputError(f"{move.name} costs {price} {counter}, and you have {held}.")


def _last(turn: NahualTurn) -> Reading:
    if not (reading := outcome.read(turn)):
        raise InputError("There is no roll to change.")
    return reading


def _told(move: Move, notes: list[str]) -> str:
    return f"{move.name}: {', '.join(filter(None, notes)) or 'nothing changes'}."
