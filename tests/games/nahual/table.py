"""A character to play with real dice, so that each result is known."""

from rollbook import games
from rollbook.core.characters import making
from tests.support import Seat

GAME = games.load("nahual")
FAIL, WEAK, STRONG, EPIC = "", "4", "44", "4444"
DEVIL = {"name": "Chamuco", "look": "red", "sin": "pride", "virtue": "Humility", "bond": 2}
DEVIL["attributes"] = {"fury": 6, "nerve": 2, "wit": 2, "passion": 2}


def seat(*moves, play=None, **changes):
    """Fury 5, Nerve 3, Wit 4, Passion 2, Nahuality 9, Tonal 4, a machete and only these moves."""
    base = {
        "archetype": "hard",
        "trade": "angelero",
        "second_trade": None,
        "attributes": {"fury": 5, "nerve": 3, "wit": 4, "passion": 2},
        "nahuality": 9,
        "tonal": 4,
        "moves": list(moves),
        "trade_moves": [],
        "highlights": [],
        "weapon": "machete",
        "mask": False,
        "devil": None,
        "counters": {},
        "bonds": {"Lupe": 6},
        "play": {"real_dice": True, **(play or {})},
    }
    return Seat(making.generate(GAME, "") | base | changes)


def pool(sheet, move, **fields):
    verb, move = ("unleash", move.removesuffix(":Lupe")) if "unleashing" in move else ("move", move)
    return int(sheet.do(f"{verb}:{move}", **fields).partition("throw ")[2].split()[0])


def roll(sheet, move, faces, **fields):
    """Make a move. Dice not given show 2."""
    return sheet.do("count", dice=faces.ljust(pool(sheet, move, **fields), "2"))


def bonus(sheet):
    return next(iter(sheet.play["bonuses"]))
