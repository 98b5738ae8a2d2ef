"""The numbers that new characters have, which a card and the odds lab start from."""

from collections.abc import Callable, Iterable

from rollbook.core.pack_games import formulas
from rollbook.core.pack_games.model import PackRules, Step
from rollbook.core.rules.tables import totals_of

MOST = 25
OTHERWISE = range(4)


def given_by(step: Step) -> tuple[int, int]:
    """The least and the most that it adds to an attribute."""
    each = step.assign or (
        list(totals_of(step.roll)) if step.roll else (0, step.most or step.spend)
    )
    return min(each), max(each)


def usual_range(rules: PackRules, *sums: str) -> range:
    """Of these formulas together."""
    each = [_values(rules, min), _values(rules, max)]
    known = [it for it in sums if it and it not in rules.meters]
    if not (ends := [formulas.value_or_0(it, values) for it in known for values in each]):
        return OTHERWISE
    low, high = min(ends), max(ends)
    are_dice = all(it in rules.attributes and rules.attributes[it].die for it in sums)
    return range(low, high + 1, max(1 + are_dice, 1 + (high - low) // MOST))


def _values(rules: PackRules, end: Callable[[Iterable[int]], int]) -> dict[str, int]:
    """With every attribute at this end of what creation gives."""
    found = dict.fromkeys(rules.value_names, 0)
    for id, it in rules.attributes.items():
        parts = [end(given_by(step)) for step in rules.steps.values() if it in rules.set_by(step)]
        adds = [0, *(one.adds.get(id, 0) for one in rules.playbooks.values())]
        found[id] = it.start + sum(parts) + end(adds)
    for id, derived in rules.derived.items():
        found[id] = formulas.value_or_0(derived.formula, found)
    return found
