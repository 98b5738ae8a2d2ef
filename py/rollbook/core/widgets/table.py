"""Rolling on a random table."""

from typing import Any

from rollbook.core.forms import Event, Reply
from rollbook.core.game import Game


def table(game: Game[Any], event: Event) -> Reply:
    record = game.rules.tables[event.form.choice("table", game.rules.tables)]
    number, index = record.roll(chance := event.chance)
    row = game.rules.rolled(record.rows[index], chance)
    line = f"{record.name}: {number}, {row.text}"
    same = event.form.text("packs") == " ".join(record.packs)  # As the rows on the page.
    result = game.views.macro("table.html", "result", number, row)
    return Reply(slots={"result": result}, mark=str(index) if same else "", say=line, log=line)
