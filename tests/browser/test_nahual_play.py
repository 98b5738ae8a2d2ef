from playwright.sync_api import expect

from rollbook import games
from rollbook.core.characters import making
from tests.browser.actions import (
    assert_accessible,
    boxes_ticked,
    go,
    go_to,
    number,
    open_sheet,
    press,
    reopen,
    settle,
)

LUPE = making.generate(games.load("nahual"), "") | {
    "name": "Lupe",
    "archetype": "hard",
    "trade": "angelero",
    "attributes": {"fury": 5, "nerve": 3, "wit": 2, "passion": 4},
    "nahuality": 7,
    "tonal": 4,
    "moves": ["merciless", "battle-hardened"],
    "trade_moves": ["cold-blooded"],
    "highlights": ["fury", "wit"],
    "counters": {"barter": 0},
    "second_trade": None,
    "devil": None,
}


def throw(page, button, faces):
    press(page, button)
    page.get_by_label("type the faces").fill(faces)
    press(page, "Count them")


def test_a_scene_from_a_saved_sheet(visit):
    page = open_sheet(visit, LUPE)
    page.get_by_label("I throw real dice").check()
    press(page, "Raise Frustration")
    # Fury 5 and Merciless: six dice. Three hits less two ones is weak. Fury is highlighted.
    throw(page, "A la brava esé", "456112")
    last = page.get_by_role("group", name="The last roll")
    expect(last.locator('[data-outcome="weak"]')).to_be_visible()
    expect(last.get_by_role("listitem")).to_have_text(["5 dice: Fury 5", "+1d6 : Merciless"])
    # Rage turns the earlier frustration into a die, and it hits: strong.
    throw(last, "Rage", "6")
    expect(last.locator('[data-outcome="strong"]')).to_be_visible()
    last.get_by_label("You come away lightly").check()
    settle(page)
    assert_accessible(page)
    # A gun's 3 harm, less the 1 chosen.
    press(page, "Take 3 harm")
    # Tonal 4: three hits, less one for Cold blooded, is strong. Inverted, so no frustration.
    throw(page, "Tablajeria", "4562")
    press(page, "Hide")
    press(page, "Follow your Ethos")
    press(page, "Undo")

    reopen(page)
    for name, ticked in {"Wounds": 2, "XP": 1}.items():
        expect(boxes_ticked(page, name)).to_have_count(ticked)
    press(page, "Moves")
    for name, value in {"Frustration": 2, "Barter": 4}.items():
        expect(number(page, name)).to_have_value(str(value))
    expect(page.locator("#rb-scores dd")).to_contain_text(["5", "3", "2", "4", "7", "3"])


def test_the_table_can_overrule_a_refusal_or_leave_it(visit):
    page = open_sheet(visit, LUPE | {"tonal": 7})  # In equilibrium, so no dice are thrown.
    aim, shape = page.get_by_label("Aim for"), page.locator("#rb-nahual > p b")
    reason = page.locator(".rb-objection").get_by_text("needs Nahuality 36, and your reach is")

    def overreach():
        go_to(aim).select_option("sixth")
        press(page, "Unleashing the nahual")
        expect(reason).to_be_visible()
        expect(aim).to_have_value("sixth")

    overreach()
    assert_accessible(page)
    press(page, "Leave it")
    expect(reason).to_have_count(0)
    expect(shape).to_have_count(0)

    overreach()
    reopen(page)
    expect(reason).to_have_count(0)
    expect(shape).to_have_count(0)
    expect(page.locator("[data-log] li")).to_have_count(0)

    overreach()
    press(page, "Do it anyway")
    expect(reason).to_have_count(0)
    expect(shape).to_have_text("Sixth Stage: The God")
    reopen(page)
    expect(shape).to_have_text("Sixth Stage: The God")
    expect(page.locator("[data-log] li")).to_contain_text(["The table overrules that."])


def test_the_rules_roll_with_the_active_characters_numbers(visit):
    page = open_sheet(visit, LUPE)
    go(page, "Nahual")
    go(page, "Moves")
    card = page.locator('[data-move="harass"]')
    expect(card).to_contain_text("Fury 5; Merciless +1")
    press(card, "Roll 6d6")
    expect(card.locator("[data-outcome]").get_by_role("img")).to_have_count(6)
    assert_accessible(page)
    press(card, "Anyone")
    expect(card.get_by_role("button", name="Roll 3d6")).to_be_visible()

    go(page, "Characters")
    page.get_by_label("Hide the percentages").check()
    page.go_back()
    expect(card.locator(".rb-chance").first).to_be_hidden()
