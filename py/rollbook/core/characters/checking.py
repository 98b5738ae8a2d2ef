"""Whether the rules allow a saved character."""

from collections.abc import Iterator
from typing import Any

from rollbook.core.characters import choosing, settings
from rollbook.core.characters.character import packs_of
from rollbook.core.characters.play import Play
from rollbook.core.characters.steps import Write
from rollbook.core.errors import InputError
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data
from rollbook.core.words import listed


def problems(game: Game[Any, Any], character: Data) -> Iterator[str]:
    """Where a character differs from the steps of creation or, once played, from the rules."""
    if absent := [id for id in packs_of(character.get("packs")) if id not in game.rules.packs]:
        yield f"It was made with {listed(absent)}. Give that pack with --pack to check it."
        return
    if "play" in character or game.is_of_earlier_rules(character):
        yield from Play.of(game).every_warning(game.open(character))
        return
    character = game.with_ids_of_today(character)
    # Free text, such as the name, may be edited in the file without editing its choice too.
    written = [step.id for step in game.steps if isinstance(step, Write) and step.id in character]
    choices = character.get("choices", {}) | {id: character[id] for id in written}
    try:
        steps = [step for step, _ in choosing.taken(game.steps, choices)]
    except InputError as error:
        yield str(error)
        return
    legal = settings.as_choices(settings.recorded(choices))
    expected = game.finish(legal | {step.id: choices[step.id] for step in steps})
    for key, value in expected.items():
        if key != "labels" and character.get(key) != value:
            yield f"“{key}” is {character.get(key)!r}, and its choices give {value!r}."
