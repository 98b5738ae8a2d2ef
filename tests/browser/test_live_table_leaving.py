"""A page that is being left can fetch no more scripts, and may still be sent a request."""

from playwright.sync_api import expect

from tests.browser.actions import boxes_ticked, press
from tests.browser.tables import all_it_holds, arrive, connection, feed, host, name_of, sit


def test_harm_is_taken_on_a_page_that_cant_import_the_seats_again(visit, site, broker):
    gm = visit("nahual/adventure/", fresh=True)
    ana = sit(arrive(visit, host(gm)))
    name, sheet = name_of(ana), ana.url
    ana.route("**/main-current-*", lambda it: it.abort("aborted"))
    ana.goto(f"{site.url}credits/")
    connection(ana, "live")
    press(gm, f"Raise Wounds of {name}")
    refusals = feed(gm).filter(has_text="left the table")
    for _ in range(300):
        if refusals.count() or '"cause"' in all_it_holds(ana):
            break
        ana.wait_for_timeout(200)
    expect(refusals).to_have_count(0)
    ana.unroute("**/main-current-*")
    ana.goto(sheet)
    expect(boxes_ticked(ana, "Wounds")).to_have_count(1)
