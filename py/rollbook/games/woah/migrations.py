"""What earlier releases stored, as this one stores it."""

from rollbook.core.chance.cards import cards_of
from rollbook.core.chance.dice import showing
from rollbook.core.inputs.structure import Data, changed_at
from rollbook.games.woah.mechanic import AGAINST


def migrated(character: Data) -> Data:
    return changed_at(character, ("play", "roll"), _roll)


def _roll(roll: Data) -> Data:
    """The GM's card had a key of its own."""
    if "faces" in roll:
        return roll
    against = cards_of([roll.pop("against", "")])
    return roll | {"faces": showing(AGAINST, *against)}
