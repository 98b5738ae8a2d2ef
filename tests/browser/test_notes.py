"""What a player types is never lost: in two tabs, to Undo, or to its own size."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    alert,
    another_tab,
    downloaded,
    follow,
    give_file,
    notes,
    number,
    open_sheet,
    press,
    rows,
    settle,
    tamper,
)
from tests.browser.test_input import log
from tests.browser.test_nothing_lost import ANA


@pytest.mark.parametrize("path", [None, "now/screen/"], ids=["sheet", "screen"])
def test_a_sentence_typed_in_a_tab_that_closes_at_once_survives_typing_in_another(path, visit):
    first = visit(path) if path else open_sheet(visit, ANA)
    second = another_tab(first)
    tamper(second, "Worker.prototype.postMessage = () => {}")  # It closes before any answer.
    notes(second).fill("The baker lied.")
    second.close()
    notes(first).press_sequentially("The dog knows.")
    expect(notes(first)).to_have_value("The baker lied.\nThe dog knows.")
    settle(first)
    press(first, "Undo")
    expect(notes(first)).to_have_value("The baker lied.")


def test_a_tab_takes_up_what_a_closed_one_left_with_no_tap_of_its_own(visit):
    first = open_sheet(visit, ANA)
    second = another_tab(first)
    tamper(second, "Worker.prototype.postMessage = () => {}")
    second.get_by_role("button", name="Raise Frustration").click()
    second.close()
    first.bring_to_front()
    expect(number(first, "Frustration")).to_have_value("1")


def test_typing_through_pauses_and_taps_is_whole_and_one_line_of_the_log(visit):
    page = open_sheet(visit, ANA | {"notes": "x" * 200})
    notes(page).click()
    page.keyboard.press("Control+End")
    for words in (" one", " two", " three"):
        page.keyboard.type(words, delay=20)
        page.wait_for_timeout(510)  # So that the next come while these are with the engine.
    settle(page)
    expect(log(page)).to_have_count(1)
    expect(notes(page)).to_have_value("x" * 200 + " one two three")
    press(page, "Undo")
    expect(notes(page)).to_have_value("x" * 200)


def test_notes_that_are_too_long_stay_in_their_field_until_they_are_shortened(visit):
    page = open_sheet(visit, ANA | {"notes": "Kept. "})
    notes(page).fill("Kept. " + "x" * 20_000)
    alert(page, "20,000 characters")
    press(page, "Raise Extra dice")
    assert len(notes(page).input_value()) == 20_006
    notes(page).fill("Kept. xxx")
    expect(log(page)).to_have_count(2)
    settle(page)
    expect(notes(page)).to_have_value("Kept. xxx")


def test_an_edit_of_long_notes_adds_little_to_an_export(visit):
    text = "A long evening. " * 1187
    page = open_sheet(visit, ANA | {"notes": text})
    for edit in range(4):
        notes(page).fill(f"{text}{edit}")
        press(page, "Raise Extra dice")
    expect(log(page)).to_have_count(8)
    assert len(downloaded(page, "Download a backup")) < len(text) + 8000


def test_an_export_whose_undo_held_whole_texts_imports_and_is_undone(visit, site):
    def line(edit):
        old, new = (["n" * 19_000 + str(it)] for it in (edit, edit + 1))
        undo = json.dumps([{"path": ["notes"], "old": old, "new": new}])
        return {"text": "Notes changed.", "at": "2026-01-01T00:00:00Z", "undo": undo}

    saved = ANA | {"notes": "n" * 19_000 + "140", "log": [line(it) for it in range(140)]}
    assert len(json.dumps(saved)) > 5_200_000
    page = open_sheet(visit, saved)
    press(page, "Undo")
    assert notes(page).input_value() == "n" * 19_000 + "139"
    follow(page, f"{site.url}characters/")
    backup = downloaded(page, "Export all")
    assert json.loads(backup)["characters"][0]["log"] == saved["log"][:-1]


def test_the_deepest_character_that_imports_comes_back_from_a_backup(visit):
    page = visit("characters/")
    give_file(page, ANA | {"deep": json.loads("[" * 32 + "]" * 32)})
    alert(page, "nests deeper")
    give_file(page, ANA | {"deep": json.loads("[" * 31 + "]" * 31)})
    press(page, "Keep")
    expect(rows(page)).to_have_count(1)
    give_file(page, downloaded(page, "Export all"))
    expect(page.get_by_text("They are the same.")).to_be_visible()


def test_a_long_list_under_an_unknown_key_is_kept_and_gets_no_fields(visit):
    page = open_sheet(visit, ANA | {"samples": list(range(4000))})
    assert page.locator("input").count() < 200
    press(page, "Raise Extra dice")
    backup = json.loads(downloaded(page, "Download a backup"))
    assert backup["characters"][0]["samples"] == list(range(4000))


LOSE_THE_CONNECTION = """const { transaction } = IDBDatabase.prototype;
    let lost;
    IDBDatabase.prototype.transaction = function (...all) {
        if (%s) throw new DOMException("Connection lost", "UnknownError");
        return transaction.apply(this, all);
    }"""


def test_storage_that_a_background_tab_lost_is_reopened_and_is_never_called_full(visit):
    page = open_sheet(visit, ANA)
    tamper(page, LOSE_THE_CONNECTION % "(lost ??= this) === this")
    press(page, "Raise Frustration")
    expect(number(page, "Frustration")).to_have_value("1")
    expect(page.locator("[role=alert]:visible")).to_have_count(0)
    tamper(page, LOSE_THE_CONNECTION % "true")
    press(page, "Raise Frustration")
    alert(page, "lost touch")
    page.get_by_role("button", name="Reload").click()
    expect(number(page, "Frustration")).to_have_value("2")
