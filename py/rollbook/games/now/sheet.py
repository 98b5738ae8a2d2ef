"""A N.O.W. character's sheet."""

from collections import Counter
from collections.abc import Iterator, Mapping
from math import ceil

from rollbook.core.characters.sheets import Box, Entry, Section, Sheet
from rollbook.core.words import capitalized, counted, listed, signed
from rollbook.games.now.character import Attack, Hero
from rollbook.games.now.creation.life_from_sheet import LifeFromSheet
from rollbook.games.now.model import Exploit, Graft, NowRules, Trait
from rollbook.games.now.wording import dollars, gained


def layout(saved: Hero) -> Sheet:
    rules = saved.rules
    return Sheet(
        name=saved.name,
        concept=concept(saved),
        boxes=list(_boxes(rules, saved)),
        sections=[
            Section("Attacks", list(_attacks(rules, saved))),
            Section("Skills", list(_skills(rules, saved)), "inline"),
            Section("Body", list(_body(saved))),
            Section("Exploits", list(_exploits(rules, saved))),
            Section("Gear", list(_gear(saved))),
            Section("Life", list(_life(saved)), "timeline"),
        ],
    )


def concept(saved: Hero) -> str:
    return saved.descriptor + ("" if saved.descriptor.endswith((".", "!", "?")) else ".")


def fight_boxes(
    defenses: Mapping[str, int], soak: int, speed: int, initiative: int, *, marked: bool = False
) -> Iterator[Box]:
    for id, defense in defenses.items():
        yield Box(capitalized(id), str(defense), "Defense", "term:defenses", marked)
    yield Box("SOAK", str(soak), key="term:soak")
    yield Box("Speed", str(speed), key="term:speed")
    yield Box("Init.", f"{initiative}d6", key="term:initiative")


def state_boxes(saved: Hero) -> Iterator[Box]:
    play, say = saved.play, {2: "severe ", 3: "extreme "}
    dying = ["Dead"] if play.dead else [f"Dying, {play.dying}d6"] if play.is_dying else []
    dying = dying or ["Unconscious, stable"] * (play.health <= 0)
    each = (say.get(at, "") + saved.name_of(f"term:{id}") for id, at in play.conditions.items())
    if ailments := ", ".join([*dying, *each]):
        yield Box("Conditions", "", capitalized(ailments), "term:conditions", marked=bool(dying))


def _boxes(rules: NowRules, saved: Hero) -> Iterator[Box]:
    shorts: dict[str, str] = {id: attribute.short for id, attribute in rules.attributes.items()}
    extra = {str(id): dice for id, dice in LifeFromSheet(saved).extra_dice.items()}
    for id, score in saved.attributes.items():
        dice = max(0, rules.dice.for_score(score) + extra.get(id, 0))
        pool = f"{dice}d6" if dice else "–"
        yield Box(shorts.get(id, id), pool, f"score {score}", f"attribute:{id}")
    yield Box("Health", str(saved.health), key="term:health", marked=True)
    yield from fight_boxes(saved.defenses, saved.soak, saved.speed, saved.initiative, marked=True)
    yield Box("Grade", str(saved.grade), f"cap {saved.max_pool}d6", "term:largest-pool")
    yield Box("Age", str(saved.age), key="step:age")


def _attacks(rules: NowRules, saved: Hero) -> Iterator[Entry]:
    yield from (_attack(rules, saved, attack) for attack in saved.attacks)
    owned = [rules.weapons.get(attack.weapon or "") for attack in saved.attacks]
    for id, pool in saved.weapon_pools.items():
        if all(weapon.skill != id for weapon in owned if weapon):
            yield Entry(
                saved.label(id), f"{pool}d6 to hit, once you get hold of one.", f"skill:{id}"
            )


def _attack(rules: NowRules, saved: Hero, attack: Attack) -> Entry:
    weapon, quality = rules.weapons.get(attack.weapon or ""), rules.qualities.get(attack.quality)
    skill = saved.label(attack.skill).lower() if attack.skill else "untrained"
    facts = [
        f"{attack.pool}d6 to hit ({skill})",
        f"{attack.damage} damage" if attack.damage else "special damage",
        f"range {attack.range}" if attack.range else "",
        f"{quality.name.lower()} quality" if quality and quality.dice else "",
        *(rules.terms[id].name.lower() for id in (weapon.traits if weapon else ())),
        *(saved.name_of(f"customisation:{id}").lower() for id in attack.customisations),
        "lent, and not yours to sell" if attack.lent else "",
    ]
    name = saved.label(attack.weapon) if attack.weapon else "Unarmed"
    return Entry(name, ", ".join(filter(None, facts)) + ".", f"weapon:{attack.weapon}")


def _skills(rules: NowRules, saved: Hero) -> Iterator[Entry]:
    for id, ranks in sorted(saved.skills.items(), key=lambda skill: -skill[1]):
        yield Entry(saved.label(id), f"{ranks} ({rules.dice.for_score(ranks)}d6)", f"skill:{id}")


def _body(saved: Hero) -> Iterator[Entry]:
    size = LifeFromSheet(saved).sized(saved.size)
    yield Entry(
        saved.label(saved.heritage), f"{capitalized(size)} size.", f"heritage:{saved.heritage}"
    )
    speeds = [f"{way.replace('_', '-')} {speed}" for way, speed in saved.speeds.items()]
    yield Entry("Speed", f"{', '.join([str(saved.speed), *speeds])}.", "term:speed")
    jumps = [
        f"{leap.standing} ft {way} ({leap.run_up} at a run)" for way, leap in saved.jump.items()
    ]
    yield Entry("Jump", f"{', '.join(jumps)}.", "term:jump")
    strength = saved.attributes.str + saved.skills.get("carrying", 0)
    numbers = saved.rules.derived
    lift = ceil(strength * numbers.lift_per_point * (numbers.large_carry if size == "large" else 1))
    yield Entry("Carry", f"{saved.carry} lb, and lift {lift}.", "term:carry")
    extra = [f"{signed(soak)} natural against {kind}" for kind, soak in saved.soak_against.items()]
    if extra := [*extra, *(f"immune to {kind}" for kind in saved.immune)]:
        yield Entry("SOAK", f"{', '.join(extra)}.", "term:soak")


def _exploits(rules: NowRules, saved: Hero) -> Iterator[Entry]:
    def entry(id: str, record: Exploit | Trait | Graft | None, times: int = 1) -> Entry:
        label = saved.label(id) + (f" ×{times}" if times > 1 else "")
        if not record:
            return Entry(label)
        upgrades = record.upgrades[: times - 1] if isinstance(record, Graft) else ()
        pieces = [record.text, gained(rules, record), *(it.text for it in upgrades)]
        perks = getattr(getattr(record, "choice", None), "perks", {})
        picks = [perks[it].name if it in perks else saved.label(it) for it in picked(record.key)]
        return Entry(label + (f" ({listed(picks)})" if picks else ""), pieces, record.key)

    def picked(key: str) -> list[str]:
        graded = (it.picks for it in saved.life if f"exploit:{it.exploit}" == key)
        return [*saved.picks.get(key, ()), *(id for picks in graded for id in picks)]

    yield entry(saved.trait, rules.traits.get(saved.trait))
    yield from (entry(id, rules.grafts.get(id), n) for id, n in Counter(saved.grafts).items())
    yield from (entry(id, rules.exploits.get(id), n) for id, n in Counter(saved.exploits).items())


def _gear(saved: Hero) -> Iterator[Entry]:
    if armour := saved.armour:
        defense = f", {signed(armour.defense)} Defense" if armour.defense else ""
        quality = f", {armour.quality} quality" * (armour.quality != "standard")
        fitted = (
            f", {saved.name_of(f'customisation:{id}').lower()}" for id in armour.customisations
        )
        facts = f"SOAK {armour.soak}{defense}{quality}{''.join(fitted)}."
        yield Entry(armour.name, facts, f"armour:{armour.id}")
    things = [
        Entry(saved.label(id) + (f" ×{count}" if count > 1 else ""), key=f"gear:{id}")
        for id, count in saved.gear.items()
    ]
    if things:
        yield Entry("Carried", lines=things, inline=True)
    if others := [*(it.name.lower() for it in saved.spare_armour), *saved.possessions]:
        yield Entry("Also", f"{capitalized(listed(others))}.")
    yield Entry("Cash", dollars(saved.money))


def _life(saved: Hero) -> Iterator[Entry]:
    for index, grade in enumerate(saved.life):
        ended = grade.began + grade.years
        span = f"From {grade.began}, for {counted(grade.years, 'year')}."
        picks = listed(saved.label(id) for id in grade.picks)
        pieces = [
            span if index else f"Until the age of {ended}.",
            capitalized(listed(saved.label(id).lower() for id in grade.skills)) + ";",
            saved.label(grade.exploit) + (f" ({picks})" if picks else ""),
        ]
        pieces[-1] += "" if pieces[-1].endswith((".", "!", "?")) else "."
        pieces += [f"{capitalized(event)}." for event in grade.events]
        kind = "career" if index else "origin"
        yield Entry(saved.label(grade.career), pieces, f"{kind}:{grade.career}")
    if career := saved.next_career:
        yield Entry(saved.label(career), "This must be the next grade.", f"career:{career}")
