"""What any kind of document gets by being one, and what a release left in the browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from rollbook import games
from rollbook.core.characters import making
from tests.browser.actions import (
    downloaded,
    follow,
    give_file,
    notes,
    number,
    open_sheet,
    press,
    reach,
    settle,
    tamper,
    wait_until,
)
from tests.support import ROOT

RELEASED = json.loads((ROOT / "tests/saved/format-1-browser.json").read_bytes())
STORE = """async ({localStorage: texts, indexedDB: databases}) => {
    const prefix = "rollbook:/some-fork/:";
    for (const [key, text] of Object.entries(texts)) localStorage.setItem(prefix + key, text);
    for (const [name, stores] of Object.entries(databases)) {
        const opening = indexedDB.open(prefix + name, 1);
        opening.onupgradeneeded = () => {
            for (const [store, {keyPath, rows}] of Object.entries(stores)) {
                const made = opening.result.createObjectStore(store, {keyPath});
                for (const [key, value] of rows) {
                    for (const [file, text] of Object.entries(value.files ?? {}))
                        value.files[file] = new TextEncoder().encode(text).buffer;
                    made.put(value, keyPath ? undefined : key);
                }
            }
        };
        await new Promise((done) => { opening.onsuccess = done; });
        opening.result.close();
    }
}"""
# A page, a button that changes its document, and what shows that it has.
KINDS = {
    "countdown": ("now/checks/", "Roll a turn", "after turn 1"),
    "chase": ("now/chases/", "Roll a round", "After round 1"),
    "card-table": ("woah/card-table/", "Shuffle and deal", "0 discards, 37 to draw"),
    "luck": ("shadows/dice/", "Roll Luck", "2 rolls left"),
    "psychic": ("shadows/psychic/", "Roll d99", "against age 30"),
    "builder": ("nahual/builder/", "Start", "Step 1 of"),
}


def widget(page, kind):
    return page.locator(f'[data-widget="{kind}"]')


def test_all_that_the_release_stored_in_a_browser_opens(visit, site):
    page = visit("build.json", fresh=True)
    page.evaluate(STORE, RELEASED)
    page.goto(f"{site.url}packs/")
    expect(page.locator('[data-move="house/lucha"]')).to_be_visible()
    for _, record in RELEASED["indexedDB"]["saved"]["records"]["rows"]:
        document = json.loads(record["data"])
        if record["kind"] == "screen":
            follow(page, f"{site.url}{record['game']}/screen/")
            (foe,) = document["foes"].values()
            expect(page.locator(".rb-foe")).to_contain_text(foe["name"])
            expect(reach(page, "img", "4 of 4 left")).to_be_visible()
        else:
            follow(page, f"{site.url}characters/")
            page.get_by_role("link", name=record["name"]).click()
            expect(notes(page)).to_have_value("Owes the baker.")
            expect(page.locator(".rb-last [data-outcome]")).to_have_count(1)
        for _ in range(record["lines"]):
            press(page.locator(".rb-last"), "Undo")
        expect(page.locator(".rb-last").get_by_text("Undo")).to_be_disabled()

    for kind, shown in {
        "countdown": "3 dice left",
        "card-table": "2 discards, 36 to draw",
        "luck": "Success: 5 against 6",
        "psychic": "Deck 46 · discards 7 · hand 1",
    }.items():
        follow(page, site.url + KINDS[kind][0])
        if kind in ("luck", "psychic"):
            press(widget(page, kind), "Anyone")
        expect(widget(page, kind)).to_contain_text(shown)
    follow(page, f"{site.url}woah/builder/")
    expect(widget(page, "builder")).to_contain_text("Step 3 of")
    press(page, "Next")
    page.reload()
    expect(widget(page, "builder")).to_contain_text("Step 4 of")


@pytest.mark.parametrize("kind", KINDS)
def test_a_document_is_shared_by_tabs_backed_up_imported_and_undone(kind, visit, site):
    path, button, shown = KINDS[kind]
    page = visit(path)
    press(widget(page, kind), button)
    expect(widget(page, kind)).to_contain_text(shown)
    follow(page, f"{site.url}characters/")
    backup = downloaded(page, "Export all")
    assert [it["kind"] for it in json.loads(backup)[f"{kind}s"]] == [kind]

    other = visit("characters/")
    give_file(other, backup)
    press(other, "Keep")
    follow(other, site.url + path)
    expect(widget(other, kind)).to_contain_text(shown)
    tab = other.context.new_page()
    tab.goto(site.url + path)
    expect(widget(tab, kind)).to_contain_text(shown)
    press(widget(tab, kind), "Undo")
    for each in (tab, other):
        expect(widget(each, kind)).not_to_contain_text(shown)


def test_a_document_still_plays_where_the_browser_stores_nothing(visit):
    page = visit("now/checks/")
    tamper(
        page, "Storage.prototype.setItem = () => { throw new DOMException('', 'SecurityError') }"
    )
    for _ in range(2):
        widget(page, "countdown").get_by_label("Starting dice", exact=True).fill("20")
        press(page, "Roll a turn")
    expect(widget(page, "countdown")).to_contain_text("after turn 2")


def test_luck_and_powers_take_the_open_characters_numbers_and_leave_the_cards_own(visit, site):
    life = making.generate(games.load("shadows"), "a")
    life |= {"name": "Nell", "luck_rolls": 1, "psychic": {"telekinesis": 3}, "life_force": 41}
    page = open_sheet(visit, life)
    follow(page, f"{site.url}shadows/dice/")
    luck = widget(page, "luck")
    expect(luck).to_contain_text("1 roll left. The next is Difficult.")
    press(luck, "Roll Luck")
    expect(luck).to_contain_text("No Luck left")
    press(luck, "Anyone")
    expect(luck).to_contain_text("3 rolls left")
    follow(page, f"{site.url}shadows/psychic/")
    expect(number(page, "Life force")).to_have_value("41")
    expect(page.get_by_role("combobox", name="Power")).to_have_value("telekinesis")


def test_help_rolls_the_bond_that_is_chosen(visit, site):
    made = making.generate(games.load("nahual"), "a") | {"bonds": {"Lupe": 3, "Beto": 5}}
    page = open_sheet(visit, made | {"moves": [], "trade_moves": []})
    follow(page, f"{site.url}nahual/moves/")
    card = page.locator('[data-move="help-interfere"]')
    expect(card.get_by_role("button", name="Roll 3d6")).to_be_visible()
    card.get_by_label("Their numbers for").select_option(label="Bond with Beto")
    press(card, "Roll 5d6")
    expect(card.locator("[data-outcome] svg")).to_have_count(5)


def test_a_sheet_reopens_before_the_engine_and_its_html_is_in_no_file(visit, site):
    page = open_sheet(visit, making.generate(games.load("nahual"), "a"), fresh=True)
    press(page, "Raise Frustration")
    for action in ("Harass", "+1 die", "+1 hit"):
        press(page, action)
    expect(page.locator("[data-log] li")).to_have_count(2)  # A roll is one line, however amended.
    sheet, frustration = page.url, int(number(page, "Frustration").input_value())
    follow(page, f"{site.url}characters/")
    assert b"<" not in downloaded(page, "Export all")
    follow(page, sheet)
    expect(page.locator("[data-character]")).to_be_visible()
    settle(page)

    page.route("**/engine.json", lambda route: route.abort("aborted"))
    page.reload()
    expect(number(page, "Frustration")).to_have_value(str(frustration))
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    page.get_by_role("button", name="Raise Frustration").click()
    page.unroute("**/engine.json")
    page.reload()
    settle(page)
    expect(number(page, "Frustration")).to_have_value(str(frustration + 1))


@pytest.mark.parametrize("by", ["button", "keys"])
def test_print_before_the_engine_has_started_waits_for_the_paper_copy(visit, by):
    character = making.generate(games.load("nahual"), "a")
    page, held = open_sheet(visit, character, fresh=True), []
    page.route("**/engine.json", lambda route: held.append(route))
    page.reload()
    expect(page.locator(".rb-playing h2")).to_be_visible()
    page.evaluate(
        "() => { print = () => (window.paper = document.querySelector('.rb-paper').textContent); }"
    )
    if by == "button":
        page.get_by_role("button", name="Print", exact=True).click()
    else:
        expect(page).to_have_title(re.compile(re.escape(character["name"])))  # Its code has come.
        page.keyboard.press("Control+p")
    wait_until(page, lambda: held)
    held[0].continue_()
    page.wait_for_function("'paper' in window")
    assert character["name"] in page.evaluate("paper")
