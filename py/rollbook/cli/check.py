"""`rollbook check`."""

from collections.abc import Iterable
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rollbook import games
from rollbook.cli import output
from rollbook.cli.options import PACK_HELP, as_json, examples
from rollbook.cli.saved import members_in
from rollbook.cli.summary import summary
from rollbook.core.characters import checking
from rollbook.core.documents import kinds, saves, stored
from rollbook.core.errors import RollbookError, RulesError
from rollbook.core.rules.tables import Table
from rollbook.core.words import percent

if TYPE_CHECKING:
    from rollbook.core.packs.model import Pack

ROWS_SHOWN = 4


@click.command(epilog=examples("check packs", "check house.yaml loot.csv", "check lupe.json"))
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--pack", "before", multiple=True, metavar="PATH", help=PACK_HELP)
@summary
@as_json
def check(files: tuple[str, ...], before: tuple[str, ...], as_json: bool) -> None:
    """Check packs, together and in order, and that the rules allow saved characters."""
    from rollbook import packs

    given = [*before, *filter(packs.is_pack, files)]
    click.get_current_context().call_on_close(lambda: games.use([]))
    try:
        (shelf := packs.read(given)).use()
        found = []
    except RulesError as error:
        found = list(error.problems)
    shares = _shared_out(found, given)
    read = [] if found else shelf.packs
    for name in files:
        problems = shares[name] if name in shares else list(_of_characters(name))
        found += [] if name in shares else [f"{name}: {problem}" for problem in problems]
        own = [it for it in read if name in shares and _is_under(f"{it.label}:", name)]
        tables = [_reading(table) for it in own for table in _tables_of(it)]
        warnings = [warning for it in own for warning in it.warnings]
        if as_json:
            more = {key: it for key, it in (("tables", tables), ("warnings", warnings)) if it}
            output.json_line({"file": name, "ok": not problems, "problems": problems, **more})
        elif not problems:
            click.echo(f"{click.format_filename(name)}: fine")
            for line in (*map(_told, tables), *(f"Warning: {it}" for it in warnings)):
                click.echo(output.printable(f"  {line}"))
    if found:
        raise output.Refusal("\n".join(found))


def _is_under(line: str, name: str) -> bool:
    return line.startswith((f"{Path(name)}:", f"{Path(name).as_posix()}/")) or name == "."


def _tables_of(pack: "Pack") -> list[Table]:
    tables = games.load(pack.info.game or games.ids()[0]).rules.tables.values()
    return [it for it in tables if pack.info.id in it.packs or (pack.is_a_game and not it.owner)]


def _reading(table: Table) -> dict[str, Any]:
    chances = table.chances() or [Fraction(1, len(table.rows))] * ROWS_SHOWN
    first = zip(table.rows[:ROWS_SHOWN], chances, strict=False)
    rows = [{"roll": it.roll, "text": it.text, "chance": str(chance)} for it, chance in first]
    return {
        "id": table.id,
        "name": table.name,
        "dice": table.dice,
        "read_as": table.reading,
        "first_rows": rows,
    }


def _told(table: dict[str, Any]) -> str:
    rows = (
        f"\n    {percent(Fraction(it['chance']), 1):>6}  {it['roll']:<7}{it['text'][:60]}"
        for it in table["first_rows"]
    )
    return f"{table['name']}: {table['read_as']}{''.join(rows)}"


def _shared_out(problems: list[str], names: list[str]) -> dict[str, list[str]]:
    """Each pack's problems. One that names none of them is everybody's."""
    shares: dict[str, list[str]] = {name: [] for name in names}
    for problem in problems:
        for name in [it for it in names if _is_under(problem, it)] or shares:
            shares[name].append(problem)
    return shares


def _of_characters(name: str) -> Iterable[str]:
    try:
        empty = True
        for game, member in members_in(name):
            empty = False
            if (kind := kinds.kind_for(game, member)).id != stored.CHARACTER:
                kind.open(member)
                continue
            opened = saves.open_character(game, member)
            yield from (
                f"{opened['name']}: {problem}" for problem in checking.problems(game, opened)
            )
        if empty:
            yield "This file is empty."
    except RollbookError as error:
        yield str(error)
    except OSError as error:
        yield f"{error.strerror or error}."
