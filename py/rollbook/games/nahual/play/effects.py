"""Effects, done to a sheet."""

from rollbook.core.documents.turn import Turn
from rollbook.games.nahual.character import Bonus, Nahual
from rollbook.games.nahual.model import NahualRules
from rollbook.games.nahual.model.moves import ATTRIBUTES, Effect, Move
from rollbook.games.nahual.play import modifiers

NahualTurn = Turn[NahualRules, Nahual]


def apply(turn: NahualTurn, move: Move, effect: Effect, key: str) -> None:
    """Do what an effect does to this character. What it does to others is only told.

    `key` is for any bonus that it gives. An amended roll gives the same keys again.
    """
    character, play = turn.state, turn.state.play
    if effect.at_fails:
        if play.fails < effect.at_fails:
            return
        play.fails = 0
    if effect.who == "them" or effect.during:
        turn.tell("effect", effect=effect)
        return
    for counter, amount in effect.gain.items():
        gain(turn, counter, amount, move.id)
    if effect.forward or effect.ongoing:
        _bonus(turn, move, effect, key)
    if effect.heal_by:
        gain(turn, "wounds", -modifiers.current(character, effect.heal_by))
    play.harm_taken += effect.harm_taken
    play.out_of_control |= effect.out_of_control
    if effect.stages:
        # Short of the first stage is no change, and the last is as far as anyone goes.
        stages = ["", *turn.rules.stages]
        place = stages.index(play.stage) if play.stage in stages else 0
        play.stage = stages[min(max(0, place + effect.stages), len(stages) - 1)]
    if effect.harm_taken:
        turn.tell("more_taken", harm=effect.harm_taken)


def gain(turn: NahualTurn, counter: str, amount: int, source: str = "", why: str = "") -> None:
    if counter == "devil-bond":
        devil_bond(turn, amount)
    elif change := add(turn.state, counter, amount, source):
        turn.tell("gained", counter=counter, amount=change, why=why)


def add(character: Nahual, counter: str, amount: int, source: str = "") -> int:
    """Nothing falls below 0. Gives the change."""
    holder, key = character.counters, counter
    if counter in ("wounds", "frustration", "xp", "fails"):
        holder = vars(character.play)
    elif counter == "holds":
        holder, key = character.play.holds, source
    elif counter in ATTRIBUTES:
        holder = character.attributes
    elif counter in ("nahuality", "tonal"):
        holder = vars(character)
    old = holder.get(key, 0)
    holder[key] = max(min(0, old), old + amount)
    return holder[key] - old


def bond(turn: NahualTurn, name: str, amount: int) -> None:
    old = turn.state.bonds.get(name, 0)
    now, xp = bond_after(turn.state, old, amount)
    turn.state.bonds[name] = now
    turn.tell("bond", other=name, reached=old + amount, now=now)
    gain(turn, "xp", xp)


def bond_after(character: Nahual, old: int, amount: int) -> tuple[int, int]:
    """What a Bond comes to, and the XP that it marks on the way."""
    if amount > 0 and old + amount > character.highest_bond:
        return character.rules.numbers.bond_returns_to, 1
    return old + amount, int(old + amount <= 0 < old)


def devil_bond(turn: NahualTurn, amount: int) -> None:
    if not (devil := turn.state.devil_at_hand):
        return
    reached = max(0, devil.bond + amount)
    wraps = amount > 0 and reached > turn.state.highest_bond
    devil.bond = turn.rules.numbers.devil_bond_returns_to if wraps else reached
    turn.tell("devil_bond", reached=reached, now=devil.bond)
    if wraps:
        gain(turn, "xp", 1)


def _bonus(turn: NahualTurn, move: Move, effect: Effect, key: str) -> None:
    better = [it.effect for it in modifiers.effects(turn.state) if it.effect.replaces == move.id]
    dice, forward = (
        effect.forward or (better[0] if better else effect).ongoing,
        bool(effect.forward),
    )
    when, bonuses = effect.when * effect.judged, turn.state.play.bonuses
    bonus = Bonus(move.id, dice, forward, list(effect.moves), when, effect.rolling or "")
    if forward or bonus not in bonuses.values():
        bonuses[key] = bonus
    turn.tell("bonus", dice=dice, forward=forward)
