"""A visitor's own packs, in the browser. The worker fetches this only for one who has some.

Files come and go through Pyodide's own file system.
"""

import json
import pickle
from pathlib import Path

from rollbook import games
from rollbook.core.errors import RulesError
from rollbook.core.packs import reading
from rollbook.core.packs.applying import applied
from rollbook.core.packs.files import is_pack_file
from rollbook.core.packs.model import Pack
from rollbook.core.rules.yaml_files import Progress

_known: dict[str, Pack] = {}  # So that a pack which is described, then merged, is read once.


def describe(stored: str, progress: Progress) -> str:
    """What a pack says of itself. `stored` is JSON: its `label`, and each file's path by name."""
    pack = _read(stored, _by_hundredths(progress))
    return json.dumps(vars(pack.info) | {"is_a_game": pack.is_a_game})


def merge(game: str, stored: str, progress: Progress) -> str:
    """Write `/GAME.rules` from `/GAME.source` and a list of packs. Gives any `problems`."""
    tell = _by_hundredths(progress)
    own = [_read(pack, tell) for pack in json.loads(stored)]
    draft, built = pickle.loads(Path(f"/{game}.source").read_bytes())
    if any(it.is_a_game for it in own):  # The source is another game's, for its tables' sake.
        draft, built = {}, [it for it in built if not it.info.game]
    try:
        made = applied(games.kind_of(game, own), game, draft, [*built, *own])
    except RulesError as error:
        return json.dumps({"problems": list(dict.fromkeys(error.problems))})
    made.linker.unbuilt = [pack.info.id for pack in own]
    Path(f"/{game}.rules").write_bytes(games.bundle(made))
    return json.dumps(
        {"problems": [], "name": made.rules.about.name, "css": getattr(made, "css", "")}
    )


def _read(stored: str, progress: Progress) -> Pack:
    if stored not in _known:
        given = json.loads(stored)
        each = given["files"].items()
        files = {
            name: Path(path).read_bytes() if path else None
            for name, path in each
            if is_pack_file(name) or len(each) == 1
        }
        built = [it for it in games.ids() if it not in given["own"]]
        _known[stored] = reading.read_pack(
            given["label"], files, built, progress, own=given["own"], is_stored=not given["isNew"]
        )
    return _known[stored]


def _by_hundredths(progress: Progress) -> Progress:
    """Each call is a message to the page, so most are dropped."""
    last = -1

    def tell(share: float) -> None:
        nonlocal last
        if last != (last := int(share * 100)):
            progress(last / 100)

    return tell
