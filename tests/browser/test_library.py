import json

from playwright.sync_api import expect

from rollbook import games
from rollbook.core.campaigns.fights import foes_in
from rollbook.core.characters import making
from rollbook.core.documents import saves
from tests.browser.actions import (
    assert_accessible,
    downloaded,
    go,
    go_to,
    link_from,
    notes,
    open_sheet,
    press,
    reach,
    reopen,
    settle,
    unfold,
)
from tests.browser.test_generator import pages_printed

ANA = making.generate(games.load("nahual"), "Ana") | {"name": "Ana"}


def test_a_party_is_kept_renamed_copied_deleted_and_brought_back(visit):
    page = visit("nahual/party/?seed=friday&size=2")
    first, second = making.party(games.load("nahual"), "friday", 2)
    expect(page.locator("[name=size]")).to_have_value("2")
    press(page, "Keep the party")
    row = page.locator("[data-list] li").filter(has_text=first["name"])
    row.get_by_text("More").click()
    assert_accessible(page)
    row.get_by_label("Name").fill("Chuy")
    page.keyboard.press("Enter")
    row = page.locator("[data-list] li").filter(has_text="Chuy")
    expect(row).to_have_count(1)
    page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes(':pending:'))")
    saved = {it["name"]: it for it in json.loads(downloaded(page, "Export all"))["characters"]}
    assert saved[second["name"]]["bonds"] == {"Chuy": second["bonds"][first["name"]]}

    press(row, "Delete")
    expect(row).to_contain_text("Deleted")
    page.reload()
    press(row, "Undo")
    row.get_by_text("More").click()
    press(row, "Make a copy")
    expect(row.locator("b")).to_have_text(["Chuy (copy)", "Chuy"])
    row.last.get_by_label("Party").fill("Understudies")
    page.keyboard.press("Enter")
    expect(page.locator("[data-list] h2")).to_have_count(2)


def test_a_player_picks_from_the_gms_link_and_sends_their_changes_back(visit, site):
    gm = visit("nahual/party/?seed=table&size=4")
    press(gm, "Keep the party")
    link = link_from(gm, "Show to the table")
    expect(gm.get_by_text("too big for one QR code")).to_be_visible()
    expect(gm.get_by_text("QR code for")).to_have_count(4)
    assert len(json.loads(downloaded(gm, "Download the file"))["characters"]) == 4
    gm.keyboard.press("Escape")

    player = visit(link.removeprefix(site.url))
    offer = player.locator("[data-offers] li").nth(2)
    name = offer.locator("b").inner_text()
    expect(player.locator("[data-list] li")).to_have_count(0)
    assert_accessible(player)
    press(offer, "Keep")
    offer.get_by_role("link", name="Open").click()
    press(player, "Raise Frustration")
    back = link_from(player, "Send to the GM")
    expect(player.get_by_role("img", name=f"QR code for {name}")).to_be_visible()
    assert_accessible(player)
    assert "log" not in saves.from_link(back.partition("=")[2])

    gm.get_by_label("A link or JSON").fill(back)
    press(gm, "Import what I pasted")
    expect(gm.locator("[data-offers] li")).to_contain_text("Yours:")
    press(gm, "Update mine")
    expect(gm.locator("[data-offers]").get_by_text("Updated.")).to_be_visible()
    expect(gm.locator("[data-list] li")).to_have_count(4)
    go(gm, "Nahual")
    go(gm, "GM screen")
    member = gm.locator(".rb-member").filter(has=gm.get_by_text(name, exact=True))
    expect(member).to_contain_text("Frustration 1")


def test_a_dropped_file_that_is_already_there_can_be_kept_as_well(visit):
    page = open_sheet(visit, ANA | {"id": "ana"})
    page.get_by_role("main").get_by_role("link", name="My characters").click()
    expect(page.locator("[data-list] li")).to_have_count(1)
    drop = """(json) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([json], "ana.json"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }"""
    page.evaluate(drop, json.dumps(ANA | {"id": "ana", "name": "Other Ana"}))
    press(page, "Keep both")
    expect(page.locator("[data-list] b")).to_have_text(["Other Ana", "Ana"])


def test_the_builder_makes_a_character_to_play(some_game, visit):
    page = visit(f"{some_game.id}/builder/")
    press(page, "Start")
    press(page, "Next")
    press(page, "Roll this one")
    assert_accessible(page)
    page.reload()
    expect(page.get_by_text("Step 2 of")).to_be_visible()
    press(page, "Roll the rest")
    name = page.locator("[data-character] h2").inner_text()
    press(page, "Keep and play")
    expect(page.locator(".rb-playing h2")).to_have_text(name)
    go_to(page.get_by_text("Change anything by hand")).click()
    assert_accessible(page)


def test_the_gms_screen_remembers_the_evening_and_prints_on_one_page(game, visit):
    page, foe = visit(f"{game.id}/screen/"), foes_in(game.rules)[0]
    health = f"{game.views.wording()('foes_health')} of {foe.name}"
    page.get_by_role("combobox", name="Foe").select_option(foe.key)
    press(page, "Add the foe")
    press(page, f"Lower {health}")
    if has_turns := game.id != "nahual":
        unfold(page, "More for a fight")
        page.get_by_label("Someone else").fill("The storm")
        press(page, "Add to the order")
        unfold(page, "More for The storm")
        press(page, "Move The storm earlier")
        press(page, "Next turn")
    unfold(page, "A new clock")
    page.get_by_label("Name of the clock").fill("The fuse")
    press(page, "Add the clock")
    unfold(page, "More for The fuse")
    press(page, "Lower The fuse")
    notes(page).fill("The butler knows.")

    reopen(page)
    expect(notes(page)).to_have_value("The butler knows.")
    expect(reach(page, "img", "3 of 4 left")).to_be_visible()
    expect(reach(page, "spinbutton", health)).to_have_value(str(foe.full_health(game.rules) - 1))
    expect(page.locator(".rb-order [aria-current]")).to_contain_text(["The storm"] * has_turns)
    assert_accessible(page)
    assert pages_printed(page) == 1


def test_a_blank_sheet_prints(game, visit):
    assert 1 <= pages_printed(visit(f"{game.id}/blank/")) <= {"now": 2}.get(game.id, 1)


def test_the_odds_lab_charts_two_setups_side_by_side(visit):
    page = visit("odds/")
    dice = page.get_by_role("group", name="Against these")
    dice.get_by_role("textbox").fill("2d6")
    press(dice, "Chart")
    dice.get_by_text("The table").click()
    expect(dice.get_by_role("row", name="7 16.67% 58.33%")).to_be_visible()
    expect(page.get_by_role("group", name="These dice")).to_contain_text("3d6 averages 10.5")

    pools = page.get_by_role("group", name="First setup for Nahual")
    pools.locator("[name='hits:0']").select_option("1")
    settle(page)
    pools.get_by_text("The table").click()
    expect(pools.get_by_role("row", name="4 0.0% 28.0% 49.1% 22.9%")).to_be_visible()
    assert_accessible(page)
