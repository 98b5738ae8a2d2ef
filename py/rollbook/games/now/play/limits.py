"""What a hero can't do, and what they have only so much of. The table may overrule most of it."""

from collections.abc import Collection

from rollbook.core.documents.turn import Turn
from rollbook.core.events import Refusal
from rollbook.games.now.character import Hero
from rollbook.games.now.model import NowRules
from rollbook.games.now.model.effects import Barred, Period
from rollbook.games.now.play.current import Current

NowTurn = Turn[NowRules, Hero]


def must_be_alive(turn: NowTurn) -> None:
    if turn.state.play.dead:
        turn.object_to("is_dead")


def must_be_able(turn: NowTurn, now: Current, *to: Barred) -> None:
    play = turn.state.play
    must_be_alive(turn)
    if play.health <= 0 and not play.dead and not any(it.acts_while_dying for it in now.life.gains):
        turn.object_to("is_unconscious")
    must_be_free(turn, now, *to)


def must_be_free(turn: NowTurn, now: Current, *to: Barred) -> None:
    for what in to:
        if key := now.barring(what):
            return turn.object_to("is_barred", by=key, what=what)
    return None


def spend_luck(turn: NowTurn, dice: int) -> int:
    """A negative number gives them back."""
    hero = turn.state
    if dice > hero.luck_left:
        raise Refusal("too_little_luck", left=hero.luck_left)
    if dice > 0:
        must_be_free(turn, Current(hero), "luck")
    hero.play.luck -= dice
    return dice


def tick_boxes(turn: NowTurn, key: str, count: int = 1) -> None:
    """Of a record whose use is limited. A negative number clears them."""
    now, used = Current(turn.state), turn.state.play.used
    if not count or (left := now.boxes_left(key)) is None:
        return
    if count > left:
        turn.object_to("used_up", key=key, uses=now.effects[key].uses)
    if (ticked := used.pop(key, 0) + count) > 0:
        used[key] = ticked


def clear_boxes(hero: Hero, periods: Collection[Period]) -> None:
    effects = Current(hero).effects
    for key in list(hero.play.used):
        if getattr(getattr(effects.get(key), "uses", None), "per", "day") in periods:
            del hero.play.used[key]
