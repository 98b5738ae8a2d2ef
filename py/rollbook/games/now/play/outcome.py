"""What a roll's result does to the sheet."""

from rollbook.core.chance.dice import Cup
from rollbook.games.now.character import Roll
from rollbook.games.now.mechanic import Result, past_soak
from rollbook.games.now.model import NowRules
from rollbook.games.now.play import advances, grades, health, modifiers, switches
from rollbook.games.now.play.current import Current
from rollbook.games.now.play.limits import NowTurn


def follow(turn: NowTurn, roll: Roll, result: Result, cup: Cup) -> None:
    play, succeeded = turn.state.play, result.outcome == "success"
    if roll.kind == "wound" and (lost := health_lost(turn.rules, roll, result)):
        health.hurt(turn, lost)
    elif roll.kind == "healing":
        health.heal(turn, max(0, result.total))
        if roll.subject == "sleep" and play.health > 0:
            play.dying, play.stable = 0, False
        elif roll.subject == "sleep" and play.stable:
            play.dying = max(1, Current(turn.state).dice("end"))
    elif roll.kind == "first-aid" and succeeded:
        play.stable = True
    elif roll.kind == "dying":
        health.count_down_to(turn, dying_dice(turn.rules, result))
    elif roll.kind == "shake-off" and succeeded:
        health.recover(turn, roll.subject)
    elif roll.is_final:
        (grades if roll.kind == "grade" else advances).take(turn, roll.subject, cup)
        roll.missing = cup.missing


def health_lost(rules: NowRules, roll: Roll, result: Result) -> int:
    """To a wound, whose own dice are those that absorb it."""
    inputs = modifiers.inputs_for(rules, roll)
    if roll.immune or inputs.automatic:
        return 0
    left = result.dealt - result.total - sum(roll.absorbed)
    lost = past_soak(left, inputs.soak, roll.sixes + (result.damage.sixes if result.damage else 0))
    spared = max((it.leaves for it in switches.in_force(rules, roll)), default=0)
    return min(lost, max(0, roll.health - spared)) if spared else lost


def dying_dice(rules: NowRules, result: Result) -> int:
    return rules.pace(health.DYING).staying(result.dice)


def outcome_of(rules: NowRules, roll: Roll, result: Result) -> str:
    """Whether it went well, for rolls that have no target too."""
    if roll.kind == "wound":
        return "failure" if health_lost(rules, roll, result) else "success"
    return "failure" if roll.kind == "dying" and not dying_dice(rules, result) else result.outcome


def inflicted(rules: NowRules, roll: Roll) -> list[str]:
    """The conditions that a hit gives its target. Twice over, one is severe."""
    deed = getattr(rules.records.get(roll.source), "deed", None)
    each = [*switches.in_force(rules, roll), *filter(None, [deed])]
    return [id for it in each for id in it.inflicts]


def critical_conditions(rules: NowRules, roll: Roll) -> list[str]:
    """Those that a critical hit may give."""
    tables = rules.fight.criticals.items()
    return list(dict.fromkeys(id for type, ids in tables if type in roll.types for id in ids))
