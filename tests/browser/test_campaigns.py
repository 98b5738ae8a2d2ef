"""A GM at the screen: an adventure run, put away, and picked up next week."""

import json
import re
from functools import partial

import pytest
from playwright.sync_api import expect

from rollbook import games
from rollbook.core.characters import making
from tests.browser.actions import (
    PATIENCE_MS,
    alert,
    another_tab,
    assert_accessible,
    assert_fits_the_screen,
    double_tap,
    downloaded,
    follow,
    give_file,
    go_to,
    library,
    press,
    reach,
    reopen,
    settle,
    unfold,
    wait_until,
)
from tests.browser.phones import NO_SNAPSHOT
from tests.campaigns.gm import unzipped
from tests.campaigns.long import long_campaign
from tests.packs.making import ATTACK, assert_harmless
from tests.support import tries

GAMES = ("nahual", "woah", "now", "shadows")
LAPTOP = {"width": 1280, "height": 800}


def run(page):
    press(page, "Run this adventure")
    expect(page.locator(".rb-aloud")).to_be_visible()
    expect(page.locator(".rb-member")).to_have_count(4)
    settle(page)
    return page


def tap(control):
    go_to(control).click()
    settle(control.page)


def enter(page, name, text):
    field = reach(page, "textbox", name)
    field.fill(text)
    field.press("Enter")
    settle(page)


def jot(page, text):
    enter(page, "A line for the journal", text)
    expect(journal(page).first).to_contain_text(re.sub(r"\[\[|\]\]", "", text))


def journal(page):
    return page.locator(".rb-journal li")


def search(page, words):
    page.get_by_role("button", name="Search").click()
    page.get_by_role("dialog").get_by_role("searchbox").fill(words)
    return page.locator(".rb-found a")


@pytest.fixture
def restart(launcher, site, tmp_path):
    """Quits the browser, if it is running, and starts it again on the same profile."""
    running = []

    def restart(address):
        for it in running:
            it.close()
        kind, options = launcher
        context = kind.launch_persistent_context(tmp_path, reduced_motion="reduce", **options)
        running[:] = [context]
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(NO_SNAPSHOT)
        page = context.pages[0]
        page.set_viewport_size({"width": 360, "height": 740})
        page.goto(site.url + address)
        return page

    yield restart
    running[0].close()


@pytest.mark.parametrize("game", GAMES)
def test_an_adventure_is_run_and_picked_up_after_a_restart(game, restart):
    (adventure,) = games.load(game).rules.adventures.values()
    page = run(restart(f"{game}/adventure/"))
    expect(page.locator(".rb-aloud")).to_contain_text(" ".join(adventure.opening.split()[:6]))
    for action in ("Start evening 1", "Put it away", f"Begin {adventure.fights[0].name}"):
        press(page, action)
    foes = page.locator(".rb-foe")
    expect(foes).to_have_count(sum(it.count for it in adventure.fights[0].foes))
    if game == "nahual":
        expect(page.get_by_role("button", name=re.compile("initiative|Next turn"))).to_have_count(0)
    else:
        press(page, "Roll initiative")
        expect(page.locator(".rb-fighter__score")).to_have_count(4 + foes.count())

    target = page.locator(".rb-member__head input").first
    unhurt = target.input_value()
    for _ in range(60):  # Until one lands, and gets past their armour.
        tap(foes.first.locator(".rb-fighter__attacks > button").first)
        tap(page.locator(".rb-targets > button").first)
        if page.locator("#rb-blow button").count():
            tap(page.locator("#rb-blow button"))
        if target.input_value() != unhurt:
            break
        if game == "shadows":
            press(page, "Roll initiative again")
    hurt = target.input_value()
    assert hurt != unhurt
    assert_accessible(page)

    fallen = foes.first.locator(".rb-fighter__name b").inner_text()
    health = foes.first.locator(".rb-stepper input")
    health.fill("0")
    health.press("Enter")
    expect(page.locator(".rb-fighter--out")).to_contain_text(fallen)
    press(page, "End the fight")
    tap(page.locator("[value^='tick:']").first)
    face = page.locator(".rb-clock svg").first.get_attribute("aria-label")
    enter(page, "A new note's name", "Old Marta")
    jot(page, "They owe [[Old Marta]] a boat.")
    press(page, "End evening 1")

    page = restart(f"{game}/screen/")
    expect(page.locator("[data-name]")).to_have_text(adventure.name)
    press(page, "Start evening 2")
    recap = page.locator(".rb-aloud")
    expect(recap).to_contain_text(re.compile(f"{fallen} is out.*They owe Old Marta a boat", re.S))
    press(recap, "Old Marta")
    expect(page.locator("#rb-note h3")).to_have_text("Old Marta Person")
    people = page.get_by_role("group", name="People").get_by_role("button")
    assert people.count() > len(adventure.people)
    expect(page.locator(".rb-clock")).to_have_count(len(adventure.clocks))
    expect(page.locator(".rb-clock svg").first).to_have_attribute("aria-label", face)
    expect(page.locator(".rb-member__head input").first).to_have_value(hurt)


@pytest.mark.parametrize("game", GAMES)
def test_a_laptop_shows_five_characters_the_fight_and_the_clocks(game, visit, site):
    with_a_mouse = partial(visit, has_touch=False)
    page = library(with_a_mouse, making.generate(games.load(game), "fifth"))
    page.set_viewport_size(LAPTOP)
    follow(page, f"{site.url}{game}/adventure/")
    run(page)
    page.get_by_text("Who is in the party").click()
    page.get_by_label("Bring in a saved character").select_option(index=1)
    expect(page.locator(".rb-member")).to_have_count(5)
    for action in ("Put it away", "Begin ", *["Roll initiative"] * (game != "nahual")):
        press(page, action)
    page.evaluate("scrollTo(0, 0)")
    for part in page.locator(".rb-member, .rb-fighter, .rb-clock").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert_accessible(page)


def test_two_runs_of_an_adventure_share_nothing(visit, site):
    page = visit("nahual/adventure/")
    double_tap(page.get_by_role("button", name="Run this adventure"))
    expect(page.locator(".rb-member")).to_have_count(4)
    press(page, "Raise Wounds of")
    press(page, "Tick The hours")
    enter(page, "A new note's name", "Old Marta")
    jot(page, "Only on Tuesdays.")
    sheet = page.locator(".rb-member a").first.evaluate("(it) => it.href")

    follow(page, f"{site.url}nahual/adventure/")
    run(page)
    expect(page.locator("[data-name]")).to_have_text("Carnitas for Four Hundred 2")
    expect(page.locator(".rb-member__head input").first).to_have_value("0")
    expect(page.locator(".rb-clock")).to_contain_text("0 of 6")
    expect(page.locator(".rb-screen")).not_to_contain_text(re.compile("Marta|Tuesdays"))

    follow(page, sheet)
    (adventure,) = games.load("nahual").rules.adventures.values()
    expect(page.locator(".rb-playing__hook")).to_be_visible()
    follow(page, f"{site.url}campaigns/")
    expect(page.locator(".rb-campaigns li")).to_have_count(2)
    assert_accessible(page)
    page.locator(".rb-campaigns").get_by_text(adventure.name, exact=True).click()
    expect(journal(page).first).to_contain_text("Only on Tuesdays.")
    expect(page.locator(".rb-member__head input").first).to_have_value("1")
    follow(page, f"{site.url}campaigns/")
    follow(page, f"{site.url}nahual/screen/")
    expect(page.locator("[data-name]")).to_have_text(adventure.name)


def test_a_campaign_survives_its_own_file_and_a_backup_and_players_get_no_secret(visit, site):
    page = run(visit("shadows/adventure/"))
    press(page, "Start evening 1")
    jot(page, ATTACK)
    jot(page, "The ferryman lied.")
    reach(page, "checkbox", "Secret: The ferryman lied.").check()
    expect(journal(page).first).to_have_class("rb-secret")
    jot(page, "They slept in [[The dormitory]].")
    for action in ("End evening 1", "Start evening 2"):
        press(page, action)
    assert_harmless(page.locator(".rb-journal").inner_html())
    assert_harmless(page.locator(".rb-aloud").inner_html())
    shown = journal(page).all_text_contents()

    reach(page, "button", "Recap for players")
    recap = downloaded(page, "Recap for players").decode()
    assert ("They slept in The dormitory." in recap, "ferryman" in recap) == (True, False)
    vault = unzipped(downloaded(page, "Notes for Obsidian"))
    assert "ferryman" in "".join(vault.values())
    own = downloaded(page, "Export it all")
    follow(page, f"{site.url}characters/")
    for file in (own, downloaded(page, "Export all")):
        other = visit("characters/")
        give_file(other, file)
        press(other, "Keep all 5")
        follow(other, f"{site.url}shadows/screen/")
        expect(journal(other)).to_have_text(shown)
        expect(journal(other).filter(has_text="ferryman")).to_have_class("rb-secret")
        expect(other.locator(".rb-member")).to_have_count(4)
        reach(other, "button", "Notes for Obsidian")
        assert unzipped(downloaded(other, "Notes for Obsidian")) == vault


def test_a_long_campaign_imports_and_exports_whole(visit, site):
    backup = long_campaign(games.load("now"), tries(100, 200))
    page = visit("characters/")
    give_file(page, backup)
    press(page, "Keep all 5")
    follow(page, f"{site.url}now/screen/")
    expect(journal(page).first).to_contain_text("Line 199 of evening")
    reach(page, "button", "Export it all")
    (given,), (got,) = backup["screens"], json.loads(downloaded(page, "Export it all"))["screens"]
    assert (got["notebook"], got["log"]) == (given["notebook"], given["log"])
    assert len(unzipped(downloaded(page, "Notes for Obsidian"))) > len(given["notebook"])


def test_a_players_file_asks_before_it_replaces_the_gms_copy_and_brings_its_rolls(visit, site):
    gm = run(visit("nahual/adventure/"))
    press(gm, "Start evening 1")
    reach(gm, "button", "Export it all")
    theirs = json.loads(downloaded(gm, "Export it all"))["characters"][0]
    press(gm, f"Raise Wounds of {theirs['name']}")

    player = library(visit, theirs)
    player.get_by_role("link", name=theirs["name"]).click()
    press(player, "Harass")
    follow(player, f"{site.url}characters/")
    (played,) = json.loads(downloaded(player, "Export all"))["characters"]

    follow(gm, f"{site.url}characters/")
    give_file(gm, played)
    press(gm, "Update mine")
    follow(gm, f"{site.url}nahual/screen/")
    expect(journal(gm).filter(has_text=f"{theirs['name']}: Harass")).to_have_count(1)
    reopen(gm)
    expect(journal(gm).filter(has_text="Harass")).to_have_count(1)


def test_harm_from_the_screen_reaches_the_sheet_and_undo_takes_back_both(visit):
    page = run(visit("nahual/adventure/"))
    sheet = page.locator(".rb-member a").first.evaluate("(it) => it.href")
    tab = another_tab(page)
    follow(tab, sheet)
    press(page, "Raise Wounds of")
    wounds = tab.get_by_role("group", name="Wounds", exact=True).locator(":checked")
    expect(wounds).to_have_count(1)
    press(page.locator(".rb-last"), "Undo")
    expect(wounds).to_have_count(0)
    expect(page.locator(".rb-member__head input").first).to_have_value("0")

    press(page, "Raise Wounds of")
    expect(wounds).to_have_count(1)
    press(tab, "Harass")
    press(page.locator(".rb-last"), "Undo")
    expect(page.get_by_text(re.compile("^Too late to undo.*Wounds"))).to_be_visible()
    expect(journal(page).first).to_contain_text(re.compile("Not undone.*Wounds"))


def test_quick_taps_on_a_meter_each_start_from_the_last(visit):
    page = run(visit("nahual/adventure/"))
    page.get_by_label("Raise Wounds of").first.evaluate("(it) => [1, 2, 3].map(() => it.click())")
    steps = [re.compile(f"Wounds\\D+{it}\\D+{it + 1}") for it in (2, 1, 0)]
    expect(journal(page).filter(has_text="Wounds")).to_have_text(steps)


def test_the_search_finds_notes_and_keeps_secrets_until_it_is_asked(visit, site):
    page = visit("nahual/moves/")
    found = search(page, "Chispita")
    expect(page.get_by_role("dialog").get_by_role("status")).not_to_be_empty()
    expect(found.filter(has_text="Chispita")).to_have_count(0)
    page.get_by_label("Search the GM's pages too").check()
    expect(found.first).to_contain_text("Chispita")
    page.get_by_label("Search the GM's pages too").uncheck()
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")

    follow(page, f"{site.url}campaigns/")
    enter(page, "Its name", "Tuesdays")
    expect(page.locator("[data-name]")).to_have_text("Tuesdays")
    enter(page, "A new note's name", "Zenobia Quill")
    follow(page, f"{site.url}nahual/moves/")
    search(page, "zenobia").filter(has_text="Tuesdays").click()
    expect(page.locator("#rb-note h3")).to_contain_text("Zenobia Quill")
    expect(page.locator("#rb-note")).to_be_in_viewport()


def test_a_rolled_row_and_a_setting_are_kept_in_one_tap(visit, site):
    page = visit("woah/tables/")
    table = page.locator("[data-widget=table]").first
    press(table, "Roll")
    row = table.locator("[data-keep-note]").get_attribute("data-keep-note")
    double_tap(table.get_by_role("button", name="Keep"))
    table.get_by_role("link", name="Kept").click()
    expect(page.locator("#rb-note")).to_contain_text(row)
    expect(page.locator(".rb-shelved button")).to_have_count(1)
    reach(page, "combobox", "Pin a table").select_option(index=1)
    press(page, "Roll: ")
    press(page, "Keep it as a note")
    expect(page.locator(".rb-shelved button")).to_have_count(2)

    follow(page, f"{site.url}woah/settings/")
    press(page.locator(".woah-outline"), "Roll")
    headline = page.locator(".woah-plan .rb-verdict strong").inner_text()
    press(page, "Keep this in your campaign")
    page.get_by_role("link", name="Kept").click()
    expect(page.locator("#rb-note")).to_contain_text(headline[:40])
    expect(page.locator(".rb-shelved button")).to_have_count(3)


def test_the_card_table_seats_the_saved_leads(visit, site):
    page = run(visit("woah/adventure/"))
    name = page.locator(".rb-member a").first.inner_text()
    tap(page.locator(".rb-member").first.get_by_text("+", exact=True))
    follow(page, f"{site.url}woah/card-table/")
    press(page, "Seat ")
    press(page, "Shuffle and deal")
    expect(page.locator(".woah-seat")).to_have_count(4)
    expect(page.locator(".woah-seat").filter(has_text=name)).to_contain_text("1 of 2 boxes full")
    press(page, f"Show the hand of {name}")
    expect(page.get_by_text("from the sheet")).to_be_visible()


def test_a_countdown_shows_each_roll_and_gains_dice_as_it_runs(visit):
    page = visit("now/screen/")
    unfold(page, "A new clock")
    enter(page, "Name of the clock", "The fuse")
    tap(page.locator(".rb-clock").get_by_text("+", exact=True))
    press(page, "Roll The fuse")
    faces = page.locator(".rb-clock__dice i")
    expect(faces).to_have_count(5)
    sixes = faces.all_text_contents().count("6")
    expect(page.locator(".rb-clock").get_by_role("spinbutton")).to_have_value(str(5 - sixes))


def test_a_note_is_typed_as_it_opens_and_each_step_stays_in_sight(visit):
    page = run(visit("nahual/adventure/"))
    reach(page, "combobox", "Its kind").select_option("front")
    enter(page, "A new note's name", "The cartel")
    expect(page.locator("#rb-note [data-type]")).to_have_count(1 + 6)
    page.keyboard.type("They hold [[The yard]].")
    press(page, "Done")
    expect(page.locator("#rb-note").get_by_role("button", name="The yard")).to_be_in_viewport()
    for action in ("Roll a quick NPC", "Into the fight"):
        press(page, action)
    expect(page.locator(".rb-foe")).to_be_in_viewport()
    page.get_by_role("button", name="Clocks", exact=True).click(trial=True)
    assert page.evaluate("scrollY") > 0, "The tabs are within reach from far down the page."


def test_links_lead_on_from_the_journal_and_back_returns_to_the_last_note(visit):
    page = run(visit("nahual/adventure/"))
    jot(page, "[[Chispita]] saw [[Dolores Carbajal]] try [[Harass]].")
    expect(page.locator("[data-latest]")).to_have_text("Chispita saw Dolores Carbajal try Harass.")
    press(journal(page), "Harass")
    expect(page.locator("#rb-definition h2")).to_have_text("Harass")
    press(page.locator("#rb-definition"), "Close")
    press(journal(page), "Chispita")
    press(page.locator("#rb-note"), "The yard")
    page.go_back()
    expect(page.locator("#rb-note h3")).to_have_text("Chispita Person")
    enter(page, "A new note's name", "W" * 150)
    assert_fits_the_screen(page)
    press(journal(page), "Dolores Carbajal")
    expect(page.locator("[data-character] h2")).to_have_text("Dolores Carbajal")


def test_a_screen_says_so_when_another_tab_deletes_its_campaign(visit, site):
    page = run(visit("nahual/adventure/"))
    tab = page.context.new_page()
    tab.goto(f"{site.url}campaigns/")
    tab.locator(".rb-campaigns summary").click()
    press(tab, "Delete")
    alert(page, "has been deleted")
    press(tab, "Undo")
    expect(page.get_by_text("has been deleted")).to_have_count(0)


def test_a_tap_before_the_screens_code_has_come_waits_for_it(visit):
    page, held = visit(fresh=True), []
    page.route("**/main-screen-*.js", lambda route: held.append(route))
    follow(page, f"{page.url}nahual/screen/")
    clocks = page.get_by_role("button", name="Clocks", exact=True)
    clocks.click()
    expect(clocks).to_have_attribute("aria-expanded", "false")
    wait_until(page, lambda: held)
    held[0].continue_()
    expect(page.locator("#rb-clocks")).to_be_visible()
