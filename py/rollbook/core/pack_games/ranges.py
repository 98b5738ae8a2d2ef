"""The numbers that new characters have, which a card and the odds lab start from."""

from rollbook.core.pack_games.model import SCORE, PackRules, Step
from rollbook.core.rules.tables import totals_of

MOST = 25
OTHERWISE = range(4)


def given_by(step: Step) -> tuple[int, int]:
    """The least and the most that it adds to an attribute."""
    each = step.assign or (
        list(totals_of(step.roll)) if step.roll else (0, step.most or step.spend)
    )
    return min(each), max(each)


def usual_range(rules: PackRules, id: str) -> range:
    """Of an attribute or, for `score`, of all that are tested."""
    tested = [it for it in rules.attributes.values() if it.id == id or (id == SCORE and it.tested)]
    ends = []
    for it in tested:
        parts = [given_by(step) for step in rules.steps.values() if it in rules.set_by(step)]
        adds = [0, *(one.adds.get(it.id, 0) for one in rules.playbooks.values())]
        ends += [it.start + sum(low for low, _ in parts) + min(adds)]
        ends += [it.start + sum(high for _, high in parts) + max(adds)]
    if not ends:
        return OTHERWISE
    low, high = min(ends), max(ends)
    return range(low, high + 1, 1 + (high - low) // MOST)
