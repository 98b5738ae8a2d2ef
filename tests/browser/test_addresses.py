"""What lives in the address, and the links and codes that carry it to someone else."""

import json
from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from rollbook import games
from rollbook.core.characters import making
from rollbook.core.documents import saves
from tests.browser.actions import (
    alert,
    assert_accessible,
    double_tap,
    library,
    link_from,
    open_sheet,
    press,
    settle,
)
from tests.support import ROOT

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def copied(scope, button):
    press(scope, button)
    return getattr(scope, "page", scope).evaluate("navigator.clipboard.readText()")


def held(link):
    return saves.from_link(link.partition("=")[2])


def scanned(code):
    # Asked for any kind, it now and then sees a second code in the pattern.
    picture = Image.open(BytesIO(code.screenshot()))
    (found,) = zxingcpp.read_barcodes(picture, formats=zxingcpp.BarcodeFormat.QRCode)
    return found.text


def test_another_program_reads_a_played_characters_code_from_a_phones_screen(game, visit):
    backup = json.loads((ROOT / f"tests/saved/format-1-{game.id}.json").read_bytes())
    played = next(it for it in backup["characters"] if "play" in it)
    page = open_sheet(visit, played)
    link = link_from(page, "Send to the GM")
    assert scanned(page.get_by_role("img", name="QR code for")) == link
    assert len(link) < 2000
    assert held(link)["play"] == played["play"]


def test_a_kept_party_too_long_for_a_message_offers_each_members_link_and_code(visit):
    party = [it | {"party": "Friday"} for it in making.party(games.load("now"), "long", 5)]
    page = library(lambda path: visit(path, **CLIPBOARD), *party)
    link_from(page, "Show to the table")
    dialog, name = page.get_by_role("dialog"), party[2]["name"]
    expect(dialog.get_by_text("This party's link is too long for a chat")).to_be_visible()
    link = copied(dialog, f"Copy the link to {name}")
    assert held(link)["seed"] == party[2]["seed"]
    dialog.get_by_text(f"QR code for {name}").click()
    assert scanned(dialog.get_by_role("img", name=name)) == link
    assert_accessible(page)


def test_a_partys_settings_survive_a_reload_and_each_member_has_a_link(visit):
    page = visit("now/party/", **CLIPBOARD)
    page.get_by_label("Starting grade").select_option("7")
    press(page, "New party")
    page.reload()
    expect(page.locator("[data-character]")).to_have_count(4)
    expect(page.get_by_label("Starting grade")).to_have_value("7")
    expect(page.get_by_text("too long for a chat message")).to_be_visible()
    assert_accessible(page)
    first = held(page.url)["characters"][0]
    page.goto(copied(page, "Copy the link to"))
    expect(page.locator("[data-character] h2")).to_have_text(first["name"])
    press(page, "New character")
    assert held(page.url)["grade"] == first["grade"] == 7


def test_locks_survive_a_reload_and_stay_out_of_the_link(visit):
    page = visit("woah/generator/?seed=locks")
    page.get_by_label("Lock Name").check()
    link, name = page.url, held(page.url)["name"]
    page.reload()
    expect(page.get_by_label("Lock Name")).to_be_checked()
    press(page, "New character")
    assert page.url != link
    assert held(page.url)["name"] == name
    tab = page.context.new_page()
    tab.goto(page.url)
    expect(tab.get_by_label("Lock Name")).not_to_be_checked()


def test_a_story_is_locked_rerolled_reloaded_and_copied(visit):
    page = visit("woah/stories/", **CLIPBOARD)
    story, steps = page.locator('[data-outcome="story"]'), page.evaluate("history.length")
    double_tap(page.get_by_role("button", name="Roll a story"))
    expect(story).to_be_visible()
    assert page.evaluate("history.length") == steps + 1
    first = story.inner_text()
    reroll = page.get_by_role("button", name="Reroll Climax")
    reroll.focus()
    page.keyboard.press("Enter")
    expect(story).not_to_have_text(first, use_inner_text=True)
    expect(reroll).to_be_focused()
    page.go_back()
    expect(story).to_have_text(first, use_inner_text=True)

    page.get_by_label("Lock Exposition").check()
    opening = story.locator(".woah-part", has_text="Exposition").inner_text()
    page.reload()
    expect(page.get_by_label("Lock Exposition")).to_be_checked()
    press(page, "Roll a story")
    expect(story).to_contain_text(opening, use_inner_text=True)
    assert_accessible(page)
    assert copied(page, "Copy link") == page.url
    assert opening.strip().splitlines()[-1][:12] in copied(page, "Copy as Markdown")

    page.goto(page.url[:-30])
    alert(page, "cut short")
    expect(story).to_have_count(0)


def test_the_pages_contents_keep_the_story_and_back_returns_to_it(visit):
    page = visit("woah/stories/", width=1280)
    press(page, "Roll a story")
    link = page.url
    page.get_by_role("navigation").get_by_role("link", name="6. Climax").click()
    expect(page.get_by_role("heading", name="6. Climax")).to_be_in_viewport()
    assert page.url == link
    page.go_back()
    expect(page.get_by_role("button", name="Roll a story")).to_be_in_viewport()
    expect(page.locator('[data-outcome="story"]')).to_be_visible()


def test_each_of_the_labs_comparisons_has_its_own_part_of_the_address(visit):
    page = visit("odds/", **CLIPBOARD)
    dice = page.get_by_role("group", name="Against these")
    pools = page.get_by_role("group", name="Second setup for Nahual")
    dice.get_by_role("textbox").fill("2d6")
    page.keyboard.press("Enter")
    for pool in "12":
        pools.locator("[name='pool:1']").select_option(pool)
        settle(page)
    chart = pools.locator("[data-slot]").inner_html()
    page.reload()
    expect(dice).to_contain_text("2d6 averages 7")
    expect(pools.locator("[name='pool:1']")).to_have_value("2")
    assert pools.locator("[data-slot]").inner_html() == chart
    assert_accessible(page)

    link = copied(page.locator('[data-address="nahual"]'), "Copy link")
    page.go_back()
    expect(pools.locator("[name='pool:1']")).not_to_have_value("2")
    expect(dice.get_by_role("textbox")).to_have_value("2d6")
    page.go_back()
    expect(dice.get_by_role("textbox")).to_have_value("4d6kh3")
    expect(dice).to_contain_text("4d6kh3 averages")

    tab = page.context.new_page()
    tab.goto(link)
    expect(tab.locator("[data-address=nahual] [name='pool:1']")).to_have_value("2")
    expect(tab.locator('[data-address="nahual"]')).to_be_in_viewport()
    expect(tab.get_by_role("textbox", name="Against these")).to_have_value("4d6kh3")


def test_a_first_roll_fetches_no_dictionary_and_a_character_does(visit, site):
    def fetched():
        return [it for it in site.asked if "link_dictionaries" in it]

    page = visit("woah/stories/", fresh=True)
    press(page, "Roll a story")
    assert fetched() == []
    page.goto(f"{site.url}woah/generator/?seed=a")
    expect(page.locator("[data-character]")).to_be_visible()
    assert len(fetched()) == 1
