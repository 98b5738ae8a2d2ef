"""What every visitor does, in Firefox and in WebKit."""

import json
import time
from contextlib import suppress

import pytest

from rollbook import games
from rollbook.core.characters import making
from tests.other_browsers import drivers
from tests.other_browsers.visitor import Visitor

# Not the `game` fixture: pytest would order the tests by it, and start the browsers many times.
each_game = pytest.mark.parametrize("id", games.ids())
NOTES = 'textarea[aria-label="Notes"]'
SEARCHES = {"nahual": "Harass", "now": "Initiative", "shadows": "Telepathy", "woah": "Kick Butt"}
# The values of the buttons that make a roll on a sheet, as far as they are the same for everyone.
PLAYS = {
    "nahual": ["move:harass"],
    "now": ["check:"],
    "shadows": ["attribute:"],
    "woah": ["deal", "test:", "play:"],
}


def roll(visitor):
    visitor.press("Roll", "main rb-widget button")
    return visitor.see("[data-outcome]").get_attribute("data-outcome")


@each_game
def test_a_rule_is_read_rolled_and_searched_for(visitor, id):
    visitor.go(f"{id}/five-minutes/")
    link = "main p > a[data-define]"
    assert visitor.style(link, "text-decoration-line") == "underline"
    assert visitor.style(link, "text-decoration-style") == "dotted"
    # Padded, so that the picture takes in what is under the letters.
    visitor.run("arguments[0].style.paddingBottom = '4px'", visitor.see(link))
    underlined = visitor.see(link).screenshot_as_png
    visitor.run("arguments[0].style.textDecorationLine = 'none'", visitor.see(link))
    assert visitor.see(link).screenshot_as_png != underlined, "the underline isn't drawn"
    visitor.press("", link)
    assert visitor.text("#rb-definition h2")
    visitor.press("Close", "#rb-definition button")

    assert not visitor.all("[data-outcome]")
    assert roll(visitor) in {"fail", "weak", "strong", "epic", "failure", "partial", "success"}

    visitor.press("Search")
    visitor.see("[type=search]").clear()
    visitor.see("[type=search]").send_keys(SEARCHES[id])
    before = visitor.driver.title
    visitor.press(SEARCHES[id], ".rb-found a")
    # The address changes before the page does, and the next test must not start in between.
    visitor.until("another page", lambda: visitor.driver.title != before)
    time.sleep(0.5)  # Material then goes to the anchor, and says nothing when it has.
    visitor.settle()
    assert visitor.driver.current_url.startswith(f"{visitor.url}{id}/")


@each_game
def test_a_character_is_generated_kept_played_and_there_after_a_reload(visitor, id):
    visitor.go(f"{id}/generator/?seed=tepito")
    assert visitor.text("[data-character] h2") == making.generate(games.load(id), "tepito")["name"]
    visitor.press("New character")
    seed = visitor.see("[data-character]:not([data-seed=tepito])").get_attribute("data-seed")
    name = making.generate(games.load(id), seed)["name"]
    assert visitor.text("[data-character] h2") == name

    visitor.press("Keep and play")
    visitor.see(".rb-playing")
    visitor.press("Gear", "[data-to-tab]")
    visitor.type(NOTES, "Broke.")
    visitor.until("the note's log line", lambda: visitor.all("[data-log] li"))
    visitor.press("", "[data-to-tab]")
    for value in PLAYS[id]:
        visitor.press("", f'.rb-stored button[value^="{value}"]')
    visitor.see(".rb-last [data-outcome]")
    visitor.until("the roll's log line", lambda: len(visitor.all("[data-log] li")) > 1)
    log = visitor.all("[data-log] li")[0].get_property("textContent")

    visitor.driver.refresh()
    assert visitor.text("[data-character] h2") == name
    visitor.press("Gear", "[data-to-tab]")
    assert visitor.see(NOTES).get_property("value") == "Broke."
    visitor.until("the log", lambda: visitor.all("[data-log] li"))
    assert visitor.all("[data-log] li")[0].get_property("textContent") == log


def test_a_file_with_a_character_of_each_game_is_imported(visitor, tmp_path):
    made = [making.generate(game, "") | {"name": f"Of {game.id}"} for game in games.every()]
    (file := tmp_path / "saved.json").write_text(json.dumps({"characters": made}), "utf-8")
    visitor.go("characters/")
    visitor.see("button", "Import a file")
    visitor.all("[type=file]")[0].send_keys(str(file))
    visitor.press("Keep all")
    for character in made:
        visitor.see("[data-list] b", character["name"])
    visitor.press("Of woah", "[data-list] a")
    assert visitor.text("[data-character] h2") == "Of woah"


def test_the_menu_opens_and_the_theme_switches(visitor):
    visitor.go("shadows/")
    by_day = visitor.style("body", "background-color")
    visitor.press("Switch between light and dark")
    assert visitor.style("body", "background-color") != by_day
    visitor.press("Menu")
    visitor.press("Roll a character", "#rb-menu a")
    visitor.see("button", "New character")
    visitor.press("Switch between light and dark")
    assert visitor.style("body", "background-color") == by_day


def test_a_field_grows_with_its_text(visitor):
    visitor.go("woah/generator/?seed=tepito")
    field = visitor.see(".rb-parts:not([inert]) textarea")
    before = field.size["height"]
    visitor.run("arguments[0].value = 'A long name. '.repeat(9)", field)
    field.send_keys("!")
    assert field.size["height"] > before + 30


def test_firefox_keeps_the_site_offline_over_a_slow_link(hosted):
    """Firefox's minute for a service worker's event is cut to 5 s, and one file takes 9 s."""

    def slowly(handler):
        time.sleep(9)
        with suppress(ConnectionError), handler.send_head() as file:
            handler.copyfile(file, handler.wfile)

    hasty = {f"dom.serviceWorkers.{it}_timeout": 2500 for it in ("idle", "idle_extended")}
    with drivers.firefox(hasty) as driver, pytest.MonkeyPatch.context() as patch:
        patch.setitem(hosted.faults, "icon-512", slowly)
        visitor = Visitor(driver, hosted.url)
        visitor.open("")
        visitor.press("Keep this site offline", "main p rb-offline button")
        status = "main p rb-offline span"
        visitor.until("the end", lambda: not visitor.text(status).startswith("Downloading"))
        assert visitor.text(status) == "✓ Ready offline"
        patch.setitem(hosted.faults, "", lambda handler: handler.connection.close())
        visitor.open("nahual/five-minutes/")
        assert roll(visitor)


def test_an_adventure_is_run_and_its_fight_is_there_after_a_reload(visitor):
    visitor.go("now/adventure/")
    visitor.press("Run this adventure")
    visitor.see(".rb-screen .rb-aloud")
    for value in ("begin", "aloud", "encounter:", "initiative"):
        visitor.press("", f'.rb-screen button[value^="{value}"]')
    visitor.see(".rb-fighter__score")
    first = visitor.text(".rb-fighter[aria-current] b")

    visitor.driver.refresh()
    assert visitor.text(".rb-fighter[aria-current] b") == first
    assert len(visitor.all(".rb-fighter")) == 8
    visitor.until("the journal", lambda: len(visitor.all(".rb-journal li")) == 3)
