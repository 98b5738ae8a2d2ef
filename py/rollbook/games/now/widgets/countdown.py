"""A countdown on a page, which remembers where it has got to."""

from dataclasses import dataclass, field
from fractions import Fraction
from math import ceil
from typing import Annotated

from rollbook.core.chance.dice import Dice, RealDice
from rollbook.core.chance.streams import Chance
from rollbook.core.documents.kind import Kind
from rollbook.core.documents.turn import Turn
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf, read
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply
from rollbook.core.rules.common import Clock
from rollbook.games.now.model import NowRules

MOST_DICE = 20
MOST_TURNS = 9999
BARS = 7
NEARLY_SURE = Fraction(19, 20)  # Where the chart of chances stops.


@dataclass(kw_only=True)
class Countdown(Clock):
    only_marked = True

    size: int  # The dice that it began with.
    turn: int = 0  # Turns rolled so far.
    faces: list[int] = field(default_factory=list)  # Of the last.


@dataclass
class Settings:
    size: Annotated[int, Number(1, MOST_DICE)]
    pace: Annotated[str, OneOf(lambda rules: rules.dice.countdowns)]


CountdownTurn = Turn[NowRules, Countdown]


def reset(turn: CountdownTurn, *, form: Form) -> None:
    turn.state = _begun(turn.rules, form)
    turn.tell("countdown_set", size=turn.state.size, pace=turn.state.pace)


def change(turn: CountdownTurn, *, form: Form) -> None:
    if read(Settings, form, turn.rules) != Settings(turn.state.size, turn.state.pace):
        reset(turn, form=form)


def roll(turn: CountdownTurn) -> None:
    _tick(turn, turn.chance)


def real(turn: CountdownTurn, *, dice: str) -> None:
    _tick(turn, thrown := RealDice(dice))
    thrown.check()


def _tick(turn: CountdownTurn, dice: Dice) -> None:
    if not (it := turn.state).left:
        raise Refusal("run_out")
    it.faces, it.turn = it.tick(turn.rules.pace(it.pace), dice), it.turn + 1
    turn.tell_roll("counted_down", turn=it.turn, left=it.left, faces=it.faces)


def _begun(rules: NowRules, form: Form) -> Countdown:
    settings = read(Settings, form, rules)
    return Countdown(pace=settings.pace, size=settings.size, left=settings.size)


class CountdownKind(Kind[NowRules, Countdown]):
    id = "countdown"
    title = "countdown"
    shape = Countdown
    template = "countdown.html"
    actions = {"change": change, "reset": reset, "roll": roll, "real": real}

    def begin(self, form: Form, chance: Chance) -> Countdown:
        return _begun(self.rules, form)

    def is_sound(self, state: Countdown) -> bool:
        return (
            state.pace in self.rules.dice.countdowns
            and 0 <= state.left <= state.size
            and len(state.faces) <= state.size <= MOST_DICE
            and state.size > 0 <= state.turn <= MOST_TURNS
            and all(0 < face <= self.rules.dice.sides for face in state.faces)
        )

    def view(self, state: Countdown, viewer: None) -> Reply:
        """Its chart has evenly spaced turns, each with the chance that it is over by then."""
        pace = self.rules.pace(state.pace)
        step = max(1, ceil(pace.ticks_for(state.left, NEARLY_SURE) / BARS))
        turns = range(step, step * BARS + 1, step)
        bars = [(state.turn + it, pace.over_within(state.left, it)) for it in turns]
        return Reply(self.game.views.slots(self.template, state, bars))

    def tray_line(self, state: Countdown, line: str) -> str:
        return self.game.views.wording()("countdown_for_tray", line)
