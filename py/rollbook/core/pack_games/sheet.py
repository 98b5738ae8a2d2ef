"""A character's sheet."""

from rollbook.core.characters.sheets import Box, Entry, Section, Sheet
from rollbook.core.pack_games.character import Hero
from rollbook.core.pack_games.model import LOAD, Attribute, Move, PackRules
from rollbook.core.pack_games.ranges import usual_range
from rollbook.core.words import signed


def are_signed(rules: PackRules) -> bool:
    """Whether the attributes that are tested can be below 0."""
    return usual_range(rules, *(id for id, it in rules.attributes.items() if it.tested)).start < 0


def shown(attribute: Attribute, number: int, *, with_sign: bool) -> str:
    if attribute.die:
        return f"d{number}" if number > 0 else "–"
    return signed(number) if with_sign and attribute.tested else str(number)


def boxes(hero: Hero) -> list[Box]:
    rules, values, with_sign = hero.rules, hero.values, are_signed(hero.rules)
    each = [
        Box(it.name, shown(it, values[id], with_sign=with_sign), key=it.key)
        for id, it in rules.attributes.items()
    ]
    each += [Box(it.name, str(values[id]), key=it.key) for id, it in rules.derived.items()]
    if rules.slots:
        room = hero.worked_out(rules.slots)
        each.append(Box("Load", str(values[LOAD]), f"of {room}", marked=values[LOAD] > room))
    return each


def layout(hero: Hero) -> Sheet:
    rules = hero.rules

    def entry(kind: str, id: str, count: int = 1) -> Entry:
        record, name = rules.records.get(key := f"{kind}:{id}"), hero.name_of(key)
        text = _told(record) if isinstance(record, Move) else record.text if record else ""
        return Entry(name + f" ×{count}" * (count > 1), text, key)

    asked = {id: rules.steps[id].name if id in rules.steps else id for id in hero.details}
    about = [entry("playbook", id) for id in hero.playbooks]
    about += [Entry(asked[id], text) for id, text in hero.details.items() if text]
    sections = [
        Section("Who you are", about),
        Section("Moves", [entry("move", id) for id in hero.moves]),
        Section("Gear", [entry("gear", *it) for it in hero.gear.items()]),
    ]
    concept = ", ".join(hero.name_of(f"playbook:{id}") for id in hero.playbooks)
    has_any = {"Moves": _has_own_moves(rules), "Gear": rules.gear}
    kept = [it for it in sections if it.entries or has_any.get(it.title)]
    starts = [
        Box(it.name, str(hero.worked_out(it.start)), "to start")
        for it in rules.meters.values()
        if it.start != "0" and not it.boxes
    ]
    return Sheet(hero.name, concept or rules.about.name, [*boxes(hero), *starts], kept)


def _has_own_moves(rules: PackRules) -> bool:
    return len(rules.basic_moves) < len(rules.moves)


def _told(move: Move) -> list[str]:
    return ["When" * bool(move.when), move.when, "·" * bool(move.when and move.text), move.text]
