"""No rule reads a name: with every record renamed, the same taps give the same numbers."""

import json
from random import Random

import pytest

from rollbook import games
from rollbook.core.characters import making
from tests.mashing import controls
from tests.packs.making import pack, plain
from tests.support import Seat, tries


def renamed(value, key=""):
    """Only the names, each now another word, in an order of their own."""
    if isinstance(value, dict):
        parts = {inner: renamed(it, inner) for inner, it in value.items()}
        return {inner: it for inner, it in parts.items() if it}
    return f"X{value[::-1]}" if key == "name" and isinstance(value, str) else None


def numbers(value):
    """A document without its words."""
    if isinstance(value, dict):
        return {key: numbers(it) for key, it in value.items() if key not in ("labels", "packs")}
    if isinstance(value, list):
        return list(map(numbers, value))
    return None if isinstance(value, str) else value


def test_renaming_every_record_changes_no_number(use, game):
    rules = renamed({key: it for key, it in plain(games.draft(game.id)).items() if key != "about"})
    starts = [making.party(game, str(seed), 2)[0] for seed in range(tries(1, 20))]
    plays = [list(played(start, Random(seed))) for seed, start in enumerate(starts)]
    use(pack(rules, game=game.id))
    assert all(it.name.startswith("X") for it in games.load(game.id).rules.records.values())
    for start, taps in zip(starts, plays, strict=True):
        seat = Seat(start)
        for action, fields, refused, after in taps:
            assert ("error" in seat.attempt(action, **fields)) == refused, action
            assert numbers(seat.character) == after, action


def played(character, random):
    seat = Seat(character)
    for _ in range(tries(25, 60)):
        actions, options = controls(seat.html)
        action = random.choice([it for it in actions if not it.startswith(("set:", "lower:"))][:90])
        fields = {name: random.choice(some) for name, some in options.items() if some}
        yield action, fields, "error" in seat.attempt(action, **fields), numbers(seat.character)


@pytest.mark.parametrize("name", ["Rage", "Fury", "Blind fury"])
def test_rage_buys_three_dice_whatever_it_is_called(use, name):
    use(pack({"moves": {"rage": {"name": name}}}))
    seat = Seat(making.generate(games.load("nahual"), "a") | {"play": {"frustration": 9}})
    seat.do("move:harass")
    assert ["error" in seat.attempt("spend:rage") for _ in range(4)] == [False] * 3 + [True]


def test_a_perk_still_counts_once_it_is_renamed(use):
    game = games.load("now")
    exploit = next(it for it in game.rules.exploits.values() if it.choice and it.choice.perks)
    id, perk = next(iter(exploit.choice.perks.items()))
    hero = making.generate(game, "a")
    hero["life"][1] |= {"exploit": exploit.id, "picks": [perk.name]}
    hero["life"][1].pop("perks", None)  # The first release didn't store them.
    hero["choices"]["picks-2"] = [id]
    use(
        pack({"exploits": {exploit.id: {"choice": {"perks": {id: {"name": "Other"}}}}}}, game="now")
    )
    assert games.load("now").open(json.loads(json.dumps(hero))).life[1].perks == [id]
