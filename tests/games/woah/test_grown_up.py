"""The generators skip grown-up rows, unless their setting is on."""

import json

import pytest

from rollbook import games
from rollbook.core.chance.streams import Chance
from rollbook.core.characters import checking, choosing, making
from rollbook.core.documents import saves
from rollbook.games.woah.widgets import outlines
from tests.support import ask, play_of, released

GAME = games.load("woah")
SITUATIONS = {"Adultery", "Murderous Adultery", "Crimes of Love", "Involuntary Crimes of Love"}
SITUATIONS |= {"Sacrifice for Passion"}
CLASSES = {"Sexy Dynamite", "Sexy Sorceress"}
ON = {"settings": "shown", "setting:grown-up": "on"}


@pytest.mark.parametrize(
    ("id", "grown_up", "rows"), [("situation", SITUATIONS, 44), ("class", CLASSES, 265)]
)
def test_a_step_rolls_every_row_but_those_and_with_the_setting_every_row(id, grown_up, rows):
    step = next(it for it in GAME.steps if it.id == id)

    def rolled(**settings):
        return {step.roll({"class": "Monk", **settings}, Chance(str(n))) for n in range(rows * 12)}

    assert len(everything := rolled(settings=["grown-up"])) == rows
    assert everything - rolled() == grown_up


def test_a_story_skips_them_too():
    def situations(*on):
        story = GAME.rules.outlines["story"]
        plans = (outlines.plan(GAME.rules, story, Chance(str(n)), on) for n in range(500))
        return {plan.cast["situation"] for plan in plans}

    def told(**fields):
        asked = (ask("woah", "outline", "roll", seed=str(n), **fields) for n in range(100))
        return "".join(reply["say"] for reply in asked)

    assert situations("grown-up") - situations() == SITUATIONS
    assert "Adultery" not in told(outline="story")
    assert "Adultery" in told(outline="story", **ON)
    cards = {id: GAME.card(it) for id, it in GAME.rules.outlines.items()}
    assert [id for id, card in cards.items() if "setting:grown-up" in card] == ["story"]


def test_so_do_parties_and_strangers():
    members = [it for seed in range(10) for it in making.party(GAME, str(seed), 6)]
    assert not {it["situation"] for it in members} & SITUATIONS
    strangers = (play_of(GAME).stranger(Chance(str(n))) for n in range(1000))
    assert not {it.about.facts["tags"][0] for it in strangers} & CLASSES


@pytest.mark.parametrize("name", ["grown-up situation", "grown-up class"])
def test_an_earlier_lead_is_still_legal_and_the_setting_makes_it_again(name):
    lead = released(name)
    assert list(checking.problems(GAME, lead)) == []
    renamed = ask("woah", "generator", "reroll:name", saves.to_link(lead))
    kept = json.loads(renamed["files"]["json"])
    assert (kept["class"], kept["situation"]) == (lead["class"], lead["situation"])
    again = making.generate(GAME, lead["seed"], ["grown-up"])
    assert again["choices"].pop("settings") == ["grown-up"]
    assert again == lead


def test_switching_it_off_rolls_the_situation_again():
    choices = choosing.generate(GAME.steps, released("grown-up situation")["seed"], ["grown-up"])
    assert choices["situation"] == "Adultery"
    assert choosing.switch(GAME.steps, "", choices, (), ())["situation"] not in SITUATIONS
