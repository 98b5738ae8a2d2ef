"""Requirements, gains and descriptors in words."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rollbook.core.words import capitalized, counted, listed, signed
from rollbook.games.now.creation.life import Life
from rollbook.games.now.model import OLD, STANCES, YOUNG, Exploit, Graft, NowRules, Trait, Years
from rollbook.games.now.model.gains import Choice, Gain, Needs, Roll, Stat
from rollbook.games.now.model.ids import AttributeId

STATS: dict[Stat, str] = {
    "melee": "{:+} Melee Defense",
    "ranged": "{:+} Ranged Defense",
    "mental": "{:+} Mental Defense",
    "vital": "{:+} Vital Defense",
    "health": "{:+} Health",
    "soak": "{:+} natural SOAK",
    "speed": "{:+} Speed",
    "carry": "{:+} lb Carry",
    "jump": "{:+} feet to every Jump",
    "jump_percent": "{:+}% to every Jump",
    "range": "{:+}% to range increments",
    "initiative": "{:+}d6 Initiative",
    "money": "${:,} more starting money",
    "resale": "{:+}% of the price when you sell",
    "discount": "{}% off starting equipment",
    "stacking_soak": "{:+} SOAK, on top of any other",
    "luck": "{:+} to your Luck dice",
    "refills": "{:+} to your Luck refills each day",
    "actions": "{:+} to your actions each turn",
    "carry_percent": "{:+}% Carry",
    "strength_needed": "{:+} to the STR that a heavy weapon needs",
    "lifespan": "{:+}% to the ages at which you grow up and grow old",
}
MOVES = {"climb": "climb", "swim": "swim", "zero-g": "move in zero-g"}


def dollars(amount: float) -> str:
    return f"${amount:,.2f}".removesuffix(".00")


def with_article(words: str) -> str:
    return f"{'an' if words[:1].lower() in 'aeiou' else 'a'} {words}"


def careers_to_describe(life: Life) -> dict[str, str]:
    """The current career and the longest served, as a descriptor names them, by id."""
    years: Counter[str] = Counter()
    for grade in life.grades[1:]:
        years[grade.career.id] += grade.years
    current = life.grades[-1].career
    longest = [id for id in years if years[id] == max(years.values())]
    past = [] if current.id in longest else longest
    return {current.id: current.noun} | {id: f"ex-{life.rules.careers[id].noun}" for id in past}


def descriptor(life: Life, trait: Trait, career: str, hook: str) -> str:
    age = {YOUNG: "young, ", OLD: "old, "}.get(life.age_band, "")
    who = f"{age}{trait.name.lower()} {life.heritage.adjective} {careers_to_describe(life)[career]}"
    joined = hook.lower().startswith(("who ", "whose ", "with "))
    return capitalized(with_article(f"{who} {hook if joined else 'who ' + hook}"))


def years_of(years: Years) -> str:
    if not years.dice:
        return counted(years.plus, "year")
    return f"{years.dice}d6{f'+{years.plus}' if years.plus else ''} years"


def raises(rules: NowRules, attributes: dict[AttributeId, int]) -> list[str]:
    return [f"{signed(n)} {rules.attributes[id].short}" for id, n in attributes.items()]


def exploit_name(exploit: Exploit) -> str:
    """Beside a career's own."""
    return exploit.name + {"": " (universal)", STANCES: " (Chi)"}.get(exploit.of, "")


def pick_name(rules: NowRules, choice: Choice, id: str) -> str:
    if choice.table:
        return id
    return (choice.perks[id] if choice.perks else rules.records[f"{choice.kind}:{id}"]).name


def requirements(rules: NowRules, requires: Sequence[Needs]) -> str:
    ways = [list(_needs(rules, needs)) for needs in requires]
    if any(len(way) > 1 for way in ways):
        return ", or ".join(map(listed, ways))
    return listed(map(listed, ways), "or")


def _needs(rules: NowRules, needs: Needs) -> Iterator[str]:
    yield from (f"{rules.attributes[id].short} {n}+" for id, n in needs.attributes.items())
    yield from (rules.exploits[id].name for id in needs.exploits)
    for id in needs.skills:
        skill = with_article(f"{id} skill") if id in rules.skill_groups else _skill(rules, id)
        yield skill if needs.ranks == 1 else f"{needs.ranks} ranks in {skill}"
    yield from (f"a grade in {rules.careers[id].name}" for id in needs.careers)
    if needs.oldest is not None:
        yield f"an age of {needs.oldest} or under"


def gained(rules: NowRules, record: Exploit | Trait | Graft) -> str:
    """What a record always gives, as a sentence."""
    if not record.gain:
        return ""
    each = isinstance(record, Exploit) and record.each_grade
    parts = list(_gains(rules, record.gain))
    if len(parts) > 1 and any(" and " in part or part.startswith("you") for part in parts):
        return " ".join(map(_sentence, parts))
    return _sentence(listed(parts) + ", for each grade in its career" * each) if parts else ""


def directions(rules: NowRules, record: Exploit | Trait | Graft) -> list[str]:
    """What to choose and to roll on taking it, and how often it can be taken."""
    found = []
    if isinstance(record, Exploit):
        found += [_choice(rules, record.choice)] if record.choice else []
        found += [roll_rule(rules, record.roll)] if record.roll else []
        found += _repeats(rules, record)
    return [_sentence(words) for words in found if words]


def _sentence(words: str) -> str:
    return capitalized(words.rstrip(".")) + "."


def _repeats(rules: NowRules, exploit: Exploit) -> Iterator[str]:
    if exploit.per:
        yield f"take it once for each {rules.exploits[exploit.per].name}"
    elif not exploit.most:
        yield "take it as often as you like"
    elif exploit.most > 1:
        immune = ", and the last makes you immune" * exploit.immune_at_most
        yield f"take it up to {exploit.most} times{immune}"


def roll_rule(rules: NowRules, roll: Roll) -> str:
    dice = rules.attributes[roll.check].short if roll.check else f"{roll.dice}d6"
    if roll.stat == "money":
        return f"Roll {dice}, and start with {dollars(roll.times)} more for each point."
    if roll.stat:
        return f"Roll {dice}, and add it to your {roll.stat.capitalize()}."
    if mark := rules.benchmarks.get(roll.benchmark):
        test = f"Roll {dice}: if you reach {mark.name} [{mark.target}]"
    else:
        test = f"Roll {dice}: on a {listed(map(str, roll.faces), 'or')}"
    note = roll.note.replace("was ", "were ").replace("them", "you")
    gain = f" ({listed(_gains(rules, roll.gain))})" if roll.gain else ""
    prizes = ", ".join(f"{face} for {prize}" for face, prize in enumerate(roll.prizes, 1))
    return f"{test}, you {note}{gain}." + (f" Roll again: {prizes}." if prizes else "")


def _skill(rules: NowRules, id: str) -> str:
    return rules.skills[id].name.lower()


def _arms(id: str) -> str:
    kinds = {"eastern": "Eastern", "melee": "melee", "thrown": "thrown", "heavy-weapons": "heavy"}
    return f"{kinds[id]} weapons" if id in kinds else id


def _gains(rules: NowRules, gain: Gain) -> Iterator[str]:
    yield from raises(rules, gain.attributes)
    if gain.size:
        yield f"you are {gain.size}"
    yield from (STATS[stat].format(n) for stat, n in gain.stats.items())
    yield from (f"{n} SOAK against {kind} damage" for kind, n in gain.soak.items())
    for attribute, dice in gain.attribute_dice.items():
        yield f"{signed(dice)}d6 to your {rules.attributes[attribute].short} dice"
    yield from (f"you {MOVES[way]} at full Speed" for way in gain.full_speed)
    for words, skills in (("+{} in {}", gain.ranks), ("at least {} in {}", gain.at_least)):
        for ranks in dict.fromkeys(skills.values()):
            names = [_skill(rules, id) for id in skills if skills[id] == ranks]
            yield words.format(
                counted(ranks, "rank"), "each of " * (len(names) > 1) + listed(names)
            )
    if gain.subject_ranks:
        yield f"+{counted(gain.subject_ranks, 'rank')} in your subject"
    if gain.subject_at_least:
        yield f"at least {gain.subject_at_least} ranks in your subject"
    for id, dice in gain.damage.items():
        yield f"+{dice}d6 damage {'when' if id == 'unarmed' else 'with'} {_arms(id)}"
    for id, squares in gain.range.items():
        yield f"{signed(squares * rules.fight.square)} feet of range with {_arms(id)}"
    yield from (f"{signed(n)}% range with {_arms(id)}" for id, n in gain.range_percent.items())
    if gain.martial_weapons:
        arms = listed(map(_arms, gain.martial_weapons))
        yield f"you may use {_skill(rules, gain.martial_skill)} with {arms}"
    yield from _belongings(rules, gain)


def _belongings(rules: NowRules, gain: Gain) -> Iterator[str]:
    if outfit := gain.armour:
        soak = rules.armour[outfit.like].soak if outfit.like else outfit.soak
        yield f"you own armour with SOAK {soak}"
    if gain.items:
        yield f"you own {listed(gain.items)}"
    if gain.next_career:
        yield f"your next career must be {rules.careers[gain.next_career].name}"
    yield from (f"no more grades as a {rules.careers[id].name}" for id in gain.closes_careers)
    yield from (f"you lose {rules.exploits[id].name} for good" for id in gain.closes_exploits)


def _choice(rules: NowRules, choice: Choice) -> str:
    if choice.table or (choice.kind == "skill" and not (choice.ranks or choice.at_least)):
        return ""  # Its text says what to name.
    if choice.kind == "skill":
        groups = rules.skill_groups
        names = [f"{id} skills" if id in groups else _skill(rules, id) for id in choice.skills]
        among = "" if choice.any_skill else f" from {listed(names)}"
        what = "a subject" if choice.subject else counted(choice.count, "skill")
        if among and len(names) == 1:
            what, among = f"{choice.count} {names[0]}", ""
        ranks = counted(choice.ranks or choice.at_least, "rank")
        each = "each" if choice.count > 1 else "it"
        how = f"add {ranks} to {each}" if choice.ranks else f"raise {each} to {ranks}"
        return f"choose {what}{among}, and {how}"
    if choice.universal:
        return f"choose {counted(choice.count, 'universal exploit')} that you qualify for"
    if choice.kind == "exploit":
        named = listed(rules.exploits[id].name for id in choice.exploits)
        among = f"of {named}" if named else f"{listed(choice.styles, 'or')} exploits"
        return f"choose {choice.count} {among}"
    if choice.kind == "weapon":
        damage = f", with +{choice.damage}d6 damage" if choice.damage else ""
        quality = rules.qualities[choice.quality].name.lower()
        among = listed(map(_arms, choice.weapons))
        return f"choose one from the {among}: you own it at {quality} quality{damage}"
    if choice.kind == "gear":
        return "you own a gadget of your choice"
    perks = [listed(_gains(rules, p.gain)) if p.gain else p.name for p in choice.perks.values()]
    return f"choose one: {listed([perk[:1].lower() + perk[1:] for perk in perks], 'or')}"
