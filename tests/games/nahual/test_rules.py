"""The data against the counts and numbers in the game's text."""

import re
from collections import Counter

import pytest

from rollbook import games
from tests.support import ROOT

RULES = games.load("nahual").rules


def gains(move, outcome):
    return {
        k: v
        for effect in RULES.moves[move].outcomes[outcome].effects
        for k, v in effect.gain.items()
    }


def test_every_move_is_there():
    assert Counter(move.group for move in RULES.moves.values()) == {
        "basic": 7, "secondary": 6, "trade": 8, "archetype": 29 + 15, "nahual": 3, "advanced": 3,
    }  # fmt: skip
    assert {id: len(RULES.moves_of(trade=id)) for id in RULES.trades} == {
        "angelero": 1,
        "diablero": 4,
        "shaman": 3,
    }


def test_everything_else_is_there():
    assert [len(it) for it in (RULES.archetypes, RULES.boosts, RULES.branches, RULES.steps)] == [
        8,
        4,
        2,
        12,
    ]
    assert list(Counter(it.archetype for it in RULES.instincts.values()).values()) == [5] * 5
    assert Counter(line.group for line in RULES.guidance.values()) == {
        "agenda": 3, "always-say": 4, "principle": 9, "move": 14, "question": 1,
    }  # fmt: skip
    assert {id: sin.virtue for id, sin in RULES.sins.items()} == {
        "lust": "Chastity", "sloth": "Diligence", "gluttony": "Temperance", "wrath": "Patience",
        "envy": "Kindness", "greed": "Charity", "pride": "Humility",
    }  # fmt: skip


def test_the_stages_and_their_modifiers():
    def modifiers(stage):
        fury, wit = (sum(e.gain.get(id, 0) for e in stage.effects) for id in ("fury", "wit"))
        return stage.nahuality, fury, wit, sum(effect.resistance for effect in stage.effects)

    assert list(map(modifiers, RULES.stages.values())) == [
        (3, 1, 1, 0), (6, 2, 1, 1), (9, 3, 2, 2), (18, 5, 3, 3), (24, 0, 0, 0), (36, 0, 0, 0),
    ]  # fmt: skip


def test_what_each_move_rolls():
    rolled = {}
    for move in RULES.moves.values():
        if move.roll:
            rolled.setdefault(move.roll, set()).add(move.id)
    assert rolled == {
        "fury": {"a-la-brava-ese", "harass", "suck-it-up"},
        "nerve": {"act-under-fire", "meditation"},
        "passion": {"seduce-manipulate", "pact-with-devil"},
        "wit": {
            "read-a-sitch", "read-a-person", "fear-doesnt-ride-a-donkey", "finders-keepers",
            "eyes-of-hunter", "observer", "right-tool", "machine-language", "mind-palace",
        },
        "bond": {"help-interfere", "devils-work"},
        "nahuality": {"heart-of-earth", "whisper-of-nahual", "nahual-strike"},
        "tonal": {"tablajeria", "visage-of-earth", "power-pass", "healing-hand"},
        "difference": {"unleashing-nahual"},
        "frustration": {"end-of-session"},
    }  # fmt: skip
    assert {m.id for m in RULES.moves.values() if m.inverted} == {"tablajeria", "unleashing-nahual"}


@pytest.mark.parametrize(
    ("outcome", "expected"),
    [
        ("fail", {"barter": 12}),
        ("weak", {"barter": 8}),
        ("strong", {"barter": 4, "tonal": -1}),
        ("epic", {"barter": 2, "tonal": -2}),
    ],
)
def test_tablajeria_pays_best_on_a_fail(outcome, expected):
    assert gains("tablajeria", outcome) == expected


@pytest.mark.parametrize("page", ["index", "five-minutes", "advancement"])
def test_the_pages_give_the_players_their_goal(page):
    words = " ".join((ROOT / f"docs/nahual/{page}.md").read_text(encoding="utf-8").split())
    assert "goal" in words
    assert re.search(r"Nahual(ity)? as (far|high) as it", words)
