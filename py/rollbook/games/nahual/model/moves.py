"""The shape of a move: what it rolls, its outcomes and their effects."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import ClassVar, Literal, get_args

from rollbook.core.rules import common
from rollbook.core.rules.records import NO_TEXT, Text, ref

AttributeId = Literal["fury", "nerve", "wit", "passion"]
ATTRIBUTES: tuple[AttributeId, ...] = get_args(AttributeId)
Score = Literal[AttributeId, "nahuality", "tonal"]
# "difference" is the gap between Nahuality and Tonal.
Rolled = Literal[Score, "bond", "difference", "frustration"]
Counter = Literal[
    Score, "frustration", "xp", "barter", "hearts", "holds", "wounds", "bond", "devil-bond", "fails"
]
OutcomeId = Literal["fail", "weak", "strong", "epic"]
Need = Literal["transformed", "pact"]  # A pact is an unbroken one, with the devil at hand.


@dataclass(frozen=True, kw_only=True)
class Effect:
    """A change that the rules state in numbers. Cards word it, so the text need not."""

    gain: dict[Counter, int] = field(default_factory=dict)  # Negative to lose.
    forward: int = 0  # Dice on the next roll.
    ongoing: int = 0  # Dice on every roll that it applies to.
    hits: int = 0
    instead: Score | None = None  # Roll this in place of what `moves` roll.
    harm: int = 0  # Added to harm that you inflict.
    inflict: int = 0  # Harm inflicted outright.
    weapon: bool = False  # Inflict the harm of your weapon.
    harm_at_most: int = 0  # A limit on harm that you inflict.
    harm_taken: int = 0  # Added to the blow that the move is rolled for.
    resistance: int = 0
    heal: int = 0
    heal_by: AttributeId | None = None  # Heal as many wounds as this attribute.
    healing: int = 0  # Added to wounds that you heal.
    stages: int = 0  # Past the stage that you aimed for; negative for short of it.
    new_devil_bond: int = 0
    boost_dice: int = 0  # Roll this many for a boost, and keep either.
    reroll: Literal["keep-second", "keep-either"] | None = None
    grants: str | None = ref("move", default=None)
    through_devil: bool = False  # It is your devil that makes the granted move.
    stand_down: int = 0  # Dice for how many other enemies give up.
    steals_half: Counter | None = None  # Of what someone else has just gained.
    second_trade: bool = False
    out_of_control: bool = False

    moves: tuple[str, ...] = ref("move", default=())  # Only on these.
    replaces: str | None = ref("move", default=None)  # In place of that move's own bonus.
    when: str = ""  # A condition for the table to judge, such as "in battle".
    who: Literal["you", "them"] = "you"
    outcome: OutcomeId | None = None  # Only if one of `moves` comes to this.
    for_charge: bool = False  # Its condition is about the character whom you guard.
    needs: tuple[Need, ...] = ()  # Without these, a sheet objects to its condition...
    owning: str | None = ref("move", default=None)  # ...and without this move of your own.

    # What a sheet can judge for itself. With any of these, `when` only explains.
    always: bool = False
    during: Literal["transformed", "masked"] | None = None
    rolling: Score | None = None  # Only on moves that roll this...
    most: int = 0  # ...and this many times on one.
    groups: tuple[str, ...] = ()  # Only on moves of these groups.
    per_hold: bool = False  # Once for each of this move's holds that is spent.
    per_hour: bool = False  # Once for each extra hour spent on this move, up to `most`.
    at_fails: int = 0  # Once this many fails are marked, which it erases.

    @property
    def needs_a_stage(self) -> bool:
        return self.during == "transformed"

    @property
    def judged(self) -> bool:
        """Whether the table must say that it applies."""
        settled = self.always or self.during or self.rolling or self.at_fails or self.per_hold
        return bool(self.when) and not (settled or self.per_hour)

    @property
    def hurts(self) -> bool:
        return bool(self.inflict or self.weapon)


def switch_of(id: str, each: tuple[Effect, ...], effect: Effect) -> str:
    """The switch for one of a record's effects. Those with one condition share one."""
    return f"{id}.{[it.when for it in each].index(effect.when)}" if effect.judged else ""


@dataclass(frozen=True, kw_only=True)
class Choice:
    shorthand: ClassVar[str] = "text"

    text: Text
    effects: tuple[Effect, ...] = ()
    otherwise: tuple[Effect, ...] = ()  # If it is not chosen.
    choose: int = 0  # How many further choices it brings...
    menu: str = ""  # ...from this one of the move's menus.


@dataclass(frozen=True, kw_only=True)
class Menu:
    name: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True, kw_only=True)
class Consequence:
    shorthand: ClassVar[str] = "text"

    text: Text
    effects: tuple[Effect, ...] = ()
    choose: int = 0  # How many choices `text` says to take...
    menu: str = ""  # ...from this one of the move's menus.


@dataclass(frozen=True, kw_only=True)
class Outcome(Consequence):
    doubles: bool = False  # One of its choices counts twice.
    optional: bool = False  # Its choice may be left unmade.
    pc: Consequence | None = None  # What happens instead against a player's character.


@dataclass(frozen=True, kw_only=True)
class Move(common.Move):
    group: Literal["basic", "secondary", "trade", "archetype", "nahual", "advanced"]
    archetype: str | None = ref("archetype", default=None)
    trade: str | None = ref("trade", default=None)  # With `archetype`: its move for that trade.
    roll: Rolled | None = None
    pc_roll: Rolled | None = None  # What a player's character rolls against it, in its place.
    inverted: bool = False
    # One left out shares the line of the next lower; a fail left out is the Marakame's move.
    outcomes: dict[OutcomeId, Outcome] = field(default_factory=dict)
    menus: dict[str, Menu] = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
    after: Text = NO_TEXT  # Finer points, under the outcomes.
    at_creation: bool = False
    answers_harm: bool = False  # It is rolled for a blow, before or after that is taken.
    needs: tuple[Need, ...] = ()  # Without these, a sheet objects to it.
    words: tuple[str, ...] | None = None  # Given where the name alone is a common word.

    @property
    def costs(self) -> list[Effect]:
        """What is paid before it rolls."""
        return [it for it in self.effects if it.gain and it.who == "you" and not it.judged]

    @property
    def gains_at_a_tap(self) -> list[Effect]:
        """What making it does, if it doesn't roll."""
        mine = (it for it in self.effects if self.when and not self.roll and it.who == "you")
        return [it for it in mine if it.gain and "bond" not in it.gain]

    @property
    def effects_on_them(self) -> list[Effect]:
        """What making it does to the other character, whatever any roll gives."""
        return [it for it in self.effects if it.who == "them"]

    @property
    def choices(self) -> list[Choice]:
        return [choice for menu in self.menus.values() for choice in menu.choices]

    @property
    def possible_effects(self) -> list[Effect]:
        """Its own, and those of every outcome and choice."""
        cases: list[Outcome | Choice] = [*self.outcomes.values(), *self.choices]
        return [*self.effects, *(effect for case in cases for effect in case.effects)]

    def mentions(self) -> tuple[str, ...]:
        return (self.name,) if self.words is None else self.words

    def problems(self) -> Iterator[str]:
        if bool(self.roll) != ("weak" in self.outcomes):
            yield "a move has both a roll and a weak outcome, or neither"
        for id, outcome in self.outcomes.items():
            for case in (outcome, outcome.pc):
                if case and case.choose and case.menu not in self.menus:
                    yield f"the {id} outcome chooses from “{case.menu}”, which is not in its menus"
        for choice in self.choices:
            if choice.choose and choice.menu not in self.menus:
                yield f"a choice chooses from “{choice.menu}”, which is not in its menus"
