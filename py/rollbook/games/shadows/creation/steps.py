"""The ten steps of creation. The essence lasts a campaign, and all the rest one life."""

from collections.abc import Callable, Iterator
from typing import Literal

from rollbook.core.chance.cards import PACK
from rollbook.core.chance.streams import Chance
from rollbook.core.characters.steps import (
    Budget,
    Choices,
    Number,
    Option,
    Pick,
    PickSome,
    Spread,
    Step,
    Write,
    closed,
    options_of,
)
from rollbook.games.shadows.creation import finishing
from rollbook.games.shadows.model import Occupation, ShadowsRules, Skill, skills

ESSENCE = ("essence", "essence-name")  # The steps that outlive the body.
WORK = ("era", "role", "animal", "occupation")  # The steps that say what someone does all day.
FAVOURED = 2.5  # How much likelier a bought point is to go to the role's own attribute.

Suggest = Callable[[Choices, Chance], str]


def steps(rules: ShadowsRules) -> Iterator[Step]:
    yield from _soul(rules)
    yield from _attributes(rules)
    yield from _years(rules)
    yield from _person(rules)
    yield _skills(rules)
    for skill in rules.skills.values():
        if skill.specialties:
            yield _specialty(rules, skill)
    for id, label, table in (("memory", "Memory", "memories"), ("dread", "Dread", "dreads")):
        yield Write(id=id, label=label, rule="social-role", suggest=_row(rules, table))


def _soul(rules: ShadowsRules) -> Iterator[Step]:
    def essence_name(choices: Choices, chance: Chance) -> str:
        name = rules.draw("essence-names", chance).text
        return f"{name} the {rules.essences[choices['essence']].name}"

    yield Pick(
        id="essence",
        label="Essence",
        rule="roll-essence",
        options=lambda _: options_of(rules.essences),
        dice=_linked(rules, "essences"),
    )
    yield Write(
        id="essence-name",
        label="Essence's name",
        rule="name-essence",
        needs=("essence",),
        follows=("essence",),
        suggest=essence_name,
    )
    yield Pick(id="era", label="Era", rule="social-role", options=lambda _: options_of(rules.eras))
    yield Pick(
        id="role",
        label="Role",
        rule="social-role",
        options=lambda _: options_of(rules.roles),
        dice=_linked(rules, "roles"),
    )
    yield Pick(
        id="animal",
        label="Animal",
        rule="social-role",
        needs=("role",),
        applies=lambda c: rules.roles[c["role"]].animal,
        options=lambda _: options_of(rules.animals),
        dice=_linked(rules, "animals"),
    )
    yield Write(
        id="gender",
        label="Gender",
        rule="gender",
        suggest=lambda _, chance: "male" if rules.d4.roll(chance) % 2 else "female",
    )


def _attributes(rules: ShadowsRules) -> Iterator[Step]:
    numbers, bonus = rules.numbers, rules.numbers.attribute_bonus

    def ranges(choices: Choices) -> list[Number]:
        lowest, highest = numbers.attribute_lowest, numbers.attribute_highest
        if choices["attribute-method"] == "rolled":
            lowest, highest = rules.d4.faces[0] + bonus, rules.d4.faces[-1] + bonus
        return [Number(it.id, it.name, lowest, highest, it.key) for it in rules.attributes.values()]

    def suggest(choices: Choices, chance: Chance) -> dict[str, int]:
        if choices["attribute-method"] == "rolled":
            return {id: rules.d4.roll(chance) + bonus for id in rules.attributes}
        scores = dict.fromkeys(rules.attributes, numbers.attribute_lowest)
        favoured = rules.roles[choices["role"]].attribute
        while sum(scores.values()) < numbers.attribute_points:
            ids = [id for id, score in scores.items() if score < numbers.attribute_highest]
            scores[chance.pick(ids, [FAVOURED if id == favoured else 1 for id in ids])] += 1
        return scores

    def budget(choices: Choices, scores: dict[str, int]) -> Budget | None:
        bought = choices["attribute-method"] == "bought"
        return Budget(sum(scores.values()), numbers.attribute_points, str) if bought else None

    def check(choices: Choices, scores: dict[str, int]) -> str | None:
        if (points := budget(choices, scores)) and points.left:
            return f"they must add up to {points.total}, not {points.spent}"
        return None

    yield Pick(
        id="attribute-method",
        label="Attributes are",
        rule="attributes",
        options=lambda _: [
            Option("rolled", f"Rolled, d4+{bonus} each"),
            Option("bought", f"Bought with {numbers.attribute_points} points"),
        ],
    )
    yield Spread(
        id="attributes",
        label="Attributes",
        rule="attributes",
        needs=("attribute-method",),
        follows=("attribute-method",),
        numbers=ranges,
        suggest=suggest,
        check=check,
        budget=budget,
    )


def _years(rules: ShadowsRules) -> Iterator[Step]:
    ages = range(rules.numbers.age_lowest, rules.numbers.age_highest + 1)

    def roll_age(_: Choices, chance: Chance) -> str:
        while (age := rules.d4.roll(chance) * rules.d9.sides + rules.d9.roll(chance)) not in ages:
            pass
        return str(age)

    years = [Option(str(age), str(age)) for age in ages]
    cards = [Option(card.code, card.name) for card in PACK]  # A Joker would be drawn again.
    yield Pick(
        id="age", label="Age rolled", rule="roll-age", options=lambda _: years, dice=roll_age
    )
    yield Pick(
        id="powers",
        label="Psychic powers",
        rule="draw-for-powers",
        options=lambda _: [Option("on", "Allowed", 3), Option("off", "Not in this adventure")],
    )
    yield PickSome(
        id="cards",
        label="Cards drawn",
        rule="draw-for-powers",
        needs=("powers",),
        applies=lambda c: c["powers"] == "on",
        options=lambda _: cards,
        count=lambda _: rules.numbers.starting_cards,
    )


def _person(rules: ShadowsRules) -> Iterator[Step]:
    def occupation(choices: Choices, chance: Chance) -> str:
        role, age = rules.roles[choices["role"]], finishing.age(rules, choices)
        each = role.young if age < rules.numbers.grown_at else role.occupations
        fitting = [it for it in each if _in_era(it, choices) and it.from_age <= age]
        return chance.pick(fitting).name if fitting else role.name.lower()

    def name(choices: Choices, chance: Chance) -> str:
        names = rules.eras[choices["era"]].names
        if "animal" in choices:
            return chance.pick(names["animal"])
        kinds: tuple[Literal["male", "female"], ...] = ("male", "female")
        matching = [kind for kind in kinds if kind == choices["gender"].casefold()] or kinds
        return f"{chance.pick(names[chance.pick(matching)])} {chance.pick(names['family'])}"

    def look(choices: Choices, chance: Chance) -> str:
        if "animal" in choices:
            return chance.pick(rules.animals[choices["animal"]].looks)
        build, mark = (rules.draw(id, chance).text for id in ("bearings", "features"))
        return f"{build}, with {mark}."

    yield Write(
        id="occupation",
        label="Occupation",
        rule="social-role",
        needs=("era", "role"),
        follows=("era", "role", "age"),
        applies=lambda c: "animal" not in c,
        suggest=occupation,
    )
    yield Write(
        id="name", label="Name", rule="gender", follows=("era", "gender", "role"), suggest=name
    )
    yield Write(id="look", label="Look", rule="gender", follows=("role", "animal"), suggest=look)


def _skills(rules: ShadowsRules) -> Step:
    def available(choices: Choices) -> list[Skill]:
        return [it for it in rules.skills.values() if it.id not in rules.eras[choices["era"]].lacks]

    def suggest(choices: Choices, chance: Chance) -> dict[str, int]:
        work = list(_work(rules, choices))
        leanings = (
            (work[:1], skills.SIGNATURE),
            (work, skills.OF_WORK),
            (rules.roles[choices["role"]].skills, skills.OF_ROLE),
            (rules.essences[choices["essence"]].skills, skills.OF_ESSENCE),
        )

        def weight(skill: Skill) -> float:
            if "animal" in choices and skill.id not in (*work, *rules.animal_skills):
                return 0
            otherwise = skills.COMMON if skill.common else skills.STRAY
            return next((weight for ids, weight in leanings if skill.id in ids), otherwise)

        weights = {skill.id: weight(skill) for skill in available(choices)}
        return skills.spend(rules, finishing.skill_points(choices), weights, work, chance)

    def budget(choices: Choices, ratings: dict[str, int]) -> Budget:
        return Budget(skills.spent(ratings), finishing.skill_points(choices), str)

    def check(choices: Choices, ratings: dict[str, int]) -> str | None:
        spent, points, _ = budget(choices, ratings)
        return f"these cost {spent} points, and you have {points}" if spent > points else None

    return Spread(
        id="skills",
        label="Skills",
        rule="choose-skills",
        needs=("era", "attributes", "age"),
        follows=(*WORK, "attributes", "age"),
        numbers=lambda c: [
            Number(it.id, it.name, 0, rules.numbers.skill_highest, it.key) for it in available(c)
        ],
        suggest=suggest,
        check=check,
        budget=budget,
        closed=lambda c: closed(
            (rules.skills[id] for id in rules.eras[c["era"]].lacks), "era", era=c["era"]
        ),
    )


def _specialty(rules: ShadowsRules, skill: Skill) -> Step:
    def suggest(choices: Choices, chance: Chance) -> str:
        known = (rules.animal_skills if "animal" in choices else {}) | _work(rules, choices)
        rows = [row for row in skill.specialties if not row.tags or choices["era"] in row.tags]
        return known.get(skill.id) or chance.pick(rows).text

    return Write(
        id=f"specialty-{skill.id}",
        label=f"{skill.name} specialty",
        rule="choose-skills",
        topic="specialty",
        needs=("skills",),
        follows=WORK,
        applies=lambda c: bool(c["skills"].get(skill.id)),
        suggest=suggest,
    )


def _work(rules: ShadowsRules, choices: Choices) -> dict[str, str]:
    """The skills of this life's work, with their specialties. None, if a player made it up."""
    if "animal" in choices:
        return rules.animals[choices["animal"]].skills
    role, name = rules.roles[choices["role"]], choices["occupation"].casefold()
    known = (it for it in (*role.occupations, *role.young) if _in_era(it, choices))
    return next((it.skills for it in known if it.name.casefold() == name), {})


def _in_era(occupation: Occupation, choices: Choices) -> bool:
    return not occupation.eras or choices["era"] in occupation.eras


def _row(rules: ShadowsRules, table: str) -> Suggest:
    return lambda _, chance: rules.draw(table, chance).text


def _linked(rules: ShadowsRules, table: str) -> Suggest:
    """The id that a roll on this table names. What a pack adds with no row gets an even share."""
    records, rows = getattr(rules, table), {row.link for row in rules.tables[table].rows}
    unlisted = [it.id for it in records.values() if it.owner and it.key not in rows]

    def roll(_: Choices, chance: Chance) -> str:
        if unlisted and chance.die(len(records)) <= len(unlisted):
            return str(chance.pick(unlisted))
        return rules.draw(table, chance).link.partition(":")[2]

    return roll
