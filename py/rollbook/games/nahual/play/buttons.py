"""The moves that a live sheet offers."""

from collections.abc import Iterator
from typing import NamedTuple

from rollbook.games.nahual.character import Factor, Nahual
from rollbook.games.nahual.mechanic import Inputs
from rollbook.games.nahual.model.moves import Effect, Move
from rollbook.games.nahual.play import blows, modifiers, pacts


class Way(NamedTuple):
    """One way to roll a move."""

    target: str  # Whom it is made on, if that matters.
    factors: list[Factor]
    inputs: Inputs


def ways(character: Nahual, move: Move, *, planned: bool = False) -> Iterator[Way]:
    by_devil = blows.is_the_devils(character, move)
    for target in _targets(character, move):
        factors = modifiers.factors(character, move, target, by_devil=by_devil)
        factors += modifiers.planned(character, move) * planned
        yield Way(target, factors, modifiers.inputs_for(move, factors))


def group(character: Nahual, *groups: str) -> list[Move]:
    moves = character.rules.moves.values()
    return [move for move in moves if move.group in groups and move.roll != "difference"]


def unleashing(character: Nahual) -> Move:
    return next(move for move in character.rules.moves.values() if move.roll == "difference")


def by_the_hour(moves: list[Move]) -> list[tuple[Move, Effect]]:
    return [(move, it) for move in moves for it in move.effects if it.per_hour]


def makes_a_pact(move: Move) -> bool:
    return any(it.new_devil_bond for it in move.possible_effects)


def _targets(character: Nahual, move: Move) -> list[str]:
    if move.roll == "bond" and not move.trade:
        return list(character.bonds) or [""]
    if any(it.heal for it in move.possible_effects):
        return ["", *character.bonds]
    return ["", pacts.ANOTHER] if makes_a_pact(move) and pacts.is_broken(character) else [""]
