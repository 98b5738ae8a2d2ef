import re

from playwright.sync_api import expect

from tests.browser.actions import (
    alert,
    assert_accessible,
    boxes_ticked,
    number,
    open_sheet,
    press,
    reach,
    reopen,
    settle,
)
from tests.games.now.hero import sit


def throw(page, faces):
    page.get_by_label("type the faces").fill(faces)
    press(page, "Count them")


def test_a_scene_from_a_saved_sheet(visit):
    page = open_sheet(visit, sit({"xp": 50}, exploits=["aim"]).character)
    last = page.get_by_role("group", name="The last roll")
    # INT 3 and pistols 2 are thrown against 14, and Aim adds one: 6d6 reach it 96.4% of the time.
    press(page, "Fight")
    page.get_by_text("Exploits, cover").click()
    page.get_by_label("Aim").check()
    expect(page.get_by_role("button", name="Glock 17")).to_contain_text(
        "6d6, for 2d6+2, range 6 96%"
    )
    press(page, "Glock 17")
    throw(page, "222222")
    expect(last.locator('[data-outcome="failure"]')).to_be_visible()
    press(last, "+1 Luck")
    throw(page, "61")
    throw(page, "45")
    expect(last).to_contain_text("Hit for 11")
    assert_accessible(page)
    # 13 less SOAK 3 takes all 10 Health. One of the two END dice goes, and first aid stops it.
    number(page, "Damage").fill("13")
    press(page, "Take it")
    expect(page.locator(".rb-vitals")).to_contain_text("Dying, 2d6")
    press(page, "Dying")
    throw(page, "62")
    expect(last).to_contain_text("1 die left")
    press(page, "Get first aid")
    throw(page, "444")
    # A hard encounter's 10 XP make the 60 for grade 6.
    press(page, "Hard")
    for menu, id in (
        ("career:0", "spy"),
        ("skills:0", "pistols"),
        ("skills:1", "law"),
        ("exploit:0", "deadly-strike"),
    ):
        page.locator(f'[name="plan:{menu}"]').select_option(id)
        settle(page)
    press(page, "Take it for XP")

    reopen(page)
    for name, value in {"Health": 0, "XP": 0}.items():
        expect(number(page, name)).to_have_value(str(value))
    expect(boxes_ticked(page, "Luck")).to_have_count(2)
    expect(page.locator("#now-dying")).to_have_count(0)
    expect(page.locator("#now-growth")).to_contain_text("XP, of 70 needed")
    assert_accessible(page)


def test_shopping(visit):
    page = open_sheet(visit, sit(money=21).character)
    cash, looking = reach(page, "textbox", re.compile("^Cash")), page.get_by_label("Or look for")
    page.get_by_text("Buy or pick up").click()
    looking.fill("browning")
    looking.press("Enter")
    press(page, "Buy M2HB")
    alert(page, "costs $3,500, and you have $21")
    looking.fill("candle")
    looking.press("Enter")
    press(page, "Buy Candle")
    expect(cash).to_have_value("$20.80")
    expect(looking).to_have_value("candle")
    assert_accessible(page)
    cash.press("End")
    cash.press_sequentially("+100\n")
    expect(cash).to_have_value("$120.80")
    press(page, "Sell Candle")
    expect(cash).to_have_value("$120.90")
