"""What XP buys short of a whole grade."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rollbook.core.chance.dice import Cup
from rollbook.core.events import Refusal
from rollbook.games.now.character import Hero
from rollbook.games.now.creation.life_from_sheet import LifeFromSheet
from rollbook.games.now.model import Exploit
from rollbook.games.now.play import grades, growth
from rollbook.games.now.play.following import following, gain_health
from rollbook.games.now.play.limits import NowTurn


class Advance(NamedTuple):
    kind: str  # Of the record that it raises, or gives.
    id: str
    price: int
    to: int = 0  # The new score, rank or taking.


def on_offer(hero: Hero) -> dict[str, Advance]:
    """By the key of that record."""
    return {f"{it.kind}:{it.id}": it for it in _each(hero, LifeFromSheet(hero))}


def take(turn: NowTurn, key: str, cup: Cup) -> None:
    """Nothing changes while real dice are still to be typed."""
    hero = turn.state
    if not (bought := on_offer(hero).get(key)):
        raise Refusal("not_an_option")
    if bought.price > max(0, hero.play.xp):
        raise Refusal("too_little_xp", price=bought.price, held=hero.play.xp)
    before, after = LifeFromSheet(hero), LifeFromSheet(hero)
    if bought.kind == "attribute":
        after.scores[turn.rules.attributes[bought.id].id] += 1  # type: ignore[index]
    elif bought.kind == "skill":
        after.skills[bought.id] += 1
    elif bought.kind == "exploit":
        after.take(turn.rules.exploits[bought.id])
    health = growth.roll_health(before, after, cup.row("grade"))
    if cup.missing:
        return
    hero.play.xp -= bought.price
    turn.tell("advanced", what=bought)
    with following(turn):
        hero.grafts += [bought.id] * (bought.kind == "graft")
        growth.grow(turn, before, after)
        gain_health(turn, health)


def _each(hero: Hero, life: LifeFromSheet) -> Iterator[Advance]:
    rules, grade = hero.rules, grades.cost(hero)
    per_point = rules.advancement.xp_per_point
    for id, score in life.scores.items():
        if life.can_raise(id):
            yield Advance("attribute", id, per_point * (score + 1), score + 1)
    for skill in dict.fromkeys([*hero.skills, *rules.skills]):
        ranks = max(0, hero.skills.get(skill, 0)) + 1
        yield Advance("skill", skill, per_point * ranks, ranks)
    for exploit in filter(life.may_take, rules.open_to_all):
        yield Advance("exploit", exploit.id, grade // 2)
    yield from (Advance("exploit", it.id, 0) for it in _owed(life))
    for graft, times in Counter(life.grafts).items():
        if times <= len((record := rules.grafts[graft]).upgrades):
            price = grade if record.rank == "major" else grade // 2
            yield Advance("graft", graft, price, times + 1)


def _owed(life: LifeFromSheet) -> list[Exploit]:
    """Those of their age, if they have none of them yet."""
    exploits = life.rules.exploits_of(life.age_band) if life.age_band else []
    return [] if any(it.id in life.exploits for it in exploits) else exploits
