"""Who may share an adventure."""

from collections.abc import Sequence

from rollbook.games.shadows.character import Life
from rollbook.games.shadows.creation.finishing import drawn


def fits(life: Life, others: Sequence[Life]) -> bool:
    """One adventure has one era, one answer on powers and one deck. No role comes twice."""
    for first in others[:1]:
        same = (life.era, life.psychic_allowed) == (first.era, first.psychic_allowed)
        if first.era in life.rules.eras and not same:
            return False
    soul, cards = life.essence_name.split()[0], drawn(life.choices)
    return not any(
        other.role == life.role
        or other.essence_name.startswith(soul)
        or any(card.code in str(other.choices.get("cards")) for card in cards)
        for other in others
    )
