"""What a page asks of a widget, and what it gets back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rollbook.core.chance.streams import Chance
from rollbook.core.inputs.forms import Form


@dataclass(frozen=True)
class Request:
    action: str  # A button's value, "change" or "show".
    form: Form = field(default_factory=Form)
    seed: str = ""  # Fresh for each request.
    state: Any = None  # What the widget's source holds: a `state` from an earlier reply.

    @property
    def chance(self) -> Chance:
        return Chance(self.seed, "roll")


@dataclass(frozen=True)
class Reply:
    """What a widget does next. A part left at its default changes nothing."""

    slots: Mapping[str, str] = field(default_factory=dict)  # HTML for each `data-slot`.
    mark: str | None = None  # The `data-row` to light up; "" for none.
    say: str = ""  # For screen readers.
    log: str = ""  # For the dice tray's log.
    state: Any = None  # For the widget's source to hold.
    entry: Mapping[str, Any] | None = None  # A line for a document's log, with its undo.
    address: str = ""  # The fragment that links to what is on show.
    files: Mapping[str, str] = field(default_factory=dict)  # To copy or download.
    records: Sequence[Mapping[str, str]] = ()  # To store, if the player keeps what is on show.
    fields: Mapping[str, Sequence[str]] = field(default_factory=dict)  # To set on the form.
    used: Sequence[str] = ()  # The fields that it read. What was chosen in any other stays.
