"""A table in Chromium, with one player in Firefox or in WebKit."""

from playwright.sync_api import expect

from tests.browser.actions import press
from tests.browser.tables import all_hear, host, say, sit

PLAYERS = 4


def test_one_player_of_four_is_in_another_browser(visitor, hosted, chromium_phone):
    gm = chromium_phone(f"{hosted.url}woah/adventure/")
    link = host(gm)
    friends = [sit(chromium_phone(link)) for _ in range(PLAYERS - 1)]
    visitor.open(link.removeprefix(hosted.url))
    visitor.press("Play")
    name = visitor.text(".rb-playing h2")
    for value in ("test:", "play:"):
        visitor.press("", f'.rb-stored button[value^="{value}"]')
    visitor.see(".rb-last [data-outcome]")
    visitor.until("its own line", lambda: "against" in visitor.text("[data-feed] li"))
    all_hear([gm, *friends], visitor.text("[data-feed] li"))

    visitor.open("credits/")
    say(friends[0], "Look out!")
    press(gm, f"Raise Hit boxes full of {name}")
    visitor.driver.back()
    visitor.see("#woah-hit-boxes .woah-full")
    heard = "return document.querySelector('[data-feed]')?.textContent.includes('Look out!')"
    visitor.until("a friend's line", lambda: visitor.run(heard))

    visitor.press("Table", ".rb-strip button")
    visitor.press("Leave for now")
    expect(gm.locator(".rb-member .rb-presence:not([data-here])")).to_have_count(1)


def test_back_catches_up_though_the_page_that_was_left_was_saving(visitor, hosted, chromium_phone):
    gm = chromium_phone(f"{hosted.url}woah/adventure/")
    visitor.open(host(gm).removeprefix(hosted.url))
    visitor.press("Play")
    name = visitor.text(".rb-playing h2")
    for way, full in [("Raise", 1), ("Lower", 0)] * 3:
        visitor.open("credits/")
        say(gm, f"{way} it.")
        press(gm, f"{way} Hit boxes full of {name}")
        visitor.driver.back()
        visitor.until(way, lambda full=full: len(visitor.all("#woah-hit-boxes .woah-full")) == full)
    visitor.press("Table", ".rb-strip button")
    visitor.press("Leave for now")
