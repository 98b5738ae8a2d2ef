"""Rolling from the sheet."""

from dataclasses import replace
from typing import Annotated, Literal

from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf
from rollbook.games.now.character import DAMAGE_TYPES, MOST_DICE, Attack, Roll, Setup
from rollbook.games.now.model.effects import Barred, Deed
from rollbook.games.now.play import health, limits, modifiers, setup, switches
from rollbook.games.now.play.current import Current
from rollbook.games.now.play.limits import NowTurn

Points = Annotated[int, Number(0, 9999)]
SomeDice = Annotated[int, Number(0, MOST_DICE)]


def check(turn: NowTurn, attribute: str = "") -> None:
    now = Current(turn.state)
    _checked(turn, now, modifiers.check(now, attribute or turn.state.play.setup.attribute))


def skill(turn: NowTurn, id: str) -> None:
    now = Current(turn.state)
    _checked(turn, now, modifiers.check(now, turn.state.play.setup.attribute, id))


def attack(turn: NowTurn, attack: Points, how: Literal["thrown", ""] = "") -> None:
    hero, now = turn.state, Current(turn.state)
    if attack >= len(hero.attacks):
        raise Refusal("gone")
    roll = modifiers.strike(now, hero.attacks[attack], thrown=bool(how))
    _attacked(turn, now, roll, hero.attacks[attack])


def initiative(turn: NowTurn) -> None:
    now = Current(turn.state)
    limits.must_be_able(turn, now)
    _set_up(turn, now, for_initiative(now))


def for_initiative(now: Current) -> Roll:
    return Roll(kind="initiative", base=now.value("initiative", now.hero.initiative))


def wound(
    turn: NowTurn,
    *,
    damage: Points,
    damage_type: Annotated[str, OneOf(lambda _: DAMAGE_TYPES)] = DAMAGE_TYPES[0],
    sixes: SomeDice = 0,
) -> None:
    now = Current(turn.state)
    if sixes * turn.rules.dice.sides > damage:
        raise Refusal("too_many_sixes", sixes=sixes, damage=damage)
    roll = _wound(now, damage_type, soak=now.soak(damage_type))
    # Vulnerability can at most double the damage, whose dice only the attacker knows.
    extra = now.vulnerability(damage_type) * bool(damage)
    _start(turn, now, replace(roll, damage=damage, sixes=sixes, damage_dice=extra))


def linger(turn: NowTurn, key: str) -> None:
    """What a condition or a state does to Health each turn."""
    now = Current(turn.state)
    if not (state := now.states.get(key)) or not (state.hurts or state.heals):
        raise Refusal("gone")
    if state.heals:
        return _healed(turn, now, Roll(kind="healing", source=key, base=state.heals))
    type = state.hurts_with or ""
    roll = _wound(now, type, soak=turn.state.soak_against.get(type, 0))
    return _start(turn, now, replace(roll, source=key, damage_dice=state.hurts))


def dying(turn: NowTurn) -> None:
    if not turn.state.play.is_dying:
        raise Refusal("not_dying")
    _start(turn, Current(turn.state), Roll(kind="dying", base=turn.state.play.dying))


def first_aid(turn: NowTurn, *, helper: SomeDice = 3) -> None:
    """Someone else's check, with a pool of `helper` dice."""
    if not (play := turn.state.play).is_dying:
        raise Refusal("not_dying")
    target = max(turn.rules.fight.least_first_aid, -play.health)
    _start(turn, Current(turn.state), Roll(kind="first-aid", base=helper, target=target))


def heal(turn: NowTurn, *, healing: SomeDice = 1) -> None:
    _healed(turn, Current(turn.state), Roll(kind="healing", base=healing))


def sleep(turn: NowTurn) -> None:
    hero, play = turn.state, turn.state.play
    limits.must_be_alive(turn)
    if play.is_dying:
        turn.object_to("too_hurt_to_sleep")
    limits.clear_boxes(hero, ("turn", "fight", "day"))
    play.refills, play.conditions, play.states = 0, {}, []
    now = Current(hero)
    _start(turn, now, Roll(kind="healing", subject="sleep", base=health.natural_healing(now)))


def shake_off(turn: NowTurn, id: str) -> None:
    now = Current(turn.state)
    limits.must_be_alive(turn)
    target = getattr(now.stages.get(f"term:{id}"), "shake_off", 0) or turn.rules.fight.shake_off
    _start(turn, now, Roll(kind="shake-off", subject=id, base=1, target=target))


def deed(turn: NowTurn, key: str) -> None:
    """Of a record that rolls, or heals."""
    hero, now = turn.state, Current(turn.state)
    if not (done := getattr(now.effects.get(key), "deed", None)) or not done.is_a_roll:
        raise Refusal("gone")
    limits.tick_boxes(turn, key)
    limits.spend_luck(turn, done.luck)
    if done.rolls:
        roll = replace(modifiers.check(now, done.rolls, done.skill or ""), source=key)
        _deed_rolled(turn, now, roll, done)
    elif done.dice:
        limits.must_be_able(turn, now)
        _start(turn, now, Roll(kind="dice", source=key, base=done.dice))
    else:
        full, dice = now.full_health, done.heals + (now.dice(done.heals_by) if done.heals_by else 0)
        up_to = max(0, -(-full * done.heals_to // 100) - hero.play.health) if done.heals_to else 0
        points = up_to - (-full * done.heals_percent // 100)
        _healed(turn, now, Roll(kind="healing", source=key, base=dice, damage=points))


def grade(turn: NowTurn, paid: Literal["xp", "years"]) -> None:
    _start(turn, Current(turn.state), Roll(kind="grade", subject=paid))


def advance(turn: NowTurn, *, advance: str) -> None:
    _start(turn, Current(turn.state), Roll(kind="advance", subject=advance))


def _deed_rolled(turn: NowTurn, now: Current, roll: Roll, done: Deed) -> None:
    if not done.against:
        return _checked(
            turn, now, roll, getattr(now.rules.benchmarks.get(done.benchmark), "target", 0)
        )
    roll = replace(
        roll, kind="attack", against=done.against, types=[done.type] if done.type else []
    )
    if done.against in ("melee", "ranged"):
        roll.reach = done.against
    if done.damage:
        roll.damage_dice, roll.damage = done.damage.dice, done.damage.bonus
    return _attacked(turn, now, roll)


def _wound(now: Current, type: str, soak: int) -> Roll:
    health = now.hero.play.health
    return Roll(kind="wound", subject=type, soak=soak, immune=now.is_immune(type), health=health)


def _healed(turn: NowTurn, now: Current, roll: Roll) -> None:
    limits.must_be_alive(turn)
    limits.must_be_free(turn, now, "healing")
    _start(turn, now, roll)


def _checked(turn: NowTurn, now: Current, roll: Roll, target: int = 0) -> None:
    limits.must_be_able(turn, now)
    _set_up(turn, now, setup.for_a_check(now, roll, target))


def _attacked(turn: NowTurn, now: Current, roll: Roll, attack: Attack | None = None) -> None:
    shooting: list[Barred] = ["shooting"] if roll.reach == "ranged" else []
    limits.must_be_able(turn, now, "actions", "attacks", *shooting)
    _set_up(turn, now, setup.for_an_attack(now, roll), attack)


def _set_up(turn: NowTurn, now: Current, roll: Roll, attack: Attack | None = None) -> None:
    play, used = turn.state.play, turn.state.play.setup
    roll = setup.for_any_roll(now, roll)
    limits.spend_luck(turn, roll.luck)
    kept = used.attribute, used.target, used.defense, used.soak
    play.setup = Setup(*kept, switches=used.switches)
    _start(turn, now, roll, attack)


def _start(turn: NowTurn, now: Current, roll: Roll, attack: Attack | None = None) -> None:
    """With the switches that were set for it. Those that it can't use wait for another roll."""
    play = turn.state.play
    play.roll = roll = replace(modifiers.with_edges(now, roll, attack), real=play.real_dice)
    for id in [id for id in play.setup.switches if id in roll.edges]:
        switches.turn_to(turn, roll, id, play.setup.switches.pop(id))
