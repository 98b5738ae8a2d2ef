"""What is wrong with a game in a pack, beyond its types and references. Each names its path."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import fields
from typing import Any

from rollbook.core.characters import making
from rollbook.core.errors import LimitError, RollbookError
from rollbook.core.pack_games import formulas, readings
from rollbook.core.pack_games.character import Hero
from rollbook.core.pack_games.model import LOAD, PAGES, SCORE, Effects, PackRules, RollRule, Step
from rollbook.core.rules.loading import WORD
from rollbook.core.rules.tables import totals_of
from rollbook.core.words import did_you_mean, listed

Problems = Iterator[str]
# What formulas, forms and the command line mean by these already.
RESERVED = {SCORE, LOAD, *readings.names_for(""), *formulas.WORDS}
RESERVED |= {"along", "character", "dice", "move", "offered", "roll", "which"}
RESERVED |= {"help", "json", "pack", "seed"}
MOST_VALUES = 100
FEWEST_NAMES = 6


def problems(rules: PackRules) -> Problems:
    if not rules.rolls:
        yield "rolls: a game needs one, such as “rolls: {test: {dice: 2d6 + score, outcomes: …}}”"
        return
    if found := list(_of_names(rules)):
        yield from found
        return
    values = list(rules.value_names)
    for at, (id, it) in enumerate(rules.derived.items()):
        below = list(rules.derived)[at:]
        yield from _sum(f"derived.{id}.formula", it.formula, [n for n in values if n not in below])
    for id, meter in rules.meters.items():
        yield from [f"meters.{id}.at: a game in a pack has no use for this"] if meter.at else []
        for key in ("start", "highest", "boxes", "most"):
            yield from _sum(f"meters.{id}.{key}", getattr(meter, key), values)
    for roll in rules.rolls.values():
        yield from _of_roll(rules, roll)
    for part in (_of_moves, _of_fights, _of_records, _of_steps):
        yield from part(rules)


def failures(game: Any) -> Problems:
    """What shows only when it is tried."""
    rules, rolls = game.rules, game.rolls
    tests = {f"rolls.{id}": rolls.test(id) for id in rules.rolls}
    tests |= {
        f"moves.{id}": rolls.test(it.roll, id)
        for id, it in rules.moves.items()
        if it.dice or it.fixes
    }
    for path, test in tests.items():
        usual = rolls.usual(test) | test.fixed
        tries = [{id: it} for id in test.needs for it in test.usual_range(id)]
        tries += [{id: end} for id, it in test.options.items() for end in (it.lowest, it.highest)]
        if cause := next(filter(None, (_gap(test, usual | it) for it in ({}, *tries))), ""):
            yield f"{path}: {cause}"
        elif test is tests[f"rolls.{rules.roll_of('').id}"]:
            try:
                test.cases(usual)
            except LimitError as error:
                yield f"{path}: a game's first roll needs exact odds. {error}"
    for id, adventure in rules.adventures.items():
        try:
            making.party(game, adventure.seed, len(adventure.hooks))
        except RollbookError as error:
            yield f"adventures.{id}.hooks: each hook needs a character. {error}"


def _gap(test: Any, values: dict[str, int]) -> str:
    def told(each: Mapping[str, int]) -> str:
        return listed(f"{id} {it}" for id, it in each.items()) or "no values"

    try:
        test.throws(values)
    except RollbookError as error:
        return f"with {told(values)}, its dice can't be rolled. {error}"
    try:
        missed = next(
            (said for said, _ in test.cases(values) if not test.outcome(values | said)), None
        )
    except LimitError:
        return ""
    except RollbookError as error:
        return f"with {told(values)}, its outcomes can't be worked out. {error}"
    if missed is None:
        return ""
    return f"no outcome holds for {told(missed | values)}. Leave “when” off the last"


def _sum(path: str, formula: str, known: Collection[str], *, has_dice: bool = False) -> Problems:
    if formula and (cause := formulas.problem(formula, known, has_dice=has_dice)):
        yield f"{path}: {cause}"


def _condition(path: str, condition: str, known: Collection[str]) -> Problems:
    if condition and (cause := formulas.condition_problem(condition, known)):
        yield f"{path}: {cause}"


def _among(path: str, ids: Collection[str], known: Collection[str], what: str) -> Problems:
    for id in (it for it in ids if it and it not in known):
        hint = did_you_mean(id, known) or f". Choose {listed(known, 'or')}" * bool(known)
        at = f"{path}.{id}" if isinstance(ids, dict) else path
        yield f"{at}: there is no {what} called “{id[:40]}”{hint}"


def _of_names(rules: PackRules) -> Problems:
    """A formula knows each by its id alone."""
    own = [(it, id) for it in ("attributes", "derived", "meters") for id in getattr(rules, it)]
    groups = [
        [],
        *(
            [
                (f"rolls.{roll.id}.{it}", id)
                for it in ("switches", "numbers", "also")
                for id in getattr(roll, it)
            ]
            for roll in rules.rolls.values()
        ),
    ]
    if len(own) + len(rules.options) > MOST_VALUES:
        yield f"{own[0][0] if own else 'rolls'}: a game has up to {MOST_VALUES} values and options"
    for group in groups:
        seen = {id: section for section, id in own} if group else {}
        for section, id in group or (own if group is groups[0] else ()):
            if not re.fullmatch(rf"(?=[a-z]{{2}})(?:{WORD}/)?{WORD}", id):
                yield f"{section}.{id}: an id is lower case, and starts with two letters"
            elif id in RESERVED:
                yield f"{section}.{id}: “{id}” has a meaning of its own. Give this another id"
            elif seen.setdefault(id, section) != section:
                yield f"{section}.{id}: {seen[id]} has this id too, so give it another"


def _of_roll(rules: PackRules, roll: RollRule) -> Problems:
    path, before = f"rolls.{roll.id}", _before(rules, roll)
    yield from _sum(f"{path}.dice", roll.dice or "?", before, has_dice=True)
    for at, it in enumerate(roll.instead):
        yield from _condition(f"{path}.instead.{at}.when", it.when or "?", before)
        yield from _sum(f"{path}.instead.{at}.dice", it.dice or "?", before, has_dice=True)
    for id, dice in roll.also.items():
        yield from _sum(f"{path}.also.{id}", dice or "?", before, has_dice=True)
    for id, option in roll.options.items():
        at_it = f"{path}.{'switches' if id in roll.switches else 'numbers'}.{id}"
        yield from _among(f"{at_it}.spends", [option.spends], rules.meters, "meter")
        yield from _among(f"{at_it}.gain", option.gain, _changeable(rules), "meter or attribute")
        if not option.lowest <= option.start <= option.highest:
            yield f"{at_it}: its start must be from its lowest to its highest"
        if option != rules.options[id]:
            yield f"{at_it}: another roll has an option of this id. Make them alike, or rename one"
    if len(roll.outcomes) < 2:
        yield f"{path}.outcomes: a roll has two or more"
    for id, outcome in roll.outcomes.items():
        if not re.fullmatch(WORD, id):
            yield f"{path}.outcomes.{id}: an id is lower case, with hyphens"
        if not outcome.when and id != next(reversed(roll.outcomes)):
            yield f"{path}.outcomes.{id}: it needs a “when”. Only the last may go without"
        yield from _condition(f"{path}.outcomes.{id}.when", outcome.when, _after(rules, roll))
        yield from _of_effects(f"{path}.outcomes.{id}", rules, outcome, _after(rules, roll))


def _before(rules: PackRules, roll: RollRule) -> list[str]:
    return [SCORE, *rules.value_names, *roll.options]


def _after(rules: PackRules, roll: RollRule) -> list[str]:
    return [
        *_before(rules, roll),
        *(name for it in ("", *roll.also) for name in readings.names_for(it)),
    ]


def _changeable(rules: PackRules) -> list[str]:
    return [*rules.meters, *rules.attributes]


def _of_effects(path: str, rules: PackRules, effects: Effects, known: list[str]) -> Problems:
    for key in ("gain", "set", "next"):
        amounts = getattr(effects, key)
        targets, what = (
            (rules.options, "switch or number")
            if key == "next"
            else (_changeable(rules), "meter or attribute")
        )
        yield from _among(f"{path}.{key}", amounts, targets, what)
        for id, formula in amounts.items():
            yield from _sum(f"{path}.{key}.{id}", formula or "?", known, has_dice=True)


def _of_moves(rules: PackRules) -> Problems:
    for id, move in rules.moves.items():
        path, roll = f"moves.{id}", rules.roll_of(move.roll)
        known = _after(rules, roll) if move.is_rolled else list(rules.value_names)
        for formula in move.scores:
            yield from _sum(f"{path}.score", formula, rules.value_names)
        yield from _sum(f"{path}.dice", move.dice, _before(rules, roll), has_dice=True)
        if (
            move.is_rolled
            and not move.score
            and rules.attributes
            and formulas.names_in(move.dice or roll.dice, [SCORE])
        ):
            yield f"{path}: say what it tests, such as “score: {next(iter(rules.attributes))}”"
        yield from _among(f"{path}.fixes", move.fixes, roll.options, "switch or number")
        yield from _among(f"{path}.outcomes", move.outcomes, roll.outcomes, "outcome")
        yield from _of_effects(path, rules, move, known)
        for outcome, it in move.outcomes.items():
            yield from _of_effects(f"{path}.outcomes.{outcome}", rules, it, known)


def _of_fights(rules: PackRules) -> Problems:
    fights, values = rules.fights, list(rules.value_names)
    yield from _sum("slots", rules.slots, values)
    yield from _among("fights.meter", [fights.meter], rules.meters, "meter")
    yield from _sum("fights.armour", fights.armour, values)
    yield from _sum("fights.initiative", fights.initiative, values, has_dice=True)
    yield from _condition("fights.down", fights.down, values)
    for id, foe in rules.foes.items():
        for key in ("harm", "initiative"):
            yield from _sum(f"foes.{id}.{key}", getattr(foe, key), [], has_dice=True)


def _of_records(rules: PackRules) -> Problems:
    for section in ("playbooks", "moves", "gear"):
        for id, it in getattr(rules, section).items():
            known = [*rules.attributes, *rules.derived]
            yield from _among(f"{section}.{id}.adds", it.adds, known, "attribute or derived value")
    for id in (id for id, it in rules.gear.items() if it.slots < 0):
        yield f"gear.{id}.slots: this can't be below 0"
    for id in (id for id, it in rules.adventures.items() if it.map):
        yield f"adventures.{id}.map: show a map as an image, on one of the pack's pages"
    for _, sections in PAGES.values():
        ids = Counter(id for it in sections for id in getattr(rules, it))
        for section, id in (
            (it, id) for it in sections[1:] for id in getattr(rules, it) if ids[id] > 1
        ):
            yield f"{section}.{id}: {listed(sections)} share a page, so give this another id"


def _of_steps(rules: PackRules) -> Problems:
    if not (naming := rules.steps.get("name")) or not naming.write:
        yield "steps: one must give the name, as “name: {write: names}” does with a table of names"
    else:
        rows = rules.tables[naming.write].rows
        if len({it.text.split()[0] for it in rows if it.text.split()}) < FEWEST_NAMES and not any(
            it.calls for it in rows
        ):
            yield f"steps.name.write: a party needs at least {FEWEST_NAMES} first names here"
    for id, step in rules.steps.items():
        yield from (f"steps.{id}{cause}" for cause in _of_step(rules, step))


def _of_step(rules: PackRules, step: Step) -> Problems:
    does = [it for it in ("pick", "assign", "spend", "roll", "write") if getattr(step, it)]
    count = len(rules.set_by(step))
    if does[1:]:
        yield f": a step does one thing, and this has {listed(does)}"
    if step.id == "settings" or (
        step.write and step.id != "name" and step.id in (it.name for it in fields(Hero))
    ):
        yield f": a character has “{step.id}” already. Give this step another id"
    if step.pick:
        each = getattr(rules, step.pick).values()
        groups = sorted({it.group for it in each} - {""})
        yield from _among(".group", [step.group], groups, f"group of {step.pick}")
        if not any(step.group or step.pick != "moves" or it.playbook for it in each):
            yield (
                f".pick: there are no {step.pick} to pick"
                + ". Give moves a playbook or a group" * (step.pick == "moves")
            )
        yield from [".count: give 1 or more"] if step.count < 1 else []
    elif does and not step.write and not count:
        yield ": there are no attributes for it to set"
    elif step.assign and len(step.assign) != count:
        yield f".assign: give a number for each of the {count} attributes, not {len(step.assign)}"
    elif step.spend and not 0 < step.spend <= count * (step.most or step.spend):
        yield f".spend: {step.spend} points don't fit {count} attributes"
    elif step.roll:
        try:
            totals_of(step.roll)
        except RollbookError as error:
            yield f".roll: {error}"
