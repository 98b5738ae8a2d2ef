"""Making characters and parties of any game."""

import json
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any

from rollbook.core.chance.streams import Chance, clean_seed
from rollbook.core.characters import choosing, settings
from rollbook.core.characters.character import packs_of
from rollbook.core.characters.steps import LONGEST_TEXT, Choices
from rollbook.core.documents.saves import FORMAT
from rollbook.core.errors import InputError, LimitError
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data, to_data

JOIN_TRIES = 1000
SettingsOn = Collection[str] | None  # Their ids, or None for the game's defaults.


def generate(game: Game[Any, Any], seed: str, on: SettingsOn = None) -> Data:
    on = settings.chosen(game.settings) if on is None else on
    given = settings.values(on)  # A menu with the id of a step has made its choice.
    choices = choosing.renew(game.steps, seed, settings.as_choices(on) | given, given)
    return assemble(game, seed, choices)


def assemble(game: Game[Any, Any], seed: str, choices: Choices, *, edited: bool = False) -> Data:
    character = {
        "format": FORMAT,
        "game": game.id,
        "seed": clean_seed(seed),
        **({"edited": True} if edited else {}),
        **game.finish(choices),
        "packs": [
            {"id": it.id, "version": it.version} for it in game.rules.packs.values() if it.game
        ],
        "choices": choices,
    }
    return labelled(game, character)


def labelled(game: Game[Any, Any], character: Data) -> Data:
    """With the names of its packs, and of each record of theirs that it holds anywhere.

    Its sheet shows those names when the pack is off.
    """
    if not (packs := game.rules.packs):
        return character
    held = set(re.findall(r'"([\w-]+/[\w-]+)"', json.dumps(character | {"choices": {}})))
    names = {it.id: it.name for it in game.rules.records.values() if it.id in held}
    names |= {
        f"pack:{id}": packs[id].name for id in packs_of(character.get("packs")) if id in packs
    }
    known = character.get("labels", {})
    return character | {"labels": known | {id: it for id, it in names.items() if id not in known}}


def seeds(seed: str) -> Iterator[str]:
    """`seed` itself, then as many more as are wanted."""
    yield seed
    chance = Chance(seed, "seeds")
    while True:
        yield chance.seed()


def party(game: Game[Any, Any], seed: str, size: int, on: SettingsOn = None) -> list[Data]:
    sizes = game.party_sizes
    if size not in sizes:
        name = game.rules.about.name
        raise InputError(
            f"A party for {name} has {sizes[0]} to {sizes[-1]} characters, not {size}."
        )
    chance = Chance(seed, "party")
    members: list[Data] = []
    for _ in range(size):
        members.append(_recruit(game, members, chance, on))
    return _bound(game, members, seed)


def replace(
    game: Game[Any, Any], members: Sequence[Data], index: int, seed: str, on: SettingsOn = None
) -> list[Data]:
    """The party with someone new in one seat, and everyone's ties made again."""
    others = [it for seat, it in enumerate(members) if seat != index]
    others.insert(index, _recruit(game, others, Chance(seed, "party"), on))
    return _bound(game, others, seed)


def rename(game: Game[Any, Any], members: Sequence[Data], index: int, typed: str) -> list[Data]:
    old, new = members[index]["name"], " ".join(typed.split())
    if new == old:
        return list(members)
    if not 0 < len(new) <= LONGEST_TEXT:
        raise InputError(f"A name has 1 to {LONGEST_TEXT} characters.")
    if any(member["name"] == new for member in members):
        raise InputError(f"The party already has someone called {new}.")

    def tell_everyone(party: list[Any]) -> None:
        for member in party:
            game.rename(member, old, new)

    renamed = _changed(game, members, tell_everyone)
    choices = {**renamed[index].get("choices", {}), "name": new}
    renamed[index] = {**renamed[index], "name": new, "choices": choices, "edited": True}
    return renamed


def _recruit(game: Game[Any, Any], others: Sequence[Data], chance: Chance, on: SettingsOn) -> Data:
    # Whole characters are drawn until one fits, so that each one's own seed makes it again.
    party = list(map(game.open, others))
    names = {other.name.split()[0] for other in party if other.name.split()}
    for _ in range(JOIN_TRIES):
        character = game.open(made := generate(game, chance.seed(), on))
        if character.name.split()[0] not in names and game.fits(character, party):
            return made
    raise LimitError("No character could be found who fits this party.")


def _bound(game: Game[Any, Any], members: Sequence[Data], seed: str) -> list[Data]:
    return _changed(game, members, lambda party: game.bind(party, Chance(seed, "ties")))


def _changed(
    game: Game[Any, Any], members: Sequence[Data], change: Callable[[list[Any]], object]
) -> list[Data]:
    """With only the keys that `change` touches rewritten, so that the unplayed stay unplayed."""
    party = list(map(game.open, members))
    before = list(map(to_data, party))
    change(party)
    return [
        member | {key: it for key, it in to_data(new).items() if it != old.get(key)}
        for member, old, new in zip(members, before, party, strict=True)
    ]
