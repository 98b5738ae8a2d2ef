"""What earlier releases stored, as this one stores it."""

from rollbook.core.inputs.structure import Data, changed_at
from rollbook.games.now.model import NowRules


def migrated(rules: NowRules, character: Data) -> Data:
    character = changed_at(character, ("play", "roll"), _roll)
    character = changed_at(character, ("life",), lambda life: _life(rules, character, life))
    return changed_at(character, ("attacks",), lambda attacks: _attacks(rules, character, attacks))


def _attacks(rules: NowRules, character: Data, attacks: list[Data]) -> list[Data]:
    """The dice that an exploit's own weapon adds were only in its damage."""
    for stretch in character["life"] if "edition" not in character else ():
        choice = getattr(rules.exploits.get(stretch["exploit"]), "choice", None)
        if not choice or not choice.damage:
            continue
        for number, attack in enumerate(attacks):
            if attack["weapon"] in stretch["picks"] and attack["quality"] == choice.quality:
                attacks[number] = {"extra_dice": choice.damage} | attack
    return attacks


def _roll(roll: Data) -> Data:
    """It kept its result in words, where now it is resolved again."""
    if "note" not in roll:
        return roll
    # A die of damage cost two of the attack, and it keeps the dice that it was rolled with.
    roll["bonus"] = roll.get("bonus", 0) - roll.get("bought", 0)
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
