import re

from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, follow, press, settle


def test_a_move_shows_its_odds_takes_real_dice_and_moves_nothing(visit):
    page = visit("nahual/moves/")
    card = page.locator('[data-move="act-under-fire"]')
    expect(card.locator(".rb-chance")).to_have_text(["0%", "38%", "29%", "33%"])
    card.get_by_role("button", name="Raise bonus dice").click()
    expect(card.locator(".rb-chance")).to_have_text(["6%", "42%", "24%", "28%"])
    card.get_by_role("spinbutton", name="Bonus hits").fill("1")
    expect(card.locator(".rb-chance")).to_have_text(["23%", "49%", "28%", "0%"])

    height = page.evaluate("document.body.scrollHeight")
    press(card, "Roll 4d6")
    assert page.evaluate("document.body.scrollHeight") == height

    card.get_by_text("Use real dice").click()
    card.get_by_label("The faces you threw").fill("3 1 6")
    press(card, "Count")
    expect(card.get_by_role("alert")).to_have_text("This roll takes 4 dice, and you gave 3.")
    card.get_by_label("The faces you threw").fill("3165")
    page.keyboard.press("Enter")
    expect(card.get_by_role("alert", include_hidden=True)).to_be_empty()
    result = card.locator('[data-outcome="strong"]')
    expect(result).to_contain_text("2 hits with +1 · +1 frustration")
    faces = [die.get_attribute("aria-label") for die in result.get_by_role("img").all()]
    assert faces == ["3, miss", "1", "6, cancelled", "5, hit"]
    expect(card.locator("[aria-current]")).to_contain_text("You pull it off.")
    expect(page.locator("#rb-voice")).to_contain_text("Strong success, 2 hits")
    assert_accessible(page)


def test_an_inverted_move_lists_its_fail_first(visit):
    rows = visit("nahual/trades/").locator('[data-move="tablajeria"] [data-row]')
    expect(rows.first).to_contain_text("Fail 0 hits · the best result")
    expect(rows.last).to_contain_text("Epic success 4+ hits · the worst result")


def test_a_table_rolls_and_marks_its_row(visit):
    table = visit("nahual/tables/").locator('[data-rule="table:beliefs"]')
    press(table, "Roll")
    row = table.locator("[aria-current]")
    expect(table.locator("[data-outcome]")).to_contain_text(row.locator("span").inner_text())
    box, list_box = row.bounding_box(), table.locator("ol").bounding_box()
    assert list_box["y"] - 1 <= box["y"] < list_box["y"] + list_box["height"]


def test_the_tray_rolls_dice_from_the_text_and_any_notation_and_keeps_a_log(visit):
    page = visit("nahual/nahual/", fresh=True)
    press(page.get_by_role("main"), "2d6kh1+3")
    tray = page.get_by_role("dialog", name="Dice tray")
    assert 4 <= int(tray.locator("[data-outcome]").get_attribute("data-outcome")) <= 9

    tray.get_by_label("Dice notation").fill("<b>")
    press(tray, "Roll")
    expect(tray.get_by_role("alert")).to_contain_text("“<b>”")
    tray.get_by_label("Dice notation").fill("3d1 + 4")
    press(tray, "Roll")
    expect(tray.locator("[data-say]")).to_have_text("3d1 + 4 = 7")
    assert_accessible(page)
    tray.get_by_label("Dice notation").fill("2d6")
    press(tray, "Odds")
    expect(tray.get_by_role("row", name="7 16.7% 58.3%")).to_have_count(1)
    assert_accessible(page)

    page.reload()
    press(page, "Dice")
    expect(tray.get_by_role("listitem")).to_have_text([re.compile("^3d1"), re.compile("^2d6kh1")])


def test_a_rule_opens_in_place_and_rolls_there(visit):
    page = visit("nahual/hard/")
    link = page.locator('[data-move="battle-hardened"] a[data-define$="act-under-fire"]')
    link.scroll_into_view_if_needed()
    place = page.url, page.evaluate("scrollY")
    link.click()
    dialog = page.get_by_role("dialog")
    press(dialog, "Roll")
    expect(dialog.locator("[data-outcome]")).to_be_visible()
    assert_accessible(page)
    dialog.get_by_role("link", name="Nerve").click()
    expect(dialog.get_by_role("heading")).to_have_text("Nerve")
    press(dialog, "Back")
    expect(dialog.get_by_role("heading")).to_have_text("Act under fire")
    page.keyboard.press("Escape")
    expect(link).to_be_focused()
    assert (page.url, page.evaluate("scrollY")) == place


def test_the_keyboard_alone_finds_a_move_and_rolls_it(visit):
    page = visit("nahual/", width=1280)
    page.keyboard.press("/")
    page.keyboard.type("intimidate")
    page.keyboard.press("Enter")
    card = page.locator('[data-move="harass"]')
    expect(card).to_be_in_viewport()
    for _ in range(10):
        page.keyboard.press("Tab")
        if card.locator("[name=pool]:focus").count():
            break
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    settle(page)
    expect(card.locator("[data-outcome]").get_by_role("img")).to_have_count(4)


def test_percentages_can_be_hidden_on_moves_tables_and_countdowns(visit, site):
    page = visit()
    shown = {
        "nahual/moves/": ".rb-chance",
        "shadows/roles/": "li [data-chances]",
        "now/checks/": ".now-bars",
    }
    for hidden, visibility in ((True, "hidden"), (False, "visible")):
        follow(page, f"{site.url}characters/")
        switch = page.get_by_label("Hide the percentages")
        switch.click()
        expect(switch).to_be_checked(checked=hidden)
        for path, selector in shown.items():
            follow(page, site.url + path)
            expect(page.locator(selector).first).to_have_css("visibility", visibility)
