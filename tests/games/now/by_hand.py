"""Sheets that owe nothing to the generator, for tests that work from the sources."""

from tests.support import Seat

SCORES = dict.fromkeys(["str", "agi", "end", "int", "log", "wil", "cha", "luc", "rep"], 3)
NO_LEAP = {"standing": 0, "run_up": 0}
# Of the first edition, with every derived number left for the sheet to work out again.
BLANK = {
    "format": 1,
    "game": "now",
    "seed": "",
    "name": "Sam",
    "descriptor": "A stand-in",
    "heritage": "human",
    "size": "medium",
    "trait": "deductive",  # It changes no number.
    "grafts": [],
    "exploits": [],
    "life": [],
    "age": 30,
    "grade": 5,
    "skills": {},
    "health": 30,
    "money": 0,
    "gear": {},
    "possessions": [],
    "labels": {},
    "choices": {},
    **dict.fromkeys(["max_pool", "luck", "soak", "initiative", "speed", "carry"], 0),
    "defenses": dict.fromkeys(["melee", "ranged", "mental", "vital"], 0),
    "speeds": {"climb": 0, "swim": 0},
    "jump": {"across": NO_LEAP, "up": NO_LEAP},
}


def attack(weapon, quality="standard"):
    blanks = {"skill": None, "pool": 0, "damage": None, "range": 0}
    return blanks | {"weapon": weapon, "quality": quality}


def sit(scores=None, weapons=(), **changes):
    """Someone with 3 in each score that isn't given. Their last attack is unarmed."""
    attributes = SCORES | {"chi": 0} | (scores or {})
    attacks = [*weapons, attack(None)]
    seat = Seat(BLANK | {"attributes": attributes, "attacks": attacks} | changes)
    seat.do("rework")
    seat.set("play/real_dice", "on")
    return seat


def throw(seat, action, faces, **fields):
    seat.do(action, **fields)
    return seat.do("count", dice=faces)
