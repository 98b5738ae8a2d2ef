"""The numbers that play needs, worked out from a finished life."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from typing import Any

from rollbook.games.now.creation.life import Life, is_among
from rollbook.games.now.mechanic import Pool
from rollbook.games.now.model import BodySize
from rollbook.games.now.model.gains import Choice, Stat
from rollbook.games.now.model.ids import DefenseId
from rollbook.games.now.model.play import Weapon

BOUGHT = Choice()  # A weapon with nothing special about it.


def bonus(life: Life, stat: Stat) -> int:
    total = sum(gain.stats.get(stat, 0) for gain in life.gains)
    for exploit in (life.rules.exploits[id] for id in life.exploits):
        if exploit.each_grade and exploit.gain:
            total += exploit.gain.stats.get(stat, 0) * (life.grades_in(exploit.of) - 1)
    return total


def health_dice(life: Life) -> int:
    return life.dice("end") + life.dice("wil") + life.skill_dice("hardy")


def money_dice(life: Life) -> int:
    return life.dice("rep") + life.dice("luc")


def carry(life: Life, size: BodySize) -> int:
    numbers = life.rules.derived
    points = life.scores["str"] + life.scores["end"] + life.ranks("carrying")
    pounds = points * numbers.carry_per_point * (numbers.large_carry if size == "large" else 1)
    return ceil(pounds) + bonus(life, "carry")


def outfits(life: Life) -> Iterator[dict[str, Any]]:
    """The armour that exploits gave."""
    for outfit in (gain.armour for gain in life.gains if gain.armour):
        soak = life.rules.armour[outfit.like].soak if outfit.like else outfit.soak
        yield {"id": outfit.like, "name": outfit.name, "soak": soak, "defense": 0}


def statistics(life: Life, size: BodySize, health: int, armour: dict[str, Any]) -> dict[str, Any]:
    numbers = life.rules.derived
    for_size = {"small": numbers.small_defense, "large": numbers.large_defense}.get(size, 0)
    bodily = for_size + armour.get("defense", 0)
    quick = _pool(life, life.dice("int"), life.skill_dice("tactics", "reactions"))
    return {
        "health": max(health, numbers.least_health) + bonus(life, "health"),
        "defenses": {
            id: _defense(life, id, bodily if id in ("melee", "ranged") else 0)
            for id in life.rules.creation.defenses
        },
        "soak": bonus(life, "soak") + armour.get("soak", 0),
        **_resistances(life),
        "initiative": quick + bonus(life, "initiative"),
        "luck": life.dice("luc"),
        **_movement(life),
        "carry": carry(life, size),
    }


def _pool(life: Life, attribute: int, skill: int, quality: int = 0) -> int:
    return Pool(life.rules.dice, life.grade, attribute, skill, quality).size


def _defense(life: Life, id: DefenseId, change: int) -> int:
    rules, least = life.rules, life.rules.derived.least_defense
    skills = [skill for skill in rules.defensive if id in rules.skills[skill].defends]
    pool = _pool(life, life.dice(*rules.creation.defenses[id]), life.skill_dice(*skills))
    base = max(least, ceil(pool * rules.derived.defense_per_die))
    return max(least, base + change + bonus(life, id))


def _resistances(life: Life) -> dict[str, Any]:
    soak: Counter[str] = Counter()
    for gain in life.gains:
        soak.update(gain.soak)
    immune = [
        kind
        for id, times in life.exploits.items()
        if (exploit := life.rules.exploits[id]).immune_at_most and times == exploit.most
        for kind in (exploit.gain.soak if exploit.gain else ())
    ]
    return {"soak_against": {k: n for k, n in soak.items() if k not in immune}, "immune": immune}


def _movement(life: Life) -> dict[str, Any]:
    body = life.dice("str") + life.dice("agi")
    speed = body + life.skill_dice("running") + bonus(life, "speed")
    speeds = {
        "climb": ceil((body + life.skill_dice("climbing")) / 2),
        "swim": ceil((body + life.skill_dice("swimming")) / 2),
    }
    for way in (way for gain in life.gains for way in gain.full_speed):
        key = way.replace("-", "_")
        speeds[key] = max(speed, speeds.get(key, 0))

    def jump(score: int) -> dict[str, int]:
        percent, feet = 100 + bonus(life, "jump_percent"), bonus(life, "jump")
        return {
            "standing": (score + feet) * percent // 100,
            "run_up": (2 * score + feet) * percent // 100,
        }

    agility = life.scores["agi"]
    jumps = {"across": jump(agility), "up": jump(min(agility, life.scores["str"]))}
    return {"speed": speed, "speeds": speeds, "jump": jumps}


def unarmed(life: Life) -> dict[str, Any]:
    fight = life.rules.fight

    def extra(skill: str, overlaps: bool) -> int:
        gains = [gain for gain in life.gains if gain.overlaps == overlaps]
        return sum(gain.damage.get("unarmed", 0) + gain.damage.get(skill, 0) for gain in gains)

    skills = life.rules.skill_groups["unarmed"].skills
    skill = max(skills, key=lambda id: (life.skill_dice(id), extra(id, False), life.ranks(id)))
    dice = fight.unarmed_dice + max(extra(skill, False), extra(skill, True))
    return {
        "weapon": None,
        "skill": skill if life.ranks(skill) else None,
        "quality": BOUGHT.quality,
        "pool": _pool(life, life.dice("str", "agi"), life.skill_dice(skill)),
        "damage": _damage(dice, fight.unarmed_per_str_die * life.dice("str")),
        "range": 0,
    }


def attack(life: Life, weapon: Weapon, made: Choice = BOUGHT) -> dict[str, Any]:
    martial = any(is_among(weapon, gain.martial_weapons) for gain in life.gains)
    skill = max([weapon.skill, *["martial-arts"] * martial], key=life.ranks)
    attribute = _attack_dice(life, weapon.group)
    extra = made.damage + sum(
        dice for gain in life.gains for id, dice in gain.damage.items() if is_among(weapon, [id])
    )
    quality = life.rules.qualities[made.quality].dice
    too_heavy = "heavy" in weapon.traits and life.scores["str"] < life.rules.fight.heavy_strength
    return {
        "weapon": weapon.id,
        "skill": skill if life.ranks(skill) else None,
        "quality": made.quality,
        "pool": _pool(life, attribute, life.skill_dice(skill), quality) - too_heavy,
        "damage": weapon.damage and _damage(weapon.damage.dice + extra, weapon.damage.bonus),
        "range": weapon.range * (100 + bonus(life, "range")) // 100,
    }


def weapon_pools(life: Life) -> dict[str, int]:
    """What each weapon skill rolls with a plain weapon, for those picked up in play."""
    kinds = {weapon.skill: weapon.group for weapon in life.rules.weapons.values()}
    return {
        skill: _pool(life, _attack_dice(life, group), life.skill_dice(skill))
        for skill, group in kinds.items()
        if life.ranks(skill) and skill not in life.rules.skill_groups["unarmed"].skills
    }


def _attack_dice(life: Life, group: str) -> int:
    return life.dice("agi") if group == "firearm" else life.dice("str", "agi")


def _damage(dice: int, plus: int) -> str:
    return f"{dice}d6+{plus}" if plus else f"{dice}d6"
