"""The manual's "Add a house rule", typed in as it stands."""

import json
import re

import pytest
from playwright.sync_api import expect

import rollbook
from tests.browser.actions import follow, open_sheet, press
from tests.publishing.running import ROLLBOOK, succeed, write
from tests.support import ROOT, files_in

MANUAL = (ROOT / "docs/manual/house-rules.md").read_text("utf-8")


@pytest.fixture
def folder(tmp_path):
    pages = MANUAL + (ROOT / "docs/manual/tables.md").read_text("utf-8")
    return write(tmp_path, files_in(pages))


def test_the_first_pack_loads_in_a_browser_and_reaches_a_sheet(visit, site, folder):
    page = open_sheet(visit, rollbook.load("nahual").character(seed="a"))
    sheet = page.url
    follow(page, f"{site.url}packs/")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Load files").click()
    chooser.value.set_files(folder / "house.yaml")
    move = page.locator('[data-move="house/call-in-a-favour"]')
    press(move, "Roll")
    expect(move.locator("[data-outcome]")).to_have_count(1)
    follow(page, sheet)
    expect(page.get_by_role("button", name=re.compile("Call in a favour")).first).to_be_visible()


def test_its_commands_run(folder):
    lines = re.findall(r"^rollbook (.*)", MANUAL, re.M)
    assert len(lines) == 3
    for line in lines:
        succeed(ROLLBOOK, *line.split(), cwd=folder)
    rules = json.loads((folder / "site/api/v1/nahual.json").read_bytes())
    assert rules["numbers"]["xp_per_advance"] == 4


def test_its_other_packs_do_what_it_says(folder):
    nahual = rollbook.load("nahual", [folder / "street.yaml", folder / "finds"])
    rules = nahual.data()
    assert rules["moves"]["harass"]["roll"] == "nerve"
    assert "fear-doesnt-ride-a-donkey" not in rules["moves"]
    assert rules["tables"]["surnames"]["rows"][-1]["text"] == "Pech"
    assert "waive" in rules["rulings"]["burning-frustration"]["text"]
    assert rules["tables"]["finds/pockets"]["name"] == "What is in their pockets"
    found = {nahual.table("finds/pockets", seed=str(seed)) for seed in range(200)}
    assert {"7 pesos", "A key to the sacristy", "Nothing but lint"} <= found

    now = rollbook.load("now", [folder / "couriers.yaml"])
    careers = (now.character(seed=str(seed))["careers"] for seed in range(500))
    assert any("couriers/bike-courier" in it for it in careers)
