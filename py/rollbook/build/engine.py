"""Packs what the browser runs: Pyodide, our Python as bytecode, scripts, styles and libraries.

This is the one step that needs Node. `python -m rollbook.build.engine` keeps its result in a
checkout's `.engine/`, and a wheel carries it.
"""

import gzip
import json
import shutil
import subprocess
from collections.abc import Iterable
from functools import cache, lru_cache
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from rollbook.build.paths import PACKAGE, site_source
from rollbook.build.unlinking import unlinked
from rollbook.core.documents import link_dictionaries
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
    "mqtt": {"dist/mqtt.esm.js": "vendor/mqtt.js"},
    "jose": {},  # See `BUNDLED`.
    "idiomorph": {"dist/idiomorph.esm.js": "vendor/idiomorph.js"},
    "@fontsource/alegreya": {"files/alegreya-latin-700-normal.woff2": "vendor/alegreya.woff2"},
}
# Those that come as many modules: what we use of each, as one file.
BUNDLED = {
    "vendor/jose.js": "export { base64url, calculateJwkThumbprint, CompactEncrypt, compactDecrypt, "
    "CompactSign, compactVerify, decodeProtectedHeader, exportJWK, generateKeyPair } from 'jose';"
}
NOT_ENGINE = {"build", "cli", "export", "scripting", "site", "__pycache__"}
TOOLS = (
    *("engine.py", "precompile.py", "sitecustomize.py", "unlinking.py"),
    *("bundle.mjs", "compile.mjs", "lower.mjs"),
)
BROWSERS = "site-overrides/.browserslistrc"
STAMP = ".fingerprint"
# Our scripts and styles, lowered. They have their own stamp, so an edit compiles no Python.
WEB = "web"
# The scripts that a page or a worker starts from. The rest are bundled with them.
ENTRIES = ("main.js", "field-sizing.js", "worker.js", "packs/checker.js")


def packed() -> Path:
    """A folder of the packed files, up to date. A stale `.engine/` is left as it is."""
    folder = site_source() / ".engine"
    if site_source().parent == PACKAGE:
        return folder
    if not _is_current(folder, engine := _fingerprint()):
        folder = Path(_packed_for_now(engine).name)
    if not _is_current(folder / WEB, web := _web_fingerprint()):
        folder = Path(_lowered_for_now(folder, engine + web).name)
    return folder


def pack(out: Path) -> None:
    modules = site_source() / "node_modules"
    _node()
    for folder in ("parts", "vendor", "licences"):
        (out / folder).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as stage, TemporaryDirectory() as compiled:
        for source in engine_files():
            _copy(source, Path(stage, "rollbook", source.relative_to(PACKAGE.parent)))
        shipped = [_stage_library(name, Path(stage, "libraries"), out) for name in LIBRARIES]
        Path(stage, "libraries", f"{link_dictionaries.PART}.py").write_text(
            f"EVERY = {link_dictionaries.every()!r}", encoding="utf-8"
        )
        shipped += [_copy_npm(name, modules / name, out) for name in NPM]
        failure = "The engine didn't compile in Pyodide"
        _run("compile.mjs", [modules / "pyodide", stage, compiled], failure)
        for part in Path(compiled).iterdir():
            each = sorted(part.rglob("*.pyc"))
            files = {it.relative_to(part).as_posix(): it.read_bytes() for it in each}
            (out / "parts" / part.name).write_bytes(zipped(files))
    runtime = out / "pyodide/pyodide.asm.mjs"
    runtime.write_bytes(unlinked(runtime.read_bytes().decode()).encode())
    # Pyodide checks its list of packages against itself. We load none, so the heading will do.
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    (out / "lock.json").write_text(json.dumps(lock), encoding="utf-8")
    (out / "licences/index.json").write_text(json.dumps(shipped), encoding="utf-8")
    for name, module in BUNDLED.items():
        _run("bundle.mjs", [site_source(), out / name], "A library couldn't be packed", module)
    _lower({script: script for script in (out / "vendor").glob("*.js")})
    pack_web(out / WEB)
    (out / STAMP).write_text(_fingerprint(), encoding="utf-8")


def pack_web(out: Path) -> None:
    shutil.rmtree(out, ignore_errors=True)
    files = _web_files()
    styles = {out / name: source for name, source in files.items() if source.suffix == ".css"}
    _lower(styles | {out / "js" / Path(name).name: files[f"js/{name}"] for name in ENTRIES})
    (out / STAMP).write_text(_web_fingerprint(), encoding="utf-8")


def _web_files() -> dict[str, Path]:
    """Each script and style, by its place in `WEB`."""
    theme = site_source() / "site-overrides"
    shared = sorted([*theme.glob("js/**/*.js"), *theme.glob("styles/**/*.css")])
    looks = sorted(PACKAGE.glob("games/*/templates/theme.css"))
    return {it.relative_to(theme).as_posix(): it for it in shared} | {
        f"games/{it.parent.parent.name}.css": it for it in looks
    }


def _lower(sources: dict[Path, Path]) -> None:
    files = json.dumps({str(target): str(source) for target, source in sources.items()})
    _run("lower.mjs", [site_source()], "A script or style couldn't be packed", files)


def _node() -> str:
    installed = (site_source() / "node_modules" / name for name in ("pyodide", "lightningcss"))
    if not (node := shutil.which("node")) or not all(map(Path.is_dir, installed)):
        raise RollbookError("Packing the engine needs Node 20 or later, and then `make setup`.")
    return node


def _run(script: str, arguments: list[Path | str], failure: str, stdin: str = "") -> None:
    done = subprocess.run(
        [_node(), Path(__file__).with_name(script), *arguments],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        check=False,
    )
    if done.returncode:
        raise RollbookError(f"{failure}:\n{done.stderr[-3000:]}")


def zipped(files: dict[str, bytes]) -> bytes:
    """An uncompressed zip, gzipped whole: smaller, and the browser unpacks it for Python."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, it in files.items():
            archive.writestr(ZipInfo(name), it)
    return gzip.compress(content.getvalue(), mtime=0)


def engine_files() -> list[Path]:
    return sorted(
        path
        for path in PACKAGE.rglob("*")
        if path.suffix in {".py", ".html", ".svg", ".txt"}
        and path not in (PACKAGE / "packs.py", PACKAGE / "relays.py")  # They serve the build.
        and NOT_ENGINE.isdisjoint(path.relative_to(PACKAGE).with_suffix("").parts)
    )


def _fingerprint() -> str:
    versions = " ".join(distribution(name).version for name in LIBRARIES)
    tools = [PACKAGE / "build" / name for name in TOOLS]
    settings = [site_source() / it for it in ("package-lock.json", BROWSERS)]
    return _digest(versions, [*engine_files(), *tools, *settings])


def _web_fingerprint() -> str:
    files = _web_files()
    return _digest(" ".join(files), files.values())


def _digest(text: str, files: Iterable[Path]) -> str:
    digest = sha256(text.encode())
    for path in files:
        digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()


def _is_current(folder: Path, fingerprint: str) -> bool:
    stamp = folder / STAMP
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == fingerprint


@cache
def _packed_for_now(_fingerprint: str) -> TemporaryDirectory[str]:
    folder = TemporaryDirectory(prefix="rollbook-engine-")
    pack(Path(folder.name))
    return folder


@lru_cache(maxsize=1)  # An afternoon of edits would otherwise fill the disk with copies.
def _lowered_for_now(engine: Path, _fingerprints: str) -> TemporaryDirectory[str]:
    folder = TemporaryDirectory(prefix="rollbook-engine-")
    shutil.copytree(engine, folder.name, dirs_exist_ok=True)
    pack_web(Path(folder.name, WEB))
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
    if not _is_current(home := site_source() / ".engine", _fingerprint()):
        shutil.rmtree(home, ignore_errors=True)
        pack(home)
    elif not _is_current(home / WEB, _web_fingerprint()):
        pack_web(home / WEB)
