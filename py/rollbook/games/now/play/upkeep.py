"""Changes to the sheet that need no dice."""

from typing import Annotated

from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf, Words
from rollbook.games.now.character import Attack
from rollbook.games.now.creation import derived
from rollbook.games.now.play import health, modifiers
from rollbook.games.now.play.health import NowTurn
from rollbook.games.now.play.life_from_sheet import LifeFromSheet


def refill(turn: NowTurn) -> None:
    play = turn.state.play
    play.luck, play.refills = turn.state.luck, play.refills + 1
    turn.tell("refilled", luck=play.luck, again=play.refills > 1)


def award(turn: NowTurn, encounter: Annotated[int, Number(0, 999)]) -> None:
    advancement, play = turn.rules.advancement, turn.state.play
    if encounter >= len(advancement.encounters):
        raise Refusal("gone")
    play.xp += (
        xp := advancement.earned(advancement.encounters[encounter], max(0, turn.state.grade))
    )
    turn.tell("awarded", encounter=encounter, xp=xp, now=play.xp)


def suffer(turn: NowTurn, *, condition: Annotated[str, OneOf(health.conditions)]) -> None:
    conditions = turn.state.play.conditions
    conditions[condition] = health.SEVERE if condition in conditions else 1
    turn.state.remember(f"term:{condition}")
    turn.tell("suffered", condition=condition, severe=conditions[condition] == health.SEVERE)


def recover(turn: NowTurn, id: str) -> None:
    turn.state.play.conditions.pop(id, None)
    turn.tell("recovered", condition=id)


def learn(turn: NowTurn, *, new_skill: Annotated[str, Words(60, "Name the skill.")]) -> None:
    """The list of skills has no end, so any name will do."""
    hero, typed = turn.state, new_skill.lower()
    known = next((it for it in turn.rules.skills.values() if it.name.lower() == typed), None)
    id = known.id if known else f"own-{typed}"
    hero.skills[id], hero.labels[id] = (
        hero.skills.get(id, 0) + 1,
        known.name if known else new_skill,
    )
    modifiers.reckon_pools(hero)
    turn.tell("learnt", skill=id, ranks=hero.skills[id])


def arm(turn: NowTurn, *, weapon: Annotated[str, OneOf("weapons")]) -> None:
    hero = turn.state
    hero.attacks.insert(
        0, Attack(**derived.attack(LifeFromSheet(hero), turn.rules.weapons[weapon]))
    )
    hero.remember(f"weapon:{weapon}")
    turn.tell("armed", weapon=weapon)


def disarm(turn: NowTurn, id: str) -> None:
    if not (attack := next((it for it in turn.state.attacks if it.weapon == id), None)):
        raise Refusal("gone")
    turn.state.attacks.remove(attack)
    turn.tell("disarmed", weapon=id)
