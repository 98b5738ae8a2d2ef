"""A campaign's clocks."""

from collections.abc import Iterator
from math import cos, sin, tau
from typing import Annotated

from rollbook.core.campaigns import links
from rollbook.core.campaigns.campaign import Countdown, GmTurn, Name, referee_of, row
from rollbook.core.inputs.actions import Actions
from rollbook.core.inputs.fields import Number
from rollbook.core.rules.common import Pace
from rollbook.core.rules.rulebook import Rules

LARGEST = 99
MOST_SLICES = 24
BY_STEPS = "steps"  # In the menu of paces.


def pace_of(rules: Rules, clock: Countdown) -> Pace | None:
    return None if clock.by_steps else rules.pace(clock.pace)


def slices(size: int, gone: int) -> Iterator[tuple[str, bool]]:
    """The path of each on a face of radius 1, and whether it is filled."""
    count = max(2, min(size, MOST_SLICES))
    filled = count * gone // size if size else count
    rim = [f"{sin(tau * it / count):.3f} {-cos(tau * it / count):.3f}" for it in range(count + 1)]
    return ((f"M0 0L{rim[it]}A1 1 0 0 1 {rim[it + 1]}Z", it < filled) for it in range(count))


def add(
    turn: GmTurn, *, countdown: Name, start: Annotated[int, Number(0, LARGEST)], pace: str
) -> None:
    known = pace in referee_of(turn.game).paces
    turn.state.countdowns[turn.chance.seed()] = Countdown(
        name=countdown, left=start, size=start, pace=pace * known, by_steps=pace == BY_STEPS
    )
    turn.tell("clock_started", name=countdown, left=start)


def tick(turn: GmTurn, id: str) -> None:
    clock = row(turn.state.countdowns, id)
    was, pace = clock.left, pace_of(turn.rules, clock)
    clock.faces = clock.tick(pace, turn.chance)
    reached = clock.labels[clock.gone - 1 : clock.gone] if clock.left < was else []
    facts = {"name": clock.name, "left": clock.left, "faces": clock.faces, "pace": pace}
    turn.tell("clock_ticked", **facts, step=links.unlinked("".join(reached)))
    turn.for_the_journal("clock", secret=not clock.shown)


def end(turn: GmTurn, id: str) -> None:
    turn.tell("clock_over", name=turn.state.countdowns.pop(id).name)


def edited(turn: GmTurn, clock: Countdown, part: str) -> None:
    if part == "left":
        turn.for_the_journal("clock", secret=not clock.shown)
    if part == "steps" and (more := min(len(clock.labels), LARGEST) - clock.size) > 0:
        clock.size, clock.left = clock.size + more, clock.left + more
    clock.size = max(clock.size, clock.left)


ACTIONS: Actions = {"add-countdown": add, "tick": tick}
