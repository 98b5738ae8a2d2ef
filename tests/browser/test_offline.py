"""Offline use, and updates from one build to the next."""

import json

from playwright.sync_api import expect

from rollbook import games
from tests.browser.actions import (
    assert_accessible,
    follow,
    go,
    notes,
    number,
    open_sheet,
    press,
    unfold,
)
from tests.browser.sites import REWORDING, cut_off, lift_fault, publish
from tests.browser.test_library import ANA

NEW_TEXT = REWORDING[1]


def keep_offline(page):
    press(page.get_by_role("main").locator("p rb-offline"), "Keep this site offline")
    expect(page.locator("p rb-offline")).to_have_text("✓ Ready offline")


def unplug(site):
    site.faults[""] = lambda handler: handler.connection.close()


def test_all_four_games_work_with_no_network_after_one_visit(visit, site):
    page = visit(fresh=True)
    keep_offline(page)
    assert_accessible(page)
    unplug(site)
    page.reload()
    for game in games.every():
        follow(page, f"{site.url}{game.id}/generator/?new")
        press(page, "Keep and play")
        expect(page.locator(".rb-playing")).to_be_visible()
        notes(page).fill("No signal.")
        expect(page.locator("[data-log] li")).to_have_count(1)
        page.get_by_role("link", name="Rules", exact=True).click()
        expect(page.get_by_role("heading", level=1)).to_have_text(game.rules.about.name)
        go(page, "Play in five minutes")
        press(page.locator("rb-widget"), "Roll")
        expect(page.locator("[data-outcome]").first).to_be_visible()
    follow(page, f"{site.url}now/adventure/")
    for action in ("Run this adventure", "Begin In the studio", "Roll initiative"):
        press(page, action)
    expect(page.locator(".rb-fighter__score")).to_have_count(8)
    unfold(page, "The map")
    page.locator(".rb-map img").scroll_into_view_if_needed()
    page.wait_for_function("document.querySelector('.rb-map img').naturalWidth")
    press(page, "Search")
    page.keyboard.type("shoot")
    expect(page.locator(".rb-found a").first).to_be_visible()


def test_a_download_that_is_cut_off_is_not_kept_and_a_retry_works(visit, site):
    site.faults["icepool-"] = cut_off
    page = visit(engine=False)
    offline = page.locator("p rb-offline")
    press(offline, "Keep this site offline")
    expect(offline).to_contain_text("didn't finish")
    lift_fault(site, "icepool-")
    press(offline, "Try again")
    expect(offline).to_have_text("✓ Ready offline")
    unplug(site)
    page.goto(site.url + "odds/")
    press(page, "Chart")
    expect(page.locator(".rb-error:not(:empty)")).to_have_count(0)


def test_an_open_page_moves_whole_to_the_next_build_and_keeps_its_characters(visit, site, deploy):
    page = open_sheet(visit, ANA, fresh=True)
    press(page, "Raise Frustration")
    sheet = page.url
    go(page, "Home")
    keep_offline(page)
    page.evaluate("window.oldBuild = true")
    deploy()
    site.asked.clear()

    page.get_by_role("main").get_by_role("link", name="Nahual", exact=True).click()
    page.wait_for_function("!window.oldBuild")
    page.goto(site.url + "nahual/moves/")
    card = page.locator('[data-move="harass"]')
    expect(card.locator(".rb-who")).to_be_visible()
    press(card, "Anyone")
    card.locator("[name=pool]").fill("4")
    card.get_by_text("Use real dice").click()
    card.get_by_label("The faces you threw").fill("6666")
    press(card, "Count")
    expect(card.locator("[data-row=epic]")).to_contain_text(NEW_TEXT)
    expect(card.locator("[data-told]")).to_contain_text(NEW_TEXT)
    fetched = {
        path.rpartition("/")[2].rpartition("-")[0] for path in site.asked if "/engine/" in path
    }
    # Only the reworded rules come again. The offline copy holds their source too, for packs.
    assert fetched - {"nahual-source"} == {"nahual-rules"}

    newest = json.loads((site.folder / "build.json").read_bytes())["build"]
    cache = f"rollbook:/some-fork/:site:{newest}"
    unsettled = """async (name) => {
        const worker = await navigator.serviceWorker.getRegistration();
        const coming = worker.installing ?? worker.waiting;
        return coming?.state ?? (await caches.has(name) ? "" : "old");
    }"""
    devtools = page.context.new_cdp_session(page)
    devtools.send("ServiceWorker.enable")
    while state := page.evaluate(unsettled, cache):
        # The new worker waits for the old to go idle, which one under a debugger may never do.
        if state == "installed":
            devtools.send("ServiceWorker.stopAllWorkers")
        assert page.evaluate("performance.now()") < 120_000, state
        page.wait_for_timeout(300)
    unplug(site)
    page.reload()
    expect(card).to_contain_text(NEW_TEXT)
    page.goto(sheet)
    expect(number(page, "Frustration")).to_have_value("1")


def test_two_sites_of_one_origin_keep_to_themselves(visit, site, built):
    other, url = (
        site.folder.with_name("some-fork-2"),
        site.url.replace("some-fork/", "some-fork-2/"),
    )
    publish(built, other, url)
    page = open_sheet(visit, ANA, fresh=True)
    go(page, "Home")
    keep_offline(page)

    page.goto(url + "characters/")
    expect(page.get_by_text("Nobody here yet")).to_be_visible()
    go(page, "Home")
    keep_offline(page)
    unplug(site)
    page.goto(site.url + "characters/")
    expect(page.locator("[data-list] b")).to_have_text(["Ana"])
    page.goto(url + "nahual/generator/?new")
    expect(page.locator("[data-character]")).to_be_visible()
