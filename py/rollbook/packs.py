"""Packs on disk: one file, one folder, or a `packs` folder of many."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path

from rollbook import games, relays
from rollbook.core.errors import InputError, RulesError
from rollbook.core.inputs.structure import structure
from rollbook.core.packs import files, reading
from rollbook.core.packs.model import Pack
from rollbook.core.rules.loading import LONGEST_NAME, copied
from rollbook.core.rules.places import place_of
from rollbook.core.rules.yaml_files import MOST_BYTES, parse
from rollbook.core.words import did_you_mean, listed

FOLDER = "packs"
SETTINGS = "site.yaml"


@dataclass(frozen=True, kw_only=True)
class Settings:
    """`packs/site.yaml`."""

    name: str = ""  # The site's.
    tagline: str = ""
    use: tuple[str, ...] = ()  # Packs that ship with Rollbook.
    hide: tuple[str, ...] = ()  # Games.
    relays: tuple[str, ...] = ()


@dataclass
class Shelf:
    """Packs in the order that they apply."""

    packs: list[Pack] = field(default_factory=list)
    hidden: list[str] = field(default_factory=list)
    relays: list[str] = field(default_factory=list)  # As they were given.
    name: str = ""
    tagline: str = ""
    hiding_all: str = ""  # Where every built-in game was hidden, if it was.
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
    shelf = Shelf()
    found = (it for given in paths for it in _packs_at(Path(given), shelf))
    places = list({it.resolve(): it for it in found}.values())
    shelf.packs = list(map(_read_one, places))
    if own := [it.info.game for it in shelf.packs if it.is_a_game]:
        # House rules for a pack's game may come before it.
        each = zip(shelf.packs, places, strict=True)
        shelf.packs = [_read_one(path, own) if it.problems else it for it, path in each]
    elif shelf.hiding_all and not shelf.problems_in_reading():
        shelf.problems.append(f"{shelf.hiding_all}: hide: leave one game showing, or add your own")
    return shelf


def shipped() -> dict[str, Path]:
    return {path.name: path for path in sorted(Path(games.__path__[0]).glob(f"*/{FOLDER}/*"))}


def is_pack(name: str) -> bool:
    """As opposed to a saved character, which may have any name."""
    path = Path(name)
    if not path.is_file():
        return path.is_dir() or name in shipped()
    with path.open("rb") as file:
        content = file.read(MOST_BYTES).replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    if not content.startswith(b"{"):
        return (
            path.suffix.lower() in (*files.NOTICED, files.ZIP)
            and path.suffix.lower() != files.FOUNDRY
        )
    is_foundrys = b'"results"' in content and b'"game"' not in content
    named = b'"pack"' in content[:1000] or b"pack:" in content[:1000]
    return is_foundrys or (named and path.suffix.lower() in files.SUFFIXES)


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
            is_loose = files.is_pack_file(inner.name) and inner.suffix.lower() not in files.IMAGES
            is_json = inner.suffix.lower() == files.FOUNDRY
            if folder or (is_loose and not ours and (not is_json or is_pack(str(inner)))):
                yield inner
    else:
        yield path


def _settings(path: Path, shelf: Shelf) -> Iterator[Path]:
    try:
        text = files.decoded(str(path), _content(path))
        given = parse(str(path), text, shelf.problems)
    except RulesError as error:
        shelf.problems += error.problems
        return

    def complain(where: str, cause: str) -> None:
        shelf.problems.append(f"{place_of(given, where)}: {where}: {cause}")

    lists = {
        key: it if isinstance(it, list) or key in ("name", "tagline") else [it]
        for key, it in copied(given).items()
        if it
    }
    if given.get("relays") == []:
        lists["relays"] = [relays.NONE]
    try:
        settings = structure(lists, Settings)
    except RulesError as error:
        for where, _, cause in (problem.partition(": ") for problem in error.problems):
            complain(where, cause)
        return
    for key, known in (("hide", games.built_in()), ("use", list(shipped()))):
        for id in (id for id in getattr(settings, key) if id not in known):
            hint = did_you_mean(id, known) or f". Choose {listed(known, 'or')}"
            complain(key, f"there is no “{id[:40]}”{hint}")
    if set(games.built_in()) <= set(settings.hide):
        shelf.hiding_all = str(place_of(given, "hide"))
    for key in (key for key in ("name", "tagline") if len(getattr(settings, key)) > LONGEST_NAME):
        complain(key, f"give up to {LONGEST_NAME} characters")
    shelf.name, shelf.tagline = (" ".join(it.split()) for it in (settings.name, settings.tagline))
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


def _read_one(path: Path, own: Sequence[str] = ()) -> Pack:
    inside = (it for it in path.rglob("*") if files.is_pack_file(it.relative_to(path).as_posix()))
    paths = [it for it in inside if it.is_file()] if path.is_dir() else [path]
    # A shipped pack's messages shouldn't depend on where Rollbook is installed.
    home = path.parent if path in shipped().values() else Path()
    contents: dict[str, bytes | None] = {}
    for file in paths:
        name = (file.relative_to(home) if home.parts else file).as_posix()
        contents[name] = _content(file)
    label = (
        path.name
        if home.parts
        else (path if path.name not in ("", "..") else path.resolve()).as_posix()
    )
    return reading.read_pack(label, contents, games.built_in(), own=own)
