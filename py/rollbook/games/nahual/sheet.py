"""A Nahual character's sheet."""

from collections.abc import Iterator, Mapping

from rollbook.core.characters.sheets import Box, Entry, Section, Sheet
from rollbook.core.rules.text import to_plain
from rollbook.core.words import capitalized, listed, signed
from rollbook.games.nahual.character import Nahual
from rollbook.games.nahual.model import NahualRules
from rollbook.games.nahual.model.moves import Effect, Move
from rollbook.games.nahual.model.outcomes import lines
from rollbook.games.nahual.wording import describe, name_of


def layout(saved: Nahual) -> Sheet:
    rules = saved.rules
    scores = saved.attributes | {"nahuality": saved.nahuality, "tonal": saved.tonal}
    return Sheet(
        name=saved.name,
        concept=concept(saved),
        boxes=score_boxes(saved, scores),
        sections=[
            Section("Look", [Entry(text=[saved.look, saved.manner])]),
            Section("Ethos", list(_ethos(rules, saved))),
            Section("Moves", [_move(rules, saved, id) for id in saved.moves + saved.trade_moves]),
            Section("Weapon", [_weapon(saved)]),
            Section("Nahual", list(_nahual(rules, saved))),
            Section("Trade", list(_trade(rules, saved))),
            Section("Bonds", list(_bonds(rules, saved))),
        ],
    )


def score_boxes(saved: Nahual, scores: Mapping[str, int]) -> list[Box]:
    return [
        Box(_name(saved.rules, id), str(score), "highlighted" * lit, f"attribute:{id}", marked=lit)
        for id, score in scores.items()
        for lit in [id in saved.highlights]
    ]


def state_boxes(saved: Nahual) -> Iterator[Box]:
    if saved.condition:
        yield Box("State", "", saved.condition.capitalize(), "term:mortal-wound", marked=True)
    yield Box("Vice", "", saved.label(saved.vice), "term:vice")
    if saved.stage:
        yield Box("Shape", "", saved.stage.name + ", out of control" * saved.play.out_of_control)


def _name(rules: NahualRules, id: str) -> str:
    return rules.attributes[id].name if id in rules.attributes else id


def concept(saved: Nahual) -> str:
    trades = listed(saved.label(id).lower() for id in saved.trades)
    archetype = saved.rules.archetypes.get(saved.archetype)
    who = f", who {archetype.summary.rstrip('.')}" if archetype else ""
    return f"{saved.label(saved.archetype)} {trades}{who}."


def _ethos(rules: NahualRules, saved: Nahual) -> Iterator[Entry]:
    yield Entry("Belief", saved.belief, "term:belief")
    yield from (Entry("Instinct", saved.label(id), "term:instinct") for id in saved.instincts)
    sin = rules.sins.get(saved.vice)
    yield Entry("Vice", [f"{saved.label(saved.vice)}.", sin.text if sin else ""], "term:vice")
    for devil in saved.devils.values():
        whose = devil.name if saved.play.later_devils else "your devil"
        against = f"{devil.virtue}, against {whose}'s {saved.label(devil.sin)}."
        yield Entry("Virtue", against, "term:virtue")
    if saved.desire:
        yield Entry("Object of desire", saved.desire)


def _weapon(saved: Nahual) -> Entry:
    if not (weapon := saved.rules.weapons.get(saved.weapon)):
        return Entry(saved.label(saved.weapon))
    return Entry(weapon.name, f"{weapon.harm} harm.", weapon.key)


def _move(rules: NahualRules, saved: Nahual, id: str) -> Entry:
    move: Move | None = rules.moves.get(id)
    if not move:
        return Entry(saved.label(id), "(no longer in the rules)")

    def worded(effects: tuple[Effect, ...]) -> list[str]:
        return [f"{describe(rules, effect)}." for effect in effects]

    roll = f", roll {name_of(rules, move.roll)}." if move.roll else ":"
    trigger = f"When {to_plain(move.when)}{roll}" if move.when else ""
    details = []
    for line in lines(rules.dice, move):
        if line.id in move.outcomes:
            details.append(Entry(line.hits, [line.outcome.text, *worded(line.outcome.effects)]))
        if pc := line.outcome.pc:
            details.append(Entry("Or a PC's " + line.hits, [pc.text, *worded(pc.effects)]))
    for choice in move.choices:
        otherwise = ["If not:", *worded(choice.otherwise)] if choice.otherwise else []
        details.append(Entry(text=["•", choice.text, *worded(choice.effects), *otherwise]))
    return Entry(move.name, [trigger, move.text, *worded(move.effects)], move.key, details)


def _nahual(rules: NahualRules, saved: Nahual) -> Iterator[Entry]:
    branch = saved.branch and f"{saved.label(saved.branch)}."
    yield Entry(saved.totem, [branch, saved.totem_reason], "term:totem")
    yield Entry("Aspects", f"{capitalized(saved.aspects)}.", "term:aspect")
    yield Entry("The change", saved.transformation)
    boost = saved.masked_nahuality - saved.nahuality
    if saved.mask:
        yield Entry("Mask", f"A plain one, for {signed(boost)} Nahuality.", "boost:mask")
    if reach := [s for s in rules.stages.values() if s.nahuality <= saved.nahuality + boost]:
        stage = max(reach, key=lambda stage: stage.nahuality)
        modifiers = ", ".join(describe(rules, effect) for effect in stage.effects)
        yield Entry(
            stage.name, ["The furthest you can reach.", modifiers and f"{modifiers}."], stage.key
        )


def _trade(rules: NahualRules, saved: Nahual) -> Iterator[Entry]:
    for id in saved.trades:
        moves = [Entry(move.name, key=move.key) for move in rules.moves_of(trade=id)]
        yield Entry(saved.label(id), key=f"trade:{id}", lines=moves, inline=True)
    for counter, amount in saved.counters.items():
        yield Entry(capitalized(name_of(rules, counter)), str(amount))
    for devil in saved.devils.values():
        scores = ", ".join(f"{_name(rules, id)} {score}" for id, score in devil.attributes.items())
        yield Entry(
            f"Your devil, {devil.name}", f"{capitalized(devil.look)}. {scores}, Bond {devil.bond}."
        )


def _bonds(rules: NahualRules, saved: Nahual) -> Iterator[Entry]:
    for name, bond in saved.bonds.items():
        story = to_plain(saved.bond_stories.get(name, ""))
        yield Entry(f"{name} {signed(bond) if bond else 0}", story)
    if saved.has_a_charge and saved.charge:
        yield Entry("Your charge", saved.charge)
    choosers = [saved.highlighted_by, "the Marakame"] if saved.highlighted_by else []
    picks = [
        f"{_name(rules, id)}, by {who}" for id, who in zip(saved.highlights, choosers, strict=False)
    ]
    if picks:
        yield Entry("Highlights", "; ".join(picks) + ".", "term:highlight")
