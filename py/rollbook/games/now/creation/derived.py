"""The derived statistics, as the reference's formulas give them for a life and its kit."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import ceil
from typing import Any

from rollbook.games.now.character import Armour, Attack
from rollbook.games.now.creation.life import Life
from rollbook.games.now.model import play
from rollbook.games.now.model.gains import Gain, Stat
from rollbook.games.now.model.ids import DefenseId


def bonus(life: Life, stat: Stat) -> int:
    total = 0
    for gain in life.gains:
        total += gain.stats.get(stat, 0)
    for exploit in life.rules.growing_exploits:
        if exploit.gain and exploit.id in life.exploits:
            total += exploit.gain.stats.get(stat, 0) * (life.grades_in(exploit.of) - 1)
    return total


def health_dice(life: Life) -> int:
    return life.dice("end") + life.dice("wil") + life.skill_dice("hardy")


def health(life: Life, rolled: int) -> int:
    return max(rolled, life.rules.derived.least_health) + bonus(life, "health")


def money_dice(life: Life) -> int:
    return life.dice("rep") + life.dice("luc")


def carry(life: Life, size: str) -> int:
    numbers, size = life.rules.derived, life.sized(size)
    points = life.scores["str"] + life.scores["end"] + life.ranks("carrying")
    pounds = points * numbers.carry_per_point * (numbers.large_carry if size == "large" else 1)
    return ceil(pounds * (100 + bonus(life, "carry_percent")) / 100) + bonus(life, "carry")


def outfits(life: Life) -> Iterator[Armour]:
    """The armour that exploits gave."""
    given = [gain.armour for gain in life.gains if gain.armour]
    for place, outfit in enumerate(given):
        steps = given[:place].count(outfit) * outfit.improves
        reached = [id for id, it in life.rules.qualities.items() if 0 <= it.dice <= steps]
        soak = life.rules.armour[outfit.like].soak if outfit.like else outfit.soak
        yield Armour(id=outfit.like, name=outfit.name, soak=soak, defense=0, quality=reached[-1])


def protection(life: Life, armour: Armour) -> int:
    """Its SOAK, with what its quality adds for this wearer."""
    made, qualities = _armour_quality(life, armour), life.rules.qualities.values()
    return armour.soak + max((it.soak for it in qualities if it.dice == made), default=0)


def worn(suit: play.Armour) -> Armour:
    return Armour(id=suit.id, name=suit.name, soak=suit.soak, defense=suit.defense)


def fitted(life: Life, customisations: Iterable[str]) -> list[Gain]:
    found = (life.rules.customisations.get(id) for id in customisations)
    return [it.gain for it in found if it and it.gain]


def statistics(
    life: Life, size: str, armour: Armour | None, attacks: Sequence[Attack]
) -> dict[str, Any]:
    """All but Health, which is rolled."""
    size = life.sized(size)
    kit = [it for thing in (armour, *attacks) if thing for it in fitted(life, thing.customisations)]

    def more(stat: Stat) -> int:
        return bonus(life, stat) + sum(gain.stats.get(stat, 0) for gain in kit)

    cap = life.rules.dice.largest_pool(life.pool_grade)
    changes = _defense_changes(life, size, armour, attacks)
    quick = min(cap, life.dice("int") + life.skill_dice("tactics", "reactions"))
    return {
        "max_pool": cap,
        "defenses": {
            id: _defense(life, id, armour, changes[id] + more(id))
            for id in life.rules.creation.defenses
        },
        "soak": soak(life, armour),
        **_resistances(life),
        "initiative": quick + more("initiative"),
        "luck": life.dice("luc") + more("luck"),
        **_movement(life, size, kit),
        "carry": carry(life, size),
    }


def soak(life: Life, armour: Armour | None, type: str = "", resistance: int = 0) -> int:
    """The better of natural SOAK, with any `resistance` to that type of damage, and armour's."""
    rules, worn = life.rules, 0
    if type in rules.fight.soak_stops_none:
        return resistance
    if armour:
        gains, suit = fitted(life, armour.customisations), rules.armour.get(armour.id or "")
        worn = sum(gain.soak.get(type, 0) for gain in gains)
        if type not in (*rules.fight.armour_stops_none, suit and suit.vulnerable):
            worn += protection(life, armour) + sum(gain.stats.get("soak", 0) for gain in gains)
    is_vulnerable = any(type in gain.vulnerable for gain in life.gains)
    natural = 0 if is_vulnerable else bonus(life, "soak") + resistance
    return max(natural, worn) + bonus(life, "stacking_soak")


def _armour_quality(life: Life, armour: Armour | None) -> int:
    """In dice, as far as the wearer's skill in it reaches."""
    if not armour or armour.quality not in life.rules.qualities:
        return 0
    dice = life.rules.qualities[armour.quality].dice
    if any(it.armour and it.armour.improves and it.armour.name == armour.name for it in life.gains):
        return dice
    bulk = getattr(life.rules.armour.get(armour.id or ""), "bulk", "light")
    return min(dice, life.skill_dice(f"{bulk}-armour"))


def _defense_changes(
    life: Life, size: str, armour: Armour | None, attacks: Sequence[Attack]
) -> dict[DefenseId, int]:
    numbers, shields = life.rules.derived, life.rules.fight.shields
    bodily, vital = {
        "small": (numbers.small_defense, numbers.small_vital),
        "large": (numbers.large_defense, numbers.large_vital),
    }.get(size, (0, 0))
    bodily += armour.defense if armour else 0
    weapons = filter(None, (life.rules.weapons.get(it.weapon or "") for it in attacks))
    guards = (it.melee_defense + shields[it.size] * ("shield" in it.traits) for it in weapons)
    return {"melee": bodily + max(guards, default=0), "ranged": bodily, "mental": 0, "vital": vital}


def _defense(life: Life, id: DefenseId, armour: Armour | None, change: int) -> int:
    rules = life.rules
    skills = [skill for skill in rules.defensive if id in rules.skills[skill].defends]
    pool = life.dice(*rules.creation.defenses[id]) + life.skill_dice(*skills)
    pool += _armour_quality(life, armour) if id in ("melee", "ranged") else 0
    pool = min(pool, rules.dice.largest_pool(life.pool_grade))
    return max(rules.derived.least_defense, ceil(pool * rules.derived.defense_per_die) + change)


def _resistances(life: Life) -> dict[str, Any]:
    against: Counter[str] = Counter()
    immune: list[str] = []
    for gain in life.gains:
        against.update(gain.soak)
        immune += gain.immune
    for id, times in life.exploits.items():
        exploit = life.rules.exploits[id]
        if exploit.immune_at_most and exploit.gain and times >= exploit.most:
            immune += exploit.gain.soak
    return {
        "soak_against": {type: n for type, n in against.items() if type not in immune},
        "immune": list(dict.fromkeys(immune)),
    }


def _movement(life: Life, size: str, kit: Sequence[Gain]) -> dict[str, Any]:
    changes = [(gain.stats.get("speed", 0), gain.overlaps) for gain in (*life.gains, *kit)]
    changes.append((life.rules.derived.small_speed * (size == "small"), False))
    # A penalty slows every way of moving, and a bonus speeds only running.
    body = life.dice("str") + life.dice("agi") + sum(n for n, _ in changes if n < 0)
    faster = (sum(n for n, it in changes if n > 0 and it == kind) for kind in (False, True))
    speed = body + life.skill_dice("running") + max(faster)
    speeds = {
        "climb": ceil((body + life.skill_dice("climbing")) / 2),
        "swim": ceil((body + life.skill_dice("swimming")) / 2),
    }
    for way in (way for gain in life.gains for way in gain.full_speed):
        key = way.replace("-", "_")
        speeds[key] = max(speed, speeds.get(key, 0))

    def jump(feet: int) -> dict[str, int]:
        run_up = (feet + bonus(life, "jump")) * (100 + bonus(life, "jump_percent")) // 100
        return {"standing": run_up // 2, "run_up": run_up}

    across = 2 * life.scores["agi"]
    jumps = {"across": jump(across), "up": jump(min(across, life.scores["str"]))}
    return {"speed": speed, "speeds": speeds, "jump": jumps}
