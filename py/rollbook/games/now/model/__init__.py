"""The shape of the rules that N.O.W. characters are made by."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from rollbook.core.rules.records import Record, Text, in_force, ref
from rollbook.games.now.model.chases import Chases, Driving, Vehicle
from rollbook.games.now.model.effects import Edge, Effects
from rollbook.games.now.model.gains import Choice, Needs, Roll, Style
from rollbook.games.now.model.ids import AttributeId, DefenseId
from rollbook.games.now.model.play import PlayRules, Term, Weapon

BodySize = Literal["small", "medium", "large"]
GraftKind = Literal["mutation", "alteration"]

# What an exploit may be `of`, beside a heritage, an origin or a career.
YOUNG, OLD, STANCES = "term:young", "term:old", "term:stances"


@dataclass(frozen=True, kw_only=True)
class Creation:
    scores: dict[AttributeId, int]
    grade: int
    heritage_skills: int
    career_skills: int
    origin_ends: int
    young_below: int
    old_from: int
    adult_jobs_from: int
    physical: tuple[AttributeId, ...]  # The old can't raise these, and a load hampers them.
    never_highest: tuple[AttributeId, ...]
    never_lowest: tuple[AttributeId, ...]
    defenses: dict[DefenseId, tuple[AttributeId, ...]]  # The best of each line counts.
    everyday_kit: tuple[str, ...] = ref("gear")


@dataclass(frozen=True, kw_only=True)
class Skill(Record):
    kind = "skill"
    search_weight = 0.5

    defends: tuple[DefenseId, ...] = ()
    kit: tuple[str, ...] = ref("gear", default=())  # What the generator buys to go with it.


@dataclass(frozen=True, kw_only=True)
class SkillGroup(Record):
    kind = "skill-group"
    search_weight = 0.5

    skills: tuple[str, ...] = ref("skill")


@dataclass(frozen=True, kw_only=True)
class Heritage(Record):
    kind = "heritage"

    adjective: str
    attributes: dict[AttributeId, int]
    skills: tuple[str, ...] = ()  # Skills and groups. With none, any skill.
    boosts: tuple[int, ...] = ()  # Each goes to a different attribute of the player's choice.
    barred: tuple[AttributeId, ...] = ()
    sizes: tuple[BodySize, ...] = ("medium",)
    grafts: GraftKind | None = None
    weight: int = 1  # How often the generator takes it.


@dataclass(frozen=True, kw_only=True)
class Years:
    dice: int = 0
    plus: int = 0


@dataclass(frozen=True, kw_only=True)
class Career(Record):
    kind = "career"

    years: Years
    requires: tuple[Needs, ...] = ()  # Any one of them will do.
    attributes: dict[AttributeId, int]
    skills: tuple[str, ...]  # Skills and groups.
    roll: Roll | None = None
    noun: str = ""  # For the descriptor.
    # The rest is our taste, for the generator. None of it limits a player.
    circles: tuple[str, ...] = ()  # Careers in one circle lead to each other.
    usual_age: int = 0
    for_children: bool = False  # It may begin before `adult_jobs_from`.
    weapon: str | None = ref("skill", default=None)  # The one that it is all about.
    passing: bool = False  # A stage on the way, which nobody sets out to stay in.


@dataclass(frozen=True, kw_only=True)
class Origin(Career):
    kind = "origin"


@dataclass(frozen=True, kw_only=True)
class Exploit(Record, Effects):
    kind = "exploit"
    pack_page_order = 1
    search_weight = 1

    of: str = ""  # The key of its heritage, origin, career, age or `term:stances`, if any.
    requires: tuple[Needs, ...] = ()
    choice: Choice | None = None
    roll: Roll | None = None
    most: int = 1  # How many times it can be taken. 0 is no limit.
    per: str | None = ref("exploit", default=None)  # In place of `most`: once for each of those.
    each_grade: bool = False  # The gain comes again with every grade in its career.
    immune_at_most: bool = False  # Taken `most` times, its SOAK becomes immunity.
    healing: int = 0  # Dice added to natural healing.
    not_last: bool = False
    free: bool = False  # Everyone gets one of these.
    style: Style | None = None
    suits: tuple[str, ...] = ()  # The generator keeps it for those with one of these skills.


@dataclass(frozen=True, kw_only=True)
class Trait(Record, Effects):
    kind = "trait"
    search_weight = 1

    attribute: AttributeId
    when: Literal["highest", "lowest"]
    suits: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Upgrade(Effects):
    """A mutation taken again. Its effects are all that it then has, in place of the earlier."""

    text: Text


@dataclass(frozen=True, kw_only=True)
class Graft(Record, Effects):
    """A mutation or a cybernetic alteration."""

    kind = "graft"
    search_weight = 0.8

    type: GraftKind
    rank: Literal["major", "minor", "cosmetic"]
    cost: float = 0  # Of an alteration, in dollars.
    weight: int = 1  # How often the generator takes it.
    choice: Choice | None = None
    upgrades: tuple[Upgrade, ...] = ()

    def taken(self, times: int) -> Effects:
        return (self, *self.upgrades)[min(times - 1, len(self.upgrades))]


@dataclass(frozen=True, kw_only=True)
class NowRules(PlayRules):
    chases: Chases
    driving: Driving
    vehicles: dict[str, Vehicle] = field(default_factory=dict)
    creation: Creation
    skills: dict[str, Skill]
    skill_groups: dict[str, SkillGroup]
    heritages: dict[str, Heritage]
    origins: dict[str, Origin]
    careers: dict[str, Career]
    exploits: dict[str, Exploit]
    traits: dict[str, Trait]
    grafts: dict[str, Graft] = field(default_factory=dict)

    def spelled_out(self, ids: Iterable[str]) -> list[str]:
        """Skills, with each group replaced by its members."""
        groups = self.skill_groups
        each: list[str] = []
        for id in ids:
            each += groups[id].skills if id in groups else (id,)
        return list(dict.fromkeys(each))

    @cached_property
    def edges(self) -> dict[str, tuple[Record, Edge]]:
        """Every edge and its record, by an id that a sheet can store."""
        return {
            f"{record.key}#{number}": (record, edge)
            for record in self.records.values()
            for number, edge in enumerate(_edges_in(record))
        }

    @cached_property
    def edge_ids(self) -> dict[str, list[tuple[str, Edge]]]:
        """The same, by their record's key."""
        found: dict[str, list[tuple[str, Edge]]] = {}
        for id, (record, edge) in self.edges.items():
            found.setdefault(record.key, []).append((id, edge))
        return found

    @cached_property
    def circumstances(self) -> list[Term]:
        return [term for term in in_force(self.terms) if term.for_all]

    @cached_property
    def open_to_all(self) -> list[Exploit]:
        """The exploits that any grade, or XP, can buy."""
        return [*self.exploits_of(""), *self.exploits_of(STANCES)]

    @cached_property
    def weapon_skills(self) -> dict[str, list[Weapon]]:
        """The weapons that do damage, cheapest first, by their skill."""
        found: dict[str, list[Weapon]] = {}
        for weapon in sorted(in_force(self.weapons), key=lambda it: it.cents):
            if weapon.damage:
                found.setdefault(weapon.skill, []).append(weapon)
        return found

    def exploits_of(self, key: str) -> list[Exploit]:
        return self._exploits_by_owner.get(key, [])

    @cached_property
    def _exploits_by_owner(self) -> dict[str, list[Exploit]]:
        found: dict[str, list[Exploit]] = {}
        for exploit in in_force(self.exploits):
            found.setdefault(exploit.of, []).append(exploit)
        return found

    @cached_property
    def growing_exploits(self) -> list[Exploit]:
        return [it for it in self.exploits.values() if it.each_grade]

    @cached_property
    def members(self) -> dict[str, dict[str, None]]:
        """Of each group of skills. A set would be pickled in another order by each build."""
        return {id: dict.fromkeys(group.skills) for id, group in self.skill_groups.items()}

    @cached_property
    def careers_by_id(self) -> list[Career]:
        return sorted(in_force(self.careers), key=lambda it: it.id)

    @cached_property
    def defensive(self) -> list[str]:
        return [skill.id for skill in self.skills.values() if skill.defends]

    @cached_property
    def naming(self) -> dict[str, list[Career]]:
        """The origins and careers that list each skill, or each group, by name."""
        found: dict[str, list[Career]] = {}
        for career in (*self.origins.values(), *self.careers.values()):
            for id in career.skills:
                found.setdefault(id, []).append(career)
        return found

    @cached_property
    def taught(self) -> dict[str, list[str]]:
        """Every skill on the list of each origin and career, by its key."""
        careers = (*self.origins.values(), *self.careers.values())
        return {career.key: self.spelled_out(career.skills) for career in careers}

    def problems(self) -> Iterator[str]:
        yield from super().problems()
        for id in sorted(self.skills.keys() & self.skill_groups.keys()):
            yield f"skills.{id}: a group has the same id"
        for place, ids in self._skill_lists():
            for id in ids:
                if id not in self.skills and id not in self.skill_groups:
                    yield f"{place}: there is no skill or group called {id}"
        for exploit in self.exploits.values():
            if exploit.of and exploit.of not in self.records:
                yield f"exploits.{exploit.id}: there is no {exploit.of}"
        arms = {*self.weapons, *self.skills, *self.terms, "firearm", "melee", "eastern", "unarmed"}
        for record, edge in self.edges.values():
            place = f"{record.kind}s.{record.id}"
            for id in (it for it in edge.weapons if it not in arms):
                yield f"{place}: there is no weapon, skill, group or trait called {id}"
            for key in (it for it in edge.replaces if it not in (*self.records, *self.removed)):
                yield f"{place}: there is no {key}"
            if edge.luck and not edge.when:
                yield f"{place}: an edge that costs Luck needs a “when”"

    def _skill_lists(self) -> Iterator[tuple[str, Iterable[str]]]:
        """The lists that `ref` can't check, as they mix two kinds or are a mapping's keys."""
        for record in self.records.values():
            place = f"{record.kind}s.{record.id}"
            if isinstance(record, Heritage | Career):
                yield place, record.skills
            if isinstance(record, Career | Exploit):
                yield from ((place, needs.skills) for needs in record.requires)
            if isinstance(record, Exploit):
                yield place, [*record.suits, *(record.choice.skills if record.choice else ())]
            yield from ((place, edge.skills) for edge in _edges_in(record))
            if isinstance(record, Exploit | Trait | Graft) and record.gain:
                yield place, [*record.gain.ranks, *record.gain.at_least]
        yield from ((f"weapons.{id}", [weapon.skill]) for id, weapon in self.weapons.items())


def _edges_in(holder: object) -> Iterator[Edge]:
    yield from getattr(holder, "edges", ())
    inner = (*getattr(holder, "upgrades", ()), *getattr(holder, "stages", ()))
    for part in filter(None, (getattr(holder, "state", None), *inner)):
        yield from _edges_in(part)
