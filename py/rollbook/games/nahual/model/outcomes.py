"""A move's outcomes as the lines of its card."""

from dataclasses import dataclass, replace

from rollbook.core.words import counted
from rollbook.games.nahual.model import DiceRules
from rollbook.games.nahual.model.moves import Move, Outcome, OutcomeId


@dataclass(frozen=True)
class Line:
    covers: tuple[OutcomeId, ...]
    name: str
    hits: str
    outcome: Outcome
    rank: str  # "best" or "worst", where a reader might guess wrong.

    @property
    def id(self) -> OutcomeId:
        return self.covers[0]


def lines(rules: DiceRules, move: Move) -> list[Line]:
    """Best first, so an inverted move starts with its fail."""
    if not move.roll:
        return []
    outcomes = {"fail": Outcome(text=rules.fail)} | move.outcomes
    groups: list[list[OutcomeId]] = []
    for id in rules.least_hits:
        if id in outcomes:
            groups.append([])
        groups[-1].append(id)
    starts = [rules.least_hits[group[0]] for group in groups]
    low_is_good = move.inverted or move.roll == "frustration"
    ranks = {0: "best", len(groups) - 1: "worst"} if low_is_good else {}
    found = [
        Line(
            covers=tuple(group),
            name=_name(rules, move, group),
            hits=_span(starts[index], *starts[index + 1 : index + 2]),
            outcome=outcomes[group[0]],
            rank=ranks.get(index, ""),
        )
        for index, group in enumerate(groups)
    ]
    return found if low_is_good else found[::-1]


def line_for(rules: DiceRules, move: Move, outcome: OutcomeId, hits: int) -> Line:
    """The line that a roll lands on, with an unleashing's overshoot counted."""
    line = next(line for line in lines(rules, move) if outcome in line.covers)
    extra = hits - rules.least_hits[line.id]
    effects = tuple(
        replace(effect, stages=effect.stages + extra) if effect.stages > 0 else effect
        for effect in line.outcome.effects
    )
    return replace(line, outcome=replace(line.outcome, effects=effects))


def _name(rules: DiceRules, move: Move, group: list[OutcomeId]) -> str:
    if move.roll == "frustration":
        return "No hits" if group == ["fail"] else "One hit or more"
    return rules.names[group[0]] + (" or better" if group[1:] else "")


def _span(least: int, next_least: int | None = None) -> str:
    if next_least is None:
        return f"{least}+ hits"
    return counted(least, "hit") if next_least == least + 1 else f"{least}–{next_least - 1} hits"
