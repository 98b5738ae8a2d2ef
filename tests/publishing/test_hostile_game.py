"""A game's words stay words, on every page of a site that is built with it."""

import json

import yaml

from tests.pack_games.shelf import files_of
from tests.packs.making import ATTACK, PAGE, assert_harmless, dumped
from tests.publishing.running import ONE_GAME, ROLLBOOK, contents, succeed, write

PROSE = ("name", "text", "when", "tagline", "author", "licence", "terms", "group")


def spoiled(value, key="", above=()):
    if isinstance(value, dict):
        return {inner: spoiled(it, inner, (*above, key)) for inner, it in value.items()}
    if isinstance(value, list):
        return [spoiled(it, key, above) for it in value]
    is_read = "places" in above or (key == "when" and "rolls" in above)
    return f"{value} {ATTACK}" if key in PROSE and not is_read else value


def test_no_page_lets_them_run(tmp_path):
    files = files_of("doors") | dict.fromkeys(("index.md", "moves.md", "more.md"), PAGE)
    files["pack.yaml"] = dumped(spoiled(yaml.load(files["pack.yaml"], yaml.BaseLoader)))
    settings = ONE_GAME.replace("[woah", "[nahual, woah")
    settings += dumped({"name": ATTACK, "tagline": ATTACK})
    write(write(tmp_path / "packs", {"site.yaml": settings}) / "doors", files)
    succeed(ROLLBOOK, "build", cwd=tmp_path)
    site = contents(tmp_path / "site")
    pages = {name: it.decode() for name, it in site.items() if name.endswith(".html")}
    assert "doors/more/index.html" in pages
    for name, html in pages.items():
        assert_harmless(html, name)
    assert json.loads(site["manifest.webmanifest"])["name"] == ATTACK
