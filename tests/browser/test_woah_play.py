from playwright.sync_api import expect

from rollbook import games
from rollbook.core.chance.cards import PACK
from rollbook.core.characters import making
from tests.browser.actions import assert_accessible, go, open_sheet, press, reopen, settle

HAND, PILE = ["2C", "5D", "8S", "JH", "KC"], ["JD"]
JUNO = making.generate(games.load("woah"), "") | {
    "name": "Juno",
    "attributes": {"toughness": 0, "agility": 1, "intellect": -1, "spirit": 0},
    "hit_boxes": 2,
    "tags": [{"kind": "background", "text": "Acrobat"}, {"kind": "resource", "text": "Rope"}],
    "play": {
        "hand": " ".join(HAND),
        "discards": " ".join(it.code for it in PACK if it.code not in HAND + PILE),
        "adversity": ["Bruised"],
    },
}


def test_a_scene_from_a_saved_sheet(visit):
    page = open_sheet(visit, JUNO)
    last = page.get_by_role("group", name="The last roll")
    press(page, "Kick Butt")
    press(last, "Agility")
    last.get_by_role("group", name="Acrobat").get_by_label("For").check()
    settle(page)
    last.get_by_role("group", name="Bruised").get_by_label("Against").check()
    settle(page)
    # Only the Jack is left to turn, so the J♥ (11 − 1 + 1) and the King succeed.
    expect(last.locator('[data-chances="success"] td')).to_have_text(["0%"] * 3 + ["100%"] * 2)
    assert_accessible(page)
    # 8, +1 for Spades and +1 for Agility. The tags cancel, and 10 is under the Jack.
    press(last, "Play the 8 of Spades")
    expect(last.locator('[data-outcome="failure"]')).to_be_visible()
    press(last, "Helped")
    expect(last.locator('[data-outcome="success"]')).to_be_visible()
    last.get_by_label("You deal damage").check()
    settle(page)
    press(page, "Hide")

    page.get_by_label("I play real cards").check()
    press(page, "Defy Danger")
    last.get_by_label("Your card, then").fill("5C 9H")
    press(last, "Turn")
    last.get_by_label("Write the tag").fill("Winded")
    press(last, "Fill a box")
    assert_accessible(page)
    press(page, "Hide")
    page.get_by_label("I play real cards").uncheck()
    settle(page)

    reopen(page)
    expect(page.locator("#woah-down")).to_be_visible()
    expect(page.locator("#woah-hit-boxes b")).to_have_text(["Bruised", "Winded"])
    expect(page.locator("#woah-held").get_by_role("img")).to_have_count(4)
    expect(page.locator("#woah-discards summary")).to_have_text("48 discards, 0 to draw")

    # In the rules, the 10♠ takes her modifier for whichever attribute is tested.
    go(page, "Woah!")
    go(page, "Actions")
    card = page.locator('rb-widget:has([name="move"][value="defy-danger"])')
    expect(card).to_contain_text("10♠ as 12")
    card.get_by_label("Attribute tested").select_option("intellect")
    expect(card).to_contain_text("10♠ as 9")
    press(card, "Anyone")
    expect(card).to_contain_text("10♠ as 11")
