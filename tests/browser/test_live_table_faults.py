"""A live table between its features: phones that sleep, a broker that fails, a change of phone."""

import json
import re

import pytest
from playwright.sync_api import expect

from rollbook import games
from rollbook.core.characters import making
from tests.browser import sites
from tests.browser.actions import (
    alert,
    another_tab,
    assert_accessible,
    boxes_ticked,
    double_tap,
    downloaded,
    follow,
    give_file,
    link_from,
    press,
    reach,
    reopen,
    settle,
    wait_until,
)
from tests.browser.tables import (
    all_agree,
    all_hear,
    arrive,
    close,
    connection,
    feed,
    host,
    in_secret,
    name_of,
    panel,
    rolled,
    say,
    seated,
    sit,
)
from tests.browser.test_campaigns import journal, run, tap
from tests.browser.test_own_packs import give
from tests.browser.test_speed import code_fetched_by_the_engine, started_from, wait_for_snapshot
from tests.live_table.discord import Discord
from tests.live_table.mosquitto import Mosquitto
from tests.packs.making import ATTACK, LUCHA, assert_harmless, header

pytestmark = pytest.mark.usefixtures("broker")

COUNT_REQUESTS = """() => {
  const post = Worker.prototype.postMessage;
  window.requests = 0;
  Worker.prototype.postMessage = function (it) { window.requests += 1; post.call(this, it); };
}"""


@pytest.fixture
def gm(visit):
    return visit("nahual/adventure/", fresh=True)


def lose_signal(page, site):
    site.faults["a phone has no signal"] = None
    page.context.set_offline(True)
    connection(page, "away")


def test_phones_that_lose_their_signal_or_reload_catch_up_and_nothing_is_doubled(gm, visit, site):
    ana = sit(arrive(visit, host(gm)))
    name = name_of(ana)
    lose_signal(ana, site)
    alone = rolled(ana, "move:read-a-sitch")
    press(gm, f"Raise Wounds of {name}")
    lose_signal(gm, site)
    ana.context.set_offline(False)
    reopen(ana)
    expect(ana.locator("[data-table]")).to_contain_text("GM away")
    press(gm, f"Raise Wounds of {name}")
    gm.context.set_offline(False)
    for _ in range(2):
        expect(boxes_ticked(ana, "Wounds")).to_have_count(2)
        expect(gm.get_by_label(f"Wounds of {name}", exact=True)).to_have_value("2")
        expect(journal(gm).filter(has_text="Read a Sitch")).to_have_count(1)
        all_hear([gm], alone)
        for page in (gm, ana):
            reopen(page)
            connection(page, "live")
    all_agree([gm, ana])

    tab = seated(another_tab(ana))
    all_hear([gm, ana], rolled(tab, "move:harass"))
    all_hear([gm, tab], rolled(ana, "move:act-under-fire"))
    tab.close()
    say(gm, "Still there?")
    all_hear([ana], "Still there?")
    expect(journal(gm).filter(has_text=re.compile("Harass|Under Fire", re.I))).to_have_count(2)
    ana.close()
    expect(gm.locator(".rb-member .rb-presence")).to_have_text("away")


def test_harm_that_is_undone_and_marked_again_lands_once_on_a_phone_that_was_away(gm, visit, site):
    ana = sit(arrive(visit, host(gm)))
    harm, wounds = f"Raise Wounds of {name_of(ana)}", boxes_ticked(ana, "Wounds")
    press(gm, harm)
    expect(wounds).to_have_count(1)
    lose_signal(ana, site)
    rolled(ana, "move:read-a-sitch")
    press(gm, "Undo")
    press(gm, harm)
    ana.context.set_offline(False)
    all_hear([gm], "Too late to undo")
    press(gm, "Undo")  # Which is as late as the first.
    all_hear([gm, ana], re.compile("Not undone.*Wounds"))
    expect(wounds).to_have_count(1)
    expect(gm.get_by_label(f"Wounds of {name_of(ana)}", exact=True)).to_have_value("1")
    press(gm, harm)  # Now the GM knows.
    expect(wounds).to_have_count(2)


@pytest.mark.parametrize("sheet_is_touched", [False, True])
def test_harm_from_before_a_player_sat_down_stands_and_the_feed_says_so_once(
    gm, visit, sheet_is_touched
):
    link = host(gm)
    tap(gm.get_by_label("Raise Wounds of").first)
    expect(journal(gm).first).to_contain_text("Wounds")
    if sheet_is_touched:  # So the GM's copy refuses too.
        gm.locator(".rb-member__head a").first.click()
        rolled(seated(gm), "move:read-a-sitch")
        gm.go_back()
    ana = sit(arrive(visit, link))
    expect(boxes_ticked(ana, "Wounds")).to_have_count(1)
    press(gm, "Undo")
    all_hear([gm, ana], re.compile("Not undone.*Wounds"))
    tap(ana.get_by_role("group", name="Wounds", exact=True).get_by_role("checkbox").nth(1))
    expect(gm.get_by_label(f"Wounds of {name_of(ana)}", exact=True)).to_have_value("2")
    expect(journal(gm).filter(has_text="Not undone")).to_have_count(1)


def test_a_link_works_again_after_the_host_has_once_refused_the_tables_settings(gm, visit, site):
    link = host(gm)
    site.faults["live-table.json"] = sites.refuse
    ana = arrive(visit, link)
    expect(ana.get_by_text("didn't load")).to_be_visible()
    sites.lift_fault(site, "live-table.json")
    ana.goto(site.url)
    ana.goto(link)
    sit(ana)


def test_a_players_copy_never_overtakes_harm_that_is_on_its_way(gm, visit):
    ana = sit(arrive(visit, host(gm)))
    gm.get_by_label(f"Raise Wounds of {name_of(ana)}").evaluate(
        """async (button) => {
          for (const pause of [150, 250, 350, 450, 0]) {
            button.click();
            await new Promise((done) => setTimeout(done, pause));
          }
        }"""
    )
    steps = [re.compile(f"Wounds\\D+{it}\\D+{it + 1}") for it in reversed(range(5))]
    expect(feed(ana).filter(has_text="Wounds")).to_have_text(steps)


def test_with_no_broker_the_page_says_so_and_an_empty_one_will_do(gm, visit, broker):
    link = host(gm)
    ana = sit(arrive(visit, link))
    broker.stop()
    for page in (gm, ana):
        expect(page.locator("[data-table=away]")).to_contain_text("The relay can't be reached")
    line = rolled(ana, "move:harass")
    assert "#c=" in link_from(ana, "Send to the GM")
    late = arrive(visit, link)
    expect(late.locator("rb-joining [data-state]")).to_contain_text("The relay can't be reached")
    broker.start()
    all_hear([gm, sit(late)], line)
    expect(journal(gm).filter(has_text="Harass")).to_have_count(1)


def test_with_two_relays_either_is_enough(gm, visit, site, broker):
    with Mosquitto() as other:
        sites.use_relays(site.folder, broker.url, other.url)
        ana = sit(arrive(visit, host(gm)))
        all_hear([gm], rolled(ana, "move:harass"))
        broker.stop()
        all_hear([gm], rolled(ana, "move:read-a-sitch"))
        expect(feed(gm)).to_have_count(2)


def test_a_player_brings_their_own_changes_phone_and_is_removed(gm, visit, site):
    link = host(gm)
    old = visit("characters/", fresh=True)
    give_file(old, making.generate(games.load("nahual"), "own") | {"name": ATTACK})
    press(old, "Keep")
    old.goto(link)
    expect(old.locator("rb-joining")).to_contain_text("Messages pass through 127.0.0.1")
    bring = old.get_by_role("button", name=re.compile("^Bring"))
    expect(bring).to_be_visible()
    assert_accessible(old)
    double_tap(bring)
    say(seated(old), ATTACK)
    expect(gm.locator(".rb-member")).to_have_count(5)
    tap(gm.get_by_label(f"Raise Wounds of {ATTACK}"))
    expect(boxes_ticked(old, "Wounds")).to_have_count(1)
    all_hear([gm], f"{ATTACK} {ATTACK}")
    expect(panel(gm).locator("[data-people]")).to_contain_text(ATTACK)
    for part in gm.locator("#rb-table, .rb-journal, [data-slot=party]").all():
        assert_harmless(re.sub(r'aria-label="[^"]*"', "", part.inner_html()))

    new = arrive(visit, link)
    new.get_by_role("button", name=re.compile("^Ask for")).click()
    expect(new.locator("rb-joining [data-state]")).to_contain_text("Waiting for the GM's yes")
    press(panel(gm), "Yes")
    expect(boxes_ticked(seated(new), "Wounds")).to_have_count(1)
    expect(old.locator("[data-table]")).to_have_text("No longer at the table")

    panel(gm).get_by_text("Who has a seat").click()
    site.answers += [lambda it: it.dismiss(), lambda it: it.accept()]
    press(panel(gm), "Remove")
    connection(new, "live")
    press(panel(gm), "Remove")
    expect(new.locator("[data-table]")).to_have_text("No longer at the table")
    expect(panel(new).locator("[data-state]")).to_contain_text("Your character is still yours")
    expect(panel(new).locator("input:visible")).to_have_count(0)
    close(new)
    new.goto(link)
    press(new, "Ask to join again")
    press(panel(gm), "Let in")
    assert name_of(sit(new, "Play <")) == ATTACK


def test_the_older_build_is_asked_to_reload(gm, visit, site, broker, deploy):
    link = host(gm)
    deploy()
    sites.use_relays(site.folder, broker.url)
    ana = arrive(visit, link)
    expect(gm.locator("[data-table]")).to_have_text("Reload, for a newer Rollbook")
    panel(gm).get_by_role("button", name="Reload").click()
    line = rolled(sit(ana), "move:harass")
    all_hear([gm], line)
    for page in (gm, ana):
        expect(page.locator("[data-table]")).to_contain_text("Live")


def test_the_gms_pack_is_offered_and_then_in_play(visit, site):
    gm = visit("packs/", fresh=True)
    give(gm, {"pack.yaml": header() + LUCHA})
    expect(gm.locator('[data-move="house/lucha"]')).to_be_visible()
    follow(gm, f"{site.url}nahual/adventure/")
    ana = sit(arrive(visit, host(gm)))
    expect(ana.locator("[data-asks]")).to_have_text("1")
    press(panel(ana), "Get it")
    expect(ana.locator("[data-asks]")).to_be_hidden()
    close(ana)
    all_hear([gm], rolled(ana, "move:house/lucha"))


def test_discord_gets_the_public_lines_and_its_webhook_stays_here(gm, visit, site, phones):
    site.faults["Discord refuses some"] = None
    link = host(gm)
    with Discord([429, 204, 404]) as discord:
        panel(gm).get_by_text("Discord", exact=True).click()
        field, state = gm.get_by_label("A channel's webhook"), gm.locator("[data-discord-state]")
        for url, told in (("discord", "isn't a Discord webhook"), (discord.url, "go to that")):
            field.fill(url)
            field.press("Enter")
            expect(state).to_contain_text(told)
        in_secret(gm)
        say(gm, "The cook is an angel.")
        in_secret(gm, is_on=False)
        say(gm, "@everyone **run**")
        wait_until(gm, lambda: len(discord.posts) >= 2)
        post = {"content": r"**GM** \@everyone \*\*run\*\*", "allowed_mentions": {"parse": []}}
        assert discord.posts == [post | {"flags": 4}] * 2
        reach(gm, "button", "Export it all")
        assert discord.url not in link + downloaded(gm, "Export it all").decode()
        say(gm, "Anyone?")
        expect(panel(gm).locator("[data-discord-state]")).to_contain_text("doesn't know this")
    phones.trouble[:] = [it for it in phones.trouble if it != discord.url]


def test_a_visitor_who_never_joins_gets_none_of_its_code_and_no_relay_hears_of_them(gm, site):
    sockets = []
    gm.on("websocket", sockets.append)
    tap(run(gm).locator(".rb-member a").first)
    seated(gm).locator("[value='move:harass']").click()
    follow(gm, f"{site.url}nahual/moves/")
    press(gm, "Roll")
    follow(gm, f"{site.url}nahual/screen/")
    expect(gm.locator(".rb-screen__table")).to_contain_text("through 127.0.0.1")

    def its_own():
        maps = (site.folder.parent / f"{it[1:]}.map" for it in site.asked if "/js/" in it)
        bundled = [name for it in maps for name in json.loads(it.read_bytes())["sources"]]
        return [it for it in site.asked + bundled if re.search("live.table|mqtt|jose", it)]

    assert (its_own(), sockets) == ([], [])
    press(gm, "Open a table")
    connection(gm, "live")
    assert "live-table/courier.js" in its_own()
    assert len(sockets) == 1


def test_a_link_that_is_cut_short_says_so(visit):
    alert(visit("table/#1.abc", fresh=True), "cut short or damaged")


def test_a_phone_at_a_table_starts_again_with_the_tables_engine_in_its_snapshot(gm, visit, site):
    ana = sit(arrive(visit, host(gm), snapshot=True))
    wait_for_snapshot(ana, "nahual", "live_table")
    site.asked.clear()
    reopen(ana)
    assert started_from(ana) == "snapshot"
    all_hear([gm], rolled(ana, "move:harass"))
    assert code_fetched_by_the_engine(ana) == []
    assert not any(it.endswith(".wasm") for it in site.asked)


def test_a_tab_whose_timers_run_once_a_minute_still_says_that_it_is_here(visit):
    gm = visit("nahual/adventure/", clock=True)
    sockets = []
    gm.on("websocket", lambda it: sockets.append(it))
    host(gm)
    settle(gm)
    gm.clock.pause_at(gm.evaluate("Date.now()") / 1000 + 5)
    with sockets[-1].expect_event("framesent", lambda it: b"/all/" in it):
        gm.clock.fast_forward(60_000)
        gm.wait_for_timeout(500)  # Too short for a second tick, once the clock runs again.
        gm.clock.run_for(100)


def test_a_friends_line_reaches_the_journal_without_the_gms_engine(gm, visit):
    ana = sit(arrive(visit, host(gm)))
    name = name_of(ana)
    # Once this shows, all that her sitting down brought has been drawn.
    tap(ana.get_by_role("group", name="Wounds", exact=True).get_by_role("checkbox").first)
    expect(gm.get_by_label(f"Wounds of {name}", exact=True)).to_have_value("1")
    settle(gm)
    gm.evaluate(COUNT_REQUESTS)
    say(ana, "Is it still raining?")
    expect(gm.locator("[data-journal]")).to_contain_text("Is it still raining?")
    settle(gm)
    assert gm.evaluate("window.requests") == 0
