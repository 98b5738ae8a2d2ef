"""The Luck card: the D13 roll, with a count of the rolls used in this adventure."""

from dataclasses import dataclass, field, replace

from rollbook.core.chance.streams import Chance
from rollbook.core.documents.kind import Kind
from rollbook.core.documents.turn import Turn
from rollbook.core.errors import InputError
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Action
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply
from rollbook.core.inputs.structure import Data
from rollbook.core.mechanics import roller as rollers
from rollbook.core.mechanics.roller import Roller, Throw
from rollbook.games.shadows import migrations
from rollbook.games.shadows.model import ShadowsRules


@dataclass
class Luck:
    luck_used: int = 0
    throw: Throw = field(default_factory=Throw)


@dataclass
class Viewer:
    form: Form


LuckTurn = Turn[ShadowsRules, Luck]


def new_adventure(turn: LuckTurn) -> None:
    turn.state = Luck()
    turn.tell("new_adventure")


class LuckKind(Kind[ShadowsRules, Luck]):
    id = "luck"
    title = "count of Luck"
    shape = Luck
    viewer = Viewer
    actions = {**rollers.ACTIONS, "new-adventure": new_adventure}

    def begin(self, form: Form, chance: Chance) -> Luck:
        return Luck(form.number("luck_used", 0, len(self.rules.numbers.luck), 0))

    def migrated(self, data: Data) -> Data:
        return migrations.migrated_luck(data)

    def is_sound(self, state: Luck) -> bool:
        try:
            Roller(self.game.rolls, state.throw, Chance("")).result  # noqa: B018
        except InputError:
            return False
        return 0 <= state.luck_used <= len(self.rules.numbers.luck)

    def apply(self, turn: LuckTurn, action: Action) -> None:
        if action.verb not in rollers.ACTIONS:
            return action.run(turn)  # type: ignore[no-any-return]
        luck, form = turn.state, self._with_difficulty(turn.state, action.values["form"])
        roller = Roller(self.game.rolls, luck.throw, turn.chance)
        replace(action, values={**action.values, "form": form}).run(roller)
        if roller.is_new and luck.luck_used == len(self.rules.numbers.luck):
            raise Refusal("luck_is_spent")
        luck.luck_used, luck.throw = luck.luck_used + roller.is_new, roller.throw
        if roller.result:
            turn.tell_roll("luck_rolled", **roller.event.facts)
        elif action.function is not rollers.change:
            turn.tell("amended_ahead", inputs=roller.inputs)
        return None

    def view(self, state: Luck, viewer: Viewer) -> Reply:
        roller, views = Roller(self.game.rolls, state.throw, Chance("")), self.game.views
        if not roller.result:
            rollers.change(roller, form=self._with_difficulty(state, viewer.form))
        left = views.macro("roll.html", "luck_left", state.luck_used)
        return Reply(roller.slots(views) | {"luck": left}, mark=roller.row)

    def _with_difficulty(self, luck: Luck, form: Form) -> Form:
        order = self.rules.numbers.luck
        return form.with_fields({"difficulty": [order[min(luck.luck_used, len(order) - 1)]]})
