"""An adventure as data, which gives both its page and the campaign that runs it.

In its text, `{1}` is the first ready character's name, and `[[The yard]]` or `[[The yard|there]]`
links to one of its own parts.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rollbook.core.rules.records import NO_TEXT, IfThere, Record, Text, ref, walk
from rollbook.core.words import did_you_mean, folded

NOTE_LINK = re.compile(r"\[\[(?P<name>[^\[\]|\n]{1,200})(?:\|(?P<words>[^\[\]\n]{1,200}))?\]\]")
CREW_NAME = re.compile(r"\{([0-9])\}")
MOST_OF_A_FOE = 20


@dataclass(frozen=True, kw_only=True)
class Person(Record):
    """Someone with a name and no numbers."""

    kind = "person"
    search_weight = 1

    wants: Text = NO_TEXT
    manner: Text = NO_TEXT


@dataclass(frozen=True, kw_only=True)
class Part:
    name: str
    text: Text = NO_TEXT


@dataclass(frozen=True, kw_only=True)
class Clue(Part):
    """Its text is what the players learn, and goes into their recap once it is found."""

    where: Text = NO_TEXT  # This, and anything else about it, is for the GM alone.


@dataclass(frozen=True, kw_only=True)
class Deadline(Part):
    """A clock: its `steps`, or so many `dice` at a `pace`."""

    steps: tuple[Text, ...] = ()
    dice: int = 0
    pace: str = ""


@dataclass(frozen=True, kw_only=True)
class Group:
    shorthand = "foe"

    foe: str = ref(IfThere("foe"))
    count: int = 1


@dataclass(frozen=True, kw_only=True)
class SetPiece(Part):
    foes: tuple[Group, ...]


@dataclass(frozen=True, kw_only=True)
class Adventure(Record):
    """Players may read its `text` and its `hooks`, and the rest is the GM's."""

    kind = "adventure"
    pack_page_order = 5

    seed: str  # Of its ready party.
    hooks: tuple[str, ...]  # One for each of the party.
    opening: Text  # To read aloud.
    first_scene: Text = NO_TEXT  # How to go on from there.
    background: Text = NO_TEXT
    clocks: tuple[Deadline, ...] = ()
    clues: tuple[Clue, ...] = ()
    places: tuple[Part, ...] = ()
    map: Part | None = None  # Of its main place, at `GAME/maps/ID.svg`. Its text describes it.
    fights: tuple[SetPiece, ...] = ()  # The first goes with the opening.
    people: tuple[str, ...] = ref(IfThere("person"), default=())
    foes: tuple[str, ...] = ref(IfThere("foe"), default=())
    endings: Text = NO_TEXT
    threads: tuple[Part, ...] = ()  # For a second evening.

    @property
    def linkable(self) -> list[Part]:
        return [*self.places, *self.clues, *self.threads]

    def cards(self, records: Mapping[str, Record], kind: str) -> list[Record]:
        """Its people or its foes, less any that a pack has removed."""
        keys = (f"{kind}:{id}" for id in {"person": self.people, "foe": self.foes}[kind])
        return [records[key] for key in keys if key in records]

    def problems(self) -> Iterator[str]:
        names = [it.name for it in self.linkable]
        known = set(map(folded, names))
        if len(known) < len(names):
            yield "two of its places, clues and threads have one name"
        if self.map and self.owner:
            yield "map: a pack can't bring a map"
        for index, it in enumerate(self.clocks):
            if bool(it.steps) == (it.dice > 0):
                yield f"clocks.{index}: give it either steps or dice"
        for index, fight in enumerate(self.fights):
            if not fight.foes or not all(0 < it.count <= MOST_OF_A_FOE for it in fight.foes):
                yield f"fights.{index}: give it foes, from 1 to {MOST_OF_A_FOE} of each"
        for path, text, _ in walk(self):
            if isinstance(text, str):
                for name in (it["name"] for it in NOTE_LINK.finditer(text)):
                    if folded(name) not in known:
                        hint = did_you_mean(name, names)
                        yield f"{path[1:]}: it has no place, clue or thread called “{name}”{hint}"
                if any(not 0 < int(it) <= len(self.hooks) for it in CREW_NAME.findall(text)):
                    yield f"{path[1:]}: this names a ready character who has no hook"


def with_names(text: str, names: Sequence[str]) -> str:
    return CREW_NAME.sub(lambda it: names[int(it[1]) - 1], text)
