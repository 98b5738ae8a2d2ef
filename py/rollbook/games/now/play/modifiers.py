"""A hero's dice, as the sheet stands."""

from rollbook.games.now.character import Attack, Hero, Roll, held
from rollbook.games.now.mechanic import Check, Inputs


def check(hero: Hero, attribute: str, skill: str = "") -> Roll:
    base, more = hero.dice(hero.attributes.get(attribute, 0)), hero.dice(hero.skills.get(skill, 0))
    return Roll(
        kind="check", attribute=attribute, skill=skill, grade=hero.grade, base=base, skill_dice=more
    )


def strike(hero: Hero, attack: Attack) -> Roll:
    rules, weapon, scores = hero.rules, hero.rules.weapons.get(attack.weapon or ""), hero.attributes
    shot = weapon.group == "firearm" if weapon else bool(attack.range)
    best = "agi" if shot or hero.dice(scores.agi) > hero.dice(scores.str) else "str"
    usual = [weapon.skill] if weapon else []
    if not attack.weapon:
        usual = list(rules.skill_groups["unarmed"].skills)
    skill = max([attack.skill or "", *usual], key=lambda id: hero.dice(hero.skills.get(id, 0)))
    roll = check(hero, best, skill)
    roll.kind, roll.subject, roll.quality = "attack", attack.weapon or "", attack.quality
    roll.heavy = bool(
        weapon and "heavy" in weapon.traits and scores.str < rules.fight.heavy_strength
    )
    roll.damage_dice, roll.damage = attack.dice_and_bonus
    return roll


def inputs_for(roll: Roll) -> Inputs:
    attacks = roll.kind == "attack"
    return Inputs(
        pool=0 if roll.attribute else held(roll.base),
        attribute=held(roll.base) if roll.attribute else 0,
        skill=held(roll.skill_dice),
        quality=roll.quality,
        grade=roll.grade,
        bonus_dice=roll.bonus - roll.heavy,
        luck=held(roll.luck),
        explode=roll.hook,
        target=roll.target,
        extra_damage=roll.bought,
        damage_dice=held(roll.damage_dice),
        damage_bonus=roll.damage * attacks,
        damage_luck=held(roll.damage_luck),
        soak=roll.soak * attacks,
    )


def size(hero: Hero, roll: Roll) -> int:
    return Check(hero.rules).size(inputs_for(roll))


def reckon_pools(hero: Hero) -> None:
    """Bring the printed pools into line with the scores."""
    hero.max_pool = hero.rules.dice.largest_pool(hero.grade)
    for attack in hero.attacks:
        attack.pool = size(hero, strike(hero, attack))
