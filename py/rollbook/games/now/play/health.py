"""Health, SOAK, dying and conditions."""

from rollbook.core.documents.turn import Turn
from rollbook.core.rules.records import in_force
from rollbook.games.now.character import Hero
from rollbook.games.now.model import NowRules

NowTurn = Turn[NowRules, Hero]

DYING = "slow"  # The pace of its countdown.
SEVERE = 2


def conditions(rules: NowRules) -> dict[str, str]:
    return {it.id: it.name for it in in_force(rules.terms) if it.stages}


def soak(hero: Hero, kind: str) -> int:
    suit = hero.armour and hero.rules.armour.get(hero.armour.id or "")
    useless = hero.armour.soak if hero.armour and suit and suit.vulnerable == kind else 0
    return max(0, hero.soak - useless + hero.soak_against.get(kind, 0))


def natural_healing(hero: Hero) -> int:
    exploits = hero.rules.exploits
    extra = sum(exploits[id].healing for id in hero.exploits if id in exploits)
    return hero.dice(hero.attributes.end) + extra


def change(turn: NowTurn, by: int) -> None:
    play, was = turn.state.play, turn.state.play.health
    if play.dead:
        return turn.tell("already_dead")
    play.health = max(0, min(was + by, max(was, turn.state.health)))
    turn.tell("health", was=was, now=play.health)
    return check_dying(turn, was)


def check_dying(turn: NowTurn, was: int) -> None:
    """Start or stop the dying countdown, if Health has just passed 0."""
    hero, play = turn.state, turn.state.play
    if play.health <= 0 < was and not play.dead:
        play.dying = max(1, hero.dice(hero.attributes.end))
        turn.tell("dying", dice=play.dying)
    elif was <= 0 < play.health and play.dying:
        play.dying = 0
        turn.tell("dying", dice=0)
