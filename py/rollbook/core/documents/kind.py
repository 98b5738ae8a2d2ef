"""A kind of document: its shape, its actions and its view. Being one brings the rest."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, TypeVar

from rollbook.core.chance.streams import Chance
from rollbook.core.documents.editor import Editor, values_in
from rollbook.core.documents.turn import Member, Turn
from rollbook.core.documents.values import Value
from rollbook.core.errors import InputError, RulesError
from rollbook.core.game import Game
from rollbook.core.inputs.actions import Action, Actions
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply
from rollbook.core.inputs.structure import Data, structure, to_data
from rollbook.core.rules.by_hand import ByHand
from rollbook.core.rules.rulebook import Rules
from rollbook.core.views.wording import Wording

R = TypeVar("R", bound=Rules)
S = TypeVar("S")


class Kind(Generic[R, S]):
    """Saving, undo, two tabs, backups and imports come from `widgets/document.py` and the page."""

    id: ClassVar[str]
    title: ClassVar[str]
    shape: ClassVar[type[Any]]  # A dataclass.
    actions: ClassVar[Actions] = {}  # Each is a function of a `Turn`.
    template: ClassVar[str]  # Its `slot_` macros take the state and the viewer.
    viewer: ClassVar[type[Any] | None] = None  # A dataclass, which is read from the form.
    # One that can't be opened is begun again, which Undo takes back. Otherwise it is an error.
    expendable: ClassVar[bool] = True
    many: ClassVar[bool] = False  # Otherwise it is some page's own, and there is only the one.
    past_undo: ClassVar[tuple[str, ...]] = ()  # Keys that Undo leaves as they are.
    requests: ClassVar[tuple[str, ...]] = ()  # The verbs that a player's device may ask of it.

    def __init__(self, game: Game[R, Any]) -> None:
        self.game, self.rules = game, game.rules
        self.party: Sequence[Member] = ()  # For a page that shows one.
        self.table: Any = None  # The live table that it is at, if it is at one.

    def begin(self, form: Form, chance: Chance) -> S:
        """A new one, for a page that has none yet."""
        begun: S = self.shape()
        return begun

    def open(self, data: Data) -> S:
        try:
            state: S = structure(self.migrated(data), self.shape, strict=False)
        except RulesError as error:
            raise InputError(f"This {self.title} is damaged. {error.problems[0]}.") from None
        if not self.is_sound(state):
            raise InputError(f"This {self.title} is damaged, or its rules have changed.")
        return state

    def to_data(self, state: S) -> Data:
        data: Data = to_data(state)
        return data

    def migrated(self, data: Data) -> Data:
        """A copy of what an earlier release stored, as this one would store it."""
        return data

    def is_sound(self, state: S) -> bool:
        """Whether it makes sense, beyond its types. Storage and files may hold anything."""
        return True

    def apply(self, turn: Turn[R, S], action: Action) -> None:
        action.run(turn)

    def view(self, state: S, viewer: Any) -> Reply:
        return Reply(self.game.views.slots(self.template, state, viewer))

    def files(self, state: S, data: Data, form: Form) -> Mapping[str, str]:
        """To download: a `name`, and `markdown` or a `zip` in base64."""
        raise InputError(f"A {self.title} has no Markdown.")

    def listing(self, state: S) -> tuple[str, str]:
        """Its name and a line about it, which let a page list it without the engine."""
        return f"{self.title[0].upper()}{self.title[1:]} for {self.rules.about.name}", ""

    def wording(self, state: S) -> Wording:
        return self.game.views.wording()

    def tray_line(self, state: S, line: str) -> str:
        return line

    def marks(self, state: S) -> Mapping[tuple[str, ...], ByHand]:
        """For the hand editor, by path, beyond those on the fields."""
        return {}

    def edited(self, turn: Turn[R, S], value: Value, was: Any) -> None:
        """Whatever follows from a change by hand."""

    def editor(self, state: S) -> Editor:
        return Editor(values_in(state, self.marks(state)))
