"""Imports point one way: core ← games ← api ← cli, build, macros."""

import ast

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
