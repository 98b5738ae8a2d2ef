"""The moves that a live sheet offers."""

from collections.abc import Iterator
from typing import NamedTuple

from rollbook.games.nahual.character import Factor, Nahual
from rollbook.games.nahual.mechanic import Inputs
from rollbook.games.nahual.model.moves import Move
from rollbook.games.nahual.play import modifiers


class Way(NamedTuple):
    """One way to roll a move."""

    target: str  # Whose Bond it rolls, if anyone's.
    factors: list[Factor]
    inputs: Inputs


def ways(character: Nahual, move: Move) -> Iterator[Way]:
    with_someone = move.roll == "bond" and not move.trade
    for target in (character.bonds if with_someone else ()) or [""]:
        factors = modifiers.factors(character, move, target)
        yield Way(target, factors, modifiers.inputs_for(move, factors))


def group(character: Nahual, *groups: str) -> list[Move]:
    moves = character.rules.moves.values()
    return [move for move in moves if move.group in groups and move.roll != "difference"]


def unleashing(character: Nahual) -> Move:
    return next(move for move in character.rules.moves.values() if move.roll == "difference")


def can_make_advanced_moves(character: Nahual) -> bool:
    rules, stage = character.rules, character.stage
    least = rules.stages[rules.numbers.advanced_from].nahuality
    return bool(stage and stage.nahuality >= least and not character.play.out_of_control)
