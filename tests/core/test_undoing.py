"""Undo's patches, and two tabs' edits to one text."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.core.characters import making
from rollbook.core.documents import undoing
from rollbook.core.documents.text_edits import joined
from rollbook.core.errors import InputError
from tests.support import Seat, ask, blank, values

TEXT = st.text("ab \n🎲", max_size=8).map(lambda it: f"{'x' * 60}{it}{'y' * 60}")
DOCUMENTS = st.recursive(
    st.dictionaries(st.sampled_from("abcde"), st.integers(0, 2) | TEXT),
    lambda inner: st.dictionaries(st.sampled_from("abcde"), inner | st.integers(0, 2) | TEXT),
    max_leaves=4,
)
WORDS = st.lists(st.sampled_from(["the", "old", "dog", "knows.\n"]), max_size=6).map(" ".join)


@given(DOCUMENTS, DOCUMENTS)
def test_a_patch_restores_any_document(old, new):
    assert undoing.undone(new, undoing.patch(old, new)) == old


@given(st.permutations("abcdef"), st.sets(st.sampled_from("abcdef")))
def test_removed_keys_come_back_in_their_places(keys, removed):
    old = {"rows": dict.fromkeys(keys, 0)}
    new = {"rows": {key: 1 for key in [*keys, "added"] if key not in removed}}
    assert list(undoing.undone(new, undoing.patch(old, new))["rows"]) == keys


def test_a_patch_holds_only_the_part_of_a_long_text_that_changed():
    before, after = ("a" * 9000 + middle + "b" * 9000 for middle in ("cat", "dog"))
    assert len(undoing.patch({"notes": before}, {"notes": after})) < 100


@pytest.mark.parametrize(
    "step", [{"ends": [1]}, {"ends": [1, 1], "old": [7]}, {"ends": [1, 1], "old": []}, {"at": "x"}]
)
def test_a_damaged_patch_is_refused_in_words(step):
    patch = json.dumps([{"path": ["notes"], "old": ["a"], "new": []} | step])
    with pytest.raises(InputError, match="nothing more to undo"):
        undoing.undone({"notes": "text"}, patch)


@pytest.mark.parametrize(
    ("base", "theirs", "ours", "both"),
    [
        ("", "He lied.", "She knows.", "He lied.\nShe knows."),
        ("Day one.", "Day one. Rain.", "Day one. Fog.", "Day one. Rain. Fog."),
        ("a b c", "A b c", "a b C", "A b C"),
        ("one\ntwo\nthree", "two\nthree", "one\ntwo\nthree\nfour", "two\nthree\nfour"),
        ("Owes 5 pesos", "Owes 7 pesos", "Owes 9 pesos", "Owes 7\n9 pesos"),
        ("The", "The baker.\nThe", "The dog", "The baker.\nThe dog"),
        ("Gone", "", "Gone for good", " for good"),
        ("It", "It wa", "It was", "It was"),
    ],
)
def test_two_edits_of_one_text_are_joined(base, theirs, ours, both):
    assert joined(base, theirs, ours) == both


@given(WORDS, st.data())
def test_joining_keeps_what_each_side_added(base, data):
    def edited(word):
        start = data.draw(st.integers(0, len(base)))
        return base[:start] + word + base[data.draw(st.integers(start, len(base))) :]

    both = joined(base, edited("THEIRS"), edited("OURS"))
    assert (both.count("THEIRS"), both.count("OURS")) == (1, 1)


def test_a_tap_that_changes_nothing_is_logged_and_setting_the_same_value_is_not(game):
    seat = Seat(blank(game, "screen"), "screen")
    seat.do("add-countdown", countdown="Fuse", start=0)
    (id,) = seat.character["countdowns"]
    seat.set(f"countdowns/{id}/left", 0)
    seat.do(f"tick:{id}")
    assert [it["text"] for it in seat.log] == ["Countdown: Fuse, from 0.", "Fuse: time is up."]


def test_a_reply_names_the_fields_that_it_used(game):
    state = {"data": json.dumps(blank(game, "screen"))}
    used = ask(game.id, "screen", "add-turn", state, turn="Storm", foe="", countdown="Fuse")["used"]
    assert {"turn", "foe", "countdown"} & set(used) == {"turn"}


def test_the_builders_character_keeps_its_seed_across_a_reload(game):
    done = ask(game.id, "builder", "rest", ask(game.id, "builder", "start")["state"], seed="one")
    again = ask(game.id, "builder", "show", done["state"], seed="two")
    assert again["records"] == done["records"] != []


def test_a_sheet_gives_fields_to_only_so_many_unknown_values(game):
    grid = {"grid": [list(range(100))] * 100, "samples": list(range(4000))}
    offered = values(game, making.generate(game, "a") | grid)
    assert "grid/0/99" in offered
    assert len(offered) < 1000


def test_imported_notes_with_windows_line_ends_are_no_second_edit(game):
    seat = Seat(making.generate(game, "a") | {"notes": "a\r\nb\r\nc"})
    seat.do("set:notes", base="a\nb\nc", **{"value:notes": "a\nb x\nc"})
    assert seat.character["notes"] == "a\nb x\nc"
