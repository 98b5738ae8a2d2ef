"""Effects in words."""

from collections.abc import Iterator

from rollbook.core.words import capitalized, counted, listed, signed
from rollbook.games.nahual.model import NahualRules
from rollbook.games.nahual.model.moves import Effect

# Singular and plural, for counters that aren't attributes.
COUNTERS = {
    "frustration": ("frustration", "frustration"),
    "xp": ("XP", "XP"),
    "barter": ("barter", "barter"),
    "hearts": ("heart of the earth", "hearts of the earth"),
    "holds": ("hold", "holds"),
    "wounds": ("wound", "wounds"),
    "bond": ("Bond", "Bond"),
    "devil-bond": ("Bond with your devil", "Bond with your devil"),
    "fails": ("marked fail", "marked fails"),
}
REROLLS = {
    "keep-second": "roll again and keep the second roll",
    "keep-either": "roll again and keep either roll",
}


def name_of(rules: NahualRules, score: str, amount: int = 2) -> str:
    """The name of anything that is rolled or counted."""
    if score in rules.attributes:
        return rules.attributes[score].name
    if score == "difference":
        return "the difference between Nahuality and Tonal"
    return COUNTERS[score][abs(amount) != 1] if score in COUNTERS else score


def counter_names(_: object) -> dict[str, str]:
    return {id: capitalized(many) for id, (_, many) in COUNTERS.items()}


def describe(rules: NahualRules, effect: Effect) -> str:
    words = ", ".join(_changes(rules, effect))
    if effect.moves:
        words += " on " + listed(rules.moves[id].name for id in effect.moves)
    if effect.outcome:
        words += f" ({rules.dice.names[effect.outcome].lower()} only)"
    if effect.when:
        words += f"{', ' if effect.moves else ' '}{effect.when}"
    if effect.most:
        words += f", up to {effect.most} times"
    if effect.replaces:
        words += f", in place of the bonus from {rules.moves[effect.replaces].name}"
    return f"The other character gets {words}" if effect.who == "them" else capitalized(words)


def _changes(rules: NahualRules, effect: Effect) -> Iterator[str]:
    for counter, amount in effect.gain.items():
        yield f"{signed(amount)} {name_of(rules, counter, amount)}"
    if effect.reroll:
        yield REROLLS[effect.reroll]
    if effect.instead:
        usual = dict.fromkeys(name_of(rules, rules.moves[id].roll or "") for id in effect.moves)
        yield f"roll {name_of(rules, effect.instead)} instead of {listed(usual, 'or')}"
    if effect.heal_by:
        yield f"heal as many wounds as your {name_of(rules, effect.heal_by)}"
    if effect.grants:
        yield f"use {rules.moves[effect.grants].name}"
    if effect.weapon:
        yield "deal your weapon's harm"
    if effect.steals_half:
        yield f"take half their {name_of(rules, effect.steals_half)}"
    if effect.out_of_control:
        yield "out of control"
    if effect.second_trade:
        yield "take a second trade"
    die, stages = f"d{rules.dice.sides}", counted(abs(effect.stages), "stage")
    amounts = [
        (effect.forward, f"{signed(effect.forward)}{die} forward"),
        (effect.ongoing, f"{signed(effect.ongoing)}{die} ongoing"),
        (effect.hits, f"{signed(effect.hits)} {'hit' if abs(effect.hits) == 1 else 'hits'}"),
        (effect.harm, f"{signed(effect.harm)} harm dealt"),
        (effect.inflict, f"deal {effect.inflict} harm"),
        (effect.harm_at_most, f"deal no more than {effect.harm_at_most} harm"),
        (effect.stand_down, f"{effect.stand_down}{die} other enemies stand down"),
        (effect.harm_taken, f"{signed(effect.harm_taken)} harm taken"),
        (effect.resistance, f"{signed(effect.resistance)} resistance"),
        (effect.heal, f"heal {counted(effect.heal, 'wound')}"),
        (effect.healing, f"heal {counted(effect.healing, 'more wound')}"),
        (effect.stages, f"{stages} {'higher' if effect.stages > 0 else 'lower'} than you meant"),
        (effect.new_devil_bond, f"Bond {effect.new_devil_bond} with the devil"),
        (effect.boost_dice, f"roll {effect.boost_dice}{die} for the boost and keep either die"),
    ]
    yield from (words for amount, words in amounts if amount)
