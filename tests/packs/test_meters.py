"""A meter that a pack declares gets all that a game's own meters have."""

from rollbook import games
from rollbook.core.characters import making
from rollbook.core.characters.sheets import Track
from tests.packs.making import pack, refused
from tests.support import Seat, play_of

STRESS = "meters: {stress: {name: Stress, start: 1, highest: 4, boxes: 4}}"


def test_one_line_gives_a_counter_a_limit_a_summary_and_printed_boxes(use, game):
    use(pack(STRESS, game=game.id))
    game = games.load(game.id)
    seat = Seat(making.generate(game, "a"))
    assert Track("Stress", 4) in game.sheet(seat.character).tracks
    assert 'value="raise:play/meters/stress"' in seat.html.partition("The whole sheet")[0]
    assert seat.do("raise:play/meters/stress") == "Stress: 1 → 2."
    summary = play_of(game).summary(game.open(seat.character))
    assert [(it.value, it.note) for it in summary if it.label == "Stress"] == [("2", "of 4")]
    seat.set("play/meters/stress", 5)
    assert "Stress is 5, and the rules allow no more than 4." in seat.html


def test_a_meter_reaches_only_a_characters_numbers():
    for named in ("name", "rules.packs", "__class__", "nothing"):
        (problem,) = refused(pack({"meters": {"odd": {"name": "Odd", "highest": named}}}))
        assert f"“{named}”, which is none of a character's numbers" in problem
