"""The ways that character keepers lose characters, one test each."""

import json
import re
import zlib
from base64 import urlsafe_b64encode

from playwright.sync_api import expect

from rollbook import games
from rollbook.core.characters import making
from tests.browser.actions import (
    alert,
    another_tab,
    assert_accessible,
    boxes_ticked,
    downloaded,
    give_file,
    go,
    go_to,
    library,
    notes,
    number,
    open_sheet,
    press,
    reach,
    reopen,
    rows,
    settle,
    tamper,
)
from tests.browser.sites import refuse
from tests.support import HOSTILE, ask

GAME = games.load("nahual")
ANA, BETO = (making.generate(GAME, name) | {"name": name, "id": name} for name in ("Ana", "Beto"))

CHANGE_RECORD = """([id, change]) => new Promise((done) => {
    const opening = indexedDB.open("rollbook:/some-fork/:saved");
    opening.onsuccess = () => {
        const writing = opening.result.transaction("records", "readwrite");
        const reading = writing.objectStore("records").get(id);
        reading.onsuccess = () => reading.source.put({ ...reading.result, ...change });
        writing.oncomplete = () => { opening.result.close(); done(reading.result); };
    };
})"""
PENDING = "Object.entries(localStorage).filter(([key]) => key.includes(':pending:'))"


def test_a_change_is_there_after_the_tab_closes_at_once(visit):
    page = open_sheet(visit, ANA)
    url = page.url
    page.get_by_role("button", name="Raise Frustration").click()
    notes(page).press_sequentially("half a thou")
    page.close()
    tab = page.context.new_page()
    tab.goto(url)
    expect(number(tab, "Frustration")).to_have_value("1")
    expect(notes(tab)).to_have_value("half a thou")


def test_an_action_that_the_engine_never_answered_applies_exactly_once_with_its_seed(visit):
    page = open_sheet(visit, ANA)
    url = page.url
    tamper(page, "Worker.prototype.postMessage = () => {}")
    page.get_by_label("Wounds, box 1").click()
    page.get_by_role("button", name=re.compile("^Harass")).click()
    pending = sorted(page.evaluate(PENDING))
    page.close()
    seed = json.loads(pending[1][1])["id"]
    said = ask("nahual", "character", "move:harass", {"data": json.dumps(ANA)}, seed)["say"]

    tabs = [page.context.new_page() for _ in range(2)]
    for tab in tabs:
        tab.goto(url)
    for tab in tabs:
        expect(tab.locator("[data-log] li")).to_contain_text([said, "Wounds: 0 → 1"])
    # As if the tab had closed after storing the result, and before striking the action out.
    tabs[1].close()
    tabs[0].evaluate("(all) => all.forEach((it) => localStorage.setItem(...it))", pending)
    reopen(tabs[0])
    tabs[0].wait_for_function(f"{PENDING}.length === 0")
    expect(tabs[0].locator("[data-log] li")).to_have_count(2)
    expect(boxes_ticked(tabs[0], "Wounds")).to_have_count(1)


def test_without_the_engine_characters_are_listed_and_exported(visit, site):
    page = library(visit, ANA, BETO)
    site.faults["worker.js"] = refuse
    page.context.route("**/worker.js", lambda route: route.continue_())  # Bypasses the cache.
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(rows(page)).to_have_count(2)
    exported = json.loads(downloaded(page, "Export all"))["characters"]
    assert [it | given for it, given in zip(exported, (ANA, BETO), strict=True)] == exported


def test_an_old_tab_writes_nothing_over_a_newer_format(visit):
    page = open_sheet(visit, ANA)
    before = page.evaluate(CHANGE_RECORD, ["Ana", {"format": 2}])
    press(page, "Raise Frustration")
    alert(page, "newer Rollbook")
    expect(page.get_by_role("button", name="Reload")).to_be_visible()
    assert page.evaluate(CHANGE_RECORD, ["Ana", {"format": 1}]) == before | {"format": 2}

    press(page, "Close")
    upgrade = """new Promise((done) => {
        indexedDB.open("rollbook:/some-fork/:saved", 2).onsuccess = () => done();
    })"""
    page.evaluate(upgrade)
    press(page, "Raise Frustration")
    alert(page, "newer Rollbook")
    assert page.evaluate(CHANGE_RECORD, ["Ana", {}]) == before


def test_the_backup_that_was_offered_restores_everything_after_a_wipe(visit):
    page = visit("characters/")
    expect(page.get_by_text("Nobody here yet")).to_be_visible()
    expect(page.get_by_role("button", name="Download a backup")).to_be_hidden()
    go(page, "Nahual")
    go(page, "GM screen")
    press(page, "Roll a quick NPC")
    go(page, "Roll a character")
    press(page, "New character")
    press(page, "Keep and play")
    press(page, "Raise Extra dice")
    backup = downloaded(page, "Download a backup")
    expect(page.get_by_role("button", name="Download a backup")).to_be_hidden()

    wiped = visit("characters/")
    give_file(wiped, backup)
    press(wiped, "Keep all 2")
    expect(rows(wiped)).to_have_count(1)
    assert json.loads(downloaded(wiped, "Export all")) == json.loads(backup)
    assert [len(json.loads(backup)[kind][0]["log"]) for kind in ("characters", "screens")] == [1, 1]


def test_two_tabs_see_each_others_changes_and_wipe_neither(visit):
    first = open_sheet(visit, ANA)
    second = another_tab(first)
    burst = """(name) => {
        for (let i = 0; i < 5; i++) document.querySelector(`[aria-label="${name}"]`).click();
    }"""
    first.evaluate(burst, "Raise Frustration")
    second.evaluate(burst, "Raise Frustration")
    notes(first).fill("from the first")
    reach(second, "textbox", "Something that you carry").fill("from the second")
    second.keyboard.press("Enter")
    for tab in (first, second):
        expect(number(tab, "Frustration")).to_have_value("10")
        expect(notes(tab)).to_have_value("from the first")
        expect(tab.get_by_role("textbox", name="Thing 1")).to_have_value("from the second")
    notes(second).fill("mended in the second")
    expect(notes(first)).to_have_value("mended in the second")


def test_full_storage_is_told_at_once_with_a_download_and_loses_nothing(visit):
    page = open_sheet(visit, ANA)
    press(page, "Raise Frustration")
    refuse = "%s = () => { throw new DOMException('full', 'QuotaExceededError') }"
    tamper(page, refuse % "IDBObjectStore.prototype.put")
    press(page, "Raise Frustration")
    alert(page, "storage is full")
    assert_accessible(page)
    assert (
        json.loads(downloaded(page, "Download everything"))["characters"][0]["play"]["frustration"]
        == 2
    )
    expect(number(page, "Frustration")).to_have_value("1")

    reopen(page)
    expect(number(page, "Frustration")).to_have_value("2")
    tamper(page, refuse % "Storage.prototype.setItem")
    press(page, "Raise Frustration")
    alert(page, "storage is full")
    expect(number(page, "Frustration")).to_have_value("2")


def test_one_damaged_record_can_be_downloaded_and_the_others_open(visit):
    page = library(visit, ANA, BETO)
    page.evaluate(CHANGE_RECORD, ["Beto", {"data": '{"name": "Beto", "ga'}])
    page.reload()
    expect(rows(page).filter(has_text="Beto")).to_contain_text("damaged")
    assert json.loads(downloaded(page, "Download it"))["data"] == '{"name": "Beto", "ga'
    page.get_by_role("link", name="Ana").click()
    expect(page.locator("[data-character] h2")).to_have_text("Ana")


def test_a_bad_file_names_its_cause_changes_nothing_and_imports_once_mended(visit, tmp_path):
    page, file = library(visit, ANA), tmp_path / "beto.json"
    for content, cause in (
        (json.dumps(BETO)[:-1], "not JSON"),
        ('{"recipe": "mole"}', "not a Rollbook character"),
        (json.dumps(BETO | {"format": 2}), "newer Rollbook"),
        (
            json.dumps({"characters": [BETO, BETO | {"tonal": "x"}]}),
            "tonal: expected a whole number",
        ),
    ):
        file.write_text(content)
        page.locator("[type=file]").set_input_files(file)
        alert(page, cause)
        expect(rows(page)).to_have_count(1)
    file.write_text(json.dumps(BETO))
    page.locator("[type=file]").set_input_files(file)
    press(page, "Keep")
    expect(rows(page)).to_have_count(2)


def test_a_bom_crlf_and_unknown_keys_import_and_the_keys_survive_play_and_export(visit):
    mine = ANA | {"portrait": {"id": 12345678901234567890123}}
    page = visit("characters/")
    give_file(page, json.dumps(mine, indent=2).replace("\n", "\r\n").encode("utf-8-sig"))
    press(page, "Keep")
    page.get_by_role("link", name="Open", exact=True).click()
    press(page, "Raise Extra dice")
    assert (
        json.loads(downloaded(page, "Download a backup"))["characters"][0]["portrait"]
        == mine["portrait"]
    )


def test_a_move_that_no_longer_exists_is_shown_by_name(visit):
    old = ANA | {"moves": ["lost"], "labels": ANA["labels"] | {"lost": "Salto mortal"}}
    page = open_sheet(visit, old)
    expect(
        page.locator("[data-character]").get_by_text("Salto mortal (no longer in the rules)")
    ).to_be_visible()
    press(page, "Harass")
    expect(page.locator("[data-outcome]")).to_be_visible()


def test_html_jinja_and_markdown_are_shown_as_typed_everywhere(visit):
    page = open_sheet(
        visit, ANA | {"name": HOSTILE, "party": HOSTILE, "notes": f"\n{HOSTILE}</textarea>"}
    )
    expect(notes(page)).to_have_value(f"\n{HOSTILE}</textarea>")
    go_to(page.get_by_label("A new Bond")).fill(HOSTILE)
    press(page, "Add the Bond")
    expect(page.locator("[data-log]")).to_contain_text(HOSTILE)
    press(page, "Send to the GM")
    expect(page.get_by_role("dialog").get_by_role("heading")).to_have_text(HOSTILE)
    page.keyboard.press("Escape")
    page.get_by_role("main").get_by_role("link", name="My characters").click()
    expect(page.locator("[data-list] :is(h2, b)")).to_have_text([HOSTILE, HOSTILE])
    go(page, "Nahual")
    go(page, "GM screen")
    press(page, "Add the foe")
    press(page, "Foe: ")
    expect(page.locator(".rb-member__head > a, .rb-targets > *")).to_have_text([HOSTILE, HOSTILE])
    expect(page.get_by_role("main").locator("img")).to_have_count(0)


def test_what_is_too_big_or_too_deep_is_refused(visit):
    page = visit("characters/")
    give_file(page, b" " * 20_000_001)
    alert(page, "limit of 20 MB")
    give_file(page, ANA | {"portrait": "x" * 5_000_000})
    alert(page, "limit of 5 MB")
    give_file(page, b"[" * 200_000)
    alert(page, "nests")
    bomb = urlsafe_b64encode(zlib.compress(b"0" * 200_000_000)).decode()
    page.goto(f"{page.url}#c=1.{bomb}")
    alert(page, "limit of 5 MB")
    settle(page)
    expect(rows(page)).to_have_count(0)
