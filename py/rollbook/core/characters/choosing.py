"""Walking a list of steps: to generate, to change one part, and to check."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from rollbook.core.chance.streams import Chance
from rollbook.core.characters import settings
from rollbook.core.characters.steps import Choices, Step
from rollbook.core.errors import InputError

REROLL_TRIES = 40


def generate(steps: Sequence[Step], seed: str, on: Collection[str] = ()) -> dict[str, Any]:
    """`on` are the ids of the settings that are on."""
    return _walk(steps, seed, settings.as_choices(on), ())


def renew(steps: Sequence[Step], seed: str, old: Choices, locks: Collection[str]) -> dict[str, Any]:
    """New choices, apart from the settings, the locked ones and whatever those need."""
    kept = held(steps, locks) | {settings.KEY}
    return _walk(steps, seed, {id: value for id, value in old.items() if id in kept}, kept)


def reroll(
    steps: Sequence[Step], seed: str, old: Choices, locks: Collection[str], id: str
) -> dict[str, Any]:
    """Roll one step again, to a different value if it has one."""
    step, before = _reach(steps, seed, old, id)
    return _change(steps, seed, old, locks, id, other_roll(step, before, seed, old.get(id)))


def other_roll(step: Step, before: Choices, seed: str, old: Any) -> Any:
    chance = Chance(seed, step.id)
    for _ in range(REROLL_TRIES):
        if (value := step.roll(before, chance)) != old:
            break
    return value


def choose(
    steps: Sequence[Step],
    seed: str,
    old: Choices,
    locks: Collection[str],
    id: str,
    typed: list[str],
) -> dict[str, Any]:
    step, before = _reach(steps, seed, old, id)
    value = step.read(before, typed)
    if problem := step.problem(before, value):
        raise InputError(f"{step.label}: {problem}.")
    return _change(steps, seed, old, locks, id, value)


def switch(
    steps: Sequence[Step], seed: str, old: Choices, locks: Collection[str], on: Collection[str]
) -> dict[str, Any]:
    """The same character, as far as it can be, with these settings on and no others."""
    changed = set(on).symmetric_difference(settings.recorded(old))
    return _walk(steps, seed, {**old, settings.KEY: list(on)}, held(steps, locks), changed)


def revise(
    steps: Sequence[Step], seed: str, old: Choices, wanted: Choices, changed: Collection[str]
) -> dict[str, Any]:
    """After a change to these steps or settings: as much of each wanted choice as is legal."""
    return _walk(steps, seed, old, held(steps, wanted), changed, wanted)


def held(steps: Sequence[Step], locks: Collection[str]) -> set[str]:
    """The locked steps, and the steps that keep them legal."""
    kept = set(locks)
    for step in reversed(steps):
        if step.id in kept:
            kept.update(step.needs)
    return kept


def taken(steps: Sequence[Step], choices: Choices) -> Iterator[tuple[Step, Choices]]:
    """Each step that applies, with the choices before it. Raises at the first illegal one."""
    before = settings.as_choices(settings.recorded(choices))
    for step in steps:
        if step.applies(before) and (step.id in choices or not step.added_later):
            if problem := step.problem(before, choices.get(step.id)):
                raise InputError(f"{step.label}: {problem}.")
            yield step, dict(before)
            before[step.id] = choices.get(step.id)


def _reach(steps: Sequence[Step], seed: str, old: Choices, id: str) -> tuple[Step, Choices]:
    for index, step in enumerate(steps):
        if step.id == id and step.applies(before := _walk(steps[:index], seed, old, ())):
            return step, before
    raise InputError(f"This character has no part called “{id[:40]}”.")


def _change(
    steps: Sequence[Step], seed: str, old: Choices, locks: Collection[str], id: str, value: Any
) -> dict[str, Any]:
    changed = {id} if value != old.get(id) else set()
    return _walk(steps, seed, {**old, id: value}, held(steps, locks), changed)


def _walk(
    steps: Sequence[Step],
    seed: str,
    old: Choices,
    locks: Collection[str],
    changed: Collection[str] = (),
    wanted: Choices | None = None,
) -> dict[str, Any]:
    """Keep each old value that is still legal and still fits. Roll the rest."""
    choices = settings.as_choices(settings.recorded(old))
    changed = set(changed)
    for step in steps:
        if not step.applies(choices):
            continue
        stale = step.id not in locks and not changed.isdisjoint(step.follows)
        fits = step.id in old and not stale and not step.problem(choices, old[step.id])
        value = old[step.id] if fits else step.roll(choices, Chance(seed, step.id))
        if wanted and step.id in wanted and wanted[step.id] != value:
            value = step.nearest(choices, wanted[step.id], value)
        choices[step.id] = value
        if value != old.get(step.id):
            changed.add(step.id)
    return choices
