"""What a roll's result does to the sheet."""

from rollbook.core.chance.dice import Cup
from rollbook.games.now.character import Hero, Roll
from rollbook.games.now.mechanic import Result
from rollbook.games.now.play import grades, health
from rollbook.games.now.play.health import NowTurn


def follow(turn: NowTurn, roll: Roll, result: Result, cup: Cup) -> None:
    play = turn.state.play
    if roll.kind == "wound" and roll.health_lost:
        health.change(turn, -roll.health_lost)
    elif roll.kind == "healing":
        health.change(turn, result.total)
    elif roll.kind == "dying":
        play.dying = dying_dice(turn.state, result)
        play.dead = not play.dying
    elif roll.kind == "shake-off" and result.outcome == "success":
        play.conditions.pop(roll.subject, None)
    elif roll.kind == "grade":
        grades.take(turn, roll.subject, cup)
        roll.missing = cup.missing


def dying_dice(hero: Hero, result: Result) -> int:
    return hero.rules.pace(health.DYING).staying(result.dice)


def outcome_of(hero: Hero, roll: Roll, result: Result) -> str:
    """Whether it went well, for rolls that have no target too."""
    bad = {"wound": bool(roll.health_lost), "dying": not dying_dice(hero, result)}.get(roll.kind)
    return "failure" if bad else result.outcome
