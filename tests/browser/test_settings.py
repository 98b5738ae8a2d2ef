"""A generator's setting, on each page that has its switch."""

from playwright.sync_api import expect

from tests.browser.actions import assert_accessible, press, settle
from tests.browser.test_generator import linked

ON = ["grown-up"]


def switch(page):
    return page.get_by_label("Grown-up themes", exact=True)


def after(page, button):
    before = page.url
    press(page, button)
    page.wait_for_url(lambda url: url != before)
    return linked(page)


def test_the_generator_keeps_it_for_the_next_character_and_in_the_link(visit):
    page = visit("woah/generator/")
    expect(switch(page)).not_to_be_checked()
    first = after(page, "New character")
    assert "settings" not in first["choices"]
    switch(page).check()
    expect(page.locator(".rb-sheet__foot")).to_contain_text("Grown-up themes: on")
    assert linked(page)["name"] == first["name"]
    for button in ("New character", "New character", "Reroll Name"):
        assert after(page, button)["choices"]["settings"] == ON
    assert_accessible(page)
    page.reload()
    expect(switch(page)).to_be_checked()
    assert after(page, "New character")["choices"]["settings"] == ON
    switch(page).uncheck()
    expect(page.locator(".rb-sheet__foot")).not_to_contain_text("Grown-up")
    assert "settings" not in after(page, "New character")["choices"]


def test_the_party(visit):
    page = visit("woah/party/")
    switch(page).check()
    for button in ("New party", "Replace"):
        assert [it["choices"]["settings"] for it in after(page, button)["characters"]] == [ON] * 4
    page.reload()
    expect(switch(page)).to_be_checked()


def test_the_builder(visit):
    page = visit("woah/builder/")
    switch(page).check()
    press(page, "Start")
    press(page, "Roll the rest")
    page.reload()
    expect(page.locator(".rb-sheet__foot")).to_contain_text("Grown-up themes: on")
    press(page, "Start again")
    expect(switch(page)).to_be_checked()
    switch(page).uncheck()
    settle(page)
    press(page, "Undo")
    expect(switch(page)).to_be_checked()
    assert_accessible(page)
