"""The builder: what it keeps when a player goes back, and what each step shows."""

import json
from random import Random

import pytest
from lxml import html

from rollbook import games
from rollbook.core.characters import checking, making, settings
from rollbook.core.characters.steps import Pick, PickSome, Spread
from tests.support import HOSTILE, Seat, ask, blank, tries


def built(game, seed="0", **changes):
    """A finished build, as the first release stored it."""
    choices = making.generate(game, seed)["choices"] | changes
    draft = {id: value for id, value in choices.items() if id != settings.KEY}
    stored = {"draft": draft, "done": len(draft), "on": settings.recorded(choices), "seed": seed}
    return Seat({"format": 1, "game": game.id, "kind": "builder", **stored}, "builder")


def page(seat):
    return html.fragment_fromstring(seat.html, create_parent=True)


def text(seat, id):
    return " ".join(page(seat).get_element_by_id(id).text_content().split())


def draft(seat):
    return seat.character["draft"]


def choose(seat, id, *typed):
    return seat.do(f"choose:{id}", **{f"part:{id}": list(map(str, typed))})


def as_typed(step, before, value):
    if isinstance(step, Spread):
        return [value.get(it.id, 0) for it in step.numbers(before)]
    return value if isinstance(value, list) else [value]


def in_order(game, seat):
    """Each step that applies, with the choices before it."""
    before, choices = settings.as_choices(seat.character["on"]), draft(seat)
    for step in game.steps:
        if step.id in choices:
            yield step, dict(before)
            before[step.id] = choices[step.id]


@pytest.mark.parametrize("seed", range(tries(1, 40)))
def test_changing_any_step_keeps_each_later_choice_that_is_legal_and_names_the_rest(game, seed):
    finished = built(game, str(seed))
    old = draft(finished)
    for changed, earlier in list(in_order(game, finished)):
        seat = Seat(finished.character, "builder")
        seat.log = [{"undo": ""}] * seed  # The length of the log seeds the roll.
        seat.do(f"jump:{changed.id}")
        reply = seat.attempt("reroll")
        new, gone = draft(seat), [it for it in game.steps if it.id in old.keys() - draft(seat)]
        for step, before in in_order(game, seat):
            assert not step.problem(before, new[step.id])
            if step is changed or step.id not in old:
                continue
            if not step.problem(before, old[step.id]):
                assert new[step.id] == old[step.id], (changed.id, step.id)
                continue
            gone.append(step)
            if isinstance(step, PickSome):
                legal = {it.value for it in step.options(before)} & set(old[step.id])
                assert len(legal & set(new[step.id])) == min(len(legal), step.count(before))
        status = html.fragment_fromstring(reply["slots"]["status"], create_parent=True)
        assert sorted(status.xpath(".//li//b/text()")) == sorted(it.label for it in gone)

        choose(seat, changed.id, *as_typed(changed, earlier, old[changed.id]))
        assert draft(seat) == old, f"changing {changed.id} back"
        assert not seat.character["lost"]


def test_every_step_has_its_own_heading_and_help_and_leads_to_a_legal_character(game):
    for seed in range(tries(1, 60)):
        seat, headings, helps = Seat(blank(game, "builder"), "builder"), [], []
        seat.log = [{"undo": ""}] * seed * 100
        reply = seat.attempt("start")
        while not reply["records"]:
            reply = seat.attempt("reroll")
            shown = html.fragment_fromstring(reply["slots"]["step"])
            headings += shown.xpath(".//h2/text()")
            assert shown.xpath(".//a/@href") == shown.xpath(".//a[@data-define]/@href")
            helps.append(shown.find_class("rb-text")[0].text_content().strip())
            assert all(it.text for it in shown.xpath(".//section//*[@data-option]/span/span"))
            settled = list(draft(seat).items())[: seat.character["done"] + 1]
            reply = seat.attempt("next")
            assert list(draft(seat).items())[: len(settled)] == settled
        assert len(set(headings)) == len(draft(seat))
        assert all(helps)
        assert list(checking.problems(game, json.loads(reply["records"][0]["data"]))) == []


def test_starting_again_can_be_undone(game):
    seat = built(game)
    seat.do("back")
    before = seat.character
    assert "Undo brings back" in seat.do("start")
    assert draft(seat) != before["draft"]
    seat.do("undo")
    assert seat.character == before


def test_the_steps_that_were_passed_in_a_released_draft_are_kept():
    stored = built(games.load("woah")).character | {"done": 4}
    seat = Seat(stored, "builder")
    choose(seat, "class", "Lighthouse keeper")
    assert list(draft(seat).items())[1:4] == list(stored["draft"].items())[1:4]
    assert "Step 5 of" in seat.html


def test_a_step_that_the_player_has_not_reached_follows_a_change():
    seat = Seat(blank(games.load("shadows"), "builder"), "builder")
    seat.do("start")
    for essence in ("helper", "champion"):
        assert "Had to change" not in choose(seat, "essence", essence)
        assert draft(seat)["essence-name"].endswith(f"the {essence.title()}")


def shadows_life():
    """Aged 30 with Wits 4 and Will 4, so with 38 points, which these skills use up."""
    seat = built(games.load("shadows"))
    choose(seat, "attribute-method", "bought")
    choose(seat, "attributes", 3, 3, 4, 4)
    choose(seat, "age", 30)
    seat.do("clear:skills")
    for id, rating in {
        "stealth": 5,
        "perception": 5,
        "luck": 3,
        "athletics": 1,
        "medicine": 1,
    }.items():
        for _ in range(rating):
            seat.do(f"more:skills:{id}")
    return seat


def test_a_smaller_budget_takes_away_only_what_it_must():
    seat = shadows_life()
    seat.do("jump:skills")
    assert text(seat, "rb-tally") == "Spent 38 of 38 0 left"
    old = draft(seat)
    assert choose(seat, "age", 27) == "Age rolled: 27. Had to change: Skills."
    assert draft(seat) == old | {"age": "27", "skills": old["skills"] | {"luck": 2}}
    assert "Skills Was Luck 3. Now Luck 2." in text(seat, "rb-changes")
    seat.do("accept")
    choose(seat, "age", 30)
    assert draft(seat)["skills"]["luck"] == 2


def test_an_overspent_step_waits_while_the_player_goes_back_for_more_points():
    seat = shadows_life()
    seat.do("jump:skills")
    seat.do("more:skills:luck")
    assert text(seat, "rb-tally") == "Spent 42 of 38 4 over"
    assert seat.attempt("next")["error"] == "Skills: these cost 42 points, and you have 38."
    seat.do("jump:age")
    assert "Unfinished" in text(seat, "rb-step-skills")
    choose(seat, "age", 34)
    seat.do("jump:skills")
    seat.do("next")
    assert draft(seat)["skills"]["luck"] == 4


def test_a_tick_too_many_takes_the_place_of_the_oldest():
    seat = built(games.load("nahual"), highlights=["fury", "wit"])
    seat.do("tick:highlights:nerve", ticked=["fury", "nerve", "wit"])
    assert draft(seat)["highlights"] == ["wit", "nerve"]
    seat.do("jump:highlights")
    seat.do("tick:highlights:wit", ticked=["nerve"])
    assert text(seat, "rb-chosen") == "Chosen: Nerve 1 of 2"
    assert "choose 2" in seat.attempt("next")["error"]


def test_a_shamans_harvest_shows_its_own_move():
    seat = built(games.load("nahual"))
    choose(seat, "trade", "shaman")
    seat.do("jump:harvest")
    shown = text(seat, "rb-asking-harvest")
    assert "The heart of the earth" in shown
    assert "The desert is generous. +5" in shown
    assert "how you look" not in shown


def test_the_options_that_are_open_and_closed_make_up_the_whole_list():
    game = games.load("now")
    seat, rules = built(game), game.rules
    lists = {"career-3": rules.careers, "trait": rules.traits, "armour": rules.armour}
    for step, before in in_order(game, seat):
        if isinstance(step, Pick) and step.id in lists:
            keys = [it.key for it in (*step.options(before), *step.closed(before)) if it.key]
            assert sorted(keys) == sorted(
                it.key for it in lists.pop(step.id).values() if not it.retired
            )
    assert not lists


def test_the_shop_totals_each_purchase_and_says_what_is_too_dear():
    game = games.load("now")
    seat, stock = built(game), game.rules.gear.values()
    for id in ("weapon", "second-weapon", "armour"):
        choose(seat, id, "none")
    seat.do("clear:gear")
    cash = json.loads(seat.attempt("show")["records"][0]["data"])["starting_money"]
    seat.do("jump:gear")
    cheap, dear = next(it for it in stock if it.cost == 20), max(stock, key=lambda it: it.cost)
    for verb in ("more", "more", "more", "fewer"):
        seat.do(f"{verb}:gear:{cheap.id}")
    assert text(seat, "rb-tally") == f"Spent $40 of ${cash:,} ${cash - 40:,} left"
    assert f"You are ${dear.cost - cash:,.0f} short." in text(seat, "rb-asking-gear")
    assert not page(seat).xpath(".//input[@type='number']")


def test_a_players_words_stay_text_in_every_step(game):
    seat = built(game)
    for step in game.steps:
        if step.control == "write" and step.id in draft(seat):
            choose(seat, step.id, HOSTILE)
    for id in draft(seat):
        assert "<img" not in "".join(seat.attempt(f"jump:{id}")["slots"].values())


@pytest.mark.parametrize("junk", [None, 7, "x", [[]], {"a": []}])
def test_a_file_may_hold_anything_in_place_of_the_players_choices(game, junk):
    stored, random = built(game).character, Random(0)
    spoiled = dict.fromkeys(stored["draft"], junk)
    seat = Seat(stored | {"settled": spoiled, "unfinished": spoiled}, "builder")
    for id in (next(iter(spoiled)), random.choice(list(spoiled))):
        seat.do(f"jump:{id}")
        seat.do("reroll")
    (record,) = seat.attempt("rest")["records"]
    assert list(checking.problems(game, json.loads(record["data"]))) == []


@pytest.mark.parametrize(
    "state", [7, {"draft": {"name": 1}, "done": 3}, {"draft": [], "done": "x"}]
)
def test_it_starts_afresh_from_a_draft_that_it_cant_use(game, state):
    reply = ask(game.id, "builder", "show", earlier=json.dumps(state))
    assert 'value="start"' in reply["slots"]["step"]
