"""The site's open data, and exports from its pages."""

import json
from io import BytesIO
from zipfile import ZipFile

from jsonschema import Draft202012Validator

from rollbook import games
from rollbook.core.characters import making, markdown_notes
from tests.browser.actions import downloaded, notes, open_sheet


def test_the_published_data_passes_the_published_schema_and_leads_to_each_card(site):
    folder = site.folder / "api/v1"
    index = json.loads((folder / "index.json").read_bytes())
    assert sorted(it["id"] for it in index["games"]) == games.ids()
    for game in index["games"]:
        data = json.loads((folder / game["data"]).read_bytes())
        assert data["$schema"] == game["schema"] == f"{game['id']}.schema.json"
        Draft202012Validator(json.loads((folder / game["schema"]).read_bytes())).validate(data)
        assert (folder / game["pack_schema"]).is_file()
        for table in data["tables"].values():
            page, _, anchor = table["url"].partition("#")
            assert f'id="{anchor}"' in (site.folder / page / "index.html").read_text("utf-8")


def test_downloads_are_not_kept_offline(site):
    kept = (site.folder / "sw.js").read_text("utf-8")
    assert '"nahual/data/"' in kept
    assert '"downloads/' not in kept
    assert '"api/' not in kept


def test_the_data_page_gives_what_the_command_gives(visit, run):
    page = visit("shadows/data/")

    def fetched(name):
        with page.expect_download() as download:
            page.get_by_role("link", name=name).click()
        return download.value.path().read_bytes()

    assert fetched("The rules as Markdown") == run("export shadows").stdout_bytes
    assert "moves.json" in ZipFile(BytesIO(fetched("All for Foundry"))).namelist()


def test_a_new_character_is_downloaded_as_markdown(visit):
    game, page = games.load("nahual"), visit("nahual/generator/?seed=out")
    expected = markdown_notes.note(game, [making.generate(game, "out")])
    assert downloaded(page, "Download Markdown").decode() == expected


def test_a_saved_character_is_downloaded_with_the_notes_just_typed(visit):
    character = making.generate(games.load("woah"), "out")
    page = open_sheet(visit, character)
    notes(page).fill("Owes the baker.")
    note = downloaded(page, "Download Markdown").decode()
    assert note.startswith(f"# {character['name']}\n")
    assert "- Owes the baker." in note
