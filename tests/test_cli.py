import json
import subprocess
import sys
from pathlib import Path

import pytest

from rollbook import games
from tests.support import HOSTILE, cases


@pytest.mark.parametrize(
    "case", [c for id in games.ids() for c in cases(f"odds-{id}")], ids=lambda case: case["args"]
)
def test_odds(case, run_json):
    assert run_json(case["args"])["outcomes"] == case["outcomes"]


@pytest.mark.parametrize(
    "case", [c for id in games.ids() for c in cases(f"rolls-{id}")], ids=lambda case: case["args"]
)
def test_rolls_of_real_dice_and_cards(case, run_json):
    roll = run_json(case["args"])
    assert {key: roll[key] for key in case["expect"]} == case["expect"]


def test_each_of_many_characters_is_made_again_by_its_own_seed(game, run, run_json):
    lines = run(f"character {game.id} --seed many --count 3 --json").stdout.splitlines()
    made = [json.loads(line) for line in lines]
    assert len({character["seed"] for character in made}) == 3
    assert made == [run_json(f"character {game.id} --seed", it["seed"]) for it in made]


def test_a_seed_gives_the_same_in_every_process(game):
    command = [
        Path(sys.executable).with_name("rollbook"),
        "party",
        game.id,
        "--json",
        "--seed",
        "é",
    ]
    outputs = {subprocess.check_output(command, env={"PYTHONHASHSEED": n}) for n in "12"}
    assert len(outputs) == 1


def test_people_get_a_sheet_with_their_seed_as_typed(game, run, run_json):
    shown = run(f"character {game.id} --seed [bold]:cat:").stdout
    assert run_json(f"character {game.id} --seed [bold]:cat:")["name"] in shown
    assert "[bold]:cat:" in shown


@pytest.mark.parametrize(
    "command",
    ["", "character", "party", "roll", "odds", "check", "export", "new", "build", "serve"],
)
def test_help_gives_examples(command, run):
    assert "Examples:\n    rollbook " in run(f"{command} --help").stdout


@pytest.mark.parametrize("command", ["roll", "odds"])
def test_a_games_examples_run(game, command, run):
    for example in game.examples:
        assert example in run(f"{command} {game.id} --help").stdout
        assert run(f"{command} {game.id} {example}").exit_code == 0


def test_options_may_come_first_and_notation_needs_no_quotes(run_json):
    assert run_json("roll --seed nahual -1 + 2d1")["total"] == 1
    assert run_json("roll --seed a nahual --pool 4") == run_json("roll nahual --pool 4 --seed a")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("character nahaul", "nahual"),
        ("character nahual --count 0", "--count"),
        ("party nahual --size 6", "2 to 5"),
        ("party nahual --size 1", "2 to 5"),
        ("roll nahaul --pool 3", "no game called “nahaul”"),
        ("roll nahual", "pool"),
        ("roll nahual --pool four", "whole number"),
        ("roll nahual --pool 4 --dice 1,2", "takes 4 dice"),
        ("roll 2d6 --pool 4", "--pool"),
        ("odds 1000d6", "limit"),
        ("check missing.json", "No such file"),
        ("build --site-url example.org", "full address"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(line, cause, run):
    result = run(line)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_check_passes_characters_and_parties_as_they_are_saved(game, encoding, run, tmp_path):
    party = json.dumps(json.loads(run(f"party {game.id} --json").stdout), indent=2)
    text = run(f"character {game.id} --count 2 --json --seed", HOSTILE).stdout + party
    (tmp_path / "saved.json").write_text(text, encoding=encoding, newline="\r\n")
    result = run("check", str(tmp_path / "saved.json"))
    assert (result.exit_code, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer"),
        ({"game": "chess"}, "no game called"),
        ({"tonal": "many"}, "tonal: expected a whole number"),
        ({"tonal": 40}, "“tonal” is 40"),
    ],
)
def test_check_names_what_is_wrong(change, cause, run, run_json, tmp_path):
    (tmp_path / "saved.json").write_text(json.dumps(run_json("character nahual") | change))
    result = run("check", str(tmp_path / "saved.json"))
    assert result.exit_code == 2
    assert cause in result.stderr


def test_check_allows_a_name_edited_by_hand(run, run_json, tmp_path):
    (tmp_path / "saved.json").write_text(json.dumps(run_json("character nahual") | {"name": "明"}))
    assert run("check", str(tmp_path / "saved.json")).exit_code == 0
