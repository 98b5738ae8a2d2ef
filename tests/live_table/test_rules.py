"""The rules that need two people. Dice are real, or a deck is stacked, so each result is known."""

import json
import re
from dataclasses import replace

import pytest

from rollbook import games
from rollbook.core.characters import making
from rollbook.games.nahual.model.moves import Effect
from tests.campaigns.gm import Gm
from tests.games.nahual.table import seat
from tests.games.shadows.test_play import NELL
from tests.live_table.seats import Table
from tests.support import blank


def screen(game):
    return blank(games.load(game), "screen")


def call_for_initiative(table):
    for action in ("add-party", "initiative"):
        table.do("gm", action)


@pytest.fixture
def barrio():
    """Ana has Nerve 3, and Lupe a Bond of 4 with her."""
    ana, lupe = seat(name="Ana"), seat(name="Lupe", bonds={"Ana": 4})
    table = Table(screen("nahual"), ana=ana.character, lupe=lupe.character)
    table.do("ana", "move:act-under-fire")
    table.do("ana", "count", dice="422")
    return table


def dice_asked(table, seat):
    return int(re.search(r"hrow (\d+)", table.ask(seat, "show")["slots"]["roll"])[1])


def help_ana(table, dice):
    table.do("lupe", "move:help-interfere:Ana")
    table.do("lupe", "count", dice=dice)


@pytest.mark.parametrize(
    ("dice", "way", "verdict"),
    [
        ("4222", "help", "Strong success, 2 hits"),
        ("4444", "help", "Strong success, 3 hits"),
        ("4422", "interfere", "Fail"),
    ],
)
def test_help_and_interference_change_a_friends_last_roll_once(barrio, dice, way, verdict):
    help_ana(barrio, dice)
    assert verdict in barrio.do("lupe", f"give:{way}-now/ana")
    assert "error" in barrio.ask("lupe", f"give:{way}-next/ana")


def test_help_follows_the_helpers_roll_when_that_is_amended(barrio):
    help_ana(barrio, "4222")
    barrio.do("lupe", "give:help-now/ana")
    assert "Weak success, 1 hit" in barrio.do("lupe", "add:no-hit")


def test_help_for_the_next_roll_is_used_by_it(barrio):
    help_ana(barrio, "4222")
    barrio.do("lupe", "give:help-next/ana")
    for hits in ("Weak success, 1 hit", "Fail, 0 hits"):
        barrio.do("ana", "move:act-under-fire")
        assert hits in barrio.do("ana", "count", dice="222")


def test_a_failed_help_gives_nothing_and_a_late_one_is_told_so(barrio):
    help_ana(barrio, "2222")
    assert "error" in barrio.ask("lupe", "give:help-now/ana")
    late = {"hits": 1, "move": "help-interfere", "roll": "an earlier one"}
    assert "Too late for that roll" in barrio.ask("ana", "hits-now", "lupe", **late)["error"]


def test_harm_from_a_friend_raises_the_bond_with_them(barrio):
    barrio.do("lupe", "hurt-by:2", "ana")
    assert (barrio["lupe"]["play"]["wounds"], barrio["lupe"]["bonds"]) == (2, {"Ana": 6})


def test_harm_for_a_friend_waits_for_the_choices_that_may_change_it(barrio):
    barrio.do("lupe", "move:a-la-brava-ese")
    barrio.do("lupe", "count", dice="4" * 2 + "2" * (dice_asked(barrio, "lupe") - 2))
    assert "still have choices" in barrio.ask("lupe", "give:harm/ana")["slots"]["objection"]
    assert not barrio["ana"]["play"]["wounds"]


@pytest.mark.parametrize("named", ["", ":Ana"])
def test_healing_a_friend_moves_the_bond_once_for_each_wound(named):
    lupe = seat(name="Lupe", bonds={"Ana": 1}).character
    table = Table(screen("nahual"), ana=seat(name="Ana").character, lupe=lupe)
    table.do("ana", "hurt:5")
    before = table["ana"]["play"]["wounds"]
    table.do("lupe", f"overrule:move:healing-hand{named}")
    table.do("lupe", "count", dice="4" * 2 + "2" * (dice_asked(table, "lupe") - 2))
    table.do("lupe", "overrule:give:heal/ana")
    assert table["lupe"]["bonds"]["Ana"] - 1 == before - table["ana"]["play"]["wounds"] > 0


def test_advice_that_takes_no_roll_gives_the_friend_a_die_and_the_nerd_xp():
    nerd = seat("your-mouth-full-of-reason", name="Ana", archetype="nerd")
    table = Table(screen("nahual"), a=nerd.character, b=seat(name="Beto").character)
    action = "do-for:b:your-mouth-full-of-reason"
    assert f'value="{action}"' in table.ask("a", "show")["slots"]["sheet"]
    table.do("a", action)
    (bonus,) = table["b"]["play"]["bonuses"].values()
    assert (bonus["dice"], bonus["forward"], table["a"]["play"]["xp"]) == (1, False, 1)


def test_a_house_move_gives_a_friend_each_of_its_effects(monkeypatch):
    moves, id = games.load("nahual").rules.moves, "your-mouth-full-of-reason"
    effects = (*moves[id].effects, Effect(gain={"xp": 2}, who="them"))
    monkeypatch.setitem(moves, id, replace(moves[id], effects=effects))
    nerd = seat(id, name="Ana", archetype="nerd")
    table = Table(screen("nahual"), a=nerd.character, b=seat(name="Beto").character)
    table.do("a", f"do-for:b:{id}")
    theirs = table["b"]["play"]
    assert (len(theirs["bonuses"]), theirs["xp"], table["a"]["play"]["xp"]) == (1, 2, 1)


@pytest.mark.parametrize(
    ("seen", "typed", "theirs", "after"), [(1, 3, 2, 4), (3, 0, 1, 0), (0, 5, 4, 9), (2, 9, 2, 9)]
)
def test_a_number_that_the_gm_types_adds_to_what_a_sleeping_phone_marked(
    seen, typed, theirs, after
):
    """Wounds stop at 0. They may pass the last box, which is death."""
    table = Table(screen("nahual"), a=seat(name="Ana", play={"wounds": seen}).character)
    sent = table.ask("gm", "meter-to:a", **{"meter:a": typed})["entry"]["sent"]
    table.do("a", "set:play/wounds", **{"value:play/wounds": theirs})
    table.do("a", sent["action"], "gm", **sent["fields"])
    assert table["a"]["play"]["wounds"] == after


@pytest.mark.parametrize(("typed", "after"), [(12, 17), (18, 20), (25, 25)])
def test_healing_on_both_devices_passes_full_health_only_if_the_gm_typed_that(typed, after):
    """The GM sees 10 of 20, and the phone has healed to 15."""
    hero = making.generate(games.load("now"), "") | {"health": 20, "play": {"health": 10}}
    table = Table(screen("now"), a=hero)
    sent = table.ask("gm", "meter-to:a", **{"meter:a": typed})["entry"]["sent"]
    table.do("a", "set:play/health", **{"value:play/health": 15})
    table.do("a", sent["action"], "gm", **sent["fields"])
    assert table["a"]["play"]["health"] == after


def test_the_map_is_announced_when_it_is_shown(barrio):
    entry = barrio.ask("gm", "set:map_shown", **{"value:map_shown": "on"})["entry"]
    assert (entry["text"], entry["journal"]) == ("The players have the map.", "found")


def test_the_end_of_a_session_gives_its_bond_to_one_friend():
    each = {it: seat(name=it, play={"frustration": 1}).character for it in ("Ana", "Beto", "Cata")}
    table = Table(screen("nahual"), **each)
    table.do("Ana", "move:end-of-session")
    table.do("Ana", "count", dice="2")
    table.do("Ana", "give:given-0/Beto")
    assert table["Beto"]["bonds"]["Ana"] == 1
    assert "error" in table.ask("Ana", "give:given-0/Cata")


def test_a_stranger_at_the_table_can_be_given_a_bond():
    table = Table(screen("nahual"), a=seat(name="Ana").character, b=seat(name="Beto").character)
    table.do("a", "meet-at-table:b")
    assert set(table["a"]["bonds"]) == {"Lupe", "Beto"}


@pytest.fixture
def stacked():
    """Two leads with no attributes, and a hand each. The GM will turn a 9."""
    lead = making.generate(games.load("woah"), "") | {"tags": []}
    lead["attributes"] = dict.fromkeys(lead["attributes"], 0)
    hands = {"a": ["KD", "2D", "3D", "4D", "5D"], "b": ["QD", "2H", "3H", "4H", "5H"]}
    rest = [rank + suit for rank in ["9", "8", "7", "6", "10", "J", "A"] for suit in "CDHS"]
    rest += [rank + suit for rank in "2345" for suit in "CS"] + ["KC", "KH", "KS", "QC", "QH", "QS"]
    campaign = screen("woah") | {"live_table": {"hands": hands, "pile": rest}}
    return Table(campaign, a=lead | {"name": "Ana"}, b=lead | {"name": "Ben"})


def test_a_card_from_another_hand_is_refused_by_the_sheet_and_by_the_deck(stacked):
    stacked.do("a", "test:agility")
    assert "error" in stacked.ask("a", "play:QD")
    stacked.do("gm", "card", "a", id="x", kind="display", card="QD", value=12)
    assert stacked.own["b"]["cards"][0] == "QD"
    assert stacked.own["a"]["discards"] == []


def test_a_contest_is_face_down_until_it_is_turned(stacked):
    for lead, card in (("a", "KD"), ("b", "QD")):
        stacked.do(lead, "contest")
        assert card not in json.dumps(stacked.do(lead, f"play:{card}"))
    assert "KD" not in json.dumps([stacked.own["b"], stacked.shown])
    stacked.do("b", "ask:turn")
    assert sorted(stacked.own["b"]["discards"]) == ["KD", "QD"]
    assert [stacked[it]["play"]["roll"]["rivals"] for it in "ab"] == [[11], [12]]  # ♦ opposes ♣.
    assert "Ben has 11." in stacked.ask("a", "show")["slots"]["roll"]


def test_a_modifier_that_is_undone_in_a_contest_reaches_the_rival(stacked):
    for lead, card in (("a", "KD"), ("b", "QD")):
        stacked.do(lead, "contest")
        stacked.do(lead, f"play:{card}")
    stacked.do("b", "ask:turn")
    for action, value in (("add:easier", 12), ("add:easier", 13), ("undo", 12), ("undo", 11)):
        stacked.do("b", action)
        assert stacked["a"]["play"]["roll"]["rivals"] == [value]


def test_whoever_joins_a_contest_starts_in_its_attribute(stacked):
    stacked.do("a", "contest:intellect")
    stacked.do("a", "play:KD")
    sheet = stacked.ask("b", "show")["slots"]["sheet"]
    assert "A contest of Intellect: Ana has a card down" in sheet
    assert 'value="contest:intellect"' in sheet


def test_a_card_that_is_taken_back_is_in_its_hand_again(stacked):
    stacked.do("a", "contest")
    stacked.do("a", "play:KD")
    stacked.do("a", "ask:pick-up")
    assert ("KD" in stacked.own["a"]["cards"], stacked.own["b"]["down"]["contest"]) == (True, [])
    assert not stacked["a"]["exchanged"]


def test_a_card_that_is_played_for_a_test_cant_be_abandoned_while_the_gm_is_away(stacked):
    stacked.do("a", "test:agility")
    stacked.ask("a", "play:KD")  # Nothing carries it.
    assert "hasn't been turned" in stacked.ask("a", "overrule:test:spirit")["error"]


def test_an_initiative_card_comes_back_when_the_fight_ends(stacked):
    call_for_initiative(stacked)
    stacked.do("a", "initiative")
    stacked.do("a", "play:KD")
    stacked.do("gm", "end-fight")
    assert ("KD" in stacked.own["a"]["cards"], stacked["a"]["exchanged"]) == (True, {})


def test_initiative_is_turned_when_the_last_card_is_down(stacked):
    call_for_initiative(stacked)
    for lead, card in (("a", "2D"), ("b", "QD")):
        assert not stacked.shown["fight"]["order"]
        stacked.do(lead, "initiative")
        stacked.do(lead, f"play:{card}")
    order = [(it["name"], it["score"]) for it in stacked.shown["fight"]["order"]]
    assert order == [("Ben", "12"), ("Ana", "2")]


def test_a_leads_initiative_lasts_until_the_gm_ends_the_fight(stacked):
    call_for_initiative(stacked)
    for lead, card in (("a", "2D"), ("b", "QD")):
        stacked.do(lead, "initiative")
        face_down = stacked.documents["a"]  # At the end, as Ana's phone was before Ben played.
        stacked.do(lead, f"play:{card}")
    stacked.do("gm", "next")
    assert [stacked[it]["play"]["initiative"] for it in "ab"] == [2, 12]
    stacked.documents["a"] = face_down  # It has slept through the whole fight.
    stacked.do("gm", "end-fight")
    assert not any(stacked[it]["play"].get("initiative") for it in "ab")
    assert stacked["a"]["play"]["roll"]["card"] == "2D"
    stacked.do("gm", "undo")
    assert [stacked[it]["play"]["initiative"] for it in "ab"] == [2, 12]


def test_a_lead_can_end_a_fight_that_the_screen_never_had(stacked):
    for lead, card in (("a", "2D"), ("b", "QD")):
        stacked.do(lead, "initiative")
        stacked.do(lead, f"play:{card}")
    stacked.do("a", "ask:turn")
    assert 'value="end-fight"' in stacked.ask("a", "show")["slots"]["sheet"]
    stacked.do("a", "end-fight")
    assert [stacked[it]["play"]["initiative"] for it in "ab"] == [0, 12]


def test_an_initiative_of_real_cards_outlasts_news_from_the_deck(stacked):
    stacked.documents["a"] = json.dumps(stacked["a"] | {"play": {"real_cards": True}})
    stacked.do("a", "initiative")
    stacked.do("a", "real", dice="9S")
    stacked.do("gm", "deal")
    assert stacked["a"]["play"]["initiative"] == 9


def test_an_uncertain_d4_stays_with_the_referee_until_it_is_shown():
    nell = NELL | {"play": {"real_dice": True, "plan": {"uncertain": True}}}
    table = Table(screen("shadows"), nell=nell)
    table.do("nell", "attribute:will")
    table.do("nell", "count", dice="3")
    ((id, hidden),) = table["gm"]["live_table"]["hidden"].items()
    assert "error" in table.ask("nell", "show-d4")
    assert ("d4" in table["nell"]["play"]["roll"]["faces"], table.own["nell"]) == (False, {})
    table.do("gm", f"show-d4:{id}")
    assert table["nell"]["play"]["roll"]["faces"]["d4"] == hidden["faces"]["d4"]


def uncertain(*, in_secret=False):
    """Nell has rolled a 3 on her d9, and holds the 9 of spades."""
    play = {"real_dice": True, "plan": {"uncertain": True}}
    table = Table(screen("shadows"), nell=NELL | {"play": play})
    table.secretive |= {"nell"} if in_secret else set()
    table.do("nell", "attribute:will")
    table.do("nell", "count", dice="3")
    return table


def hidden_in(table):
    each = table["gm"]["live_table"]["hidden"].items()
    return {id: it for id, it in each if id in str(table.ask("gm", "show")["slots"])}


@pytest.mark.parametrize("in_secret", [False, True])
def test_showing_the_d4_of_a_secret_roll_keeps_it_from_the_other_players(in_secret):
    table = uncertain(in_secret=in_secret)
    (id,) = hidden_in(table)
    assert table.ask("gm", f"show-d4:{id}")["entry"].get("secret", False) == in_secret


def test_the_referees_card_follows_an_uncertain_roll_that_is_amended_or_undone():
    table = uncertain(in_secret=True)
    before = hidden_in(table)
    table.secretive.clear()
    table.do("nell", "card:target:9S")
    assert [it["target"] for it in hidden_in(table).values()] == [9]
    table.do("nell", "undo")
    assert hidden_in(table) == before
    table.do("nell", "card:roll:9S")
    assert hidden_in(table) == {}
    table.do("nell", "undo")
    assert hidden_in(table) == before
    table.do("nell", "undo")
    assert hidden_in(table) == {}


def test_a_d4_that_is_never_to_be_shown_is_still_the_rolls_own():
    table = uncertain()
    ((id, before),) = hidden_in(table).items()
    for action in ("card:target:9S", "undo") * 3:
        table.do("gm", f"forget-d4:{id}")
        assert hidden_in(table) == {}
        table.do("nell", action)
        assert hidden_in(table)[id]["faces"] == before["faces"]


def test_a_d4_is_shown_once_and_one_that_is_held_back_outlasts_many():
    table = uncertain()
    (held,) = hidden_in(table)
    for number in range(21):
        told = {"title": "Will", "target": 5, "difficulty": "average", "d9s": "3"}
        table.do("gm", "uncertain", "nell", roll=f"roll {number}", **told)
        *_, newest = table["gm"]["live_table"]["hidden"]
        table.do("gm", f"show-d4:{newest}")
    assert "error" in table.ask("gm", f"show-d4:{newest}")
    assert list(hidden_in(table)) == [held]


def test_undoing_a_luck_die_on_initiative_moves_the_hero_back():
    hero = making.generate(games.load("now"), "") | {"initiative": 1}
    table = Table(screen("now"), a=hero | {"play": {"luck": 1}})
    call_for_initiative(table)
    scores = []
    for action in ("initiative", "add:luck", "undo"):
        table.do("a", action)
        scores += [int(it["score"]) for it in table.shown["fight"]["order"]]
    assert scores[0] == scores[2] < scores[1]


@pytest.fixture
def heroes():
    hero = making.generate(games.load("now"), "")
    return Table(screen("now"), a=hero | {"name": "Ana"}, b=hero | {"name": "Ben"})


def awaited(table):
    return [it["name"] for it in table.shown["fight"]["awaited"]]


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_heros_place_stands_once_anyone_has_had_a_turn(heroes, turns):
    call_for_initiative(heroes)
    for place, score in (("a", 20), ("b", 10)):
        heroes.do("gm", "own-initiative", place, score=score, dice="")
    for _ in range(turns):
        heroes.do("gm", "next")
    for action in ("own-initiative", "no-initiative"):
        assert "your place stands" in heroes.ask("gm", action, "b", score=30, dice="")["error"]


@pytest.mark.parametrize("is_early", [False, True])
def test_an_initiative_that_is_undone_is_called_for_again(heroes, is_early):
    if not is_early:
        call_for_initiative(heroes)
    for action in ("initiative", "undo"):
        heroes.do("a", action)
    if is_early:
        call_for_initiative(heroes)
    assert awaited(heroes) == ["Ana", "Ben"]


def test_undoing_a_second_initiative_leaves_the_first(heroes):
    call_for_initiative(heroes)
    for who in "ab":
        heroes.do(who, "initiative")
    before = heroes.shown["fight"]["order"]
    for action in ("initiative", "undo"):
        heroes.do("a", action)
    assert heroes.shown["fight"]["order"] == before


def test_undoing_the_last_fights_initiative_leaves_this_ones(heroes):
    call_for_initiative(heroes)
    heroes.do("a", "initiative")
    heroes.do("gm", "end-fight")
    call_for_initiative(heroes)
    heroes.do("gm", "roll-for-them")
    heroes.do("a", "undo")
    assert awaited(heroes) == []


def test_the_first_turn_waits_for_everyones_initiative(heroes):
    call_for_initiative(heroes)
    heroes.do("a", "initiative")
    assert "Wait for the initiative of Ben" in heroes.ask("gm", "next")["error"]
    assert "aria-current" not in heroes.ask("gm", "show")["slots"]["fight"]
    heroes.do("b", "initiative")
    assert "acts" in heroes.do("gm", "next")


def test_a_latecomer_is_called_and_the_others_still_see_the_order(heroes):
    call_for_initiative(heroes)
    for action in ("roll-for-them", "next", "next"):
        heroes.do("gm", action)
    (place,) = (id for id, name in heroes["gm"]["order"].items() if name == "Ben")
    for action in (f"remove:{place}", "add-party"):
        heroes.do("gm", action)
    assert (awaited(heroes), len(heroes.shown["fight"]["order"])) == (["Ben"], 2)


def test_a_heros_line_has_the_dice():
    hero = making.generate(games.load("now"), "") | {"play": {"real_dice": True}}
    table = Table(screen("now"), a=hero)
    count = int(table.do("a", "initiative").partition("throw ")[2].split()[0])
    assert f"[{' '.join('5' * count)}]" in table.ask("a", "count", dice="5" * count)["say"]


def test_a_heros_own_initiative_is_their_place_even_before_the_call():
    hero = making.generate(games.load("now"), "") | {"initiative": 3, "play": {"real_dice": True}}
    table = Table(screen("now"), a=hero)
    count = int(table.do("a", "initiative").partition("throw ")[2].split()[0])
    table.do("a", "count", dice="5" * count)
    call_for_initiative(table)
    assert [it["score"] for it in table.shown["fight"]["order"]] == [str(5 * count)]


def test_players_are_shown_only_what_is_revealed(game):
    gm = Gm.running(game)
    table = Table(gm.campaign, pc0=gm.party["pc0"].character)
    assert [table.shown.get(it) or None for it in ("clocks", "clues", "map")] == [None] * 3
    (clue, note), clock = (
        next(iter(gm.notes("clue").items())),
        next(iter(gm.campaign["countdowns"])),
    )
    table.do("gm", f"set:notebook/{clue}/text", **{f"value:notebook/{clue}/text": "A\nSecret: B"})
    table.do("gm", f"tick-note:{clue}")
    table.do("gm", f"set:countdowns/{clock}/shown", **{f"value:countdowns/{clock}/shown": "on"})
    assert table.shown["clues"] == [{"name": note["name"], "lines": ["A"]}]
    assert [it["step"] for it in table.shown["clocks"]] == [""]


def test_only_those_who_are_played_join_a_fight_until_the_gm_adds_another(heroes):
    heroes.seated = ["a"]
    heroes.do("gm", "initiative")
    assert list(heroes["gm"]["order"].values()) == ["Ana"]
    assert 'value="add-party:b">Add Ben' in heroes.ask("gm", "show")["slots"]["fight"]


def test_a_newcomers_initiative_counts_when_they_are_added_in_a_later_round(heroes):
    heroes.seated = ["a"]
    for action in ("initiative", "roll-for-them", "next"):
        heroes.do("gm", action)
    heroes.seated = ["a", "b"]
    heroes.do("gm", "own-initiative", "b", score=99, dice="")
    heroes.do("gm", "add-party:b")
    assert (awaited(heroes), heroes.shown["fight"]["order"][0]["score"]) == ([], "99")


def test_a_later_evening_asks_for_a_new_deal_until_there_is_one(stacked):
    asks = []
    stacked.do("gm", "deal")
    for action in ("begin", "end", "begin", "deal", "end", "deal", "begin"):
        stacked.do("gm", action)
        asks.append("Deal new hands" in stacked.ask("gm", "show")["slots"]["table"])
    assert asks == [False, False, True, False, False, False, False]


@pytest.fixture
def brawl():
    """The referee has called for the rolls of two lives, whose dice are real."""
    each = {it: NELL | {"name": it, "play": {"real_dice": True}} for it in ("Nell", "Tom")}
    table = Table(screen("shadows"), **each)
    call_for_initiative(table)
    return table


def throw(table, seat, dice):
    table.do(seat, "attribute:will")
    table.do(seat, "count", dice=dice)


def scores(table):
    return [(it["name"], it["score"] and int(it["score"])) for it in table.shown["fight"]["order"]]


def test_a_lifes_one_roll_is_its_place_in_each_round(brawl):
    throw(brawl, "Nell", "1 2")
    assert awaited(brawl) == ["Tom"]
    throw(brawl, "Tom", "2 3")
    throw(brawl, "Nell", "4 9")  # Nobody has called for this one.
    assert scores(brawl) == [("Tom", 5), ("Nell", 3)]
    for _ in range(2):
        brawl.do("gm", "next")
    assert sorted(awaited(brawl)) == ["Nell", "Tom"]
    brawl.do("Tom", "card:target:9S")  # It amends the last round's.
    assert sorted(awaited(brawl)) == ["Nell", "Tom"]
    throw(brawl, "Nell", "4 4")
    throw(brawl, "Tom", "1 1")
    assert (brawl.shown["fight"]["round"], scores(brawl)) == (2, [("Nell", 8), ("Tom", 2)])


def test_a_rounds_roll_follows_a_card_and_is_called_for_again_if_it_is_undone(brawl):
    throw(brawl, "Tom", "2 3")
    throw(brawl, "Nell", "1 2")
    brawl.do("Nell", "card:roll:9S")
    assert scores(brawl) == [("Nell", 9), ("Tom", 5)]
    brawl.do("Nell", "undo")
    assert scores(brawl) == [("Tom", 5), ("Nell", 3)]
    brawl.do("Nell", "undo")
    assert awaited(brawl) == ["Nell"]


def is_called(table, seat):
    return "Make your roll" in table.ask(seat, "show")["slots"]["sheet"]


def throw_uncertainly(table, seat, d9):
    table.do(seat, "set:play/plan/uncertain", **{"value:play/plan/uncertain": "on"})
    throw(table, seat, d9)


def test_an_uncertain_roll_takes_its_place_with_no_score_and_only_in_its_own_round(brawl):
    throw(brawl, "Tom", "1 2")
    throw_uncertainly(brawl, "Nell", "3")
    assert (scores(brawl), is_called(brawl, "Nell")) == ([("Nell", ""), ("Tom", 3)], False)
    for action in ("next", "next", f"show-d4:{next(iter(hidden_in(brawl)))}"):
        brawl.do("gm", action)
    assert (sorted(awaited(brawl)), is_called(brawl, "Nell")) == (["Nell", "Tom"], True)


def test_a_secret_initiative_has_a_place_and_no_score(brawl, heroes):
    brawl.secretive, heroes.secretive = {"Nell"}, {"a"}
    throw(brawl, "Tom", "1 2")
    brawl.do("Nell", "attribute:will")
    assert brawl.do("Nell", "count", dice="4 4") == "Round 1: Nell, Tom (3)."
    brawl.secretive.clear()
    brawl.do("Nell", "card:roll:9S")
    assert scores(brawl) == [("Nell", ""), ("Tom", 3)]
    call_for_initiative(heroes)
    for who in "ab":
        heroes.do(who, "initiative")
    assert {name: bool(score) for name, score in scores(heroes)} == {"Ana": False, "Ben": True}


@pytest.mark.parametrize("turns", [0, 1])
def test_a_late_roll_replaces_the_screens_until_anyone_has_had_a_turn(brawl, turns):
    throw(brawl, "Tom", "1 2")
    for action in ("roll-for-them", *["next"] * turns):
        brawl.do("gm", action)
    before = dict(scores(brawl))["Nell"]
    assert is_called(brawl, "Nell") == (not turns)
    brawl.secretive = {"Nell"}  # So that it can't match by chance.
    throw(brawl, "Nell", "4 9")
    assert dict(scores(brawl))["Nell"] == (before if turns else "")


def test_undoing_a_new_round_takes_back_its_answers(brawl):
    throw(brawl, "Nell", "1 2")
    throw(brawl, "Tom", "2 3")
    brawl.do("gm", "next")
    before = brawl.shown["fight"]
    brawl.do("gm", "next")
    throw(brawl, "Nell", "4 4")
    brawl.do("gm", "undo")
    assert (brawl.shown["fight"], is_called(brawl, "Tom")) == (before, False)


def test_undoing_back_to_a_rounds_first_turn_calls_nobody_again(brawl):
    throw(brawl, "Nell", "1 2")
    throw(brawl, "Tom", "2 3")
    for action in ("next", "next", "undo", "undo"):
        brawl.do("gm", action)
    throw(brawl, "Nell", "4 4")
    assert (scores(brawl), is_called(brawl, "Tom")) == ([("Tom", 5), ("Nell", 3)], False)


def test_undoing_the_end_of_a_fight_brings_back_its_call(brawl, heroes):
    call_for_initiative(heroes)
    heroes.do("a", "initiative")
    for table in (brawl, heroes):
        table.do("gm", "end-fight")
        table.do("gm", "undo")
    throw(brawl, "Nell", "1 2")
    assert (awaited(brawl), is_called(brawl, "Tom")) == (["Tom"], True)
    heroes.do("a", "undo")
    assert awaited(heroes) == ["Ana", "Ben"]


@pytest.mark.parametrize("is_called_again", [False, True])
def test_an_answer_that_comes_after_its_fight_isnt_kept_for_the_next(heroes, is_called_again):
    call_for_initiative(heroes)
    late = heroes.ask("a", "initiative")["entry"]["sent"]
    heroes.do("gm", "end-fight")
    if is_called_again:
        call_for_initiative(heroes)
    heroes.do("gm", late["action"], "a", **late["fields"])
    if not is_called_again:
        call_for_initiative(heroes)
    assert awaited(heroes) == ["Ana", "Ben"]


def test_an_order_takes_the_place_of_an_earlier_one_for_the_same_call(heroes):
    call = heroes.ask("gm", "initiative")["entry"]
    answers = [
        heroes.ask("gm", "own-initiative", who, score=score, dice="")["entry"]
        for who, score in (("a", 20), ("b", 10), ("b", 30))
    ]
    assert [(it["roll"], it["text"]) for it in answers[1:]] == [
        (call["sequel"], "Round 1: Ana (20), Ben (10)."),
        (call["sequel"], "Round 1: Ben (30), Ana (20)."),
    ]


def test_nobody_waits_for_a_hero_who_falls_after_the_call_and_the_dead_dont_act(heroes):
    call_for_initiative(heroes)
    heroes.do("gm", "own-initiative", "a", score=20, dice="")
    heroes.do("b", "set:play/health", **{"value:play/health": 0})
    heroes.do("a", "set:play/dead", **{"value:play/dead": "on"})
    heroes.share()
    acting = [it["name"] for it in heroes.shown["fight"]["order"] if it["is_acting"]]
    assert (awaited(heroes), acting) == ([], ["Ben"])


def test_a_power_happens_last_and_whoever_is_down_isnt_called(brawl):
    throw(brawl, "Tom", "1 0")
    brawl.do("Nell", f"power:{next(iter(NELL['psychic']))}")
    assert [name for name, _ in scores(brawl)] == ["Tom", "Nell"]
    brawl.do("Tom", "damage", amount=40)
    brawl.do("gm", "initiative")
    assert awaited(brawl) == ["Nell"]


def test_undo_cant_take_back_a_friends_new_name(barrio):
    entry = barrio.ask("lupe", "renamed", old="Ana", new="Anita")["entry"]
    assert (entry.keys(), barrio["lupe"]["bonds"]) == ({"text"}, {"Anita": 4})


def test_the_end_of_a_life_is_news(brawl):
    assert brawl.ask("Nell", "reincarnate")["entry"]["journal"] == "fell"
