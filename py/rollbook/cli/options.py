"""What the commands share."""

from pathlib import Path

import click

from rollbook import games
from rollbook.core.chance import clean_seed, fresh_seed

seed = click.option(
    "--seed",
    metavar="TEXT",
    callback=lambda _context, _option, text: fresh_seed() if text is None else clean_seed(text),
    help="Any text. The same seed gives the same result.",
)


def _use_packs(context: click.Context, _: click.Parameter, paths: tuple[str, ...]) -> None:
    context.call_on_close(lambda: games.use([]))
    if paths:
        from rollbook.packs import read

        read(paths).use()


PACK_HELP = (
    "House rules: a file, a folder, or the name of a pack that ships. Give several in order."
)
packs = click.option(
    "--pack", multiple=True, metavar="PATH", expose_value=False, callback=_use_packs, help=PACK_HELP
)
site_packs = click.option(
    "--pack",
    "paths",
    multiple=True,
    metavar="PATH",
    callback=lambda _context, _option, given: (
        given or (("packs",) if Path("packs").is_dir() else ())
    ),
    help=f"{PACK_HELP} With none, a folder called packs is used.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def examples(*commands: str) -> str:
    # \b stops Click from rewrapping the lines.
    return "\b\nExamples:\n" + "\n".join(f"  rollbook {command}" for command in commands)
