"""What a weapon, or an empty hand, rolls and deals in someone's hands."""

from dataclasses import replace
from typing import Any, get_args

from rollbook.games.now.character import Attack
from rollbook.games.now.creation.derived import bonus, fitted
from rollbook.games.now.creation.life import Life, is_among
from rollbook.games.now.mechanic import Pool
from rollbook.games.now.model.gains import Stat
from rollbook.games.now.model.ids import AttributeId, Size
from rollbook.games.now.model.play import Weapon

SIZES = get_args(Size)


def armed(life: Life, size: str, weapon: str | None, **how: Any) -> Attack:
    attack = replace(_blank(weapon), **how)
    return replace(attack, **numbers(life, size, attack))


def _blank(weapon: str | None) -> Attack:
    return Attack(weapon=weapon, skill=None, quality="standard", pool=0, damage=None, range=0)


def numbers(life: Life, size: str, attack: Attack) -> dict[str, Any]:
    """Its skill, pool, damage and range. None are known for a weapon that the rules have lost."""
    weapon = life.rules.weapons.get(attack.weapon or "")
    if attack.weapon and not weapon:
        return {}
    skill = skill_for(life, weapon)
    return {
        "skill": skill if life.ranks(skill) else None,
        "pool": _pool(life, size, attack, weapon, skill),
        "damage": _damage(life, size, attack, weapon, skill),
        "range": _range(life, attack, weapon) if weapon else 0,
    }


def attribute_for(
    life: Life, size: str, weapon: Weapon | None, thrown: bool = False
) -> AttributeId:
    """The best of those that it allows."""
    traits, size = weapon.traits if weapon else (), life.sized(size)
    ranged = thrown or bool(weapon and weapon.group == "firearm")
    two_handed = weapon and size in SIZES and SIZES.index(weapon.size) > SIZES.index(size)
    if "heavy" in traits or (two_handed and not ranged):
        return "str"
    allowed: tuple[AttributeId, ...] = ("agi", "int") if ranged else ("str", "agi")
    return max(allowed, key=life.dice)


def skill_for(life: Life, weapon: Weapon | None) -> str:
    if not weapon:
        skills = life.rules.skill_groups["unarmed"].skills
        return max(skills, key=lambda id: (life.skill_dice(id), _fists(life, id), life.ranks(id)))
    others = (it.martial_skill for it in life.gains if is_among(weapon, it.martial_weapons))
    return max([weapon.skill, *others], key=life.ranks)


def is_unwieldy(life: Life, attack: Attack) -> bool:
    weapon = life.rules.weapons.get(attack.weapon or "")
    if not weapon or "heavy" not in weapon.traits:
        return False
    needed = life.rules.fight.heavy_strength + _stat(life, attack, "strength_needed")
    return life.scores["str"] < needed


def weapon_pools(life: Life, size: str) -> dict[str, int]:
    """What each weapon skill rolls with its plainest weapon, for those picked up in play."""
    unarmed = life.rules.skill_groups["unarmed"].skills
    return {
        skill: _pool(life, size, _blank(plain.id), plain, skill_for(life, plain))
        for skill, (plain, *_) in life.rules.weapon_skills.items()
        if life.ranks(skill) and skill not in unarmed
    }


def _pool(life: Life, size: str, attack: Attack, weapon: Weapon | None, skill: str) -> int:
    quality = getattr(life.rules.qualities.get(attack.quality), "dice", 0)
    dice = life.dice(attribute_for(life, size, weapon)), life.skill_dice(skill), quality
    return Pool(life.rules.dice, life.pool_grade, *dice, -is_unwieldy(life, attack)).size


def _stat(life: Life, attack: Attack, stat: Stat) -> int:
    own = fitted(life, attack.customisations)
    return bonus(life, stat) + sum(gain.stats.get(stat, 0) for gain in own)


def _range(life: Life, attack: Attack, weapon: Weapon) -> int:
    percent, squares = 100 + _stat(life, attack, "range"), 0
    for gain in life.gains if weapon.range else ():
        percent += sum(n for id, n in gain.range_percent.items() if is_among(weapon, [id]))
        squares += sum(n for id, n in gain.range.items() if is_among(weapon, [id]))
    return max(0, weapon.range * percent // 100 + squares)


def _fists(life: Life, skill: str) -> int:
    """The dice that exploits add to unarmed damage."""

    def extra(overlaps: bool) -> int:
        gains = [gain for gain in life.gains if gain.damage and gain.overlaps == overlaps]
        return sum(gain.damage.get("unarmed", 0) + gain.damage.get(skill, 0) for gain in gains)

    return max(extra(overlaps=False), extra(overlaps=True))


def _damage(life: Life, size: str, attack: Attack, weapon: Weapon | None, skill: str) -> str | None:
    fight, strength, size = life.rules.fight, life.dice("str"), life.sized(size)
    if not weapon:
        dice = fight.unarmed_dice + life.rules.derived.large_unarmed_dice * (size == "large")
        dice, plus = dice + _fists(life, skill), 0
        strength *= fight.unarmed_per_str_die
    elif weapon.damage:
        gains = [*life.gains, *fitted(life, attack.customisations)]
        extra = (n for gain in gains for id, n in gain.damage.items() if is_among(weapon, [id]))
        dice, plus = weapon.damage.dice + sum(extra), weapon.damage.bonus
        strength *= weapon.group != "firearm"
    else:
        return None
    plus += max(life.skill_dice(skill), strength)
    return f"{max(0, dice + attack.extra_dice)}d6+{plus}".removesuffix("+0")
