"""Amending a roll leaves later actions done, in every game."""

import pytest

from rollbook import games
from rollbook.core.characters import making
from rollbook.core.characters.play import Play
from rollbook.core.documents import changes
from tests.mashing import controls
from tests.support import Seat


def rebased(first, rolled, later, amended):
    """What a document comes to if a roll made it `amended` and not `rolled`, before `later`."""
    since = list(changes.between(rolled, later))
    then = changes.taken_back(later, since)
    assert changes.taken_back(then, list(changes.between(first, rolled))) == first
    return changes.replayed(amended, changes.net(then, later, since))


def test_a_later_action_moves_a_number_as_far_and_sets_anything_else():
    first = {"xp": 1, "shape": "", "bonuses": {}}
    rolled = {"xp": 2, "shape": "owl", "bonuses": {"a": [1]}}
    later = {"xp": 7, "shape": "", "bonuses": {"b": [2]}}
    amended = {"xp": 4, "shape": "bear", "bonuses": {"a": [3]}}
    assert rebased(first, rolled, later, amended) == {"xp": 9, "shape": "", "bonuses": {"b": [2]}}


@pytest.fixture
def seat(game, monkeypatch):
    """A sheet on which each outcome gives a new name, and sets the first attribute to 1."""
    play = type(Play.of(game))

    def follow(self, turn, roll, result, cup):
        turn.state.name = "Rolled"
        turn.state.attributes[next(iter(turn.state.attributes))] = 1

    monkeypatch.setattr(play, "follow", follow)
    monkeypatch.setattr(play, "stands", lambda *_: False)
    monkeypatch.setitem(play.actions, "amend", lambda turn: None)
    monkeypatch.setitem(play.amending, "amend", lambda turn: None)
    return Seat(making.generate(game, "amended"))


def roll(seat):
    """Tap a roll and then, where a game has more steps to one, the first that it offers."""
    play = Play.of(games.load(seat.game))
    for verbs in (play.rolling, play.amending):
        if seat.character["name"] != "Rolled":
            actions, options = controls(seat.html)
            action = next(it for it in actions if it.partition(":")[0] in verbs)
            seat.do(action, **{name: some[0] for name, some in options.items() if some})


def test_amending_a_roll_does_not_undo_later_actions(seat):
    name, first = seat.character["name"], next(iter(seat.character["attributes"]))
    roll(seat)
    assert (seat.character["name"], seat.character["attributes"][first]) == ("Rolled", 1)
    seat.set("name", name)
    seat.do(f"raise:attributes/{first}")
    for _ in range(2):
        seat.do("amend")
        assert (seat.character["name"], seat.character["attributes"][first]) == (name, 2)
