"""Effects, done to a sheet."""

from collections.abc import Iterator

from rollbook.core.words import signed
from rollbook.games.nahual.creation import ATTRIBUTES
from rollbook.games.nahual.effects import describe, name_of
from rollbook.games.nahual.move_model import Effect, Move
from rollbook.games.nahual.play import standing
from rollbook.games.nahual.play.state import Bonus, NahualTurn


def apply(turn: NahualTurn, move: Move, effect: Effect) -> Iterator[str]:
    """Do what an effect does to this character, and say it. What it does to others is only said."""
    rules, state = turn.game.rules, turn.state
    if effect.at_fails:
        if state.fails < effect.at_fails:
            return
        state.fails = 0
    if effect.who == "them" or effect.during:
        yield describe(rules, effect)
        return
    for counter, amount in effect.gain.items():
        yield gain(turn, counter, amount, move.id)
    if effect.forward or effect.ongoing:
        yield _bonus(turn, move, effect)
    if effect.heal_by:
        yield gain(turn, "wounds", -standing.current(turn, effect.heal_by))
    if effect.new_devil_bond:
        yield _pact(turn, effect.new_devil_bond)
    state.harm_taken += effect.harm_taken
    state.out_of_control |= effect.out_of_control
    if effect.stages:
        _shift(turn, effect.stages)
    yield from _said(turn, effect)


def gain(turn: NahualTurn, counter: str, amount: int, source: str = "") -> str:
    """Nothing falls below 0."""
    character, state = turn.character, turn.state
    if counter == "devil-bond":
        return devil_bond(turn, amount)
    if counter in ("wounds", "frustration", "xp", "fails"):
        holder, key = vars(state), counter
    elif counter == "holds":
        holder, key = state.holds, source
    elif counter in ATTRIBUTES:
        holder, key = character["attributes"], counter
    elif counter in ("nahuality", "tonal"):
        holder, key = character, counter
    else:
        holder, key = character.setdefault("counters", {}), counter
    old = int(holder.get(key, 0))
    holder[key] = max(min(0, old), old + amount)
    change = holder[key] - old
    return f"{signed(change)} {name_of(turn.game.rules, counter, change)}" if change else ""


def bond(turn: NahualTurn, name: str, amount: int) -> str:
    numbers, bonds = turn.game.rules.numbers, turn.character.setdefault("bonds", {})
    old = int(bonds.get(name, 0))
    new = bonds[name] = old + amount
    if amount > 0 and new >= numbers.bond_wraps_at:
        bonds[name] = numbers.bond_returns_to
        return f"Bond with {name} reaches {new} and returns to {bonds[name]}, {gain(turn, 'xp', 1)}"
    return f"Bond with {name} is {new}" + (f", {gain(turn, 'xp', 1)}" if new <= 0 < old else "")


def devil_bond(turn: NahualTurn, amount: int) -> str:
    numbers = turn.game.rules.numbers
    if not (devil := turn.character.get("devil")):
        return ""
    new = devil["bond"] = max(0, int(devil["bond"]) + amount)
    if amount > 0 and new >= numbers.bond_wraps_at:
        devil["bond"] = numbers.devil_bond_returns_to
        xp = gain(turn, "xp", 1)
        return f"Bond with your devil reaches {new} and returns to {devil['bond']}, {xp}"
    return f"Bond with your devil is {new}" if new else "The pact with your devil breaks"


def _bonus(turn: NahualTurn, move: Move, effect: Effect) -> str:
    better = [it.effect for it in standing.effects(turn) if it.effect.replaces == move.id]
    dice = effect.forward or (better[0] if better else effect).ongoing
    bonus = Bonus(
        move.id, dice, bool(effect.forward), list(effect.moves), effect.when * effect.judged
    )
    bonus.rolling, bonuses = effect.rolling or "", turn.state.bonuses
    if effect.forward or bonus not in bonuses.values():
        bonuses[turn.chance.seed()] = bonus
    return (
        f"{signed(dice)}d{turn.game.rules.dice.sides} {'forward' if effect.forward else 'ongoing'}"
    )


def _pact(turn: NahualTurn, strength: int) -> str:
    rules, character = turn.game.rules, turn.character
    if not character.get("devil"):
        first = next(trade.devil for trade in rules.trades.values() if trade.devil)
        sin = turn.chance.pick(list(rules.sins.values()))
        turn.name(sin.id, sin.name)
        name, look = (rules.draw(id, turn.chance).text for id in ("devil-names", "devil-looks"))
        character["devil"] = {"name": name, "look": look, "sin": sin.id, "virtue": sin.virtue}
        character["devil"]["attributes"] = dict(first.attributes)
    character["devil"]["bond"] = strength
    return f"Bond {strength} with your devil"


def _shift(turn: NahualTurn, by: int) -> None:
    """Short of the first stage is no change, and the last is as far as anyone goes."""
    stages = ["", *turn.game.rules.stages]
    place = stages.index(turn.state.stage) if turn.state.stage in stages else 0
    turn.state.stage = stages[min(max(0, place + by), len(stages) - 1)]


def _said(turn: NahualTurn, effect: Effect) -> Iterator[str]:
    """Harm and healing land on someone else's sheet, so they are worked out and told."""
    if effect.inflict:
        yield f"You deal {effect.inflict + standing.total(turn, 'harm')} harm"
    if effect.harm:
        yield f"{signed(effect.harm)} harm dealt"
    if effect.harm_taken:
        yield f"{signed(effect.harm_taken)} harm when you take it"
    if effect.heal:
        # Only a nahual's power heals in a move, so a bonus to healing always counts here.
        more = sum(it.effect.healing for it in standing.effects(turn))
        yield f"They heal {effect.heal + more}"
