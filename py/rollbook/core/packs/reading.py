"""A pack from its files' bytes, wherever they came from."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any
from zlib import crc32

from rollbook.core.errors import RulesError
from rollbook.core.packs import files, header
from rollbook.core.packs.files import Files, stem_of, suffix_of
from rollbook.core.packs.images import Images
from rollbook.core.packs.model import Findings, Pack
from rollbook.core.packs.pages import links_in, read_page
from rollbook.core.packs.tables.files import Table, is_foundrys, read_tables, tables_on_page
from rollbook.core.rules.pack_contents import Page
from rollbook.core.rules.places import Place, written
from rollbook.core.rules.records import PackInfo
from rollbook.core.rules.yaml_files import Progress, parse, rows_cut_short
from rollbook.core.words import capitalized, did_you_mean, listed, slug

UNSTATED = "not stated"


def read_pack(
    label: str,
    given: Files,
    games: list[str],
    progress: Progress = lambda _: None,
    *,
    own: Sequence[str] = (),
    is_stored: bool = False,
) -> Pack:
    """`label` names the file or folder, and `given` are by the names that messages should use.

    It may be for one of `games`, or of the `own` that other packs define. One that `is_stored`
    opens as it did when it was, with a warning where it would now be refused.
    """
    found = Findings(is_lenient=is_stored)
    try:
        if list(map(suffix_of, given)) == [files.ZIP]:
            label, given = files.unzipped(*next(iter(given.items())))
    except RulesError as error:
        found.problems += error.problems
        given = {}
    images = {name: it for name, it in given.items() if suffix_of(name) in files.IMAGES}
    names = sorted(given.keys() - images, key=lambda it: (suffix_of(it) == files.FOUNDRY, it))
    if sum(suffix_of(it) != files.FOUNDRY for it in names) > files.MOST_FILES:
        found.problems.append(f"{label}: a pack has at most {files.MOST_FILES} files")
        names = []
    reading = _Reading(label, found, Images(images))
    total, done = max(1, sum(len(given[it] or b"") for it in names)), 0
    for name in names:
        size = len(given[name] or b"")
        try:
            reading.read(name, given, lambda share: progress((done + share * size) / total))  # noqa: B023
        except RulesError as error:
            found.problems += error.problems
            reading.unread.add(name)
        progress((done := done + size) / total)
    return reading.finish(games, own, names)


def _spaced(stem: str) -> str:
    return capitalized(" ".join(re.sub("[-_]", " ", stem).split()))


def _id_for(words: str, kind: str, taken: Collection[str] = ()) -> str:
    """A name in any script gets one, which is the same each time."""
    id = slug(words)
    mark = crc32(f"{words} {len(taken) * (id in taken)}".encode(errors="replace"))
    return id if id and id not in taken else f"{id or kind}-{mark:x}"


class _Reading:
    def __init__(self, label: str, found: Findings, images: Images) -> None:
        self.label, self.found, self.images = label, found, images
        self.problems = found.problems
        self.unread: set[str] = set()
        self.changes: list[dict[str, Any]] = []
        self.tables: dict[str, list[Table]] = {}
        self.on_pages: dict[str, list[Table]] = {}
        self.pages: dict[str, Page] = {}
        self.links: list[tuple[Place, str]] = []
        self.lacking: list[str] = []  # Images.

    def read(self, name: str, given: Files, progress: Progress) -> None:
        if (suffix := suffix_of(name)) in files.WORKBOOKS:
            if str(PurePosixPath(name).with_suffix(".csv")) not in given:
                self.problems.append(f"{name}: save this spreadsheet as “CSV UTF-8”")
            return
        if suffix not in files.NOTICED:
            raise RulesError([f"{name}: a pack's file ends in {listed(files.SUFFIXES, 'or')}"])
        is_alone = len(given) == 1
        try:
            text = files.decoded(name, given[name])
        except RulesError:
            if suffix == files.FOUNDRY and not is_alone:
                return  # A folder may hold any JSON, for purposes of its own.
            raise
        if suffix in files.PAGES:
            id = _id_for(stem_of(name), "page", self.pages)
            self.pages[id] = read_page(name, id, text, self.images, self.problems, self.lacking)
            self.links += links_in(name, text)
            self.on_pages[name] = list(tables_on_page(name, text))
        elif suffix in files.YAML:
            self.changes.append(parse(name, text, self.problems, progress))
            for cause in rows_cut_short(self.changes[-1], text):
                self.found.doubt(cause)
        elif suffix != files.FOUNDRY or is_foundrys(text):
            self.tables[name] = read_tables(name, text, self.found)
        elif is_alone:
            self.problems.append(f"{name}: the only JSON that a pack reads is a Foundry RollTable")

    def finish(self, games: list[str], own: Sequence[str], names: list[str]) -> Pack:
        if not (self.changes or self.tables or self.pages or self.problems):
            self.problems.append(f"{self.label}: this holds no {listed(files.SUFFIXES, 'or')} file")
        game = header.taken_from(self.changes, "game", self.problems)
        games = games if game else [*games, *own]
        info = self._info(games, is_a_game=bool(game))
        is_a_game = bool(game and info.game) and not header.id_problem(info.id, games)
        if not is_a_game and (game or info.game not in ("", *games)):
            info, self.changes, self.links = replace(info, game=""), [], []
        used = {name for sections in self.changes for name in self._attach(sections)}
        # YAML that couldn't be read may have named any of the tables.
        if not any(suffix_of(name) in files.YAML for name in self.unread):
            self.changes.append({"tables": self._loose("" if is_a_game else f"{info.id}/", used)})
        if is_a_game:
            self.changes.insert(0, header.game_sections(game, info, self.images, self.problems))
        # Pages of earlier releases' packs showed such a line as it was typed.
        (self.problems if is_a_game else self.found.warnings).extend(self.lacking)
        pages, warnings = list(self.pages.values()), self.found.warnings
        return Pack(
            info,
            self.label,
            self.changes,
            pages,
            self.links,
            names,
            self.problems,
            warnings,
            is_a_game,
        )

    def _info(self, games: list[str], *, is_a_game: bool) -> PackInfo:
        stem = stem_of(self.label)
        id = slug(stem) or "pack"
        usual = PackInfo(id=id, name=_spaced(stem), author=UNSTATED, licence=UNSTATED)
        if given := header.taken_from(self.changes, "pack", self.problems):
            return header.pack_info(given, usual, games, self.problems, is_a_game=is_a_game)
        if self.changes and not self.unread:
            needs = "name, author and licence" if is_a_game else "name, game, author and licence"
            self.problems.append(f"{self.label}: a pack needs “pack:”, with its {needs}")
            self.changes = []
        return usual

    def _attach(self, sections: dict[str, Any]) -> Iterator[str]:
        """Put in the rows of each file that a table names, and give those files' names."""
        tables = sections.get("tables")
        for table in tables.values() if isinstance(tables, dict) else ():
            rows = table.get("rows") if isinstance(table, dict) else None
            holder, key = (rows, "add") if isinstance(rows, dict) else (table, "rows")
            if rows is None or not isinstance(given := holder.get(key), str):
                continue
            name, place = self._file_called(given), given.place  # type: ignore[attr-defined]
            first, *more = self.tables.get(name, [{"rows": [written("?", place)]}])
            if more and not all(
                isinstance(row, str) for it in (first, *more) for row in it["rows"]
            ):
                self.found.doubt(f"{place}: rows: {given} holds several tables. Give each a file")
                more = []
            holder[key] = [row for it in (first, *more) for row in it["rows"]]
            if holder is table and "dice" in first:
                table.setdefault("dice", first["dice"])
            yield name

    def _file_called(self, given: Any) -> str:
        names = [*self.tables, *self.unread]
        if not (name := files.called(given, names)):
            hint = did_you_mean(given, [PurePosixPath(name).name for name in names])
            self.problems.append(
                f"{given.place}: rows: expected a list, or a table's file in this pack's folder, "
                f"and there is no “{given[:60]}”{hint}"
            )
        return name

    def _loose(self, prefix: str, used: set[str]) -> dict[str, Table]:
        """Those that no YAML names. A file's first table has the file's id."""
        given = (it.get("tables") for it in self.changes)
        named = {id.removeprefix(prefix) for it in given if isinstance(it, dict) for id in it}
        found: dict[str, Table] = {}
        for name, tables in (*self.tables.items(), *self.on_pages.items()):
            stem, place = stem_of(name), Place(name, 1)
            is_new_kind = suffix_of(name) not in files.TABLES
            for at, table in enumerate(() if name in used else tables):
                words = f"{stem} {table.get('name', at + 1)}" if at else stem
                id = _id_for(words, "table", {*found, *(named if at or is_new_kind else ())})
                found[id] = {"name": written(_spaced(words), place)} | table | {"place": place}
        return {written(prefix + id, it.pop("place")): it for id, it in found.items()}
