"""A lead, and what they gather in play."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rollbook.core.characters import character as core
from rollbook.core.inputs.structure import Scores, read_from
from rollbook.core.rules.by_hand import ByHand
from rollbook.core.words import capitalized
from rollbook.games.woah.creation import TAGS
from rollbook.games.woah.mechanic import Kind
from rollbook.games.woah.model import WoahRules

TAG_KINDS = (*TAGS, "fleeting")
Side = Literal["easier", "harder"]


class Attributes(Scores):
    toughness: int
    agility: int
    intellect: int
    spirit: int


@dataclass
class Tag:
    kind: Annotated[
        str, ByHand("Kind of tag {}", among=lambda _: {it: capitalized(it) for it in TAG_KINDS})
    ]
    text: Annotated[str, ByHand("Tag {}")]


@dataclass(kw_only=True)
class Roll(core.Roll):
    """A test, from the tap that calls for it. It has no `card` until one is played."""

    test: str
    kind: Kind = "display"
    move: str = ""
    card: str = ""
    rivals: list[int] = field(default_factory=list)  # The other values in a contest.
    attribute: int = 0  # This and `preparation` are as they stood when the card was played.
    preparation: int = 0
    tags: dict[str, Side] = field(default_factory=dict)
    help: int = 0
    other: int = 0  # A foe's tags, or the scene's.
    adjacent: bool = False
    outcome: str = ""  # That `chosen` and `changes` belong to.
    chosen: list[str] = field(default_factory=list)  # Each is "menu/number".
    aside: str = ""  # What befell the deck, as it was worded.


@dataclass(kw_only=True)
class InPlay(core.InPlay):
    adversity: Annotated[list[str], ByHand("Hit box {}")] = field(default_factory=list)
    hand: Annotated[str, ByHand()] = ""  # As typed, like "QC 10S". The pile is all the rest.
    discards: Annotated[str, ByHand()] = ""
    initiative: Annotated[int, ByHand("Initiative card", 0, 13)] = 0  # While a fight lasts.
    real_cards: Annotated[bool, ByHand("I play real cards")] = False
    jokers: Annotated[bool, ByHand("Leave the Jokers in")] = False
    preparation: Annotated[bool, ByHand("Preparation in fights")] = False
    roll: Roll | None = None


SCORE = ByHand(
    "{}", "rules.numbers.attribute_lowest", "rules.numbers.attribute_highest", keys="attributes"
)
BOXES = ByHand("", "rules.numbers.hit_boxes_fewest", "rules.numbers.hit_boxes_most")


@dataclass(kw_only=True)
class Lead(core.Character[WoahRules]):
    unedited = ("class",)  # It is changed by changing its tag.

    attributes: Annotated[Attributes, SCORE]
    hit_boxes: Annotated[int, BOXES]
    level: Annotated[str, ByHand("Power level", among="levels")] = ""
    tags: list[Tag]
    code: str = ""
    motivation: str = ""
    situation: str = ""
    contact: str = ""
    contact_connection: str = ""
    connections: dict[str, str] = field(default_factory=dict)
    play: InPlay = field(default_factory=InPlay)

    @property
    def calling(self) -> str:
        """The text of the tag that is their class. No field can be called "class", its key."""
        return str(read_from(self).get("class", ""))

    @calling.setter
    def calling(self, text: str) -> None:
        read_from(self)["class"] = text

    def follow_class(self, was: str, now: str = "") -> None:
        """A tag has been reworded or lost. If it was their class, so is that."""
        if was == self.calling and all(tag.text != was for tag in self.tags):
            self.calling = now

    def tags_of(self, kind: str) -> list[str]:
        return [tag.text for tag in self.tags if tag.kind == kind]

    @property
    def adversity(self) -> list[str]:
        """The tags in hit boxes."""
        return [text for text in self.play.adversity if text]

    @property
    def full_boxes(self) -> int:
        return len(self.adversity)

    @property
    def is_down(self) -> bool:
        return self.full_boxes >= max(1, self.hit_boxes)

    @property
    def preparation(self) -> int:
        return self.play.initiative * self.play.preparation

    @property
    def tag_names(self) -> list[str]:
        """Every tag that can count in a test. Twins are numbered, since each counts."""
        texts = [tag.text for tag in self.tags if tag.text] + self.adversity
        return [
            f"{text} ({earlier + 1})" if (earlier := texts[:at].count(text)) else text
            for at, text in enumerate(texts)
        ]
