"""A whole game, and a pasted table, that a visitor loads into their own browser."""

import base64
import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    assert_accessible,
    boxes_ticked,
    follow,
    give_file,
    press,
    reopen,
    settle,
)
from tests.browser.tables import all_hear, arrive, host, rolled, seated, sit
from tests.browser.test_campaigns import run, search, tap
from tests.pack_games.shelf import files_of
from tests.packs.test_tables_as_people_have_them import zipped


def play_the_museum(page, home):
    """From a page with its moves: roll one, keep and play a character, and run its adventure."""
    card = page.locator('[data-move="open-a-door"]')
    expect(card.locator("[data-slot=chance-success]")).to_have_text("17%")
    press(card, "Roll")
    outcome = card.locator("[data-outcome]").get_attribute("data-outcome")
    assert outcome in ("success", "mixed", "miss")
    assert_accessible(page)
    moves = page.url

    follow(page, f"{home}generator/")
    press(page, "New character")
    name = page.locator("[data-character] h2").text_content()
    press(page, "Keep and play")
    press(seated(page), "Put the kettle on")
    expect(boxes_ticked(page, "Tea")).to_have_count(3)
    press(page, "Open a door")
    press(page, "Raise Tea spent on this roll")
    expect(boxes_ticked(page, "Tea")).to_have_count(2)
    assert_accessible(page)
    reopen(page)
    expect(page.locator(".rb-playing h2")).to_have_text(name)

    follow(page, moves.replace("moves/", "adventures/"))
    press(run(page), "Begin The cold snap")
    press(page, "The Draught: Attack")
    tap(page.locator(".rb-targets > button").first)
    press(page, "Apply 1 harm")
    expect(page.locator(".rb-member__head input").first).to_have_value("1")
    assert_accessible(page)


def with_the_museum(visit):
    page = visit("packs/", fresh=True)
    buffer = zipped({f"doors/{name}": it for name, it in files_of("doors").items()})
    page.locator("[data-picker=files]").set_input_files(
        {"name": "doors.zip", "mimeType": "application/zip", "buffer": buffer}
    )
    page.get_by_role("link", name="Open The Museum of Doors").click()
    expect(page.locator(".rb-cover h1")).to_have_text("The Museum of Doors")
    return page


def test_a_zipped_game_is_read_searched_built_and_played(visit, site):
    page = with_the_museum(visit)
    search(page, "kettle").first.click()
    expect(page.locator("#move-put-the-kettle-on")).to_be_in_viewport()
    play_the_museum(page, f"{site.url}my-game/")
    follow(page, f"{site.url}my-game/builder/")
    expect(page.locator("[data-page]")).to_have_attribute("data-page", "doors")
    for action in ("Start", "Roll the rest", "Keep and play"):
        press(page, action)
    seated(page)
    follow(page, f"{site.url}campaigns/")
    expect(page.locator(".rb-campaigns li")).to_contain_text("The Museum of Doors")


@pytest.mark.usefixtures("broker")
def test_a_player_who_lacks_the_game_gets_it_at_the_table(visit):
    gm = with_the_museum(visit)
    ana = arrive(visit, host(gm))
    press(ana, "Get The Museum")
    expect(ana.get_by_role("button", name=re.compile("^Get"))).to_have_count(0)
    all_hear([gm], rolled(sit(ana), "test:nerve"))


def test_a_pasted_table_shows_how_it_was_read_or_why_not(visit):
    page = visit("packs/")
    page.get_by_text("Paste a table").click()
    page.get_by_label("Its name").fill("Reaction")
    for heading in ("", "2d6 Mood\n"):
        page.get_by_label("Its rows").fill(f"{heading}6- Attack\n7-9 Talk\n10+ Help")
        page.get_by_role("button", name="Add the table").click()
        told = "Read as 3 rows on 2d6" if heading else "Name the dice"
        expect(page.locator("rb-packs")).to_contain_text(told)
    expect(page.locator("[data-chances]")).to_have_text(["41.7%", "41.7%", "16.7%"])
    assert_accessible(page)


def test_a_backups_pack_that_would_be_refused_today_opens_with_a_warning(visit, site):
    files = {"old.txt": base64.b64encode(b"5 Common\n2 Rare").decode()}
    own = {"id": "old", "name": "Old", "label": "old.txt", "on": True, "files": files}
    page = visit("characters/")
    give_file(page, {"format": 1, "characters": [], "own_packs": [own]})
    press(page, "Keep")
    expect(page.get_by_text("Kept, and on.").first).to_be_attached()
    follow(page, f"{site.url}packs/")
    expect(page.locator("[data-warnings]")).to_contain_text("could be rolls or weights")
    settle(page)
    rows = page.locator('[data-rule="table:old/old"] li span')
    expect(rows).to_have_text(["5 Common", "2 Rare"])
