"""Leads, parties and outlines. The limits here are typed from the text, not read from the data."""

import json
from collections import Counter
from itertools import product

import pytest

from rollbook import games
from rollbook.core.chance.streams import Chance
from rollbook.core.characters import choosing, making
from rollbook.core.errors import InputError
from rollbook.games.woah.widgets import outlines
from tests.support import ask, tries

pytestmark = pytest.mark.xdist_group("woah")

GAME = games.load("woah")
TABLES = {id: [row.text for row in table.rows] for id, table in GAME.rules.tables.items()}
KINDS = ("background", "quality", "resource", "negative")


def assert_legal(lead, total=0):
    assert list(lead["attributes"]) == ["toughness", "agility", "intellect", "spirit"]
    assert all(-2 <= modifier <= 2 for modifier in lead["attributes"].values())
    assert sum(lead["attributes"].values()) == total
    assert lead["hit_boxes"] in (2, 3, 4)
    counts = Counter(tag["kind"] for tag in lead["tags"])
    assert tuple(counts) == KINDS
    assert set(counts.values()) <= {1, 2}
    assert len({tag["text"] for tag in lead["tags"]}) == len(lead["tags"])


@pytest.fixture(scope="module")
def leads():
    return [making.generate(GAME, str(seed), ["grown-up"]) for seed in range(tries(300, 5000))]


def test_the_lists_are_as_long_as_the_texts():
    counts = {"classes": 265, "qualities": 36, "situations": 44, "connections": 50}
    counts |= {"consequences": 9, "styles": 7, "periods": 12, "special-qualities": 12}
    counts |= {"scales": 8, "genres": 25, "campaign-shapes": 5, "codes": 8, "motivations": 7}
    counts |= {"archetypes": 4, "backgrounds": 5, "jobs": 12, "training": 7, "areas": 5}
    assert {id: len(set(TABLES[id])) for id in counts} == counts
    assert len(GAME.rules.stages_of("story")) == 7
    sessions = [stage.quarters / 4 for stage in GAME.rules.stages_of("campaign")]
    assert sessions == [0.25, 0.25, 0.25, 0.25, 1, 3, 1.5, 1.5, 0.5, 1.5, 0.5, 0.5]


def test_every_lead_is_legal_and_low_power(leads):
    for lead in leads:
        assert_legal(lead)


@pytest.mark.sweep
def test_every_option_is_reached(leads):
    spreads = {it for it in product(range(-2, 3), repeat=4) if sum(it) == 0}
    assert {tuple(lead["attributes"].values()) for lead in leads} == spreads
    assert {lead["hit_boxes"] for lead in leads} == {2, 3, 4}
    assert len({tuple(tag["kind"] for tag in lead["tags"]) for lead in leads}) == 2 ** len(KINDS)
    seen = {tag["text"] for lead in leads for tag in lead["tags"]}
    seen |= {lead[key] for lead in leads for key in ("situation", "contact_connection")}
    seen |= {lead[key].partition(".")[0] for lead in leads for key in ("code", "motivation")}
    tables = "classes origins qualities resources flaws situations connections codes motivations"
    assert {text for id in tables.split() for text in TABLES[id]} == seen


def test_a_lead_suits_its_class(leads):
    for lead in leads:
        if lead["class"] == "Barbarian":
            assert lead["attributes"]["toughness"] == max(lead["attributes"].values())
        if "Child" in lead["class"]:
            assert "Adultery" not in lead["situation"]


@pytest.mark.parametrize(("level", "total"), [("high-power", 1), ("epic", 2)])
def test_a_chosen_power_level_sets_the_total_and_can_be_locked(level, total):
    choices = choosing.choose(
        GAME.steps, "", choosing.generate(GAME.steps, ""), (), "level", [level]
    )
    for seed in range(tries(30, 200)):
        assert_legal(GAME.finish(choices), total)
        choices = choosing.renew(GAME.steps, str(seed), choices, ["level"])


def test_sally_summers_is_legal_only_in_a_high_power_story():
    choices = choosing.generate(GAME.steps, "sally") | {
        "class": "The Zombie Slayer",
        "origin": "High school girl",
        "quality": "Memories of past Slayers",
        "resource": "Lightbringer",
        "flaw": "Prideful",
        "tag-counts": {"background": 2, "quality": 1, "resource": 1, "negative": 1},
        "attributes": {"toughness": 1},
        "hit-boxes": "3",
    }
    assert list(choosing.taken(GAME.steps, choices | {"level": "high-power"}))
    with pytest.raises(InputError, match=r"must total \+0, not \+1"):
        list(choosing.taken(GAME.steps, choices))


@pytest.mark.parametrize("size", range(2, 7))
def test_connections_name_other_leads_through_renaming_and_replacing(size):
    for seed in range(tries(2, 10)):
        party = making.party(GAME, str(seed), size)
        renamed = making.rename(GAME, party, 0, "Zed")
        assert renamed[1]["connections"]["Zed"] == party[1]["connections"][party[0]["name"]]
        for members in (party, renamed, making.replace(GAME, renamed, 1, "new")):
            names = {member["name"] for member in members}
            assert {name for member in members for name in member["connections"]} == names
            assert all(member["name"] not in member["connections"] for member in members)


@pytest.mark.parametrize(("id", "stages"), [("setting", 0), ("campaign", 12), ("story", 7)])
def test_an_outline_fills_in_every_stage(id, stages):
    plans = [outlines.plan(GAME.rules, GAME.rules.outlines[id], Chance(str(n))) for n in range(50)]
    for plan in plans:
        assert len(plan.beats) == stages
        assert all(
            it[0].isupper() and "{" not in it for it in map(plan.filled, plan.beats.values())
        )
    assert len({str(plan) for plan in plans}) == 50
    assert f'data-outcome="{id}"' in ask("woah", "outline", "roll", outline=id)["slots"]["result"]


def test_the_adventures_hooks_fit_its_leads():
    facts = [
        ("Flight", "A ship, mostly paid for"),
        ("Seedy Connections", "A flask that is never empty"),
        ("Spent a year as a statue", "Stops to rescue every stray"),
        ("An invitation to every party", "Never learnt to swim"),
    ]
    for lead, tags in zip(making.party(GAME, "moon-662", 4), facts, strict=True):
        assert all(tag in json.dumps(lead["tags"]) for tag in tags)


def test_every_foe_has_a_threat_that_fills_a_hit_box():
    moves = GAME.rules.moves
    for foe in GAME.rules.foes.values():
        costs = [moves[it.move].outcomes["failure"].costs for it in foe.threats]
        assert any("adversity" in it for it in costs), foe.name
