"""Losing and regaining Health, dying, and conditions."""

from rollbook.core.rules.records import in_force
from rollbook.games.now.model import NowRules
from rollbook.games.now.play import limits
from rollbook.games.now.play.current import Current
from rollbook.games.now.play.limits import NowTurn

DYING = "slow"  # The pace of its countdown.


def conditions(rules: NowRules) -> dict[str, str]:
    return {it.id: it.name for it in in_force(rules.terms) if it.stages}


def natural_healing(now: Current) -> int:
    """In dice."""
    exploits = now.rules.exploits
    return now.dice("end") + sum(exploits[id].healing for id in now.life.exploits.elements())


def hurt(turn: NowTurn, points: int) -> None:
    play, was = turn.state.play, turn.state.play.health
    if play.dead:
        return turn.tell("already_dead")
    play.health -= points
    turn.tell("health", was=was, now=play.health)
    if was <= 0 < play.dying:
        play.stable = False
        return count_down_to(turn, play.dying - 1, told=True)
    return start_dying(turn) if play.health <= 0 else None


def heal(turn: NowTurn, points: int) -> None:
    play, was, now = turn.state.play, turn.state.play.health, Current(turn.state)
    if play.dead:
        return turn.tell("already_dead")
    play.health = min(was + points, max(was, now.full_health))
    turn.tell("health", was=was, now=play.health)
    return stop_dying(turn)


def check_dying(turn: NowTurn, was: int) -> None:
    """After Health was changed by hand."""
    if turn.state.play.health <= 0 < was:
        start_dying(turn)
    else:
        stop_dying(turn)


def start_dying(turn: NowTurn) -> None:
    """From where the countdown stood, if it has run already today."""
    play = turn.state.play
    if not play.dead and not play.is_dying:
        play.dying = play.dying if play.dying > 0 else max(1, Current(turn.state).dice("end"))
        play.stable = False
        turn.tell("dying", dice=play.dying)


def stop_dying(turn: NowTurn) -> None:
    """If nothing is left to die of."""
    play, stages = turn.state.play, Current(turn.state).stages.values()
    if play.is_dying and play.health > 0 and not any(it.dying for it in stages):
        play.stable = True
        turn.tell("dying", dice=0)


def count_down_to(turn: NowTurn, dice: int, *, told: bool = False) -> None:
    play, now = turn.state.play, Current(turn.state)
    play.dying = dice
    if dice:
        return turn.tell("dying", dice=dice) if told else None
    for key, it in now.effects.items():
        if it.gain and it.gain.survives_death and now.boxes_left(key) != 0:
            limits.tick_boxes(turn, key)
            play.health = 0
            return turn.tell("spared", by=key)
    play.dead = True
    return turn.tell("died")


def suffer(turn: NowTurn, id: str) -> None:
    """A condition, or its next stage."""
    hero, term = turn.state, turn.rules.terms[id]
    at = hero.play.conditions[id] = min(
        max(0, hero.play.conditions.get(id, 0)) + 1, len(term.stages)
    )
    hero.remember(term.key)
    turn.tell("suffered", condition=id, number=at)
    stage, now = term.stages[at - 1], Current(hero)
    hero.play.health = min(hero.play.health, max(now.full_health, 1))
    for other in stage.brings:
        if other not in hero.play.conditions and not now.resisting(other):
            suffer(turn, other)
    if stage.dying:
        start_dying(turn)


def recover(turn: NowTurn, id: str) -> None:
    turn.state.play.conditions.pop(id, None)
    stop_dying(turn)
