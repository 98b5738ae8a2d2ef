"""Tables as CSV, and tables and moves for Foundry."""

import csv
import json
import re
from dataclasses import replace
from io import StringIO

import pytest
from jsonschema import validate
from lxml import html

from rollbook import games, packs
from rollbook.build import data
from rollbook.core.chance import notation
from rollbook.core.rules.tables import Row
from rollbook.export import formats, foundry, spreadsheet
from tests.support import ROOT


def shape(**fields):
    return {"type": "object", "properties": fields, "additionalProperties": False} | {
        "required": list(fields)
    }


# From the `Schema` interfaces in foundry-vtt-types 13.345.1.
ID, NAME = {"pattern": "^[A-Za-z0-9]{16}$"}, {"type": "string", "minLength": 1}
STRING, FLAG, WHOLE = {"type": "string"}, {"type": "boolean"}, {"type": "integer"}
STATS = shape(coreVersion=NAME)
RESULT = shape(
    _id=ID,
    type={"const": "text"},
    name=STRING,
    description=STRING,
    weight=WHOLE | {"minimum": 1},
    range={"items": WHOLE, "minItems": 2, "maxItems": 2},
    drawn=FLAG,
)
ROLL_TABLE = shape(
    name=NAME,
    description=STRING,
    formula=STRING,
    replacement=FLAG,
    displayRoll=FLAG,
    results={"items": RESULT},
    _stats=STATS,
)
PAGE = shape(
    _id=ID,
    name=NAME,
    type={"const": "text"},
    title=shape(show=FLAG, level=WHOLE),
    text=shape(content=STRING, format={"const": 1}),
    sort=WHOLE,
)
JOURNAL = shape(name=NAME, pages={"items": PAGE}, _stats=STATS)


def cells(table, separator=","):
    text = spreadsheet.to_csv(table).decode("utf-8-sig")
    return list(csv.reader(StringIO(text, newline=""), delimiter=separator))


def read_back(game, table, folder):
    (path := folder / "again.csv").write_bytes(spreadsheet.to_csv(table))
    return games.with_packs(game.id, packs.read([path]).packs).rules.tables["again/again"]


def test_csv_keeps_accents_and_has_no_range_to_become_a_date(house):
    assert spreadsheet.to_csv(house.rules.tables["surnames"]).startswith(b"\xef\xbb\xbfWeight,")
    assert cells(house.rules.tables["surnames"])[-1] == ["1", "Zúñiga", "", ""]
    assert cells(house.rules.tables["house/loot"]) == [
        ["Roll", "Text", "Note", "Tags"],
        ["2–6", "[[2d6!]] pesos", "1–3", "cheap, cash"],
        ["7", "A letter for [[table:surnames]]", "", ""],
        ["8–12", "no", "", ""],
    ]


@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_is_a_formula_however_a_spreadsheet_splits_it(separator, house):
    found = [cell for row in cells(house.rules.tables["house/hostile"], separator) for cell in row]
    assert not [cell for cell in found if cell.lstrip().startswith(tuple("=+-@"))]


def test_a_pack_reads_a_games_tables_back(game, tmp_path):
    for name, table in formats.csv_files(game, game.rules.tables.values()).items():
        (tmp_path / name).write_bytes(table)
    (pack,) = packs.read([tmp_path]).packs
    again = games.with_packs(game.id, [pack]).rules.tables
    own = f"table:{pack.info.id}/"  # A row that rolls on another table finds the pack's copy.
    for id, table in game.rules.tables.items():
        before, after = (
            [
                (row.totals, row.weight, row.text.replace(own, "table:"), row.note, row.tags)
                for row in it.rows
            ]
            for it in (table, again[f"{pack.info.id}/{id}"])
        )
        assert after == before


def test_a_guarded_cell_is_read_back_as_it_was(house, tmp_path):
    again = read_back(house, house.rules.tables["house/hostile"], tmp_path)
    assert [row.text for row in again.rows[2:]] == ["=HYPERLINK(1)", "-1 Tonal", "@SUM(1)"]


def test_foundrys_documents_have_its_fields_and_every_roll_has_one_result(game):
    files = {name: json.loads(it) for name, it in formats.every_table(game, "foundry").items()}
    if journal := files.pop("moves.json", None):
        validate(journal, JOURNAL)
        names = [move.name for move in game.rules.moves.values()]
        assert [page["name"] for page in journal["pages"]] == [*names, "Credits and licences"]
    assert len(files) == len(game.rules.tables)
    for table in files.values():
        validate(table, ROLL_TABLE)
        ranges = [result["range"] for result in table["results"]]
        covered = [total for low, high in ranges for total in range(low, high + 1)]
        assert covered == list(notation.odds(table["formula"]).chances)
        assert len({result["_id"] for result in table["results"]}) == len(ranges)


def test_weights_become_ranges_and_dice_an_inline_roll(house):
    weighted = foundry.roll_table(house, house.rules.tables["house/hostile"])
    assert weighted["formula"] == "1d6"
    assert [it["range"] for it in weighted["results"]] == [[1, 3], [4, 4], [5, 5], [6, 6]]
    loot = foundry.roll_table(house, house.rules.tables["house/loot"])
    assert [it["description"] for it in loot["results"][:2]] == [
        "<p>[[2d6x]] pesos</p><p><em>1-3</em></p>",
        "<p>A letter for (roll on Surnames)</p>",
    ]
    assert "Ana, CC0-1.0" in loot["description"]


@pytest.mark.parametrize(
    ("weights", "shares"),
    [
        ((0.5, 0, 1.25), [2, 0, 5]),
        ((1 / 3, 2 / 3), [500_000, 1_000_000]),
        ((1e-09, 1), [1, 1_000_000]),
    ],
)
def test_decimal_weights_are_exported_as_whole_shares(weights, shares, house):
    rows = tuple(Row(text="a", weight=it) for it in weights)
    table = replace(house.rules.tables["surnames"], rows=rows)
    assert [int(row[0]) for row in cells(table)[1:]] == shares
    exported = foundry.roll_table(house, table)
    assert exported["formula"] == f"1d{sum(shares)}"
    assert [it["weight"] for it in exported["results"]] == [it for it in shares if it]


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("d%", "1d100"),
        ("4d6kh3", "4d6kh3"),
        ("4dF", "4df"),
        ("d66", "(1d6 * 10 + 1d6)"),
        ("2*(d4+1)", "2 * (1d4 + 1)"),
        ("d6/2", "floor(1d6 / 2)"),
        ("2d6!kl1", "{1d6x, 1d6x}kl1"),
    ],
)
def test_notation_is_put_in_foundrys_terms(ours, theirs):
    assert foundry.formula(notation.parse(ours)) == theirs


def test_a_packs_text_stays_text_in_foundry(house, worse):
    table = foundry.roll_table(house, house.rules.tables["house/hostile"])
    result = table["results"][0]["description"]
    assert html.fromstring(result).text_content() == worse * 2
    pages = [page["text"]["content"] for page in foundry.journal(house)["pages"]]
    for content in (result, table["description"], *pages):
        tree = html.fromstring(content)
        assert not tree.xpath("//img | //script | //@*[name() != 'href']")
        assert all(href.startswith("http") for href in tree.xpath("//@href"))
        assert not [text for text in tree.itertext() if re.search(r"\[\[|@\w+\[|://", text)]


def test_the_page_and_the_manual_name_the_oldest_foundry_that_takes_the_files(game):
    exported = json.loads(next(iter(formats.every_table(game, "foundry").values())))
    assert exported["_stats"]["coreVersion"] == "13.345"
    assert "need version 13.345 or later" in data.listing(game)
    assert "need Foundry 13.345 or later" in (ROOT / "docs/manual/data.md").read_text("utf-8")
