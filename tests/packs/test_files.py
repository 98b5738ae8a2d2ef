"""Files as people save them."""

import csv
import io
import unicodedata
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.core.packs.model import Findings
from rollbook.core.packs.tables.files import read_tables
from tests.packs.making import LUCHA, header, pack, playing, refused
from tests.support import SMALLEST

CLEAN = "Roll,Text\n1-3,Un niño\n4-5,no\n6,1-3\n"
MEANT = [([1, 2, 3], "Un niño"), ([4, 5], "no"), ([6], "1-3")]


def table_in(content, name="t.csv"):
    return playing(pack(game=SMALLEST, files={name: content})).rules.tables["house/t"]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " , "),
        "sep=;\n" + CLEAN.replace(",", ";"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("\n", ",,\n,,,\n"),
        "," + CLEAN.replace("\n", "\n,"),
        CLEAN.replace("Roll,Text", "ROLL,text"),
        CLEAN.replace("Roll,Text", "D6,Encounter"),
        CLEAN.replace("Roll,Text", "Tirada,Resultado"),
        CLEAN.replace("Roll,Text\n", ""),
        "Things met, at night\n\n" + CLEAN,
        "Night results,\n,\n" + CLEAN,
        "Text,Roll\nUn niño,1-3\nno,4-5\n1-3,6\n",
        CLEAN.replace("1-3,", "1–3,").replace("4-5", "4 to 5").replace("6,", "6.0,"),
        CLEAN.replace("1-3,", "'1-3,").replace("4-5", '="4-5"'),
        CLEAN.replace("Roll,", "Chance,"),
        "Min,Max,Text\n1,3,Un niño\n4,5,no\n6,6,1-3\n",
        "Min,Max,Text\n1.0,3.0,Un niño\n4.0,5.0,no\n6.0,6.0,1-3\n",
        "Max,Text,Min\n3,Un niño,1\n5,no,4\n6,1-3,6\n",
        "Result;FROM;TO\nUn niño;1;3\nno;4;5\n1-3;6\n",
        '"Roll","Text"\n"1-3","Un niño"\n"4-5","no"\n"6","1-3"',
    ],
)
def test_a_csv_gives_the_same_table_however_it_was_saved(content):
    table = table_in(content)
    assert [(list(row.totals), row.text) for row in table.rows] == MEANT
    assert table.dice == "d6"


@pytest.mark.parametrize(
    "content",
    [
        "1-3 Un niño\n4-5 no\n6 1-3\n",
        "Night\n\n1–3: Un niño\n4–5: no\n6: 1-3\n",
        "1-3\tUn niño\r\n4-5\tno\r\n6\t1-3\r\n",
        "d6 Result\n1-3. Un niño\n4-5. no\n6. 1-3",
        CLEAN,
        f"```csv\n{CLEAN}```\n",
        "| d6 | Result |\n|:---|---|\n| 1-3 | Un niño |\n| 4-5 | no |\n| 6 | 1-3 |\n",
    ],
)
def test_a_list_may_have_ranges(content):
    assert [(list(row.totals), row.text) for row in table_in(content, "t.txt").rows] == MEANT


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.txt", "3 goblins\nno\n1-3\nRain, then sun\n"),
        ("t.txt", "# Weather\n\n- 3 goblins\n- no\n- 1-3\n- Rain, then sun"),
        ("t.csv", "3 goblins\nno\n1-3\nRain, then sun\n"),
        ("t.csv", 'Weather\nRESULT\n3 goblins\nno\n\n1-3\n"Rain, then sun"\n'),
        ("t.csv", "3 goblins;;\nno;;\n;;\n1-3;;\nRain, then sun;;\n"),
    ],
)
def test_a_plain_list_is_its_lines(name, content):
    rows = table_in(content, name).rows
    assert [row.text for row in rows] == ["3 goblins", "no", "1-3", "Rain, then sun"]


@pytest.mark.parametrize(
    "lines",
    [
        ["Ortiz, the name, the legend", "Vega, a nobody"],
        ["A coin, old", "A ring, gold"],
        ["1 goblin", "2 orcs", "3 trolls"],
        ["Gold", "Name", "Item"],
        ["10% off", "50% off"],
    ],
)
def test_a_list_that_only_looks_like_columns_loses_nothing(lines):
    assert [row.text for row in table_in("\n".join(lines), "t.txt").rows] == lines


@pytest.mark.parametrize(("last", "rows"), [("Total,4", 2), ("Total,2", 3), ("Hail,4", 3)])
def test_a_spreadsheets_total_is_no_result(last, rows):
    assert len(table_in(f"Text,Weight\nRain,3\nSun,1\n{last}\n").rows) == rows


@pytest.mark.parametrize(
    "weights",
    [
        ("7", "1"),
        ("87.5%", "12.5%"),
        ("87,500 %", "12,500\xa0%"),
        ("0.875", ".125"),
        ("0,875", "0,125"),
        ("7.0000", ""),
        ("7 000", "1\u202f000"),
        ("7'000", "1000"),
        ("7,000.00", "1,000.00"),
        ("7.000.000", "1.000.000,0"),
        ("7E-05", "1.00E-05"),
    ],
)
def test_weights_give_the_same_chances_however_a_spreadsheet_shows_them(weights):
    table = table_in("Weight;Text\n{};Rain\n{};Sun\n".format(*weights))
    assert table.chances() == [Fraction(7, 8), Fraction(1, 8)]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("t.csv", "Result,Probability\nRain,0.25\nSun,0.75\n"),
        ("t.csv", "Result,Frequency\nRain,1\nSun,3\n"),
        ("t.csv", "%,Weather\n25,Rain\n75,Sun\n"),
        ("t.csv", "Result,Weight (%)\nRain,25\nSun,75\n"),
        ("t.csv", "Result,Probabilidad\nRain,25%\nSun,75%\nTotal,100%\n"),
        ("t.txt", "25% Rain\n75 %: Sun\n"),
    ],
)
def test_chances_count_whatever_their_column_is_called(name, content):
    table = table_in(content, name)
    assert [row.text for row in table.rows] == ["Rain", "Sun"]
    assert table.chances() == [Fraction(1, 4), Fraction(3, 4)]


def test_a_line_that_only_starts_like_a_markdown_rule_is_a_result():
    rows = table_in(" " * 20_000 + "|--- a ladder\nA rope\n", "t.txt").rows
    assert [row.text for row in rows] == ["|--- a ladder", "A rope"]


def test_the_ends_of_ranges_are_read_in_a_sheet_sorted_by_its_results():
    table = table_in("Result,Min,Max\nFog,6,6\nRain,3,5\nSun,1,2\n")
    assert table.chances() == [Fraction(1, 6), Fraction(3, 6), Fraction(2, 6)]


def test_numbers_that_are_neither_rolls_nor_chances_stay_notes():
    table = table_in("Result,Min,Max,Morale\nRats,2,12,10%\nWolves,1,4,60%\n")
    assert (table.dice, table.chances()) == ("", [])
    assert table.rows[0].note == "Min: 2; Max: 12; Morale: 10%"


def test_the_total_of_rounded_percentages_is_no_result():
    assert len(table_in("Text,Chance\na,33.3%\nb,33.3%\nc,33.3%\nTotal,100.0%\n").rows) == 3


def test_rows_with_decimal_weights_keep_their_worth_beside_a_games_own():
    files = {"more.csv": "Weight,Text\n0.5,Pech\n"}
    made = playing(pack("tables: {surnames: {rows: {add: more.csv}}}", files=files))
    first, *_, added = made.rules.tables["surnames"].chances()
    assert added == first / 2


def test_a_title_names_the_table_and_other_columns_become_notes():
    table = table_in("Street loot\nWeight;Item;Price;Tags\n2,0;A ring;$5;gold, small\n1;Gum\n")
    assert table.name == "Street loot"
    ring, gum = table.rows
    assert (ring.weight, ring.note, ring.tags, gum.weight) == (2, "Price: $5", ("gold", "small"), 1)


@pytest.mark.parametrize(
    ("rolls", "dice"),
    [
        (("01-50", "51-00"), "d100"),
        (("2-6", "7-12"), "2d6"),
        (("11-36", "41-66"), "d66"),
        (("1-9999", "10000"), "d10000"),
    ],
)
def test_the_dice_follow_from_the_rolls(rolls, dice):
    assert table_in("".join(f"{roll},x\n" for roll in rolls)).dice == dice


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.encode("cp1252"), "Save it as UTF-8"),
        (b"PK\3\4\0\0\0\0abc", "not a text file"),
        (CLEAN.replace("1-3,", "03-Jan,"), "line 2: “03-Jan” is a date"),
        (CLEAN.replace("4-5,", "4/5/2026,"), "line 3: “4/5/2026” is a date"),
        (CLEAN.replace("no", "no, never"), "line 3: this row has more cells than the header"),
        (CLEAN.replace("no", '"no'), "line 3: a quotation mark opens a cell"),
        (CLEAN.replace("no", ""), "line 3: tables.house/t.rows.1: this row has no text"),
        ("5,Common\n2,Rare\n1,Unique\n", "could be rolls or weights"),
        ("Ring,gold\nCoin,old\n", "none is named"),
        ("Weight,Text\noften,a\n", "line 2: tables.house/t.rows.0.weight: expected a number"),
        ("Weight;Text\n1,500;a\n", "line 2: “1,500” could be 1500 or 1.5"),
        ("Weight;Text\n1.000;a\n", "line 2: “1.000” could be 1000 or 1. Write 1000, or 1.0000"),
        ("d6,Text,d6,Text\n1,a,4,b\n", "looks like two tables"),
        ("From,To,Text\n1,2,a\n3,4,b\n6,6,c\n", "a gap: a roll of 5"),
        ("Min,Max,Text\n,2,a\n3,5,b\n6,6,c\n", "line 2: tables.house/t.rows.0: “?-2” is not"),
        ("Roll,Text\nn/a,a\n3-6,b\n", "line 2: tables.house/t.rows.0: “n/a” is not a roll"),
        ("", "the table has no rows"),
    ],
)
def test_an_ambiguous_file_is_refused_with_the_cause(content, message):
    found = refused(pack(game=SMALLEST, files={"t.csv": content}))
    assert message in found[0]
    assert found[0].startswith("house/t.csv")


def test_a_workbook_is_asked_for_as_csv():
    assert "save this spreadsheet as" in refused(pack(files={"t.xlsx": b"PK"}))[0]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "  \r\n\r\n"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text.replace(": ", ":\xa0").replace("  ", "\xa0 "),
        lambda text: f"---\n{text}\n...\n",
        lambda text: text.replace("licence", "license").replace("nahual", "Nahual"),
        lambda text: f"page: moves\nsource: ours\nterms:\n{text}",
    ],
)
def test_yaml_gives_the_same_rules_however_it_was_saved(saved):
    text = f"{header()}{LUCHA}tables: {{house/t: {{name: Niño, rows: [no, 1-3, 010, null]}}}}"
    rules = playing(pack(files={"pack.yaml": saved(text)})).rules
    table = rules.tables["house/t"]
    assert (table.name, [row.text for row in table.rows]) == ("Niño", ["no", "1-3", "010", "null"])
    assert (rules.moves["house/lucha"].source, rules.packs["house"].licence) == ("pack", "CC0")


CELL = st.text("abñ ,;\t\"'|\n1-", min_size=1).filter(lambda it: it[0].isalpha())


@given(st.lists(CELL, min_size=1, max_size=5), st.sampled_from(",;\t"), st.booleans())
def test_what_a_spreadsheet_writes_is_read_back(texts, separator, titled):
    out = io.StringIO()
    rows = [["A title", ""]] * titled + [["Roll", "Text"], *enumerate(texts, 1)]
    csv.writer(out, delimiter=separator, lineterminator="\n").writerows(rows)
    (table,) = read_tables("t.csv", out.getvalue(), found := Findings())
    read = [row["text"] for row in table["rows"]]
    assert (read, found.problems) == ([" ".join(t.split()) for t in texts], [])
