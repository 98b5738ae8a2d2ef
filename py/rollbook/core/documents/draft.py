"""The builder's draft, and what a player does to it. A change keeps every choice that it can."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any, TypeVar

from rollbook.core.chance.streams import SEED_LENGTH
from rollbook.core.characters import choosing, settings
from rollbook.core.characters.steps import Choices, PickSome, Spread, Step
from rollbook.core.documents.turn import Turn
from rollbook.core.errors import InputError
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Actions
from rollbook.core.inputs.forms import Form
from rollbook.core.rules.rulebook import Rules

S = TypeVar("S", bound=Step)


@dataclass
class Draft:
    draft: dict[str, Any] = field(default_factory=dict)  # Whole and legal, once it is started.
    done: int = 0  # How many of its steps come before the one on show.
    seed: str = ""  # One for its whole life: that is how a character is known before it has an id.
    on: list[str] = field(default_factory=list)  # The settings that are on.
    # What the player chose or passed. One that is illegal now comes back when it is legal again.
    settled: dict[str, Any] = field(default_factory=dict)
    lost: dict[str, list[str]] = field(default_factory=dict)  # Those illegal ones, in words.
    unfinished: dict[str, Any] = field(default_factory=dict)  # Such as two ticks out of three.
    restarted: bool = False  # Until the next step, so that the page can point to Undo.

    @property
    def choices(self) -> dict[str, Any]:
        return settings.as_choices(self.on) | self.draft

    @choices.setter
    def choices(self, choices: Choices) -> None:
        self.on = settings.recorded(choices)
        self.draft = {id: value for id, value in choices.items() if id != settings.KEY}

    @property
    def current(self) -> str:
        if not self.draft:
            raise Refusal("not_started")
        return list(self.draft)[min(self.done, len(self.draft) - 1)]

    @property
    def is_finished(self) -> bool:
        return 0 < len(self.draft) <= self.done

    def before(self, id: str) -> dict[str, Any]:
        choices = self.choices
        return dict(list(choices.items())[: list(choices).index(id)])

    def stands(self, id: str) -> bool:
        """Whether a step is as the player settled it."""
        return id in self.draft and self.draft[id] == self.settled.get(id)

    def shown(self, step: Step) -> Any:
        """The value in a step's control."""
        if step.id in self.unfinished and isinstance(step, (PickSome, Spread)):
            return step.legal_part(self.before(step.id), self.unfinished[step.id])
        return self.draft[step.id]


DraftTurn = Turn[Rules, Draft]


def start(turn: DraftTurn) -> None:
    old = turn.state
    turn.state = new = Draft(seed=turn.seed[:SEED_LENGTH])
    new.choices = choosing.generate(turn.game.steps, new.seed, old.on)
    _go(turn, 0)
    if old.draft:
        new.restarted = True
        turn.tell("started_again")


def reroll(turn: DraftTurn, *, form: Form) -> None:
    state = turn.state
    step, before = _reach(turn, state.current)
    form.discard(f"part:{step.id}")
    _take(turn, step, choosing.other_roll(step, before, turn.chance.seed(), state.draft[step.id]))


def choose(turn: DraftTurn, id: str, *, form: Form) -> None:
    step, before = _reach(turn, id)
    if typed := form.all(f"part:{id}"):
        _take(turn, step, step.read(before, typed))


def change(turn: DraftTurn, *, form: Form) -> None:
    try:
        choose(turn, turn.state.current, form=form)
    except InputError:  # The 1 of 14 may be too low. It stays in its field, for Next to judge.
        form.used.clear()


def tick(turn: DraftTurn, id: str, value: str, *, ticked: list[str]) -> None:
    """One too many takes the place of the oldest."""
    step, before = _reach_a(turn, id, PickSome)
    others = [it for it in turn.state.shown(step) if it != value]
    items = step.legal_part(before, [*others, value] if value in ticked else others)
    _take(turn, step, items[-step.count(before) :])


def more(turn: DraftTurn, id: str, number: str) -> None:
    _nudge(turn, id, number, 1)


def fewer(turn: DraftTurn, id: str, number: str) -> None:
    _nudge(turn, id, number, -1)


def clear(turn: DraftTurn, id: str) -> None:
    _take(turn, _reach_a(turn, id, Spread)[0], {})


def next_step(turn: DraftTurn, *, form: Form) -> None:
    _settle_current(turn, form)
    _go(turn, turn.state.done + 1)


def back(turn: DraftTurn) -> None:
    _go(turn, turn.state.done - 1)


def jump(turn: DraftTurn, id: str) -> None:
    _go(turn, list(turn.state.draft).index(_reach(turn, id)[0].id))


def rest(turn: DraftTurn, *, form: Form) -> None:
    state = turn.state
    _settle_current(turn, form)
    state.settled |= {id: value for id, value in state.draft.items() if id not in state.lost}
    _go(turn, len(state.draft))


def accept(turn: DraftTurn) -> None:
    state = turn.state
    state.settled |= {id: value for id, value in state.draft.items() if id in state.lost}
    state.lost, state.unfinished = {}, {}
    turn.tell("changes_accepted")


def switch(turn: DraftTurn, *, form: Form) -> None:
    state, known = turn.state, turn.game.settings
    on = settings.switched(known, form)
    changed = set(on).symmetric_difference(state.on)
    for it in known:
        if it.id in changed:
            turn.tell("switched", label=it.label, on=it.id in on)
    if state.draft:
        _revise(turn, {**state.choices, settings.KEY: on}, changed)
    state.on = on


ACTIONS: Actions = {
    "start": start,
    "reroll": reroll,
    "choose": choose,
    "change": change,
    "tick": tick,
    "more": more,
    "fewer": fewer,
    "clear": clear,
    "next": next_step,
    "back": back,
    "jump": jump,
    "rest": rest,
    "accept": accept,
    "switch": switch,
}


def _reach(turn: DraftTurn, id: str) -> tuple[Step, Choices]:
    if id not in turn.state.draft:
        raise Refusal("gone")
    return next(it for it in turn.game.steps if it.id == id), turn.state.before(id)


def _reach_a(turn: DraftTurn, id: str, kind: type[S]) -> tuple[S, Choices]:
    step, before = _reach(turn, id)
    if not isinstance(step, kind):
        raise Refusal("gone")
    return step, before


def _nudge(turn: DraftTurn, id: str, number: str, by: int) -> None:
    step, before = _reach_a(turn, id, Spread)
    value = turn.state.shown(step)
    for it in step.numbers(before):
        if it.id == number and it.lowest <= (moved := value.get(number, 0) + by) <= it.highest:
            _take(turn, step, step.legal_part(before, value | {number: moved}))


def _settle_current(turn: DraftTurn, form: Form) -> None:
    state = turn.state
    step, before = _reach(turn, state.current)
    typed = form.all(f"part:{step.id}")
    value = step.read(before, typed) if typed else state.shown(step)
    if problem := step.problem(before, value):
        raise Refusal("unfinished", label=step.label, problem=problem)
    _settle(turn, step.id, value)


def _take(turn: DraftTurn, step: Step, value: Any) -> None:
    """A value of several parts may be illegal on its way to a legal one."""
    state, before = turn.state, turn.state.before(step.id)
    problem = step.problem(before, value)
    if problem and step.legal_part(before, value) != value:
        raise Refusal("unfinished", label=step.label, problem=problem)
    if value == state.shown(step) and state.stands(step.id):
        return
    turn.tell("chose", label=step.label, words=step.words(before, value))
    if problem:
        state.unfinished[step.id] = value
    else:
        _settle(turn, step.id, value)


def _settle(turn: DraftTurn, id: str, value: Any) -> None:
    state = turn.state
    state.settled[id] = value
    state.lost.pop(id, None)
    state.unfinished.pop(id, None)
    if value != state.draft[id]:
        _revise(turn, state.choices | {id: value}, {id})


def _revise(turn: DraftTurn, choices: Choices, changed: Collection[str]) -> None:
    state, steps = turn.state, turn.game.steps
    old = Draft(state.draft, state.done, on=state.on, settled=state.settled)
    state.choices = choosing.revise(steps, turn.chance.seed(), choices, state.settled, changed)
    gone = [it for it in steps if old.stands(it.id) and not state.stands(it.id)]
    state.lost = {id: words for id, words in state.lost.items() if not state.stands(id)}
    state.lost |= {it.id: it.words(old.before(it.id), old.draft[it.id]) for it in gone}
    if gone:
        turn.tell("had_to_change", labels=[it.label for it in gone])
    ids = list(state.draft)
    if old.is_finished:
        state.done = len(ids)
    elif old.current in ids:
        state.done = ids.index(old.current)


def _go(turn: DraftTurn, to: int) -> None:
    state = turn.state
    state.done, state.restarted = max(0, min(to, len(state.draft))), False
    # A step that no longer applies has been named by now, and there is nothing to do about it.
    state.lost = {id: words for id, words in state.lost.items() if id in state.draft}
    label = _reach(turn, state.current)[0].label
    turn.tell("building", done=state.done, steps=len(state.draft), label=label)
