"""A character is known again whichever way it arrives, so that nothing is doubled."""

import json

from playwright.sync_api import expect

from rollbook.core.characters import making
from rollbook.core.documents import saves
from tests.browser.actions import (
    alert,
    downloaded,
    follow,
    give_file,
    library,
    link_from,
    notes,
    number,
    offers,
    press,
    rows,
)
from tests.browser.test_backups import backed_up
from tests.browser.test_nothing_lost import ANA, BETO, GAME
from tests.browser.test_own_packs import give
from tests.packs.making import LUCHA, header
from tests.support import blank

JANUARY, JUNE = "2026-01-01T00:00:00.000Z", "2026-06-01T00:00:00.000Z"


def exported(page):
    return json.loads(downloaded(page, "Export all"))


def paste(page, text):
    page.get_by_label("A link or JSON").fill(text)
    press(page, "Import what I pasted")


def delete(row):
    if not row.get_by_role("button", name="Delete").is_visible():
        row.get_by_text("More").click()
    press(row, "Delete")
    expect(row).to_contain_text("Deleted")


def test_a_deleted_character_comes_back_once_as_itself(game, visit):
    saved = making.generate(game, "back") | {"id": "mine", "updated": JANUARY}
    page = library(visit, saved)
    link = f"#c={saves.to_link(saved)}"
    for bring in (lambda: give_file(page, {"characters": [saved]}), lambda: paste(page, link)):
        delete(rows(page))
        for _ in range(3):
            bring()
            expect(offers(page)).to_be_visible()
            for keep in page.get_by_role("button", name="Keep", exact=True).all():
                keep.click()
            press(page, "Done")
        expect(rows(page).locator("a b")).to_have_text([saved["name"]])
        assert [it["id"] for it in exported(page)["characters"]] == ["mine"]


def test_an_older_and_a_newer_backup_together_give_the_newer_of_each(visit, site):
    def backup(updated, note, xp):
        pack = backed_up("house", f"numbers: {{xp_per_advance: {xp}}}", on=False)
        dated = {"updated": updated, "notes": note}
        whole = {"characters": [ANA | dated], "screens": [blank(GAME, "screen") | dated]}
        content = json.dumps(whole | {"own_packs": [pack]}).encode()
        return {"name": f"{note}.json", "mimeType": "application/json", "buffer": content}

    page, files = visit("characters/"), [backup(JANUARY, "old", 3), backup(JUNE, "new", 4)]
    page.locator("[type=file]").set_input_files(files)
    press(page, "Keep all")
    expect(page.locator("[data-offers]")).not_to_contain_text("won't store")
    # A pack has no date, so the other is still on offer.
    expect(offers(page).get_by_role("button")).to_have_text(["Update mine"])
    kept = exported(page)
    assert [it["notes"] for it in kept["characters"] + kept["screens"]] == ["new", "new"]
    assert kept["own_packs"][0]["files"] == json.loads(files[1]["buffer"])["own_packs"][0]["files"]


def test_an_update_from_a_backup_brings_its_log_and_party_and_undo_takes_them_back(
    some_game, visit
):
    first, second = ({"text": text, "at": JUNE} for text in ("Met the baker.", "Robbed him."))
    mine = making.generate(some_game, "log") | {"id": "mine", "party": "Monday", "log": [first]}
    page = library(visit, mine)
    give_file(page, mine | {"notes": "Later", "party": "Friday", "log": [first, second]})
    press(page, "Update mine")
    expect(page.locator("[data-list] h2")).to_have_text("Friday")
    rows(page).get_by_role("link").click()
    log = page.locator("[data-log] li")
    expect(log).to_contain_text(["Updated from another copy", "Robbed him.", "Met the baker."])
    press(page, "Undo")
    expect(log).to_have_count(1)
    page.go_back()
    expect(page.locator("[data-list] h2")).to_have_text("Monday")


def test_someone_kept_from_the_party_generators_link_goes_back_to_the_gm_as_themself(
    some_game, visit, site
):
    gm = visit(f"{some_game.id}/party/?seed=table&size=2")
    expect(gm.locator("[data-character]")).to_have_count(2)
    alone = gm.get_by_role("link", name="alone").first.evaluate("(it) => it.href")
    press(gm, "Keep the party")
    expect(rows(gm)).to_have_count(2)

    player = visit(alone.removeprefix(site.url))
    press(player, "Keep and play")
    notes(player).fill("Mine now.")
    paste(gm, link := link_from(player, "Send to the GM"))
    expect(offers(gm).get_by_role("button")).to_have_text(["Update mine", "Keep both"])
    press(gm, "Update mine")
    kept = exported(gm)["characters"]
    assert sorted(it.get("notes", "") for it in kept) == ["", "Mine now."]
    assert len({it["party"] for it in kept}) == 1
    # Having been told once, the GM's phone knows them even with another seed.
    sent = saves.from_link(link.partition("=")[2])
    paste(gm, f"#c={saves.to_link(sent | {'seed': 'a new life'})}")
    expect(offers(gm).get_by_role("button")).to_have_text(["Update mine", "Keep both"])


def test_a_party_kept_again_with_a_newcomer_stays_one_party(visit):
    page = visit("woah/party/?seed=again&size=2")
    press(page, "Keep the party")
    expect(rows(page)).to_have_count(2)
    page.go_back()
    press(page, "Replace")
    press(page, "Keep the party")
    press(offers(page).first, "Keep")
    expect(offers(page).first.get_by_role("link", name="Open")).to_be_focused()
    expect(rows(page)).to_have_count(3)
    expect(page.locator("[data-list] h2")).to_have_count(1)


def test_keep_takes_the_one_on_offer_when_only_its_seed_is_a_deleted_characters(visit):
    page = library(visit, ANA)
    delete(rows(page))
    give_file(page, ANA | {"id": "", "name": "Another"})
    expect(offers(page).get_by_role("button")).to_have_text(["Keep", "Bring mine back"])
    press(page, "Keep")
    expect(rows(page).locator("a b")).to_have_text(["Another"])


def test_keeping_a_character_again_opens_the_played_one_and_a_changed_one_is_asked_about(visit):
    page = visit("nahual/generator/?seed=again")
    press(page, "Keep and play")
    press(page, "Raise Frustration")
    page.go_back()
    press(page, "Keep and play")
    expect(number(page, "Frustration")).to_have_value("1")
    page.go_back()
    press(page, "Reroll Belief")
    press(page, "Keep and play")
    expect(offers(page).get_by_role("button")).to_have_text(["Update mine", "Keep both"])
    page.get_by_role("link", name="Open mine").click()
    expect(number(page, "Frustration")).to_have_value("1")


def test_a_copy_is_named_as_one_and_the_party_keeps_its_ties_to_the_first(visit):
    page = library(visit, ANA | {"party": "A"}, BETO | {"party": "A", "bonds": {"Ana": 2}})
    row = page.locator('[data-id="Ana"]')
    row.get_by_text("More").click()
    for name in ("Ana (copy)", "Ana (copy 2)"):
        press(row, "Make a copy")
        expect(rows(page).first.locator("b")).to_have_text(name)
    saved = {it["name"]: it for it in exported(page)["characters"]}
    assert (len(saved), saved["Beto"]["bonds"]) == (4, {"Ana": 2})


def test_a_party_of_the_deleted_shows_an_error_and_no_code(visit):
    page = library(visit, ANA | {"party": "A"})
    delete(rows(page))
    press(page, "Show to the table")
    alert(page, "nobody to show")
    expect(page.get_by_role("dialog").get_by_role("img")).to_have_count(0)
    expect(page.get_by_role("button", name="Copy link")).to_be_hidden()


def test_a_pack_takes_the_place_of_another_only_after_a_question(visit, site):
    page, asked = visit("characters/"), []
    follow(page, f"{site.url}packs/")
    give(page, {"house.yaml": header() + LUCHA})
    expect(page.locator('[data-move="house/lucha"]')).to_be_visible()
    site.answers += [lambda it: (asked.append(it.message), it.dismiss()), lambda it: it.accept()]
    give(page, {"house.csv": "Rain\nSun\n"})
    alert(page, "To have both")
    assert "Replace The house pack (house.yaml)" in asked[0]
    expect(page.locator("[data-list] .rb-pack__head h2")).to_have_text(["The house pack"])
    give(page, {"house.csv": "Rain\nSun\n"})
    expect(page.locator("[data-list] .rb-pack__head h2")).to_have_text(["House"])
