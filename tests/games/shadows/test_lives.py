import json
from collections import Counter
from fractions import Fraction

import pytest

from rollbook import games
from rollbook.core.characters import checking, making
from tests.support import ask, assert_fits, tries

pytestmark = pytest.mark.xdist_group("shadows")

GAME = games.load("shadows")
RULES = GAME.rules
ESSENCES = """anarchist rebel trickster avenger champion helper creator visionary scholar leader
    prophet ascetic zealot"""
ROLES = """ruler researcher healer counselor merchant performer artisan craftsman student
    peacekeeper laborer outcast familiar"""
SPECIAL = """arts beast-handling criminal government languages melee performing scholarship
    soldiering vocational-skill"""
POWERS = {"S": "teleportation", "C": "telekinesis", "H": "telepathy", "D": "telesthesia"}
COSTS = [0, 1, 3, 6, 10, 15]
MODERN = {"computer", "demolitions", "driving", "piloting"}
LACKS = {"ancient": MODERN, "medieval": MODERN, "gaslight": MODERN - {"demolitions"}}
LACKS |= {"jazz-age": {"computer"}, "present": set()}


@pytest.fixture(scope="module")
def lives():
    return [making.generate(GAME, f"life {number}") for number in range(tries(400, 5000))]


def generator(action, last=None, **fields):
    reply = ask("shadows", "generator", action, last and last["state"], **fields)
    return reply, json.loads(reply["files"]["json"]) if "files" in reply else None


def test_the_rules_hold_all_that_the_notes_do():
    assert list(RULES.essences) == ESSENCES.split()
    assert list(RULES.roles) == ROLES.split()
    assert list(RULES.animals) == ["cat", "crow", "owl", "dog"]
    assert [len(RULES.attributes), len(RULES.skills), len(RULES.steps)] == [4, 25, 10]
    assert [id for id, skill in RULES.skills.items() if skill.specialties] == SPECIAL.split()
    assert {power.suit: id for id, power in RULES.powers.items()} == POWERS


def test_every_life_is_legal(lives):
    for life in lives:
        scores, ratings = life["attributes"], life["skills"]
        assert list(scores) == ["brawn", "grace", "wits", "will"]
        if life["attribute_method"] == "rolled":
            assert all(2 <= score <= 5 for score in scores.values())
        else:
            assert sum(scores.values()) == 14
            assert all(1 <= score <= 6 for score in scores.values())

        cards, levels = life["choices"].get("cards", []), Counter()
        assert len(set(cards)) == (2 if life["psychic_allowed"] else 0)
        for card in cards:
            levels[POWERS[card[-1]]] += "JQK".find(card[0]) + 1
        assert life["psychic"] == {id: min(level, 3) for id, level in levels.items() if level}
        assert life["hand"] == [card for card in cards if card[0] not in "JQK"]

        rolled = life["age"] - 5 * sum(life["psychic"].values())
        assert 11 <= rolled <= 49
        assert life["life_force"] == 99 - life["age"]
        assert life["hit_points"] == 2 * (scores["brawn"] + scores["will"])
        assert all(1 <= rating <= 5 for rating in ratings.values())
        assert sum(COSTS[it] for it in ratings.values()) == rolled + scores["wits"] + scores["will"]
        assert not LACKS[life["era"]] & set(ratings)
        assert set(life["specialties"]) == set(ratings) & set(SPECIAL.split())
        assert bool(life["animal"]) == (life["role"] == "familiar")


@pytest.mark.sweep
def test_every_option_is_reached(lives):
    def seen(key):
        return {life[key] for life in lives} - {None}

    assert (seen("essence"), seen("role")) == (set(ESSENCES.split()), set(ROLES.split()))
    assert (len(seen("animal")), seen("era")) == (4, set(LACKS))
    assert (seen("gender"), seen("psychic_allowed")) == ({"male", "female"}, {True, False})
    assert len({it for life in lives for it in life["attributes"].items()}) == 4 * 6
    assert len({it for life in lives for it in life["psychic"].items()}) == 4 * 3
    assert len({id for life in lives for id in life["skills"]}) == 25
    assert {it for life in lives for it in life["skills"].values()} == {1, 2, 3, 4, 5}
    works = {it.name for role in RULES.roles.values() for it in (*role.occupations, *role.young)}
    assert seen("occupation") == works


def test_essence_role_and_age_follow_their_dice(lives):
    ways = Counter(d4 + d9 for d4 in range(1, 5) for d9 in range(10))
    for key, ids in (("essence", ESSENCES), ("role", ROLES)):
        chances = {id: Fraction(ways[total], 40) for total, id in enumerate(ids.split(), 1)}
        assert_fits([life[key] for life in lives], chances)
    ages = [life["age"] - life["psychic_years"] for life in lives]
    assert_fits(ages, dict.fromkeys(range(11, 50), Fraction(1, 39)))


def test_reincarnation_keeps_the_essence_and_its_name_and_locks_nothing():
    reply, first = generator("new")
    names = set()
    for seed in "abcde":
        reply, life = generator("preset:reincarnate", reply, seed=seed)
        assert (life["essence"], life["essence_name"]) == (first["essence"], first["essence_name"])
        assert " checked" not in reply["slots"]["parts"]
        assert list(checking.problems(GAME, life)) == []
        names.add(life["name"])
    assert len(names) == 5
    assert generator("preset:reincarnate", reply, lock="era")[1]["era"] == life["era"]
    assert "no button" in generator("preset:other", reply)[0]["error"]


def test_the_worked_example_makes_nell():
    reply, _ = generator("new")
    ratings = {"medicine": 4, "perception": 3, "persuasion": 3, "scholarship": 3, "stealth": 2}
    ratings["luck"] = 2
    for step, typed in {
        "era": "present",
        "attribute-method": "bought",
        "attributes": ["2", "3", "5", "4"],
        "age": "25",
        "powers": "on",
        "cards": ["JH", "8C"],
        "skills": [str(ratings.get(id, 0)) for id in RULES.skills],
    }.items():
        reply, nell = generator(f"choose:{step}", reply, **{f"part:{step}": typed})
    numbers = [nell[key] for key in ("age", "life_force", "hit_points", "skill_points")]
    assert numbers == [30, 69, 12, 34]
    assert (nell["psychic"], nell["hand"], nell["skills"]) == ({"telepathy": 1}, ["8C"], ratings)
    greedy = generator("choose:skills", reply, **{"part:skills": ["2"] * 25})[0]
    assert "cost 75 points, and you have 34" in greedy["error"]


def test_a_party_shares_an_era_and_a_deck():
    for seed in range(tries(4, 20)):
        party = making.party(GAME, str(seed), 6)
        assert len({(it["era"], it["psychic_allowed"]) for it in party}) == 1
        cards = [card for it in party for card in it["choices"].get("cards", [])]
        assert len(cards) == len(set(cards))


def test_the_adventures_party_is_who_its_hooks_say():
    party = making.party(GAME, "candle-41", 4)
    works = ["family solicitor", None, "night nurse", "police constable"]
    assert [it["occupation"] for it in party] == works
    assert {(it["era"], it["psychic_allowed"]) for it in party} == {("gaslight", True)}


def test_a_foes_harm_agrees_with_its_text():
    words = {"half": "half the effect", "deadly": "3 more", "feeds": "feeds", "effect": "in damage"}
    for foe in RULES.foes.values():
        assert any(roll.harm for roll in foe.rolls), foe.id
        for roll in foe.rolls:
            told = next((harm for harm, it in words.items() if it in roll.text.lower()), None)
            assert roll.harm == told, (foe.id, roll.name)
