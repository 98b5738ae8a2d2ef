"""A GM and four players, each on a phone of their own, play a scene through Mosquitto."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import (
    assert_accessible,
    boxes_ticked,
    follow,
    press,
    reach,
    settle,
    unfold,
)
from tests.browser.tables import (
    all_agree,
    all_hear,
    all_it_holds,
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
from tests.browser.test_campaigns import journal, tap

pytestmark = pytest.mark.usefixtures("broker")


def table_of_five(visit, game):
    gm = visit(f"{game}/adventure/", fresh=True)
    link = host(gm)
    assert len(link) <= 250
    players = [sit(arrive(visit, link)) for _ in range(4)]
    assert len(set(map(name_of, players))) == 4
    expect(gm.locator(".rb-member .rb-presence")).to_have_text(["here"] * 4)
    return gm, players


def shown(player):
    return panel(player).locator("[data-shown]")


def in_order(page):
    return page.locator(".rb-fighter__name > b").all_text_contents()


def test_nahual_a_friend_helps_and_the_gms_harm_can_be_undone(visit, site):
    gm, players = table_of_five(visit, "nahual")
    ana, ben, cy, di = players
    line = rolled(ana, "move:harass")
    assert re.search(rf"^{name_of(ana)} .*Harass.*\[[1-6 ]+\]", line)
    all_hear([gm, *players], line)
    expect(journal(gm).first).to_contain_text("Harass")

    lend = ben.locator("[value^='give:help-now']")
    while not lend.count():  # A Fail helps nobody.
        rolled(ben, f"move:help-interfere:{name_of(ana)}")
        ben.mouse.wheel(0, 1)
    lend.click()
    expect(ana.locator(".rb-sources")).to_contain_text(re.compile(f"\\+[12] hit.*{name_of(ben)}"))
    expect(feed(cy).filter(has_text="Harass")).to_have_count(1)
    expect(feed(cy).filter(has_text="Harass")).not_to_have_text(line)

    press(gm, f"Raise Wounds of {name_of(cy)}")
    expect(boxes_ticked(cy, "Wounds")).to_have_count(1)
    press(cy, "Undo")
    expect(boxes_ticked(cy, "Wounds")).to_have_count(0)
    expect(gm.get_by_label(f"Wounds of {name_of(cy)}", exact=True)).to_have_value("0")

    for is_late in (False, True):
        press(gm, f"Raise Wounds of {name_of(cy)}")
        expect(boxes_ticked(cy, "Wounds")).to_have_count(1)
        if is_late:
            rolled(cy, "move:act-under-fire")
        press(gm, "Undo")
        expect(feed(gm).filter(has_text="Not undone")).to_have_count(int(is_late))
        expect(boxes_ticked(cy, "Wounds")).to_have_count(int(is_late))
    expect(feed(ana).filter(has_text="taken back")).to_have_count(1)  # Cy's own undo.

    panel(gm).get_by_label("A line for the table").fill("Secret: Crane is behind it.")
    gm.keyboard.press("Enter")
    expect(feed(gm).first).to_have_text("GM secret Crane is behind it.")
    close(gm)
    in_secret(di)
    say(di, "I pocket the key.")
    in_secret(gm)
    say(gm, "The cook is an angel.")
    all_hear([gm], "I pocket the key.")

    name_of_ben = name_of(ben)
    follow(ben, f"{site.url}nahual/moves/")
    press(ben.locator('[data-move="read-a-sitch"]'), "Roll")
    all_hear([gm, *players], re.compile("from the book.*Read a sitch"))
    while not ana.locator("[value^='give:help-next']").count():
        rolled(ana, f"move:help-interfere:{name_of_ben}")
        ana.mouse.wheel(0, 1)
    expect(ana.locator("[value^='give:help-now']")).to_have_count(0)  # It isn't on his sheet.
    all_agree([gm, *players])
    assert "pocket the key" not in all_it_holds(ana)
    assert not re.search("cook is an angel|Crane is behind", all_it_holds(di))

    expect(shown(ana)).to_be_empty()
    unfold(gm, "More for The hours until midnight")
    tap(gm.get_by_label("The players know of it"))
    press(gm, "Tick The hours")
    tap(gm.get_by_label(re.compile(": The sale$")))
    tap(gm.get_by_label(re.compile("players.*map", re.I)).and_(gm.locator("input")))
    shown(ana).get_by_text("What we know: 1 clock, 1 clue and the map").click()
    expect(shown(ana).get_by_role("heading")).to_have_text(["Clocks", "Clues", "The map"])
    expect(shown(ana)).to_contain_text(re.compile("The hours until midnight.*The sale", re.S))
    assert "The wording" not in all_it_holds(ana)
    assert_accessible(ana)
    panel(gm)
    assert_accessible(gm)


def hand(player):
    return [it.get_attribute("aria-label") for it in player.locator("#woah-held > *").all()]


def play_a_card(player, action):
    tap(player.locator(f'.rb-stored button[value="{action}"]').first)
    card = player.locator("[value^='play:']").first
    code = card.get_attribute("value").removeprefix("play:")
    card.click()
    settle(player)
    return code


def test_woah_one_deck_with_hidden_hands_and_a_contest_face_down(visit):
    gm, players = table_of_five(visit, "woah")
    ana, ben, cy, _ = players
    for player in players:
        expect(player.locator("#woah-held > *")).to_have_count(5)
    assert len({card for it in players for card in hand(it)}) == 20
    expect(gm.locator("#woah-shared-deck summary")).to_contain_text("4 hands, 0 discards, 32 to")

    play_a_card(ana, "test:agility")
    expect(ana.locator("#woah-test [data-outcome]")).to_be_visible()
    expect(cy.locator("#woah-discards summary")).to_have_text("2 discards, 31 to draw")
    all_hear([gm, *players], feed(ana).first.text_content())
    expect(ana.locator("rb-tray .rb-log li").first).to_contain_text(re.compile("Agility.*against"))

    code = play_a_card(ben, "contest")
    expect(cy.locator("#woah-challenge")).to_contain_text(name_of(ben))
    assert not re.search(rf'"{code}\\*"', all_it_holds(cy))
    play_a_card(cy, "contest")
    press(cy, "Turn the cards")
    for rival in (ben, cy):
        expect(rival.locator(".rb-verdict")).to_contain_text(re.compile(r"\d+ against -?\d+"))

    ana.evaluate("scrollTo(0, 0)")
    expect(ana.locator("#woah-test")).to_be_hidden()
    press(ana, "Last roll")
    press(gm, "Begin ")
    press(gm, "Roll initiative")
    ana.locator("#rb-call").wait_for()
    expect(ana.locator("#woah-test")).to_be_hidden()  # It would cover the call.
    for player in players:
        expect(player.locator("#rb-call")).to_contain_text("The GM calls for initiative")
        play_a_card(player, "initiative")
    expect(gm.locator("#rb-awaited")).to_have_count(0)
    expect(gm.locator(".rb-fight__head h2")).to_have_text("Round 1")
    expect(shown(ana).locator(".rb-turns li")).to_contain_text(in_order(gm))
    expect(feed(ana).filter(has_text="Initiative: ")).to_have_count(4)
    expect(feed(ana).filter(has_text="face down")).to_have_count(0)
    own = ana.locator(".rb-stored [value=initiative]")
    expect(own).to_contain_text("yours is")
    expect(ana.locator(".rb-stored [value=end-fight]")).to_have_count(0)  # That is the GM's.
    press(gm, "End the fight")
    expect(own).not_to_contain_text("yours is")
    press(gm, "Undo")
    expect(own).to_contain_text("yours is")
    order = re.compile("Round 1: |calls for initiative from")
    expect(feed(ana).filter(has_text=order)).to_have_count(2)
    press(gm, "Undo")  # The call.
    for lines in (feed(ana), journal(gm)):
        expect(lines.filter(has_text=order)).to_have_count(0)
    all_agree([gm, *players])


def test_now_each_rolls_their_own_initiative_and_is_told_their_turn(visit):
    gm, players = table_of_five(visit, "now")
    press(gm, "Begin ")
    press(gm, "Roll initiative")
    for player in players[:3]:
        press(player, "Answer the call")
        own = feed(player).filter(has_text=re.compile(f"^{re.escape(name_of(player))}"))
        score = re.search(r"Initiative: (\d+)", own.text_content())
        expect(gm.get_by_label(f"Initiative of {name_of(player)}")).to_have_value(score[1])
    expect(gm.locator("#rb-awaited")).to_contain_text(name_of(players[3]))
    press(gm, "Go on without them")
    expect(players[3].locator("#rb-call")).to_have_count(0)
    ana = players[0]
    expect(shown(ana).locator(".rb-turns li")).to_contain_text(in_order(gm))
    close(ana)
    for _ in range(in_order(gm).index(name_of(ana))):
        press(gm, "Next turn")
    expect(ana.locator("[data-table]")).to_contain_text("Your turn")
    all_hear([gm, *players], rolled(ana, "attack:0"))

    health = reach(gm, "spinbutton", re.compile(f"Health of {re.escape(name_of(ana))}"))
    left = int(health.input_value()) - 5
    health.fill(str(left))
    health.press("Enter")
    expect(ana.locator("#rb-numbers input").first).to_have_value(str(left))

    press(ana, "Hide")
    blow = gm.locator("#rb-blow button")
    while not blow.count():  # A miss has nothing to apply.
        tap(gm.locator("[value^='aim:']").first)
        tap(gm.locator(".rb-targets button").filter(has_text=name_of(ana)))
    tap(blow)
    expect(
        ana.locator("[data-slot=roll]").get_by_text(re.compile("Hurt for|Unhurt"))
    ).to_be_visible()
    rolled(ana, "attack:0")
    press(gm, "Undo")
    all_hear([gm, *players], re.compile(f"Not undone.*{re.escape(name_of(ana))}: "))
    expect(blow).to_have_count(0)
    all_agree([gm, *players])


def test_shadows_only_the_referee_sees_an_uncertain_d4(visit):
    gm, players = table_of_five(visit, "shadows")
    ana, ben, *_ = players
    ana.locator("#rb-plan summary").click()
    tap(ana.locator("#rb-plan").get_by_role("checkbox"))
    line = rolled(ana, "attribute:wits")
    all_hear([gm, *players], line)
    expect(ana.locator("#rb-waiting")).to_contain_text("thrown on the referee's screen")
    hidden = gm.locator("div[id^=rb-uncertain]")
    d4 = re.search(r"d4 (\d)", hidden.inner_text())[1]
    fight = gm.locator(".rb-screen__tabs > [data-to-tab=fight]")
    gm.locator(".rb-screen__tabs > [data-to-tab]:not([data-to-tab=fight])").first.click()
    assert "●" in fight.evaluate("(it) => getComputedStyle(it, '::after').content")
    fight.click()
    assert not re.search(r'd4 \d|d4\\*":\s*\[\d', all_it_holds(ana))

    tap(ana.locator("#rb-plan").get_by_role("checkbox"))
    rolled(ana, "attribute:will")
    expect(hidden).to_have_count(2)
    tap(hidden.first.get_by_role("button", name="Show the d4"))
    all_hear([ana], f"d4 {d4}")
    press(ana, "Undo")
    expect(ana.locator(f"[id^=rb-dice-{d4}-] [data-outcome]")).to_be_visible()
    all_hear([ben], f"d4 {d4}")

    press(gm, "Begin ")
    press(gm, "Roll initiative")
    expect(ben.locator("#rb-call")).to_contain_text("Make your roll for this round")
    total = re.search(r"(\d+) against", rolled(ben, "attribute:brawn"))[1]
    expect(gm.get_by_label(f"Initiative of {name_of(ben)}")).to_have_value(total)
    expect(ben.locator("#rb-call")).to_have_count(0)
    all_agree([gm, *players])


def test_a_new_character_is_brought_from_its_sheet_which_rejoins_next_week(visit):
    gm = visit("now/adventure/", fresh=True)
    link = host(gm)
    expect(gm.get_by_role("button", name="Open a table")).to_be_hidden()
    ana, ben = sit(arrive(visit, link)), arrive(visit, link)
    expect(ana.locator("rb-seating")).to_be_hidden()
    press(gm, "Begin ")
    party = gm.locator(".rb-order > li:not(.rb-foe) .rb-fighter__name > b")
    expect(party).to_have_text([name_of(ana)])

    ben.get_by_role("link", name="make a character").click()
    press(ben, "New character")
    press(ben, "Keep and play")
    seating = seated(ben).locator("rb-seating")
    expect(seating).to_contain_text("nobody sees its rolls")
    expect(ben.locator("[data-table]")).to_contain_text("No character")
    assert_accessible(ben)
    seating.get_by_role("button", name="Bring it").dblclick()
    expect(seating).to_be_hidden()
    all_hear([gm, ana], rolled(ben, "initiative"))
    press(gm, f"Add {name_of(ben)}")
    expect(party).to_have_text([name_of(ana), name_of(ben)])

    press(panel(ben), "Leave for now")
    expect(seating).to_contain_text(gm.locator("h2[data-name]").text_content())
    ben.reload()
    press(seated(ben), "Rejoin the table")
    connection(ben, "live")
    expect(seating).to_be_hidden()
    say(ben, "Back again.")
    all_hear([gm, ana], f"{name_of(ben)} Back again.")

    name = name_of(ben)
    follow(ben, link)
    ben.locator("[data-do=take-if-free]").first.click()
    assert name_of(seated(ben)) != name
    follow(ben, link)
    expect(ben.get_by_role("button", name=name)).to_have_text(["Bring"])
    assert name_of(sit(ben, f"Bring {name}")) == name
    expect(gm.locator(".rb-member").filter(has_text=name)).to_have_count(1)
