"""Enter, a double tap, a choice not yet used: each changes just what the player meant."""

import re

import pytest
from playwright.sync_api import expect

from rollbook import games
from rollbook.core.campaigns.fights import foes_in
from rollbook.core.characters import making
from rollbook.core.documents import saves
from tests.browser.actions import (
    double_tap,
    follow,
    go_to,
    library,
    link_from,
    number,
    open_sheet,
    press,
    reach,
    rows,
    settle,
    tamper,
    unfold,
)
from tests.browser.test_nahual_play import LUPE
from tests.browser.test_woah_play import JUNO
from tests.games.now.hero import GORO
from tests.games.shadows.test_play import NELL

HEROES = {
    "nahual": LUPE | {"play": {"wounds": 2, "xp": 30}},
    "now": GORO,
    "shadows": NELL,
    "woah": JUNO | {"hit_boxes": 4},
}
A_NUMBER = {"nahual": "XP", "now": "Health", "shadows": "Life force", "woah": "Hit boxes"}
SAFARIS_BUTTONS = """addEventListener("mousedown", (event) => {
    if (event.target.closest("button")) event.preventDefault();
})"""


def log(page):
    return page.locator("[data-log] li")


def button(scope, name):
    return scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first


def enter(field, text):
    field.fill(text)
    field.press("Enter")
    settle(field.page)


def screen_with_foes(visit, game, count):
    page = visit(f"{game.id}/screen/")
    for _ in range(count):
        press(page, "Add the foe")
    expect(page.locator(".rb-foe")).to_have_count(count)
    return page


def test_enter_on_a_sheet_changes_only_the_typed_number(game, visit):
    page, name = open_sheet(visit, HEROES[game.id]), A_NUMBER[game.id]
    if game.id == "woah":
        go_to(page.get_by_text("Change anything by hand")).click()
    enter(number(page, name), "15")
    expect(number(page, name)).to_have_value("15")
    go_to(page.get_by_label(re.compile("I (throw|play) real"))).press("Enter")
    reach(page, "spinbutton", name)
    expect(log(page)).to_have_text([re.compile(rf"^{name}: \d+ → 15\.")])
    # Typing that ends where it began must not leave the field deaf.
    for text in ("7", "15"):
        number(page, name).fill(text)
    press(page, f"Lower {name}")
    expect(number(page, name)).to_have_value("14")


def test_enter_on_the_screen_changes_only_the_typed_number(game, visit):
    page, health = screen_with_foes(visit, game, 2), game.views.wording()("foes_health")
    unfold(page, "A new clock")
    enter(page.get_by_label("Name of the clock"), "Fuse")
    unfold(page, "More for Fuse")
    enter(number(page, "Fuse"), "9")
    enter(reach(page, "spinbutton", f"{health} of Foe 2"), "6")
    for name, value in {f"{health} of Foe": 0, f"{health} of Foe 2": 6, "Fuse": 9}.items():
        expect(reach(page, "spinbutton", name)).to_have_value(str(value))


def test_enter_after_removing_a_foe_presses_nothing_else(visit):
    page = screen_with_foes(visit, games.load("nahual"), 2)
    unfold(page, "More for Foe 2")
    page.get_by_role("button", name="Remove Foe 2").press("Enter")
    expect(page.locator(".rb-foe")).to_have_count(1)
    page.keyboard.press("Enter")
    settle(page)
    expect(page.locator(".rb-last")).to_contain_text("Foe 2 leaves.")


def test_enter_in_a_countdowns_size_rolls_no_turn(visit):
    countdown = visit("now/checks/").locator('[data-widget="countdown"]')
    enter(number(countdown, "Starting dice"), "9")
    expect(countdown).to_contain_text("9 dice left")
    expect(countdown).to_contain_text("Not started")


def test_a_double_tap_keeps_one_character(game, visit, site):
    page = visit(f"{game.id}/generator/?seed=twice")
    expect(page.locator("[data-character]")).to_be_visible()
    double_tap(button(page, "Keep and play"), wait_ms=30)
    expect(page.locator(".rb-playing")).to_be_visible()
    # Nor does going back, and keeping it again.
    page.go_back()
    expect(page.locator(".rb-sheet__foot")).to_be_visible()
    press(page, "Keep and play")
    expect(page.locator(".rb-playing")).to_be_visible()
    expect(log(page)).to_have_count(0)
    follow(page, f"{site.url}characters/")
    expect(rows(page)).to_have_count(1)


@pytest.mark.parametrize(
    ("game_id", "name"),
    [
        ("nahual", "Buy"),
        ("woah", "Fill a box"),
        ("woah", "Fill hit box"),
        ("shadows", "Luck 1"),
        ("shadows", "Take damage"),
        ("now", "Hard"),
    ],
)
def test_a_double_tap_or_double_click_acts_once(game_id, name, visit):
    page = open_sheet(visit, HEROES[game_id])
    for count, twice in enumerate((double_tap, lambda it: it.dblclick(delay=50)), 1):
        for fold in page.get_by_role("button", name="Hide").all():
            fold.click()
        control = reach(page, "button", re.compile(f"^{name}"))
        for field in page.get_by_role("textbox", name="Adversity, as a tag").all():
            field.fill("Winded")
        # Clear of the roll's panel, which would take the second tap.
        control.evaluate("(it) => it.closest('.rb-tab') && it.scrollIntoView()")
        twice(control)
        settle(page)
        expect(log(page)).to_have_count(count)
        expect(page.locator("[role=alert]:visible")).to_have_count(0)


def test_a_stepper_repeats(visit):
    page = open_sheet(visit, LUPE)
    double_tap(button(page, "Raise Frustration"))
    expect(number(page, "Frustration")).to_have_value("2")


def test_a_control_that_appears_under_the_finger_ignores_the_second_tap(visit):
    page = visit("woah/card-table/")
    press(page, "Shuffle and deal")
    press(page, "Show the hand of Lead 1")
    double_tap(button(page, "Hide"))
    expect(page.get_by_text("Take the phone, then tap your name.")).to_be_visible()
    expect(page.get_by_role("rowheader", name="Tap a card")).to_have_count(0)


@pytest.mark.parametrize(
    ("game_id", "choices", "other", "use", "told"),
    [
        ("nahual", {"Aim for": "First Stage"}, "Raise XP", "Unleash", "First Stage"),
        ("nahual", {"Harm coming at you": "3"}, "Raise XP", "Take the harm", "A blow of 3"),
        ("nahual", {"For 5 XP": "+1 Wit"}, "Raise Frustration", "Buy", "+1 Wit"),
        ("now", {"Damage": "9", "Its type": "Heat"}, "Hard", "Take it", "heat"),
        ("shadows", {"Amount": "4"}, "Difficult", "Take damage", "4"),
        ("woah", {"Kind of new": "Quality", "A new tag": "Sly"}, "Deal", "Add the tag", "quality"),
    ],
)
def test_a_choice_stays_until_it_is_used(game_id, choices, other, use, told, visit):
    page = open_sheet(visit, HEROES[game_id])
    fields = [go_to(page.get_by_label(re.compile(f"^{it}(?! bought)")).first) for it in choices]
    before = [field.input_value() for field in fields]
    for field, value in zip(fields, choices.values(), strict=True):
        if field.evaluate("(it) => it.localName") == "select":
            field.select_option(label=value)
        else:
            field.fill(value)
    chosen = [field.input_value() for field in fields]
    press(page, other)
    assert [field.input_value() for field in fields] == chosen != before
    press(page, use)
    expect(page.locator(".rb-last")).to_contain_text(told, ignore_case=True)
    assert [field.input_value() for field in fields] == before


def test_a_foe_to_add_stays_chosen(game, visit):
    page, foe = screen_with_foes(visit, game, 1), foes_in(game.rules)[0]
    page.get_by_role("combobox", name="Foe").select_option(foe.key)
    press(page, "Raise ")
    for _ in range(2):
        press(page, "Add the foe")
    expect(page.locator(".rb-foe .rb-fighter__name > b")).to_have_text(
        ["Foe", foe.name, f"{foe.name} 2"]
    )


def test_a_foes_dice_stay_buttons(game, visit):
    page = screen_with_foes(visit, game, 1)
    unfold(page, "More for Foe")
    for dice in ("2d6", "3d4"):
        enter(page.get_by_label("Attacks of Foe"), f"Bites for {dice}.")
        press(page, "Raise ")
        expect(page.locator(".rb-foe").get_by_role("button", name=dice)).to_be_visible()
    press(page.locator(".rb-foe"), "3d4")
    expect(page.get_by_role("dialog").locator("[data-outcome]")).to_contain_text("3d4 =")


def test_every_tick_of_a_countdown_shows_its_own_result(game, visit):
    page = visit(f"{game.id}/screen/")
    unfold(page, "A new clock")
    number(page, "Size").fill("1")
    enter(page.get_by_label("Name of the clock"), "Fuse")
    for _ in range(3):
        press(page, "Add the foe")
        press(page, "Roll Fuse" if game.id == "now" else "Tick Fuse")
        expect(page.locator(".rb-last")).to_contain_text(re.compile("Fuse: (1|time is up)"))


def test_a_redraw_of_the_list_never_disturbs_typing(visit):
    saved = [LUPE | {"id": it, "name": it, "updated": f"2026-01-0{it}T00:00:00Z"} for it in "12"]
    page = library(visit, *saved)
    row = page.locator('[data-list] li[data-id="1"]')
    row.get_by_text("More").click()
    row.get_by_label("Name").fill("Chuy")
    row.get_by_label("Party").click()
    page.keyboard.type("S")
    expect(row.locator("b")).to_have_text("Chuy")
    page.keyboard.type("unday night")
    row.get_by_label("Name").click()
    page.keyboard.press("End")
    page.keyboard.type(" el")
    expect(page.get_by_role("heading", name="Sunday night")).to_be_visible()
    page.keyboard.type(" Flaco\n")
    expect(row.locator("b")).to_have_text("Chuy el Flaco")


def test_a_slow_click_straight_after_typing_a_party_is_not_lost(visit):
    page = library(visit, *(LUPE | {"id": it, "party": "Monday"} for it in "12"))
    row = rows(page).last
    row.get_by_text("More").click()
    row.get_by_label("Party").fill("Friday")
    row.get_by_role("button", name="Link or QR code").click(delay=300)
    expect(page.get_by_role("dialog")).to_be_visible()


@pytest.mark.parametrize("quirk", ["", SAFARIS_BUTTONS], ids=["chromium", "as-safari"])
def test_a_link_made_straight_after_typing_a_name_has_it(quirk, visit):
    page = library(visit, LUPE)
    if quirk:
        tamper(page, quirk)
    rows(page).get_by_text("More").click()
    rows(page).get_by_label("Name").fill("Chuy")
    link = link_from(rows(page), "Link or QR code")
    assert saves.from_link(link.partition("=")[2])["name"] == "Chuy"


def test_where_a_button_takes_no_focus_it_stays_under_the_thumb_and_comes_after_typing(visit):
    page = open_sheet(visit, LUPE | {"play": {"xp": 9, "frustration": 0}})
    tamper(page, SAFARIS_BUTTONS)
    page.add_style_tag(content="* { overflow-anchor: none }")
    lowering = button(page, "Lower Frustration")
    lowering.hover()
    top = lowering.bounding_box()["y"]
    press(page, "Lower Frustration")
    expect(page.get_by_text("no less than 0")).to_be_attached()
    assert abs(lowering.bounding_box()["y"] - top) < 2
    reach(page, "button", "Buy")
    number(page, "XP").fill("5")
    press(page, "Buy")
    expect(log(page).first).to_contain_text("5 XP spent")


def test_an_undone_foe_comes_back_in_its_place(game, visit):
    page = screen_with_foes(visit, game, 3)
    unfold(page, "More for Foe")
    page.get_by_role("button", name="Remove Foe", exact=True).click()
    press(page, "Undo")
    expect(page.locator(".rb-foe .rb-fighter__name > b")).to_have_text(["Foe", "Foe 2", "Foe 3"])


BONUSES = {it: {"move": "harass", "dice": dice} for dice, it in enumerate("abc", 1)}
CONDITIONS = dict.fromkeys(("bleeding", "blind", "afraid"), 1)


@pytest.mark.parametrize(
    ("character", "remove"),
    [
        (LUPE | {"play": {"bonuses": BONUSES}}, "End +"),
        (GORO | {"play": {"conditions": CONDITIONS}}, "End "),
        (making.generate(games.load("woah"), "tags"), "Remove "),
    ],
    ids=["bonuses", "conditions", "tags"],
)
def test_what_is_undone_on_a_sheet_comes_back_in_its_place(character, remove, visit):
    page = open_sheet(visit, character)
    reach(page, "button", re.compile(f"^{re.escape(remove)}"))
    items = page.locator(".rb-bonus").filter(has=button(page, remove))
    before = items.all_text_contents()
    assert len(before) >= 3
    press(page, remove)
    expect(items).to_have_count(len(before) - 1)
    press(page, "Undo")
    assert items.all_text_contents() == before
