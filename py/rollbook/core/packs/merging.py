"""Laying packs over a draft of a game's rules, in order."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import islice
from typing import Any, get_type_hints

from rollbook.core.packs.files import YAML
from rollbook.core.packs.model import Pack
from rollbook.core.packs.tables import rolls
from rollbook.core.rules.loading import Draft, aliases_in, copied, record_sections
from rollbook.core.rules.places import Place, everything_in, written
from rollbook.core.rules.rulebook import Rules
from rollbook.core.rules.tables import CALL, INLINE, Row
from rollbook.core.words import capitalized, did_you_mean, slug

Path = tuple[str, ...]

CLOSED = ("about", "look", "introduction", "packs", "removed")  # Loading fills these in.
OURS_TO_SET = ("id", "page", "source", "packs")
FIXED_KINDS = ("step", "attribute")  # The engine is built round these, so they can only be changed.
ROW_KEYS = Row.__dataclass_fields__.keys()
DICE_LIKE = re.compile(r"[-+( 0-9]*d[0-9%f].*|[-+*/() 0-9]+", re.IGNORECASE)


class Merging:
    def __init__(self, shape: type[Rules], draft: Draft, essential: Mapping[str, str]) -> None:
        self.draft: Draft = copied(draft) | {"packs": {}, "removed": {}}
        self.problems: list[str] = []
        self.removals: dict[str, tuple[Place, Any]] = {}  # By key: where, and what it held.
        self.values: dict[Path, tuple[Place, Any]] = {}  # What was set outside any record.
        self._records = record_sections(shape)
        self._sections = [it for it in get_type_hints(shape) if it not in CLOSED]
        self._essential, self._shape = essential, shape
        self._aliases: Mapping[str, str] = {}
        self._set: dict[Path, Place] = {}  # Replaced or removed, whole.
        self._touched: dict[Path, Place] = {}  # Those, lists that were edited, and all above them.
        self._added: dict[str, Place] = {}
        self._pack = ""
        self._is_founding = False  # The pack is the game itself.

    def apply(self, pack: Pack) -> None:
        self._pack, self._aliases = pack.info.id, aliases_in(self._shape, self.draft)
        self._is_founding, changes = pack.is_a_game, pack.changes
        if pack.is_a_game:
            heading, *changes = changes
            self.draft |= copied(heading)
        else:
            self.draft["packs"][self._pack] = vars(pack.info).copy()
        for sections in changes:
            for section, content in sections.items():
                if content and section not in ("page", "source"):
                    self._section(pack, section, content)
        for table in self.draft.get("tables", {}).values():
            is_its = pack.is_a_game or self._pack in table.get("packs", ())
            if is_its and isinstance(table.get("rows"), list):
                self._finish_table(table)

    def _complain(self, at: Any, path: Path, cause: str) -> None:
        self.problems.append(f"{_place(at)}: {'.'.join(path)}: {cause}")

    def _section(self, pack: Pack, section: str, content: Any) -> None:
        if not pack.info.game and section != "tables":
            self._complain(section, (section,), "only tables need no game. Add “game:” to “pack:”")
        elif section == "remove":
            for key in content if isinstance(content, list) else [content]:
                self._remove(key if isinstance(key, str) else section)
        elif section in CLOSED:
            self._complain(section, (section,), "a pack can't change this")
        elif section not in self._sections:
            hint = did_you_mean(section, [*self._sections, "remove", "pack"])
            self._complain(section, (section,), f"this game has no such section{hint}")
        elif section not in self._records:
            self._change(self.draft, section, content, (section,))
        elif not isinstance(content, dict):
            self._complain(section, (section,), "expected records, each under its id")
        else:
            for id, record in content.items():
                self._record(pack, section, id, record)

    def _record(self, pack: Pack, section: str, id: str, given: Any) -> None:
        key = f"{self._records[section].kind}:{id}"
        if key in self._aliases:
            key = self._aliases[key]
            id = written(key.partition(":")[2], _place(id))
        records, path = self.draft.setdefault(section, {}), (section, id)
        if given is None and not self._is_founding:
            return self._remove(written(key, _place(id)))
        fields = given if isinstance(given, dict) else {written("name", _place(id)): given}
        fields = {name: it for name, it in fields.items() if name not in OURS_TO_SET}
        if self._is_founding and "/" in id:
            cause = f"a game's own ids have no “/”. Write {id.rpartition('/')[2]}"
            return self._complain(id, path, cause)
        if self._is_founding or id.startswith(f"{self._pack}/"):
            return self._add(section, id, key, fields)
        if key in self.removals:
            return self._complain(id, path, f"this is removed by {self.removals[key][0]}")
        if id not in records:
            hint = did_you_mean(id, records) or "."
            new = f"{self._pack}/{slug(id.rpartition('/')[2])}"
            return self._complain(
                id, path, f"there is no {key} to change{hint} To add it, write {new}"
            )
        if not pack.info.game:
            return self._complain(id, path, "to change a game's table, add “game:” to “pack:”")
        for name, value in fields.items():
            self._change(records[id], name, value, (*path, name))
        records[id]["packs"] = list(dict.fromkeys([*records[id].get("packs", ()), self._pack]))
        return None

    def _add(self, section: str, id: str, key: str, fields: dict[str, Any]) -> None:
        kind, records = self._records[section].kind, self.draft[section]
        if key in self._added:
            return self._complain(id, (section, id), f"given twice, first in {self._added[key]}")
        if kind in FIXED_KINDS and not self._is_founding:
            return self._complain(
                id, (section, id), f"a pack can change the {section}, not add one"
            )
        self._added[key] = _place(id)
        if isinstance(rows := fields.get("rows"), dict) and list(rows) == ["add"]:
            fields["rows"] = rows["add"]
        records[id] = copied(fields) | {"id": id, "page": self._usual_page(section)}
        if self._is_founding:
            records[id]["name"] = records[id].get("name") or written(_named(id), _place(id))
        else:
            records[id] |= {"source": "pack", "packs": [self._pack]}
        return None

    def _usual_page(self, section: str) -> str:
        """A page that lists all of its own records of a kind will then list this one too."""
        if home := self._shape.home_of(section):
            return home
        last: Draft = next(reversed(self.draft[section].values()), {})
        if last.get("source") == "pack":
            return str(last["page"])
        pages = Counter(str(it["page"]) for it in self.draft[section].values())
        return max(pages, key=pages.__getitem__, default="index")

    def _remove(self, key: str) -> None:
        key = written(self._aliases.get(key, key), _place(key))
        kind, _, id = key.partition(":")
        section = next((name for name, it in self._records.items() if it.kind == kind), "")
        if key in self.removals:
            return self._complain(
                key, ("remove",), f"{key} is also removed by {self.removals[key][0]}"
            )
        if id not in self.draft.get(section, ()):
            keys = [
                f"{it.kind}:{id}" for s, it in self._records.items() for id in self.draft.get(s, ())
            ]
            hint = did_you_mean(key, keys) or ". Give a kind and an id, as in table:surnames"
            return self._complain(key, ("remove",), f"there is no {key}{hint}")
        if kind in (*FIXED_KINDS, "ruling") or id in self._essential.get(kind, "").split():
            cause = f"the game's generator, sheet or pages need {key}. Change it instead"
            return self._complain(key, ("remove",), cause)
        if self._claim((section, id), key):
            self.removals[str(key)] = _place(key), self.draft[section].pop(id)
            self.draft["removed"][key] = self._pack
        return None

    def _claim(self, path: Path, at: Any, *, whole: bool = True) -> bool:
        """Two packs may both edit a list, but may not both set one key."""
        above = [path[:length] for length in range(1, len(path) + 1)]
        other = next((self._set[it] for it in above if it in self._set), None)
        if other := other or (self._touched.get(path) if whole else None):
            self._complain(at, path, f"this is also changed by {other}. Keep one of the two")
            return False
        self._touched |= dict.fromkeys(above, _place(at))
        if whole:
            self._set[path] = _place(at)
        return True

    def _change(self, holder: dict[str, Any], key: str, new: Any, path: Path) -> None:
        old = holder.get(key)
        if isinstance(new, dict) and new and new.keys() <= {"add", "remove"}:
            if not isinstance(old, list | None):
                self._complain(key, path, "“add” and “remove” are for lists")
            elif self._claim(path, key, whole=False):
                self._put(holder, key, self._edited(old or [], new, path), path)
            return
        # Text alone is short for a mapping with that `text`.
        if isinstance(old, str) and isinstance(new, dict):
            old = holder[key] = {"text": old}
        elif isinstance(old, dict) and "text" in old and isinstance(new, str):
            new = {written("text", _place(key)): new}
        if isinstance(old, dict) and isinstance(new, dict):
            for inner, value in new.items():
                self._change(old, inner, value, (*path, inner))
        elif self._claim(path, key):
            self._put(holder, key, copied(new), path)

    def _put(self, holder: dict[str, Any], key: str, value: Any, path: Path) -> None:
        holder[key] = value
        if path[0] not in self._records:
            self.values[path] = _place(key), value

    def _edited(self, old: list[Any], edit: dict[str, Any], path: Path) -> list[Any]:
        added, removed = (
            it if isinstance(it := edit.get(name) or [], list) else [it]
            for name in ("add", "remove")
        )
        names = [_called(item) for item in old]
        known, unwanted = set(names), set(map(_called, removed))
        for item in removed:
            if (name := _called(item)) not in known:
                cause = f"there is no “{name[:60]}” to remove{did_you_mean(name, names)}"
                self._complain([item, edit], path, cause)
        kept = [item for item, name in zip(old, names, strict=True) if name not in unwanted]
        return [*kept, *copied(added)]

    def _finish_table(self, table: dict[str, Any]) -> None:
        rows = table["rows"]
        for index, row in enumerate(rows):
            if typed := _misread(row):
                cause = f"YAML doesn't read “{typed}” as text. Put quotes round the row"
                self._complain(
                    [row, table["id"]], ("tables", table["id"], "rows", str(index)), cause
                )
                rows[index] = written("?", _place([row, table["id"]]))
                continue
            holder, key = (row, "text") if isinstance(row, dict) else (rows, index)
            text = row.get("text") if isinstance(row, dict) else row
            if isinstance(text, str) and "[[" in text:
                holder[key] = written(INLINE.sub(self._inline, text), _place(text))
        path = ("tables", table["id"])
        if (*path, "rows") in self._set and (*path, "dice") not in self._set:
            table["dice"] = table["dice_name"] = None  # They were for the rows that it had.
        rolls.make_plain(table)

    def _inline(self, found: re.Match[str]) -> str:
        """In a pack, [[Loot]] will do for [[table:PACK/loot]]."""
        typed, tables = found[1].strip(), self.draft["tables"]
        name = typed.removeprefix(CALL).strip()
        own = "" if self._is_founding else f"{self._pack}/"
        titled = (id for id, it in tables.items() if id.startswith(own) and it.get("name") == name)
        ids = (own + slug(name), name, slug(name), *islice(titled, 1))
        if id := next((it for it in ids if it in tables or CALL + it in self.removals), ""):
            return f"[[{CALL}{id}]]"
        if DICE_LIKE.fullmatch(typed):
            return f"[[{typed}]]"
        return f"[[{CALL}{name if '/' in name else ids[0]}]]"


def _misread(row: Any) -> str:
    """How a row begins, if YAML took it for something else."""
    if isinstance(row, dict):
        return "" if row.keys() & ROW_KEYS else f"{next(iter(row), '')[:40]}: …"
    is_a_comment = row == "" and row.place.file.lower().endswith(YAML)
    return "[[…]]" if isinstance(row, list) else "#…" * is_a_comment


def _named(id: str) -> str:
    return capitalized(id.replace("-", " "))


def _place(value: Any) -> Place:
    return next((it.place for it in everything_in(value)), Place("a pack", 1))


def _called(item: Any) -> str:
    """What picks an item out of a list."""
    if isinstance(item, dict):
        return str(item.get("text") or item.get("name") or sorted(item.items(), key=str))
    return str(item)
