"""A character whose numbers the tests of play can work from by hand."""

from rollbook import games
from rollbook.core.characters import making
from tests.support import Seat

PLAIN = {"quality": "standard", "range": 0}
# STR, INT, LOG, CHA, LUC and REP give 3 dice; AGI, END and WIL give 2.
GORO = making.generate(games.load("now"), "") | {
    "name": "Goro",
    "heritage": "human",
    "size": "medium",
    "trait": "empathic",
    "grafts": [],
    "exploits": ["feint", "reporter-contact"],
    "age": 31,
    "attributes": {"str": 6, "agi": 4, "end": 4, "int": 7, "log": 7, "wil": 4, "cha": 6}
    | {"luc": 6, "rep": 6, "chi": 1},
    "skills": {"computers": 3, "martial-arts": 2, "pistols": 3, "boxing": 1, "stealth": 1},
    "health": 10,
    "luck": 3,
    "soak": 3,
    "armour": {"id": "padded-armour", "name": "Padded armour", "soak": 3, "defense": 0},
    "money": 115,
    "attacks": [
        PLAIN | {"weapon": "glock-17", "skill": "pistols", "pool": 4, "damage": "2d6", "range": 6},
        PLAIN | {"weapon": "knife", "skill": None, "pool": 3, "damage": "2d6"},
        PLAIN | {"weapon": None, "skill": "martial-arts", "pool": 4, "damage": "1d6+3"},
    ],
}
GORO["labels"] |= {"glock-17": "Glock 17", "knife": "Knife", "pistols": "Pistols"}
GORO["labels"] |= {"boxing": "Boxing", "stealth": "Stealth"}
GORO |= {"picks": {}, "gear": {}, "soak_against": {}, "immune": []}


def sit(play=None, **changes):
    """Goro with real dice, and with the numbers that the formulas give after the `changes`."""
    seat = Seat(GORO | changes | {"play": {"real_dice": True} | (play or {})})
    seat.do("rework")
    seat.log.clear()
    return seat


def throw(seat, action, faces, **fields):
    seat.do(action, **fields)
    return seat.do("count", dice=faces)
