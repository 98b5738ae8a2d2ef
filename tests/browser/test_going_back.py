"""Back closes what is open, and returns to the reader's place."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import follow, go, library, open_sheet, press, rows, settle
from tests.browser.test_input import HEROES


def open_a_definition(page):
    page.get_by_role("main").locator("a[data-define]").first.click()


OPENERS = {
    "definition": open_a_definition,
    "tray": lambda page: press(page, "Dice"),
    "search": lambda page: press(page, "Search"),
    "menu": lambda page: press(page, "Menu"),
}


def shown(page):
    return page.locator("dialog[open], :popover-open")


def title(page):
    return page.get_by_role("heading", level=1)


def place(page):
    return page.evaluate("scrollY")


def expect_place(page, y):
    page.wait_for_function("(y) => Math.abs(scrollY - y) < 2", arg=y)


@pytest.mark.parametrize("opener", OPENERS)
def test_back_closes_a_dialog_and_however_it_closes_no_step_is_left(opener, visit):
    page = visit("nahual/")
    go(page, "Moves")
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        OPENERS[opener](page)
        expect(shown(page)).to_have_count(1)
        y = place(page)
        close()
        expect(shown(page)).to_have_count(0)
        page.wait_for_timeout(200)
        expect(title(page)).to_have_text("Moves")
        assert place(page) == y
    page.go_back()
    expect(title(page)).to_have_text("Nahual")


def test_closing_the_first_dialog_of_a_visit_leaves_the_page_as_it_was(visit):
    page = visit("nahual/moves/", fresh=True)
    press(page.locator('[data-move="harass"]'), "Roll")
    press(page, "Dice")
    page.go_back()
    expect(shown(page)).to_have_count(0)
    page.wait_for_timeout(500)
    expect(page.locator("[data-outcome]")).to_be_visible()


def test_a_link_in_a_dialog_leaves_no_step_and_nor_does_a_reload(visit):
    page = visit("nahual/")
    go(page, "Moves")
    press(page, "Search")
    page.keyboard.type("glossary\n")
    expect(title(page)).to_have_text("Glossary")
    page.go_back()
    expect(title(page)).to_have_text("Moves")
    press(page, "Dice")
    page.reload()
    page.wait_for_function("!history.state?.dialog")
    page.wait_for_timeout(300)
    page.go_back()
    expect(title(page)).to_have_text("Nahual")


def test_back_returns_to_the_place_on_a_sheet(game, visit):
    page = open_sheet(visit, HEROES[game.id])
    page.evaluate("scrollTo(0, 500)")
    press(page, "Search")
    page.keyboard.type("glossary\n")
    expect(title(page)).to_have_text("Glossary")
    page.go_back()
    expect(page.locator("[data-character]")).to_be_visible()
    settle(page)
    expect_place(page, 500)


def test_a_reload_returns_to_the_place_on_a_sheet_and_back_closes_its_link(visit):
    page = open_sheet(visit, HEROES["nahual"])
    press(page, "Send to the GM")
    page.go_back()
    expect(shown(page)).to_have_count(0)
    page.evaluate("scrollTo(0, 500)")
    page.wait_for_function("history.state?.y === 500")
    press(page, "Dice")
    page.reload()
    expect(page.locator("[data-character]")).to_be_visible()
    settle(page)
    expect_place(page, 500)


def test_back_while_a_sheet_is_being_read_shows_the_character_in_the_address(visit):
    heroes = [HEROES["now"], HEROES["woah"]]
    page = library(visit, *heroes)
    links = [rows(page).filter(has_text=it["name"]).get_by_role("link").first for it in heroes]
    first, second = (it.evaluate("(it) => it.href") for it in links)
    follow(page, first)
    expect(page.locator(".rb-playing h2")).to_have_text(heroes[0]["name"])
    settle(page)
    # The title changes once the other's record has been read, and before the engine is asked.
    page.evaluate(
        """([first, second]) => new Promise((done) => {
          const go = (to) => {
            history.replaceState(null, "", to);
            dispatchEvent(new PopStateEvent("popstate"));
          };
          const watcher = new MutationObserver(() => done(watcher.disconnect(), go(first)));
          watcher.observe(document.querySelector("title"), { childList: true });
          go(second);
        })""",
        [first, second],
    )
    settle(page)
    expect(page.locator(".rb-playing h2")).to_have_text(heroes[0]["name"])
