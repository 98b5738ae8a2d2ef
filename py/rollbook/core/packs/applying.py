"""A game with packs in play, or every reason why there can't be one."""

from collections.abc import Iterator, Sequence
from typing import Any

from rollbook.core.errors import RulesError
from rollbook.core.game import Game
from rollbook.core.packs import trial
from rollbook.core.packs.merging import Merging
from rollbook.core.packs.model import Pack
from rollbook.core.rules.loading import Draft, Problem, Settling
from rollbook.core.rules.pack_contents import Contents
from rollbook.core.rules.places import everything_in, place_of
from rollbook.core.words import capitalized, did_you_mean, listed


def applied(
    kind: type[Game[Any, Any]], id: str, draft: Draft, packs: Sequence[Pack]
) -> Game[Any, Any]:
    merging = Merging(kind.shape, draft, kind.essential)
    problems = [problem for pack in packs for problem in pack.problems]
    firsts: dict[str, Pack] = {}
    packs = sorted(packs, key=lambda it: not it.is_a_game)
    for pack in packs:
        if (first := firsts.setdefault(pack.info.id, pack)) is pack:
            merging.apply(pack)
        else:
            cause = f"{first.label} has the id “{pack.info.id}” too. Rename one, or join them"
            problems.append(f"{pack.label}: {cause}")
    files = {name for pack in packs for name in pack.files}
    settling = Settling(kind.shape, merging.draft, draft, files)
    problems += merging.problems
    problems += [_blamed(problem, merging, packs) for problem in settling.problems]
    problems += _broken_links(packs, {*settling.given, *settling.aliases, *merging.removals})
    if problems or not settling.rules:
        raise RulesError(problems)
    game = kind(id, settling.rules)
    game.contents = {pack.info.id: _contents(pack, merging) for pack in packs}
    if failures := [_placed(it, merging) for it in game.failures()]:
        raise RulesError(list(dict.fromkeys(failures)))
    if failures := list(dict.fromkeys(trial.failures(game))):
        labels = listed(pack.label for pack in packs if pack.info.game) or packs[0].label
        raise RulesError([f"{labels}: {failure}" for failure in failures])
    return game


def _placed(problem: str, merging: Merging) -> str:
    return f"{place_of(merging.draft, problem.partition(': ')[0])}: {problem}"


def _contents(pack: Pack, merging: Merging) -> Contents:
    def words(value: Any) -> str:
        return ", ".join(everything_in(value)) or "none"

    values = {
        capitalized(", ".join(path).replace("_", " ")): words(value)
        for path, (place, value) in merging.values.items()
        if place.file in pack.files and not pack.is_a_game
    }
    removed = [held for place, held in merging.removals.values() if place.file in pack.files]
    return Contents(
        pack.pages, values, [str(held.get("name", held["id"])) for held in removed], pack.warnings
    )


def _blamed(problem: Problem, merging: Merging, packs: Sequence[Pack]) -> str:
    """A problem that shows in one record may come from a change to another: name both."""
    files = {name for pack in packs for name in pack.files}
    named = {*problem.cause.split(), problem.missing}
    for key, (place, _) in merging.removals.items():
        if key in named or key.partition(":")[2] in named:
            return f"{place}: remove: {key} is still needed by {problem.path} ({problem.place})"
    if problem.place and problem.place.file in files:
        return str(problem)
    if packs[0].is_a_game and not problem.place:
        return f"{packs[0].label}: {problem}"
    id = [*problem.path.split("."), ""][1]
    suspects = [
        place for place, held in merging.removals.values() if id in set(everything_in(held))
    ]
    suspects += [
        it.place
        for it in everything_in([sections for pack in packs for sections in pack.changes])
        if it == id
    ]
    cause = suspects[0] if suspects else listed(pack.label for pack in packs if pack.info.game)
    return f"{cause}: this breaks {problem.path} ({problem.place}): {problem.cause}"


def _broken_links(packs: Sequence[Pack], keys: set[str]) -> Iterator[str]:
    for place, key in (link for pack in packs for link in pack.links):
        if key not in keys:
            yield f"{place}: there is no {key}{did_you_mean(key, keys)}"
