"""The manual's fifth game, typed in as it stands."""

import json
import os
import re
import shutil
import sys

from tests.publishing.running import succeed, write
from tests.support import ROOT, files_in

PLAYED = """
import json
from rollbook import games
from rollbook.core.characters import making
from tests.support import Seat, ask
seat = Seat(making.generate(games.load("lantern"), "a"))
print(seat.do("dare"), seat.html)
print(ask("lantern", "roll", "real", pluck=2, dice=4)["say"])
print(ask("lantern", "roll", "show", character=seat.data)["fields"]["pluck"])
lamp = Seat(json.loads(ask("lantern", "lamp", "show")["state"]["data"]), "lamp")
print(lamp.do("burn"), lamp.do("burn"), lamp.do("undo"), lamp.html)
"""


def add_lantern(checkout):
    manual = (ROOT / "docs/manual/games-in-python.md").read_text("utf-8")
    for name, text in files_in(manual).items():
        home = "docs" if name.endswith((".md", ".yml")) else "py/rollbook/games"
        write(checkout / home / "lantern", {name: text})
    write(checkout, {"py/rollbook/games/lantern/__init__.py": ""})


def test_the_manuals_game_generates_gives_odds_and_plays(tmp_path):
    def python(script, *arguments):
        env = os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path / "py"), str(ROOT)])}
        return succeed(sys.executable, "-c", script, *arguments, cwd=tmp_path, env=env)

    def rollbook(line):
        return json.loads(python("from rollbook.cli import main; main()", *line.split(), "--json"))

    shutil.copytree(ROOT / "py", tmp_path / "py")
    add_lantern(tmp_path)
    made = rollbook("character lantern")
    assert (made["calling"], made["pluck"]) in (("miner", 2), ("poet", 1))
    assert rollbook("odds lantern --pluck 1")["outcomes"] == {"failure": "2/3", "success": "1/3"}
    *sheet, card, own, lamp = python(PLAYED).splitlines()
    assert re.match(r"[1-6]: (success\.|failure\. You lose 1 Nerve\.) .*Dare", "".join(sheet))
    assert card == "4: success."
    assert own in ("['1']", "['2']")
    assert lamp == "The lamp has 5 oil left. The lamp has 4 oil left. Undone. Oil: 5"
