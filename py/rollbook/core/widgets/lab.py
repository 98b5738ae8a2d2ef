"""The odds lab: charts of exact chances, for notation and for a game's roll."""

from fractions import Fraction
from typing import Any

from rollbook.core.chance import notation
from rollbook.core.game import Game
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.views.rendering import plain_views

MOST_BARS = 60


def notation_lab(request: Request) -> Reply:
    typed = request.form.text("notation").strip()
    odds = notation.odds(typed)
    chart = plain_views().macro(
        "lab.html", "totals", typed, odds, odds.bands(MOST_BARS), odds.bands(len(odds.chances))
    )
    return Reply(slots={"chart": chart}, say=f"{typed} averages {odds.average}.")


def game_lab(game: Game[Any, Any], request: Request) -> Reply:
    sweeps = {dial.field: dial for dial in game.rolls.dials if dial.charted}
    sweep = sweeps[request.form.choice("along", sweeps, next(iter(sweeps)))]
    fields = {dial.field: [dial.default] for dial in game.rolls.dials if dial.default} | dict(
        request.form.fields
    )
    rows: dict[str, dict[str, Fraction]] = {
        value: game.odds(Form(fields | {sweep.field: [value]})) for value in sweep.values
    }
    chart = game.views.macro("lab.html", "outcomes", sweep, rows)
    return Reply(slots={"chart": chart}, say=f"The chances by {sweep.label.lower()} are shown.")
