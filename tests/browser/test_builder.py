"""The builder, as a player uses it."""

import re

from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, double_tap, follow, notes, press, rows, settle


def started(visit, game, **phone):
    page = visit(f"{game}/builder/", **phone)
    press(page, "Start")
    return page


def jump(page, label):
    steps = page.get_by_role("navigation", name="Steps")
    if not steps.is_visible():
        page.locator("[data-slot=place]").click()
    press(steps, label)


def heading(page):
    return page.locator("[data-step] h2")


def type_keys(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        settle(page)


def test_it_makes_a_character_who_is_kept_only_once(game, visit, site):
    page = started(visit, game.id)
    assert_accessible(page)
    double_tap(page.get_by_role("button", name="Next"))
    page.reload()
    expect(page.get_by_text("Step 2 of")).to_be_visible()
    press(page, "Roll the rest")
    assert_accessible(page)
    name = page.locator("[data-character] h2").inner_text()
    press(page, "Keep and play")
    expect(page).to_have_url(re.compile("characters/sheet"))
    kept = page.url
    notes(page).fill("Played.")
    expect(page.locator("[data-latest]")).to_contain_text("Notes")
    page.go_back()
    press(page, "Keep and play")
    expect(page).to_have_url(kept)
    expect(notes(page)).to_have_value("Played.")
    follow(page, f"{site.url}characters/")
    expect(rows(page).locator("a b")).to_have_text([name])


def test_a_keyboard_chooses_types_and_gets_back_what_a_change_took(visit):
    page = started(visit, "nahual", width=1280)
    press(page, "Roll the rest")
    jump(page, "Archetype")
    expect(page.locator(".rb-build__help")).to_be_focused()
    steps = page.get_by_role("navigation", name="Steps")
    before = steps.inner_text()
    page.get_by_role("radio", checked=True).focus()
    type_keys(page, "ArrowDown")
    expect(page.locator("#rb-changes summary")).to_contain_text(re.compile("Moves.*Instincts"))
    page.locator("#rb-changes summary").click()
    assert_accessible(page, dark=True)
    page.get_by_role("radio", checked=True).focus()
    type_keys(page, "ArrowUp")
    assert steps.inner_text() == before
    type_keys(page, "Enter")
    expect(heading(page)).to_have_text("Choose your attributes")

    jump(page, "Name")
    type_keys(page, "Tab", "Control+a")
    page.keyboard.type("Chela")
    type_keys(page, "Enter")
    expect(heading(page)).to_have_text("Say how you look")
    expect(page.get_by_label("Your character so far").locator("h2")).to_have_text("Chela")
    press(page, "Start again")
    press(page, "Undo")
    expect(steps).to_contain_text("Chela")


def test_what_is_being_typed_survives_a_reload(visit):
    page = started(visit, "nahual")
    press(page, "Roll the rest")
    jump(page, "Name")
    page.get_by_role("textbox", name="Name").fill("Chela")
    page.reload()
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Chela")


def test_a_budget_follows_each_tap_and_survives_a_reload(visit):
    page = started(visit, "woah")
    jump(page, "Attributes")
    tally = page.locator("#rb-tally")
    expect(tally).to_contain_text("0 left")
    boxes = page.get_by_role("spinbutton").all()
    lowest = min(boxes, key=lambda it: int(it.input_value())).get_attribute("aria-label")
    press(page, f"Raise {lowest}")
    expect(tally).to_contain_text("1 over")
    page.reload()
    expect(tally).to_contain_text("1 over")
    press(page, "Next")
    expect(page.get_by_role("alert").filter(has_text="must total")).to_be_in_viewport()
    assert_accessible(page)


def test_the_shop_keeps_its_filter_while_things_are_bought(visit):
    page = started(visit, "now")
    for step in ("Weapon", "Second weapon", "Armour"):
        jump(page, step)
        page.get_by_role("radio", name="None", exact=True).check()
        settle(page)
    jump(page, "Gear")
    press(page, "Clear")
    page.get_by_role("searchbox", name="Filter").fill("whetst")
    double_tap(page.get_by_role("button", name="Add Whetstone"))
    expect(page.locator("[data-option]:visible")).to_have_count(1)
    expect(page.locator(".rb-build__held")).to_contain_text("Whetstone ×2")
    expect(page.locator("#rb-tally")).to_be_in_viewport()
    page.get_by_role("searchbox", name="Filter").fill("")
    page.get_by_label("Only mine").check()
    expect(page.locator("[data-option]:visible")).to_have_count(1)
    assert_accessible(page)
