"""A build touches no file that it didn't write."""

import pytest

from rollbook.build import destination
from rollbook.build.assets import MARKER
from rollbook.core.errors import InputError
from tests.publishing.running import contents, write


@pytest.fixture
def out(tmp_path):
    first = write(tmp_path / "first", {"index.html": "1", "old/a/index.html": "1", "b/c.js": "1"})
    destination.update(tmp_path / "out", first)
    return tmp_path / "out"


@pytest.fixture
def second(tmp_path):
    return write(tmp_path / "second", {"index.html": "2", "new/index.html": "2"})


def test_a_second_build_drops_our_old_files_and_keeps_the_users(out, second):
    mine = {"CNAME": "example.org", ".git/HEAD": "ref", "b/map.png": "map"}
    (write(out, mine) / "empty").mkdir()
    expected = contents(second) | {name: text.encode() for name, text in mine.items()}
    for _ in range(2):
        destination.update(out, second)
        assert contents(out) == expected | {MARKER: b"index.html\nnew/index.html\n"}
    assert (out / "empty").is_dir()
    assert not (out / "old").exists()


@pytest.mark.parametrize("name", ["new/index.html", "new"])
def test_a_users_file_in_the_way_stops_the_build_before_anything_changes(out, second, name):
    before = contents(write(out, {name: "mine"}))
    with pytest.raises(InputError, match="is not Rollbook's"):
        destination.update(out, second)
    assert contents(out) == before


def test_nothing_is_deleted_outside_the_folder(out, second, tmp_path):
    (out / "b").rename(tmp_path / "elsewhere")
    (out / "b").symlink_to(tmp_path / "elsewhere")
    with (out / MARKER).open("a") as marker:
        marker.write(f"../elsewhere/c.js\n{tmp_path}/elsewhere/c.js\n")
    destination.update(out, second)
    assert contents(tmp_path / "elsewhere") == {"c.js": b"1"}


def test_a_marker_with_no_list_deletes_nothing(out, second):
    write(out, {MARKER: ""})
    destination.update(out, second)
    assert (contents(out)["index.html"], contents(out)["b/c.js"]) == (b"2", b"1")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--out .", "didn't make"),
        ("--out notes", "didn't make"),
        ("--out packs", "didn't make"),
        ("--out packs/site", "is inside packs"),
        ("--out made --pack made/house.yaml", "holds made/house.yaml"),
        ("--out notes/a.txt", "is a file"),
    ],
)
def test_a_folder_that_is_not_ours_is_refused(run, tmp_path, monkeypatch, options, cause):
    files = ["notes/a.txt", "packs/site.yaml", f"made/{MARKER}", "made/house.yaml"]
    monkeypatch.chdir(write(tmp_path, dict.fromkeys(files, "")))
    result = run(f"build {options}")
    assert result.exit_code == 2
    assert cause in result.stderr
    assert contents(tmp_path) == dict.fromkeys(files, b"")
