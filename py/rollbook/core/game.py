"""What a game gives the engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple, TypeVar

from rollbook.core.chance.dice import Cup, RealDice
from rollbook.core.chance.streams import Chance
from rollbook.core.characters import meters
from rollbook.core.characters.character import Character, packs_of
from rollbook.core.characters.settings import Menu, Setting
from rollbook.core.characters.sheets import Entry, Section, Sheet
from rollbook.core.characters.steps import Choices, Step
from rollbook.core.errors import InputError, RulesError
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.structure import Data, structure
from rollbook.core.mechanics.mechanic import Mechanic, Odds, label_of
from rollbook.core.rules import aliases
from rollbook.core.rules.pack_contents import Contents
from rollbook.core.rules.records import Record
from rollbook.core.rules.rulebook import Rules
from rollbook.core.views.linking import Linker

if TYPE_CHECKING:
    from rollbook.core.views.rendering import Views

R = TypeVar("R", bound=Rules)
C = TypeVar("C", bound=Character[Any])


class Preset(NamedTuple):
    """A button of the generator: a new character who keeps these steps of the one on show."""

    label: str
    keeps: tuple[str, ...]


class Report(NamedTuple):
    """A roll, for programs and for people."""

    data: Data
    text: str


class Game(ABC, Generic[R, C]):
    """A folder in `rollbook.games` names its subclass `GAME`."""

    shape: ClassVar[type[Rules]]
    character: ClassVar[type[Character[Any]]]
    mechanic: ClassVar[type[Mechanic[Any, Any, Any]]]
    # Its own, by name: a `Mechanic`, a `Kind` of document or a function, as "module.name" under
    # the game's folder. Each is imported at first use, so that a first roll waits for none.
    widgets: ClassVar[Mapping[str, str]] = {}
    helpers: ClassVar[Sequence[Callable[..., Any]]] = ()  # Functions that its templates call.
    presets: ClassVar[Mapping[str, Preset]] = {}
    settings: ClassVar[Sequence[Setting]] = ()  # Of its generators.
    # By kind, the ids that its code names, with spaces between. No pack may remove them.
    essential: ClassVar[Mapping[str, str]] = {}
    is_a_pack: ClassVar[bool] = False  # Its rules are a pack's, and its code is the core's.

    def __init__(self, id: str, rules: R, texts: Mapping[str, str] | None = None) -> None:
        self.id = id
        self.rules = rules
        self.rolls = self.mechanic(rules)
        self.linker = Linker(id, rules.records, strict=not rules.packs)
        self.contents: dict[str, Contents] = {}  # Of its packs, by id.
        self._texts = texts

    @cached_property
    def views(self) -> "Views":
        from rollbook.core.views.rendering import Views  # On demand: most commands need no Jinja.

        names: Data = {it.__name__: it for it in (*self.helpers, label_of, packs_of)}
        names |= {"game": self, "rules": self.rules, "name": self.rules.name_of}
        return Views(self.package(), texts=self._texts, **names)

    @property
    def play_module(self) -> Any:
        """It names a subclass of `Play` as `PLAY`, and is imported when a sheet is first played."""
        return import_module(f"{self.package()}.play")

    @classmethod
    def package(cls) -> str:
        return cls.__module__.removesuffix(".game")

    def failures(self) -> Iterator[str]:
        """Mistakes in its rules that show only when they are tried, each after its path."""
        yield from ()

    @classmethod
    def own_widget(cls, name: str) -> Any:
        module, _, member = cls.widgets[name].rpartition(".")
        return getattr(import_module(f"{cls.package()}.{module}"), member)

    def card(self, record: Record, *, at_home: bool = False) -> str:
        """The HTML under a card's heading. At home, it holds the anchors of what it lists."""
        templates = f"cards/{record.kind}.html", "card.html"
        return str(self.views.render(*templates, record=record, at_home=at_home))

    def telling(self, adventure: Record) -> Any:
        """For an adventure's card. Its module makes characters, so it comes after this one."""
        return import_module("rollbook.core.views.adventures").told(self, adventure)

    def roll(self, flags: Form, chance: Chance) -> Report:
        rolls, say, (real, _) = self.rolls, self.views.wording(), self.mechanic.real
        cup = Cup(source=RealDice(flags.text(real)) if flags.flag(real) else chance)
        with say.refusals():
            result = rolls.resolve(inputs := rolls.read(flags, from_flags=True), cup)
        cup.check()
        return Report(rolls.report(inputs, result), say(rolls.event, inputs, result))

    def odds(self, flags: Form) -> Odds:
        with self.views.wording().refusals():
            return self.rolls.odds(self.rolls.read(flags, from_flags=True))

    @cached_property
    def steps(self) -> Sequence[Step]:
        return list(self.creation())

    @cached_property
    def menus(self) -> Sequence[Menu]:
        """The settings with several values: what a table decides for all its characters."""
        return ()

    @property
    def every_setting(self) -> Sequence[Setting | Menu]:
        return [*self.settings, *self.menus]

    @cached_property
    def stepless_menus(self) -> Sequence[Menu]:
        """Those that a generator of one character needs: it offers the rest as parts."""
        return [it for it in self.menus if all(it.id != step.id for step in self.steps)]

    @abstractmethod
    def creation(self) -> Iterator[Step]: ...

    @abstractmethod
    def finish(self, choices: Choices) -> Data:
        """All that follows from legal choices, with no more chance: `name`, `labels` and so on."""

    def so_far(self, choices: Choices) -> Sheet:
        """For the builder: the sheet as far as the first few steps, or all of them, decide it."""
        return Sheet(choices.get("name", ""), "", [], [])

    def open(self, data: Data) -> C:
        """A saved character, typed. `to_data` gives it back, with any keys that we don't know."""
        data = self.with_ids_of_today(data)
        try:
            character: Any = structure(self.migrated(data), self.character, strict=False)
        except RulesError as error:
            problems = "; ".join(error.problems[:5])
            raise InputError(f"This character is damaged. {problems}.") from None
        character.rules = self.rules
        meters.start(character)
        opened: C = character
        return opened

    def with_ids_of_today(self, data: Data) -> Data:
        renamed = self.rules.renamed
        return aliases.with_ids_of_today(data, renamed) if renamed else data

    def migrated(self, data: Data) -> Data:
        """A copy of what an earlier release stored, as this one would store it."""
        return data

    def is_of_earlier_rules(self, character: Data) -> bool:
        """Whether its choices were made under rules since corrected, and so can't be checked."""
        return False

    def sheet(self, character: Data | C) -> Sheet:
        opened = self.open(character) if isinstance(character, dict) else character
        sheet, hook = self.layout(opened), opened.adventure_hook
        sections = [Section("Your hook", [Entry(text=hook)])] if hook else []
        tracks = list(meters.tracks(opened))
        return replace(sheet, sections=[*sections, *sheet.sections], tracks=tracks)

    @abstractmethod
    def layout(self, character: C) -> Sheet:
        """Reads the character's own values and not its choices, as the rules may have changed."""

    def concept(self, character: C) -> str:
        """The line under its name."""
        return self.layout(character).concept

    @property
    def party_sizes(self) -> range:
        return range(2, 7)

    def fits(self, character: C, others: Sequence[C]) -> bool:
        """Whether a character may join a party."""
        return True

    def bind(self, members: Sequence[C], chance: Chance) -> None:
        """Give the party its ties to each other, in place of any that it had."""
        return

    def rename(self, character: C, old: str, new: str) -> None:
        """Point the character's ties to `old` at `new`."""
        return
