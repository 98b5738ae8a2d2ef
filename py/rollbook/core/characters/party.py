"""The saved characters that a GM's screen or a card table is played with."""

import json
from functools import lru_cache
from typing import Any, NamedTuple

from rollbook.core.characters import meters
from rollbook.core.characters.play import Play
from rollbook.core.characters.sheets import Box
from rollbook.core.documents import saves, stored
from rollbook.core.documents.turn import Member, Tap, Turn
from rollbook.core.errors import RollbookError
from rollbook.core.game import Game
from rollbook.core.inputs.actions import Actions, parse
from rollbook.core.inputs.fields import read
from rollbook.core.inputs.forms import Form

AnyGame = Game[Any, Any]


class Glance(NamedTuple):
    """It is shared between requests, so nothing may change its `character`."""

    character: Any
    meter: Box | None  # The one that harm moves.
    numbers: list[Box]
    presses: list[Box]
    is_down: bool
    is_dead: bool


def glance(game: AnyGame, member: Member) -> Glance | None:
    """None if they are damaged."""
    return _glance(game, member.data)


@lru_cache(maxsize=32)  # A tap on the screen seldom changes more than one of them.
def _glance(game: AnyGame, data: str) -> Glance | None:
    play = Play.of(game)
    try:
        character = play.open(saves.of_game(game, stored.document_in(data)))
        referee, boxes = play.referee(play), play.summary(character)
    except RollbookError:
        return None
    meter = None
    if rule := game.rules.meters.get(id := referee.meter):
        meter = Box(rule.name, str(meters.held(character, id)), meters.note(character, id))
    numbers = [it for it in boxes if it.value and not (meter and it.label == meter.label)]
    presses = [*(it for it in boxes if not it.value), *referee.presses(character)]
    return Glance(
        character, meter, numbers, presses, play.is_down(character), play.is_dead(character)
    )


def tried(game: AnyGame, member: Member, tap: Tap, seed: str, actions: Actions) -> Turn[Any, Any]:
    """A tap on a copy of their sheet, as it will go when it is made with this seed."""
    play, form = Play.of(game), Form(tap.fields)
    viewer = play.viewer and read(play.viewer, form, game.rules)
    turn = Turn(game, play.open(json.loads(member.data)), seed, viewer, overruled=True)
    play.apply(turn, parse({**actions, **play.actions}, tap.action, form, game.rules))
    return turn
