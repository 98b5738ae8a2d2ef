"""From YAML files to typed rules, with every problem found on the way."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar, get_args, get_type_hints

from rollbook.core.errors import RulesError
from rollbook.core.inputs.structure import structure
from rollbook.core.rules import tables
from rollbook.core.rules.aliases import with_keys_of_today
from rollbook.core.rules.places import Place, place_of
from rollbook.core.rules.records import IfThere, OrNone, Record, Text, walk
from rollbook.core.rules.rulebook import Rules
from rollbook.core.rules.tables import Table
from rollbook.core.rules.text import RULE_LINK
from rollbook.core.rules.yaml_files import parse
from rollbook.core.words import did_you_mean

R = TypeVar("R", bound=Rules)
Draft = dict[str, Any]  # Rules as they were written: text, lists and mappings.

WORD = r"[a-z0-9]+(?:-[a-z0-9]+)*"
ID = re.compile(rf"(?:{WORD}/)?{WORD}")
NUMBER_SLOT = re.compile(r"\{([a-z_]+)(?:\.[a-z0-9_/-]+)+\}")
LONGEST_SLOT = 40
LONGEST_NAME = 200
# The engine counts through many of a game's numbers, so one with no limit could hang it.
LARGEST = 1000
AMOUNTS = (".weight", ".money", ".plus")  # Never counted through.
SECOND_LOOKS = 8
MOST_HINTS = 100  # Each is a search of every id.


class Problem(NamedTuple):
    path: str
    cause: str
    place: Place | None
    missing: str = ""  # The key of the record that it needs, if that is the trouble.

    def __str__(self) -> str:
        return ": ".join(str(part) for part in (self.place, self.path, self.cause) if part)


def settled(shape: type[R], draft: Draft) -> R:
    """The draft as typed rules. Raises one error that names every problem found."""
    found = Settling(shape, draft)
    if found.problems or not found.rules:
        raise RulesError([str(problem) for problem in found.problems])
    return found.rules


def record_sections(shape: type[Rules]) -> dict[str, type[Record]]:
    return {
        section: arg
        for section, hint in get_type_hints(shape).items()
        for arg in get_args(hint)
        if isinstance(arg, type) and issubclass(arg, Record)
    }


def aliases_in(shape: type[Rules], draft: Draft) -> dict[str, str]:
    """Today's key, by each earlier one."""
    return {
        f"{kind.kind}:{old}": f"{kind.kind}:{id}"
        for section, kind in record_sections(shape).items()
        for id, record in draft.get(section, {}).items()
        if isinstance(record.get("aliases"), list)
        for old in record["aliases"]
    }


def drafted(shape: type[Rules], files: Mapping[str, str]) -> Draft:
    """One mapping of all the files' sections."""
    draft: Draft = {}
    problems: list[str] = []
    of_records = record_sections(shape)

    def put(into: Draft, key: Any, value: Any, path: str) -> None:
        if key in into and (first := place_of(draft, path)):
            problems.append(f"{key.place}: {path}: already given in {first.file}")
        into.setdefault(key, value)

    for name, text in files.items():
        sections = parse(name, text, problems)
        shared = {key: sections.pop(key) for key in ("page", "source") if key in sections}
        for section, content in sections.items():
            if section not in of_records:
                put(draft, section, content, section)
            elif not isinstance(content, dict):
                problems.append(f"{name}: {section}: expected records, each under its id")
            else:
                for id, record in content.items():
                    whole = record if isinstance(record, dict) else {"name": record}
                    made = {**shared, **whole, "id": id}
                    put(draft.setdefault(section, {}), id, made, f"{section}.{id}")
    if problems:
        raise RulesError(problems)
    return draft


def copied(value: Any) -> Any:
    """With lists and mappings of its own, and without the keys that are null."""
    if isinstance(value, dict):
        return {key: copied(item) for key, item in value.items() if item is not None}
    return [copied(item) for item in value] if isinstance(value, list) else value


class Settling(Generic[R]):
    """Types a draft and checks it. What can't be typed is set aside, to check the rest."""

    def __init__(
        self,
        shape: type[R],
        draft: Draft,
        before: Draft | None = None,
        suspects: Collection[str] = (),
    ) -> None:
        """`before` is the draft as it was until the `suspects`, which are files, changed it."""
        self._before = before or {}
        self.problems: list[Problem] = []
        self._draft, self._suspects = copied(draft), suspects
        self._spoiled: set[str] = set()
        self.given = {
            f"{kind.kind}:{id}"
            for section, kind in record_sections(shape).items()
            for id in draft.get(section, ())
        }
        self.aliases = aliases_in(shape, draft)
        self.rules = self._typed(shape)
        if self.rules and self.aliases and suspects and self._follow_aliases(self.rules):
            self.rules = self._typed(shape)
        if self.rules:
            self._check(self.rules)

    def _follow_aliases(self, rules: Rules) -> bool:
        """Put today's id in each field that names a record by an earlier one."""
        found = [it for it in walk(rules) if f"{it[2]}:{it[1]}" in self.aliases]
        for path, id, kind in found if not self.problems else ():
            *above, last = path.lstrip(".").split(".")
            holder = _at(self._draft, above)
            new = self.aliases[f"{kind}:{id}"].partition(":")[2]
            holder[int(last) if isinstance(holder, list) else last] = new
        return bool(found) and not self.problems

    def _note(self, path: str, cause: str, missing: str = "") -> None:
        path = path.lstrip(".")
        place = place_of(self._draft, path, self._suspects)
        self.problems.append(Problem(path, cause, place, missing))

    def _typed(self, shape: type[R]) -> R | None:
        for look in range(SECOND_LOOKS):
            data = self._filled(self._draft, "", quietly=look > 0)
            try:
                return structure(data, shape)
            except RulesError as error:
                found = [problem.partition(": ") for problem in error.problems]
            for path, _, cause in () if look else found:
                self._note(path, cause)
            # Once each, and from the end, so that a list's numbers hold.
            for path in reversed(dict.fromkeys(self._culprit(path) for path, *_ in found)):
                self._set_aside(path)
        return None

    def _culprit(self, path: str) -> str:
        """What to set aside: a value that is wrong, or what holds one that is missing."""
        steps = path.split(".")
        known = _at(self._draft, steps) is not None or _at(self._before, steps) is not None
        return path if known else ".".join(steps[:-1])

    def _set_aside(self, path: str) -> None:
        self._spoiled.add(".".join(path.split(".")[:2]))
        *above, last = path.split(".")
        holder, old = _at(self._draft, above), _at(self._before, [*above, last])
        if isinstance(holder, list) and last.isdecimal():
            del holder[int(last) : int(last) + 1]
        elif isinstance(holder, dict) and old is not None:
            holder[last] = copied(old)
        elif isinstance(holder, dict):
            holder.pop(last, None)

    def _filled(self, value: Any, path: str, *, quietly: bool) -> Any:
        """Plain data, with each `{dice.most}` filled in, so that text never repeats a number."""
        if isinstance(value, dict):
            each = value.items()
            return {str(k): self._filled(it, f"{path}.{k}", quietly=quietly) for k, it in each}
        if isinstance(value, list):
            return [self._filled(it, f"{path}.{i}", quietly=quietly) for i, it in enumerate(value)]

        def fill(slot: re.Match[str]) -> str:
            if slot[1] not in self._draft:
                return slot[0]
            found = _at(self._draft, slot[0][1:-1].split("."))
            if isinstance(found, str) and len(found) <= LONGEST_SLOT:
                return found
            if not quietly:
                self._note(path, f"there is no value at {slot[0]}")
            return slot[0]

        value = with_keys_of_today(value, self.aliases)
        return NUMBER_SLOT.sub(fill, value) if "{" in value else str(value)

    def _check(self, rules: Rules) -> None:
        found = walk(rules)
        for path, value, _ in found:
            if isinstance(value, int) and abs(value) > LARGEST and not path.endswith(AMOUNTS):
                self._note(path, f"this is past the limit of {LARGEST:,}")
                self._spoiled.add(".".join(path.split(".")[1:3]))
        for path, value, kind in found:
            if isinstance(value, Record) and path.lstrip(".") not in self._spoiled:
                for cause in _own_problems(value):
                    inner, colon, rest = cause.partition(": ")
                    whole = colon and " " not in inner
                    self._note(f"{path}.{inner}" if whole else path, rest if whole else cause)
            for where, key, needed in _references(path, value, kind):
                # Words that only link to a removed record still read well without it.
                if key not in self.given and (needed or key not in rules.removed):
                    hint = did_you_mean(key, self.given) if len(self.problems) < MOST_HINTS else ""
                    self._note(where, f"there is no {key}{hint}", key)
        for old in sorted(self.aliases.keys() & self.given):
            kind, _, id = self.aliases[old].partition(":")
            self._note(f"{rules.section_of(kind)}.{id}.aliases", f"there is still a {old}")
        for id, cause in tables.endless(rules.tables):
            self._note(f"tables.{id}", cause)
        if not self._spoiled and not any(problem.missing for problem in self.problems):
            for path, _, cause in (problem.partition(": ") for problem in rules.problems()):
                self._note(path, cause)


def _at(data: Any, path: list[str]) -> Any:
    for step in path:
        if isinstance(data, list) and step.isdecimal():
            data = next(iter(data[int(step) : int(step) + 1]), None)
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def _own_problems(record: Record) -> Iterator[str]:
    if not ID.fullmatch(record.id):
        yield "an id is lower case, with hyphens and no accents"
    if not 0 < len(record.name.strip()) <= LONGEST_NAME:
        yield f"name: a name has 1 to {LONGEST_NAME} characters"
    yield from record.problems()


def _references(path: str, value: object, kind: str | None) -> Iterator[tuple[str, str, bool]]:
    """Each key that a value names: where, the key, and whether it needs that record."""
    if isinstance(value, Table):
        for index, row in enumerate(value.rows):
            for key in [*filter(None, [row.link]), *(f"table:{id}" for id in row.calls)]:
                yield f"{path}.rows.{index}", key, True
    elif kind and isinstance(value, str) and (value or not isinstance(kind, OrNone)):
        yield path, f"{kind}:{value}", not isinstance(kind, IfThere)
    elif isinstance(value, Text):
        yield from ((path, link["key"], False) for link in RULE_LINK.finditer(value))
