"""Making a lead. Connections to other leads wait for a party: see `connections`."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import product

from rollbook.core.chance.streams import Chance
from rollbook.core.characters.steps import (
    Budget,
    Choices,
    Number,
    Option,
    Pick,
    Spread,
    Step,
    Write,
)
from rollbook.core.inputs.structure import Data
from rollbook.core.rules.tables import Row
from rollbook.core.words import capitalized, signed, slug
from rollbook.games.woah.creation.grown_up import GROWN_UP, suitable
from rollbook.games.woah.model import WoahRules

Suggest = Callable[[Choices, Chance], str]

# The steps that write each kind of tag, with their labels and tables.
TAGS = {
    "background": (("class", "Class", "classes"), ("origin", "Origin", "origins")),
    "quality": (
        ("quality", "Quality", "qualities"),
        ("second-quality", "Second quality", "qualities"),
    ),
    "resource": (
        ("resource", "Resource", "resources"),
        ("second-resource", "Second resource", "resources"),
    ),
    "negative": (("flaw", "Flaw", "flaws"), ("second-flaw", "Second flaw", "flaws")),
}
PARTY_TAGS = ("outsider", "defining")  # On connections. They ask nothing of a class.
# The generator's tastes, which are no part of the rules.
SECOND_TAG = {"background": 0.8, "quality": 0.25, "resource": 0.2, "negative": 0.3}
SWING_WEIGHTS = (1, 3, 3, 1, 0.5)  # By half the sum of the modifiers' sizes.


def steps(rules: WoahRules) -> Iterator[Step]:
    def name(choices: Choices, chance: Chance) -> str:
        gender = [it for it in _leanings(rules, choices["class"]) if it in ("she", "he")]
        given = rules.draw("given-names", chance, *gender)
        return f"{given.text} {rules.draw('surnames', chance).text}"

    yield Write(
        id="class",
        label="Class",
        rule="flavour",
        suggest=lambda choices, chance: draw(rules, "classes", choices, chance),
    )
    yield Write(id="name", label="Name", rule="flavour", suggest=name)
    yield from _numbers(rules)
    yield from _tags(rules)
    yield from _story(rules)


def finish(rules: WoahRules, choices: Choices) -> Data:
    tags = [
        {"kind": kind, "text": text}
        for kind, slots in TAGS.items()
        for text in dict.fromkeys(choices[id] for id, *_ in slots if id in choices)
    ]
    return {
        "name": choices["name"],
        "class": choices["class"],
        "level": choices["level"],
        "attributes": {id: choices["attributes"].get(id, 0) for id in rules.attributes},
        "hit_boxes": int(choices["hit-boxes"]),
        "tags": tags,
        **{key: choices[key] for key in ("code", "motivation", "situation")},
        "contact": choices["contact"],
        "contact_connection": choices["contact-connection"],
        "labels": rules.labels(level=[choices["level"]], attribute=list(rules.attributes)),
    }


def draw(rules: WoahRules, table: str, choices: Choices, chance: Chance, *tags: str) -> str:
    return suitable(partial(rules.draw, table, chance, *tags), choices).text


def row_named(rules: WoahRules, table: str, text: str) -> Row | None:
    """The row that some free text repeats, if it does."""
    wanted = text.casefold()
    return next((row for row in rules.tables[table].rows if row.text.casefold() == wanted), None)


def suiting(rules: WoahRules, table: str, lead_class: str) -> list[Row]:
    """The rows that suit a class: no police badge for a child, and no drone for a druid."""
    allowed = (*_leanings(rules, lead_class), *PARTY_TAGS, GROWN_UP.id)
    return [row for row in rules.tables[table].rows if all(it in allowed for it in row.tags)]


def _numbers(rules: WoahRules) -> Iterator[Step]:
    numbers = rules.numbers
    lowest, highest = numbers.attribute_lowest, numbers.attribute_highest
    every = list(product(range(lowest, highest + 1), repeat=len(rules.attributes)))

    def attributes(choices: Choices, chance: Chance) -> dict[str, int]:
        total = rules.levels[choices["level"]].total
        leanings = _leanings(rules, choices["class"])
        best = [at for at, id in enumerate(rules.attributes) if id in leanings]
        spreads = [it for it in every if sum(it) == total and all(it[at] == max(it) for at in best)]
        swings = (sum(map(abs, it)) // 2 for it in spreads)
        weights = [SWING_WEIGHTS[min(it, len(SWING_WEIGHTS) - 1)] for it in swings]
        return dict(zip(rules.attributes, chance.pick(spreads, weights), strict=True))

    def budget(choices: Choices, values: dict[str, int]) -> Budget:
        return Budget(sum(values.values()), rules.levels[choices["level"]].total, _points)

    def check(choices: Choices, values: dict[str, int]) -> str | None:
        given, total, _ = budget(choices, values)
        return None if given == total else f"they must total {signed(total)}, not {signed(given)}"

    def hit_boxes(choices: Choices) -> list[Option]:
        counts = range(numbers.hit_boxes_fewest, numbers.hit_boxes_most + 1)
        likeliest = (counts[0] + counts[-1] + choices["attributes"].get("toughness", 0)) / 2
        weights = [1 / (0.2 + (it - likeliest) * (it - likeliest)) for it in counts]
        return [Option(str(it), str(it), w) for it, w in zip(counts, weights, strict=True)]

    yield Pick(
        id="level",
        label="Power level",
        rule="attribute-modifiers",
        options=lambda _: [
            Option(it.id, f"{it.name}, total {signed(it.total)}", 1, it.key)
            for it in rules.levels.values()
        ],
        dice=lambda _choices, _chance: numbers.level,  # The group's decision, so never rolled.
    )
    yield Spread(
        id="attributes",
        label="Attributes",
        rule="attribute-modifiers",
        needs=("level",),
        follows=("class",),
        numbers=lambda _: [
            Number(it.id, it.name, lowest, highest, it.key) for it in rules.attributes.values()
        ],
        suggest=attributes,
        check=check,
        budget=budget,
    )
    yield Pick(
        id="hit-boxes",
        label="Hit boxes",
        rule="hit-boxes",
        follows=("class",),
        options=hit_boxes,
    )


def _points(amount: int) -> str:
    return signed(amount).removeprefix("+")


def _tags(rules: WoahRules) -> Iterator[Step]:
    fewest, most = rules.numbers.tags_fewest, rules.numbers.tags_most

    def tag(kind: str, place: int, id: str, label: str, table: str) -> Write:
        return Write(
            id=id,
            label=label,
            rule="tags",
            topic=kind,
            needs=("tag-counts",) if place else (),
            follows=("class",) if any(row.tags for row in rules.tables[table].rows) else (),
            applies=lambda c: place < c["tag-counts"][kind],
            suggest=_row(rules, table),
        )

    yield Spread(
        id="tag-counts",
        label="Tags of each kind",
        rule="tags",
        numbers=lambda _: [Number(kind, capitalized(kind), fewest, most) for kind in TAGS],
        suggest=lambda _, chance: {
            kind: most if chance.random() < SECOND_TAG[kind] else fewest for kind in TAGS
        },
    )
    for kind, slots in TAGS.items():
        for place, (id, label, table) in enumerate(slots):
            if id != "class":  # That comes first, since the numbers lean on it.
                yield tag(kind, place, id, label, table)


def _story(rules: WoahRules) -> Iterator[Step]:
    def spelt_out(table: str, details: str) -> Suggest:
        def suggest(choices: Choices, chance: Chance) -> str:
            word = draw(rules, table, choices, chance)
            return f"{word}. {draw(rules, details, choices, chance, slug(word))}"

        return suggest

    for id, label, suggest in (
        ("code", "Code", spelt_out("codes", "vows")),
        ("motivation", "Motivation", spelt_out("motivations", "goals")),
        ("situation", "Dramatic situation", _row(rules, "situations")),
        ("contact", "Connected to", _row(rules, "contacts")),
        ("contact-connection", "Connection", _row(rules, "connections")),
    ):
        follows = (GROWN_UP.id,) if id == "situation" else ()
        yield Write(id=id, label=label, rule="flavour", follows=follows, suggest=suggest)


def _row(rules: WoahRules, table: str) -> Suggest:
    def suggest(choices: Choices, chance: Chance) -> str:
        rows = suiting(rules, table, choices["class"])
        fresh = [row for row in rows if row.text not in choices.values()] or rows
        row = suitable(partial(chance.pick, fresh, [it.weight for it in fresh]), choices)
        return rules.rolled(row, chance).text

    return suggest


def _leanings(rules: WoahRules, lead_class: str) -> tuple[str, ...]:
    """The best attribute, the kind of world and the kind of person that a class suggests."""
    tags = row.tags if (row := row_named(rules, "classes", lead_class)) else ()
    return tags if "young" in tags else (*tags, "adult")
