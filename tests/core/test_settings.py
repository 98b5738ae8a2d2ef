"""A generator's settings, on a game that is given one: a lamp, issued unless it is bought."""

import json

import pytest
from click.testing import CliRunner

import rollbook
from rollbook import games
from rollbook.cli import main
from rollbook.core.characters import checking, making
from rollbook.core.characters.settings import KEY, Setting
from rollbook.core.characters.steps import Write
from rollbook.core.documents import saves
from tests.support import SMALLEST, Seat, ask, blank

ISSUED = Setting("issued", "Issued lamp", default=True)
OFF = {"settings": "shown"}
ON = OFF | {"setting:issued": "on"}


def lamp_of(choices):
    return "issued" if ISSUED.is_on(choices) else "bought"


@pytest.fixture
def lamps(monkeypatch):
    game = games.load(SMALLEST)
    shape, finish = type(game), type(game).finish
    about = {"label": "Lamp", "rule": game.steps[0].rule}
    steps = [
        *game.steps,
        Write(id="oil", follows=("issued",), suggest=lambda c, _: lamp_of(c), **about),
        Write(id="shop", applies=lambda c: not ISSUED.is_on(c), suggest=lambda *_: "Ada", **about),
    ]
    monkeypatch.setattr(shape, "settings", (ISSUED,))
    monkeypatch.setattr(shape, "finish", lambda it, c: finish(it, c) | {"lamp": lamp_of(c)})
    monkeypatch.setattr(game, "steps", steps)
    return game


def made(reply):
    return json.loads(reply["files"]["json"])


def test_no_step_takes_the_id_of_a_setting_or_their_key(game):
    assert not {step.id for step in game.steps} & {KEY, *(it.id for it in game.settings)}


@pytest.mark.parametrize(("fields", "lamp"), [({}, "issued"), (ON, "issued"), (OFF, "bought")])
def test_steps_and_finish_read_the_switch_and_check_agrees(lamps, fields, lamp):
    first = ask(lamps.id, "generator", "new", **fields)
    locked = ask(lamps.id, "generator", "new", first["state"], "next", lock="name", **fields)
    rerolled = ask(lamps.id, "generator", "reroll:oil", first["state"])
    party = ask(lamps.id, "party", "new", **fields)
    replaced = ask(lamps.id, "party", "replace:0", party["state"], "next", **fields)
    for it in (made(first), made(locked), made(rerolled), *made(replaced)["characters"]):
        assert (it["lamp"], it["choices"]["oil"]) == (lamp, lamp)
        assert ("shop" in it["choices"]) == (lamp == "bought")
        assert list(checking.problems(lamps, it)) == []
    switch = ["on"] if lamp == "issued" else []
    for widget, reply in (("generator", first), ("party", party)):
        opened = ask(lamps.id, widget, "open", link=reply["state"])
        assert opened["fields"]["setting:issued"] == switch
    assert ("Issued lamp: off" in first["slots"]["sheet"]) == (lamp == "bought")


def test_a_switch_changes_only_what_follows_it_and_is_not_locked(lamps):
    first = ask(lamps.id, "generator", "new")
    before = made(first)["choices"]
    assert before.pop("settings") == ["issued"]
    after = made(ask(lamps.id, "generator", "switch", first["state"], "next", **OFF))
    assert after["choices"] == before | {"oil": "bought", "shop": "Ada"}
    locked = made(ask(lamps.id, "generator", "switch", first["state"], lock="oil", **OFF))
    assert locked["choices"] == before | {"shop": "Ada"}


@pytest.mark.parametrize("held", [None, 7, "issued", [["issued"]], {"issued": True}])
def test_a_character_that_lists_no_setting_has_it_off(lamps, held):
    character = making.generate(lamps, "old", [])
    assert KEY not in character["choices"]
    character["choices"] |= {} if held is None else {KEY: held}
    assert list(checking.problems(lamps, character)) == []
    reply = ask(lamps.id, "generator", "reroll:name", saves.to_link(character))
    assert made(reply)["lamp"] == "bought"


def test_the_builder_keeps_its_switch_for_the_next_character(lamps):
    def built():
        reply = seat.attempt("show")
        character = json.loads(reply["records"][0]["data"])
        assert list(checking.problems(lamps, character)) == []
        return character["lamp"], " checked" in reply["slots"]["settings"]

    seat = Seat(blank(lamps, "builder"), "builder")
    assert seat.do("switch", **OFF) == "Issued lamp: off."
    for _ in range(2):
        for action in ("start", "reroll", "next", "rest"):
            seat.do(action)
        assert built() == ("bought", False)
    seat.do("switch", **ON)
    assert built() == ("issued", True)
    seat.do("switch", **OFF)
    assert built() == ("bought", False)


def test_the_command_line_and_python_set_it(lamps):
    def run(*words):
        return CliRunner().invoke(main, [words[0], lamps.id, "--json", *words[1:]])

    assert json.loads(run("character").output)["lamp"] == "issued"
    assert json.loads(run("character", "--without", "issued").output)["lamp"] == "bought"
    party = json.loads(run("party", "--without", "issued").output)["characters"]
    assert {it["lamp"] for it in party} == {"bought"}
    assert "Choose issued" in run("character", "--with", "lamp").output
    assert "both on and off" in run("party", "--with", "issued", "--without", "issued").output

    book = rollbook.Book(lamps)
    assert book.settings == {"issued": True}
    assert book.character()["lamp"] == "issued"
    assert book.character(settings={"issued": False})["lamp"] == "bought"
    assert book.party(2, settings={"issued": False})[1]["lamp"] == "bought"
    for wrong in ({"lamp": True}, {"issued": "no"}):
        with pytest.raises(rollbook.InputError):
            book.character(settings=wrong)
