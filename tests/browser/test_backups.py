"""What a backup holds beside characters, and backups that don't fit one file."""

import json
import re
from base64 import b64decode, b64encode

from playwright.sync_api import expect

from tests.browser.actions import (
    alert,
    assert_accessible,
    downloaded,
    follow,
    give_file,
    go,
    library,
    offers,
    press,
    rows,
)
from tests.browser.test_nothing_lost import ANA, CHANGE_RECORD
from tests.browser.test_own_packs import FILES, give
from tests.packs.making import ATTACK, LUCHA, assert_harmless, header

PACK = {"pack.yaml": header() + LUCHA, "loot.csv": "\ufeffPiñata\r\n" + FILES["loot.csv"]}


def backed_up(id, text, *, on=True):
    files = {f"{id}.yaml": b64encode((header(id) + text).encode()).decode()}
    return {"id": id, "name": ATTACK, "label": f"{id}.yaml", "on": on, "files": files}


def test_a_backup_brings_back_the_visitors_packs_byte_for_byte(visit, site):
    page = library(visit, ANA)
    downloaded(page, "Download a backup")
    follow(page, f"{site.url}packs/")
    give(page, PACK)
    expect(page.locator('[data-move="house/lucha"]')).to_be_visible()
    follow(page, f"{site.url}characters/")
    backup = downloaded(page, "Download a backup")
    (pack,) = json.loads(backup)["own_packs"]
    assert {name: b64decode(it).decode() for name, it in pack["files"].items()} == PACK

    wiped = visit("characters/")
    give_file(wiped, backup)
    press(wiped, "Keep all 2")
    expect(offers(wiped).first).to_contain_text("Kept, and on.")
    assert_accessible(wiped)
    assert json.loads(downloaded(wiped, "Export all")) == json.loads(backup)
    give_file(wiped, backup)
    expect(offers(wiped).get_by_role("button")).to_have_text(["Update mine"] * 2 + ["Keep both"])
    wiped.get_by_role("link", name="Ana").click()
    expect(wiped.get_by_role("button", name="Take it to the ring").first).to_be_visible()


def test_a_pack_that_was_off_or_no_longer_fits_is_kept_switched_off(visit, site):
    packs = [backed_up("house", LUCHA, on=False), backed_up("old", "moves: {gone: {name: A}}")]
    page = visit("characters/")
    give_file(page, {"characters": [], "own_packs": packs})
    press(page, "Keep all 2")
    expect(offers(page)).to_contain_text(["off as it was", "there is no move:gone"])
    assert_harmless(page.locator("[data-offers]").inner_html())
    follow(page, f"{site.url}packs/")
    expect(page.locator("[data-list] h2")).to_have_text(["The house pack", "The old pack"])
    expect(page.locator("[data-list] [data-on]:checked")).to_have_count(0)


def test_a_pack_too_big_for_a_backup_is_named_and_the_rest_is_saved(visit, site):
    page = library(visit, ANA)
    follow(page, f"{site.url}packs/")
    give(page, {"house.yaml": header() + LUCHA + f"# {'x' * 3_800_000}"})
    expect(page.locator('[data-move="house/lucha"]')).to_be_visible()
    follow(page, f"{site.url}characters/")
    backup = json.loads(downloaded(page, "Export all"))
    alert(page, "“The house pack” is too big for a backup")
    assert ([it["name"] for it in backup["characters"]], "own_packs" in backup) == (["Ana"], False)


def test_a_backup_over_the_limit_comes_as_files_that_import_together(visit):
    page = visit("characters/")
    saved = [ANA | {"id": name, "seed": name, "portrait": "ñ" * 1_000_000} for name in "ABC"]
    for count, character in enumerate(saved, 1):
        give_file(page, json.dumps(character, ensure_ascii=False).encode())
        press(page, "Keep")
        expect(rows(page)).to_have_count(count)
    files = []
    page.on("download", collect := lambda it: files.append(it))
    with page.expect_download(lambda it: it.suggested_filename.endswith("-2-of-2.json")):
        page.get_by_role("button", name="Export all").click()
    page.remove_listener("download", collect)
    parts = [json.loads(it.path().read_bytes())["characters"] for it in files]
    assert [it["portrait"] for part in parts for it in part] == ["ñ" * 1_000_000] * 3

    wiped = visit("characters/")
    wiped.locator("[type=file]").set_input_files([it.path() for it in files])
    press(wiped, "Keep all 3")
    expect(rows(wiped)).to_have_count(3)


def test_a_damaged_screen_makes_way_for_a_new_one_or_a_backups_and_can_be_downloaded(visit, site):
    page = visit("nahual/screen/")
    foes, damage = page.locator(".rb-foe"), ["screen-nahual", {"data": '{"fo'}]
    press(page, "Add the foe")
    expect(foes).to_have_count(1)
    expect(page.get_by_label("A saved party", exact=True)).to_be_hidden()
    backup = downloaded(page, "Download a backup")

    page.evaluate(CHANGE_RECORD, damage)
    page.reload()
    alert(page, "started afresh")
    for _ in range(2):
        press(page, "Add the foe")
    expect(foes).to_have_count(2)

    go(page, "Characters")
    page.evaluate(CHANGE_RECORD, damage)
    give_file(page, backup)
    press(page, "Keep")
    expect(rows(page)).to_contain_text(["damaged"] * 2)
    rescued = json.loads(downloaded(page, "Download it"))
    assert (rescued["data"], len(rescued["log"])) == ('{"fo', 2)
    follow(page, f"{site.url}nahual/screen/")
    expect(foes).to_have_count(1)


def test_no_button_is_offered_before_its_script_can_hear_it(visit, site):
    page, held = visit(engine=False), []
    page.route(re.compile(r"/main-(main|page)-\w+\.js"), lambda route: held.append(route))
    for path, name in (("characters/", "Export all"), ("packs/", "Load files")):
        with page.expect_request(re.compile(r"/main-(main|page)-\w+\.js")):
            page.goto(site.url + path)
        expect(page.get_by_text(name, exact=True).last).to_be_hidden()
        held.pop().continue_()
        expect(page.get_by_role("button", name=name)).to_be_visible()
