"""What the commands share."""

import click

from rollbook import games
from rollbook.core.chance.streams import clean_seed, fresh_seed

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
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def examples(*commands: str) -> str:
    # \b stops Click from rewrapping the lines.
    return "\b\nExamples:\n" + "\n".join(f"  rollbook {command}" for command in commands)
