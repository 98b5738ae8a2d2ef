"""A game's rules, whole."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cached_property

from rollbook.core.chance.streams import Chance
from rollbook.core.rules.adventures import Adventure, Person
from rollbook.core.rules.aliases import bare_ids
from rollbook.core.rules.common import Meter, Pace, Question
from rollbook.core.rules.records import About, PackInfo, Record, Ruling, StepRule, Term
from rollbook.core.rules.tables import Row, Table, rolled, worded


@dataclass(frozen=True, kw_only=True)
class Rules:
    """Each game adds its own fields. Each field is a top-level key of its YAML files."""

    about: About
    rulings: dict[str, Ruling] = field(default_factory=dict)
    terms: dict[str, Term] = field(default_factory=dict)
    steps: dict[str, StepRule] = field(default_factory=dict)
    tables: dict[str, Table] = field(default_factory=dict)
    meters: dict[str, Meter] = field(default_factory=dict)
    adventures: dict[str, Adventure] = field(default_factory=dict)
    people: dict[str, Person] = field(default_factory=dict)
    front_questions: tuple[Question, ...] = ()
    packs: dict[str, PackInfo] = field(default_factory=dict)  # In order. Loading fills this in.
    removed: dict[str, str] = field(default_factory=dict)  # The pack that removed each key.

    @cached_property
    def records(self) -> dict[str, Record]:
        """Every record, by a key such as `move:rage`."""
        sections = [getattr(self, part.name) for part in fields(self)]
        return {
            record.key: record
            for section in sections
            if isinstance(section, dict)
            for record in section.values()
            if isinstance(record, Record)
        }

    @cached_property
    def aliases(self) -> dict[str, str]:
        """Today's key, by each earlier one."""
        return {f"{it.kind}:{id}": key for key, it in self.records.items() for id in it.aliases}

    @cached_property
    def renamed(self) -> dict[str, str]:
        """The same, and by bare id too."""
        return self.aliases | bare_ids(self.aliases, {it.id for it in self.records.values()})

    @classmethod
    def home_of(cls, section: str) -> str:
        """The page of a section's records, in a game whose rules don't say."""
        return ""

    def section_of(self, kind: str) -> str:
        """The top-level key that records of a kind are under."""
        sections = ((part.name, getattr(self, part.name)) for part in fields(self))
        return next(
            name
            for name, it in sections
            if isinstance(it, dict) and getattr(next(iter(it.values()), None), "kind", "") == kind
        )

    def draw(self, table: str, chance: Chance, *tags: str) -> Row:
        """A row of a table, with the dice and the tables that it names rolled."""
        return self.rolled(self.tables[table].pick(chance, *tags), chance)

    def rolled(self, row: Row, chance: Chance) -> Row:
        return replace(row, text=rolled(self.tables, row.text, chance)) if "[[" in row.text else row

    def worded(self, row: Row) -> str:
        return worded(self.tables, row.text)

    def name_of(self, key: str) -> str:
        return self.records[key].name

    def labels(self, **ids: list[str]) -> dict[str, str]:
        """The names of records, by id, given lists of ids by kind."""
        return {id: self.records[f"{kind}:{id}"].name for kind, some in ids.items() for id in some}

    def resting_on(self, ruling: str) -> list[Record]:
        return [record for record in self.records.values() if ruling in record.rulings]

    def pace(self, id: str) -> Pace | None:
        """How a clock ticks in this game, if that takes dice."""
        return None

    def problems(self) -> Iterator[str]:
        """What is wrong between records, beyond broken references."""
        yield from ()
