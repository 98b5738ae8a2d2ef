"""Characters against the book. The tables here are typed from it, not read from the data."""

import json

import pytest

from rollbook import games
from rollbook.core.characters import checking, making
from rollbook.core.documents import saves
from tests.support import ask, assert_fits, tries

pytestmark = pytest.mark.xdist_group("nahual")

GAME = games.load("nahual")
ATTRIBUTES = ("fury", "nerve", "wit", "passion")
TRADES = ("angelero", "diablero", "shaman")
SINS = {"lust", "sloth", "gluttony", "wrath", "envy", "greed", "pride"}
# Branches, arrays, moves, and the move for each trade.
BOOK = {
    "hard": (
        "hunter",
        "5324 5342 5243 5234",
        "battle-hardened whos-boss merciless predatory-instinct blood-thirst unleashed-fury",
        "cold-blooded survival-of-fittest beast-within",
    ),
    "shield": (
        "hunter",
        "4325 4235 5324 5234",
        "bodyguard martyr protective-instinct resilient take-it-easy eye-for-an-eye",
        "angel-hands guardian-devil earth-skin",
    ),
    "opportunist": (
        "hunter",
        "2354 2453 3254 3452",
        "fear-doesnt-ride-a-donkey sharp opportunistic finders-keepers "
        "pick-on-someone-your-own-size",
        "who-are-you-working-for wits-over-will alebrijes-luck",
    ),
    "sneaky": (
        "dreamer",
        "3452 2453 3542 2543",
        "sneak-attack calculating perfect-plan ice-in-veins under-nights-veil eyes-of-hunter",
        "frequent-client haste-is-of-devil lord-of-night",
    ),
    "nerd": (
        "dreamer",
        "2552 3452 2453 2362",
        "your-mouth-full-of-reason right-tool multitasking machine-language mind-palace believe-me",
        "gift-of-tongues observer meditation",
    ),
}


@pytest.fixture(scope="module")
def many():
    return [making.generate(GAME, str(seed)) for seed in range(tries(400, 5000))]


def array_of(character):
    scores = [character["attributes"][id] for id in ATTRIBUTES]
    scores[0] -= "unleashed-fury" in character["moves"]
    return "".join(map(str, scores))


def assert_legal(it, book, rules):
    branches, arrays, moves, by_trade = book[it["archetype"]]
    trades = [it["trade"], *filter(None, [it["second_trade"]])]
    assert it["branch"] in branches.split()
    assert array_of(it) in arrays.split()
    assert len(it["moves"]) == len(set(it["moves"]) & set(moves.split())) == 2
    assert len(set(trades)) == len(trades) == 1 + ("multitasking" in it["moves"])
    assert it["trade_moves"] == [by_trade.split()[TRADES.index(trade)] for trade in trades]
    low, high = sorted([it["nahuality"], it["tonal"]])
    assert low == 4 <= high <= 10
    assert it["mask"] == (it["nahuality"] < 6)
    assert [rules.instincts[id].archetype for id in set(it["instincts"])] == [it["archetype"]] * 2
    assert it["vice"] in SINS
    assert len(set(it["highlights"]) & set(ATTRIBUTES)) == 2
    assert all(it[key] for key in ("name", "look", "totem", "belief", "transformation"))
    assert {it["archetype"], *trades, *it["moves"], *it["instincts"], it["vice"]} <= set(
        it["labels"]
    )
    assert rules.weapons[it["weapon"]].harm in (2, 3)  # A blade's or a gun's.
    assert bool(it.get("desire")) == ("lust" in (it["vice"], (it["devil"] or {}).get("sin")))
    assert "bonds" not in it
    assert it["counters"].get("hearts") in ((0, 1, 3, 5) if "shaman" in trades else (None,))
    assert bool(it["devil"]) == ("diablero" in trades)
    if devil := it["devil"]:
        assert ([devil["attributes"][id] for id in ATTRIBUTES], devil["bond"]) == (
            [4, 2, 2, 2],
            2,
        )


def assert_all_reached(many, book):
    for archetype, (branches, arrays, moves, by_trade) in book.items():
        these = [it for it in many if it["archetype"] == archetype]
        assert {it["branch"] for it in these} == set(branches.split())
        assert {array_of(it) for it in these} == set(arrays.split())
        assert {id for it in these for id in it["moves"]} == set(moves.split())
        assert {id for it in these for id in it["trade_moves"]} == set(by_trade.split())


def test_generated_characters_are_legal(many):
    for it in many:
        assert_legal(it, BOOK, GAME.rules)


def test_they_reach_every_archetype_trade_array_and_move(many):
    assert_all_reached(many, BOOK)


def test_nahuality_and_tonal_are_rolled_as_the_book_says(many):
    higher = {3 + face: (2 * face - 1) / 36 * 2 / 3 for face in range(1, 7)}
    lower = {4 + face: (13 - 2 * face) / 36 / 3 for face in range(1, 7)}
    chances = {score: higher.get(score, 0) + lower.get(score, 0) for score in range(4, 11)}
    assert_fits([max(it["nahuality"], it["tonal"]) for it in many], chances)


def test_a_character_from_before_weapons_is_still_legal_and_fights_with_fists(many):
    it = next(it for it in many if it["vice"] == "lust")

    def without(data):
        return {key: value for key, value in data.items() if key not in ("weapon", "desire")}

    earlier = without(it) | {"choices": without(it["choices"])}
    assert list(checking.problems(GAME, earlier)) == []
    assert GAME.open(earlier).wielded.harm == 1
    opened = step(None, "open", link=saves.to_link(earlier))
    assert "can't be changed" not in opened["slots"]["parts"].replace("&#39;", "'")


def step(reply, action, **fields):
    after = ask("nahual", "generator", action, reply and reply["state"], **fields)
    return after | {"is": json.loads(after["files"]["json"])} if "files" in after else after


def test_choosing_an_archetype_changes_what_depends_on_it_and_nothing_else():
    hard = step(step(None, "new"), "choose:archetype", **{"part:archetype": "hard"})
    nerd = step(hard, "choose:archetype", lock=["moves"], **{"part:archetype": "nerd"})
    assert array_of(nerd["is"]) in BOOK["nerd"][1]
    assert set(nerd["is"]["moves"]) < set(BOOK["nerd"][2].split())
    assert "unlocked: Moves" in nerd["say"]
    for key in ("name", "trade", "vice", "belief", "nahuality"):
        assert nerd["is"][key] == hard["is"][key]


def test_an_illegal_choice_is_refused():
    first = step(None, "new")
    twice = [first["is"]["moves"][0]] * 2
    assert "all different" in step(first, "choose:moves", **{"part:moves": twice})["error"]
    assert "options" in step(first, "choose:archetype", **{"part:archetype": "leader"})["error"]
