"""What follows from a character's choices, with no more chance."""

from rollbook.core.chance.cards import PACK, Card
from rollbook.core.characters.steps import Choices
from rollbook.core.inputs.structure import Data
from rollbook.games.shadows.model import ShadowsRules, skills


def drawn(choices: Choices) -> list[Card]:
    return [card for card in PACK if card.code in choices.get("cards", ())]


def powers(rules: ShadowsRules, choices: Choices) -> dict[str, int]:
    numbers, faces = rules.numbers, [card for card in drawn(choices) if card.is_face]
    levels = {
        power.id: sum(numbers.worth(card) for card in faces if card.suit == power.suit)
        for power in rules.powers.values()
    }
    return {id: min(level, numbers.level_highest) for id, level in levels.items() if level}


def age(rules: ShadowsRules, choices: Choices) -> int:
    """With the psychic years counted."""
    levels = sum(powers(rules, choices).values())
    return int(choices["age"]) + levels * rules.numbers.years_per_level


def skill_points(choices: Choices) -> int:
    return skills.points(int(choices["age"]), choices["attributes"])


def finish(rules: ShadowsRules, choices: Choices) -> Data:
    attributes = {id: choices["attributes"][id] for id in rules.attributes}
    ratings = {id: choices["skills"][id] for id in rules.skills if choices["skills"].get(id)}
    psychic, years = powers(rules, choices), age(rules, choices)
    return {
        "name": choices["name"],
        "essence": choices["essence"],
        "essence_name": choices["essence-name"],
        "era": choices["era"],
        "role": choices["role"],
        "animal": choices.get("animal"),
        "occupation": choices.get("occupation"),
        "gender": choices["gender"],
        "attribute_method": choices["attribute-method"],
        "attributes": attributes,
        "age": years,
        "psychic_years": years - int(choices["age"]),
        "psychic_allowed": choices["powers"] == "on",
        "psychic": psychic,
        "hand": [card.code for card in drawn(choices) if not card.is_face],
        "life_force": rules.numbers.life_force(years),
        "hit_points": rules.numbers.hit_points(attributes),
        "skill_points": skill_points(choices),
        "skills": ratings,
        "specialties": {
            id: choices[f"specialty-{id}"] for id in ratings if rules.skills[id].specialties
        },
        "luck_rolls": len(rules.numbers.luck),
        **{key: choices[key] for key in ("look", "memory", "dread")},
        "labels": rules.labels(
            essence=[choices["essence"]],
            era=[choices["era"]],
            role=[choices["role"]],
            animal=[choices["animal"]] if "animal" in choices else [],
            attribute=list(attributes),
            power=list(psychic),
            skill=list(ratings),
        ),
    }
