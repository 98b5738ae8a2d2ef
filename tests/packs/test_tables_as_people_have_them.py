"""Tables from PDFs, notes and other tools. The chances are worked out by hand."""

import io
import json
from fractions import Fraction
from zipfile import ZipFile

import pytest

from rollbook import games
from rollbook.core.errors import RulesError
from rollbook.core.packs.reading import read_pack
from tests.packs.making import header, pack, refused
from tests.support import ROOT, SMALLEST, cases

FILES = ROOT / "tests/cases/tables"
# What each case's cause is called in our message.
SAID = {
    "two columns of rows": "two columns of rows",
    "the dice aren't named": "Name the dice",
    "it isn't UTF-8": "not UTF-8",
    "a spreadsheet turned the ranges into dates": "is a date",
    "it is a pack, and its name should end in .yaml": "should end in .yaml",
    "it is a Perchance generator, not a plain list": "Perchance",
}
REACTION = {"Attack": "5/12", "Talk": "5/12", "Help": "1/6"}
HALVES = {"Rats": "1/2", "Bats": "1/2"}


def read(name, content, **how):
    content = content if isinstance(content, bytes) else content.encode()
    return read_pack(name, {name: content}, games.ids(), **how)


def tables_in(one):
    return [it for it in games.with_packs(SMALLEST, [one]).rules.tables.values() if it.owner]


def chances(table):
    each = table.chances() or [Fraction(1, len(table.rows))] * len(table.rows)
    return {row.text: str(chance) for row, chance in zip(table.rows, each, strict=True)}


@pytest.mark.parametrize("case", cases("tables"), ids=lambda it: it["file"])
def test_case(case):
    one = read(case["file"], (FILES / case["file"]).read_bytes())
    if cause := case.get("refused") or case.get("or_refused"):
        with pytest.raises(RulesError, match=SAID[cause]):
            tables_in(one)
    elif "tables" in case:
        assert {it.name: chances(it) for it in tables_in(one)} == case["tables"]
    else:
        assert list(map(chances, tables_in(one))) == [case["chances"]]


@pytest.mark.parametrize(
    ("name", "text", "meant"),
    [
        ("t.txt", "2d6 Reaction\n6- Attack\n7-9 Talk\n10+ Help", REACTION),
        ("t.txt", "Reaction (2d6)\n6 or less Attack\n7–9 Talk\n10 or more Help", REACTION),
        ("t.csv", "Roll (2d6),Result\n≤6,Attack\n7 to 9,Talk\n10 and up,Help", REACTION),
        (
            "t.csv",
            "Result;Wurf\nAttack;2-6\nTalk;7-9\nHelp;10-12",
            REACTION,
        ),
        (
            "t.txt",
            "| Mood | 2d6 |\n|---|---|\n| Attack | 2-6 |\n| Talk | 7-9 |\n| Help | 10+ |",
            REACTION,
        ),
        (
            "t.md",
            "# A\n\nA | b.\n\n## Reaction\n\n2d6|Mood\n--|--\n6-|Attack\n7-9|Talk\n10+|Help\n",
            REACTION,
        ),
        ("t.txt", "d10 Vermin\n1-5 Rats\n6-0 Bats", HALVES),
        ("t.txt", "0-4 Rats\n5-9 Bats", HALVES),
        ("t.txt", "d%\n01-50\nRats\n51-00\nBats", HALVES),
        ("t.txt", "1 Rats\n2 Bats", HALVES),
        ("t.txt", "1 - Rats\n2 - Bats", HALVES),
        ("t.txt", "1- Rats\n2- Bats", HALVES),
        ("t.txt", "- **1-2:** Rats\n- **3-4:** Bats\n\nRoll twice at night.", HALVES),
        ("t.txt", "[1-2]Rats\n[3-4]Bats", HALVES),
        ("t.txt", "Vermin:\nRats\nBats", HALVES),
        ("t.txt", "| d2 | Vermin |\n|--|--|\n| 1 | Rats |\n| 2 | Bats |\n\nA note.", HALVES),
        ("t.txt", "- 5 Rats\n- 2 Bats", {"5 Rats": "1/2", "2 Bats": "1/2"}),
        ("t.txt", "2dF Luck\n-2 to 0 Bad\n1+ Good", {"Bad": "2/3", "Good": "1/3"}),
        ("Крысы и мыши.txt", "Rats\nBats", HALVES),
        ("t.csv", "Name,Number\nRats,2d6\nBats,1", HALVES),
        ("t.txt", "| Monster | Lair |\n|---|---|\n| Rats | Drains |\n| Bats | Roofs |", HALVES),
    ],
)
def test_a_table_is_read_as_it_was_meant(name, text, meant):
    assert list(map(chances, tables_in(read(name, text)))) == [meant]


def test_tables_that_follow_each_other_are_told_apart_and_the_first_has_the_files_id():
    text = "d4 Weather\n1-3 Rain\n4 Sun, and [[Loot]]\n\nLoot\nd6 Item\n1-2 Gold\n3-6 Lint\n"
    weather, loot = tables_in(read("day.txt", text))
    assert (weather.id, loot.id, weather.rows[1].calls) == ("day/day", "day/day-loot", [loot.id])
    assert chances(loot) == {"Gold": "1/3", "Lint": "2/3"}


DOUBTFUL = {
    "weights.txt": "5 Common\n2 Rare\n1 Unique",
    "after.txt": "Rats 1-3\nBats 4-5\nCats 6",
    "times.txt": "Rats x3\nBats x2\nCats",
    "commas.txt": "Rats, 3\nBats, 1",
    "lists.txt": "d6 Vermin\n1, 2 Rats\n3, 4, 5 Bats\n6 Cats",
    "tabs.txt": "Ring\tgold\nCoin\told",
    "one-line.txt": "1 Rats 2 Bats 3 Cats",
    "gap.txt": "d6 Vermin\n1 Rats\n2 Bats\n3 Cats\n6 Hats",
    "plus.txt": "2-6 Nothing\n7-10 Bandits\n11+ A dragon",
    "perchance.txt": (FILES / "perchance.txt").read_text("utf-8"),
}


@pytest.mark.parametrize("name", DOUBTFUL)
def test_what_looks_numbered_is_refused_unless_it_was_stored_and_then_it_opens_as_it_did(name):
    with pytest.raises(RulesError):
        tables_in(read(name, DOUBTFUL[name]))
    (table,) = tables_in(stored := read(name, DOUBTFUL[name], is_stored=True))
    lines = [" ".join(it.split()) for it in DOUBTFUL[name].split("\n") if it]
    assert ([it.text for it in table.rows], table.chances()) == (lines, [])
    assert (table.id, len(stored.warnings)) == (f"{name[:-4]}/{name[:-4]}", 1)


def test_a_stored_packs_misread_chances_are_corrected():
    stored = read("t.csv", "Die Roll,Result\n1-5,Nothing\n6,A dragon", is_stored=True)
    assert (chances(*tables_in(stored)), stored.warnings) == (
        {"Nothing": "5/6", "A dragon": "1/6"},
        [],
    )


@pytest.mark.parametrize("row", ["Room #3", "Warning: a trap", "[[surnames]]", "#1 fan"])
def test_a_row_that_yaml_misreads_is_told_to_be_quoted(row):
    text = (
        f"tables:\n  house/t:\n    name: T\n    rows:\n      - Rain # A comment.\n      - {row}\n"
    )
    (problem,) = refused(pack(text))
    assert ("line 7" in problem, "ut quotes round" in problem) == (True, True)


def zipped(files):
    with ZipFile(out := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content, 8)
    return out.getvalue()


def test_a_zipped_folder_is_that_folder():
    files = {"finds/pack.yaml": header("finds", SMALLEST), "finds/t.txt": "Rats\nBats"}
    one = read("Download (2).zip", zipped(files | {"__MACOSX/finds/._t.txt": "\0"}))
    assert [(it.id, chances(it)) for it in tables_in(one)] == [("finds/t", HALVES)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"PK\3\4", "damaged"), (zipped({"t.txt": "a" * 20_000_001}), "20 MB")],
    ids=len,
)
def test_a_bad_zip_is_refused(content, cause):
    assert cause in read("t.zip", content).problems[0]


def test_check_shows_how_each_table_was_read(run):
    told = run("check", str(FILES / "die-roll-header.csv")).stdout
    assert [it.split() for it in told.splitlines()[1:]] == [
        ["Die", "roll", "header:", "2", "rows", "on", "d6"],
        ["83.3%", "1-5", "Nothing"],
        ["16.7%", "6", "A", "dragon"],
    ]
    (table,) = json.loads(run("check --json", str(FILES / "foundry-loot.json")).stdout)["tables"]
    assert (table["dice"], table["first_rows"][0]["chance"]) == ("1d4", "1/4")
