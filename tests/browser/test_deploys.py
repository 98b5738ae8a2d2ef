"""A deploy removes the files that an open tab has yet to load. Its tap completes all the same."""

from playwright.sync_api import expect

from tests.browser.actions import alert, open_sheet
from tests.browser.test_nothing_lost import ANA


def old_tab(page, deploy):
    page.evaluate("window.oldBuild = true")
    deploy()
    return page


def tap(page, name):
    page.get_by_role("button", name=name).click()
    page.wait_for_function("!window.oldBuild")


def test_keep_and_play_completes_on_the_new_build(visit, deploy):
    page = visit("nahual/generator/?seed=deploy", fresh=True)
    name = page.locator("[data-character] h2").inner_text()
    tap(old_tab(page, deploy), "Keep and play")
    expect(page.locator(".rb-playing h2")).to_have_text(name)


def test_send_to_the_gm_completes_on_the_new_build(visit, deploy):
    page = open_sheet(visit, ANA, fresh=True)
    tap(old_tab(page, deploy), "Send to the GM")
    expect(page.get_by_role("img", name="QR code for Ana")).to_be_visible()


def test_the_search_opens_on_the_new_build(visit, deploy):
    page = visit("nahual/", engine=False)
    tap(old_tab(page, deploy), "Search")
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("harass")
    expect(page.locator(".rb-found b").first).to_have_text("Harass")


def test_a_roll_completes_on_the_new_build_with_its_numbers(visit, deploy):
    page = old_tab(visit("nahual/moves/", engine=False), deploy)
    card = page.locator('[data-move="harass"]')
    card.locator("[name=pool]").evaluate("(it) => it.value = 7")
    card.get_by_role("button", name="Roll").click()
    expect(card.locator("[data-outcome]").get_by_role("img")).to_have_count(7)


def test_with_no_new_build_a_part_that_fails_to_load_is_told(visit, site):
    site.faults["main-keep-"] = lambda handler: handler.send_error(503)
    page = visit("nahual/generator/?new", engine=False)
    expect(page.locator("[data-character]")).to_be_visible()
    page.get_by_role("button", name="Keep and play").click()
    alert(page, "didn't load")
