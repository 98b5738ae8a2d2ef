"""A pack from its files' bytes, wherever they came from."""

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from rollbook.core.errors import RulesError
from rollbook.core.inputs.structure import structure
from rollbook.core.packs.model import Pack
from rollbook.core.packs.pages import links_in, read_page
from rollbook.core.packs.spreadsheets import read_table
from rollbook.core.rules.loading import WORD, copied
from rollbook.core.rules.pack_contents import Page
from rollbook.core.rules.places import Place, place_of, written
from rollbook.core.rules.records import PackInfo
from rollbook.core.rules.yaml_files import MOST_BYTES, Progress, parse
from rollbook.core.words import capitalized, did_you_mean, listed, slug

YAML, TABLES, PAGES = (".yaml", ".yml"), (".csv", ".tsv", ".txt"), (".md",)
SUFFIXES = (*YAML, *TABLES, *PAGES)
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
NOTICED = SUFFIXES + WORKBOOKS  # A workbook isn't read, but its owner is told what to do.
MOST_FILES = 200
UNSTATED = "not stated"
LONGEST_ID = 60

Files = Mapping[str, bytes | None]  # A file that is too large is left unread, as None.


def is_pack_file(name: str) -> bool:
    """Not what a computer or an editor leaves in a folder, nor a licence."""
    path = PurePosixPath(name)
    litter = any(part.startswith((".", "~$", "__MACOSX")) for part in path.parts)
    notice = path.stem.lower() in ("license", "licence") and path.suffix.lower() == ".txt"
    return path.suffix.lower() in NOTICED and not litter and not notice


def decoded(name: str, content: bytes | None) -> str:
    if content is None or len(content) > MOST_BYTES:
        raise RulesError([f"{name}: this is larger than the limit of {MOST_BYTES // 10**6} MB"])
    try:
        text = content.decode(json.detect_encoding(content))
        text.encode()
    except UnicodeError:
        cause = "this is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, “CSV UTF-8”)"
        raise RulesError([f"{name}: {cause}"]) from None
    if "\0" in text:
        raise RulesError([f"{name}: this is not a text file"])
    return unicodedata.normalize("NFC", re.sub(r"\r\n?", "\n", text))


def read_pack(
    label: str, files: Files, games: list[str], progress: Progress = lambda _: None
) -> Pack:
    """`label` names the file or folder, and `files` are by the names that messages should use."""
    reading = _Reading(label)
    if len(files) > MOST_FILES:
        reading.problems.append(f"{label}: a pack has at most {MOST_FILES} files")
        files = {}
    total, done = max(1, sum(len(it or b"") for it in files.values())), 0
    for name in sorted(files):
        size = len(files[name] or b"")
        try:
            reading.read(name, files, lambda share: progress((done + share * size) / total))  # noqa: B023
        except RulesError as error:
            reading.problems += error.problems
            reading.unread.add(name)
        progress((done := done + size) / total)
    return reading.finish(games, list(files))


def _stem(name: str) -> str:
    path = PurePosixPath(name)
    return path.stem if path.suffix.lower() in NOTICED else path.name


def _spaced(stem: str) -> str:
    return capitalized(" ".join(re.sub("[-_]", " ", stem).split()))


class _Reading:
    def __init__(self, label: str) -> None:
        self.label = label
        self.problems: list[str] = []
        self.unread: set[str] = set()
        self.changes: list[dict[str, Any]] = []
        self.tables: dict[str, dict[str, Any]] = {}
        self.pages: dict[str, Page] = {}
        self.links: list[tuple[Place, str]] = []

    def read(self, name: str, files: Files, progress: Progress) -> None:
        path = PurePosixPath(name)
        if (suffix := path.suffix.lower()) in WORKBOOKS:
            if str(path.with_suffix(".csv")) not in files:
                self.problems.append(f"{name}: save this spreadsheet as “CSV UTF-8”")
            return
        if suffix not in SUFFIXES:
            raise RulesError([f"{name}: a pack's file ends in {listed(SUFFIXES, 'or')}"])
        text = decoded(name, files[name])
        if suffix in TABLES:
            self.tables[name] = read_table(name, text, self.problems)
        elif suffix in PAGES:
            page = read_page(name, path.stem, text, self.problems)
            self.links += links_in(name, text)
            if not page.id or self.pages.setdefault(page.id, page) is not page:
                self.problems.append(f"{name}: a page needs a file name of its own, in a to z")
        else:
            self.changes.append(parse(name, text, self.problems, progress))

    def finish(self, games: list[str], files: list[str]) -> Pack:
        if not files and not self.problems:
            self.problems.append(f"{self.label}: this holds no {listed(SUFFIXES, 'or')} file")
        info = self._info(games)
        used = {name for sections in self.changes for name in self._attach(sections)}
        # YAML that couldn't be read may have named any of the tables.
        unsure = any(name.lower().endswith(YAML) for name in self.unread)
        for name, table in self.tables.items():
            if name not in used and not unsure:
                self.changes.append({"tables": self._alone(info.id, name, table)})
        pages = list(self.pages.values())
        return Pack(info, self.label, self.changes, pages, self.links, files, self.problems)

    def _info(self, games: list[str]) -> PackInfo:
        stem = _stem(self.label)
        info = PackInfo(
            id=slug(stem) or "pack", name=_spaced(stem), author=UNSTATED, licence=UNSTATED
        )
        headers = [{key: it.pop(key) for key in list(it) if key == "pack"} for it in self.changes]
        header, *more = [it for it in headers if it] or [{}]
        for again in more:
            first = place_of(header, "pack")
            self.problems.append(f"{place_of(again, 'pack')}: pack: already given in {first}")
        if not header:
            if self.changes and not self.unread:
                self.problems.append(
                    f"{self.label}: a pack needs “pack:”, with its name, game, author and licence"
                )
                self.changes = []
            return info
        given = copied(header["pack"]) if isinstance(header["pack"], dict) else {}
        if "license" in given:
            given.setdefault("licence", given.pop("license"))
        for path, cause in self._header_problems({"id": info.id} | given, games):
            self.problems.append(f"{place_of(header, path)}: {path}: {cause}")
        # Whatever is right in it is used, so that the rest of the pack can be checked.
        plain = {key: str(it) for key, it in given.items() if isinstance(it, str)}
        if "game" in plain:
            plain["game"] = plain["game"].lower()
        known = {key: it for key, it in plain.items() if key in PackInfo.__dataclass_fields__}
        info = structure(vars(info) | known, PackInfo)
        if info.game and info.game not in games:
            self.changes = []
            return replace(info, game="")
        return info

    @staticmethod
    def _header_problems(given: dict[str, Any], games: list[str]) -> Iterator[tuple[str, str]]:
        try:
            structure(given, PackInfo)
        except RulesError as error:
            for path, _, cause in (problem.partition(": ") for problem in error.problems):
                yield f"pack.{path}", cause
        for key in ("name", "author", "licence"):
            if isinstance(it := given.get(key), str) and not 0 < len(it.strip()) <= 200:
                yield f"pack.{key}", "give 1 to 200 characters"
        if not re.fullmatch(WORD, id := str(given["id"])) or len(id) > LONGEST_ID:
            yield "pack.id", "an id is short and lower case, with hyphens and no accents"
        if (game := str(given.get("game", "")).lower()) and game not in games:
            hint = did_you_mean(game, games) or f". Choose {listed(games, 'or')}"
            yield "pack.game", f"there is no game called “{game[:40]}”{hint}"

    def _attach(self, sections: dict[str, Any]) -> Iterator[str]:
        """Put in the rows of each file that a table names, and give those files' names."""
        tables = sections.get("tables")
        for table in tables.values() if isinstance(tables, dict) else ():
            rows = table.get("rows") if isinstance(table, dict) else None
            holder, key = (rows, "add") if isinstance(rows, dict) else (table, "rows")
            if rows is None or not isinstance(given := holder.get(key), str):
                continue
            name = self._file_called(given)
            found = self.tables.get(name, {"rows": [written("?", given.place)]})  # type: ignore[attr-defined]
            holder[key] = found["rows"]
            if holder is table and "dice" in found:
                table.setdefault("dice", found["dice"])
            yield name

    def _file_called(self, given: Any) -> str:
        wanted = "/" + given.replace("\\", "/").removeprefix("./").casefold()
        names = sorted([*self.tables, *self.unread], key=len)
        for name in names:
            if f"/{unicodedata.normalize('NFC', name)}".casefold().endswith(wanted):
                return name
        hint = did_you_mean(given, [PurePosixPath(name).name for name in names])
        self.problems.append(
            f"{given.place}: rows: expected a list, or a table's file in this pack's folder, "
            f"and there is no “{given[:60]}”{hint}"
        )
        return ""

    def _alone(self, pack: str, name: str, table: dict[str, Any]) -> dict[str, Any]:
        place, stem = Place(name, 1), _stem(name)
        if not slug(stem):
            self.problems.append(f"{name}: a table needs a file name in a to z")
            return {}
        whole = {"name": written(_spaced(stem), place)} | table
        return {written(f"{pack}/{slug(stem)}", place): whole}
