"""One whole fight, worked by hand from the text, on the leads' sheets and at the card table.

Juno has Toughness +1, Agility +1 and Intellect −2. Otto has Toughness −1 and Intellect +1. Each has
two hit boxes. ♣ is Toughness and opposes ♦, and ♠ is Agility and opposes ♥.
"""

import re
from typing import NamedTuple

from tests.games.woah.test_card_table import KIND, laid
from tests.games.woah.test_play import JUNO, outcome
from tests.games.woah.test_same_card import seated
from tests.support import Seat

LEADS = {
    "Juno": {"toughness": 1, "agility": 1, "intellect": -2, "spirit": 0},
    "Otto": {"toughness": -1, "agility": 0, "intellect": 1, "spirit": 0},
}


class Blow(NamedTuple):
    who: str
    move: str
    test: str
    card: str
    against: str
    value: int
    outcome: str
    tags: tuple[str, ...] = ()  # As they are tapped on the sheet.
    worth: int = 0  # What those come to.
    suffers: str = ""
    hand: str = ""  # Afterwards, at the table.


FAR, ACROBAT, WINDED = "add:range", "tick:easier:Acrobat", "tick:harder:Winded"
FIGHT = [
    # A boathook, thrown into the next area: 10 + 1 − 1. No Face, but it beats the 6.
    Blow("Juno", "kick-butt", "toughness", "10H", "6C", 10, "partial", (FAR,), -1, "", "4D 9S QC"),
    # 5 − 1 for the opposed suit. No Face, and under the 9.
    Blow("Otto", "defy-danger", "agility", "5H", "9D", 4, "failure", (), 0, "Winded", "2S 8C JD"),
    # 9 + 1 for the suit + 1 + 1 for the tag. A Face that matches the Queen.
    Blow("Juno", "defy-danger", "agility", "9S", "QH", 12, "success", (ACROBAT,), 1, "", "4D QC"),
    # 11 + 1 for the suit + 1 − 1 for the hit box. A Face, but under the King.
    Blow("Otto", "trick", "intellect", "JD", "KS", 12, "partial", (WINDED,), -1, "", "2S 8C"),
    # 4 − 1 for the opposed suit + 1, under the 5. With one card left, she draws four.
    Blow("Juno", "kick-butt", "toughness", "4D", "5S", 4, "failure", (), 0, "", "AC 2C 3C 4C QC"),
    # 2 + 1 for the suit − 1, under the 7. That fills his last box, and he draws four too.
    Blow(
        "Otto", "defy-danger", "agility", "2S", "7D", 2, "failure", (WINDED,), -1, "Soaked",
        "AD 2D 3D 5D 8C",
    ),
    # 12 + 1 for the suit + 1. A Face that beats the King.
    Blow("Juno", "kick-butt", "toughness", "QC", "KH", 14, "success", (), 0, "", "AC 2C 3C 4C"),
]  # fmt: skip


def test_on_the_sheets():
    seats = {
        name: Seat(JUNO | {"name": name, "attributes": it, "play": {"real_cards": True}})
        for name, it in LEADS.items()
    }
    boxes = {name: [] for name in seats}
    for name, card, rank in (("Juno", "JS", 11), ("Otto", "3H", 3)):
        seats[name].do("initiative")
        seats[name].do("real", dice=card)
        assert seats[name].play["initiative"] == rank
    for blow in FIGHT:
        seat = seats[blow.who]
        for action in (f"move:{blow.move}", f"switch:{blow.test}", *blow.tags):
            seat.do(action)
        assert f"A value of {blow.value} " in seat.do("real", dice=f"{blow.card} {blow.against}")
        assert outcome(seat) == blow.outcome
        if blow.move == "kick-butt":
            picks = {"success": ["2"], "partial": ["1"], "failure": []}[blow.outcome]
            assert re.findall(r"<b>Pick (\d)", seat.html) == picks
        if blow.suffers:
            boxes[blow.who].append(blow.suffers)
            said = seat.do("pay:adversity", cost=blow.suffers)
            assert ("the last: down" in said) == (len(boxes[blow.who]) == 2)
        assert {name: it.play["adversity"] for name, it in seats.items()} == boxes
    assert "You are down" in seats["Otto"].objection("move:run-away")
    assert "Up again" in seats["Otto"].do("recover:Winded")
    seats["Juno"].do("end-fight")
    assert seats["Juno"].play["initiative"] == 0


def test_at_the_card_table():
    pile = "8D 6C 9D QH KS 5S AC 2C 3C 4C 7D AD 2D 3D 5D KH"
    start = laid(pile, "4D 9S 10H JS QC", "2S 3H 5H 8C JD")
    for lead, (name, attributes) in zip(start.leads, LEADS.items(), strict=True):
        lead.name, lead.attributes = name, attributes
    table = seated(start)
    table.do("initiative", fighters=["0", "1"], foes=1)
    table.do("down", seat=0, card="JS")
    table.do("down", seat=1, card="3H")
    assert "Juno J♠ as 11; Foe 1 8♦ as 8; Otto 3♥ as 3." in table.do("turn")
    for number, blow in enumerate(FIGHT, 1):
        seat = list(LEADS).index(blow.who)
        table.do("play", seat=seat, test=blow.test, card=blow.card, tag_modifier=blow.worth)
        now = KIND.open(table.character)
        assert (now.news.played[0].value, now.news.against.code) == (blow.value, blow.against)
        assert now.news.outcomes == [blow.outcome]
        assert " ".join(card.code for card in now.leads[seat].hand) == blow.hand
        assert len(now.deck.discards) == 3 + 2 * number
    # 52, less 10 dealt, 1 for the foe, 7 for the GM and 8 drawn.
    assert len(now.deck.pile) == 26
