"""Run inside Pyodide by `compile.mjs`: turns /stage into bytecode in /out, a folder to a part.

Only the modules that the engine imports are kept. Templates are compiled too.
"""

import ast
import dataclasses
import importlib.util
import marshal
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)
# Imported only as they are first used: to read files, and to report a fault.
LATE = (
    *(f"encodings.{name}" for name in ("ascii", "cp437", "latin_1", "unicode_escape", "utf_8_sig")),
    *(f"encodings.utf_{bits}{end}" for bits in (16, 32) for end in ("", "_be", "_le")),
    *("_colorize", "jinja2.debug", "traceback"),
)
# The browser gets its rules already loaded, so only a visitor's own packs need these.
FOR_PACKS = (
    "rollbook.browser_packs",
    "rollbook.core.packs",
    *(f"rollbook.core.rules.{name}" for name in ("loading", "yaml_files", "places")),
)
FOR_CAMPAIGNS = "rollbook.core.campaigns"
FOR_PACK_GAMES = "rollbook.core.pack_games"
FOR_TABLES = "live_table"  # A package in the core, and in some games.

Entry = tuple[str, str, bytes]  # The part, the path in it, and the content.


def _keep_methods(source: str, module: dict[str, Any], names: dict[str, Any]) -> None:
    """Run what a dataclass has written, and keep it for `sitecustomize`."""
    code = compile(source, "<string>", "exec", dont_inherit=True)
    if module["__name__"].startswith("rollbook."):
        module.setdefault("__methods__", {})[source] = marshal.dumps(code)
    exec(code, module, names)


def bytecode(name: str, source: bytes | str, methods: dict[str, bytes] | None = None) -> bytes:
    tree = ast.parse(source)
    if methods:
        tree.body[1:1] = ast.parse(f"__methods__ = {methods!r}").body  # After the docstring.
    # Pyodide's own modules read their docstrings.
    level = 0 if "pyodide" in name else 2
    code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
    return importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)


def own_part(module: str) -> str:
    """For one of ours that most visitors don't need."""
    if FOR_TABLES in module.split("."):
        return FOR_TABLES
    if module.startswith(FOR_PACK_GAMES):
        return "pack_games"
    return (
        "campaigns" if module.startswith(FOR_CAMPAIGNS) else "packs" * module.startswith(FOR_PACKS)
    )


def imported() -> Iterator[Entry]:
    files = sorted(Path("/stage/rollbook").rglob("*.py"))
    own = [".".join(it.with_suffix("").parts[3:]).removesuffix(".__init__") for it in files]
    for name in own:
        if not own_part(name):
            importlib.import_module(name)
    for name in LATE:
        importlib.import_module(name)
    first = set(sys.modules)
    yield from _entries(first, first, "")
    # Each is a part of its own, with all that it alone imports.
    parts = {library: [library] for library in sys.modules["rollbook.api"].ON_DEMAND}
    parts["pack_games"] = [it for it in own if own_part(it) == "pack_games"]
    parts["packs"] = [it for it in own if own_part(it) == "packs"] + ["markdown_it", "difflib"]
    parts["campaigns"] = [f"{FOR_CAMPAIGNS}.kind"]
    parts[FOR_TABLES] = [it for it in own if own_part(it) == FOR_TABLES]
    parts["asyncio"] = ["asyncio", "pyodide.webloop"]  # For a start without `sitecustomize`.
    for library, modules in parts.items():
        for module in modules:
            importlib.import_module(module)
        added = set(sys.modules) - first
        yield from _entries(added, first, library)
        for name in added:  # So that a module which two libraries need goes with both.
            del sys.modules[name]


def _entries(names: set[str], first: set[str], library: str) -> Iterator[Entry]:
    home = os.__file__.rpartition("/")[0]
    for name in sorted(names):
        spec = getattr(sys.modules[name], "__spec__", None)
        if not spec or not str(spec.origin).endswith(".py"):
            continue
        if spec.origin.startswith(home):
            part, path = "stdlib", spec.origin.removeprefix(f"{home}/")
        else:
            _, _, part, path = spec.origin.replace("/boot/", "/stage/rollbook/").split("/", 3)
        # A package can't be split between two zips, unless `api.add_part` joins it again.
        part = own_part(name) or (name.partition(".")[0] not in first and library) or part
        methods = vars(sys.modules[name]).get("__methods__")
        yield part, f"{path}c", bytecode(path, spec.loader.get_data(spec.origin), methods)


def templates() -> Iterator[Entry]:
    from jinja2 import ModuleLoader

    from rollbook.core.views.rendering import COMPILED, plain_views

    jinja, root = plain_views().jinja, Path("/stage/rollbook")
    for folder in sorted(root.glob("rollbook/**/templates")):
        for file in sorted(path for path in folder.rglob("*") if path.is_file()):
            name = file.relative_to(folder).as_posix()
            source = jinja.compile(file.read_text("utf-8"), name, name, raw=True, defer_init=True)
            path = folder.with_name(COMPILED).relative_to(root) / ModuleLoader.get_module_filename(
                name
            )
            yield own_part(".".join(path.parts)) or "rollbook", f"{path}c", bytecode(name, source)


def main() -> None:
    sys.dont_write_bytecode = True
    vars(dataclasses)["exec"] = _keep_methods
    sys.path[:0] = ["/stage/rollbook", "/stage/libraries"]
    for part, path, content in [*imported(), *templates()]:
        # A game's code comes with its rules.
        parts = path.split("/")
        is_a_games = part == "rollbook" and parts[1:2] == ["games"] and parts[3:]
        target = Path("/out", parts[2] if is_a_games else part, path)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)


if __name__ == "__main__":
    main()
