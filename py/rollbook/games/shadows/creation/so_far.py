"""A half-made life's sheet, for the builder."""

from rollbook.core.characters.sheets import Box, Entry, Section, Sheet, written
from rollbook.core.characters.steps import Choices
from rollbook.games.shadows.creation import finishing
from rollbook.games.shadows.model import ShadowsRules


def sheet(rules: ShadowsRules, choices: Choices) -> Sheet:
    numbers = {}
    if scores := choices.get("attributes"):
        numbers = {it.name: scores[id] for id, it in rules.attributes.items()}
        numbers["Hit points"] = rules.numbers.hit_points(scores)
    if "age" in choices:
        age = finishing.age(rules, choices)
        numbers |= {"Age": age, "Life force": rules.numbers.life_force(age)}

    def rated(kind: str, ratings: dict[str, int]) -> list[Entry]:
        keys = {f"{kind}:{id}": rating for id, rating in ratings.items() if rating}
        return [Entry(rules.name_of(key), str(rating), key) for key, rating in keys.items()]

    kinds = ("essence", "era", "role", "animal")
    life = written(choices, occupation="Occupation", gender="Gender", look="Look")
    return Sheet(
        choices.get("name", choices.get("essence-name", "")),
        ", ".join(rules.name_of(f"{kind}:{choices[kind]}") for kind in kinds if kind in choices),
        [Box(label, str(number)) for label, number in numbers.items()],
        [
            Section("Skills", rated("skill", choices.get("skills", {})), "inline"),
            Section("Powers", rated("power", finishing.powers(rules, choices)), "inline"),
            Section("This life", life),
        ],
    )
