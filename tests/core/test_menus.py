"""The settings that have several values, which a table sets for its whole party."""

import json

import pytest

import rollbook
from rollbook import games
from rollbook.core.characters import checking, making
from tests.support import ask, tries

CASES = [
    ("woah", {"level": "high-power"}, {"level": "high-power"}),
    (
        "shadows",
        {"era": "jazz-age", "powers": "off"},
        {"era": "jazz-age", "psychic_allowed": False},
    ),
    # The largest pools are the reference's: 3 dice up to grade 3, and 7 at grade 10.
    ("now", {"grade": "2"}, {"grade": 2, "max_pool": 3}),
    ("now", {"grade": "10"}, {"grade": 10, "max_pool": 7}),
]


def fields(asked):
    return {"settings": "shown"} | {f"setting:{id}": it for id, it in asked.items()}


def made(reply):
    return json.loads(reply["files"]["json"])


@pytest.mark.parametrize(("id", "asked", "expected"), CASES)
def test_a_party_and_any_newcomer_have_what_was_set_and_its_link_sets_it_again(id, asked, expected):
    party = ask(id, "party", "new", size=3, **fields(asked))
    replaced = ask(id, "party", "replace:0", party["state"], "next", **fields({}))
    for member in (*made(party)["characters"], *made(replaced)["characters"]):
        assert {key: member[key] for key in expected} == expected
        assert list(checking.problems(games.load(id), member)) == []
    opened = ask(id, "party", "open", link=replaced["state"])
    assert {name: opened["fields"][f"setting:{name}"][0] for name in asked} == asked


@pytest.mark.parametrize(("id", "asked", "expected"), CASES)
def test_the_command_line_and_python_give_the_same_party(run_json, id, asked, expected):
    flags = " ".join(f"--with {name}={it}" for name, it in asked.items())
    party = run_json(f"party {id} --seed friday --size 2 {flags}")["characters"]
    book = rollbook.Book(games.load(id))
    assert party == book.party(2, seed="friday", settings=asked)
    assert all(it in book.menus[name] for name, it in asked.items())
    alone = book.character(seed=party[1]["seed"], settings=asked)
    assert alone["choices"] == party[1]["choices"]
    assert {key: alone[key] for key in expected} == expected


def test_menus_at_their_defaults_change_nothing(game):
    usual = {it.id: it.default for it in game.menus}
    assert rollbook.Book(game).party(seed="0", settings=usual) == making.party(game, "0", 4)


def test_every_option_of_every_menu_makes_legal_characters(game):
    book = rollbook.Book(game)
    asked = [{id: it} for id, options in book.menus.items() for it in options] or [{}]
    for settings in asked:
        for seed in range(tries(2, 100)):
            assert list(checking.problems(game, book.character(seed=seed, settings=settings))) == []


def test_changing_the_grade_in_the_generator_keeps_the_life_so_far():
    first = ask("now", "generator", "new")
    for grade in (3, 8):
        changed = ask("now", "generator", "switch", first["state"], **fields({"grade": str(grade)}))
        assert len(made(changed)["careers"]) == grade
        assert made(changed)["life"][:2] == made(first)["life"][:2]
        assert f"Starting grade: {grade}" in changed["slots"]["sheet"]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--with grade=99", "can't be “99”. Choose 2, 3"),
        ("--with grade", "needs a value"),
        ("--without grade", "needs a value"),
        ("--with issued-kit=maybe", "True or False"),
        ("--with era=x", "Choose issued-kit or grade"),
    ],
)
def test_a_wrong_setting_is_named(run, flags, cause):
    assert cause in run(f"party now {flags}").output
