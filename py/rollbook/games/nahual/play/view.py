"""What the live sheet's template asks about a character."""

from collections.abc import Iterator

from rollbook.core.words import signed
from rollbook.games.nahual.effects import describe
from rollbook.games.nahual.move_model import Move
from rollbook.games.nahual.play import rolls, standing
from rollbook.games.nahual.play.state import NahualTurn
from rollbook.games.nahual.resolution import Pool


def taps(turn: NahualTurn, moves: list[Move]) -> Iterator[tuple[str, str, str, str]]:
    """The action, label, note and rule of each button for these moves."""
    rules = turn.game.rules
    for move in moves:
        if move.roll == "bond" and not move.trade:
            for name in turn.character.get("bonds") or [""]:
                label = f"{move.name}: {name}" if name else move.name
                yield f"move:{move.id}:{name}", label, pool_note(turn, move, name), move.key
        elif move.roll:
            yield f"move:{move.id}", move.name, pool_note(turn, move), move.key
        elif effects := rolls.doing(move):
            yield (
                f"do:{move.id}",
                move.name,
                "; ".join(describe(rules, e) for e in effects),
                move.key,
            )


def pool_note(turn: NahualTurn, move: Move, target: str = "") -> str:
    rules = turn.game.rules
    score, dice, hits = standing.tally(standing.factors(turn, move, target))
    size = Pool.for_move(rules.dice, move, score.dice, dice, hits).size
    name = rules.attributes[score.instead].name if score.instead in rules.attributes else ""
    parts = [
        f"{size}d{rules.dice.sides}" if size else "no dice",
        name,
        hits and f"{signed(hits)} hit",
    ]
    return " · ".join(map(str, filter(None, parts)))


def group(turn: NahualTurn, *groups: str) -> list[Move]:
    moves = turn.game.rules.moves.values()
    return [move for move in moves if move.group in groups and move.roll != "difference"]


def unleashing(turn: NahualTurn) -> Move:
    return next(move for move in turn.game.rules.moves.values() if move.roll == "difference")


def advanced(turn: NahualTurn) -> bool:
    """Whether the advanced moves can be made."""
    rules, shape = turn.game.rules, standing.stage(turn)
    least = rules.stages[rules.numbers.advanced_from].nahuality
    return bool(shape and shape.nahuality >= least and not turn.state.out_of_control)


def wound_level(turn: NahualTurn) -> str:
    boxes = [kind for kind, count in turn.game.rules.numbers.wounds.items() for _ in range(count)]
    return boxes[min(turn.state.wounds, len(boxes)) - 1] if turn.state.wounds > 0 else ""


def lost_moves(turn: NahualTurn) -> list[str]:
    ids = [*turn.character["moves"], *turn.character.get("trade_moves", [])]
    return [turn.label(id) for id in ids if id not in turn.game.rules.moves]
