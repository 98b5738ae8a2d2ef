"""A whole chase, on a phone."""

from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, number, press, settle


def test_a_chase_is_set_up_played_with_real_dice_and_kept(visit):
    page = visit("now/chases/")
    chase = page.locator('[data-widget="chase"]')
    for side in ("Quarry", "Pursuer"):
        chase.get_by_text(f"Name, Luck and more for {side}").click()
    chase.get_by_label("another, for Quarry").select_option(label="Sports car")
    expect(number(chase, "Speed of Quarry")).to_have_value("20")
    chase.get_by_label("another, for Pursuer").select_option(label="Guard dog")
    chase.get_by_label("Name of Quarry").fill("Vic")
    chase.get_by_label("Name of Quarry").press("Enter")
    expect(chase).to_contain_text("Vic flees with 6d6 (+2d6 for Speed)")

    chase.get_by_role("combobox", name="Terrain").select_option(label="On the road")
    settle(page)
    chase.get_by_text("Use real dice").click()
    chase.get_by_label("Dice for the terrain").fill("22")
    press(chase, "Look it up")
    expect(chase).to_contain_text("Round 1: A hairpin")
    for _ in range(6):
        expect(chase).not_to_contain_text("gets away")
        expect(chase.get_by_label("Vic, 6d6")).to_have_value("")
        chase.get_by_label("Vic, 6d6").fill("665544")
        press(chase, "Count them")
    expect(chase.locator('[data-outcome="over"]')).to_contain_text("Vic gets away.")
    assert_accessible(page)

    page.reload()
    expect(chase).to_contain_text("It took 6 rounds")
    press(chase, "Start again")
    expect(chase).to_contain_text("Not started")
