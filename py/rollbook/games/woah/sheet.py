"""A lead's sheet."""

from collections.abc import Iterator

from rollbook.core.characters.sheets import Box, Entry, Section, Sheet
from rollbook.core.words import capitalized, listed, signed
from rollbook.games.woah.character import Lead, Tag
from rollbook.games.woah.creation import row_named
from rollbook.games.woah.model import WoahRules


def layout(saved: Lead) -> Sheet:
    rules, ties = (
        saved.rules,
        [*saved.connections.items(), (saved.contact, saved.contact_connection)],
    )
    return Sheet(
        name=saved.name,
        concept=concept(saved),
        boxes=score_boxes(saved),
        sections=[
            Section("Tags", [_tag(rules, tag) for tag in saved.tags]),
            Section("Story", [entry for entry in _story(rules, saved) if entry.pieces]),
            Section("Connections", [Entry(name, text) for name, text in ties if name or text]),
            Section("Playing a card", list(_reminders(rules, saved))),
        ],
    )


def score_boxes(saved: Lead) -> list[Box]:
    return [_box(saved.rules, saved, id) for id in saved.attributes]


def state_boxes(saved: Lead) -> Iterator[Box]:
    if saved.adversity:
        label = "Down" if saved.is_down else "Adversity"
        yield Box(label, "", listed(saved.adversity), "term:hit-box", saved.is_down)


def concept(saved: Lead) -> str:
    # Any other background, such as "Spent a year as a statue", is no name for someone.
    backgrounds = saved.tags_of("background")
    classes = [it for it in backgrounds if it and it == saved.calling]
    classes += [it for it in backgrounds if row_named(saved.rules, "classes", it)]
    who = f"The {classes[0].removeprefix('The ')}" if classes else "A lead"
    quality = row_named(saved.rules, "qualities", "".join(saved.tags_of("quality")[:1]))
    return f"{who}{f' who {quality.note}' if quality else ''}."


def _box(rules: WoahRules, saved: Lead, id: str) -> Box:
    attribute = rules.attributes.get(id)
    name = attribute.name if attribute else saved.label(id)
    suit = f"{attribute.sign} {attribute.suit_name}" if attribute else ""
    return Box(name, signed(saved.attributes[id]), suit, f"attribute:{id}")


def _tag(rules: WoahRules, tag: Tag) -> Entry:
    row = row_named(rules, "qualities", tag.text) if tag.kind == "quality" else None
    note = f" {capitalized(row.note)}." if row else ""
    return Entry(tag.text, f"({tag.kind}){note}")


def _story(rules: WoahRules, saved: Lead) -> Iterator[Entry]:
    yield Entry("Code", saved.code, "table:codes")
    yield Entry("Motivation", saved.motivation, "table:motivations")
    row = row_named(rules, "situations", saved.situation)
    told = f"{row.text}. {row.note}" if row else saved.situation
    yield Entry("Situation", told, "table:situations")


def _reminders(rules: WoahRules, saved: Lead) -> Iterator[Entry]:
    numbers = rules.numbers
    yield Entry(
        "Value",
        f"Its rank, {signed(numbers.test_suit)} in the test's suit or "
        f"{signed(numbers.opposed_suit)} in the opposed suit, plus your attribute, and "
        f"{signed(numbers.tag['easier'])} or {signed(numbers.tag['harder'])} for each tag that "
        "matters.",
        "term:card-value",
    )
    yield Entry(
        "Display",
        f"Reach {numbers.face}, and match or beat the GM's card. Both is a success, one is a "
        "partial and neither is a failure.",
        "term:display",
    )
    if saved.level:
        yield Entry("Power level", f"{saved.label(saved.level)}.", f"level:{saved.level}")
