"""What a move's outcome offers, and what it does to the sheet."""

from collections.abc import Iterator

from rollbook.games.nahual.character import Roll
from rollbook.games.nahual.mechanic import Result
from rollbook.games.nahual.model.moves import Choice, Effect, Move, Outcome
from rollbook.games.nahual.play import effects, modifiers
from rollbook.games.nahual.play.effects import NahualTurn


def menu(move: Move, outcome: Outcome) -> dict[str, Choice]:
    """What it chooses from, by the key that `Roll.chosen` holds."""
    choices = move.menus[outcome.menu].choices if outcome.choose else ()
    return {f"{outcome.menu}.{index}": choice for index, choice in enumerate(choices)}


def offers(outcome: Outcome) -> dict[str, Effect]:
    """Its gains that hang on the table's judgement."""
    each = enumerate(outcome.effects)
    return {f"if.{index}": it for index, it in each if it.judged and it.gain and it.who == "you"}


def doubled(key: str) -> str:
    return f"{key}*2"


def follow(turn: NahualTurn, roll: Roll, result: Result) -> None:
    character, play, move = turn.state, turn.state.play, turn.rules.moves[roll.move]
    assert result.line
    outcome, score = result.line.outcome, modifiers.score_of(roll.factors)
    on_offer = [*menu(move, outcome), *map(doubled, menu(move, outcome)), *offers(outcome)]
    roll.chosen = [key for key in roll.chosen if key in on_offer]
    effects.gain(turn, "frustration", result.frustration)
    if score and score.instead in character.highlights:
        effects.gain(turn, "xp", 1, why="highlight")
    for effect in move.effects:
        if effect.who == "them" or effect.heal_by or (effect.inflict and result.hits):
            effects.apply(turn, move, effect)
    if move.roll == "difference":
        play.stage, play.out_of_control = roll.target, False
    if move.roll == "frustration":
        play.used = []
    for effect in _effects(move, outcome, roll.chosen):
        if effect.during == "masked":
            character.mask, play.mask_outcome = True, result.line.id
        effects.apply(turn, move, effect)
    if move.roll == "difference":
        turn.tell("transformed", stage=play.stage, out_of_control=play.out_of_control)


def _effects(move: Move, outcome: Outcome, chosen: list[str]) -> Iterator[Effect]:
    waiting = [effect for key, effect in offers(outcome).items() if key not in chosen]
    yield from (effect for effect in outcome.effects if effect not in waiting)
    choices = menu(move, outcome)
    takes_all = outcome.choose >= len(choices)
    done = takes_all or sum(key in choices for key in chosen) >= outcome.choose
    for key, choice in choices.items():
        if takes_all or key in chosen:
            yield from choice.effects * (1 + (doubled(key) in chosen))
        elif done:
            yield from choice.otherwise
