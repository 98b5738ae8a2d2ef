import json
import re
from functools import cache
from urllib.parse import quote

from playwright.sync_api import expect

from rollbook import games
from rollbook.core.characters import making
from rollbook.core.documents import saves
from tests.browser.actions import assert_accessible, go, press, settle
from tests.support import HOSTILE


def linked(page):
    return saves.from_link(page.url.partition("=")[2])


def name_on(page):
    return page.locator("[data-character] h2")


def pages_printed(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter")))


def test_one_tap_on_the_home_pages_first_screen_gives_a_character(game, visit):
    page = visit()
    button = page.get_by_role("link", name=f"Roll a character for {game.rules.about.name}")
    box = button.bounding_box()
    assert box["y"] + box["height"] < page.locator(".rb-dock").bounding_box()["y"]
    button.click()
    seed = page.locator("[data-character]").get_attribute("data-seed")
    assert linked(page) == making.generate(game, seed)
    assert_accessible(page)
    press(page, "Reroll Name")
    expect(name_on(page)).to_have_text(linked(page)["name"])

    go(page, "Roll a party")
    press(page, "New party")
    expect(name_on(page)).to_have_text([it["name"] for it in linked(page)["characters"]])
    assert_accessible(page)


def test_a_seed_is_text_and_the_address_follows_the_character(visit):
    page = visit(f"nahual/generator/?seed={quote(HOSTILE, safe='')}")
    expect(page.locator("[data-character]")).to_have_attribute("data-seed", HOSTILE)
    expect(page.locator(".rb-sheet__foot code")).to_have_text(HOSTILE)
    first = linked(page)
    assert re.search(r"/generator/#c=2\.[\w-]+$", page.url)
    assert first == making.generate(games.load("nahual"), HOSTILE)

    press(page, "New character")
    second = linked(page)
    assert second["seed"] != first["seed"]
    page.go_back()
    expect(name_on(page)).to_have_text(first["name"])
    page.go_forward()
    expect(name_on(page)).to_have_text(second["name"])
    go(page, "Moves")
    page.go_back()
    expect(name_on(page)).to_have_text(second["name"])
    page.go_back()
    expect(name_on(page)).to_have_text(first["name"])
    page.reload()
    expect(name_on(page)).to_have_text(first["name"])

    page.goto(page.url[:-40])
    expect(page.get_by_role("main").get_by_role("alert")).to_contain_text("cut short")
    expect(name_on(page)).to_have_count(0)


def test_parts_are_locked_rerolled_and_chosen(visit):
    page = visit("nahual/generator/?seed=parts")
    page.get_by_label("Archetype", exact=True).select_option("shield")
    page.get_by_role("textbox", name="Name", exact=True).fill(HOSTILE)
    page.get_by_label("Lock Vice").check()
    expect(name_on(page)).to_have_text(HOSTILE)
    before = linked(page)

    reroll = page.get_by_role("button", name="Reroll Totem")
    reroll.scroll_into_view_if_needed()
    reroll.focus()
    top = reroll.bounding_box()["y"]
    page.keyboard.press("Enter")
    settle(page)
    expect(reroll).to_be_focused()
    assert abs(reroll.bounding_box()["y"] - top) < 2
    assert linked(page)["totem"] != before["totem"]
    expect(page.get_by_role("textbox", name="Totem")).to_have_value(linked(page)["totem"])

    for _ in range(4):
        press(page, "New character")
        after = linked(page)
        assert after["seed"] != before["seed"]
        assert (after["archetype"], after["name"], after["vice"]) == (
            "shield",
            HOSTILE,
            before["vice"],
        )


def test_a_character_is_copied_and_downloaded(visit):
    page = visit("nahual/generator/?seed=out", permissions=["clipboard-read", "clipboard-write"])
    with page.expect_download() as download:
        press(page, "Download JSON")
    assert json.loads(download.value.path().read_bytes()) == linked(page)
    press(page, "Copy as Markdown")
    assert page.evaluate("navigator.clipboard.readText()").startswith(f"# {linked(page)['name']}\n")


@cache
def wordiest(game):
    parties = (making.party(game, str(seed), game.party_sizes[-1]) for seed in range(40))
    return max((it for party in parties for it in party), key=lambda it: len(str(game.sheet(it))))


def test_the_wordiest_characters_print_within_their_pages(game, visit):
    paper = {"now": 2}.get(game.id, 1)
    page = visit(f"{game.id}/generator/#c={saves.to_link(wordiest(game))}")
    expect(name_on(page)).to_have_text(wordiest(game)["name"])
    assert 1 <= pages_printed(page) <= paper
