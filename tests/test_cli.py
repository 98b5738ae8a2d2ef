import errno
import json
import os
import re
import shutil

import pytest
from click.testing import CliRunner

from rollbook import games
from rollbook.cli import main
from tests.publishing.running import ROLLBOOK, execute, succeed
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


def test_a_seed_gives_the_same_in_every_process(some_game, run_json, tmp_path):
    line = f"party {some_game.id} --seed é"
    env = os.environ | {"PYTHONHASHSEED": "random"}  # So that its sets have another order.
    printed = succeed(ROLLBOOK, *line.split(), "--json", cwd=tmp_path, env=env)
    assert json.dumps(json.loads(printed)) == json.dumps(run_json(line))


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
    for example in game.mechanic.examples:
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


@pytest.mark.parametrize(
    ("game_id", "track", "boxes"),
    [
        ("nahual", "XP", lambda _: 5),
        ("woah", "Hit boxes", lambda made: made["hit_boxes"]),
        ("now", "Luck dice", lambda made: made["luck"]),
        ("shadows", "Damage", lambda made: made["hit_points"]),
    ],
)
def test_the_terminals_sheet_has_boxes_to_tick(game_id, track, boxes, run, run_json):
    line = f"character {game_id} --seed tracks"
    drawn = re.search(rf"│ {track} ([\[_\]\s│]+)", run(line).stdout)[1]
    assert drawn.count("[") == boxes(run_json(line)) > 0


def test_odds_are_drawn_in_a_windows_pipe(tmp_path):
    env = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = execute(ROLLBOOK, "odds", "2d6", cwd=tmp_path, env=env, encoding="cp1252")
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(r" 7 [ |]+16.67%[ |]+58.33%[ |]+#{30} ", done.stdout)


def test_every_command_works_in_an_encoding_that_lacks_its_characters(game, tmp_path):
    def shown(line, status=0):
        result = CliRunner(charset="cp1252").invoke(main, line.split(), catch_exceptions=False)
        assert result.exit_code == status
        return result

    assert "seed Lodz??" in shown(f"character {game.id} --seed Lōdż明🎲").stdout
    assert "party of seed ?" in re.sub(r"[\s|]+", " ", shown(f"party {game.id} --seed 明").stdout)
    assert "#" in shown(f"odds {game.id} {game.mechanic.examples[0]}").stdout
    for example in game.mechanic.examples:
        assert "?" not in shown(f"roll {game.id} {example} --seed a").stdout
    assert "Examples:" in shown(f"roll {game.id} --help").stdout
    saved = shown(f"character {game.id} --seed 明 --json").stdout_bytes
    assert json.loads(saved)["seed"] == "明"
    (tmp_path / "明.json").write_bytes(saved)
    assert shown(f"check {tmp_path}/明.json").stdout.endswith("?.json: fine\n")
    assert "??.json: No such file" in shown(f"check {tmp_path}/明明.json", 2).stderr
    assert shown(f"export {tmp_path}/明.json --out {tmp_path}/明.md").stdout.endswith("?.md\n")


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="Only Linux has /dev/full.")
@pytest.mark.parametrize(
    "line",
    [
        "odds 2d6 > /dev/full",
        "--help > /dev/full",
        "export shadows --format pack-schema --force --out /dev/full",
    ],
)
def test_a_full_disk_is_named(line, tmp_path):
    env = os.environ | {"PYTHONUNBUFFERED": ""}  # What is left in a buffer fails again at exit.
    done = execute("sh", "-c", f'"$0" {line}', ROLLBOOK, cwd=tmp_path, env=env)
    assert (done.returncode, done.stderr) == (2, "Error: No space left on device.\n")


@pytest.mark.parametrize(
    ("error", "said"),
    [
        (OSError(errno.EACCES, "Permission denied", "rules"), "rules: Permission denied."),
        (OSError(errno.EIO, "Input/output error"), "Input/output error."),
        (OSError("The share went away."), "The share went away."),
        (shutil.Error([("a", "b", "Disk quota exceeded")] * 2), "Disk quota exceeded."),
    ],
)
def test_an_error_of_the_system_names_its_cause(error, said, run, monkeypatch):
    def fail(_):
        raise error

    monkeypatch.setattr(games, "load", fail)
    result = run("character woah")
    assert (result.exit_code, result.stderr) == (2, f"Error: {said}\n")
