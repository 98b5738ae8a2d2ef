"""The games in packs that the tests play. `doors` is the one that `rollbook new` writes."""

from pathlib import Path

from rollbook import games
from rollbook.cli.new import STARTER
from rollbook.core.packs.reading import read_pack

FAMILIES = Path(__file__).with_name("families")
PLACES = {"doors": STARTER / "doors"} | {it.stem: it for it in sorted(FAMILIES.iterdir())}


def files_of(id):
    place = PLACES[id]
    each = place.iterdir() if place.is_dir() else [place]
    return {it.name if place.is_dir() else "pack.yaml": it.read_text("utf-8") for it in each}


def game_of(files, id="own"):
    given = {f"{id}/{n}": it if isinstance(it, bytes) else it.encode() for n, it in files.items()}
    return games.with_packs(id, [read_pack(id, given, games.built_in())])
