"""The shape of the rules of When Shadows Rise."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from rollbook.core.chance.cards import JACK, Card
from rollbook.core.chance.dice import Dice
from rollbook.core.rules import common
from rollbook.core.rules.records import NO_TEXT, Record, Text, ref
from rollbook.core.rules.rulebook import Rules
from rollbook.core.rules.tables import Row

Suit = Literal["C", "D", "H", "S"]


@dataclass(frozen=True, kw_only=True)
class Die:
    sides: int
    lowest: int

    @property
    def faces(self) -> range:
        return range(self.lowest, self.lowest + self.sides)

    def roll(self, dice: Dice) -> int:
        return dice.die(self.sides, self.lowest)


@dataclass(frozen=True, kw_only=True)
class Numbers:
    attribute_bonus: int  # On the d4, for a rolled attribute.
    attribute_points: int
    attribute_lowest: int
    attribute_highest: int
    age_lowest: int
    age_highest: int
    grown_at: int
    starting_cards: int
    years_per_level: int
    level_highest: int
    life_force_from: int
    hit_points_times: int
    deadly: int  # What a gun, a fire or something unnatural adds to its effect.
    skill_highest: int
    face_cards: dict[str, int]  # What each is worth, as levels or as a boost.
    luck: tuple[str, ...] = ref("difficulty")

    def worth(self, card: Card) -> int:
        return self.face_cards[("jack", "queen", "king")[card.rank - JACK]]

    def life_force(self, age: int) -> int:
        return self.life_force_from - age

    def hit_points(self, attributes: dict[str, int]) -> int:
        return (attributes["brawn"] + attributes["will"]) * self.hit_points_times


@dataclass(frozen=True, kw_only=True)
class Named(Record):
    """A record that links wherever its name stands."""

    def mentions(self) -> tuple[str, ...]:
        return (self.name,)


@dataclass(frozen=True, kw_only=True)
class Difficulty(Named):
    kind = "difficulty"

    d9s: int
    keeps: Literal["best", "worst"] = "best"  # Unless somebody chooses the other.


@dataclass(frozen=True, kw_only=True)
class Move(common.Move):
    search_weight = Record.search_weight

    roll: Literal["d13", "luck", "psychic"]
    outcomes: dict[str, Row]  # Each has its name as `text`, and what happens as `note`.


@dataclass(frozen=True, kw_only=True)
class Attribute(common.Attribute):
    side: Literal["Body", "Mind"]
    suit: Suit


@dataclass(frozen=True, kw_only=True)
class Skill(Named):
    kind = "skill"

    attribute: str = ref("attribute")
    specialties: tuple[Row, ...] = ()  # Our suggestions, tagged by era. None: it takes none.
    common: bool = False  # Anybody might pick it up, whatever their work.


@dataclass(frozen=True, kw_only=True)
class Power(Named):
    kind = "power"

    suit: Suit
    opposite: Suit
    scale: dict[int, str]  # Our examples, by the least effect that they take.

    def example(self, effect: int) -> str:
        return self.scale.get(
            max((least for least in self.scale if least <= effect), default=-1), ""
        )


@dataclass(frozen=True, kw_only=True)
class Essence(Record):
    kind = "essence"

    colour: str = ""
    angel: str
    skills: tuple[str, ...] = ref("skill")  # What the generator leans towards.


@dataclass(frozen=True, kw_only=True)
class Occupation:
    """What a role looks like in some eras, or in all if it names none."""

    name: str
    skills: dict[str, str]  # Most telling first, each with its specialty if it takes one.
    eras: tuple[str, ...] = ref("era", default=())
    from_age: int = 0


@dataclass(frozen=True, kw_only=True)
class Role(Record):
    kind = "role"

    animal: bool = False
    attribute: str = ref("attribute")  # What the generator favours, as with `skills`.
    skills: tuple[str, ...] = ref("skill", default=())
    occupations: tuple[Occupation, ...] = ()
    young: tuple[Occupation, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Animal(Record):
    kind = "animal"

    skills: dict[str, str]  # As for an occupation.
    looks: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Era(Record):
    kind = "era"

    when: str
    lacks: tuple[str, ...] = ref("skill", default=())
    names: dict[Literal["male", "female", "family", "animal"], tuple[str, ...]]


@dataclass(frozen=True, kw_only=True)
class FoeRoll:
    name: str
    skill: str = ref("skill")
    rating: int
    text: Text
    # What a success does: half its effect in damage, all of it, more, or as much life force.
    harm: Literal["half", "effect", "deadly", "feeds"] | None = None


@dataclass(frozen=True, kw_only=True)
class Foe(common.Foe):
    attributes: dict[str, int]
    life_force: int = 0
    rolls: tuple[FoeRoll, ...]
    weakness: Text = NO_TEXT

    def full_health(self, rules: "ShadowsRules") -> int:
        return rules.numbers.hit_points(self.attributes)


@dataclass(frozen=True, kw_only=True)
class ShadowsRules(Rules):
    d4: Die
    d9: Die
    numbers: Numbers
    animal_skills: dict[str, str]  # What the generator lets any Familiar pick up.
    difficulties: dict[str, Difficulty] = field(default_factory=dict)
    moves: dict[str, Move] = field(default_factory=dict)
    attributes: dict[str, Attribute] = field(default_factory=dict)
    skills: dict[str, Skill] = field(default_factory=dict)
    powers: dict[str, Power] = field(default_factory=dict)
    essences: dict[str, Essence] = field(default_factory=dict)
    roles: dict[str, Role] = field(default_factory=dict)
    animals: dict[str, Animal] = field(default_factory=dict)
    eras: dict[str, Era] = field(default_factory=dict)
    foes: dict[str, Foe] = field(default_factory=dict)

    def target_of(self, foe: Foe, roll: FoeRoll) -> int:
        return foe.attributes[self.skills[roll.skill].attribute] + roll.rating

    def problems(self) -> Iterator[str]:
        rolls = (tens * self.d9.sides + ones for tens in self.d4.faces for ones in self.d9.faces)
        if not any(self.numbers.age_lowest <= age <= self.numbers.age_highest for age in rolls):
            yield "numbers: the dice can roll no age from age_lowest to age_highest"
        for foe in self.foes.values():
            if list(foe.attributes) != list(self.attributes):
                yield f"foes.{foe.id}: give every attribute, in order"
        for role in self.roles.values():
            for work in (*role.occupations, *role.young):
                place = f"roles.{role.id}: {work.name}"
                yield from self._skill_problems(place, work.skills)
                for era in work.eras or self.eras:
                    if any(id in self.eras[era].lacks for id in work.skills):
                        yield f"{place}: has a skill that the era “{era}” lacks"
        for animal in self.animals.values():
            yield from self._skill_problems(f"animals.{animal.id}", animal.skills)
        yield from self._skill_problems("animal_skills", self.animal_skills)

    def _skill_problems(self, place: str, skills: dict[str, str]) -> Iterator[str]:
        for id, specialty in skills.items():
            if id not in self.skills:
                yield f"{place}: there is no skill:{id}"
            elif bool(specialty) != bool(self.skills[id].specialties):
                yield f"{place}: {id} takes {'no' if specialty else 'a'} specialty"
