import json

import pytest

from tests.support import ROOT


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_one_file_is_printed_or_written(run, folder):
    printed = run("export woah").stdout_bytes
    assert printed.startswith(b"# Woah")
    assert run("export WOAH --out notes/rules.md").exit_code == 0
    assert (folder / "notes/rules.md").read_bytes() == printed


def test_every_format_takes_a_pack(run, run_json, house_file):
    assert "house/glare" in run_json(f"export nahual --pack {house_file}")["moves"]
    table = run(f"export nahual --format csv --table house/loot --pack {house_file}")
    assert "2–6" in table.stdout
    assert "house/glare" not in run_json("export nahual")["moves"]


def test_a_folder_keeps_its_other_files_and_a_refusal_writes_nothing(run, folder):
    for name in ("mine.txt", "surnames.csv"):
        (folder / name).write_text("mine")
    refused = run("export now --format csv --out .")
    assert (refused.exit_code, "--force" in refused.stderr) == (2, True)
    assert [path.read_text() for path in folder.iterdir()] == ["mine", "mine"]
    assert run("export now --format csv --out . --force").exit_code == 0
    assert (folder / "mine.txt").read_text() == "mine"
    assert "Weight" in (folder / "surnames.csv").read_text("utf-8")
    assert "Creative Commons" in (folder / "credits.md").read_text("utf-8")


def test_a_backup_gives_each_of_its_characters(game, run):
    path = ROOT / f"tests/saved/format-1-{game.id}.json"
    titles = [it[2:] for it in run("export", str(path)).stdout.splitlines() if it[:2] == "# "]
    assert titles == [it["name"] for it in json.loads(path.read_bytes())["characters"]]


def test_a_character_is_never_replaced_by_its_export(run, folder):
    (folder / "lupe.json").write_text(saved := run("character nahual --json").stdout, "utf-8")
    assert run("export lupe.json --out ./lupe.json --force").exit_code == 2
    assert (folder / "lupe.json").read_text("utf-8") == saved


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("nahaul", "nahual, now"),
        ("nahual --format pdf", "pack-schema"),
        ("nahual --format csv", "--out"),
        ("nahual --format csv --json", "not both"),
        ("nahual --format csv --table surname", "surnames"),
        ("nahual --table surnames", "--format csv"),
        ("now --format schema --out .", "is a folder"),
        ("now --format csv --out empty.json", "is a file"),
        ("nahual --pack missing.yaml", "no such file"),
        ("empty.json", "no characters"),
        ("broken.json", "broken.json: This is not JSON"),
        ("broken.json --format csv", "as markdown"),
        (".", "directory"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(line, cause, run, folder):
    (folder / "empty.json").touch()
    (folder / "broken.json").write_text("{")
    result = run(f"export {line}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
