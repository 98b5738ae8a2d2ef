"""A character that the first release saved, under today's rules for harm, Rage and devils."""

import json

from rollbook.core.characters import checking
from tests.games.nahual.table import GAME
from tests.support import ROOT, Seat

UNPLAYED, PLAYED = json.loads((ROOT / "tests/saved/format-1-nahual.json").read_bytes())[
    "characters"
]


def test_one_with_no_weapon_is_legal_and_has_fists():
    assert list(checking.problems(GAME, UNPLAYED)) == []
    assert "You deal 1 harm" in Seat(UNPLAYED).html


def test_a_change_that_was_waiting_lands_on_one_blow():
    sheet = Seat(PLAYED | {"play": PLAYED["play"] | {"harm_taken": -1}})
    sheet.do("harm", harm=4)
    assert sheet.play["wounds"] == 4 - 1 - 2  # The third stage resists 2.
    sheet.do("harm", harm=4)
    assert sheet.play["wounds"] == 1 + 4 - 2


def test_a_rage_that_was_waiting_counts_towards_the_three():
    sheet = Seat(PLAYED | {"play": PLAYED["play"] | {"frustration": 3}})
    sheet.do("do:rage")
    sheet.do("do:rage")
    assert "3 times at most" in sheet.objection("do:rage")


def test_its_devil_is_as_it_was_and_can_be_wounded():
    sheet = Seat(PLAYED)
    sheet.do("harm", harm=2, on="devil")
    assert sheet.character["devil"] == PLAYED["devil"] | {"wounds": 2}
