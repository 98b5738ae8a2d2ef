"""The published JSON, and its schema."""

import json
from copy import deepcopy
from functools import cache

import pytest
from jsonschema import Draft202012Validator

from rollbook.export import data_schema, formats
from tests.support import ROOT


@cache
def published(game):
    return json.loads(formats.OF_GAME["json"](game))


def validator(game):
    return Draft202012Validator(json.loads(formats.OF_GAME["schema"](game)))


def records(document):
    sections = (it for it in document.values() if isinstance(it, dict))
    return [it for s in sections for it in s.values() if isinstance(it, dict) and "key" in it]


def test_the_schema_is_a_sound_one(some_game):
    Draft202012Validator.check_schema(validator(some_game).schema)


def test_each_games_data_passes_its_schema(game):
    validator(game).validate(published(game))
    assert {it["key"] for it in records(published(game))} == set(game.rules.records)


def test_data_with_a_pack_passes_the_schema(house):
    validator(house).validate(published(house))


@pytest.mark.parametrize(
    "damage",
    [
        lambda move: move.pop("licence"),
        lambda move: move.pop("source"),
        lambda move: move.update(source="rumour"),
        lambda move: move.update(roll="charm"),
        lambda move: move.update(id="Not An Id"),
        lambda move: move.update(key="table:harass"),
        lambda move: move.update(colour="red"),
        lambda move: move.update(credits=[]),
        lambda move: move["outcomes"]["weak"].update(choose="1"),
        lambda move: move["outcomes"].update(middling=move["outcomes"]["weak"]),
    ],
)
def test_the_schema_rejects_broken_data(damage, house):
    move = deepcopy(published(house)["moves"]["harass"])
    small = published(house) | {"moves": {"harass": move}, "tables": {}}
    damage(move)
    assert not validator(house).is_valid(small)


def test_a_record_claims_only_the_licence_that_its_game_has(game):
    expected = {
        "nahual": {("text", "CC-BY-NC-SA-3.0"), ("ours", "CC-BY-NC-SA-3.0")},
        "now": {("text", None), ("reference", "CC-BY-4.0"), ("ours", None)},
    }.get(game.id, {("text", None), ("ours", None)})
    assert {(it["source"], it["licence"]) for it in records(published(game))} == expected


def test_a_record_has_its_numbers_author_and_address(house):
    move = published(house)["moves"]["act-under-fire"]
    assert (move["roll"], move["url"]) == ("nerve", "nahual/moves/#act-under-fire")
    assert move["author"] == "Miguel Angel Espinoza"


def test_a_packs_records_carry_its_terms_and_a_changed_one_keeps_the_games(house):
    moves, ana = published(house)["moves"], {"author": "Ana", "licence": "CC0-1.0", "pack": "house"}
    added, changed = moves["house/glare"], moves["harass"]
    assert (added["source"], added["url"]) == ("pack", "packs/house/#move-house--glare")
    assert added["credits"] == [ana]
    assert changed["credits"] == [
        {"author": "Miguel Angel Espinoza", "licence": "CC-BY-NC-SA-3.0", "pack": None},
        ana,
    ]
    assert {(it["author"], it["licence"]) for it in (added, changed)} == {("Ana", "CC0-1.0")}
    assert [(it["id"], it["version"]) for it in published(house)["packs"]] == [("house", "2")]


def test_nothing_links_to_a_removed_record(house):
    assert published(house)["removed"] == {"term:hold": "house"}
    assert "(term:hold)" in str(house.rules)
    assert "(term:hold)" not in json.dumps(published(house))


def test_every_key_and_id_that_was_published_is_still_there(game):
    promised = json.loads((ROOT / "tests/saved/api-v1.json").read_bytes())[game.id]
    schema = data_schema.schema(game)
    for name, keys in promised["keys"].items():
        assert set(keys.split()) <= schema["$defs"].get(name, schema)["properties"].keys(), name
    for section, ids in promised["ids"].items():
        assert set(ids.split()) <= published(game)[section].keys(), section
