import ast
import json
import re
from hashlib import sha256

from rollbook.core.characters import making
from rollbook.core.packs.merging import FIXED_KINDS
from tests.support import ROOT, tries


def test_every_seed_gives_what_it_gave_in_the_release_before_packs(game):
    def digest(made):
        return sha256(json.dumps(made).encode()).hexdigest()[:16]

    count = tries(20, 200)
    assert {
        "characters": digest([making.generate(game, str(seed)) for seed in range(count)]),
        "parties": digest([making.party(game, str(seed), 4) for seed in range(count // 20)]),
    } == json.loads((ROOT / "tests/saved/seeds.json").read_bytes())[game.id][str(count)]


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
