"""A finished life as a character's JSON."""

from collections import Counter
from typing import Any

from rollbook.core.characters.steps import Choices
from rollbook.core.inputs.structure import Data
from rollbook.games.now.creation import derived
from rollbook.games.now.creation.life import Grade, Life
from rollbook.games.now.creation.shopping import Purse
from rollbook.games.now.model import NowRules
from rollbook.games.now.wording import descriptor


def finish(rules: NowRules, choices: Choices) -> Data:
    life = Life(rules, choices)
    size = choices.get("size", life.heritage.sizes[0])
    trait, hook = rules.traits[choices["trait"]], choices["hook"]
    kit = _kit(life, Purse(life, choices), choices["gear"])
    careers = [grade.career.id for grade in life.grades]
    armour = kit["armour"] or {}
    labels = rules.labels(
        heritage=[life.heritage.id],
        origin=careers[:1],
        career=[*careers[1:], *filter(None, [life.next_career])],
        trait=[trait.id],
        graft=life.grafts,
        skill=list(life.skills),
        exploit=[*life.exploits, *(grade.exploit.id for grade in life.grades if grade.exploit)],
        weapon=[attack["weapon"] for attack in kit["attacks"] if attack["weapon"]],
        armour=list(filter(None, [armour.get("id")])),
        gear=list(kit["gear"]),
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
        "max_pool": rules.dice.largest_pool(len(careers)),
        "attributes": life.scores,
        "skills": dict(sorted(life.skills.items())),
        "exploits": list(life.exploits.elements()),
        **derived.statistics(life, size, choices["health"]["roll"], armour),
        **kit,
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
        "events": grade.events,
    }


def _kit(life: Life, purse: Purse, bought: dict[str, int]) -> dict[str, Any]:
    weapons = life.rules.weapons
    attacks = [derived.attack(life, weapons[id], how) for id, how in life.gifts if how.weapons]
    attacks += [derived.attack(life, weapon) for weapon in purse.weapons]
    gear = Counter(bought) + Counter(id for id, how in life.gifts if how.gadget)
    suits = list(derived.outfits(life))
    if suit := purse.armour:
        suits.append({"id": suit.id, "name": suit.name, "soak": suit.soak, "defense": suit.defense})
    worn = max(suits, key=lambda one: one["soak"], default=None)
    spare = [one["name"].lower() for one in suits if worn and one["name"] != worn["name"]]
    return {
        "attacks": [*attacks, derived.unarmed(life)],
        "weapon_pools": derived.weapon_pools(life),
        "armour": worn,
        "gear": dict(sorted(gear.items())),
        "possessions": [*(item for gain in life.gains for item in gain.items), *spare],
        "starting_money": purse.dollars,
        "money": purse.left / 100 if purse.left % 100 else purse.left // 100,
    }
