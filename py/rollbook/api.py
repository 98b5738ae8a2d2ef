"""The one door to the engine: a JSON request in, a JSON reply out."""

import gc
import json
import sys
from collections.abc import MutableSequence
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from rollbook import games
from rollbook.core.errors import RollbookError
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.inputs.structure import prepare
from rollbook.core.widgets import catalogue

# Imported at first use, so that the first roll waits for as little as it can.
GAMELESS = {
    "tray": "rollbook.core.widgets.tray.tray",
    "notation-lab": "rollbook.core.widgets.lab.notation_lab",
    "library": "rollbook.library.library",
}
# Each is a part that the worker fetches when it is needed.
ON_DEMAND = ("cattrs", "icepool", "rollbook_link_dictionaries")
CAMPAIGNS = "rollbook.core.campaigns"  # So is this, as "campaigns", and the live table.
SPLIT = ("packs", "campaigns", "live_table", "pack_games")


def handle(request: str) -> str:
    """Answer `{game, widget, action, fields, seed, state, root}` with a `Reply`, or `{error}`."""
    try:
        return json.dumps(vars(_answer(json.loads(request))))
    except games.NotInstalled as missing:
        return json.dumps({"needs": missing.args[0]})
    except ModuleNotFoundError as missing:
        if missing.name not in (*ON_DEMAND, CAMPAIGNS, catalogue.LIVE_TABLE, games.OF_A_PACK):
            raise
        return json.dumps({"needs": str(missing.name).rpartition(".")[2]})
    except RollbookError as error:
        return json.dumps({"error": str(error)})


def add_part(name: str) -> None:
    """Put a part that the worker has fetched, as `/NAME.zip`, where imports will find it."""
    path = f"/{name}.zip"
    if name in games.offered:
        _extend(games.__path__, f"{path}/rollbook/games")
    else:
        _extend(sys.path, path)
    _join_packages()


def _join_packages() -> None:
    """Some parts hold modules for packages that are in another."""
    packages = ["rollbook", "rollbook.core", "rollbook.core.rules"]
    packages += [f"rollbook.games.{id}" for id in games.offered]
    for path in (it for name in SPLIT if (it := f"/{name}.zip") in sys.path):
        for name in sys.modules.keys() & packages:
            _extend(sys.modules[name].__path__, f"{path}/{name.replace('.', '/')}")


def _extend(places: MutableSequence[str], place: str) -> None:
    if place not in places:
        places.append(place)


def offer(ids: str) -> None:
    """Name the games that the worker can fetch, when a reply "needs" one."""
    games.offered[:] = ids.split()


def install(game: str) -> None:
    """Take a game's rules from `/GAME.rules`."""
    games.install(game, Path(f"/{game}.rules").read_bytes())
    _join_packages()
    gc.freeze()  # They are here to stay, so no collection need walk them.


def import_everything() -> None:
    """For a snapshot, so that a return visit finds it all ready."""
    for path in GAMELESS.values():
        _imported(path)
    catalogue.import_everything()
    kinds = dict.fromkeys(map(games.kind_of, games.ids()))
    for kind in kinds:
        list(map(kind.own_widget, kind.widgets))
        import_module(f"{kind.package()}.play")
        prepare(kind.character)
    for library in (*ON_DEMAND, f"{CAMPAIGNS}.kind"):
        import_module(library)
    if find_spec(catalogue.LIVE_TABLE):
        _join_packages()
        import_module(f"{catalogue.LIVE_TABLE}.requests").import_everything(kinds)
    gc.collect()
    gc.freeze()


def rehearse(game: str) -> None:
    """For a snapshot: draw a made-up sheet and screen, which takes far longer the first time."""
    games.install(game, Path(f"/{game}.rules").read_bytes())
    (made,) = _answer({"game": game, "widget": "generator", "action": "new", "seed": "a"}).records
    table: dict[str, Any] = {"live_table": {}} if find_spec(catalogue.LIVE_TABLE) else {}
    for widget, state in ((made["kind"], {"data": made["data"]}), ("screen", {})):
        _answer({"game": game, "widget": widget, "action": "show", "state": state | table})
    games.uninstall(game)  # The next visit may have packs, or newer rules.
    gc.collect()
    gc.freeze()


def _answer(asked: dict[str, Any]) -> Reply:
    name, form = asked.get("widget"), Form(asked.get("fields", {}))
    request = Request(asked.get("action", ""), form, asked.get("seed", ""), asked.get("state"))
    if name in GAMELESS:
        reply: Reply = _imported(GAMELESS[name])(request)
        return reply
    if not asked.get("game"):
        return Reply()
    game = games.load(asked["game"])
    if name is None:
        return Reply()
    reply, root = catalogue.answer(game, name, request), asked.get("root", "")
    slots = {slot: game.linker.resolve(str(html), root) for slot, html in reply.slots.items()}
    return replace(reply, slots=slots, used=sorted(form.used))


def _imported(path: str) -> Any:
    module, _, name = path.rpartition(".")
    return getattr(import_module(module), name)
