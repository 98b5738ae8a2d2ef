"""Packs what the browser runs: Pyodide, our Python as bytecode, and the libraries of both.

This is the one step that needs Node. `python -m rollbook.build.engine` keeps its result in a
checkout's `.engine/`, and a wheel carries it.
"""

import gzip
import json
import shutil
import subprocess
from functools import cache
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from rollbook.build.paths import PACKAGE, site_source
from rollbook.core.errors import RollbookError

# Distribution: licence. All are pure Python, or have a pure fallback.
LIBRARIES = {
    "attrs": "MIT",
    "cattrs": "MIT",
    "icepool": "MIT",
    "Jinja2": "BSD-3-Clause",
    "markdown-it-py": "MIT",
    "mdurl": "MIT",
    "PyYAML": "MIT",
    "MarkupSafe": "BSD-3-Clause",
    "typing_extensions": "PSF-2.0",
}
# npm package: {file in it: where the site serves it}
NPM = {
    "pyodide": {
        name: f"pyodide/{name}" for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
    },
    "minisearch": {"dist/es/index.js": "vendor/minisearch.js"},
    "stemmer": {"index.js": "vendor/stemmer.js"},
    "@orama/stopwords": {"dist/en.js": "vendor/stopwords.js"},
    "idb": {"build/index.js": "vendor/idb.js"},
    "uqr": {"dist/index.mjs": "vendor/uqr.js"},
    "idiomorph": {"dist/idiomorph.esm.js": "vendor/idiomorph.js"},
    "@fontsource/alegreya": {"files/alegreya-latin-700-normal.woff2": "vendor/alegreya.woff2"},
}
NOT_ENGINE = {"build", "cli", "export", "scripting", "site", "__pycache__"}
TOOLS = ("engine.py", "compile.mjs", "precompile.py", "sitecustomize.py")
STAMP = ".fingerprint"


def packed() -> Path:
    """A folder of the packed files, up to date. A stale `.engine/` is left as it is."""
    kept = site_source() / ".engine"
    if site_source().parent == PACKAGE or _is_current(kept):
        return kept
    return Path(_packed_for_now(_fingerprint()).name)


def pack(out: Path) -> None:
    modules = site_source() / "node_modules"
    if not (node := shutil.which("node")) or not (modules / "pyodide").is_dir():
        raise RollbookError("Packing the engine needs Node 20 or later, and then `make setup`.")
    for folder in ("parts", "vendor", "licences"):
        (out / folder).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as stage, TemporaryDirectory() as compiled:
        for source in engine_files():
            _copy(source, Path(stage, "rollbook", source.relative_to(PACKAGE.parent)))
        shipped = [_stage_library(name, Path(stage, "libraries"), out) for name in LIBRARIES]
        shipped += [_copy_npm(name, modules / name, out) for name in NPM]
        script = Path(__file__).with_name("compile.mjs")
        done = subprocess.run(
            [node, script, modules / "pyodide", stage, compiled],
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode:
            raise RollbookError(f"The engine didn't compile in Pyodide:\n{done.stderr[-3000:]}")
        for part in Path(compiled).iterdir():
            (out / "parts" / part.name).write_bytes(_zipped(part))
    # Pyodide checks its list of packages against itself. We load none, so the heading will do.
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    (out / "lock.json").write_text(json.dumps(lock), encoding="utf-8")
    (out / "licences/index.json").write_text(json.dumps(shipped), encoding="utf-8")
    (out / STAMP).write_text(_fingerprint(), encoding="utf-8")


def _zipped(folder: Path) -> bytes:
    """An uncompressed zip, gzipped whole: smaller, and the browser unpacks it for Python."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for path in sorted(folder.rglob("*.pyc")):
            archive.writestr(ZipInfo(path.relative_to(folder).as_posix()), path.read_bytes())
    return gzip.compress(content.getvalue(), mtime=0)


def engine_files() -> list[Path]:
    return sorted(
        path
        for path in PACKAGE.rglob("*")
        if path.suffix in {".py", ".html", ".svg"}
        and path != PACKAGE / "packs.py"  # It reads a disk.
        and NOT_ENGINE.isdisjoint(path.relative_to(PACKAGE).with_suffix("").parts)
    )


def _fingerprint() -> str:
    digest = sha256(" ".join(distribution(name).version for name in LIBRARIES).encode())
    tools = [PACKAGE / "build" / name for name in TOOLS]
    for path in [*engine_files(), *tools, site_source() / "package-lock.json"]:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def _is_current(folder: Path) -> bool:
    stamp = folder / STAMP
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == _fingerprint()


@cache
def _packed_for_now(_fingerprint: str) -> TemporaryDirectory[str]:
    folder = TemporaryDirectory(prefix="rollbook-engine-")
    pack(Path(folder.name))
    return folder


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _stage_library(name: str, stage: Path, out: Path) -> dict[str, str]:
    found, notice = distribution(name), f"{name.lower()}.txt"
    for file in found.files or ():
        if file.suffix == ".py":
            _copy(Path(file.locate()), stage / file)
        elif file.name.startswith("LICENSE"):
            _copy(Path(file.locate()), out / "licences" / notice)
    return {"name": name, "version": found.version, "licence": LIBRARIES[name], "file": notice}


def _copy_npm(name: str, package: Path, out: Path) -> dict[str, str]:
    for file, target in NPM[name].items():
        _copy(package / file, out / target)
    about = json.loads((package / "package.json").read_text(encoding="utf-8"))
    notice = f"{package.name}.txt"
    # Pyodide's package has no licence file. Ours is in site-overrides, at the same address.
    for licence in package.glob("[Ll][Ii][Cc][Ee][Nn][Ss][Ee]*"):
        _copy(licence, out / "licences" / notice)
    return {"name": name, "version": about["version"], "licence": about["license"], "file": notice}


if __name__ == "__main__":
    if not _is_current(home := site_source() / ".engine"):
        shutil.rmtree(home, ignore_errors=True)
        pack(home)
