"""Names that templates need."""

from rollbook.core.chance.cards import SIGNS, SUITS


def suit_name(suit: str) -> str:
    return f"{SIGNS[suit]}\ufe0e\u00a0{SUITS[suit]}"  # As text: phones would draw an emoji.
