"""Imports point one way: core ← games ← api ← cli, build, macros."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from rollbook import games
from tests.support import ROOT

SOURCES = sorted([*ROOT.glob("py/rollbook/**/*.py"), *ROOT.glob("macros/*.py")])


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "a relative import would hide from this test"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def may_import(path, name):
    match path.relative_to(ROOT).parts, name.split("."):
        case ["py", _, "games", own, _, *_], ["rollbook", "games", other, *_]:
            return own == other
        case _, ["rollbook", "games", other, *_] if other in games.ids():
            return False
        case ["py", _, "core" | "games", *_], ["rollbook", layer, *_]:
            return layer == "core"
        case ["py", _, "api.py" | "library.py"], ["rollbook", layer, *_]:
            return layer in ("core", "games")
        case ["py", _, "export" | "scripting.py", *_], ["rollbook", layer, *_]:
            return layer not in ("build", "cli")
        case ["py", _, "core" | "games" | "api.py", *_], ["macros" | "mkdocs", *_]:
            return False
    return True


def test_every_import_points_the_right_way():
    assert SOURCES
    assert [(str(p), name) for p in SOURCES for name in imports(p) if not may_import(p, name)] == []


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("core/steps.py", "rollbook.games.load"),
        ("games/other/game.py", "rollbook.games.nahual.model"),
        ("games/nahual/game.py", "rollbook.build.cards"),
        ("api.py", "rollbook.build"),
        ("cli/dice.py", "rollbook.games.nahual.model"),
    ],
)
def test_a_wrong_import_would_be_caught(path, name):
    assert not may_import(ROOT / "py/rollbook" / path, name)


def module_of(path):
    return ".".join(path.relative_to(ROOT / "py").with_suffix("").parts).removesuffix(".__init__")


def test_no_imports_go_round_in_a_circle():
    paths = {module_of(path): path for path in SOURCES if path.is_relative_to(ROOT / "py")}
    graph = {
        module: {it if it in paths else it.rpartition(".")[0] for it in imports(path)}
        & paths.keys()
        for module, path in paths.items()
    }
    assert len(list(TopologicalSorter(graph).static_order())) == len(paths)


def test_every_games_folder_has_the_same_parts(game):
    folder = ROOT / "py/rollbook/games" / game.id
    parts = {it.stem for it in folder.iterdir() if not it.name.startswith("__")}
    assert parts - {"links", "live_table", "packs", "widgets"} == {
        *("character", "creation", "game", "mechanic", "migrations", "model", "party", "play"),
        *("rules", "sheet", "templates", "wording"),
    }
    for name in ("play/modifiers.py", "play/rolls.py", "play/upkeep.py", "templates/events.txt"):
        assert (folder / name).exists()


def test_neither_the_core_nor_a_script_names_a_games_own_kinds(game):
    core = ROOT / "py/rollbook/core"
    common = {"attribute", "move", "foe", "ruling", "term", "step", "table", "adventure", "person"}
    plain_words = {"level", "stage", "role", "gear", "origin", "countdown"}
    own = ({it.kind for it in game.rules.records.values()} | {game.id, *game.widgets}) - common
    for path in (*core.rglob("*.py"), *ROOT.glob("site-overrides/js/**/*.js")):
        if path.name != "synonyms.js":  # The search's words.
            quoted = set(re.findall(r'"([\w-]+)"', path.read_text(encoding="utf-8")))
            assert not quoted & (own - plain_words), path
