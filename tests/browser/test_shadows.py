from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, press, settle


def height(page):
    return page.evaluate("document.body.scrollHeight")


def test_a_player_rolls_the_d9s_and_the_referee_finishes(visit):
    page = visit("shadows/dice/")
    card = page.locator('[data-move="d13-roll"]')
    card.get_by_role("button", name="Raise skill").click()
    card.get_by_label("Difficulty").select_option("difficult")
    expect(card.locator(".rb-chance")).to_have_text(["31.5%", "68.5%"])
    card.get_by_label("Uncertain").check()
    settle(page)
    before = height(page)
    press(card, "Roll")
    expect(card.get_by_role("img", name="d4: hidden")).to_be_visible()
    expect(card.locator("[data-outcome]")).to_have_count(0)
    press(card, "Referee")
    expect(card.locator("[data-outcome]")).to_be_visible()
    assert height(page) == before

    card.get_by_text("Use real dice").click()
    card.get_by_label("The d4, then the d9s").fill("09")
    press(card, "Count")
    card.get_by_label("The referee's d4").fill("2")
    press(card, "Finish")
    expect(card.locator('[data-outcome="failure"]')).to_contain_text("11 against 7")
    press(card, "the 0")
    expect(card.locator('[data-outcome="success"]')).to_contain_text("Initiative and effect 2")
    card.get_by_text("Play a card").click()
    card.get_by_label("On the roll shown").select_option(label="7")
    press(card, "As the roll")
    expect(card.locator('[data-outcome="success"]')).to_contain_text("7 against 7")

    luck = page.locator('[data-move="luck-roll"]')
    press(luck, "Roll Luck")
    assert_accessible(page)
    page.reload()
    expect(luck).to_contain_text("2 rolls left. The next is Average.")


def test_a_power_goes_card_by_card_and_lasts_through_a_reload(visit):
    page = visit("shadows/psychic/")
    card = page.locator('[data-move="use-a-power"]')
    card.get_by_role("button", name="Raise level").click()
    for summary in ("Use real dice", "Use real cards"):
        card.get_by_text(summary).click()
    before = height(page)
    card.get_by_label("Tens, then ones").fill("41")
    press(card, "Count")
    card.get_by_label("Cards you turned").fill("9H 7C QD 10S KC 8D 6H 5S")
    press(card, "Lay")
    expect(card.locator('[data-outcome="success"]')).to_contain_text("Effect 5")
    assert height(page) == before
    assert_accessible(page)

    page.reload()
    expect(card.get_by_role("spinbutton", name="Life force")).to_have_value("54")
    press(card, "Spend the King of Clubs")
    expect(card).to_contain_text("Deck 46 · discards 8 · hand 0")
    for name in ("Roll d99", "Turn a card", "Turn all"):
        press(card, name)
    expect(card.locator("[data-outcome]")).to_be_visible()


def test_one_tap_reincarnates(visit):
    page = visit("shadows/generator/")
    expect(page.get_by_role("button", name="Reincarnate")).to_have_count(0)
    press(page, "New character")
    sheet = page.locator("[data-character]")
    seed, soul = sheet.get_attribute("data-seed"), page.locator('[name="part:essence-name"]')
    name = soul.input_value()
    press(page, "Reincarnate")
    expect(sheet).not_to_have_attribute("data-seed", seed)
    expect(sheet).to_contain_text(name)
    assert_accessible(page)


def test_a_foe_rolls_from_its_card(visit):
    page = visit("shadows/adventure/")
    foe = page.locator('[data-foe="guest"]')
    foe.get_by_text("Roll for the Guest").click()
    foe.get_by_label("Action").select_option(label="Wear your shadow")
    press(foe, "Roll D13")
    expect(foe.locator("[data-outcome]")).to_contain_text("against 8")
    assert_accessible(page)
