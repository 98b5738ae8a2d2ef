"""The bookkeeping between rolls: conditions, Bonds, boosts, changing back and spending XP."""

from typing import Annotated, Literal, NamedTuple

from rollbook.core.chance import notation
from rollbook.core.documents.values import LONGEST
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf, Words
from rollbook.games.nahual.character import Nahual
from rollbook.games.nahual.model.moves import ATTRIBUTES
from rollbook.games.nahual.play import effects, modifiers, objections
from rollbook.games.nahual.play.effects import NahualTurn

Sign = Literal["+", "-"]


class Advance(NamedTuple):
    attribute: str = ""
    move: str = ""
    trade: str = ""  # A second one, which the move brings.


def tick(turn: NahualTurn, switch: str) -> None:
    character, play = turn.state, turn.state.play
    if on := switch not in play.ticked:
        objections.to_switching_on(turn, switch)
    play.ticked = [it for it in play.ticked if it != switch] + [switch] * on
    bonus = modifiers.bonus_factor(character, switch) if switch in play.bonuses else None
    turn.tell("ticked", on=on, bonus=bonus, effects=modifiers.switches(character).get(switch, []))


def drop(turn: NahualTurn, id: str) -> None:
    if id not in (play := turn.state.play).bonuses:
        raise Refusal("gone")
    turn.tell("ended", bonus=modifiers.bonus_factor(turn.state, id))
    del play.bonuses[id]
    untick(turn.state, [id])


def untick(character: Nahual, switches: list[str]) -> None:
    character.play.ticked = [it for it in character.play.ticked if it not in switches]


def steal(turn: NahualTurn, switch: str, *, haul: Annotated[int, Number(0, 999)]) -> None:
    """Take a cut of what someone else has just gained."""
    if not (counter := stealable(turn.state).get(switch)):
        raise Refusal("gone")
    turn.tell("stolen", counter=counter, haul=haul)
    effects.gain(turn, counter, haul // 2)
    untick(turn.state, [switch])


def stealable(character: Nahual) -> dict[str, str]:
    """The counter that each switch lets you steal from, while it is on."""
    each = modifiers.effects(character)
    return {it.switch: it.effect.steals_half for it in each if it.on and it.effect.steals_half}


def mend(turn: NahualTurn, *, patient: str, mended: Annotated[int, Number(1, 99)]) -> None:
    """Healing that took no roll, such as with angel meat."""
    if patient not in turn.state.bonds:
        raise Refusal("gone")
    turn.tell("mended", other=patient, wounds=mended)
    effects.bond(turn, patient, mended)


def bond(turn: NahualTurn, sign: Sign, name: str) -> None:
    effects.bond(turn, name, int(f"{sign}1"))


def meet(
    turn: NahualTurn, *, stranger: Annotated[str, Words(LONGEST, "Type a name for the new Bond.")]
) -> None:
    turn.state.bonds.setdefault(stranger, 0)
    turn.tell("met", other=stranger)


def devil(turn: NahualTurn, sign: Sign) -> None:
    if sign == "+":
        objections.to_lacking(turn, ["pact"])
    effects.devil_bond(turn, int(f"{sign}1"))


def boost(turn: NahualTurn, boost: Annotated[str, OneOf("boosts")]) -> None:
    character, drug = turn.state, turn.rules.boosts[boost]
    if drug.costs and character.counters.get(drug.costs, 0) < 1:
        turn.object_to("none_left", counter=drug.costs)
    tries = max([1, *(it.boost_dice for move in character.own_moves for it in move.effects)])
    rolls = [notation.roll(drug.nahuality, turn.chance) for _ in range(tries)]
    best = character.play.boosts[boost] = max(roll.total for roll in rolls)
    turn.tell("boosted", boost=boost, by=best, faces=[it.faces for it in rolls if it.pools])
    if drug.costs in character.counters:
        effects.gain(turn, drug.costs, -1)


def change_back(turn: NahualTurn) -> None:
    play = turn.state.play
    play.stage, play.out_of_control, play.boosts = "", False, {}
    turn.tell("changed_back")


def leave_the_shape(character: Nahual) -> None:
    """End what holds only while transformed."""
    character.play.out_of_control = False
    each = modifiers.effects(character)
    untick(character, [it.switch for it in each if "transformed" in it.effect.needs])


def advances(character: Nahual) -> dict[str, Advance]:
    """What XP can buy."""
    rules = character.rules
    low = (id for id in ATTRIBUTES if character.natural(id) < rules.numbers.attribute_highest)
    found = {f"attribute:{id}": Advance(attribute=id) for id in low}
    for move in (it for it in rules.moves_of(character.archetype) if it.id not in character.moves):
        if any(effect.second_trade for effect in move.effects):
            others = (id for id in rules.trades if id != character.trade)
            found |= {f"{move.key}:{id}": Advance(move=move.id, trade=id) for id in others}
        else:
            found[move.key] = Advance(move=move.id)
    return found


def advance(turn: NahualTurn, *, advance: str) -> None:
    character, cost = turn.state, turn.rules.numbers.xp_per_advance
    if not (bought := advances(character).get(advance)):
        raise Refusal("gone")
    if character.play.xp < cost:
        raise Refusal("too_little_xp", cost=cost, held=character.play.xp)
    character.play.xp -= cost
    if bought.attribute:
        effects.add(character, bought.attribute, 1)
    else:
        _learn(character, bought)
    turn.tell("advanced", cost=cost, bought=bought)


def _learn(character: Nahual, bought: Advance) -> None:
    rules, move = character.rules, character.rules.moves[bought.move]
    character.moves.append(move.id)
    character.remember(move.key)
    for effect in move.effects:
        for attribute in ATTRIBUTES:
            room = max(0, rules.numbers.attribute_highest - character.natural(attribute))
            effects.add(character, attribute, min(room, effect.gain.get(attribute, 0)))
    if trade := rules.trades.get(bought.trade):
        (joint,) = rules.moves_of(character.archetype, trade.id)
        character.second_trade = trade.id
        character.trade_moves.append(joint.id)
        character.remember(trade.key, joint.key)
        if trade.counter:
            character.counters.setdefault(trade.counter, 0)
