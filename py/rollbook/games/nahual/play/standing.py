"""What holds for a character just now: their moves, and what those add up to."""

from collections.abc import Iterator
from typing import NamedTuple

from rollbook.games.nahual.effects import describe, name_of
from rollbook.games.nahual.model import Stage
from rollbook.games.nahual.move_model import Effect, Move
from rollbook.games.nahual.play.state import Factor, NahualTurn

DEVIL = "devil"  # A target, and a switch, beside the names of other characters.


class Standing(NamedTuple):
    """An effect that is in force, or would be if its switch were on."""

    source: str
    effect: Effect
    switch: str
    on: bool


def trades(turn: NahualTurn) -> list[str]:
    return list(filter(None, [turn.character["trade"], turn.character.get("second_trade")]))


def own_moves(turn: NahualTurn) -> list[Move]:
    """The moves of the character's archetype and trades, and any that those lend."""
    rules, character = turn.game.rules, turn.character
    ids = [*character["moves"], *character.get("trade_moves", [])]
    ids += [move.id for trade in trades(turn) for move in rules.moves_of(trade=trade)]
    owned = [rules.moves[id] for id in ids if id in rules.moves]
    lent = [e.grants for move in owned for e in move.effects if e.grants and _current(turn, e)]
    return [rules.moves[id] for id in dict.fromkeys([*(move.id for move in owned), *lent])]


def stage(turn: NahualTurn) -> Stage | None:
    return turn.game.rules.stages.get(turn.state.stage)


def effects(turn: NahualTurn) -> Iterator[Standing]:
    rules = turn.game.rules
    sources = [(m.id, m.name, m.effects) for m in own_moves(turn) if m.archetype]
    if shape := stage(turn):
        sources.append((shape.id, shape.name, shape.effects))
    if turn.character.get("mask"):
        carved = [
            effect
            for move in rules.moves.values()
            for id, outcome in move.outcomes.items()
            for effect in outcome.effects
            if effect.during == "masked" and id == turn.state.mask_outcome
        ]
        sources.append(("mask", rules.boosts["mask"].name, tuple(carved)))
    for id, name, each in sources:
        for effect in each:
            if effect.who == "you" and _current(turn, effect):
                # Effects with one condition share one switch.
                first = [other.when for other in each].index(effect.when)
                switch = f"{id}.{first}" if effect.judged else ""
                yield Standing(name, effect, switch, not switch or switch in turn.state.ticked)


def switches(turn: NahualTurn) -> dict[str, str]:
    """The conditions that change a roll or a blow, in words."""
    found: dict[str, list[str]] = {}
    for source, effect, switch, _ in effects(turn):
        counts = effect.ongoing or effect.hits or effect.instead or effect.resistance or effect.harm
        if switch and counts and not effect.replaces:
            found.setdefault(switch, [f"{source}:"]).append(f"{describe(turn.game.rules, effect)}.")
    return {switch: " ".join(words) for switch, words in found.items()}


def total(turn: NahualTurn, what: str) -> int:
    """The character's resistance, or their bonus to harm or to healing."""
    return sum(getattr(it.effect, what) for it in effects(turn) if it.on)


def shape_bonuses(turn: NahualTurn, attribute: str) -> Iterator[tuple[str, int]]:
    """What being transformed adds to an attribute."""
    of_stage = shape.effects if (shape := stage(turn)) else ()
    for source, effect, *_ in effects(turn):
        lasting = effect.during == "transformed" or any(effect is it for it in of_stage)
        if amount := lasting and {str(id): n for id, n in effect.gain.items()}.get(attribute):
            yield source, amount


def natural(turn: NahualTurn, score: str) -> int:
    character = turn.character
    return int(
        character["attributes"].get(score, 0)
        if score not in ("nahuality", "tonal")
        else character[score]
    )


def current(turn: NahualTurn, score: str) -> int:
    return natural(turn, score) + sum(amount for _, amount in shape_bonuses(turn, score))


def reach(turn: NahualTurn) -> int:
    """Nahuality with its boosts, which decides the stages in reach and nothing else."""
    mask = int(turn.game.rules.boosts["mask"].nahuality) if turn.character.get("mask") else 0
    return natural(turn, "nahuality") + mask + sum(turn.state.boosts.values())


def factors(turn: NahualTurn, move: Move, target: str = "") -> list[Factor]:
    """Everything that goes into a roll of `move`, its own score first."""
    rules, state = turn.game.rules, turn.state
    found = [_score(turn, move, target)]
    if move.roll == "frustration":
        return found
    for source, effect, switch, on in effects(turn):
        if effect.replaces or effect.per_hold or (effect.moves and move.id not in effect.moves):
            continue
        label = f"{source}, {effect.when}" if switch else source
        if effect.instead:
            label = f"{_score_label(turn, effect.instead)} by {label}"
            found.append(
                Factor(label, current(turn, effect.instead), 0, effect.instead, switch, on)
            )
        elif effect.ongoing or effect.hits:
            found.append(Factor(label, effect.ongoing, effect.hits, "", switch, on))
    devil = turn.character.get("devil")
    if devil and move.group == "basic" and move.roll in devil["attributes"]:
        label = f"{devil['name']} does it, with its own {name_of(rules, str(move.roll))}"
        found.append(Factor(label, int(devil["attributes"][move.roll]), 0, DEVIL, DEVIL, on=False))
    for id, bonus in state.bonuses.items():
        if bonus.reaches(move):
            switch = id if bonus.when else ""
            label = bonus_label(turn, id)
            found.append(Factor(label, bonus.dice, 0, "", switch, not switch or id in state.ticked))
    return found


def bonus_label(turn: NahualTurn, id: str) -> str:
    bonus = turn.state.bonuses[id]
    source = (
        move.name if (move := turn.game.rules.moves.get(bonus.move)) else turn.label(bonus.move)
    )
    lasts = "Forward" if bonus.forward else "Ongoing"
    return f"{lasts} from {source}" + (f", {bonus.when}" if bonus.when else "")


def tally(each: list[Factor]) -> tuple[Factor, int, int]:
    """The score that is rolled, then the bonus dice and the bonus hits."""
    on = [factor for factor in each if factor.on]
    extras = [factor for factor in on if not factor.instead]
    score = [factor for factor in on if factor.instead][-1]
    return score, sum(it.dice for it in extras), sum(it.hits for it in extras)


def _current(turn: NahualTurn, effect: Effect) -> bool:
    return effect.during != "transformed" or bool(stage(turn))


def _score_label(turn: NahualTurn, score: str) -> str:
    more = "".join(f" + {amount} ({source})" for source, amount in shape_bonuses(turn, score))
    return f"{name_of(turn.game.rules, score)} {natural(turn, score)}{more}"


def _score(turn: NahualTurn, move: Move, target: str) -> Factor:
    character, rolled = turn.character, str(move.roll)
    if rolled == "frustration":
        return Factor("Frustration", turn.state.frustration, instead=rolled)
    if rolled == "difference":
        nahuality, tonal = natural(turn, "nahuality"), natural(turn, "tonal")
        return Factor(
            f"Nahuality {nahuality} against Tonal {tonal}", abs(nahuality - tonal), instead=rolled
        )
    if rolled == "bond" and move.trade:
        return Factor(
            "Bond with your devil",
            int((character.get("devil") or {}).get("bond", 0)),
            instead=rolled,
        )
    if rolled == "bond":
        bond = int(character.get("bonds", {}).get(target, 0))
        return Factor(f"Bond with {target or 'a stranger'}", bond, instead=rolled)
    return Factor(_score_label(turn, rolled), current(turn, rolled), instead=rolled)
