"""Changes to the sheet that need no dice."""

from typing import Annotated, Literal

from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf, Words
from rollbook.core.inputs.forms import Form
from rollbook.games.now.character import MOST_REFILLS
from rollbook.games.now.creation import derived
from rollbook.games.now.model import STANCES, NowRules
from rollbook.games.now.play import health, limits, switches
from rollbook.games.now.play.current import Current
from rollbook.games.now.play.limits import NowTurn

MEDITATION = "term:chi-points"  # Its box, which a night clears.


def refills(now: Current) -> int:
    """Of Luck, in a day."""
    return min(MOST_REFILLS, 1 + derived.bonus(now.life, "refills"))


def refill(turn: NowTurn) -> None:
    play = turn.state.play
    if play.refills >= refills(Current(turn.state)):
        turn.object_to("no_refills_left")
    play.luck, play.refills = turn.state.luck, play.refills + 1
    turn.tell("refilled", luck=play.luck)


def meditate(turn: NowTurn) -> None:
    play = turn.state.play
    if play.used.get(MEDITATION):
        turn.object_to("has_meditated")
    play.chi_spent, play.used[MEDITATION] = 0, 1
    turn.tell("meditated", points=Current(turn.state).chi_left)


def begin(turn: NowTurn, what: Literal["turn", "calm"]) -> None:
    """A new turn, or the calm after a fight, when five minutes end every passing condition."""
    hero, play = turn.state, turn.state.play
    limits.clear_boxes(hero, ["turn", "fight"] if what == "calm" else ["turn"])
    play.states = [key for key in play.states if not is_stance(turn.rules, key)]
    if what == "turn":
        now = Current(hero)
        due = [key for key, it in now.states.items() if it.hurts or it.heals]
        return turn.tell("turn_begun", actions=now.actions, due=due, is_dying=play.is_dying)
    turn.tell("fight_over", ended=list(play.conditions))
    for id in list(play.conditions):
        health.recover(turn, id)
    return None


def ready(turn: NowTurn, id: str, *, form: Form) -> None:
    """Set a switch for the next roll that it can affect."""
    if id not in turn.rules.edges:
        raise Refusal("gone")
    waiting, (record, edge) = turn.state.play.setup.switches, turn.rules.edges[id]
    if times := switches.asked_for(edge, waiting.pop(id, 0), form, f"ready:{id}"):
        waiting[id] = times
    turn.tell("readied", key=record.key, times=times)


def state(turn: NowTurn, key: str) -> None:
    play, now = turn.state.play, Current(turn.state)
    if key in play.states:
        play.states.remove(key)
        return turn.tell("state_switched", key=key, on=False)
    if not getattr(now.effects.get(key), "state", None):
        raise Refusal("gone")
    limits.tick_boxes(turn, key)
    if is_stance(turn.rules, key):
        limits.must_be_able(turn, now)
        if not now.chi_left:
            turn.object_to("no_chi_left")
        play.chi_spent += 1
        play.states = [other for other in play.states if not is_stance(turn.rules, other)]
    play.states.append(key)
    return turn.tell("state_switched", key=key, on=True)


def knows_stances(now: Current) -> bool:
    return any(is_stance(now.rules, key) for key in now.effects)


def is_stance(rules: NowRules, key: str) -> bool:
    return getattr(rules.records.get(key), "of", "") == STANCES


def use(turn: NowTurn, key: str) -> None:
    """A deed that rolls nothing."""
    if not (deed := getattr(Current(turn.state).effects.get(key), "deed", None)) or deed.is_a_roll:
        raise Refusal("gone")
    limits.must_be_alive(turn)
    limits.tick_boxes(turn, key)
    turn.tell("used", key=key, luck=limits.spend_luck(turn, deed.luck))
    if deed.refills_luck:
        turn.state.play.luck = turn.state.luck
        turn.tell("refilled", luck=turn.state.luck)


def box(turn: NowTurn, number: Annotated[int, Number(1, 99)], key: str) -> None:
    if Current(turn.state).boxes_left(key) is None:
        raise Refusal("gone")
    used = turn.state.play.used
    if ticked := number - (used.pop(key, 0) >= number):
        used[key] = ticked
    turn.tell("box_ticked", key=key, ticked=ticked)


def award(turn: NowTurn, encounter: Annotated[int, Number(0, 999)]) -> None:
    advancement, play = turn.rules.advancement, turn.state.play
    if encounter >= len(advancement.encounters):
        raise Refusal("gone")
    xp = advancement.earned(advancement.encounters[encounter], max(0, turn.state.grade))
    play.xp += xp
    turn.tell("awarded", encounter=encounter, xp=xp, now=play.xp)


def suffer(turn: NowTurn, *, condition: Annotated[str, OneOf(health.conditions)]) -> None:
    if key := Current(turn.state).resisting(condition):
        turn.object_to("resists", condition=condition, by=key)
    health.suffer(turn, condition)


def recover(turn: NowTurn, id: str) -> None:
    turn.tell("recovered", condition=id)
    health.recover(turn, id)


def learn(turn: NowTurn, *, new_skill: Annotated[str, Words(60, "Name the skill.")]) -> None:
    """The list of skills has no end, so any name will do."""
    hero, typed = turn.state, new_skill.lower()
    known = next((it for it in turn.rules.skills.values() if it.name.lower() == typed), None)
    id = known.id if known else f"own-{typed}"
    hero.skills[id] = hero.skills.get(id, 0) + 1
    hero.labels[id] = known.name if known else new_skill
    turn.tell("learnt", skill=id, ranks=hero.skills[id])
