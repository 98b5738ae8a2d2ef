"""The shape of Woah!'s rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar, Literal

from rollbook.core.chance.cards import SIGNS, SUITS
from rollbook.core.rules import common
from rollbook.core.rules.records import NO_TEXT, Record, Text, ref
from rollbook.core.rules.rulebook import Rules

OutcomeId = Literal["failure", "partial", "success"]
OUTCOMES: tuple[OutcomeId, ...] = ("failure", "partial", "success")
WIDEST = 12  # The generator weighs every spread of the attributes.
Cost = Literal["adversity", "negative-tag", "resource"]  # What a consequence does to a sheet.
ROLE = re.compile(r"\{([\w-]+)\}")  # In an outline's wording.


@dataclass(frozen=True, kw_only=True)
class Attribute(common.Attribute):
    suit: Literal["C", "D", "H", "S"]
    opposed: str = ref("attribute")

    @property
    def sign(self) -> str:
        return SIGNS[self.suit]

    @property
    def suit_name(self) -> str:
        return SUITS[self.suit]


@dataclass(frozen=True, kw_only=True)
class Outcome:
    shorthand: ClassVar[str] = "text"

    text: Text = NO_TEXT
    pick: dict[str, int] = field(default_factory=dict)  # How many, from each of the move's menus.
    costs: tuple[Cost, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Menu:
    name: str  # Completes "Pick 1 ...", in a move with several menus.
    options: tuple[str, ...]
    costs: dict[Cost, int] = field(default_factory=dict)  # The option that brings each, from 1.


@dataclass(frozen=True, kw_only=True)
class Move(common.Move):
    """An action template."""

    when: Text = field()  # Completes "When ...".
    usual: str = ref("attribute")  # Only where its card starts: the table picks the attribute.
    outcomes: dict[OutcomeId, Outcome]
    menus: dict[str, Menu] = field(default_factory=dict)

    def mentions(self) -> tuple[str, ...]:
        return (self.name,) if " " in self.name else ()  # "Help" and "Steal" are common words.

    def problems(self) -> Iterator[str]:
        if len(self.outcomes) != len(OUTCOMES):
            yield "a move needs a failure, a partial and a success"
        for id, outcome in self.outcomes.items():
            for menu, count in outcome.pick.items():
                if menu not in self.menus or count > len(self.menus[menu].options):
                    yield f"the {id} picks more from “{menu}” than its menus hold"
        for name, it in self.menus.items():
            if not all(0 < number <= len(it.options) for number in it.costs.values()):
                yield f"a cost in “{name}” names an option that it lacks"


@dataclass(frozen=True, kw_only=True)
class Level(Record):
    """A story's power level."""

    kind = "level"

    total: int  # Of a lead's attribute modifiers.


@dataclass(frozen=True, kw_only=True)
class Threat:
    """A test that a foe calls for. The lead plays the card: foes have no hand."""

    name: str
    move: str = ref("move")
    test: str = ref("attribute")
    tag: Literal["easier", "harder"] | None = None  # What the foe's tags do to the lead's card.
    leaves: str  # The negative tag that a failure brings.


@dataclass(frozen=True, kw_only=True)
class Foe(common.Foe):
    health_field = "hit_boxes"

    hit_boxes: int
    tags: tuple[str, ...]
    threats: tuple[Threat, ...]


@dataclass(frozen=True, kw_only=True)
class Outline(Record):
    """A generator of settings, campaigns or stories."""

    kind = "outline"

    roles: dict[str, str] = ref("table")  # What fills each `{role}` of its wording.
    headline: str
    facts: tuple[str, ...] = ()  # Roles that get a line to themselves.


@dataclass(frozen=True, kw_only=True)
class Stage(Record):
    kind = "stage"
    search_weight = 1

    outline: str = ref("outline")
    act: str
    mechanics: Text = NO_TEXT
    quarters: int = 0  # Its length, in quarters of a session.
    prompts: tuple[str, ...]  # Ours: ways for the generator to fill it in.


@dataclass(frozen=True, kw_only=True)
class Numbers:
    hand: int
    refill_below: int
    face: int  # The lowest value that is a Face.
    test_suit: int
    opposed_suit: int
    tag: dict[str, int]  # Easier and harder.
    adjacent: int
    attribute_lowest: int
    attribute_highest: int
    hit_boxes_fewest: int
    hit_boxes_most: int
    hit_boxes_ordinary: int
    tags_fewest: int  # Of each kind, at creation.
    tags_most: int
    level: str = ref("level")  # Unless the player chooses another.


@dataclass(frozen=True, kw_only=True)
class WoahRules(Rules):
    numbers: Numbers
    attributes: dict[str, Attribute]
    moves: dict[str, Move]
    levels: dict[str, Level]
    outlines: dict[str, Outline]
    stages: dict[str, Stage]
    foes: dict[str, Foe]

    def stages_of(self, outline: str) -> list[Stage]:
        return [stage for stage in self.stages.values() if stage.outline == outline]

    def problems(self) -> Iterator[str]:
        if self.numbers.attribute_highest - self.numbers.attribute_lowest > WIDEST:
            yield f"numbers.attribute_highest: it can be at most {WIDEST} above the lowest"
        for id, outline in self.outlines.items():
            wording = [outline.headline, *(p for it in self.stages_of(id) for p in it.prompts)]
            named = [role for line in wording for role in ROLE.findall(line)]
            for role in (*named, *outline.facts):
                if role not in outline.roles:
                    yield f"outlines.{id}: it has no role called “{role}”"
