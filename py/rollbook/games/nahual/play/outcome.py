"""What a move's outcome does to the sheet."""

from rollbook.core.chance.dice import Cup
from rollbook.games.nahual.character import Nahual, Roll
from rollbook.games.nahual.mechanic import MoveRoll, Result
from rollbook.games.nahual.model import Weapon
from rollbook.games.nahual.model.moves import Effect, Move, Outcome
from rollbook.games.nahual.play import choices, effects, modifiers, pacts
from rollbook.games.nahual.play.effects import NahualTurn


def last_result(character: Nahual) -> Result | None:
    """None if there is no roll, or its dice have yet to be typed."""
    roll = character.play.roll
    if not roll or not (move := character.rules.moves.get(roll.move)) or not move.roll:
        return None
    inputs, cup = modifiers.inputs_for(move, roll.factors), Cup(roll.faces)
    result = MoveRoll(character.rules).resolve(inputs, cup)
    return None if cup.missing else result


def of_last_roll(character: Nahual) -> Outcome | None:
    result = last_result(character)
    return result.line.outcome if result and result.line else None


def asks(character: Nahual) -> list[choices.Ask]:
    roll, outcome = character.play.roll, of_last_roll(character)
    if not roll or not outcome:
        return []
    return choices.asks(character.rules.moves[roll.move], outcome, roll.chosen)


def standing_down(character: Nahual, roll: Roll, result: Result, cup: Cup) -> list[int]:
    """The dice for how many enemies give up, which are thrown once the outcome is known."""
    each = modifiers.effects_on(character, roll)
    dice = sum(it.stand_down for it in each if it.outcome in (None, result.outcome))
    if not dice or cup.missing:
        return []
    cup.pause()
    row = cup.row("stand-down")
    return [row.die(character.rules.dice.sides) for _ in range(dice)]


def healing(character: Nahual, roll: Roll, outcome: Outcome) -> int:
    """The most wounds that it heals in someone else."""
    each = choices.effects(character.rules.moves[roll.move], outcome, roll.chosen)
    wounds = sum(it.heal for it in each)
    # Only a nahual's power heals in a move, so a bonus to healing always counts here.
    return wounds and wounds + sum(it.effect.healing for it in modifiers.effects(character))


def own_effects(move: Move, result: Result) -> list[Effect]:
    """Those of the move itself that come with a roll."""
    return [
        it for it in move.effects if it.who == "them" or it.heal_by or (it.hurts and result.hits)
    ]


def follow(turn: NahualTurn, roll: Roll, result: Result) -> None:
    character, play, move = turn.state, turn.state.play, turn.rules.moves[roll.move]
    assert result.line
    outcome = result.line.outcome
    roll.chosen = choices.still_open(move, outcome, roll.chosen)
    effects.gain(turn, "frustration", result.frustration)
    if modifiers.rolled(roll.factors) in character.highlights:
        effects.gain(turn, "xp", 1, why="highlight")
    own = own_effects(move, result)
    for index, effect in enumerate(own):
        effects.apply(turn, move, effect, f"{play.roll_id}-own-{index}")
    if move.roll == "difference":
        play.stage, play.out_of_control = roll.target, False
    if move.roll == "frustration":
        play.used = []
    following = list(choices.effects(move, outcome, roll.chosen))
    for index, effect in enumerate(following):
        if effect.during == "masked":
            character.mask, play.mask_outcome = True, result.line.id
        if effect.new_devil_bond:
            pacts.make(turn, effect.new_devil_bond, roll.target)
        effects.apply(turn, move, effect, f"{play.roll_id}-{index}")
    if move.roll == "difference":
        play.out_of_control &= bool(play.stage)
        turn.tell("transformed", stage=play.stage, out_of_control=play.out_of_control)
    _deal(turn, roll, [it for it in (*own, *following) if it.who == "you"])
    _heal(turn, roll, healing(character, roll, outcome))
    if faces := standing_down(character, roll, result, Cup(roll.faces)):
        turn.tell("stand_down", enemies=sum(faces))


def harm_dealt(character: Nahual, roll: Roll, each: list[Effect]) -> int | None:
    """None unless those effects strike a blow of the character's own."""
    blows = [it for it in each if it.hurts]
    armed = any(it.weapon for it in blows)
    if not blows or (armed and modifiers.rolled(roll.factors) == modifiers.DEVIL):
        return None
    harm = sum(it.inflict for it in blows) + _weapon(character, roll).harm * armed
    harm += sum(it.harm for it in each) + sum(it.harm for it in roll.factors if it.on)
    limits = (it.harm_at_most for it in modifiers.effects_on(character, roll) if it.harm_at_most)
    return max(0, min([harm, *limits]))


def _weapon(character: Nahual, roll: Roll) -> Weapon:
    return character.rules.weapons.get(roll.weapon, character.wielded)


def _deal(turn: NahualTurn, roll: Roll, each: list[Effect]) -> None:
    """Harm lands on someone else's sheet, so it is added up and told."""
    more, blows = sum(it.harm for it in each), [it for it in each if it.hurts]
    if not blows:
        return turn.tell("more_dealt", harm=more) if more else None
    if (harm := harm_dealt(turn.state, roll, each)) is None:
        return turn.tell("devil_dealt", more=more, when=blows[0].when)
    weapon = _weapon(turn.state, roll).id * any(it.weapon for it in blows)
    return turn.tell("dealt", harm=harm, weapon=weapon, when=blows[0].when)


def _heal(turn: NahualTurn, roll: Roll, most: int) -> None:
    if not most:
        return
    wounds = wounds_healed(roll, most)
    turn.tell("healed", wounds=wounds)
    bond_for_healing(turn, roll.target, wounds)


def wounds_healed(roll: Roll, most: int) -> int:
    return most if roll.wounds_to_heal is None else min(most, roll.wounds_to_heal)


def bond_for_healing(turn: NahualTurn, name: str, wounds: int) -> None:
    if wounds and name in turn.state.bonds:
        effects.bond(turn, name, wounds)
