"""The guided builder: a draft's steps, the one on show, and the character so far."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from markupsafe import Markup

from rollbook.core.chance.streams import Chance
from rollbook.core.characters import choosing, making, settings
from rollbook.core.characters.steps import Choices, Closed, Pick, PickSome, Spread, Step
from rollbook.core.documents import saves, stored
from rollbook.core.documents.draft import ACTIONS, Draft
from rollbook.core.documents.kind import Kind
from rollbook.core.errors import InputError
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply
from rollbook.core.inputs.structure import Data
from rollbook.core.rules.rulebook import Rules

WORDS = "building.html"  # A game's own: help, what options do, and why some are closed.
SLOTS = ("place", "steps", "rest", "glance", "so-far", "status", "buttons")  # Empty until Start.


class Line(NamedTuple):
    """A step, in the list of them."""

    step: Step
    applies: bool
    words: list[str]  # Its value, if the player has met it.
    lost: list[str] | None  # What they had chosen, if that had to go.
    unfinished: bool


class DraftKind(Kind[Rules, Draft]):
    id = "builder"
    title = "half-built character"
    shape = Draft
    template = "builder.html"
    actions = ACTIONS

    def begin(self, form: Form, chance: Chance) -> Draft:
        return Draft(on=settings.chosen(self.game.settings))

    def migrated(self, data: Data) -> Data:
        draft, done = data.get("draft"), data.get("done")
        if "settled" in data or not isinstance(draft, dict) or not isinstance(done, int):
            return data
        passed = [step.id for step in self.game.steps if step.id in draft][:done]
        return data | {"settled": {id: draft[id] for id in passed}}

    def is_sound(self, state: Draft) -> bool:
        try:
            steps = [step.id for step, _ in choosing.taken(self.game.steps, state.choices)]
        except (InputError, AttributeError, KeyError, TypeError, ValueError):
            return not state.draft
        state.draft = {id: state.draft[id] for id in steps}
        return state.done >= 0

    def view(self, state: Draft, viewer: None) -> Reply:
        game, lines = self.game, list(self._lines(state))
        slots = dict.fromkeys(SLOTS, "")
        slots["settings"] = self._html("switches", state.on)
        if not state.draft:
            return Reply(slots | {"step": self._html("unstarted")})
        slots |= {it: self._html(it, state) for it in ("place", "rest", "buttons")}
        slots["steps"] = self._html("steps", state, lines)
        if not state.is_finished:
            step = next(it for it in game.steps if it.id == state.current)
            return Reply(slots | self._asking(state, step, lines) | self._so_far(state))
        character = making.assemble(game, state.seed, state.choices, edited=True)
        sheet = game.sheet(character)
        slots["step"] = self._html("finished", sheet, character, saves.to_link(character))
        slots["status"] = self._html("changes", state, lines)
        return Reply(slots, records=[stored.of_character(game, character, sheet.concept)])

    def _html(self, macro: str, *args: Any) -> Markup:
        return self.game.views.macro(self.template, macro, *args)

    def _own(self, prefix: str, name: str, /, *args: Any, **facts: Any) -> Markup | None:
        """From the game's macro for this, if it has one."""
        views, macro = self.game.views, f"{prefix}_{name.replace('-', '_')}"
        return views.macro(WORDS, macro, *args, **facts) if views.has_macro(WORDS, macro) else None

    def _lines(self, state: Draft) -> Iterator[Line]:
        for step in self.game.steps:
            id, lost = step.id, state.lost.get(step.id)
            if (applies := id in state.draft) or lost is not None:
                met = applies and (state.stands(id) or lost is not None)
                words = step.words(state.before(id), state.draft[id]) if met else []
                yield Line(step, applies, words, lost, applies and id in state.unfinished)

    def _asking(self, state: Draft, step: Step, lines: Sequence[Line]) -> dict[str, Markup]:
        before, value = state.before(step.id), state.shown(step)
        offered: Sequence[Any] = ()
        if isinstance(step, (Pick, PickSome, Spread)):
            offered = step.numbers(before) if isinstance(step, Spread) else step.options(before)
        rows = [(it, self._does(step, before, it[0], it.key)) for it in offered]
        closed = [(it, self._why(it)) for it in step.closed(before)]
        help = self._own("step", step.topic or step.id, step, before)
        return {
            "step": self._html("asking", step, before, value, help, rows, closed),
            "status": self._html("changes", state, lines)
            + self._html("tally", step, before, value),
        }

    def _does(self, step: Step, before: Choices, value: str, key: str) -> Markup:
        html = self._own("option", step.topic or step.id, value, before)
        if html is None and (record := self.rules.records.get(key)):
            html = self._own("does", record.kind, record) or self.game.views.prose(record.text)
        return Markup(self.game.linker.unlinked(html or ""))

    def _why(self, option: Closed) -> Markup | None:
        return self._own("closed", option.why.kind, **option.why.facts)

    def _so_far(self, state: Draft) -> dict[str, Markup]:
        """As it stands at this step, which is what the step's rules go by, and with its name."""
        known = [state.current, *["name"] * state.stands("name")]
        sheet = self.game.so_far(state.before(known[0]) | {id: state.draft[id] for id in known})
        return {"glance": self._html("glance", sheet), "so-far": self._html("so_far", sheet)}
