"""What holds for a character just now: the effects in force, and what they add to a roll."""

from collections.abc import Iterator
from typing import NamedTuple

from rollbook.core.mechanics.modifiers import total
from rollbook.games.nahual.character import Factor, Nahual
from rollbook.games.nahual.mechanic import Inputs
from rollbook.games.nahual.model.moves import Effect, Move

DEVIL = "devil"  # A source and a switch: the devil makes the move.
BY_HAND = "by-hand"  # A source: help, aspects and the like.


class InForce(NamedTuple):
    """An effect that is in force, or would be if its switch were on."""

    source: str  # A record's key.
    effect: Effect
    switch: str
    on: bool


def effects(character: Nahual) -> Iterator[InForce]:
    rules, play, stage = character.rules, character.play, character.stage
    sources = [(it, it.effects) for it in (*character.own_moves, stage) if it and _lasts(it)]
    if character.mask:
        outcomes = (move.outcomes.get(play.mask_outcome) for move in rules.moves.values())  # type: ignore[call-overload]
        carved = (e for it in outcomes if it for e in it.effects if e.during == "masked")
        sources.append((rules.boosts["mask"], tuple(carved)))  # type: ignore[arg-type]
    for record, each in sources:
        for effect in each:
            if effect.who == "you" and (stage or not effect.needs_a_stage):
                # Effects with one condition share one switch.
                first = [other.when for other in each].index(effect.when)
                switch = f"{record.id}.{first}" if effect.judged else ""
                yield InForce(record.key, effect, switch, not switch or switch in play.ticked)


def switches(character: Nahual) -> dict[str, list[InForce]]:
    """The conditions that change a roll or a blow."""
    found: dict[str, list[InForce]] = {}
    for it in effects(character):
        effect = it.effect
        counts = effect.ongoing or effect.hits or effect.instead or effect.resistance or effect.harm
        if it.switch and counts and not effect.replaces:
            found.setdefault(it.switch, []).append(it)
    return found


def resistance(character: Nahual) -> int:
    return sum(it.effect.resistance for it in effects(character) if it.on)


def extra_harm(character: Nahual) -> int:
    return sum(it.effect.harm for it in effects(character) if it.on)


def current(character: Nahual, score: str) -> int:
    return sum(_parts(character, score, list(effects(character))).values())


def factors(character: Nahual, move: Move, target: str = "") -> list[Factor]:
    """Everything that goes into a roll of `move`, its own score first."""
    in_force, play, devil = list(effects(character)), character.play, character.devil
    found = [_score(character, move, target, in_force)]
    if move.roll == "frustration":
        return found
    for source, effect, switch, on in in_force:
        if effect.replaces or effect.per_hold or (effect.moves and move.id not in effect.moves):
            continue
        factor = Factor(source=source, switch=switch, on=on, when=effect.when * bool(switch))
        if effect.instead:
            factor.instead, factor.parts = (
                effect.instead,
                _parts(character, effect.instead, in_force),
            )
            factor.amount = sum(factor.parts.values())
        else:
            factor.amount, factor.hits = effect.ongoing, effect.hits
        found += [factor] if effect.instead or effect.ongoing or effect.hits else []
    if devil and move.group == "basic" and move.roll in devil.attributes:
        score = devil.attributes[str(move.roll)]
        found.append(
            Factor(
                source=DEVIL, amount=score, instead=DEVIL, switch=DEVIL, when=devil.name, on=False
            )
        )
    return found + [
        bonus_factor(character, id) for id, it in play.bonuses.items() if it.reaches(move)
    ]


def bonus_factor(character: Nahual, id: str) -> Factor:
    bonus = character.play.bonuses[id]
    return Factor(
        source=f"move:{bonus.move}",
        amount=bonus.dice,
        lasts="forward" if bonus.forward else "ongoing",
        switch=id if bonus.when else "",
        when=bonus.when,
        on=not bonus.when or id in character.play.ticked,
    )


def score_of(each: list[Factor]) -> Factor | None:
    """The one that says what is rolled: the last swap that is on."""
    return next((it for it in reversed(each) if it.on and it.instead), None)


def inputs_for(move: Move, each: list[Factor]) -> Inputs:
    extras, score = [it for it in each if it.on and not it.instead], score_of(each)
    hits = sum(it.hits for it in extras)
    return Inputs(
        move=move.id, pool=score.amount if score else 0, bonus_dice=total(extras), hits=hits
    )


def _lasts(record: object) -> bool:
    """A trade's own moves have effects only as they are made."""
    return not isinstance(record, Move) or bool(record.archetype)


def _parts(character: Nahual, score: str, in_force: list[InForce]) -> dict[str, int]:
    """A score, and what being transformed adds to it, by the key of what adds it."""
    parts = {"": character.natural(score)}
    for source, effect, *_ in in_force:
        lasting = effect.needs_a_stage or source.startswith("stage:")
        if amount := lasting and {str(id): n for id, n in effect.gain.items()}.get(score):
            parts[source] = parts.get(source, 0) + amount
    return parts


def _score(character: Nahual, move: Move, target: str, in_force: list[InForce]) -> Factor:
    factor = Factor(instead=str(move.roll))
    if move.roll == "frustration":
        factor.amount = character.play.frustration
    elif move.roll == "difference":
        factor.parts = {"nahuality": character.nahuality, "tonal": character.tonal}
        factor.amount = abs(character.nahuality - character.tonal)
    elif move.roll == "bond" and move.trade:
        factor.source, factor.amount = DEVIL, character.devil.bond if character.devil else 0
    elif move.roll == "bond":
        factor.when, factor.amount = target, character.bonds.get(target, 0)
    else:
        factor.parts = _parts(character, factor.instead, in_force)
        factor.amount = sum(factor.parts.values())
    return factor
