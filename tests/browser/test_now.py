import re

from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, assert_fits_the_screen, press, settle


def throw(widget, faces):
    if not widget.locator("[name=dice]").is_visible():
        widget.get_by_text("Use real dice").click()
    widget.locator("[name=dice]").fill(faces)
    press(widget, "Count")


def height(page):
    return page.evaluate("document.body.scrollHeight")


def test_a_check_shows_its_cap_explodes_for_a_hook_and_adds_luck(visit):
    page = visit("now/checks/")
    check = page.locator('[data-widget="roll"]', has_text="Benchmark")
    expect(check.locator(".rb-chance")).to_have_text("69%")
    check.get_by_label("Equipment").select_option("exceptional")
    check.get_by_role("spinbutton", name="Grade").fill("7")
    expect(check).to_contain_text("Grade 7 cuts off 1, leaving 6d6.")
    check.get_by_role("button", name="Raise luck spent").click()
    check.get_by_label("My hook fits").check()
    settle(page)
    before = height(page)
    press(check, "Roll 7d6")
    assert height(page) == before

    throw(check, "6 1 1 1 1 1 6 2 3")
    expect(check.locator('[data-outcome="success"]')).to_contain_text(
        "22 against 16 · 2 explosions"
    )
    expect(check.get_by_role("img", name="6, luck")).to_be_visible()
    assert_accessible(page)


def test_a_countdown_forecasts_its_length_and_survives_a_reload(visit):
    page = visit("now/checks/")
    countdown = page.locator('[data-widget="countdown"]')
    countdown.get_by_label("Pace").select_option("fast")
    expect(countdown).to_contain_text("On average, 4 turns")
    throw(countdown, "4561")
    expect(countdown).to_contain_text("On average, 2 more turns")

    page.reload()
    expect(countdown).to_contain_text("1 die left")
    expect(countdown.get_by_label("Pace")).to_have_value("fast")
    throw(countdown, "4")
    expect(countdown.locator('[data-outcome="over"]')).to_contain_text("after turn 2")
    press(countdown, "Start again")
    before = height(page)
    press(countdown, "Roll a turn")
    assert height(page) == before
    assert_accessible(page)


def test_an_attack_trades_dice_for_damage(visit):
    page = visit("now/fight/")
    attack = page.locator('[data-widget="roll"]', has_text="Attack dice")
    attack.get_by_role("button", name="Raise damage bought").click()
    expect(attack).to_contain_text("To hit with 4d6, for 3d6")
    throw(attack, "5531")
    expect(attack.locator('[data-outcome="success"]')).to_contain_text("Hit: roll 3d6")
    attack.get_by_role("spinbutton", name="Their Defense").fill("1")
    attack.get_by_role("spinbutton", name="Their soak").fill("20")
    press(attack, "Roll")
    expect(attack.locator("[data-outcome]")).to_contain_text(
        re.compile("it for [0-3]")
    )  # A six counts.
    assert_accessible(page)


def test_a_foe_rolls_from_its_card(visit):
    page = visit("now/adventure/")
    foe = page.locator('[data-foe="miss-january"]')
    foe.get_by_label("What they roll").select_option("knife")
    foe.get_by_role("spinbutton", name="Defense or target").fill("5")
    press(foe, "Roll 5d6")
    expect(foe.locator('[data-outcome="success"]')).to_contain_text("Hit for")
    assert_accessible(page)


def test_equipment_sorts_and_filters(visit):
    page = visit("now/equipment/")
    guns = page.locator("rb-sorter").first
    names = guns.locator("tbody th:visible")
    press(guns, "Cost")
    press(guns, "Cost")
    expect(guns.locator('[aria-sort="descending"]')).to_have_text("Cost")
    expect(names.first).to_contain_text("OICW")
    guns.get_by_label("Skill").select_option("pistols")
    guns.get_by_label("Filter firearms").fill("COLT revolver")
    expect(names).to_contain_text(["Colt Python"])
    expect(guns.get_by_role("status")).to_contain_text("1 of 44")
    assert_accessible(page)

    page.evaluate("location.hash = 'uzi'")
    expect(page.locator("#uzi")).to_be_in_viewport()
    page.get_by_label("Filter eastern weapons").fill("hanbo")
    expect(page.locator("#hanbo")).to_be_visible()
    expect(page.locator("#katana")).to_be_hidden()


def test_equipment_reads_without_javascript(visit):
    page = visit("now/equipment/", java_script_enabled=False)
    expect(page.locator("#kevlar-vest")).to_contain_text("$100")
    expect(page.locator("rb-sorter").get_by_role("textbox")).to_have_count(0)
    assert_fits_the_screen(page)
