"""Which edges reach a roll, and what it costs to switch one on."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rollbook.core.inputs.forms import Form
from rollbook.core.rules.records import Record
from rollbook.games.now.character import Attack, Roll
from rollbook.games.now.creation.life import is_among
from rollbook.games.now.model import NowRules
from rollbook.games.now.model.effects import Edge
from rollbook.games.now.play import limits
from rollbook.games.now.play.current import Current
from rollbook.games.now.play.limits import NowTurn

HARM = {"wound", "shake-off", "healing", "sleep"}


class Held(NamedTuple):
    """An edge that a hero has."""

    id: str
    record: Record
    edge: Edge

    @property
    def is_everyones(self) -> bool:
        return getattr(self.record, "for_all", False)


class ToSet(NamedTuple):
    """The switches that a sheet shows before any roll, by where they stand."""

    checks: list[Held]
    attacks: list[Held]
    harm: list[Held]


def held(now: Current, attack: Attack | None = None, *, all_weapons: bool = True) -> Iterator[Held]:
    """Their own, their states', those of a weapon in their hands, then everyone's."""
    rules = now.rules
    groups: list[tuple[str, Iterable[Edge]]] = [(key, it.edges) for key, it in now.effects.items()]
    groups += [(key, it.edges) for key, it in now.states.items()]
    carried = [attack] if attack else now.hero.attacks if all_weapons else []
    fitted = dict.fromkeys(id for it in carried for id in it.customisations)
    groups += [(it.key, it.edges) for it in map(rules.customisations.get, fitted) if it]
    if weapon := rules.weapons.get(attack.weapon or "") if attack else None:
        groups += [(f"term:{id}", rules.terms[id].edges) for id in weapon.traits]
    groups += [(it.key, it.edges) for it in rules.circumstances]
    for key, edges in groups:
        for id, edge in rules.edge_ids.get(key, ()) if edges else ():
            # Swapping in an attribute with no dice is never wanted.
            if any(edge is it for it in edges) and (not edge.instead or now.dice(edge.instead)):
                yield Held(id, rules.records[key], edge)


def occasions(roll: Roll) -> set[str]:
    if roll.kind == "attack":
        return {"attack", roll.reach, "unarmed" * (not roll.subject and not roll.source)}
    return {roll.kind, "sleep" * (roll.subject == "sleep")}


def reaches(rules: NowRules, edge: Edge, roll: Roll) -> bool:
    """A check with no skill may yet be about one, so that is left to the player."""
    weapon = rules.weapons.get(roll.subject) if roll.kind == "attack" else None
    bare = {"unarmed", roll.skill} if "unarmed" in occasions(roll) else set()
    return (
        not occasions(roll).isdisjoint(edge.upon)
        and (not edge.attributes or roll.attribute in edge.attributes)
        and (not edge.types or roll.subject in edge.types)
        and (
            not edge.skills
            or roll.skill in rules.spelled_out(edge.skills)
            or (roll.kind == "check" and not roll.skill)
        )
        and (
            not edge.weapons
            or (is_among(weapon, edge.weapons) if weapon else not bare.isdisjoint(edge.weapons))
        )
    )


def is_switch(edge: Edge, roll: Roll) -> bool:
    return bool(edge.when or (edge.skills and not roll.skill))


def offered(now: Current, roll: Roll, attack: Attack | None = None) -> dict[str, int]:
    """The edges that reach a roll, with only those on that need no switch."""
    own = held(now, attack, all_weapons=roll.kind != "attack")
    each = (it for it in own if reaches(now.rules, it.edge, roll))
    return {it.id: int(not is_switch(it.edge, roll)) for it in each}


def to_set(now: Current, strikes: Iterable[tuple[Roll, Attack]]) -> ToSet:
    """Each once. One for attacks is left out unless it reaches one of `strikes`."""
    reaching = {
        it.id: it
        for roll, attack in strikes
        for it in held(now, attack)
        if it.edge.when and reaches(now.rules, it.edge, roll)
    }
    found = ToSet([], [], [])
    for it in held(now):
        if it.id not in reaching and (it.edge.when or it.edge.skills):
            if "check" in it.edge.upon and it.edge.when:
                found.checks.append(it)
            elif "initiative" in it.edge.upon:
                found.attacks.append(it)
            elif not HARM.isdisjoint(it.edge.upon):
                found.harm.append(it)
    found.attacks.extend(reaching.values())
    return found


def waiting(now: Current, among: Iterable[Held]) -> list[str]:
    """The names of those that are set for the next roll."""
    return [it.record.name for it in among if it.id in now.hero.play.setup.switches]


def of_roll(rules: NowRules, roll: Roll) -> Iterator[tuple[Held, int]]:
    """Each of its edges that the rules still have, and how many times over it counts."""
    known = [(Held(id, *rules.edges[id]), n) for id, n in roll.edges.items() if id in rules.edges]
    replaced: set[str] = set()
    for it, times in known:
        replaced.update(it.edge.replaces if times and it.record.key not in replaced else ())
    for it, times in known:
        yield it, 0 if it.record.key in replaced else max(0, min(times, it.edge.most))


def in_force(rules: NowRules, roll: Roll) -> list[Edge]:
    return [it.edge for it, times in of_roll(rules, roll) for _ in range(times)]


def asked_for(edge: Edge, was: int, form: Form, field: str) -> int:
    """A switch flips, unless it is one of those with a menu of how many times over."""
    return form.number(field, 0, edge.most, 0) if edge.most > 1 else int(not was)


def turn_to(turn: NowTurn, roll: Roll, id: str, times: int) -> None:
    """Set one of a roll's switches, paying for it or getting back what it cost."""
    record, edge = turn.rules.edges[id]
    was, roll.edges[id] = roll.edges[id], times
    limits.spend_luck(turn, edge.luck * (times - was))
    # A state's edges were paid for when it began.
    if not any(
        edge is it for it in getattr(Current(turn.state).states.get(record.key), "edges", ())
    ):
        limits.tick_boxes(turn, record.key, bool(times) - bool(was))
