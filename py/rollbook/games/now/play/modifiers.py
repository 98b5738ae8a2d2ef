"""A hero's dice, as the sheet stands."""

from dataclasses import replace
from math import prod

from rollbook.games.now.character import Attack, Hero, Roll, held
from rollbook.games.now.creation import attacks
from rollbook.games.now.mechanic import Check, Inputs
from rollbook.games.now.model import NowRules
from rollbook.games.now.model.effects import Edge
from rollbook.games.now.play import switches
from rollbook.games.now.play.current import Current

MOST_PERCENT = 1000


def check(now: Current, attribute: str, skill: str = "") -> Roll:
    return formed(now, Roll(kind="check", grade=now.life.pool_grade), attribute, skill)


def formed(now: Current, roll: Roll, attribute: str, skill: str) -> Roll:
    """With the dice of this attribute and skill."""
    return replace(
        roll,
        attribute=attribute,
        skill=skill,
        base=now.dice(attribute),
        skill_dice=now.skill_dice(skill),
        load=now.load * (attribute in now.rules.creation.physical),
    )


def strike(now: Current, attack: Attack, *, thrown: bool = False) -> Roll:
    life, weapon = now.life, now.rules.weapons.get(attack.weapon or "")
    shot = thrown or (weapon.group == "firearm" if weapon else bool(attack.range))
    skill = attacks.skill_for(life, weapon) if weapon or not attack.weapon else attack.skill or ""
    roll = check(now, attacks.attribute_for(life, now.hero.size, weapon, shot), skill)
    fists = [it.unarmed_type for it in life.gains if it.unarmed_type] or ["blunt"]
    dice, plus = attack.dice_and_bonus
    return replace(
        roll,
        kind="attack",
        subject=attack.weapon or "",
        quality=attack.quality,
        heavy=attacks.is_unwieldy(life, attack),
        reach="ranged" if shot else "melee",
        types=list(weapon.types if weapon else fists),
        damage_dice=dice,
        damage=plus,
    )


def strikes(now: Current) -> list[tuple[Roll, Attack]]:
    """Each attack, and again as thrown if it is made for that."""
    found = []
    for attack in now.hero.attacks:
        traits = getattr(now.rules.weapons.get(attack.weapon or ""), "traits", ())
        ways = (False, True) if "thrown" in traits else (False,)
        found += [(strike(now, attack, thrown=it), attack) for it in ways]
    return found


def is_thrown(rules: NowRules, roll: Roll) -> bool:
    weapon = rules.weapons.get(roll.subject)
    return bool(weapon and weapon.group != "firearm" and roll.reach == "ranged")


def place_of(hero: Hero, attack: Attack) -> int:
    """Two of a hero's attacks may be alike."""
    return next(number for number, it in enumerate(hero.attacks) if it is attack)


def with_edges(now: Current, roll: Roll, attack: Attack | None = None) -> Roll:
    """Those that reach it. A switch that it had already stays as it was."""
    kept = {it.id: n for it, n in switches.of_roll(now.rules, roll) if it.edge.when and n}
    edges = switches.offered(now, roll, attack) | kept
    instead = filter(None, (now.rules.edges[id][1].instead for id in edges))
    return replace(roll, edges=edges, swaps={id: now.dice(id) for id in instead})


def attribute_of(rules: NowRules, roll: Roll) -> str:
    """The one that is rolled, once any switch has put another in its place."""
    swapped = (it.instead for it in switches.in_force(rules, roll) if it.instead in roll.swaps)
    return next(swapped, None) or roll.attribute


def inputs_for(rules: NowRules, roll: Roll) -> Inputs:
    edges, attacks = switches.in_force(rules, roll), roll.kind == "attack"
    attribute = attribute_of(rules, roll)
    base = held(roll.base if attribute == roll.attribute else roll.swaps[attribute])
    pierced = max(0, roll.soak - sum(it.pierces for it in edges))
    inputs = Inputs(
        pool=0 if roll.attribute else base,
        attribute=base if roll.attribute else 0,
        skill=held(roll.skill_dice),
        quality=_improved(rules, roll.quality, sum(it.quality for it in edges)),
        grade=roll.grade,
        bonus_dice=roll.bonus - roll.heavy - roll.load + sum(it.dice for it in edges),
        luck=held(roll.luck),
        explode=roll.hook or any(it.explodes for it in edges),
        sides=max((it.sides for it in edges), default=0),
        reroll=max((it.reroll for it in edges), default=0),
        automatic=any(it.automatic for it in edges),
        target=roll.target,
        attack=bool(roll.reach or roll.against),
        extra_damage=roll.bought,
        damage_dice=held(roll.damage_dice + sum(it.damage_dice for it in edges)),
        damage_bonus=roll.damage * (attacks or roll.kind == "wound")
        + sum(it.damage for it in edges),
        damage_luck=held(roll.damage_luck),
        damage_percent=_percent([it.percent for it in edges]),
        soak=pierced * _percent([it.their_soak_percent for it in edges]) // 100,
    )
    return replace(inputs, plus=_plus(Check(rules).size(inputs), roll, edges))


def size(now: Current, roll: Roll, attack: Attack | None = None) -> int:
    """The dice of a plain roll, with no switch on."""
    return Check(now.rules).size(inputs_for(now.rules, with_edges(now, roll, attack)))


def _plus(dice: int, roll: Roll, edges: list[Edge]) -> int:
    return roll.damage * (roll.kind == "healing") + sum(it.plus + it.per_die * dice for it in edges)


def _percent(each: list[int]) -> int:
    return min(MOST_PERCENT, 100 * prod(each) // int(100 ** len(each)))


def _improved(rules: NowRules, quality: str, steps: int) -> str:
    ids = list(rules.qualities)
    if quality not in ids:
        return quality
    return ids[max(0, min(ids.index(quality) + steps, len(ids) - 1))]
