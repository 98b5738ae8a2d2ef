"""What earlier releases stored, as this one stores it."""

from rollbook.core.inputs.structure import Data, changed_at
from rollbook.games.nahual.model import NahualRules


def migrated(rules: NahualRules, character: Data) -> Data:
    return changed_at(character, ("play", "roll"), lambda roll: _roll(rules, roll))


def _roll(rules: NahualRules, roll: Data) -> Data:
    """Its dice were two lists, and a factor had only words to say where it came from."""
    if "faces" in roll:
        return roll
    keys = {move.name: move.key for move in rules.moves.values()}
    faces = {"pool": roll.pop("dice", []), "earlier": roll.pop("earlier", [])}
    factors = [
        {**it, "amount": it.get("dice", 0), "source": keys.get(it["label"], "")}
        for it in roll["factors"]
    ]
    notes = [f"{note}." for note in roll.get("notes", ())]
    return roll | {"faces": faces, "factors": factors, "notes": notes}
