"""What a game gives the engine so that its characters can be played."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from types import ModuleType
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rollbook.core.chance import Chance
from rollbook.core.characters import labelled
from rollbook.core.errors import InputError, RulesError
from rollbook.core.forms import Form
from rollbook.core.game import Game
from rollbook.core.play.changes import Document
from rollbook.core.play.turn import Turn
from rollbook.core.play.values import Path, Value, the_rest
from rollbook.core.rules import Rules
from rollbook.core.sheets import Box

R = TypeVar("R", bound=Rules)
S = TypeVar("S")

# Given the turn and what follows the colon in "verb:argument", it says what happened.
Action = Callable[[Any, str], str]

MOST_PLAIN_FIELDS = 500
NOT_BY_HAND = ("format", "game", "seed", "edited", "labels", "packs", "choices", "play")
EVERYONES = (
    Value(("name",), "Name", "text"),
    Value(("belongings",), "Gear", "notes"),
    Value(("notes",), "Notes", "notes"),
)


@dataclass
class Foe:
    """Someone on the GM's screen."""

    name: str
    health: int = 0
    attacks: str = ""  # Dice in it can be rolled with a tap.
    key: str = ""  # Its card, if it has one.


class Numbers(NamedTuple):
    """A character's numbers for a widget in the rules: its fields, and where they come from."""

    fields: Mapping[str, object]
    note: str


class Play(ABC, Generic[R, S]):
    """Its sheet is the macros `body(turn)` and `last_roll(turn)` of the game's `live.html`."""

    shape: ClassVar[type]  # Of `Turn.state`.
    actions: ClassVar[Mapping[str, Action]]
    roll_actions: ClassVar[Mapping[str, Action]]  # These also bring `last_roll` into view.
    modules: ClassVar[tuple[ModuleType, ...]] = ()  # For its template to call.
    unedited: ClassVar[tuple[Path, ...]] = ()  # Ids and the like, which aren't for typing.
    health_name: ClassVar[str]

    def __init__(self, game: Game[R]) -> None:
        self.game = game

    @abstractmethod
    def values(self, turn: Turn[R, S]) -> Iterator[Value]:
        """Values with names, limits or options. Any other on the character gets a plain field."""

    def warnings(self, turn: Turn[R, S]) -> Iterator[str]:
        """What the rules don't allow, beyond the limits of `values`."""
        yield from ()

    @abstractmethod
    def vitals(self, turn: Turn[R, S]) -> list[Box]:
        """The numbers that a GM wants at a glance."""

    @abstractmethod
    def numbers(self, turn: Turn[R, S], widget: str) -> Numbers | None:
        """For one of the game's widgets, whose fields are in `turn.form`."""

    @abstractmethod
    def foes(self) -> list[Foe]:
        """The foes in the rules."""

    @abstractmethod
    def stranger(self, chance: Chance) -> Foe:
        """A quick non-player character."""

    def count_down(self, left: int, chance: Chance) -> tuple[int, str]:
        """A countdown's next number, and how it got there."""
        return max(0, left - 1), ""

    def turn(self, character: Document, form: Form | None = None, seed: str = "") -> Turn[R, S]:
        try:
            return Turn(self.game, self.shape, character, form, seed)
        except RulesError as error:
            raise InputError(f"This character's “play” is damaged. {error.problems[0]}.") from None

    def every_value(self, turn: Turn[R, S]) -> dict[str, Value]:
        named = [*EVERYONES, *self.values(turn)]
        known = [*(value.path for value in named), *((key,) for key in NOT_BY_HAND), *self.unedited]
        rest = islice(the_rest(turn.character, known), MOST_PLAIN_FIELDS)
        return {value.key: value for value in [*named, *rest]}

    def every_warning(self, turn: Turn[R, S]) -> list[str]:
        document = turn.document()
        limits = (value.warning(document) for value in self.values(turn))
        return [*filter(None, limits), *self.warnings(turn)]

    def act(self, character: Document, action: str, form: Form, seed: str) -> tuple[Document, str]:
        """The character after an action, and what to log. The same seed gives the same result."""
        turn = self.turn(character, form, seed)
        verb, _, argument = action.partition(":")
        if verb in ("set", "raise", "lower"):
            text = self._by_hand(turn, verb, argument)
        elif do := self.actions.get(verb) or self.roll_actions.get(verb):
            text = do(turn, argument)
        else:
            raise InputError(f"This sheet can't “{verb[:40]}”. Reload the page.")
        return labelled(self.game, turn.document() | {"edited": True}), text

    def _by_hand(self, turn: Turn[R, S], verb: str, key: str) -> str:
        if not (value := self.every_value(turn).get(key)):
            raise InputError("That is no longer on the sheet.")
        document = turn.document()
        was = value.shown(document)
        new = value.read(turn.form, document) if verb == "set" else value.stepped(verb, document)
        if value.path == ("name",) and not new:
            raise InputError("A character needs a name.")
        value.put(document, new)
        turn.load(document)
        for id, name in (value.options or {}).items():
            if id and id in (new if isinstance(new, list) else [new]):
                turn.name(id, name)
        if value.kind == "notes":
            return f"{value.label} changed."
        return f"{value.label}: {was or 'none'} → {value.shown(document) or 'none'}."
