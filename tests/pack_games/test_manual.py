"""The manual's "Add a game", typed in as it stands."""

import re
from fractions import Fraction

import yaml

from rollbook.core.inputs.forms import Form
from tests.pack_games.shelf import game_of
from tests.packs.making import dumped
from tests.support import ROOT, files_in

MANUAL = (ROOT / "docs/manual/games.md").read_text("utf-8")


def test_its_game_gives_odds_and_takes_each_of_its_other_examples():
    first = files_in(MANUAL)["lantern/pack.yaml"]
    odds = game_of({"pack.yaml": first}).odds(Form.of(pluck=2))
    assert odds == {"failure": Fraction(1, 2), "success": Fraction(1, 2)}
    _, *more = re.findall(r"^```yaml\n(.*?)^```", MANUAL, re.M | re.S)
    whole = yaml.load(first, yaml.BaseLoader)
    whole["meters"] |= {"stress": {"name": "Stress"}, "hope": {"name": "Hope"}}
    files = {f"rest-{at}.yaml": it for at, it in enumerate(more)} | {"losses.txt": "A boot\nA map"}
    game = game_of(files | {"pack.yaml": dumped(whole)})
    assert list(game.rules.rolls)[:5] == ["dare", "test", "save", "action", "ordeal"]


def test_its_commands_run_on_what_new_writes(run, tmp_path, monkeypatch):
    monkeypatch.setattr("rollbook.cli.new._vendor", lambda target: target.mkdir())
    monkeypatch.chdir(tmp_path)
    new, _serve, *lines = re.findall(r"^rollbook (.*?) *(?:#.*)?$", MANUAL, re.M)
    assert run(new).exit_code == 0
    monkeypatch.chdir("our-site")
    assert [run(line).exit_code for line in lines] == [0] * 4
    assert "“packs” is taken" in run("new . --game packs").stderr
