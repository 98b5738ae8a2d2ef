"""An editor reads a pack with YAML's own types, so these tests do too."""

import pytest
import yaml
from jsonschema import Draft202012Validator

from rollbook import games, packs
from rollbook.export import pack_schema
from tests.support import ROOT

NAHUAL = Draft202012Validator(pack_schema.schema(games.plain("nahual")))


def as_json(value):
    if isinstance(value, dict):
        return {str(key): as_json(item) for key, item in value.items()}
    return list(map(as_json, value)) if isinstance(value, list) else value


def read(text):
    return as_json(yaml.load(text, yaml.CSafeLoader))


def test_a_games_own_files_have_a_packs_shape(some_game):
    schema = pack_schema.schema(some_game)
    Draft202012Validator.check_schema(schema)
    ours = {"page", "source", "about"}
    for path in (ROOT / "py/rollbook/games" / some_game.id / "rules").glob("*.yaml"):
        sections = {name: it for name, it in read(path.read_bytes()).items() if name not in ours}
        for record in (it for s in sections.values() if isinstance(s, dict) for it in s.values()):
            for key in ours & set(record if isinstance(record, dict) else ()):
                del record[key]
        Draft202012Validator(schema).validate(sections)


def test_packs_that_load_pass(house, house_file):
    NAHUAL.validate(read(house_file.read_bytes()))
    for folder in packs.shipped().values():
        validator = Draft202012Validator(pack_schema.schema(games.plain(folder.parts[-3])))
        for path in folder.rglob("*.yaml"):
            validator.validate(read(path.read_bytes()))


@pytest.mark.parametrize(
    "text",
    [
        "pack: {name: 1984, license: MIT, version: 1.5}",
        "moves: {harass: Bully}",
        "moves: {harass: null}",
        "moves: {harass: {outcomes: {epic: null, weak: {choose: '2'}}, inverted: 'no'}}",
        "moves: {harass: {says: {add: [bully], remove: threaten}}}",
        "moves: {mine/new: {archetype: mine/other, rulings: []}}",
        "tables: {mine/loot: {rows: Loot.CSV}, surnames: {rows: {add: more.txt}}}",
        "tables: {mine/loot: {rows: [7, true, {roll: 3, text: 4}]}}",
        "dice: {most: 12}",
        "remove: [move:rage, table:other/loot]",
    ],
)
def test_each_way_of_writing_a_pack_passes(text):
    NAHUAL.validate(read(text))


@pytest.mark.parametrize(
    "text",
    [
        "pack: {game: woah}",
        "about: {name: Mine}",
        "mooves: {}",
        "moves: {harras: {name: Bully}}",
        "moves: {harass: {nmae: Bully}}",
        "moves: {harass: {source: text}}",
        "moves: {harass: {roll: charm}}",
        "moves: {harass: {archetype: herd}}",
        "moves: {harass: {outcomes: {middling: Meh}}}",
        "moves: {harass: {says: {append: [bully]}}}",
        "attributes: {mine/charm: Charm}",
        "tables: {mine/loot: {rows: loot.xlsx}}",
        "dice: {most: many}",
        "remove: [rage]",
    ],
)
def test_a_mistake_is_underlined(text):
    assert not NAHUAL.is_valid(read(text))


def test_a_field_is_explained_by_its_comment():
    effect = NAHUAL.schema["$defs"]["Effect"]["properties"]
    assert effect["forward"]["description"] == "Dice on the next roll."
