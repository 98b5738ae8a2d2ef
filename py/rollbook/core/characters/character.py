"""What every game's characters have. A game extends these three with fields of its own."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from rollbook.core.chance.dice import Faces
from rollbook.core.documents.changes import Change
from rollbook.core.inputs.structure import Data
from rollbook.core.rules.by_hand import FIXED, ByHand
from rollbook.core.rules.rulebook import Rules

R = TypeVar("R", bound=Rules)
T = TypeVar("T")


@dataclass(kw_only=True)
class Roll:
    """The last roll from a sheet. A game adds what it was made with, as the sheet then stood."""

    real: bool = False  # Its dice are typed.
    faces: Faces = field(default_factory=dict)  # All thrown, even if the pool has since shrunk.
    changes: list[Change] = field(default_factory=list)  # What its outcome did to the sheet.
    notes: list[str] = field(default_factory=list)  # The same, as it was worded. No rule reads it.
    since: list[Change] | None = None  # What other actions have done, once it has an outcome.

    @property
    def is_final(self) -> bool:
        """Whether it can never be amended, so that nothing need be kept to take it back."""
        return False


@dataclass(kw_only=True)
class InPlay:
    """What a character gathers in play. A game adds its `roll`, and whatever else it counts."""

    only_marked: ClassVar[bool] = True  # A field with no `ByHand` mark is fixed.

    meters: dict[str, int] = field(default_factory=dict)  # Those with no other place.
    roll_id: str = ""  # Of the last roll's line in the log.


@dataclass(kw_only=True)
class Character(Generic[R]):
    """A game's subclass has a field `play`, of its own subclass of `InPlay`."""

    sparse: ClassVar[bool] = True

    format: Annotated[int, FIXED]
    game: Annotated[str, FIXED]
    seed: Annotated[str, FIXED]
    name: str
    edited: Annotated[Any, FIXED] = False
    labels: Annotated[dict[str, str], FIXED] = field(default_factory=dict)
    packs: Annotated[Any, FIXED] = None
    choices: Annotated[dict[str, Any], FIXED] = field(default_factory=dict)
    adventure_hook: Annotated[str, ByHand("Your hook in the adventure")] = ""
    belongings: Annotated[Any, ByHand("Gear, a thing to a line", notes=True)] = ""
    notes: Annotated[Any, ByHand("Notes", notes=True)] = ""
    # What has passed between this sheet and a live table, since its last roll began.
    exchanged: Annotated[dict[str, str], FIXED] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.rules: R  # `Game.open` sets it.

    def label(self, id: str) -> str:
        """What the character knew a record as."""
        return self.labels.get(id, id)

    def name_of(self, key: str) -> str:
        """A record's name today or, if the rules have lost it, its label."""
        record = self.rules.records.get(key)
        return record.name if record else self.label(key.partition(":")[2])

    def worked_out(self, formula: str) -> int | None:
        """For a game whose meters' amounts are formulas."""
        return None

    def remember(self, *keys: str) -> None:
        """Label records that the character now uses."""
        self.labels |= {key.partition(":")[2]: self.name_of(key) for key in keys}


def with_key_renamed(ties: dict[str, T], old: str, new: str) -> dict[str, T]:
    return {new if name == old else name: tie for name, tie in ties.items()}


def packs_of(packs: object) -> list[str]:
    """The ids in a character's `packs`. A file may hold anything there."""
    each: list[Data] = (
        [it for it in packs if isinstance(it, dict)] if isinstance(packs, list) else []
    )
    return [it["id"] for it in each if isinstance(it.get("id"), str)]
