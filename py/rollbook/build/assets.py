"""What a site needs beside its pages. `write` can run after any site generator.

An address under `assets/` never changes its content: a build's own files are under its id, and
the engine's are named by their hash. So no page can meet another build's engine or rules.
"""

import gzip
import json
import pickle
import shutil
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from rollbook import api, games
from rollbook.build import cards, engine
from rollbook.build.paths import PACKAGE, site_source
from rollbook.build.precompile import FOR_TABLES
from rollbook.core.chance.streams import Chance
from rollbook.core.documents import link_dictionaries
from rollbook.core.game import Game
from rollbook.packs import shipped

SHARED = "assets/rollbook"  # Icons and licences, which no script reads.
MARKER = ".rollbook-site"  # Says that a folder is ours to empty.
POOL = 24  # Characters made ahead for each game, for a tap that comes before the engine.


def build_id(docs: Path, *addresses: str | None) -> str:
    """A hash of everything that a build is made from."""
    digest = sha256((engine.packed() / engine.STAMP).read_bytes() + str(addresses).encode())
    folders = (
        docs,
        site_source() / "site-overrides",
        site_source() / "macros",
        PACKAGE / "games",
        PACKAGE / "build",
    )
    files = [path for folder in folders for path in sorted(folder.rglob("*")) if path.is_file()]
    for path in (site_source() / "mkdocs.yml", *files):
        if path.suffix != ".pyc":
            digest.update(path.name.encode() + path.read_bytes())
    digest.update(repr((games.packs, games.hidden)).encode())
    return digest.hexdigest()[:12]


def folder(site: Path, build: str) -> Path:
    return site / "assets" / build


def write(site: Path, build: str) -> None:
    out, packed = folder(site, build), engine.packed()
    web = packed / engine.WEB
    (site / MARKER).touch()
    shutil.copytree(web / "js", out / "js", dirs_exist_ok=True)
    # Each is for one page, which links to it, so that no rules page waits for it.
    shutil.copytree(web / "styles/pages", out / "styles", dirs_exist_ok=True)
    shutil.copytree(packed / "vendor", out / "vendor", dirs_exist_ok=True)
    shutil.copytree(packed / "licences", site / SHARED / "licences", dirs_exist_ok=True)
    write_json(site / "build.json", {"build": build})
    write_json(out / "engine.json", _engine(site, packed))
    for id, pack in ((id, it) for id, it in shipped().items() if it.parts[-3] not in games.hidden):
        texts = {file.name: file.read_text(encoding="utf-8") for file in sorted(pack.iterdir())}
        write_json(out / f"packs/{id}.json", texts)
    styles = sorted((web / "styles").glob("*.css"))
    for game in games.every():
        write_json(out / f"games/{game.id}/definitions.json", cards.definitions(game))
        _pool(game, out / f"games/{game.id}/pool", build)
        styles += [] if game.is_a_pack else [web / f"games/{game.id}.css"]
    looks = (getattr(it, "css", "") for it in games.every())
    css = "\n".join([*(path.read_text(encoding="utf-8") for path in styles), *filter(None, looks)])
    (out / "rollbook.css").write_text(css, encoding="utf-8")


def _source(id: str) -> bytes:
    """What a visitor's own packs are laid over: the rules as written, and the site's packs."""
    return pickle.dumps((games.draft(id), [it for it in games.packs if it.is_for(id)]), protocol=5)


def write_json(path: Path, data: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(data, ensure_ascii=False, separators=(",", ":")), encoding="utf-8")


def _engine(site: Path, packed: Path) -> dict[str, Any]:
    """Write the engine's files, and give the worker their addresses and sizes."""

    def named(name: str, content: bytes) -> dict[str, Any]:
        path = f"assets/engine/{name}-{sha256(content).hexdigest()[:12]}.part"
        (site / path).write_bytes(content)
        return {"url": path, "size": len(content)}

    runtime = b"".join(path.read_bytes() for path in sorted((packed / "pyodide").iterdir()))
    pyodide = f"assets/engine/pyodide-{sha256(runtime).hexdigest()[:12]}/"
    shutil.copytree(packed / "pyodide", site / pyodide, dirs_exist_ok=True)
    has_any = any(it.is_a_pack for it in games.every())
    return {
        "pyodide": {"url": pyodide, "size": (packed / "pyodide/pyodide.asm.wasm").stat().st_size},
        "lock": json.loads((packed / "lock.json").read_bytes()),
        "parts": {name: named(name, content) for name, content in _parts(packed)},
        # Most visitors never want these, so a snapshot holds them only if it is asked to.
        "rare": ["stdlib", "packs", "asyncio", "live_table"] + ["pack_games"] * (not has_any),
        "rules": {
            it.id: named(f"{it.id}-rules", gzip.compress(games.bundle(it), mtime=0))
            for it in games.every()
        },
        "sources": {
            it.id: named(f"{it.id}-source", gzip.compress(_source(it.id), 6, mtime=0))
            for it in games.every()
        },
    }


def _parts(packed: Path) -> Iterator[tuple[str, bytes]]:
    """With nothing of a hidden game, whose words are in the links' dictionaries too."""
    for it in sorted((packed / "parts").iterdir()):
        if it.name == link_dictionaries.PART and games.hidden:
            each = link_dictionaries.every().items()
            module = f"EVERY = { {id: texts for id, texts in each if id not in games.hidden}!r}"
            yield it.name, engine.zipped({f"{it.name}.py": module.encode()})
        elif it.name == FOR_TABLES and games.hidden:
            yield it.name, _without_hidden_games(it.read_bytes())
        elif it.name not in games.hidden:
            yield it.name, it.read_bytes()


def _without_hidden_games(part: bytes) -> bytes:
    folders = tuple(f"rollbook/games/{id}/" for id in games.hidden)
    with ZipFile(BytesIO(gzip.decompress(part))) as files:
        kept = (name for name in files.namelist() if not name.startswith(folders))
        return engine.zipped({name: files.read(name) for name in kept})


def name_the_app(site: Path, name: str, description: str) -> None:
    manifest = site / "manifest.webmanifest"
    write_json(
        manifest, json.loads(manifest.read_bytes()) | {"name": name, "description": description}
    )


def _pool(game: Game[Any, Any], out: Path, build: str) -> None:
    chance = Chance(build, game.id)
    for number in range(POOL):
        request = {"game": game.id, "widget": "generator", "action": "new", "root": cards.ROOT}
        write_json(
            out / f"{number}.json",
            json.loads(api.handle(json.dumps(request | {"seed": chance.seed()}))),
        )
