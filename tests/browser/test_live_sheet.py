"""The sheet in play, as it is laid out on a phone, on a laptop and on paper."""

import re

import pytest
from playwright.sync_api import expect

from rollbook import games
from rollbook.core.characters import making
from tests.browser.actions import (
    assert_accessible,
    boxes_ticked,
    follow,
    library,
    notes,
    number,
    open_sheet,
    press,
    reach,
    reopen,
    settle,
)
from tests.browser.test_generator import pages_printed, wordiest
from tests.browser.test_nahual_play import LUPE
from tests.browser.test_woah_play import JUNO
from tests.games.now.hero import sit
from tests.games.shadows.test_play import NELL

HEIGHT = 740
SCROLLS = """() =>
    [scrollY, ...[...document.querySelectorAll(".rb-last > *")].map((it) => it.scrollTop)]"""
IS_UNDER_A_FINGER = """(it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    const at = (down) => document.elementFromPoint(x + width / 2, y + down);
    return it.contains(at(2)) && it.contains(at(height - 2));
}"""


def tap(page, role, name):
    """Where it lies, which must be in sight and uncovered. Playwright's own tap would scroll."""
    control = page.get_by_role(role, name=re.compile(f"^{name}")).first
    expect(control).to_be_visible()
    assert control.evaluate(IS_UNDER_A_FINGER), name
    box = control.bounding_box()
    page.wait_for_timeout(460)  # Or it might be the second of a double tap.
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    settle(page)


def type_damage(page, name, points):
    tap(page, "spinbutton", name)
    page.keyboard.press("Control+A")
    page.keyboard.type(f"{points}\n")
    settle(page)


def nahuals_blow(page):
    press(page, "A la brava")
    yield
    lightly = page.locator('[data-outcome="epic"]').count()  # That takes every choice.
    tap(page, "button", "Take 2 harm")
    expect(boxes_ticked(page, "Wounds")).to_have_count(2 - lightly)


def woahs_blow(page):
    press(page, "Kick Butt")
    yield
    tap(page, "button", "Play the 2 of Clubs")  # It can only fail, against the Jack that is left.
    tap(page, "button", "Fill a box")
    expect(page.locator("#woah-hit-boxes b")).to_have_text(["Bruised", "Hurt"])


def nows_blow(page):
    press(page, "Glock 17")
    yield
    type_damage(page, "Damage", 7)
    expect(number(page, "Health")).to_have_value("6")  # SOAK 3.


def shadows_blow(page):
    press(page, "Stealth")
    yield
    type_damage(page, "Amount", 4)
    expect(number(page, "Hit points")).to_have_value("12")


FIGHTS = {
    "nahual": (LUPE, nahuals_blow),
    "woah": (JUNO, woahs_blow),
    "now": (sit({"real_dice": False}).character, nows_blow),
    "shadows": (NELL, shadows_blow),
}


def test_an_attack_and_the_blow_back_need_no_scrolling(game, visit):
    character, fight = FIGHTS[game.id]
    page = open_sheet(visit, character)
    steps = fight(page)
    next(steps)
    scrolls = page.evaluate(SCROLLS)
    assert page.locator(".rb-last").bounding_box()["height"] <= HEIGHT / 2
    list(steps)
    assert page.evaluate(SCROLLS) == scrolls
    expect(page.locator("#rb-numbers")).to_be_in_viewport(ratio=0.99)


def test_a_nahual_fights_choices_and_harm_are_all_in_sight(visit):
    page = open_sheet(visit, LUPE | {"play": {"real_dice": True}})
    press(page, "A la brava")
    page.keyboard.type("445222\n")  # Strong.
    for choice in ("You come away lightly", "You do terrible damage", "You leave your enemy"):
        tap(page, "checkbox", choice)
    expect(
        page.get_by_role("group", name="The last roll").get_by_text(re.compile(r"Deals \d harm"))
    ).to_be_in_viewport(ratio=0.9)
    tap(page, "button", "Take 3 harm")
    expect(boxes_ticked(page, "Wounds")).to_have_count(2)
    expect(page.locator("[data-log] li")).to_have_count(2)


def test_every_tab_keeps_the_vitals_in_sight_and_works_by_keyboard(game, visit):
    page = open_sheet(visit, making.party(game, "tabs", 3)[0])
    for tab in page.locator("[data-to-tab]").all():
        tab.press("Enter")
        expect(page.locator("[data-tab]:visible")).to_have_id(tab.get_attribute("aria-controls"))
        page.evaluate("scrollTo(0, 300)")
        expect(page.locator("#rb-numbers")).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Harm", exact=True).press("Enter")
    page.keyboard.press("Tab")
    expect(page.get_by_role("group", name="Harm").locator(":focus")).to_have_count(1)
    assert_accessible(page)
    page.keyboard.press("Escape")
    expect(page.get_by_role("group", name="Harm")).to_be_hidden()

    page.set_viewport_size({"width": 1280, "height": 800})
    expect(page.locator("[data-tab]:visible")).to_have_count(page.locator("[data-tab]").count())
    assert_accessible(page, dark=True)


def test_a_tab_that_was_out_of_sight_is_up_to_date_and_stays_open_after_a_reload(visit):
    page = open_sheet(visit, LUPE | {"play": {"frustration": 2}})
    press(page, "Follow your Ethos")
    press(page, "Moves")
    expect(page.locator("#rb-scores dd").nth(4)).to_have_text("8")  # Nahuality.
    press(page, "Bonds")
    reopen(page)
    expect(page.get_by_label("A new Bond")).to_be_visible()


def test_boxes_are_ticked_up_to_the_one_tapped_and_cleared_from_it(visit):
    page = open_sheet(visit, LUPE)
    for box, ticked in ((4, 4), (2, 1), (7, 7)):
        page.get_by_label(f"Wounds, box {box}").click()
        expect(boxes_ticked(page, "Wounds")).to_have_count(ticked)
    expect(page.locator(".rb-vitals")).to_contain_text("Dying: helpless")


def test_the_panel_takes_no_room_until_needed_and_goes_at_a_scroll(visit):
    page = open_sheet(visit, LUPE, permissions=["clipboard-read", "clipboard-write"])
    last = page.get_by_role("group", name="The last roll")
    assert page.locator(".rb-last").bounding_box()["height"] == 0
    press(page, "Harass")
    press(page, "Copy the roll")
    line = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(r"Lupe: Harass: .* hits? \[\d( \d){5}\]\..*", line)
    page.mouse.move(180, 60)
    page.mouse.wheel(0, 120)
    expect(last).to_be_hidden()
    press(page, "Last roll")
    expect(last).to_be_visible()
    press(page, "Undo")
    expect(page.locator(".rb-last__bar")).to_be_hidden()


def test_gear_is_a_list(visit):
    page = open_sheet(visit, NELL | {"belongings": "A locket\n\nCandles ×3"})
    field = reach(page, "textbox", "Something that you carry")
    field.fill("Rope")
    field.press("Enter")
    expect(field).to_have_value("")
    for button in ("One more Rope", "One fewer Candles", "Remove A locket"):
        press(page, button)
    expect(page.locator(".rb-thing")).to_have_text(
        [re.compile(r"Candles\s+−2"), re.compile(r"Rope\s+−2")]
    )


def test_a_played_character_prints_with_no_controls(game, visit):
    page = open_sheet(visit, wordiest(game) | {"belongings": "Rope ×2"})
    notes(page).fill("Owes the baker.")
    paper = page.locator(".rb-paper")
    expect(paper).to_contain_text("Owes the baker.")
    page.emulate_media(media="print")
    expect(paper.get_by_text("Rope ×2")).to_be_visible()
    expect(
        page.locator(":is(button, input, select, textarea):not(rb-dice *):visible")
    ).to_have_count(0)
    assert 1 <= pages_printed(page) <= 1 + (game.id == "now")


def test_a_ready_character_keeps_their_hook(visit):
    page = visit("nahual/adventure/")
    ready = page.locator(".rb-ready").first
    hook = ready.locator("summary").inner_text().partition(". ")[2]
    ready.locator("summary").click()
    ready.get_by_role("link", name=re.compile("^Open")).click()
    press(page, "Keep and play")
    expect(page.locator(".rb-playing__hook")).to_have_text(f"Your hook. {hook}")


def test_a_new_name_reaches_the_partys_bonds(visit, site):
    party = making.party(games.load("nahual"), "a", 2)
    page = library(visit, *(it | {"id": f"m{n}", "party": "Friday"} for n, it in enumerate(party)))
    follow(page, f"{site.url}characters/sheet/#m0")
    press(page, "Gear")
    page.get_by_text("Change anything by hand").click()
    page.get_by_role("textbox", name="Name", exact=True).fill("Chuy")
    page.keyboard.press("Enter")
    expect(page.locator("[data-character] h2")).to_have_text("Chuy")
    settle(page)
    follow(page, f"{site.url}characters/sheet/#m1")
    expect(page.locator("#rb-bonds .rb-thing > b")).to_have_text(["Chuy"])


@pytest.mark.parametrize(
    ("path", "move", "typed", "told"),
    [
        ("nahual/moves/", "harass", ("The faces", "4 5 6"), "They decide."),
        ("woah/actions/", "kick-butt", ("The card that the GM", "2H"), "Pick"),
    ],
)
def test_a_cards_result_has_its_text_beside_the_dice(path, move, typed, told, visit):
    card = visit(path).locator(f'[data-move="{move}"]')
    card.get_by_text("Use real").click()
    height = card.bounding_box()["height"]
    card.get_by_label(typed[0]).fill(typed[1])
    card.page.keyboard.press("Enter")
    expect(card.locator(".rb-result [data-told]")).to_contain_text(told)
    assert card.bounding_box()["height"] == height
