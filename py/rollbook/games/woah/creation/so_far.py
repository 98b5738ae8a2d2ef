"""A half-made lead's sheet, for the builder."""

from rollbook.core.characters.sheets import Box, Entry, Section, Sheet, written
from rollbook.core.characters.steps import Choices
from rollbook.core.words import signed
from rollbook.games.woah.creation import TAGS
from rollbook.games.woah.model import WoahRules


def sheet(rules: WoahRules, choices: Choices) -> Sheet:
    boxes = [
        Box(it.name, signed(choices["attributes"].get(id, 0)))
        for id, it in rules.attributes.items()
        if "attributes" in choices
    ]
    boxes += [Box("Hit boxes", choices["hit-boxes"])] if "hit-boxes" in choices else []
    tags = [
        Entry(choices[id], f"({kind})")
        for kind, slots in TAGS.items()
        for id, *_ in slots
        if id in choices
    ]
    story = written(choices, code="Code", motivation="Motivation", situation="Situation")
    sections = [Section("Tags", tags), Section("Story", story)]
    return Sheet(choices.get("name", ""), choices["class"], boxes, sections)
