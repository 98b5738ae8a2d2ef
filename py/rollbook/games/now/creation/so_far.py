"""A half-made hero's sheet, for the builder."""

from collections import Counter

from rollbook.core.characters.sheets import Box, Entry, Section, Sheet, entries_for
from rollbook.core.characters.steps import Choices
from rollbook.games.now.creation import derived
from rollbook.games.now.creation.replaying import life_of
from rollbook.games.now.creation.shopping import Purse, in_dollars
from rollbook.games.now.model import NowRules


def sheet(rules: NowRules, choices: Choices) -> Sheet:
    if "heritage" not in choices:
        return Sheet(choices["name"], "", [], [])
    life, gear = life_of(rules, choices), []
    boxes = [
        Box(it.short, str(life.scores[id]), f"{life.dice(id)}d6", it.key)
        for id, it in rules.attributes.items()
    ]
    if "dice-1" in choices or life.grade > 1:
        boxes.append(Box("Age", str(life.age)))
    if "health" in choices:
        boxes.append(Box("Health", str(derived.health(life, choices["health"]["roll"]))))
    if "money" in choices:
        purse = Purse(life, choices)
        bought = Counter(it.name for it in purse.bought)
        gear = [Entry(name, f"×{count}" * (count > 1)) for name, count in bought.items()]
        gear.append(Entry("Cash", in_dollars(purse.left)))
    skills = [
        Entry(rules.skills[id].name, f"{ranks} ({life.skill_dice(id)}d6)", f"skill:{id}")
        for id, ranks in life.skills.most_common()
    ]
    powers = [
        *(rules.traits[choices[step]] for step in ("trait",) if step in choices),
        *(rules.grafts[id] for id in life.grafts),
        *(rules.exploits[id] for id in life.exploits),
    ]
    return Sheet(
        choices["name"],
        ", ".join([life.heritage.name, *dict.fromkeys(it.career.name for it in life.grades)]),
        boxes,
        [
            Section("Skills", skills, "inline"),
            Section("Exploits", entries_for(powers), "inline"),
            Section("Gear", gear, "inline"),
        ],
    )
