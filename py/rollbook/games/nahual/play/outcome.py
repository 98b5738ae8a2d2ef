"""Reading the last roll, and settling it. It is settled afresh after each change to it."""

from collections.abc import Iterator
from dataclasses import dataclass

from rollbook.core.chance import RealDice
from rollbook.core.words import counted
from rollbook.games.nahual.move_model import Choice, Effect, Move
from rollbook.games.nahual.outcomes import Line, line_for
from rollbook.games.nahual.play import gains, standing
from rollbook.games.nahual.play.state import NahualTurn, Roll
from rollbook.games.nahual.resolution import Pool, Result

MOST_DICE = 99


@dataclass(frozen=True)
class Reading:
    roll: Roll
    move: Move
    pool: Pool
    rolled: str  # The score, after any swap.
    result: Result | None  # None while real dice are awaited.
    line: Line | None

    @property
    def missing(self) -> int:
        return max(0, self.pool.size - len(self.roll.dice))

    @property
    def menu(self) -> dict[str, Choice]:
        """What the outcome chooses from, by the key that `Roll.chosen` holds."""
        if not self.line or not self.line.outcome.choose:
            return {}
        choices = self.move.menus[self.line.outcome.menu].choices
        return {f"{self.line.outcome.menu}.{index}": choice for index, choice in enumerate(choices)}

    @property
    def offers(self) -> dict[str, Effect]:
        """The outcome's gains that hang on the table's judgement."""
        effects = self.line.outcome.effects if self.line else ()
        return {
            f"if.{index}": effect
            for index, effect in enumerate(effects)
            if effect.judged and effect.gain and effect.who == "you"
        }

    @property
    def may_double(self) -> bool:
        return bool(self.line and self.line.outcome.doubles)


def read(turn: NahualTurn) -> Reading | None:
    rules, roll = turn.game.rules, turn.state.roll
    move = roll and rules.moves.get(roll.move)
    if (
        not roll
        or not move
        or not move.roll
        or not any(it.on and it.instead for it in roll.factors)
    ):
        return None
    score, dice, hits = standing.tally(roll.factors)
    pool = Pool.for_move(rules.dice, move, min(score.dice, MOST_DICE), dice, hits)
    if len(roll.dice) < pool.size:
        return Reading(roll, move, pool, score.instead, None, None)
    result = pool.roll(RealDice(" ".join(map(str, roll.dice))))
    return Reading(roll, move, pool, score.instead, result, line_for(rules.dice, move, result))


def settle(turn: NahualTurn) -> str:
    """Take back what the roll did, throw any dice that it now lacks, and apply it as it stands."""
    assert turn.state.roll
    turn.take_back(turn.state.roll.changes)
    roll, reading = turn.state.roll, read(turn)
    assert reading
    roll.changes, roll.notes = [], []
    if reading.missing and roll.real:
        return f"{reading.move.name}: throw {counted(reading.missing, 'die', 'dice')}."
    roll.dice += [turn.chance.die(turn.game.rules.dice.sides) for _ in range(reading.missing)]
    reading = read(turn)
    assert reading
    assert reading.result
    assert reading.line
    roll.chosen = [
        key for key in roll.chosen if key.partition("*")[0] in reading.menu | reading.offers
    ]
    with turn.recording(roll.changes):
        roll.notes = list(filter(None, _consequences(turn, reading)))
    faces = " ".join(map(str, reading.result.dice)) or "no dice"
    verdict = f"{reading.line.name}, {counted(reading.result.hits, 'hit')} [{faces}]"
    return f"{reading.move.name}: {'. '.join([verdict, *roll.notes])}."


def _consequences(turn: NahualTurn, reading: Reading) -> Iterator[str]:
    state, move = turn.state, reading.move
    assert reading.result
    assert reading.line
    yield gains.gain(turn, "frustration", reading.result.frustration)
    if reading.rolled in turn.character.get("highlights", ()):
        yield f"{gains.gain(turn, 'xp', 1)} for a highlight"
    for effect in move.effects:
        if effect.who == "them" or effect.heal_by or (effect.inflict and reading.result.hits):
            yield from gains.apply(turn, move, effect)
    if move.roll == "difference":
        state.stage, state.out_of_control = reading.roll.target, False
    if move.roll == "frustration":
        state.used = []
    for effect in _effects(reading):
        if effect.during == "masked":
            turn.character["mask"], state.mask_outcome = True, reading.line.id
        yield from gains.apply(turn, move, effect)
    if move.roll == "difference":
        shape = standing.stage(turn)
        yield (shape.name if shape else "No change") + ", out of control" * state.out_of_control


def _effects(reading: Reading) -> Iterator[Effect]:
    assert reading.line
    outcome, chosen = reading.line.outcome, reading.roll.chosen
    waiting = [effect for key, effect in reading.offers.items() if key not in chosen]
    yield from (effect for effect in outcome.effects if effect not in waiting)
    menu = reading.menu
    takes_all = outcome.choose >= len(menu)
    done = takes_all or sum(key in menu for key in chosen) >= outcome.choose
    for key, choice in menu.items():
        if takes_all or key in chosen:
            yield from choice.effects * (1 + (f"{key}*2" in chosen))
        elif done:
            yield from choice.otherwise
