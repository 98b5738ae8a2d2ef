"""Rolling on a random table."""

from typing import Any

from rollbook.core.game import Game
from rollbook.core.inputs.requests import Reply, Request


def table(game: Game[Any, Any], request: Request) -> Reply:
    record = game.rules.tables[request.form.choice("table", game.rules.tables)]
    number, index = record.roll(chance := request.chance)
    row = game.rules.rolled(record.rows[index], chance)
    line = f"{record.name}: {number}, {row.text}"
    same = request.form.text("packs") == " ".join(record.packs)  # As the rows on the page.
    result = game.views.macro("table.html", "result", number, row)
    return Reply(slots={"result": result}, mark=str(index) if same else "", say=line, log=line)
