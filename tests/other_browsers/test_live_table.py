"""A table in Chromium, with one player in Firefox or in WebKit."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import press
from tests.browser.tables import all_hear, host, name_of, rolled, say, sit
from tests.browser.test_campaigns import tap

PLAYERS = 4
webkit_in_the_sweep = pytest.mark.parametrize(
    "visitor", ["firefox", pytest.param("webkit", marks=pytest.mark.sweep)], indirect=True
)


@pytest.fixture
def table(visitor, hosted, chromium_phone):
    """Seats the visitor at a game. Gives the GM, the other players and the visitor's name."""

    def table(game, players=PLAYERS):
        gm = chromium_phone(f"{hosted.url}{game}/adventure/")
        link = host(gm)
        friends = [sit(chromium_phone(link)) for _ in range(players - 1)]
        visitor.open(link.removeprefix(hosted.url))
        visitor.press("Play")
        return gm, friends, visitor.text(".rb-playing h2")

    return table


def roll(visitor, value):
    visitor.press("", f'.rb-stored button[value^="{value}"]')


def heard(visitor, words):
    """The latest line of their feed that has them."""
    find = """return [...document.querySelectorAll("[data-feed] li")]
        .find((it) => it.textContent.includes(arguments[0]))?.textContent"""
    return visitor.until(words, lambda: visitor.run(find, words))


def leave(visitor):
    visitor.press("Table", ".rb-strip button")
    visitor.press("Leave for now")


@webkit_in_the_sweep
def test_nahual_a_friend_helps_their_roll(visitor, table):
    gm, (ben, *others), name = table("nahual")
    roll(visitor, "move:harass")
    all_hear([gm, ben, *others], heard(visitor, "Harass"))
    lend = ben.locator("[value^='give:help-now']")
    while not lend.count():  # A Fail helps nobody.
        rolled(ben, f"move:help-interfere:{name}")
        ben.mouse.wheel(0, 1)
    lend.click()
    visitor.until("the help", lambda: name_of(ben) in visitor.text(".rb-sources"))
    leave(visitor)


@webkit_in_the_sweep
def test_now_they_answer_the_call_for_initiative(visitor, table):
    gm, friends, name = table("now")
    press(gm, "Begin ")
    press(gm, "Roll initiative")
    visitor.press("Answer the call")
    line = heard(visitor, "Initiative: ")
    all_hear(friends, line)
    score = re.search(r"Initiative: (\d+)", line)[1]
    expect(gm.get_by_label(f"Initiative of {name}")).to_have_value(score)
    press(gm, "Go on without them")
    assert name in heard(visitor, "Round 1")
    leave(visitor)


@webkit_in_the_sweep
def test_shadows_their_uncertain_d4_waits_for_the_referee(visitor, table):
    gm, friends, _ = table("shadows")
    visitor.press("", "#rb-plan summary")
    visitor.press("", "#rb-plan label:has([type=checkbox])")
    roll(visitor, "attribute:wits")
    visitor.see("#rb-waiting")
    hidden = gm.locator("div[id^=rb-uncertain]")
    d4 = re.search(r"d4 (\d)", hidden.inner_text())[1]
    assert "d4 " + d4 not in heard(visitor, "Wits")
    tap(hidden.get_by_role("button", name="Show the d4"))
    all_hear(friends, heard(visitor, f"d4 {d4}"))
    leave(visitor)


def test_woah_they_play_a_card_and_catch_up_after_a_look_at_the_book(visitor, table):
    gm, friends, name = table("woah")
    for value in ("test:", "play:"):
        roll(visitor, value)
    visitor.see(".rb-last [data-outcome]")
    all_hear([gm, *friends], heard(visitor, "against"))

    visitor.open("credits/")
    say(friends[0], "Look out!")
    press(gm, f"Raise Hit boxes full of {name}")
    visitor.driver.back()
    visitor.see("#woah-hit-boxes .woah-full")
    heard(visitor, "Look out!")

    leave(visitor)
    expect(gm.locator(".rb-member .rb-presence:not([data-here])")).to_have_count(1)


def test_back_catches_up_though_the_page_that_was_left_was_saving(visitor, table):
    gm, _, name = table("woah", players=1)
    for way, full in [("Raise", 1), ("Lower", 0)] * 3:
        visitor.open("credits/")
        say(gm, f"{way} it.")
        press(gm, f"{way} Hit boxes full of {name}")
        visitor.driver.back()
        visitor.until(way, lambda full=full: len(visitor.all("#woah-hit-boxes .woah-full")) == full)
    leave(visitor)
