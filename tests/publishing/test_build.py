import json

from tests.packs.making import LUCHA, header
from tests.publishing.running import ONE_GAME, ROLLBOOK, contents, execute, write


def test_a_build_says_what_it_uses_and_a_bad_pack_leaves_the_last_site_alone(tmp_path):
    def build(house):
        write(tmp_path, {"packs/site.yaml": ONE_GAME, "packs/house.yaml": header() + house})
        return execute(ROLLBOOK, "build", "--json", cwd=tmp_path)

    good = build(LUCHA)
    assert json.loads(good.stdout) == {"out": "site"}
    assert good.stderr.splitlines()[1:3] == [
        "Using the pack The house pack (packs/house.yaml)",
        "Hiding woah, now and shadows",
    ]
    assert len(good.stderr.splitlines()) == 5
    site = contents(tmp_path / "site")
    assert b"Take it to the ring" in site["nahual/moves/index.html"]
    assert "woah/index.html" not in site

    mistyped = build(LUCHA.replace("fury", "furry"))
    # These rules are legal, but the page's worked example uses the Hard's first array.
    unprintable = build("archetypes: {hard: {arrays: []}}")
    assert "packs/house.yaml: line 8" in mistyped.stderr
    assert "The page nahual/creation.md can't be built" in unprintable.stderr
    assert "changed or removed by packs/house.yaml" in unprintable.stderr
    for bad in (mistyped, unprintable):
        assert (bad.returncode, bad.stdout) == (2, "")
        assert "Traceback" not in bad.stderr
    assert contents(tmp_path / "site") == site
