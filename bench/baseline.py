"""The baseline: our engine and the same request on Pyodide as shipped, with all Python as source.

Its page is bare, it fetches in parallel, and it gets the same ready-made rules as the site does.
"""

import json
import shutil
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from rollbook import games
from rollbook.build import engine
from rollbook.build.paths import PACKAGE, site_source

GAME, MOVE = "nahual", "act-under-fire"
FOR_PACKS = {"markdown-it-py", "mdurl", "PyYAML"}  # The site doesn't fetch them either.
REQUEST = {
    "game": GAME,
    "widget": "roll",
    "action": "roll",
    "fields": {"move": [MOVE], "pool": ["3"]},
}

PAGE = """<!doctype html><link rel="icon" href="data:,"><body><script>
new Worker("worker.mjs", { type: "module" }).onmessage = ({ data }) => {
  document.body.innerHTML = JSON.parse(data).slots.result;
};</script>"""
WORKER = f"""import {{ loadPyodide }} from "./pyodide/pyodide.mjs";
const bytes = async (name) => new Uint8Array(await (await fetch(name)).arrayBuffer());
const loading = [loadPyodide(), bytes("source.zip"), bytes("rules")];
const [python, source, rules] = await Promise.all(loading);
python.unpackArchive(source, "zip");
python.FS.writeFile("/{GAME}.rules", rules);
const api = python.pyimport("rollbook.api");
api.install("{GAME}");
postMessage(api.handle({json.dumps(json.dumps(REQUEST))}));"""


BARE = f"""<!doctype html><link rel="icon" href="data:,"><body><script>
const worker = new Worker("WORKER", {{ type: "module" }});
worker.postMessage({{ game: "{GAME}" }});
worker.postMessage({{ id: 1, request: {json.dumps(REQUEST)} }});
worker.onmessage = ({{ data }}) => {{
  if (data.reply) document.body.innerHTML = data.reply.slots.result;
}};</script>"""


def write_bare(site: Path) -> None:
    """Our own worker on a page as bare as the baseline's, to show what the real page costs."""
    worker = next(site.glob("assets/*/js/worker.js")).relative_to(site).as_posix()
    (site / "bare.html").write_text(BARE.replace("WORKER", worker), encoding="utf-8")


def write(out: Path) -> None:
    shutil.copytree(site_source() / "node_modules/pyodide", out / "pyodide")
    (out / "index.html").write_text(PAGE, encoding="utf-8")
    (out / "worker.mjs").write_text(WORKER, encoding="utf-8")
    (out / "rules").write_bytes(games.bundle(games.load(GAME)))
    with ZipFile(out / "source.zip", "w", ZIP_DEFLATED) as archive:
        for path in engine.engine_files():
            archive.write(path, path.relative_to(PACKAGE.parent))
        for name in sorted(engine.LIBRARIES.keys() - FOR_PACKS):
            for file in distribution(name).files or ():
                if file.suffix == ".py":
                    archive.write(str(file.locate()), file)
