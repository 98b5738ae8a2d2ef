"""Tries a game out, since rules can be well formed and still leave the generator no way on."""

from collections.abc import Iterator
from typing import Any

from rollbook.core.chance.streams import Chance
from rollbook.core.characters import making, meters, settings
from rollbook.core.characters.steps import Pick, PickSome, Step
from rollbook.core.errors import InputError, RollbookError
from rollbook.core.game import Game

CHARACTERS = 6
MOST_CHARACTERS = 60
# What a number out of all reason, or an empty list, makes a game's own code raise.
FAULTS = (RollbookError, LookupError, ArithmeticError, ValueError, StopIteration, AssertionError)


def failures(game: Game[Any, Any]) -> Iterator[str]:
    touched = [record for record in game.rules.records.values() if record.packs or game.is_a_pack]
    # A table's own check leaves nothing to go wrong, and it may be long.
    for record in (it for it in touched if it.kind != "table"):
        try:
            game.card(record)
        except FAULTS as fault:
            yield f"the card for {record.key} can't be drawn. {_cause(fault)}"
    if not game.is_a_pack and not any(pack.game for pack in game.rules.packs.values()):
        return
    untried = {record.id for record in touched}
    for number in range(MOST_CHARACTERS):
        left = len(untried)
        if failure := _character(game, f"trial-{number}", untried):
            yield failure
            return  # The next character would most likely stop at the same place.
        if number >= CHARACTERS and len(untried) == left:
            return


def _character(game: Game[Any, Any], seed: str, untried: set[str]) -> str:
    """Make one who takes whatever is on offer and `untried`."""
    choices = settings.as_choices(settings.chosen(game.settings))
    doing, taken = "the steps of creation", ""
    try:
        for step in game.steps:
            doing = f"the step “{step.label}”"
            if not step.applies(choices):
                continue
            value = step.roll(choices, Chance(seed, step.id))
            if new := _untried(step, choices, untried):
                value = step.nearest(choices, [new] if isinstance(value, list) else new, value)
                taken = taken or f" who takes {new}"
            if problem := step.problem(choices, value):
                raise InputError(f"What it rolls isn't legal: {problem}.")
            choices[step.id] = value
        doing = "the sheet"
        game.sheet(character := game.open(making.assemble(game, seed, choices)))
        doing = "the meters"
        list(meters.summary(character)), meters.marks(character)
    except FAULTS as fault:
        return f"the generator can't make a character{taken}. It stops at {doing}. {_cause(fault)}"
    return ""


def _untried(step: Step, choices: dict[str, Any], untried: set[str]) -> str:
    options = step.options(choices) if isinstance(step, Pick | PickSome) else ()
    new = next((option.value for option in options if option.value in untried), "")
    untried.discard(new)
    return new


def _cause(fault: Exception) -> str:
    if isinstance(fault, RollbookError):
        return str(fault)
    if isinstance(fault, KeyError):
        return f"It needs “{fault.args[0]}”, which is missing."
    return "There is too little to choose from, or a number is out of range."
