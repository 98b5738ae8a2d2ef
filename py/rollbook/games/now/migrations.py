"""What earlier releases stored, as this one stores it."""

from rollbook.core.inputs.structure import Data, changed_at
from rollbook.games.now.model import NowRules


def migrated(rules: NowRules, character: Data) -> Data:
    character = changed_at(character, ("play", "roll"), _roll)
    return changed_at(character, ("life",), lambda life: _life(rules, character, life))


def _roll(roll: Data) -> Data:
    """It kept its result in words, where now it is resolved again."""
    if "note" not in roll:
        return roll
    note, verdict, _ = roll.pop("note"), roll.pop("verdict", ""), roll.pop("outcome", "")
    said = {"grade": note, "healing": note, "wound": note.partition("SOAK. ")[2]}.get(roll["kind"])
    immune = roll["kind"] == "wound" and verdict == "Unhurt" and "immune" in note
    return roll | {"notes": [f"{said}."] if said else [], "immune": immune}


def _life(rules: NowRules, character: Data, life: list[Data]) -> list[Data]:
    """A grade's perks are listed by name. Their ids are in its choices, or go with those names."""
    for number, stretch in enumerate(life):
        choice = getattr(rules.exploits.get(stretch["exploit"]), "choice", None)
        if choice and choice.perks and "perks" not in stretch:
            named = [id for id, it in choice.perks.items() if it.name in stretch["picks"]]
            life[number] = stretch | {
                "perks": character.get("choices", {}).get(f"picks-{number + 1}", named)
            }
    return life
