"""Packs on disk: one file, one folder, or a `packs` folder of many."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from rollbook import games, relays
from rollbook.core.errors import InputError, RulesError
from rollbook.core.inputs.structure import structure
from rollbook.core.packs import reading
from rollbook.core.packs.model import Pack
from rollbook.core.rules.loading import copied
from rollbook.core.rules.places import place_of
from rollbook.core.rules.yaml_files import MOST_BYTES, parse
from rollbook.core.words import did_you_mean, listed

FOLDER = "packs"
SETTINGS = "site.yaml"


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`packs/site.yaml`."""

    use: tuple[str, ...] = ()  # Packs that ship with Rollbook.
    hide: tuple[str, ...] = ()  # Games.
    relays: tuple[str, ...] = ()


@dataclass
class Shelf:
    """Packs in the order that they apply."""

    packs: list[Pack] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    relays: list[str] = field(default_factory=list)  # As they were given.
    problems: list[str] = field(default_factory=list)  # Those that belong to no one pack.

    def problems_in_reading(self) -> list[str]:
        return [*self.problems, *(problem for pack in self.packs for problem in pack.problems)]

    def use(self) -> None:
        """Have `games.load` give each game with these packs. One error names every problem."""
        games.use(self.packs, self.hidden)
        found = self.problems_in_reading()
        for id in (id for id in games.ids() if any(pack.is_for(id) for pack in self.packs)):
            try:
                games.load(id)
            except RulesError as error:
                found += error.problems
        if found:
            games.use([])
            raise RulesError(list(dict.fromkeys(found)))


def read(paths: Iterable[str | PathLike[str]]) -> Shelf:
    """A name that is no path may be that of a pack that ships with Rollbook."""
    shelf, seen = Shelf(), set()
    for path in (found for given in paths for found in _packs_at(Path(given), shelf)):
        if path.resolve() not in seen:
            seen.add(path.resolve())
            shelf.packs.append(_read_one(path))
    return shelf


def shipped() -> dict[str, Path]:
    return {path.name: path for path in sorted(Path(games.__path__[0]).glob(f"*/{FOLDER}/*"))}


def is_pack(name: str) -> bool:
    """As opposed to a saved character, which may have any name."""
    path = Path(name)
    if not path.is_file():
        return path.is_dir() or name in shipped()
    with path.open("rb") as file:
        start = file.read(1000).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    saved = start.startswith(b"{") and b'"pack"' not in start and b"pack:" not in start
    return path.suffix.lower() in reading.NOTICED and not saved


def _packs_at(path: Path, shelf: Shelf) -> Iterator[Path]:
    if not path.exists():
        if str(path) in shipped():
            yield shipped()[str(path)]
        else:
            near = [*shipped(), *map(str, path.parent.glob("*"))]
            hint = did_you_mean(str(path), near)
            shelf.problems.append(f"{path}: there is no such file or folder{hint}")
    elif path.is_file() and path.name == SETTINGS:
        yield from _settings(path, shelf)
    elif path.is_dir() and (path.resolve().name == FOLDER or (path / SETTINGS).is_file()):
        if (path / SETTINGS).is_file():
            yield from _settings(path / SETTINGS, shelf)
        for inner in sorted(path.iterdir(), key=lambda it: it.name.casefold()):
            folder = inner.is_dir() and not inner.name.startswith((".", "__"))
            ours = inner.name.lower() in (SETTINGS, "readme.md")
            if folder or (reading.is_pack_file(inner.name) and not ours):
                yield inner
    else:
        yield path


def _settings(path: Path, shelf: Shelf) -> Iterator[Path]:
    try:
        text = reading.decoded(str(path), _content(path))
        given = parse(str(path), text, shelf.problems)
    except RulesError as error:
        shelf.problems += error.problems
        return

    def complain(where: str, cause: str) -> None:
        shelf.problems.append(f"{place_of(given, where)}: {where}: {cause}")

    lists = {key: it if isinstance(it, list) else [it] for key, it in copied(given).items() if it}
    if given.get("relays") == []:
        lists["relays"] = [relays.NONE]
    try:
        settings = structure(lists, Settings)
    except RulesError as error:
        for where, _, cause in (problem.partition(": ") for problem in error.problems):
            complain(where, cause)
        return
    for key, known in (("hide", games.ids()), ("use", list(shipped()))):
        for id in (id for id in getattr(settings, key) if id not in known):
            hint = did_you_mean(id, known) or f". Choose {listed(known, 'or')}"
            complain(key, f"there is no “{id[:40]}”{hint}")
    if set(games.ids()) <= set(settings.hide):
        complain("hide", "leave one game showing")
    try:
        relays.chosen(settings.relays)
    except InputError as error:
        complain("relays", str(error))
    shelf.hidden += settings.hide
    shelf.relays += settings.relays
    yield from (shipped()[id] for id in settings.use if id in shipped())


def _content(path: Path) -> bytes | None:
    """Nothing, for a file that is too large to read."""
    if path.stat().st_size > MOST_BYTES:
        return None
    with path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def _read_one(path: Path) -> Pack:
    inside = (it for it in path.rglob("*") if reading.is_pack_file(it.relative_to(path).as_posix()))
    paths = [it for it in inside if it.is_file()] if path.is_dir() else [path]
    # A shipped pack's messages shouldn't depend on where Rollbook is installed.
    home = path.parent if path in shipped().values() else Path()
    files: dict[str, bytes | None] = {}
    for file in paths:
        name = (file.relative_to(home) if home.parts else file).as_posix()
        files[name] = _content(file)
    label = (
        path.name
        if home.parts
        else (path if path.name not in ("", "..") else path.resolve()).as_posix()
    )
    return reading.read_pack(label, files, games.ids())
