"""What people do at a live table."""

import re

from playwright.sync_api import expect

from tests.browser.actions import go_to, press, settle
from tests.browser.test_campaigns import run


def connection(page, state):
    expect(page.locator("[data-table]")).to_have_attribute("data-table", state)


def host(page):
    """On an adventure's page: run it, and open its table. Gives the link."""
    press(run(page), "Put it away")
    press(page, "Open a table")
    expect(page.locator("[data-invitation]")).to_have_value(re.compile("/table/#."))
    connection(page, "live")
    close(page)
    return page.locator("[data-invitation]").input_value()


def arrive(visit, link, **phone):
    return visit(link[link.index("table/#") :], fresh=True, **phone)


def sit(page, button="Play"):
    """One tap, on the page that the link opens."""
    page.get_by_role("button", name=re.compile(f"^{re.escape(button)}")).first.click()
    return seated(page)


def seated(page):
    expect(page.locator(".rb-playing h2")).to_be_visible()
    settle(page)
    return page


def name_of(player):
    return player.locator(".rb-playing h2").text_content()


def feed(page):
    return page.locator("[data-feed] li")


def panel(page):
    dialog = page.locator("#rb-table")
    if not dialog.is_visible():
        page.locator(".rb-strip > button").click()
    return dialog


def close(page):
    page.locator("#rb-table").get_by_role("button", name="Close").click()
    page.wait_for_function("!history.state?.dialog")


def say(page, text):
    field = panel(page).get_by_label("A line for the table")
    field.fill(text)
    field.press("Enter")
    expect(feed(page).first).to_contain_text(text)
    close(page)


def in_secret(page, is_on=True):
    panel(page).locator("[data-secret]").set_checked(is_on)
    close(page)


def rolled(page, value):
    """Tap a button of a sheet. Gives the line that it puts in the feed."""
    before = feed(page).count()
    go_to(page.locator(f'.rb-stored button[value^="{value}"]').first).click()
    settle(page)
    expect(feed(page)).to_have_count(before + 1)
    return feed(page).first.text_content()


def all_hear(pages, line):
    for page in pages:
        expect(feed(page).filter(has_text=line).first).to_be_attached()


def all_agree(pages):
    """On the lines that are neither secret nor notices, and on their order."""
    each = [feed(it).filter(has=it.locator("b"), has_not=it.locator("small")) for it in pages]
    for _ in range(100):  # A line that is amended moves, on one device after another.
        if len(feeds := {tuple(it.all_text_contents()) for it in each}) == 1:
            break
        pages[0].wait_for_timeout(200)
    assert [bool(it) for it in feeds] == [True], feeds


STORED = """async () => {
  const all = [JSON.stringify(localStorage)];
  const done = (asked) => new Promise((yes) => { asked.onsuccess = () => yes(asked.result); });
  for (const { name } of await indexedDB.databases()) {
    const db = await done(indexedDB.open(name));
    for (const store of db.objectStoreNames)
      all.push(JSON.stringify(await done(db.transaction(store).objectStore(store).getAll())));
    db.close();
  }
  return all.join();
}"""


def all_it_holds(page):
    return page.evaluate(STORED) + page.content()
