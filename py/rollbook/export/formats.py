"""Each format's files, by name: the same for `rollbook export` and for the site."""

from collections.abc import Callable, Sequence
from typing import Any

from rollbook.core.documents.saves import to_json
from rollbook.core.game import Game
from rollbook.core.rules.tables import Table
from rollbook.export import data, data_schema, foundry, pack_schema, rulebook, spreadsheet

Files = dict[str, bytes]


def csv_name(table: Table) -> str:
    return f"{table.id.replace('/', '--')}.csv"


def foundry_name(table: Table) -> str:
    return f"table-{table.id.replace('/', '--')}.json"


def json_line(document: object) -> bytes:
    return f"{to_json(document, compact=True)}\n".encode()


def csv_files(_game: Game[Any, Any], tables: Sequence[Table]) -> Files:
    return {csv_name(table): spreadsheet.to_csv(table) for table in tables}


def foundry_files(game: Game[Any, Any], tables: Sequence[Table]) -> Files:
    return {foundry_name(it): json_line(foundry.roll_table(game, it)) for it in tables}


def every_table(game: Game[Any, Any], format: str) -> Files:
    files = OF_TABLES[format](game, list(game.rules.tables.values()))
    if format == "csv":  # A CSV file has nowhere to say whose it is.
        files["credits.md"] = rulebook.table_credits(game).encode()
    elif foundry.moves(game):
        files["moves.json"] = json_line(foundry.journal(game))
    return files


OF_TABLES: dict[str, Callable[[Game[Any, Any], Sequence[Table]], Files]] = {
    "csv": csv_files,
    "foundry": foundry_files,
}
OF_GAME: dict[str, Callable[[Game[Any, Any]], bytes]] = {
    "markdown": lambda game: rulebook.to_markdown(game).encode(),
    "json": lambda game: json_line(data.document(game)),
    "schema": lambda game: json_line(data_schema.schema(game)),
    "pack-schema": lambda game: json_line(pack_schema.schema(game)),
}
