import ast
import re

from rollbook.core.packs.merging import FIXED_KINDS
from tests.support import ROOT


def test_a_record_that_a_games_code_names_is_listed_as_essential(game):
    folder = ROOT / "py/rollbook/games" / game.id
    named = {
        node.value
        for path in folder.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant)
    }
    for path in folder.rglob("*.html"):
        named.update(re.findall(r'rules\.\w+(?:\.|\[")([\w-]+)', path.read_text(encoding="utf-8")))
    unlisted = [
        key
        for key, record in game.rules.records.items()
        if record.id in named
        and record.kind not in (*FIXED_KINDS, "ruling", "term")
        and record.id not in game.essential.get(record.kind, "").split()
    ]
    assert unlisted == []
