"""A life that ends is kept whole."""

import json
import re

from rollbook.core.characters import checking
from rollbook.core.documents import saves
from rollbook.games.shadows.play import reincarnation
from tests.games.shadows.test_play import GAME, cast, nell
from tests.support import HOSTILE, Seat, ask, released, tries


def links(seat):
    return re.findall(r'href="\.\./\.\./shadows/generator/#c=([^"]+)"', seat.html)


def test_each_past_life_opens_and_exports_as_it_stood():
    seat = nell(belongings="A locket", notes="Mine", stranger={"kept": [1]})
    cast(seat, "41", "9H 7C QD 10S KC 8D 6H 5S")
    seat.do("damage", amount=16)
    stood = []
    for fate in ("Drowned.", HOSTILE, ""):
        stood.append(seat.character | {"fate": fate, "play": seat.play | {"past_lives": []}})
        seat.do("reincarnate", fate=fate)
    opened = [ask("shadows", "generator", "open", link=it) for it in links(seat)]
    assert [json.loads(it["files"]["json"]) for it in opened] == stood
    for words in ("# Nell", "A past life of", "Drowned.", "A locket", "Telepathy 2", "Down"):
        assert words in opened[0]["files"]["markdown"]
    assert "<img" not in seat.html + opened[1]["slots"]["sheet"]
    assert "The latest life of" in seat.html
    assert "Nell, 30" in seat.attempt("markdown")["files"]["markdown"]
    # An import knows a character by its seed, so none of them can replace another.
    assert len({it["seed"] for it in (*stood, seat.character)}) == 4

    again = Seat(stood[0])
    again.do("reincarnate")
    assert "The latest life of" in again.html


def test_lives_pile_up_evenly_and_add_no_depth():
    deep = "bottom"
    for _ in range(saves.DEEPEST - 1):
        deep = [deep]
    seat, lives = nell(deep=deep), tries(12, 200)
    for _ in range(lives):
        seat.do("reincarnate")
    assert len(seat.play["past_lives"]) == lives
    assert max(len(it["sheet"]) for it in seat.play["past_lives"]) < 2500


def test_a_full_sheet_says_how_to_make_room(monkeypatch):
    seat = nell()
    seat.do("reincarnate")
    seat.do("reincarnate")
    first, second = seat.play["past_lives"]
    monkeypatch.setattr(reincarnation, "MOST_KEPT", int(2.5 * len(second["sheet"])))
    assert "no room for another past life" in seat.attempt("reincarnate")["error"]
    assert "no longer" in seat.attempt("forget:1:Nell")["error"]
    seat.do("forget:0:Nell")
    seat.do("undo")
    assert seat.play["past_lives"] == [first, second]
    seat.do("forget:0:Nell")
    seat.do("reincarnate")
    assert seat.play["past_lives"][:-1] == [second]


def test_a_life_that_ended_in_an_earlier_release_keeps_its_line():
    seat = Seat(released("reincarnated"))
    (line,) = seat.play["past_lives"]
    assert list(checking.problems(GAME, seat.character)) == []
    assert ("Drowned." in seat.html, links(seat)) == (True, [])
    seat.do("reincarnate")
    assert (seat.play["past_lives"][0], len(links(seat))) == (line | {"sheet": ""}, 1)


def test_whatever_is_exported_credits_the_designer():
    reply = ask("shadows", "generator", "new")
    assert "When Shadows Rise, by Lester Smith" in reply["slots"]["sheet"]
    assert "is by Lester Smith" in reply["files"]["markdown"]
    assert "d13rpg.com" in reply["files"]["markdown"]
