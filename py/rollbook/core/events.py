"""What happened, as data. The macro of the same name in an `events.txt` puts it into words."""

from dataclasses import dataclass, field
from typing import Any

from rollbook.core.errors import InputError


@dataclass(frozen=True)
class Event:
    kind: str
    facts: dict[str, Any] = field(default_factory=dict)  # Ids, numbers and dice: never a sentence.

    @classmethod
    def of(cls, kind: str, /, **facts: Any) -> "Event":
        return cls(kind, facts)


class Refusal(InputError):
    """The rules don't allow an action. Its reason is worded as any other event is."""

    def __init__(self, kind: str, /, **facts: Any) -> None:
        super().__init__(kind)
        self.reason = Event(kind, facts)


class Objection(Refusal):
    """A refusal that the table may overrule."""
