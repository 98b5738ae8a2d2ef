"""A finished life as a character's JSON."""

from collections import Counter
from typing import Any

from rollbook.core.characters.steps import Choices
from rollbook.core.inputs.structure import Data, to_data
from rollbook.games.now.character import EDITION, Armour, Attack
from rollbook.games.now.creation import attacks, derived
from rollbook.games.now.creation.life import Grade, Life
from rollbook.games.now.creation.replaying import life_of
from rollbook.games.now.creation.shopping import Purse, lent
from rollbook.games.now.model import NowRules
from rollbook.games.now.wording import descriptor


def finish(rules: NowRules, choices: Choices) -> Data:
    life = life_of(rules, choices)
    size = life.sized(choices.get("size", life.heritage.sizes[0]))
    trait, hook = rules.traits[choices["trait"]], choices["hook"]
    purse = Purse(life, choices)
    arms, (armour, spare) = _arms(life, size, purse, choices), _armour(life, purse)
    gear = Counter(choices["gear"]) + Counter(id for id, how in life.gifts if how.gadget)
    careers = [grade.career.id for grade in life.grades]
    picked = [id for grade in life.grades for id in grade.picks]
    picked += [id for ids in life.picks.values() for id in ids]
    labels = rules.labels(
        heritage=[life.heritage.id],
        origin=careers[:1],
        career=[*careers[1:], *filter(None, [life.next_career])],
        trait=[trait.id],
        graft=life.grafts,
        skill=[*life.skills, *(id for id in picked if id in rules.skills)],
        exploit=[*life.exploits, *(grade.exploit.id for grade in life.grades if grade.exploit)],
        weapon=[attack.weapon for attack in arms if attack.weapon],
        armour=[armour.id] if armour and armour.id else [],
        gear=list(gear),
    )
    return {
        "name": choices["name"],
        "descriptor": descriptor(life, trait, choices["described-as"], hook),
        "heritage": life.heritage.id,
        "size": size,
        "grafts": life.grafts,
        "hook": hook,
        "trait": trait.id,
        "careers": careers,
        "life": [stretch(grade) for grade in life.grades],
        "next_career": life.next_career,
        "age": life.age,
        "grade": len(careers),
        "attributes": life.scores,
        "skills": dict(sorted(life.skills.items())),
        "exploits": list(life.exploits.elements()),
        "picks": life.picks,
        "health": derived.health(life, choices["health"]["roll"]),
        **derived.statistics(life, size, armour, arms),
        "attacks": to_data(arms),
        "weapon_pools": attacks.weapon_pools(life, size),
        "armour": to_data(armour),
        "gear": dict(sorted(gear.items())),
        **({"spare_armour": list(map(to_data, spare))} if spare else {}),
        "possessions": [item for gain in life.gains for item in gain.items],
        "starting_money": purse.dollars,
        "money": purse.left / 100 if purse.left % 100 else purse.left // 100,
        "edition": EDITION,
        "labels": labels,
    }


def stretch(grade: Grade) -> dict[str, Any]:
    choice = grade.exploit.choice if grade.exploit else None
    perks = choice.perks if choice else {}
    return {
        "career": grade.career.id,
        "began": grade.began,
        "years": grade.years,
        "skills": list(grade.skills),
        "exploit": grade.exploit and grade.exploit.id,
        # A perk is no record and has no label, so it is kept by name.
        "picks": [perks[id].name if perks else id for id in grade.picks]
        or list(filter(None, [grade.subject])),
        "perks": list(grade.picks) if perks else [],
        "events": grade.events,
    }


def gifts(life: Life, size: str) -> list[Attack]:
    """The weapons that exploits gave."""
    return [
        attacks.armed(life, size, id, quality=how.quality, extra_dice=how.damage)
        for id, how in life.gifts
        if how.weapons
    ]


def _arms(life: Life, size: str, purse: Purse, choices: Choices) -> list[Attack]:
    issued = [attacks.armed(life, size, it.id, lent=True) for it in lent(life, purse, choices)]
    bought = [attacks.armed(life, size, it.id) for it in purse.weapons]
    return [*gifts(life, size), *issued, *bought, attacks.armed(life, size, None)]


def _armour(life: Life, purse: Purse) -> tuple[Armour | None, list[Armour]]:
    """The best suit, and the rest."""
    suits = list(derived.outfits(life))
    if suit := purse.armour:
        suits.append(derived.worn(suit))
    worn = max(suits, key=lambda it: derived.protection(life, it), default=None)
    return worn, [it for it in suits if worn and it.name != worn.name]
