"""Writing a new grade on the sheet. Statistics move by the difference, so hand edits survive."""

from dataclasses import asdict, is_dataclass
from typing import Any

from rollbook.games.now.character import Armour, Attack, Hero, Stretch
from rollbook.games.now.creation import derived
from rollbook.games.now.creation.finishing import stretch
from rollbook.games.now.creation.life import Life
from rollbook.games.now.play import health, modifiers
from rollbook.games.now.play.health import NowTurn


def grow(turn: NowTurn, before: Life, after: Life, health_rolled: int) -> None:
    rules, hero, grade = turn.rules, turn.state, after.grades[-1]
    old = _statistics(hero, before)
    _belongings(hero, before, after)
    new = _statistics(hero, after)
    new["health"] += health_rolled
    hero.immune = list(dict.fromkeys([*hero.immune, *(immune := new.pop("immune"))]))
    _shift(hero, old, new)
    hero.soak_against = {kind: it for kind, it in hero.soak_against.items() if kind not in immune}
    risen = {id: n - before.scores[id] for id, n in after.scores.items() if n != before.scores[id]}
    turn.tell("risen", attributes=risen)
    if (gained := new["health"] - old["health"]) and hero.play.health > 0:
        health.change(turn, gained)
    hero.play.luck = max(0, hero.play.luck + new["luck"] - old["luck"])

    gone = [id for id in hero.exploits if id not in rules.exploits]
    hero.exploits = [*after.exploits.elements(), *gone]
    hero.attributes.update(after.scores.items())
    hero.skills = dict(sorted(after.skills.items()))
    has_perks = grade.exploit and grade.exploit.choice and grade.exploit.choice.perks
    hero.life.append(Stretch(**stretch(grade), perks=list(grade.picks) if has_perks else []))
    hero.careers = [it.career for it in hero.life]
    hero.grade, hero.age, hero.next_career = after.grade, after.age, after.next_career
    hero.weapon_pools = derived.weapon_pools(after)
    hero.labels |= rules.labels(
        career=[grade.career.id, *filter(None, [after.next_career])],
        skill=[id for id in after.skills if id in rules.skills],
        exploit=list(after.exploits),
    )
    modifiers.reckon_pools(hero)


def _statistics(hero: Hero, life: Life) -> dict[str, Any]:
    found = derived.statistics(life, hero.size, 0, asdict(hero.armour) if hero.armour else {})  # type: ignore[arg-type]
    return found | {"money": derived.bonus(life, "money")}


def _shift(holder: Any, old: dict[str, Any], new: dict[str, Any]) -> None:
    values = vars(holder) if is_dataclass(holder) else holder
    for key, value in new.items():
        if isinstance(value, dict):
            _shift(values.get(key, {}), old.get(key, {}), value)
        elif change := value - old.get(key, 0):
            values[key] = round(values.get(key, 0) + change, 2)


def _belongings(hero: Hero, before: Life, after: Life) -> None:
    for attack in hero.attacks:
        _sharpen(attack, before, after)
    for id, how in after.gifts:
        if how.weapons:
            hero.attacks.insert(0, Attack(**derived.attack(after, hero.rules.weapons[id], how)))
        else:
            hero.gear[id] = hero.gear.get(id, 0) + 1
        hero.remember(f"{how.kind}:{id}")
    hero.possessions += [it for new in after.gains[len(before.gains) :] for it in new.items]
    for outfit in list(derived.outfits(after))[len(list(derived.outfits(before))) :]:
        suits = sorted(filter(None, [hero.armour, Armour(**outfit)]), key=lambda it: -it.soak)
        hero.armour = suits[0]
        hero.possessions += [spare.name.lower() for spare in suits[1:]]


def _sharpen(attack: Attack, before: Life, after: Life) -> None:
    weapon = after.rules.weapons.get(attack.weapon or "")
    if attack.weapon and not weapon:
        return
    old, new = (
        Attack(**derived.attack(it, weapon) if weapon else derived.unarmed(it))
        for it in (before, after)
    )
    attack.skill = attack.skill if new.skill == old.skill else new.skill
    attack.range += new.range - old.range
    if new.damage != old.damage:
        each = zip(*(it.dice_and_bonus for it in (attack, old, new)), strict=True)
        dice, plus = (max(0, own + now - was) for own, was, now in each)
        attack.damage = f"{dice}d6+{plus}".removesuffix("+0")
