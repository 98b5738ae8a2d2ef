"""Dice notation, such as `4d6kh3 + 2`: parsing, rolling and exact odds."""

from rollbook.core.chance.notation.chances import Odds, odds
from rollbook.core.chance.notation.chat import read
from rollbook.core.chance.notation.parsing import parse
from rollbook.core.chance.notation.rolling import Roll, roll

__all__ = ["Odds", "Roll", "odds", "parse", "read", "roll"]
