import doctest
import re
import subprocess
import sys

import pytest

import rollbook
from rollbook.build import engine
from tests.support import ROOT

MANUAL = (ROOT / "docs/manual/python.md").read_text(encoding="utf-8")


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = "\n".join(re.findall(r"```pycon\n(.*?)```", MANUAL, re.S))
    test = doctest.DocTestParser().get_doctest(examples, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert (failed, attempted) == (0, MANUAL.count(">>> "))


def test_the_manual_lists_every_name():
    methods = [f"Book.{name}" for name in dir(rollbook.load("now")) if not name.startswith("_")]
    for name in (*rollbook.__all__, *methods):
        assert re.search(rf"`{name}[`(]", MANUAL), name
    assert all(hasattr(rollbook, name) for name in rollbook.__all__)


def test_importing_the_package_imports_nothing_else():
    script = "import sys; old = {*sys.modules}; import rollbook; print({*sys.modules} - old)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "{'rollbook'}\n"
    assert not [it for it in engine.engine_files() if {"export", "scripting.py"} & set(it.parts)]


def test_a_seed_gives_what_the_command_gives(game, run_json):
    book = rollbook.load(game.id)
    assert book.character(seed=7) == run_json(f"character {game.id} --seed 7")
    assert book.party(2, seed="é") == run_json(f"party {game.id} --size 2 --seed é")["characters"]
    assert rollbook.roll("4d6kh3", seed="a") == run_json("roll 4d6kh3 --seed a")


@pytest.mark.parametrize(
    ("id", "options", "line"),
    [
        ("nahual", {"pool": 3, "hits": -1, "inverted": True}, "--pool 3 --hits -1 --inverted"),
        ("woah", {"card": "QC", "test": "intellect"}, "--card QC --test intellect"),
        ("now", {"pool": 3, "target": 10, "explode": False}, "--pool 3 --target 10"),
        ("shadows", {"target": 7, "difficulty": "easy"}, "--target 7 --difficulty easy"),
    ],
)
def test_keywords_are_the_commands_options(id, options, line, run_json):
    book = rollbook.load(id)
    assert book.roll(seed="a", **options).items() >= run_json(f"roll {id} {line} --seed a").items()
    odds = {outcome: str(chance) for outcome, chance in book.odds(**options).items()}
    assert odds == run_json(f"odds {id} {line}")["outcomes"]


def test_a_pack_stays_with_its_book_and_its_mistakes_are_all_named(tmp_path):
    header = "pack: {name: A, game: nahual, author: B, licence: C}\n"
    (path := tmp_path / "mine.yaml").write_text(header + "moves: {harass: Bully}")
    assert rollbook.load("nahual", path).data()["moves"]["harass"]["name"] == "Bully"
    assert rollbook.load("nahual").data()["moves"]["harass"]["name"] == "Harass"
    path.write_text(header + "moves: {harras: Bully}")
    with pytest.raises(rollbook.RulesError) as caught:
        rollbook.load("nahual", [path, tmp_path / "missing.yaml"])
    assert len(caught.value.problems) == 2


@pytest.mark.parametrize(
    ("call", "error", "cause"),
    [
        (lambda: rollbook.load("chess"), "InputError", "no game called"),
        (lambda: rollbook.load("nahual").roll(pol=3), "InputError", "no option “pol”"),
        (lambda: rollbook.load("nahual").odds(pool=1, dice=[4]), "InputError", "no option “dice”"),
        (lambda: rollbook.load("nahual").table("loot"), "InputError", "surnames"),
        (lambda: rollbook.load("nahual").markdown({}), "InputError", "not a Rollbook character"),
        (lambda: rollbook.odds("1000d6"), "LimitError", "limit"),
    ],
)
def test_bad_input_raises_our_errors(call, error, cause):
    with pytest.raises(getattr(rollbook, error), match=cause):
        call()
