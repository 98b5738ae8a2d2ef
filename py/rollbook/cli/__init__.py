"""The `rollbook` command."""

from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import click

from rollbook import games
from rollbook.cli import check, dice, export, output
from rollbook.cli.options import as_json, examples, packs, seed, site_packs
from rollbook.core import characters
from rollbook.core.errors import RollbookError
from rollbook.core.widgets.party import USUAL_SIZE

GAMES = games.ids()


class _Rollbook(click.Group):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except RollbookError as error:
            raise output.Refusal(str(error)) from None
        except BrokenPipeError:
            raise  # Click leaves quietly, as `| head` expects.
        except OSError as error:
            raise output.Refusal(f"{error.filename}: {error.strerror}.") from None


@click.group(
    cls=_Rollbook,
    commands=[dice.roll, dice.odds, check.check, export.export],
    epilog=examples(f"character {GAMES[0]}", "roll 4d6kh3", "odds 2d6+3", "serve"),
)
@click.version_option(package_name="rollbook")
def main() -> None:
    """Rulebooks that roll: characters, dice and exact odds, and the site that shows them."""


@main.command(
    epilog=examples(f"character {GAMES[0]}", f"character {GAMES[0]} --seed tepito --count 3 --json")
)
@click.argument("game", type=click.Choice(GAMES, case_sensitive=False))
@click.option("--count", default=1, type=click.IntRange(1, 10**9), metavar="N", help="How many.")
@seed
@packs
@as_json
def character(game: str, count: int, seed: str, as_json: bool) -> None:
    """Make a complete, legal character."""
    book = games.load(game)
    for one in islice(characters.seeds(seed), count):
        made = characters.generate(book, one)
        if as_json:
            output.json_line(made)
        else:
            output.sheet(book.sheet(made), f"seed {made['seed']}")


@main.command(
    epilog=examples(f"party {GAMES[0]}", f"party {GAMES[0]} --size 3 --seed friday --json")
)
@click.argument("game", type=click.Choice(GAMES, case_sensitive=False))
@click.option("--size", default=USUAL_SIZE, show_default=True, metavar="N", help="How many.")
@seed
@packs
@as_json
def party(game: str, size: int, seed: str, as_json: bool) -> None:
    """Make a party of characters who belong together."""
    book = games.load(game)
    members = characters.party(book, seed, size)
    if as_json:
        output.json_line({"characters": members})
        return
    for member in members:
        output.sheet(book.sheet(member), f"seed {member['seed']}, in the party of seed {seed}")


@main.command(epilog=examples("build --out public --site-url https://example.org/rollbook/"))
@click.option(
    "--out",
    default="site",
    show_default=True,
    type=click.Path(file_okay=False, path_type=Path),
    metavar="DIR",
    help="Where to put it.",
)
@click.option(
    "--site-url",
    metavar="URL",
    help="Where it will be served. Without this, the engine starts again on every page.",
)
@site_packs
@as_json
def build(out: Path, site_url: str | None, paths: Sequence[str], as_json: bool) -> None:
    """Build the site."""
    from rollbook.build import site  # On demand: MkDocs is slow to import.

    site.build(out, site_url, paths)
    if as_json:
        output.json_line({"out": str(out)})
    else:
        click.echo(f"The site is in {out}")


@main.command(epilog=examples("serve --port 8080"))
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535), metavar="N")
@site_packs
def serve(port: int, paths: Sequence[str]) -> None:
    """Build the site, serve it on this computer, and rebuild it when it changes."""
    from rollbook.build import site

    site.serve(port, paths)
