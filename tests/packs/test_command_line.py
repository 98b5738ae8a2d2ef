import json
from pathlib import Path

import pytest

from rollbook import games, packs
from tests.packs.making import LUCHA, header


@pytest.fixture(autouse=True)
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(name, text):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")

    write("house.yaml", header() + LUCHA + "numbers: {starting_moves: 3}\n")
    return write


def test_a_pack_reaches_characters_parties_rolls_and_odds(run_json):
    assert len(run_json("character nahual --pack house.yaml")["moves"]) == 3
    assert run_json("party nahual --pack house.yaml")["characters"][0]["packs"][0]["id"] == "house"
    move = "nahual --pack house.yaml --pool 2 --move house/lucha"
    assert run_json(f"roll {move} --dice 5,6")["outcome"] == "strong"
    assert run_json(f"odds {move}")["outcomes"]["strong"] == "1/4"
    assert run_json("character nahual")["packs"] == []


def test_a_character_made_with_a_pack_is_checked_with_it(run, write):
    write("lupe.txt", run("character nahual --pack house.yaml --json").stdout)
    assert run("check lupe.txt --pack house.yaml").exit_code == 0
    assert run("check house.yaml lupe.txt").stdout == "house.yaml: fine\nlupe.txt: fine\n"
    assert "It was made with house" in run("check lupe.txt").stderr


def test_check_says_which_pack_has_which_problem(run, write):
    write("bad/pack.yaml", header("bad") + "numbers: {highlights: two}")
    result = run("check house.yaml bad --json")
    good, bad = map(json.loads, result.stdout.splitlines())
    assert (result.exit_code, good["ok"], bad["ok"]) == (2, True, False)
    assert bad["problems"] == ["bad/pack.yaml: line 2: numbers.highlights: expected a whole number"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("character nahual --pack huose.yaml", "no such file or folder. Did you mean house.yaml?"),
        ("check empty", "this holds no .yaml"),
        ("character now --pack notes.docx", "notes.docx: a pack's file ends in"),
    ],
)
def test_what_is_no_pack_is_refused(run, write, line, message):
    Path("empty").mkdir()
    write("notes.docx", "x")
    result = run(line)
    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr


def test_a_file_over_the_limit_is_refused_unread(write, monkeypatch):
    write("big.csv", "a\n" * 2_500_001)
    monkeypatch.setattr(Path, "open", None)
    (pack,) = packs.read(["big.csv"]).packs
    assert pack.problems == ["big.csv: this is larger than the limit of 5 MB"]


def test_a_folder_of_packs_applies_them_by_name_and_can_hide_games(write):
    for name in ("b.txt", "A.csv", "c/t.txt", "c/.DS_Store", "c/~$t.csv", "README.md", "x.png"):
        write(f"packs/{name}", "Row\n")
    write("packs/site.yaml", "hide: [now, shadows]\nuse:\n")
    shelf = packs.read(["packs"])
    shelf.use()
    try:
        assert [pack.info.id for pack in shelf.packs] == ["a", "b", "c"]
        assert [game.id for game in games.every()] == ["nahual", "woah"]
    finally:
        games.use([])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hide: [shadow]", "line 1: hide: there is no “shadow”. Did you mean shadows?"),
        ("hid: [now]", "Did you mean hide?"),
        ("hide: [nahual, woah, now, shadows]", "leave one game showing"),
    ],
)
def test_mistakes_in_the_sites_settings_are_named(run, write, text, message):
    write("packs/site.yaml", text)
    assert message in run("check packs").stderr
