"""The zlib dictionaries that make links short: text that a game's characters often hold.

Each is `links/N.txt` in a game's folder, without its line breaks. A link names its dictionary by
checksum, so a released file must never change or go. A game's highest N packs its new links.
"""

from functools import cache
from importlib import import_module
from pathlib import Path
from zlib import adler32

# In the browser, a module that the build writes. It is fetched apart, to spare a first roll.
PART = "rollbook_link_dictionaries"


@cache
def every() -> dict[str, list[bytes]]:
    """By game, oldest first."""
    if ".zip/" in __file__:
        fetched: dict[str, list[bytes]] = import_module(PART).EVERY
        return fetched
    found: dict[str, list[bytes]] = {}
    for file in sorted(files(), key=lambda it: int(it.stem)):
        found.setdefault(file.parts[-3], []).append(b"".join(file.read_bytes().splitlines()))
    return found


def files() -> list[Path]:
    return list(Path(__file__).parents[2].glob("games/*/links/*.txt"))


def newest(game: str) -> bytes | None:
    return every().get(game, [None])[-1]


def named(checksum: int) -> bytes | None:
    return next((it for each in every().values() for it in each if adler32(it) == checksum), None)
