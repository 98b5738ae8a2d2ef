"""What the commands share."""

from collections.abc import Collection, Sequence
from typing import Any

import click

from rollbook import games
from rollbook.core.chance.streams import clean_seed, fresh_seed
from rollbook.core.characters import settings
from rollbook.core.errors import InputError
from rollbook.core.game import Game

seed = click.option(
    "--seed",
    metavar="TEXT",
    callback=lambda _context, _option, text: fresh_seed() if text is None else clean_seed(text),
    help="Any text. The same seed gives the same result.",
)


def use_packs(context: click.Context, _: object, paths: Sequence[str]) -> None:
    context.call_on_close(lambda: games.use([]))
    if paths and not context.meta.get("has_packs"):  # `roll` and `odds` read them early.
        context.meta["has_packs"] = True
        from rollbook.packs import read

        read(paths).use()


PACK_HELP = "House rules or a game: a file, a folder or a shipped pack. Give several in order."
packs = click.option(
    "--pack", multiple=True, metavar="PATH", expose_value=False, callback=use_packs, help=PACK_HELP
)
with_setting = click.option(
    "--with",
    "on",
    multiple=True,
    metavar="SETTING",
    help="Switch one of the game's settings on, or give one a value, as SETTING=VALUE.",
)
without_setting = click.option(
    "--without", "off", multiple=True, metavar="SETTING", help="Switch one off."
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")


def settings_on(game: Game[Any, Any], on: Collection[str], off: Collection[str]) -> list[str]:
    if both := [id for id in on if id in off]:
        raise InputError(f"“{both[0][:40]}” can't be both on and off.")
    asked = {id: value or True for id, _, value in (it.partition("=") for it in on)}
    return settings.chosen(game.every_setting, asked | dict.fromkeys(off, False))


def examples(*commands: str) -> str:
    # \b stops Click from rewrapping the lines.
    return "\b\nExamples:\n" + "\n".join(f"  rollbook {command}" for command in commands)
