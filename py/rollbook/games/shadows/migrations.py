"""What earlier releases stored, as this one stores it."""

from rollbook.core.inputs.structure import Data, changed_at


def migrated(character: Data) -> Data:
    return changed_at(character, ("play", "roll"), _roll)


def migrated_luck(card: Data) -> Data:
    """The Luck card kept its roll as an "attempt"."""
    if "throw" in card or not isinstance(attempt := card.get("attempt"), dict):
        return card
    return card | changed_at({"throw": attempt}, ("throw",), _throw)


def _roll(roll: Data) -> Data:
    """Its dice had a key each."""
    if "faces" in roll:
        return roll
    d4, d9s = roll.pop("d4", None), roll.pop("d9s", [])
    return roll | {"faces": {"d4": [] if d4 is None else [d4], "d9s": d9s}}


def _throw(attempt: Data) -> Data:
    faces = _roll(attempt)["faces"]
    inputs = {
        "target": attempt["score"] + attempt.get("boost", 0),
        "difficulty": attempt["difficulty"],
        "keep": attempt.get("chosen"),
        "uncertain": (bool(faces["d9s"]) and not faces["d4"]) or None,
        "card": attempt.get("target_card") or None,
        "roll_card": attempt.get("roll_card") or None,
    }
    typed = {name: [str(it)] for name, it in inputs.items() if it is not None}
    return {"typed": typed, "faces": faces if faces["d9s"] or "roll_card" in typed else None}
