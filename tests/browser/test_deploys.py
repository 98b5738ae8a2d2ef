"""A deploy removes the files that an open tab has yet to load. Its tap completes all the same."""

from playwright.sync_api import expect

from tests.browser.actions import alert, open_sheet, reopen
from tests.browser.sites import REWORDING, refuse
from tests.browser.test_nothing_lost import ANA
from tests.browser.test_speed import started_from, wait_for_snapshot

RULES_OF_HARASS = """async () => {
    const { ask } = await import(document.querySelector("script[src$='js/main.js']").src);
    const fields = { key: ["move:harass"] };
    return JSON.stringify(await ask({ game: "nahual", widget: "definition", fields }));
}"""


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


def test_a_snapshot_that_rehearsed_the_old_rules_plays_by_the_new(visit, deploy):
    page = open_sheet(visit, ANA, snapshot=True)
    reopen(page)
    before, after = REWORDING
    assert before in page.evaluate(RULES_OF_HARASS)
    wait_for_snapshot(page, "nahual")
    deploy()
    page.goto(page.url.replace("#", "?new#"))
    assert started_from(page) == "snapshot"
    assert after in page.evaluate(RULES_OF_HARASS)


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
    site.faults["main-keep-"] = refuse
    page = visit("nahual/generator/?new", engine=False)
    expect(page.locator("[data-character]")).to_be_visible()
    page.get_by_role("button", name="Keep and play").click()
    alert(page, "didn't load")
