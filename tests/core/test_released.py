"""What a release made and stored. The files in `tests/saved/` were written by that release."""

import json

import pytest
from lxml import html

from rollbook.core.characters import making
from tests.support import ROOT, Seat, ask

SAVED = ROOT / "tests/saved"
ROLLS = json.loads((SAVED / "format-1-rolls.json").read_bytes())


def test_every_seed_gives_the_character_that_it_gave(game):
    snapshot = json.loads((SAVED / f"seeds/{game.id}.json").read_bytes())
    for character in snapshot["characters"]:
        assert making.generate(game, character["seed"]) == character
    assert making.party(game, "0", 4) == snapshot["party"]


def last_roll(character):
    reply = ask(character["game"], "character", "show", {"data": json.dumps(character)})
    return html.fragment_fromstring(reply["slots"]["roll"], create_parent=True)


@pytest.mark.parametrize("case", ROLLS, ids=lambda it: it["character"]["game"])
def test_a_stored_roll_shows_the_dice_and_the_outcome_that_it_showed(case):
    seat = Seat(case["character"])
    for _ in ("as it was stored", "as this release stores it"):
        shown = last_roll(seat.character)
        assert "".join(shown.xpath(".//@data-outcome")) == case["outcome"]
        assert shown.xpath(".//*[@data-outcome]//svg/@aria-label") == case["faces"]
        seat.set("notes", len(seat.log))
    while seat.log:
        seat.do("undo")
    assert seat.character == case["character"]


def test_a_tap_that_a_release_left_unapplied_still_applies(game):
    state = {"data": json.dumps(making.generate(game, "a"))}
    reply = ask(game.id, "live", "set:notes", state, **{"value:notes": "Kept."})
    assert json.loads(reply["state"]["data"])["notes"] == "Kept."
