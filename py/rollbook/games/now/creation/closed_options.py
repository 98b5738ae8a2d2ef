"""For the builder: what a life may not take next, and which rule says so."""

from collections.abc import Iterable

from rollbook.core.characters.steps import Closed
from rollbook.core.events import Event
from rollbook.core.rules.records import Record, in_force
from rollbook.games.now.creation.life import Life
from rollbook.games.now.model import Exploit


def careers(life: Life) -> list[Closed]:
    if not life.grades or life.next_career:  # The step's help says that there is no choice.
        return []
    allowed = {it.id for it in life.open_careers()}
    return [
        _closed(it, "for_good" if it.key in life.closed else "needs")
        for it in life.rules.careers_by_id
        if it.id not in allowed
    ]


def exploits(life: Life, barred: Iterable[Exploit]) -> list[Closed]:
    return [_closed(it, life.bar_to(it) or "free_later") for it in barred]


def traits(life: Life) -> list[Closed]:
    allowed = {it.id for it in life.open_traits()}
    return [_closed(it, "trait") for it in in_force(life.rules.traits) if it.id not in allowed]


def _closed(record: Record, why: str) -> Closed:
    return Closed(record.name, record.key, Event.of(why, record=record))
