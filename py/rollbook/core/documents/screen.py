"""The GM's screen: what it remembers of an evening, and the actions on it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any

from rollbook.core.chance.streams import Chance
from rollbook.core.characters.play import Play
from rollbook.core.documents import saves, stored
from rollbook.core.documents.kind import Kind
from rollbook.core.documents.turn import Turn
from rollbook.core.documents.values import Value
from rollbook.core.errors import LimitError, RollbookError
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Action
from rollbook.core.inputs.fields import Number, Words
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply
from rollbook.core.inputs.structure import Data
from rollbook.core.rules.by_hand import FIXED, ByHand
from rollbook.core.rules.common import Clock, Foe
from rollbook.core.rules.rulebook import Rules

MOST_ROWS = 100
Name = Annotated[str, Words(200, "Give it a name.")]


@dataclass
class Fighter:
    name: Annotated[str, ByHand("Name of {}")]
    health: Annotated[int, ByHand("{it.health_name} of {}")] = 0
    attacks: Annotated[str, ByHand("Attacks of {}")] = ""  # Dice in it can be rolled with a tap.
    key: Annotated[str, FIXED] = ""  # Its card, if it has one.
    unrated: Annotated[bool, FIXED] = False  # The GM has yet to give it any health.

    @property
    def is_out(self) -> bool:
        return self.health <= 0 and not self.unrated

    def called(self, _: object) -> str:
        return self.name


@dataclass
class Screen:
    """Rows are keyed by ids of their own, so that an action still finds its row in another tab."""

    only_marked = True
    health_name = ""

    foes: dict[str, Fighter] = field(default_factory=dict)
    order: dict[str, str] = field(default_factory=dict)  # Names, in turn order.
    places: list[str] = field(default_factory=list)  # The keys of `order`, in order.
    acting: str = ""
    countdowns: dict[str, Clock] = field(default_factory=dict)
    notes: Annotated[str, ByHand(notes=True)] = ""

    def name_at(self, id: str) -> str:
        return self.foes[id].name if id in self.foes else self.order[id]

    def join(self, id: str, name: str) -> None:
        self.order[id] = name
        self.places.append(id)


@dataclass
class Viewer:
    party: list[str] = field(default_factory=list)  # The stored record of each, as JSON.


ScreenTurn = Turn[Rules, Screen]


def foes_in(rules: Rules) -> list[Foe]:
    return [record for record in rules.records.values() if isinstance(record, Foe)]


def add_foe(turn: ScreenTurn, *, foe: str) -> None:
    found, say = {it.key: it for it in foes_in(turn.rules)}.get(foe), turn.game.views.wording()
    if found:
        _enter(turn, Fighter(found.name, found.full_health(turn.rules), say("foe", found), foe))
    else:
        _enter(turn, Fighter(say("own_foe"), unrated=True))


def add_stranger(turn: ScreenTurn) -> None:
    name, health, about = Play.of(turn.game).stranger(turn.chance)
    _enter(turn, Fighter(name, health, turn.game.views.wording().line([about])))


def add_turn(turn_: ScreenTurn, *, turn: Name) -> None:
    _join(turn_, [turn])


def add_party(turn: ScreenTurn, *, member: list[str]) -> None:
    _join(turn, member)


def add_countdown(
    turn: ScreenTurn, *, countdown: Name, start: Annotated[int, Number(0, 99)]
) -> None:
    turn.state.countdowns[turn.chance.seed()] = Clock(name=countdown, left=start)
    turn.tell("clock_started", name=countdown, left=start)


def next_turn(turn: ScreenTurn) -> None:
    screen, places = turn.state, turn.state.places
    if not places:
        raise Refusal("gone")
    after = places.index(screen.acting) + 1 if screen.acting in places else 0
    screen.acting = places[after % len(places)]
    turn.tell("acts", name=screen.name_at(screen.acting))


def earlier(turn: ScreenTurn, id: str) -> None:
    if id not in (places := turn.state.places):
        raise Refusal("gone")
    place = places.index(id)
    places.insert(place - 1 if place else len(places), places.pop(place))
    turn.tell("moved", name=turn.state.name_at(id), place=places.index(id) + 1)


def tick(turn: ScreenTurn, id: str) -> None:
    if not (clock := turn.state.countdowns.get(id)):
        raise Refusal("gone")
    faces = clock.tick(pace := turn.rules.pace(clock.pace), turn.chance)
    turn.tell("clock_ticked", name=clock.name, left=clock.left, faces=faces, pace=pace)


def remove(turn: ScreenTurn, id: str) -> None:
    screen, places = turn.state, turn.state.places
    if id in screen.countdowns:
        return turn.tell("clock_over", name=screen.countdowns.pop(id).name)
    if id not in places and id not in screen.foes:
        raise Refusal("gone")
    name = screen.name_at(id)
    if screen.acting == id and id in places:
        screen.acting = places[places.index(id) - 1]
    screen.foes.pop(id, None)
    screen.order.pop(id, None)
    screen.places = [place for place in places if place != id]
    return turn.tell("leaves", name=name)


def _join(turn: ScreenTurn, names: list[str]) -> None:
    for name in names:
        if name not in turn.state.order.values():
            turn.state.join(turn.chance.seed(), name)
    turn.tell("joined", names=names)


def _enter(turn: ScreenTurn, fighter: Fighter) -> None:
    name, taken = fighter.name, {it.name for it in turn.state.foes.values()}
    numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
    fighter.name = next(it for it in (name, *numbered) if it not in taken)
    turn.state.foes[id := turn.chance.seed()] = fighter
    turn.state.join(id, "")
    turn.tell("enters", name=fighter.name, attacks=fighter.attacks)


class ScreenKind(Kind[Rules, Screen]):
    id = "screen"
    title = "GM screen"
    shape = Screen
    viewer = Viewer
    template = "screen.html"
    expendable = False
    actions = {
        "add-foe": add_foe,
        "add-stranger": add_stranger,
        "add-turn": add_turn,
        "add-party": add_party,
        "add-countdown": add_countdown,
        "next": next_turn,
        "earlier": earlier,
        "tick": tick,
        "remove": remove,
    }

    def begin(self, form: Form, chance: Chance) -> Screen:
        return self.open({})

    def open(self, data: Data) -> Screen:
        screen = super().open(data)
        screen.health_name = self.game.views.wording()("foes_health")
        listed = dict.fromkeys([*screen.places, *screen.order])
        screen.places = [id for id in listed if id in screen.order]
        return screen

    def apply(self, turn: ScreenTurn, action: Action) -> None:
        action.run(turn)
        screen = turn.state
        if max(len(screen.foes), len(screen.order), len(screen.countdowns)) > MOST_ROWS:
            raise LimitError(f"Each list on the screen holds up to {MOST_ROWS}.")

    def edited(self, turn: ScreenTurn, value: Value, was: Any) -> None:
        match value.path:
            case ("foes", id, "health"):
                foe = turn.state.foes[id]
                foe.unrated = foe.unrated and foe.health <= 0
                if foe.is_out and was > 0:
                    turn.tell("foe_out", name=foe.name)

    def view(self, state: Screen, viewer: Viewer) -> Reply:
        parts = self.editor(state), foes_in(self.rules), list(self._summaries(viewer))
        return Reply(self.game.views.slots(self.template, state, *parts))

    def _summaries(self, viewer: Viewer) -> Iterator[dict[str, Any]]:
        play = Play.of(self.game)
        for member in map(stored.document_in, viewer.party):
            try:
                character = saves.of_game(self.game, stored.document_in(member["data"]))
                yield member | {"boxes": play.summary(play.open(character))}
            except RollbookError:
                yield member | {"boxes": []}
