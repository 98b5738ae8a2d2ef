"""What every game's live sheet holds: its words, boxes, gear, chances and paper."""

import json
from random import Random

import pytest
from lxml import html

from rollbook import games
from rollbook.core.characters import making, meters
from tests.support import HOSTILE, SMALLEST, Seat, ask, tries


def page(seat, slot="sheet", **viewer):
    slots = ask(seat.game, "character", "show", {"data": seat.data}, **viewer)["slots"]
    return html.fragment_fromstring(slots[slot], create_parent=True) if slot in slots else None


def carrying(text):
    return Seat(making.generate(games.load(SMALLEST), "a") | {"belongings": text})


def key_of(seat, name):
    (field,) = (
        it for it in page(seat).xpath(".//*[@id='rb-things']//textarea") if it.text.strip() == name
    )
    return field.name.partition(":")[2]


@pytest.mark.parametrize("seed", range(tries(2, 20)))
def test_all_that_names_a_character_is_in_view_with_nothing_unfolded(game, seed):
    made = making.party(game, str(seed), 3)[0]
    words = page(Seat(made)).text_content()
    # The sheet has buttons or a menu in place of these, under other words.
    sections = [it for it in game.sheet(made).sections if it.title not in ("Attacks", "Skills")]
    names = [it.label.partition(" ×")[0] for section in sections for it in section.entries]
    missing = [it for it in names if it.rstrip(" +−0123456789") not in words]
    assert set(missing) <= {"Carried", "Cash"}


def test_a_tap_leaves_out_what_is_unseen(game):
    seat = Seat(making.generate(game, "a"))
    assert not page(seat, unseen=["gear"]).xpath(".//*[@id='rb-things']")
    assert page(seat, "paper", unseen=["paper"]) is None


def test_gear_keeps_every_other_line_as_it_was_typed():
    seat = carrying("  A locket,  tarnished\r\n\nRope ×2")
    seat.do("gear-add", thing=" Rope ")
    seat.do("gear-add", thing=HOSTILE)
    assert seat.character["belongings"] == f"  A locket,  tarnished\n\nRope ×3\n{HOSTILE}"
    assert "<img" not in seat.html
    key = key_of(seat, "Rope")
    seat.do(f"gear-name:{key}", **{f"thing:{key}": "Silk rope"})
    assert "no longer on the page" in seat.attempt(f"gear-count:-:{key}")["error"]
    seat.do(f"gear-count:-:{key_of(seat, HOSTILE)}")
    assert seat.character["belongings"].splitlines()[2:] == ["Silk rope ×3"]


def test_gear_counts_whatever_is_added_and_taken():
    seat, random, counts = carrying(""), Random(1), dict.fromkeys(["Rope", "x2", "×", "Oil 2"], 0)
    for _ in range(25):
        name = random.choice(list(counts))
        if counts[name] and random.random() < 0.5:
            seat.do(f"gear-count:-:{key_of(seat, name)}")
            counts[name] -= 1
        else:
            seat.do("gear-add", thing=name)
            counts[name] += 1
    lines = {name + f" ×{n}" * (n > 1) for name, n in counts.items() if n}
    assert set(seat.character["belongings"].splitlines()) == lines


def test_gear_past_its_limit_is_refused_and_nothing_is_lost():
    seat = carrying("a" * 19_998)
    assert "20,000" in seat.attempt("gear-add", thing="Rope")["error"]
    assert "Name the thing" in seat.attempt("gear-add", thing=" ")["error"]


@pytest.mark.parametrize(
    ("game_id", "label", "boxes"),
    # Woah! gives 2 to 4 hit boxes. Hit points are twice Brawn and Will, which go up to 6.
    [("woah", "Hit boxes", 4), ("shadows", "Damage", 24), ("nahual", "XP", 5)],
)
def test_a_blank_sheet_has_boxes_for_the_largest_legal_value(game_id, label, boxes):
    game = games.load(game_id)
    tracks = meters.tracks(game.open(making.generate(game, "")), blank=True)
    assert {it.label: it.boxes for it in tracks}[label] == boxes


@pytest.mark.parametrize(
    ("game_id", "changes", "marks"),
    [
        ("nahual", {"play": {"wounds": 4, "frustration": 2}}, ["✕✕✕", "✕", "", "2", ""]),
        ("now", {"luck": 3, "play": {"luck": 1, "health": 7}}, ["7", "✕✕", "0"]),
    ],
)
def test_paper_is_marked_as_the_sheet_is(game_id, changes, marks):
    seat = Seat(making.generate(games.load(game_id), "a") | changes)
    tracks = page(seat, "paper").xpath(".//*[@class='rb-tracks']//span")
    assert [it.text_content().strip() for it in tracks] == marks


def test_the_hook_of_an_adventure_is_on_every_view_of_a_character(game):
    made = making.generate(game, "a") | {"adventure_hook": HOSTILE}
    for slot in ("sheet", "paper"):
        assert HOSTILE in page(Seat(made), slot).text_content()
    note = ask(game.id, "character", "markdown", {"data": json.dumps(made)})["files"]["markdown"]
    assert "## Your hook" in note
