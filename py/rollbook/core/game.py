"""What a game gives the engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from rollbook.core.chance import Chance
from rollbook.core.forms import Dial, Event, Flag, Form, Reply, Report
from rollbook.core.linking import Linker
from rollbook.core.records import Record
from rollbook.core.rules import Rules
from rollbook.core.sheets import Sheet
from rollbook.core.steps import Choices, Step

if TYPE_CHECKING:
    from rollbook.core.contents import Contents
    from rollbook.core.play.play import Play
    from rollbook.core.views import Views

R = TypeVar("R", bound=Rules)

Character = dict[str, Any]  # Plain JSON, so that keys from other releases survive.
Widget = Callable[[Any, Event], Reply]  # Its first argument is the game.


def packs_of(character: Character) -> list[str]:
    """The ids of the packs that a character was made with. A file may hold anything there."""
    packs = character.get("packs")
    ids = [it.get("id") for it in packs if isinstance(it, dict)] if isinstance(packs, list) else []
    return [id for id in ids if isinstance(id, str)]


class Preset(NamedTuple):
    """A button of the generator: a new character who keeps these steps of the one on show."""

    label: str
    keeps: tuple[str, ...]


class Game(ABC, Generic[R]):
    """A folder in `rollbook.games` names its subclass `GAME`."""

    shape: ClassVar[type[Rules]]
    flags: ClassVar[Sequence[Flag]]
    examples: ClassVar[Sequence[str]]  # Of `flags`, for `--help`.
    widgets: ClassVar[Mapping[str, Widget]]
    helpers: ClassVar[Sequence[Callable[..., Any]]] = ()  # Functions that its templates call.
    presets: ClassVar[Mapping[str, Preset]] = {}
    # By kind, the ids that its code names, with spaces between. No pack may remove them.
    essential: ClassVar[Mapping[str, str]] = {}

    def __init__(self, id: str, rules: R, texts: Mapping[str, str] | None = None) -> None:
        self.id = id
        self.rules = rules
        self.linker = Linker(id, rules.records, strict=not rules.packs)
        self.contents: dict[str, Contents] = {}  # Of its packs, by id.
        self._texts = texts

    @cached_property
    def views(self) -> "Views":
        from rollbook.core.views import Views  # On demand: the command line needs no Jinja.

        names = {helper.__name__: helper for helper in (*self.helpers, packs_of)}
        package = f"rollbook.games.{self.id}"
        return Views(package, texts=self._texts, game=self, rules=self.rules, **names)

    def card(self, record: Record, *, at_home: bool = False) -> str:
        """The HTML under a card's heading. At home, it holds the anchors of what it lists."""
        templates = f"cards/{record.kind}.html", "card.html"
        return str(self.views.render(*templates, record=record, at_home=at_home))

    def widget(self, name: str, action: str = "change", **fields: object) -> Reply:
        """A widget's reply to these fields, so that the build can print its first state."""
        return self.widgets[name](self, Event(action, Form.of(**fields)))

    @abstractmethod
    def roll(self, form: Form, chance: Chance) -> Report: ...

    @abstractmethod
    def odds(self, form: Form) -> dict[str, Fraction]: ...

    @property
    @abstractmethod
    def dials(self) -> Sequence[Dial]: ...

    @cached_property
    def play(self) -> "Play[Any, Any]":
        """`PLAY` in the game's `play` module, imported when a sheet is first played."""
        play: Play[Any, Any] = import_module(f"rollbook.games.{self.id}.play").PLAY(self)
        return play

    @cached_property
    def steps(self) -> Sequence[Step]:
        return list(self.creation())

    @abstractmethod
    def creation(self) -> Iterator[Step]: ...

    @abstractmethod
    def finish(self, choices: Choices) -> Character:
        """All that follows from legal choices, with no more chance: `name`, `labels` and so on."""

    @abstractmethod
    def sheet(self, character: Character) -> Sheet:
        """Reads the character's own keys and not its choices, since the rules may have changed."""

    @property
    def party_sizes(self) -> range:
        return range(2, 7)

    def fits(self, character: Character, others: Sequence[Character]) -> bool:
        """Whether a character may join a party."""
        return True

    def bind(self, party: Sequence[Character], chance: Chance) -> list[Character]:
        """The party with its ties to each other, in place of any that it had."""
        return list(party)

    def rename(self, character: Character, old: str, new: str) -> Character:
        """The character with its ties to `old` pointing at `new`."""
        return character
