import json

from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, press, settle
from tests.browser.test_nothing_lost import CHANGE_RECORD


def hand(table):
    return [it.get_attribute("value") for it in table.locator('[name="card"]').all()]


def play_face_down(table, name):
    press(table, f"Show the hand of {name}")
    table.locator('[name="card"]').first.check()
    press(table, "Play it face down")


def test_one_phone_deals_hides_plays_and_survives_a_reload(visit):
    page = visit("woah/card-table/")
    table = page.locator(".woah-table")
    table.get_by_label("How many leads").select_option("2")
    settle(page)
    table.get_by_label("Name of lead 1").fill("Ana")
    table.get_by_label("Name of lead 2").fill("Bo")
    table.get_by_label("Preparation").check()
    press(table, "Shuffle and deal")
    assert hand(table) == []

    press(table, "Show the hand of Ana")
    expect(table).to_contain_text("the 47 cards that you haven't seen")
    table.get_by_role("radio", name="Spirit").check()
    table.get_by_role("button", name="Raise spirit modifier").click()
    settle(page)
    first, *rest = hand(table)
    table.locator(f'[value="{first}"]').check()
    assert_accessible(page)
    press(table, "Roll")
    expect(table.locator("[data-outcome]")).to_be_in_viewport()
    expect(table.locator("button:focus")).to_have_count(1)
    assert hand(table) == []

    press(table, "Show the hand of Bo")
    page.reload()
    expect(table).to_contain_text("2 discards, 41 to draw")
    assert hand(table) == []
    press(table, "Show the hand of Ana")
    assert hand(table) == rest
    table.get_by_role("radio", name="Spirit").check()
    expect(table.get_by_role("spinbutton", name="Spirit modifier")).to_have_value("1")
    press(table, "Hide")

    for summary, start in (("A contest", "Start the contest"), ("Initiative", "Start the fight")):
        table.get_by_text(summary, exact=True).click()
        press(table, start)
        play_face_down(table, "Ana")
        play_face_down(table, "Bo")
        press(table, "Roll: turn the cards")
        expect(table.locator("[data-outcome]").get_by_role("img")).to_have_count(2)
    expect(table.get_by_role("listitem").first).to_contain_text("to every card")
    assert_accessible(page)


def test_a_phone_of_ones_own_and_a_damaged_store(visit):
    page = visit("woah/card-table/")
    table = page.locator(".woah-table")
    table.get_by_label("A phone and a deck each").check()
    table.get_by_label("Your lead's name").fill("Cy")
    press(table, "Shuffle and deal")
    table.get_by_text("A contest", exact=True).click()
    press(table, "Start the contest")
    play_face_down(table, "Cy")
    press(table, "Roll")
    expect(table.locator("[data-outcome]")).to_contain_text("Call it out")

    damaged = {"format": 1, "game": "woah", "kind": "card-table", "leads": [{"name": "Cy"}]}
    page.evaluate(CHANGE_RECORD, ["card-table-woah", {"data": json.dumps(damaged)}])
    page.reload()
    expect(table).to_contain_text("damaged or out of date")
    press(table, "Shuffle and deal")
    expect(table).to_contain_text("0 discards, 37 to draw")

    contest = page.locator('[data-tester="contest"]')
    contest.get_by_label("The leads' cards").fill("JH QS 7H")
    press(contest, "Roll")
    expect(contest.locator("[data-outcome] b")).to_have_text(["Partial", "Success", "Failure"])
    assert_accessible(page)


def test_an_action_shows_its_odds_takes_a_real_card_and_moves_nothing(visit):
    page = visit("woah/actions/")
    card = page.locator('[data-move="steal"]')
    expect(card.locator(".rb-chance")).to_have_text(["84%", "16%", "0%"])
    card.get_by_role("button", name="Lower your modifiers").click()
    expect(card.locator(".rb-chance")).to_have_text(["0%", "76%", "24%"])
    height = page.evaluate("document.body.scrollHeight")
    press(card, "Roll")
    assert page.evaluate("document.body.scrollHeight") == height
    card.get_by_text("Use real cards").click()
    card.get_by_label("The card that the GM turned").fill("7h")
    page.keyboard.press("Enter")
    expect(card.locator('[data-outcome="partial"]')).to_contain_text("beats the GM's 7.")
    expect(card.locator("[data-told]")).to_have_text("Pick 1.")
    card.get_by_label("You get it.").check()
    assert_accessible(page)


def test_a_foe_rolls(visit):
    page = visit("woah/adventure/")
    foe = page.locator('[data-foe="gavel"]')
    foe.get_by_text("Play a card against").click()
    foe.get_by_label("The test").select_option(label="Argue the lease")
    press(foe, "Roll")
    expect(foe.locator("[data-outcome]")).to_contain_text("11 reaches a Face")
    assert_accessible(page)


def test_a_campaign_and_a_lead_roll(visit):
    page = visit("woah/campaigns/")
    press(page, "Roll a campaign")
    expect(page.locator('[data-outcome="campaign"]').get_by_role("link")).to_have_count(12)
    assert_accessible(page)

    page = visit("woah/generator/")
    press(page, "New character")
    page.get_by_role("combobox", name="Power level").select_option("epic")
    expect(page.locator("[data-character]")).to_contain_text("Epic.")
    assert_accessible(page)
