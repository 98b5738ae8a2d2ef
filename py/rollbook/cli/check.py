"""`rollbook check`."""

from collections.abc import Iterable
from pathlib import Path

import click

from rollbook import games
from rollbook.cli import output
from rollbook.cli.options import PACK_HELP, as_json, examples
from rollbook.cli.saved import members_in
from rollbook.cli.summary import summary
from rollbook.core.characters import checking
from rollbook.core.documents import kinds, saves, stored
from rollbook.core.errors import RollbookError, RulesError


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
        packs.read(given).use()
        found = []
    except RulesError as error:
        found = list(error.problems)
    shares = _shared_out(found, given)
    for name in files:
        problems = shares[name] if name in shares else list(_of_characters(name))
        found += [] if name in shares else [f"{name}: {problem}" for problem in problems]
        if as_json:
            output.json_line({"file": name, "ok": not problems, "problems": problems})
        elif not problems:
            click.echo(f"{click.format_filename(name)}: fine")
    if found:
        raise output.Refusal("\n".join(found))


def _shared_out(problems: list[str], names: list[str]) -> dict[str, list[str]]:
    """Each pack's problems. One that names none of them is everybody's."""
    shares: dict[str, list[str]] = {name: [] for name in names}
    for problem in problems:
        starts = (n for n in names if problem.startswith((f"{Path(n)}:", f"{Path(n).as_posix()}/")))
        for name in list(starts) or shares:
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
