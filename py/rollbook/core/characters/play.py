"""A character as a document: what a game gives the engine so that it can be played."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType
from typing import Any, ClassVar, NamedTuple, TypeVar

from rollbook.core.chance.dice import Cup, RealDice
from rollbook.core.chance.streams import Chance
from rollbook.core.characters import gear, meters
from rollbook.core.characters.character import Character
from rollbook.core.characters.live_sheet import LiveSheet, Viewer
from rollbook.core.characters.making import labelled
from rollbook.core.characters.referee import Referee
from rollbook.core.characters.sheets import Box
from rollbook.core.documents import changes, stored
from rollbook.core.documents.editor import Editor
from rollbook.core.documents.kind import Kind
from rollbook.core.documents.turn import Turn
from rollbook.core.documents.values import Path, Value, key_of
from rollbook.core.events import Event, Refusal
from rollbook.core.game import Game
from rollbook.core.inputs.actions import Action, Actions
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply
from rollbook.core.inputs.structure import Data, to_data
from rollbook.core.rules.by_hand import ByHand
from rollbook.core.rules.rulebook import Rules
from rollbook.core.views.wording import Wording

R = TypeVar("R", bound=Rules)
C = TypeVar("C", bound=Character[Any])

# No outcome changes these, so a roll keeps no copy of them.
BESIDE_THE_ROLL = (["play", "roll"], ["notes"], ["belongings"], ["exchanged"])


class Offer(NamedTuple):
    """A character's numbers for a widget in the rules."""

    about: Event  # Whose or which they are, in a few words.
    fields: Mapping[str, object]


class Stranger(NamedTuple):
    name: str
    health: int
    about: Event
    rating: int = 0  # As for any foe of the GM's own: see `Referee`.


def count(turn: Turn[Any, Any], *, dice: str) -> None:
    """Real dice, for a roll that is waiting for them."""
    turn.typed = RealDice(dice)


def renamed(turn: Turn[Any, Any], *, old: str, new: str) -> None:
    """Someone else in the party has a new name."""
    before = to_data(turn.state)
    turn.game.rename(turn.state, old, new)
    if to_data(turn.state) != before:
        turn.tell("renamed", old=old, new=new)
        # It comes unawares, and an Undo that was meant for a wound would cut the tie.
        if turn.table:
            turn.undo = "stops"


class Play(Kind[R, C], ABC):
    """Its sheet is the game's `live.html`, in the frame of `playing.html`.

    An action in `rolling` sets `play.roll`, and one in `amending` changes it. After either, the
    roll is settled: the mechanic resolves it, and `follow` applies the result.
    """

    id = stored.CHARACTER
    title = "character"
    template = "playing.html"
    viewer: ClassVar[type[Any] | None] = Viewer
    expendable = False

    bookkeeping: ClassVar[Actions] = {}  # Those that roll nothing.
    rolling: ClassVar[Actions]
    amending: ClassVar[Actions] = {}
    modules: ClassVar[tuple[ModuleType, ...]] = ()  # For its template to call.
    referee: ClassVar[type[Referee[Any, Any]]] = Referee

    def __init_subclass__(cls) -> None:
        cls.amending = {"count": count, **cls.amending}
        own = {**cls.bookkeeping, **cls.rolling, **cls.amending}
        cls.actions = {"renamed": renamed, **gear.ACTIONS, **own}

    @staticmethod
    def of(game: Game[Any, Any]) -> "Play[Any, Any]":
        play: Play[Any, Any] = game.play_module.PLAY(game)
        return play

    @abstractmethod
    def inputs(self, character: C, roll: Any) -> Any:
        """The mechanic's inputs for a roll. None if it can't be resolved, or not yet."""

    def follow(self, turn: Turn[R, C], roll: Any, result: Any, cup: Cup) -> None:
        """Apply a result to the sheet. An amended roll finds the sheet as it first found it."""

    def stands(self, roll: Any, result: Any) -> bool:
        """Whether what the roll has done to the sheet holds for this result too."""
        return False

    def warnings(self, character: C) -> Iterator[Event]:
        """What the rules don't allow, beyond the limits on its fields and meters."""
        yield from ()

    def current(self, character: C) -> Any:
        """Whatever its templates want worked out only once."""
        return character

    def summary(self, character: C) -> list[Box]:
        """The numbers that a GM wants at a glance."""
        return list(meters.summary(character))

    def is_down(self, character: C) -> bool:
        """Whether they are out of a fight, or worse."""
        return False

    def is_dead(self, character: C) -> bool:
        return False

    def offers(self, character: C, widget: str, form: Form) -> Iterator[Offer]:
        """The rolls that a character could make on a widget in the rules, likeliest first."""
        yield from ()

    @abstractmethod
    def stranger(self, chance: Chance) -> Stranger:
        """A quick non-player character."""

    def begin(self, form: Form, chance: Chance) -> C:
        raise Refusal("not_saved")

    def open(self, data: Data) -> C:
        character: C = self.game.open(data)
        return character

    def to_data(self, state: C) -> Data:
        return labelled(self.game, to_data(state))

    def apply(self, turn: Turn[R, Any], action: Action) -> None:
        was_fallen = self._fallen(turn.state)
        if action.verb in self.rolling:
            turn.state.exchanged = {}
        if action.verb in self.rolling or action.verb in self.amending:
            action.run(turn)
        else:
            with _after_the_roll(turn):
                action.run(turn)
        play = turn.state.play
        if action.verb in self.rolling:
            play.roll_id = turn.id
        if action.verb in self.rolling or action.verb in self.amending:
            turn.roll_id, turn.viewer.has_rolled = play.roll_id or "earlier", True
            # A game may have other things than a roll on show, and then it has told of them.
            if play.roll or not turn.events:
                self._settle(turn)
        turn.state.edited = turn.state.edited or bool(turn.events)
        if self._fallen(turn.state) > was_fallen:
            turn.for_the_journal("fell")

    def _fallen(self, character: C) -> int:
        return self.is_down(character) + self.is_dead(character)

    def resolved(self, character: Any, cup: Cup | None = None) -> tuple[Any, Any, int] | None:
        """The last roll's inputs and result, and how many real dice it is waiting for."""
        roll = character.play.roll
        if not roll or (inputs := self.inputs(character, roll)) is None:
            return None
        result = self.game.rolls.resolve(inputs, cup := cup or Cup(roll.faces))
        return inputs, result, cup.missing

    def _settle(self, turn: Turn[R, Any]) -> None:
        if not (roll := turn.state.play.roll):
            raise Refusal("no_roll")
        cup = Cup(roll.faces, turn.typed or (None if roll.real else turn.chance))
        if not (found := self.resolved(turn.state, cup)):
            return turn.tell("unresolved", roll=roll)
        inputs, result, _ = found
        if not self.stands(roll, result):
            with self._before(turn, roll):
                if not cup.missing:
                    with recording(turn, roll):
                        self.follow(turn, roll, result, cup)
        cup.check()
        return turn.tell("settled", roll=roll, inputs=inputs, result=result, missing=cup.missing)

    @contextmanager
    def _before(self, turn: Turn[R, Any], roll: Any) -> Iterator[None]:
        """In the block, the sheet is as the roll found it. Later actions are then made again."""
        later: list[changes.Change] = []
        now = to_data(turn.state) if roll.changes or roll.since else {}
        if now:
            then = changes.taken_back(now, roll.since or ())
            later = changes.net(then, now, roll.since or ())
            self._reopen(turn, changes.taken_back(then, roll.changes), roll)
        if roll.changes:
            turn.tell("taken_back", whole=changes.taken_back(now, roll.changes) != now)
        roll.changes, roll.notes = [], []
        yield
        if later:
            followed = to_data(turn.state)
            self._reopen(turn, caught_up := changes.replayed(followed, later), roll)
            self._reckon(turn, later, changes.between(now, caught_up))
            roll.since = _kept(changes.net(followed, to_data(turn.state), later))

    def _reckon(
        self, turn: Turn[R, Any], later: list[changes.Change], moved: Iterator[changes.Change]
    ) -> None:
        """A number that both the roll and a later action moved is one that neither has seen."""
        both = [it for it in moved if it.counts and any(map(it.overlaps, later))]
        values = self.editor(turn.state).values if both else {}
        for change in both:
            if value := values.get(key_of(tuple(change.path))):
                was = sum(change.old)
                if value.lowest is not None and value.held < value.lowest <= was:
                    value.put(value.lowest)
                self.edited(turn, value, was)

    def _reopen(self, turn: Turn[R, Any], data: Data, roll: Any) -> None:
        turn.state = self.open(data)
        turn.state.play.roll = roll

    def edited(self, turn: Turn[R, C], value: Value, was: Any) -> None:
        if not turn.state.name:
            raise Refusal("needs_a_name")
        names = value.among() if value.ids else {}
        turn.state.labels |= {id: names[id] for id in value.ids if id}

    def marks(self, state: C) -> Mapping[Path, ByHand]:
        return meters.marks(state)

    def every_warning(self, character: C, editor: Editor | None = None) -> list[str]:
        values = (editor or self.editor(character)).values.values()
        limits = filter(None, (value.warning() for value in values))
        return self.wording(character).each([*limits, *self.warnings(character)])

    def view(self, state: C, viewer: Viewer) -> Reply:
        return Reply(self.game.views.slots(self.template, LiveSheet(self, state, viewer)))

    def files(self, state: C, data: Data, form: Form) -> Mapping[str, str]:
        notes = import_module("rollbook.core.characters.markdown_notes")  # It needs this module.
        return {"name": notes.file_name(state.name), "markdown": notes.note(self.game, [data])}

    def listing(self, state: C) -> tuple[str, str]:
        concept = self.game.concept(state)
        if self.is_dead(state):
            concept = self.wording(state)("concept_of_the_dead", concept)
        return state.name, concept

    def wording(self, state: C) -> Wording:
        return self.game.views.wording(state.name_of)

    def tray_line(self, state: C, line: str) -> str:
        return f"{state.name}: {line}"


@contextmanager
def recording(turn: Turn[Any, Any], roll: Any) -> Iterator[None]:
    """Note on a roll what the block does to the sheet, so that it can be shown and taken back."""
    before, told = to_data(turn.state), len(turn.events)
    yield
    done = list(changes.between(before, to_data(turn.state)))
    roll.changes += [it for it in done if it.path[:2] != ["play", "roll"] and not roll.is_final]
    # What it has just set is no longer another action's to keep.
    roll.since = [it for it in roll.since or () if it.counts or not any(map(it.overlaps, done))]
    say = turn.game.views.wording(turn.state.name_of)
    roll.notes += say.each(turn.events[told:])
    del turn.events[told:]


@contextmanager
def _after_the_roll(turn: Turn[Any, Any]) -> Iterator[None]:
    """Note on the last roll what another action does, so that amending the roll leaves it done."""
    roll = turn.state.play.roll
    followed = roll and not roll.is_final and (roll.changes or roll.since is not None)
    before = to_data(turn.state) if followed else {}
    yield
    if followed and roll is turn.state.play.roll:
        after, earlier = to_data(turn.state), roll.since or []
        steps = {tuple(it.path): it for it in (*earlier, *changes.between(before, after))}
        then = changes.taken_back(before, earlier)
        roll.since = _kept(changes.net(then, after, list(steps.values())))


def _kept(each: list[changes.Change]) -> list[changes.Change]:
    return [it for it in each if all(it.path[: len(key)] != key for key in BESIDE_THE_ROLL)]
