"""The games. Each folder here is one, whose name is its id. A pack may define another."""

import pickle
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rollbook.core.errors import InputError
from rollbook.core.rules.records import Text, walk
from rollbook.core.rules.text import to_html
from rollbook.core.words import listed

if TYPE_CHECKING:
    from rollbook.core.game import Game
    from rollbook.core.packs.model import Pack

OF_A_PACK = "rollbook.core.pack_games"

_loaded: dict[str, "Game[Any, Any]"] = {}
packs: list["Pack"] = []
hidden: list[str] = []
offered: list[str] = []  # In the browser: the games that the worker can fetch.


class NotInstalled(Exception):
    """In the browser: the worker must fetch this game's rules, and ask again."""


def ids() -> list[str]:
    return offered or [*built_in(), *dict.fromkeys(it.info.game for it in packs if it.is_a_game)]


@cache
def built_in() -> list[str]:
    return sorted(path.parent.name for path in Path(__path__[0]).glob("*/game.py"))


def kind_of(id: str, given: Sequence["Pack"] = ()) -> type["Game[Any, Any]"]:
    """A game's class, without reading its rules. One of the packs `given` may define it."""
    if id not in (known := [*ids(), *(it.info.game for it in given if it.is_a_game)]):
        raise InputError(
            f"There is no game called “{id[:40]}”. Choose {listed(dict.fromkeys(known), 'or')}, "
            "or add the pack that defines it."
        )
    package = f"{__name__}.{id}" if find_spec(f"{__name__}.{id}") else OF_A_PACK
    kind: type[Game[Any, Any]] = import_module(f"{package}.game").GAME
    return kind


def load(id: str) -> "Game[Any, Any]":
    if id not in _loaded:
        if id in offered:
            raise NotInstalled(id)
        _loaded[id] = with_packs(id, packs)
    return _loaded[id]


def every() -> list["Game[Any, Any]"]:
    """Those that the site shows."""
    shown = (load(id) for id in ids() if id not in hidden)
    return sorted(shown, key=lambda game: game.rules.about.order)


def use(new: Sequence["Pack"], hide: Sequence[str] = ()) -> None:
    """Have `load` give each game with these packs, and `every` leave some games out."""
    packs[:], hidden[:] = new, hide
    _loaded.clear()


def forget() -> None:
    """Have the next `load` read the files again."""
    for known in (built_in, draft, _without_packs):
        known.cache_clear()
    _loaded.clear()


def with_packs(id: str, given: Sequence["Pack"]) -> "Game[Any, Any]":
    """A game with those of the packs that are for it."""
    kind = kind_of(id, given)
    if not (own := [pack for pack in given if pack.is_for(id)]):
        return plain(id)
    from rollbook.core.packs.applying import applied

    return applied(kind, id, draft(id), own)


def plain(id: str) -> "Game[Any, Any]":
    """A game with no pack but its own."""
    own = [it for it in packs if it.is_a_game and it.is_for(id)]
    return with_packs(id, own) if own else _without_packs(id)


@cache
def _without_packs(id: str) -> "Game[Any, Any]":
    from rollbook.core.rules.loading import settled

    kind = kind_of(id)
    return kind(id, settled(kind.shape, draft(id)))


@cache
def draft(id: str) -> dict[str, Any]:
    """A game's rules as they are written, which is what a pack changes."""
    from importlib.resources import files

    from rollbook.core.rules.loading import drafted

    if id not in built_in():
        return {}
    shape = kind_of(id).shape
    folder = sorted((files(f"{__name__}.{id}") / "rules").iterdir(), key=lambda file: file.name)
    texts = {
        f"{id}/rules/{file.name}": file.read_text(encoding="utf-8-sig")
        for file in folder
        if file.name.endswith(".yaml")
    }
    return drafted(shape, texts)


def bundle(game: "Game[Any, Any]") -> bytes:
    """A game's rules for the browser, with their text rendered so that it needs no Markdown."""
    texts = {text: to_html(text) for _, text, _ in walk(game.rules) if isinstance(text, Text)}
    own = {id: game.contents[id] for id in game.linker.unbuilt}
    return pickle.dumps((game.rules, texts, own), protocol=5)


def install(id: str, bundled: bytes) -> None:
    """Take a game's rules as `bundle` gave them, already checked, as the browser does."""
    _loaded[id] = _unbundled(id, bundled)


def uninstall(id: str) -> None:
    """If the very same rules come again, their game has all that it has worked out so far."""
    del _loaded[id]


@cache
def _unbundled(id: str, bundled: bytes) -> "Game[Any, Any]":
    rules, texts, own = pickle.loads(bundled)
    game = kind_of(id)(id, rules, texts)
    game.contents, game.linker.unbuilt = own, list(own)
    game.linker.is_unbuilt = game.is_a_pack and id in own
    return game
