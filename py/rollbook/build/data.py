"""The site's open data and downloads, and the page that lists them."""

from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rollbook import games
from rollbook.core.game import Game
from rollbook.export import data, formats, foundry, game_schema

DOWNLOADS = "downloads"


def write(site: Path, _build: str) -> None:
    files = {f"{data.FOLDER}/index.json": formats.json_line(data.index(games.every()))}
    files[f"{data.FOLDER}/{game_schema.NAME}"] = formats.json_line(game_schema.schema())
    for game in games.every():
        files |= _files(game)
    for name, content in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(content)


def listing(game: Game[Any, Any]) -> str:
    """The body of `GAME/data/`."""
    root = "../../"
    return game.views.render(
        "downloads.html",
        folder=f"{root}{DOWNLOADS}/{game.id}",
        api={key: f"{root}{data.FOLDER}/{name}" for key, name in data.names(game.id).items()},
        moves=bool(foundry.moves(game)),
        foundry=foundry.VERSION,
        tables=[
            (table.name, formats.csv_name(table), formats.foundry_name(table))
            for table in game.rules.tables.values()
        ],
    )


def _files(game: Game[Any, Any]) -> dict[str, bytes]:
    folder, names = f"{DOWNLOADS}/{game.id}", data.names(game.id)
    files = {
        f"{data.FOLDER}/{names['data']}": formats.OF_GAME["json"](game),
        f"{data.FOLDER}/{names['schema']}": formats.OF_GAME["schema"](game),
        f"{data.FOLDER}/{names['pack_schema']}": formats.OF_GAME["pack-schema"](game),
        f"{folder}/{game.id}.md": formats.OF_GAME["markdown"](game),
    }
    for format in formats.OF_TABLES:
        each = formats.every_table(game, format)
        files |= {f"{folder}/{format}/{name}": content for name, content in each.items()}
        files[f"{folder}/{game.id}-{format}.zip"] = _zipped(each)
    return files


def _zipped(files: formats.Files) -> bytes:
    out = BytesIO()
    with ZipFile(out, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)  # Undated, so that equal rules give an equal file.
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, ZIP_DEFLATED)
    return out.getvalue()
