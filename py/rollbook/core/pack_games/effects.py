"""What an outcome, a move or a blow does to a sheet."""

from rollbook.core.chance.streams import Chance
from rollbook.core.characters import meters
from rollbook.core.documents.turn import Turn
from rollbook.core.pack_games import formulas
from rollbook.core.pack_games.character import Hero
from rollbook.core.pack_games.model import Effects, PackRules

HeroTurn = Turn[PackRules, Hero]


def apply(turn: HeroTurn, effects: Effects, chance: Chance, said: formulas.Values) -> None:
    """`said` is what its roll adds to the character's values."""
    hero = turn.state
    values = hero.values | dict(said)
    for id, formula in effects.gain.items():
        gain(turn, id, formulas.value(formula, values, chance))
    for id, formula in effects.set.items():
        gain(turn, id, formulas.value(formula, values, chance) - _held(hero, id))
    for id, formula in effects.next.items():
        by = formulas.value(formula, values, chance)
        plan(hero, id, by)
        turn.tell("for_next_roll", id=id, by=by)
    if effects.draw:
        table = turn.rules.tables[effects.draw]
        turn.tell("rolled_on", name=table.name, text=turn.rules.draw(table.id, chance).text)


def gain(turn: HeroTurn, id: str, by: int) -> None:
    hero, was = turn.state, _held(turn.state, id)
    if meter := turn.rules.meters.get(id):
        # One that counts down can't be refilled past full. One that counts up warns instead.
        is_capped = counts_down(turn.rules, id) and meter.highest
        full = max(was, meters.amount(hero, meter.highest)) if is_capped else was + by
        now = hero.play.meters[id] = max(min(was, meter.lowest), min(was + by, full))
    else:
        it, now = turn.rules.attributes[id], was + by
        now = now if it.lowest is None else max(now, min(was, it.lowest))
        now = hero.attributes[id] = now if it.highest is None else min(now, max(was, it.highest))
    if now != was:
        turn.tell("changed", id=id, was=was, now=now)


def counts_down(rules: PackRules, id: str) -> bool:
    return rules.meters[id].start != "0"


def plan(hero: Hero, id: str, by: int) -> None:
    hero.play.plan[id] = planned(hero, id, by) - hero.rules.options[id].start


def planned(hero: Hero, id: str, more: int = 0) -> int:
    it = hero.rules.options[id]
    return max(it.lowest, min(it.highest, it.start + hero.play.plan.get(id, 0) + more))


def harm_meter(rules: PackRules) -> str:
    return rules.fights.meter or next(iter(rules.meters), "")


def _held(hero: Hero, id: str) -> int:
    return hero.play.meters[id] if id in hero.rules.meters else hero.attributes.get(id, 0)
