"""Making characters and parties of any game."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from rollbook.core import creation
from rollbook.core.chance import Chance, clean_seed
from rollbook.core.errors import InputError, LimitError
from rollbook.core.game import Character, Game, packs_of
from rollbook.core.steps import LONGEST_TEXT, Choices, Write
from rollbook.core.words import listed

FORMAT = 1
JOIN_TRIES = 1000


def generate(game: Game[Any], seed: str) -> Character:
    return assemble(game, seed, creation.generate(game.steps, seed))


def assemble(game: Game[Any], seed: str, choices: Choices, *, edited: bool = False) -> Character:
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


def labelled(game: Game[Any], character: Character) -> Character:
    """With the names of its packs, and of each record of theirs that it holds anywhere.

    Its sheet shows those names when the pack is off.
    """
    if not (packs := game.rules.packs):
        return character
    held = set(re.findall(r'"([\w-]+/[\w-]+)"', json.dumps(character | {"choices": {}})))
    names = {it.id: it.name for it in game.rules.records.values() if it.id in held}
    names |= {f"pack:{id}": packs[id].name for id in packs_of(character) if id in packs}
    known = character.get("labels", {})
    return character | {"labels": known | {id: it for id, it in names.items() if id not in known}}


def seeds(seed: str) -> Iterator[str]:
    """`seed` itself, then as many more as are wanted."""
    yield seed
    chance = Chance(seed, "seeds")
    while True:
        yield chance.seed()


def party(game: Game[Any], seed: str, size: int) -> list[Character]:
    sizes = game.party_sizes
    if size not in sizes:
        name = game.rules.about.name
        raise InputError(
            f"A party for {name} has {sizes[0]} to {sizes[-1]} characters, not {size}."
        )
    chance = Chance(seed, "party")
    members: list[Character] = []
    for _ in range(size):
        members.append(_recruit(game, members, chance))
    return game.bind(members, Chance(seed, "ties"))


def replace(
    game: Game[Any], members: Sequence[Character], index: int, seed: str
) -> list[Character]:
    """The party with someone new in one seat, and everyone's ties made again."""
    before, after = members[:index], members[index + 1 :]
    recruit = _recruit(game, [*before, *after], Chance(seed, "party"))
    return game.bind([*before, recruit, *after], Chance(seed, "ties"))


def rename(
    game: Game[Any], members: Sequence[Character], index: int, typed: str
) -> list[Character]:
    old, new = members[index]["name"], " ".join(typed.split())
    if new == old:
        return list(members)
    if not 0 < len(new) <= LONGEST_TEXT:
        raise InputError(f"A name has 1 to {LONGEST_TEXT} characters.")
    if any(member["name"] == new for member in members):
        raise InputError(f"The party already has someone called {new}.")
    renamed = [game.rename(member, old, new) for member in members]
    choices = {**renamed[index].get("choices", {}), "name": new}
    renamed[index] = {**renamed[index], "name": new, "choices": choices, "edited": True}
    return renamed


def problems(game: Game[Any], character: Character) -> Iterator[str]:
    """Where a character differs from the steps of creation or, once played, from the rules."""
    if absent := [id for id in packs_of(character) if id not in game.rules.packs]:
        yield f"It was made with {listed(absent)}. Give that pack with --pack to check it."
        return
    if "play" in character:
        yield from game.play.every_warning(game.play.turn(character))
        return
    # Free text, such as the name, may be edited in the file without editing its choice too.
    written = [step.id for step in game.steps if isinstance(step, Write) and step.id in character]
    choices = character.get("choices", {}) | {id: character[id] for id in written}
    try:
        steps = [step for step, _ in creation.taken(game.steps, choices)]
    except InputError as error:
        yield str(error)
        return
    expected = game.finish({step.id: choices[step.id] for step in steps})
    for key, value in expected.items():
        if key != "labels" and character.get(key) != value:
            yield f"“{key}” is {character.get(key)!r}, and its choices give {value!r}."


def _recruit(game: Game[Any], others: Sequence[Character], chance: Chance) -> Character:
    # Whole characters are drawn until one fits, so that each one's own seed makes it again.
    names = {other["name"].split()[0] for other in others if other["name"].split()}
    for _ in range(JOIN_TRIES):
        character = generate(game, chance.seed())
        if character["name"].split()[0] not in names and game.fits(character, others):
            return character
    raise LimitError("No character could be found who fits this party.")
