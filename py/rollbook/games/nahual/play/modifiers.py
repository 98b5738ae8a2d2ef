"""What holds for a character just now: the effects in force, and what they add to a roll."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from typing import NamedTuple

from rollbook.core.mechanics.modifiers import total
from rollbook.games.nahual.character import Factor, Nahual, Roll
from rollbook.games.nahual.mechanic import Inputs
from rollbook.games.nahual.model.moves import Effect, Move, switch_of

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
                switch = switch_of(record.id, each, effect)
                yield InForce(record.key, effect, switch, not switch or switch in play.ticked)


def devils_effects(character: Nahual) -> Iterator[InForce]:
    """Those of a move that is lent to the devil. They hold for it, and not for you."""
    for source, lender, switch, on in effects(character):
        if lender.grants and lender.through_devil:
            for effect in character.rules.moves[lender.grants].effects:
                yield InForce(source, replace(effect, when=lender.when), switch, on)


def effects_on(character: Nahual, roll: Roll) -> Iterator[Effect]:
    """Those that name a roll's move, with its own switches in place of the sheet's."""
    on = {"", *(factor.switch for factor in roll.factors if factor.on)}
    return (
        it.effect for it in effects(character) if roll.move in it.effect.moves and it.switch in on
    )


def switches(character: Nahual) -> dict[str, list[InForce]]:
    """The conditions that change a roll or a blow, or lend a move."""
    found: dict[str, list[InForce]] = {}
    for it in effects(character):
        effect = it.effect
        counts = effect.ongoing or effect.hits or effect.instead or effect.resistance or effect.harm
        if it.switch and (counts or effect.grants) and not effect.replaces:
            found.setdefault(it.switch, []).append(it)
    return found


def resistances(character: Nahual, on: Collection[str], *, devils: bool = False) -> dict[str, int]:
    """Yours or your devil's, by switch, with these switches on."""
    found: dict[str, int] = {}
    for _, effect, switch, _ in (devils_effects if devils else effects)(character):
        if effect.resistance and (not switch or switch in on):
            found[switch] = found.get(switch, 0) + effect.resistance
    return found


def resistance(character: Nahual) -> int:
    return sum(resistances(character, character.play.ticked).values())


def extra_harm(character: Nahual) -> int:
    return sum(it.effect.harm for it in effects(character) if it.on)


def current(character: Nahual, score: str) -> int:
    return sum(_parts(character, score, list(effects(character))).values())


def factors(
    character: Nahual, move: Move, target: str = "", *, by_devil: bool = False
) -> list[Factor]:
    """Everything that goes into a roll of `move`, its own score first."""
    in_force, devil = list(effects(character)), character.devil_at_hand
    found = [_score(character, move, target, in_force)]
    if move.roll == "frustration":
        return found
    hurts = any(effect.hurts for effect in move.possible_effects)
    for source, effect, switch, on in _for_whoever_rolls(character, in_force, by_devil):
        if effect.replaces or effect.per_hold or (effect.moves and move.id not in effect.moves):
            continue
        factor = Factor(source=source, switch=switch, on=on, when=effect.when * bool(switch))
        if effect.for_charge and move.roll == "bond" and target:
            factor.on = target == character.charge
        if effect.instead:
            factor.instead, factor.parts = (
                effect.instead,
                _parts(character, effect.instead, in_force),
            )
            factor.amount = sum(factor.parts.values())
        else:
            factor.amount, factor.hits = effect.ongoing, effect.hits
            factor.harm = effect.harm if hurts else 0
        found += [factor] if factor.instead or factor.amount or factor.hits or factor.harm else []
    if devil and (move.group == "basic" or move.answers_harm) and move.roll in devil.attributes:
        own = devil.attributes[str(move.roll)]
        found.append(
            Factor(
                source=DEVIL, amount=own, instead=DEVIL, switch=DEVIL, when=devil.name, on=by_devil
            )
        )
    return found + [bonus_factor(character, id) for id in bonuses_for(character, move, found)]


def planned(character: Nahual, move: Move) -> list[Factor]:
    plan = character.play.plan
    applies = (plan.dice or plan.hits) and move.roll != "frustration"
    return [Factor(source=BY_HAND, amount=plan.dice, hits=plan.hits)] if applies else []


def bonuses_for(character: Nahual, move: Move, each: list[Factor]) -> list[str]:
    return [id for id, it in character.play.bonuses.items() if it.reaches(move, rolled(each))]


def bonus_factor(character: Nahual, id: str) -> Factor:
    bonus = character.play.bonuses[id]
    return Factor(
        source=f"move:{bonus.move}",
        amount=bonus.dice,
        lasts="forward" if bonus.forward else "ongoing",
        rolling=bonus.rolling if bonus.forward else "",
        switch=id if bonus.when else "",
        when=bonus.when,
        on=not bonus.when or id in character.play.ticked,
    )


def score_of(each: list[Factor]) -> Factor | None:
    """The one that says what is rolled: the last swap that is on."""
    return next((it for it in reversed(each) if it.on and it.instead), None)


def rolled(each: list[Factor]) -> str:
    return score.instead if (score := score_of(each)) else ""


def inputs_for(move: Move, each: list[Factor]) -> Inputs:
    extras, score = [it for it in each if it.on and not it.instead], score_of(each)
    hits = sum(it.hits for it in extras)
    return Inputs(
        move=move.id, pool=score.amount if score else 0, bonus_dice=total(extras), hits=hits
    )


def _for_whoever_rolls(character: Nahual, own: list[InForce], by_devil: bool) -> list[InForce]:
    """A move that is lent to the devil doesn't count twice because you have it too."""
    if not by_devil:
        return own
    lent = {f"move:{it.effect.grants}" for it in own if it.effect.through_devil}
    return [*(it for it in own if it.source not in lent), *devils_effects(character)]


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
        devil = character.devil_at_hand
        factor.source, factor.amount = DEVIL, devil.bond if devil else 0
    elif move.roll == "bond":
        factor.when, factor.amount = target, character.bonds.get(target, 0)
    else:
        factor.parts = _parts(character, factor.instead, in_force)
        factor.amount = sum(factor.parts.values())
    return factor
