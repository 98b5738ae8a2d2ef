"""What holds for every game's saved sheets."""

import json
import os
import subprocess
import sys
from base64 import b64encode
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markupsafe import escape

from rollbook import library
from rollbook.core.characters import checking, making
from rollbook.core.documents import changes, saves
from tests.mashing import mash
from tests.support import HOSTILE, ROOT, Seat, ask, blank, tries, values


@settings(max_examples=tries(2, 25))
@given(seed=st.integers())
def test_undo_restores_any_sequence_of_actions(game, seed):
    seat = Seat(making.party(game, str(seed), 3)[0])
    history = mash(seat, Random(seed), tries(12, 25))
    assert history
    for before in reversed(history):
        seat.do("undo")
        assert seat.character == before
    assert "nothing more" in seat.attempt("undo")["error"]


def test_a_foe_with_no_health_left_is_said_to_be_out(game):
    seat = Seat(blank(game, "screen"), "screen")
    seat.do("add-foe")
    (id,) = seat.character["foes"]
    assert "Out of the fight" not in seat.html  # It has yet to be given any.
    seat.set(f"foes/{id}/health", 1)
    assert "Foe is out of the fight." in seat.do(f"lower:foes/{id}/health")
    assert "Out of the fight" in seat.html
    assert "out of the fight" not in seat.do(f"lower:foes/{id}/health")
    seat.set(f"foes/{id}/health", 2)
    assert "Out of the fight" not in seat.html


def test_an_action_gives_the_same_result_whenever_its_seed_is_played(game):
    seats = [Seat(making.generate(game, "twice")) for _ in range(2)]
    for seat in seats:
        mash(seat, Random(1), tries(6, 20))
    assert seats[0].data == seats[1].data


def test_a_reply_is_the_same_in_every_process(some_game):
    state = {"data": json.dumps(making.generate(some_game, "twice"))}
    request = {"game": some_game.id, "widget": "character", "action": "show", "state": state}
    script = "from rollbook import api; print(ascii(api.handle(input())))"
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script],
            input=json.dumps(request),
            text=True,
            env=os.environ | {"PYTHONHASHSEED": seed},
        )
        for seed in "12"
    )
    assert "rb-button" in first
    assert hash(first) == hash(second)  # A diff of two whole sheets would take minutes.


def test_taking_back_old_changes_keeps_later_ones():
    recorded = list(
        changes.between({"xp": 1, "a": {"b": "x"}}, {"xp": 2, "a": {"b": "y"}, "new": 1})
    )
    assert changes.taken_back({"xp": 7, "a": {"b": "z"}, "new": 1}, recorded) == {
        "xp": 6,
        "a": {"b": "z"},
    }


def test_every_number_can_be_set_by_hand_and_an_illegal_one_warns(game):
    seat = Seat(making.generate(game, "by hand"))
    assert list(checking.problems(game, seat.character | {"play": {}})) == []
    for id in seat.character["attributes"]:
        seat.set(f"attributes/{id}", -40)
        assert seat.character["attributes"][id] == -40
    assert "is -40, and the rules allow no less" in seat.html


@pytest.mark.parametrize("extreme", [-999_999_999, 999_999_999])
def test_absurd_numbers_never_stop_a_sheet(game, extreme):
    seat = Seat(making.generate(game, "absurd"))
    for key, value in values(game, seat.character).items():
        if value.kind == "number":
            seat.set(key, extreme)
    seat.log.clear()
    assert mash(seat, Random(0), tries(6, 40))


def test_a_players_text_stays_text_on_the_sheet(game):
    seat = Seat(making.party(game, "text", 2)[0])
    for key, value in values(game, seat.character).items():
        if value.kind in ("text", "notes"):
            seat.set(key, HOSTILE)
    seat.log.clear()
    mash(seat, Random(0), tries(4, 10))
    assert str(escape(HOSTILE)) in seat.html
    assert "<img" not in seat.html


def test_a_sheet_whose_rules_are_gone_still_plays(game):
    character = making.generate(game, "old")
    text = json.dumps(character)
    for id in character["labels"]:
        text = text.replace(f'"{id}"', f'"gone-{id}"')
    assert mash(Seat(json.loads(text)), Random(0), tries(6, 30))


def test_keys_that_we_dont_know_survive_play(game):
    mine = [10**30] * 101  # Too long for the hand editor, which the mashing would use.
    seat = Seat(making.generate(game, "keys") | {"mine": mine, "play": {"also": "mine"}})
    mash(seat, Random(0), tries(4, 10))
    assert (seat.character["mine"], seat.play["also"]) == (mine, "mine")


def test_characters_come_back_equal_from_a_file_and_from_a_link(game):
    for seed in range(tries(20, 1000)):
        character = making.generate(game, str(seed))
        kept = {"id": "abc", "updated": "2026-01-02T03:04:05.000Z", "party": "Friday"}
        log = [{"text": "Rolled.", "at": kept["updated"]}]
        (from_file,) = library.offers(
            library.read(saves.to_json(character | kept | {"log": log}).encode())
        )
        (from_link,) = library.offers(
            library.pasted(f"https://x.example/#c={saves.to_link(character | kept)}")
        )
        assert json.loads(from_file["data"]) == json.loads(from_link["data"]) == character
        assert (from_file["log"], from_link["log"]) == (log, [])
        assert (
            {key: from_file[key] for key in kept} == {key: from_link[key] for key in kept} == kept
        )


def test_what_was_saved_in_format_1_opens_whole_and_plays(game):
    content = (ROOT / f"tests/saved/format-1-{game.id}.json").read_bytes()
    saved = json.loads(content)
    found = ask(None, "library", "read", file=b64encode(content).decode())["state"]
    for document, record in zip(saved["characters"] + saved["screens"], found, strict=True):
        kept = {key: record[key] for key in ("id", "updated", "party", "log")}
        assert json.loads(record["data"]) | kept == document
        seat = Seat(json.loads(record["data"]), record["kind"])
        assert record["kind"] == "screen" or str(escape(document["name"])) in seat.html
        seat.log = list(record["log"])
        while seat.log:
            seat.do("undo")
        assert mash(seat, Random(0), 5)


def test_the_lab_charts_along_every_dial(game):
    for dial in (dial for dial in game.rolls.dials if dial.charted):
        chart = ask(game.id, "lab", "change", **{"along:1": dial.field})["slots"]["chart:1"]
        assert chart.count('<th scope="row">') == len(dial.values)
