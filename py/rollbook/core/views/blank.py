"""A sheet to fill in with a pencil."""

from dataclasses import replace
from typing import Any

from markupsafe import Markup

from rollbook.core.characters import making, meters
from rollbook.core.game import Game


def blank_sheet(game: Game[Any, Any]) -> Markup:
    anyone = game.open(making.generate(game, ""))
    sheet = replace(game.layout(anyone), tracks=list(meters.tracks(anyone, blank=True)))
    return game.views.render("blank.html", sheet=sheet)
