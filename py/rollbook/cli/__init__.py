"""The `rollbook` command."""

import sys
from itertools import islice
from typing import Any

import click

from rollbook import games
from rollbook.cli import check, dice, export, new, output, site, streams
from rollbook.cli.options import (
    as_json,
    examples,
    packs,
    seed,
    settings_on,
    with_setting,
    without_setting,
)
from rollbook.core.characters import making
from rollbook.core.errors import RollbookError
from rollbook.core.widgets.party import USUAL_SIZE

GAMES = games.ids()


class _Rollbook(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        streams.allow_any_text()
        try:
            return super().main(*args, **kwargs)  # On a broken pipe it leaves quietly, for `head`.
        except (RollbookError, OSError) as error:
            output.Refusal(output.cause(error)).show()
            streams.drop_unwritable()
            sys.exit(output.Refusal.exit_code)


@click.group(
    cls=_Rollbook,
    commands=[dice.roll, dice.odds, check.check, export.export, new.new, site.build, site.serve],
    epilog=examples(f"character {GAMES[0]}", "roll 4d6kh3", "odds 2d6+3", "serve"),
)
@click.version_option(package_name="rollbook")
def main() -> None:
    """Rulebooks that roll: characters, dice and exact odds, and the site that shows them."""


@main.command(
    epilog=examples(f"character {GAMES[0]}", f"character {GAMES[0]} --seed tepito --count 3 --json")
)
@click.argument("game", metavar="GAME", type=str.lower)
@click.option("--count", default=1, type=click.IntRange(1, 10**9), metavar="N", help="How many.")
@seed
@with_setting
@without_setting
@packs
@as_json
def character(
    game: str, count: int, seed: str, on: tuple[str, ...], off: tuple[str, ...], as_json: bool
) -> None:
    """Make a complete, legal character."""
    book = games.load(game)
    for one in islice(making.seeds(seed), count):
        made = making.generate(book, one, settings_on(book, on, off))
        if as_json:
            output.json_line(made)
        else:
            output.sheet(book.sheet(made), f"seed {made['seed']}")


@main.command(
    epilog=examples(f"party {GAMES[0]}", f"party {GAMES[0]} --size 3 --seed friday --json")
)
@click.argument("game", metavar="GAME", type=str.lower)
@click.option("--size", default=USUAL_SIZE, show_default=True, metavar="N", help="How many.")
@seed
@with_setting
@without_setting
@packs
@as_json
def party(
    game: str, size: int, seed: str, on: tuple[str, ...], off: tuple[str, ...], as_json: bool
) -> None:
    """Make a party of characters who belong together."""
    book = games.load(game)
    members = making.party(book, seed, size, settings_on(book, on, off))
    if as_json:
        output.json_line({"characters": members})
        return
    for member in members:
        output.sheet(book.sheet(member), f"seed {member['seed']}, in the party of seed {seed}")
