"""The odds lab: the exact chances of two setups side by side, for notation and for a game's roll.

A setup is its fields' texts. On the page, the first one's field `along` is named `along:0`.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from rollbook.core.chance import notation
from rollbook.core.characters.sheets import escape_markdown
from rollbook.core.documents import links, saves
from rollbook.core.game import Game
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.views.rendering import plain_views
from rollbook.core.words import capitalized, percent

MOST_BARS = 60
SIDES = (0, 1)
NOTATION = "dice"  # Its name in the address, where a game's comparison has the game's id.

Setup = tuple[tuple[str, str], ...]


class Chart(NamedTuple):
    html: str
    caption: str
    table: list[list[str]]  # With its headings first.


def notation_lab(request: Request) -> Reply:
    return _compared(request, NOTATION, ["notation"], _totals)


def game_lab(game: Game[Any, Any], request: Request) -> Reply:
    names = ["along", *(dial.field for dial in game.rolls.dials)]
    return _compared(request, game.id, names, partial(_outcomes, game))


def comparing(field: str, values: Sequence[str]) -> Request:
    sides = zip(SIDES, values, strict=True)
    return Request("chart", Form({f"{field}:{side}": [value] for side, value in sides}))


def first_view(game: Game[Any, Any]) -> str:
    """A game's comparison, as a page first shows it."""
    charted = [dial.field for dial in game.rolls.dials if dial.charted]
    along = charted[0], charted[-1]
    charts = game_lab(game, comparing("along", along)).slots
    return game.views.macro("lab.html", "game_page", along, charts)


def _compared(
    request: Request, key: str, names: list[str], chart: Callable[[Setup], Chart]
) -> Reply:
    opening = request.action == "open"
    form = _form_in(request.form.text("link")) if opening else request.form
    setups = [{name: form.text(f"{name}:{side}").strip() for name in names} for side in SIDES]
    charts = [chart(tuple(setup.items())) for setup in setups]
    fields = {f"{name}:{side}": it for side in SIDES for name, it in setups[side].items()}
    link = saves.to_link({name: it for name, it in fields.items() if it})
    reply = Reply(
        slots={f"chart:{side}": charts[side].html for side in SIDES},
        say=" ".join(it.caption for it in charts),
        state=link,
        address=f"{key}={link}",
        files={"name": f"{key}-odds", "markdown": "\n".join(map(_markdown, charts))},
    )
    shown = {name: [it] if it else [] for name, it in fields.items()}
    return replace(reply, fields=shown) if opening else reply


def _form_in(link: str) -> Form:
    fields = saves.from_link(link)
    if not isinstance(fields, dict) or not all(isinstance(it, str) for it in fields.values()):
        raise links.damaged()
    return Form({name: [it] for name, it in fields.items()})


@lru_cache(maxsize=4)  # A tap changes one side, and the other is asked for again.
def _totals(setup: Setup) -> Chart:
    typed, macro = dict(setup)["notation"], partial(plain_views().macro, "lab.html")
    odds = notation.odds(typed)
    rows = odds.bands(len(odds.chances))
    table = [["Total", "Chance", "Or more"]]
    table += [[str(label), percent(chance, 2), percent(above, 2)] for label, chance, above in rows]
    html = macro("totals", typed, odds, odds.bands(MOST_BARS), rows)
    return Chart(html, macro("average", typed, odds).unescape(), table)


@lru_cache(maxsize=4)
def _outcomes(game: Game[Any, Any], setup: Setup) -> Chart:
    dials, macro = game.rolls.dials, partial(game.views.macro, "lab.html")
    given = {dial.field: dial.default for dial in dials if dial.default}
    given |= {name: it for name, it in setup if it}
    sweeps = {dial.field: dial for dial in dials if dial.charted}
    sweep = sweeps[Form.of(**given).choice("along", sweeps, next(iter(sweeps)))]
    rows = {value: game.odds(Form.of(**given | {sweep.field: value})) for value in sweep.values}
    table = [[sweep.label, *map(capitalized, rows[sweep.values[0]])]]
    table += [[value, *(percent(it, 1) for it in row.values())] for value, row in rows.items()]
    return Chart(macro("outcomes", sweep, rows), macro("setup", sweep, given).unescape(), table)


def _markdown(chart: Chart) -> str:
    head, *rows = ([escape_markdown(cell) for cell in row] for row in chart.table)
    lines = (f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows))
    return "\n".join([escape_markdown(chart.caption), "", *lines, ""])
