import json

from playwright.sync_api import expect

from tests.browser.actions import (
    assert_accessible,
    boxes_ticked,
    go,
    go_to,
    number,
    open_sheet,
    press,
    reopen,
)
from tests.games.shadows.test_play import NELL


def throw(page, button, faces):
    press(page, button)
    page.get_by_label("type the faces").fill(faces)
    press(page, "Count")


def test_a_scene_from_a_saved_sheet(visit):
    page = open_sheet(visit, NELL)
    last = page.get_by_role("group", name="The last roll")
    page.get_by_label("I throw real dice").check()
    # Grace 4 + Stealth 2, Difficult: the 8 fails. With a Queen, either total succeeds.
    press(page, "Difficult")
    throw(page, "Stealth", "315")
    expect(last.locator('[data-outcome="failure"]')).to_be_visible()
    press(last, "Skill +2")
    expect(last.locator('[data-outcome="success"]')).to_be_visible()
    assert_accessible(page)
    press(page, "Hide")
    throw(page, "Luck 1", "195")
    press(page, "Hide")
    go_to(page.get_by_label("Amount")).fill("5")
    press(page, "Take damage")
    # 45 pips less her 30 years cost 15. The King goes to her hand, and the Joker gives a level.
    throw(page, "Telepathy", "41")
    last.get_by_label("real cards").fill("9H 7C QD 10S KC Joker 8D 6H")
    press(last, "Lay them")
    last.get_by_label("real cards").fill("5S")
    press(last, "Lay them")
    expect(last).to_contain_text("Effect 5, out of control")
    assert_accessible(page)

    reopen(page)
    for name, value in {"Hit points": 11, "Life force": 54}.items():
        expect(number(page, name)).to_have_value(str(value))
    expect(page.get_by_role("button", name="Telepathy 3")).to_be_visible()
    expect(page.locator("#rb-cards svg")).to_have_text(["3", "9", "K"])
    press(page, "Skills")
    expect(boxes_ticked(page, "Luck rolls left")).to_have_count(2)

    go_to(page.get_by_text("End this life")).click()
    page.get_by_label("How it ended").fill("Drowned in the crypt.")
    press(page, "Reincarnate")
    reopen(page)
    expect(page.locator("#rb-past-lives li")).to_contain_text(["Drowned in the crypt."])
    expect(page.locator(".rb-playing .rb-sheet__head")).to_contain_text(NELL["essence_name"])
    press(page, "Skills")
    expect(boxes_ticked(page, "Luck rolls left")).to_have_count(3)

    go(page, "When Shadows Rise")
    go(page, "GM screen")
    press(page, "Roll a quick NPC")
    expect(page.locator("#rb-note")).to_contain_text("target")
    assert_accessible(page)
    page.emulate_media(media="print", color_scheme="light")


def test_a_death_and_the_past_life_that_it_leaves(visit):
    page = open_sheet(visit, NELL)
    go_to(page.get_by_label("Amount")).fill("16")
    press(page, "Take damage")
    press(page, "Sleep a night")
    expect(page.locator(".rb-objection")).to_contain_text("only if someone is tending you")
    page.get_by_label("Someone is tending me").check()
    press(page, "Sleep a night")
    expect(number(page, "Hit points")).to_have_value("3")

    go_to(page.get_by_text("End this life")).click()
    page.get_by_label("How it ended").fill("Drowned in the crypt.")
    press(page, "Reincarnate")
    assert_accessible(page)
    living = page.url
    page.get_by_role("link", name="Open or export Nell").click()
    sheet = page.locator(".rb-generator [data-character]")
    for words in ("A past life of", "Drowned in the crypt.", "(knives) Brawn, target 6"):
        expect(sheet).to_contain_text(words)
    with page.expect_download() as download:
        press(page, "Download JSON")
    past = json.loads(download.value.path().read_bytes())
    assert (past["name"], past["hit_points"], past["hand"]) == ("Nell", 3, NELL["hand"])

    # Keeping it makes a second character, and leaves the living one alone.
    press(page, "Keep and play")
    expect(number(page, "Hit points")).to_have_value("3")
    assert page.url != living
    page.go_back()
    expect(sheet).to_be_visible()
    page.go_back()
    expect(page.locator(".rb-playing .rb-sheet__head")).to_contain_text("The latest life of")
    press(page, "Forget Nell")
    expect(page.locator("#rb-no-lives")).to_be_visible()
