"""What the page tells the engine of the table that a document is at."""

from dataclasses import dataclass, field
from typing import Any, TypeVar

from rollbook.core.errors import RulesError
from rollbook.core.events import Refusal
from rollbook.core.inputs.structure import AsStored, structure

T = TypeVar("T")
GM = "gm"  # In place of a seat: the sender of a request, or where one is to go.


@dataclass
class Other:
    """Another character of the party. A seat is known by the id of the GM's copy."""

    seat: str
    name: str
    roll: str = ""  # The id of their latest.


@dataclass
class Table:
    sender: str = ""  # If the action is another device's request.

    # For a character.
    others: list[Other] = field(default_factory=list)
    own: AsStored = field(default_factory=AsStored)  # What the GM's device says to it alone.
    is_called: bool = False  # For initiative.
    gm_is_here: bool = False
    is_secret: bool = False  # Its rolls are for the GM alone.
    is_copy: bool = False  # Some other device writes it.

    # For the campaign.
    seated: list[str] = field(default_factory=list)
    here: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.host: Any = None

    @property
    def secrecy(self) -> dict[str, str]:
        """A field for any request that tells of a roll."""
        return {"secret": "on"} if self.is_secret else {}

    def other(self, seat: str) -> Other:
        if not (found := next((it for it in self.others if it.seat == seat), None)):
            raise Refusal("not_at_the_table")
        return found


def heard(data: object, shape: type[T]) -> T:
    """From another device, and so not to be trusted. What doesn't fit counts as nothing said."""
    try:
        return structure(data, shape, strict=False)
    except (RulesError, ValueError):
        return shape()
