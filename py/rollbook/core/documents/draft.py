"""The guided builder's draft: the generator's steps, one at a time, each beside its rule."""

from dataclasses import dataclass, field, replace
from typing import Any

from rollbook.core.chance.streams import SEED_LENGTH, Chance
from rollbook.core.characters import choosing, making, settings
from rollbook.core.characters.steps import Choices
from rollbook.core.documents import saves, stored
from rollbook.core.documents.kind import Kind
from rollbook.core.documents.turn import Turn
from rollbook.core.errors import InputError
from rollbook.core.events import Refusal
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply
from rollbook.core.rules.rulebook import Rules


@dataclass
class Draft:
    draft: dict[str, Any] = field(default_factory=dict)  # Whole and legal, once it is started.
    done: int = 0  # How many of its steps the player has settled.
    seed: str = ""  # One for its whole life: that is how a character is known before it has an id.
    on: list[str] = field(default_factory=list)  # The settings that are on.

    @property
    def choices(self) -> dict[str, Any]:
        return settings.as_choices(self.on) | self.draft

    @choices.setter
    def choices(self, choices: Choices) -> None:
        self.on = settings.recorded(choices)
        self.draft = {id: value for id, value in choices.items() if id != settings.KEY}

    @property
    def settled(self) -> list[str]:
        return list(self.draft)[: self.done]

    @property
    def current(self) -> str:
        if not self.draft:
            raise Refusal("not_started")
        return list(self.draft)[min(self.done, len(self.draft) - 1)]


DraftTurn = Turn[Rules, Draft]


def start(turn: DraftTurn) -> None:
    state = turn.state
    state.seed, state.done = turn.seed[:SEED_LENGTH], 0
    state.choices = choosing.generate(turn.game.steps, state.seed, state.on)
    _go(turn, 0)


def reroll(turn: DraftTurn, *, form: Form) -> None:
    state, steps = turn.state, turn.game.steps
    form.discard(f"part:{state.current}")
    state.choices = choosing.reroll(
        steps, turn.chance.seed(), state.choices, state.settled, state.current
    )
    _go(turn, 0)


def choose(turn: DraftTurn, id: str, *, form: Form) -> None:
    _take_typed(turn, id, form)
    _go(turn, 0)


def next_step(turn: DraftTurn, *, form: Form) -> None:
    _take_typed(turn, turn.state.current, form)
    _go(turn, 1)


def rest(turn: DraftTurn, *, form: Form) -> None:
    _take_typed(turn, turn.state.current, form)
    _go(turn, len(turn.state.draft))


def switch(turn: DraftTurn, *, form: Form) -> None:
    state, game = turn.state, turn.game
    on = settings.switched(game.settings, form)
    for it in game.settings:
        if (it.id in on) != (it.id in state.on):
            turn.tell("switched", label=it.label, on=it.id in on)
    if not state.draft:
        state.on = on
        return
    finished = state.done >= len(state.draft)
    state.choices = choosing.switch(
        game.steps, turn.chance.seed(), state.choices, state.settled, on
    )
    _go(turn, len(state.draft) if finished else 0)


def back(turn: DraftTurn) -> None:
    _go(turn, -1)


def _take_typed(turn: DraftTurn, id: str, form: Form) -> None:
    state, seed = turn.state, turn.chance.seed()
    if typed := form.all(f"part:{id}"):
        state.choices = choosing.choose(
            turn.game.steps, seed, state.choices, state.settled, id, typed
        )


def _go(turn: DraftTurn, by: int) -> None:
    state = turn.state
    state.done = max(0, min(state.done + by, len(state.draft)))
    step = next(it for it in turn.game.steps if it.id == state.current)
    turn.tell("building", done=state.done, steps=len(state.draft), label=step.label)


class DraftKind(Kind[Rules, Draft]):
    id = "builder"
    title = "half-built character"
    shape = Draft
    template = "builder.html"
    actions = {
        "start": start,
        "reroll": reroll,
        "choose": choose,
        "next": next_step,
        "rest": rest,
        "back": back,
        "switch": switch,
    }

    def begin(self, form: Form, chance: Chance) -> Draft:
        return Draft(on=settings.chosen(self.game.settings))

    def is_sound(self, state: Draft) -> bool:
        try:
            steps = [step.id for step, _ in choosing.taken(self.game.steps, state.choices)]
        except (InputError, AttributeError, KeyError, TypeError, ValueError):
            return not state.draft
        state.draft = {id: state.draft[id] for id in steps}
        return state.done >= 0

    def view(self, state: Draft, viewer: None) -> Reply:
        shown = self._step(state)
        switches = self.game.views.macro(self.template, "switches", state.on)
        return replace(shown, slots={**shown.slots, "settings": switches})

    def _step(self, state: Draft) -> Reply:
        game, draft, macro = self.game, state.draft, self.game.views.macro
        if not draft:
            return Reply({"step": macro(self.template, "unstarted")})
        if state.done < len(draft):
            step, before = list(choosing.taken(game.steps, state.choices))[state.done]
            return Reply({"step": macro(self.template, "asking", step, before, draft, state.done)})
        character = making.assemble(game, state.seed, state.choices, edited=True)
        sheet = game.sheet(character)
        html = macro(self.template, "finished", sheet, character, saves.to_link(character))
        return Reply({"step": html}, records=[stored.of_character(game, character, sheet.concept)])
