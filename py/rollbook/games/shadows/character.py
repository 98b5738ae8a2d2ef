"""One life, and what it gathers in play.

Hit points, life force, Luck rolls, powers and the hand are the character's own keys, and play
changes them where they are.
"""

from dataclasses import dataclass, field
from typing import Annotated, Any

from rollbook.core.chance.cards import PACK, Card, cards_of
from rollbook.core.characters import character as core
from rollbook.core.inputs.structure import Scores
from rollbook.core.rules.by_hand import FIXED, ByHand
from rollbook.games.shadows.mechanic import USUAL
from rollbook.games.shadows.model import ShadowsRules

LUCK = "luck"  # The one skill whose rolls are counted.
DEAD, DOWN = "death", "down"  # The ids of their terms.


class Attributes(Scores):
    brawn: int
    grace: int
    wits: int
    will: int


def _attributes(it: Any) -> dict[str, str]:
    return {id: it.name_of(f"attribute:{id}") for id in it.attributes}


def _specialised(it: Any) -> dict[str, str]:
    return {id: it.name_of(f"skill:{id}") for id in [*it.specialties, *it.needing_a_specialty]}


@dataclass
class Plan:
    """How the next D13 roll will be made. Its cards stay in the hand until then."""

    difficulty: str = USUAL
    attribute: Annotated[str, ByHand(among=_attributes, blank="As usual")] = ""
    uncertain: Annotated[bool, ByHand()] = False
    cards: dict[str, str] = field(default_factory=dict)  # By "boost", "target" or "roll".


@dataclass(kw_only=True)
class Roll(core.Roll):
    attribute: str
    score: int  # The attribute's.
    difficulty: str
    skill: str = ""
    rating: int = 0  # In full, even outside the specialty.
    outside_specialty: bool = False
    uncertain: bool = False  # Until the d4 is shown.
    chosen: int | None = None
    cards: dict[str, str] = field(default_factory=dict)  # As for a plan.


@dataclass
class PowerUse:
    """The last use of a power."""

    power: str
    level: int
    age: int
    d99: int | None = None  # None while real dice are awaited.
    cards: list[str] = field(default_factory=list)
    done: bool = False
    life_force_left: int = 0


@dataclass
class PastLife:
    name: Annotated[str, ByHand("Past life {}: name")]
    about: Annotated[str, ByHand("Past life {}: who they were")] = ""
    age: Annotated[int, ByHand("Past life {}: age")] = 0
    fate: Annotated[str, ByHand("Past life {}: how it ended")] = ""
    belongings: Annotated[str, ByHand("Past life {}: gear", notes=True)] = ""
    # Its whole sheet, packed as in a link: that is small, and adds no depth to this one.
    sheet: Annotated[str, FIXED] = ""  # Empty if it ended before sheets were kept.


@dataclass(kw_only=True)
class InPlay(core.InPlay):
    real_dice: Annotated[bool, ByHand("I throw real dice")] = False
    plan: Plan = field(default_factory=Plan)
    roll: Roll | None = None
    use: PowerUse | None = None  # Never at the same time as `roll`.
    discards: list[str] = field(default_factory=list)  # The deck is whatever is nowhere else.
    past_lives: list[PastLife] = field(default_factory=list)  # The earliest first.


SCORE = ByHand(
    "{}", "rules.numbers.attribute_lowest", "rules.numbers.attribute_highest", keys="attributes"
)
LEVEL = ByHand("{}", 0, "rules.numbers.level_highest", keys="powers", every=True)
RATING = ByHand("{}", 0, "rules.numbers.skill_highest", keys="skills", every=True)
HAND = ByHand("Cards in hand", among=lambda _: {card.code: card.name for card in PACK})


@dataclass(kw_only=True)
class Life(core.Character[ShadowsRules]):
    attributes: Annotated[Attributes, SCORE]
    attribute_method: Annotated[str, FIXED] = ""
    hit_points: int
    life_force: int
    luck_rolls: int = 0
    age: Annotated[int, ByHand(lowest="rules.numbers.age_lowest")]
    psychic_years: Annotated[int, ByHand(lowest=0)] = 0
    skill_points: Annotated[int, ByHand(lowest=0)] = 0
    psychic: Annotated[dict[str, int], LEVEL]
    skills: Annotated[dict[str, int], RATING]
    specialties: Annotated[
        dict[str, str], ByHand("{} specialty", keys=_specialised, every=True)
    ] = field(default_factory=dict)
    hand: Annotated[list[str], HAND] = field(default_factory=list)
    psychic_allowed: Annotated[bool, ByHand("This adventure has powers")] = True
    essence: Annotated[str, ByHand(among="essences")]
    essence_name: Annotated[str, ByHand("Essence's name")] = ""
    era: Annotated[str, ByHand(among="eras")] = ""
    role: Annotated[str, ByHand(among="roles")]
    animal: Annotated[str | None, ByHand(among="animals", blank="None")] = None
    occupation: Annotated[str | None, ByHand()] = None
    gender: str = ""
    look: str = ""
    memory: str = ""
    dread: str = ""
    fate: Annotated[str | None, FIXED] = None  # How it ended, on the sheet of a past life.
    play: InPlay = field(default_factory=InPlay)

    @property
    def held(self) -> tuple[Card, ...]:
        """The hand. A sheet may hold anything, and what is no card is passed over."""
        return tuple(card for card in cards_of(self.hand) if not card.is_joker)

    @property
    def full_hit_points(self) -> int:
        return self.rules.numbers.hit_points(
            dict.fromkeys(self.rules.attributes, 0) | self.attributes
        )

    @property
    def most_hit_points(self) -> int:
        numbers = self.rules.numbers
        return numbers.hit_points(dict.fromkeys(self.rules.attributes, numbers.attribute_highest))

    @property
    def full_luck(self) -> int:
        return len(self.rules.numbers.luck)

    @property
    def next_luck(self) -> str:
        """The difficulty of the next Luck roll, if there is one left."""
        return self.rules.numbers.luck[-self.luck_rolls :][0] if self.luck_rolls > 0 else ""

    @property
    def condition(self) -> str:
        """The id of the term for it, if they are dead or down."""
        return DEAD if self.life_force <= 0 else DOWN if self.hit_points <= 0 else ""

    @property
    def unknown_in_this_era(self) -> tuple[str, ...]:
        return era.lacks if (era := self.rules.eras.get(self.era)) else ()

    @property
    def needing_a_specialty(self) -> list[str]:
        return [
            id for id, it in self.rules.skills.items() if it.specialties and self.skills.get(id)
        ]
