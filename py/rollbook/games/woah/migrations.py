"""What earlier releases stored, as this one stores it."""

from rollbook.core.chance.cards import cards_of
from rollbook.core.chance.dice import showing
from rollbook.core.inputs.structure import Data, changed_at
from rollbook.games.woah.mechanic import AGAINST


def migrated(character: Data) -> Data:
    return changed_at(_class(character), ("play", "roll"), _roll)


def _class(lead: Data) -> Data:
    """The class didn't follow its tag, which was the first until it was removed."""
    match lead:
        case {"class": str(was), "tags": [{"kind": "background", "text": str(first)}, *others]}:
            texts = [first, *(it.get("text") for it in others if isinstance(it, dict))]
            choices = lead.get("choices")
            origin = choices.get("origin") if isinstance(choices, dict) else None
            if was and was not in texts:
                return lead | {"class": "" if first == origin else first}
    return lead


def _roll(roll: Data) -> Data:
    """The GM's card had a key of its own."""
    if "faces" in roll:
        return roll
    against = cards_of([roll.pop("against", "")])
    return roll | {"faces": showing(AGAINST, *against)}
