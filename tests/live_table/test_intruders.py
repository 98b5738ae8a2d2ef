import re
from pathlib import Path

import pytest

from rollbook import games
from tests.live_table import node

SCRIPT = Path(__file__).with_name("scripts") / "intruders.mjs"


@pytest.mark.parametrize("scene", re.findall(r'^  async "(.*)"', SCRIPT.read_text("utf-8"), re.M))
def test_scene(scripts, scene):
    (adventure,) = games.load("woah").rules.adventures
    assert node.run(scripts, SCRIPT.name, adventure, scene) == [{}]
