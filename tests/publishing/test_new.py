import shutil

import pytest

from tests.publishing.running import contents, write


@pytest.fixture
def started(run, tmp_path):
    assert run("new", str(tmp_path / "our table")).exit_code == 0
    return tmp_path / "our table"


def test_the_example_pack_is_sound_and_so_are_the_settings_that_it_suggests(run, run_json, started):
    packs = started / "packs"
    assert run("check", str(packs)).exit_code == 0
    roll = run_json("roll nahual --pool 3 --move house/work-the-market --pack", str(packs))
    assert len(roll["dice"]) == 3

    settings = (packs / "site.yaml").read_text("utf-8")
    write(packs, {"site.yaml": settings.replace("# hide:", "hide:").replace("# use:", "use:")})
    assert len(run_json("party nahual --size 8 --pack", str(packs))["characters"]) == 8


def test_new_adds_what_is_missing_and_overwrites_nothing(run_json, started):
    shutil.rmtree(started / "packs/house")
    before = contents(write(started, {"README.md": "Mine", ".gitignore": "mine"}))
    shutil.rmtree(started / "vendor")
    assert run_json("new", str(started))["added"] == ["vendor"]
    assert contents(started) == before


def test_new_refuses_a_file(run, tmp_path):
    assert run("new", str(write(tmp_path, {"notes": "Mine"}) / "notes")).exit_code == 2
    assert contents(tmp_path) == {"notes": b"Mine"}
