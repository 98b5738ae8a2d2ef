"""`roll` and `odds`: each takes notation, or a game and that game's own options."""

import re
from collections.abc import Callable
from itertools import pairwise
from typing import Any

import click

from rollbook import games
from rollbook.cli import output
from rollbook.cli.options import as_json, examples, packs, seed, use_packs
from rollbook.core.chance import notation
from rollbook.core.chance.streams import Chance
from rollbook.core.inputs.forms import Form

NOTATION = "NOTATION"
MOST_LINES = 200


class _DiceCommand(click.Group):
    """Anything that isn't a game's id is notation."""

    def __init__(
        self, name: str, help: str, of_notation: click.Command, of_game: Callable[..., None]
    ) -> None:
        first = games.ids()[0]
        shown = examples(f'{name} "2d6 + 3"', f"{name} 4d6kh3 --json", f"{name} {first} --help")
        super().__init__(
            name, help=help, epilog=shown, subcommand_metavar="NOTATION | GAME OPTIONS"
        )
        self.of_notation, self.of_game = of_notation, of_game

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [NOTATION, *games.ids()]

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # A pack may define the game, and so say which options there are.
        paths = [it for flag, it in pairwise(args) if flag == "--pack"]
        use_packs(ctx, None, paths + [it[7:] for it in args if it.startswith("--pack=")])
        for index, arg in enumerate(args):
            is_a_value = args[index - 1 : index] in (["--seed"], ["--pack"])
            if arg.lower() in games.ids() and not is_a_value:
                return super().parse_args(ctx, [arg.lower(), *args[:index], *args[index + 1 :]])
        return super().parse_args(ctx, args if args == ["--help"] else [NOTATION, *args])

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name == NOTATION:
            return self.of_notation
        kind: Any = games.kind_of(cmd_name).mechanic
        flags = (games.load(cmd_name).rolls if games.kind_of(cmd_name).is_a_pack else kind).flags()
        names = {f"own_{at}": name for at, name in enumerate(flags)}  # An id may be no identifier.
        own = [
            click.Option(
                [f"--{name.replace('/', '--')}", key],
                is_flag=None if flags[name].value else True,
                metavar=flags[name].value,
                help=flags[name].help,
            )
            for key, name in names.items()
            if flags[name].only in (None, self.name)
        ]
        command = click.Command(
            cmd_name,
            params=[*own, *self.of_notation.params[1:]],
            callback=lambda **values: self.of_game(
                cmd_name, {names.get(k, k): it for k, it in values.items()}
            ),
            help=kind.__doc__,
            epilog=examples(*(f"{self.name} {cmd_name} {example}" for example in kind.examples)),
        )
        return packs(command)


def _typed(words: tuple[str, ...]) -> str:
    if (
        words
        and re.fullmatch("[a-z.!]{3,}", words[0], re.I)
        and not words[0].lower().lstrip(".!").startswith(("df", "roll"))
    ):
        games.kind_of(words[0])  # No dice in it: say which games there are.
    for word in words:
        if re.match("--[a-z]{2}", word):
            raise click.NoSuchOption(word)
    return " ".join(words)


# Notation may start with a minus, which is no option.
_notation = click.command(NOTATION, context_settings={"ignore_unknown_options": True})
_words = click.argument("words", nargs=-1, metavar="")


@_notation
@_words
@seed
@as_json
def _roll_notation(words: tuple[str, ...], seed: str, as_json: bool) -> None:
    """Dice notation, such as 3d6, d20+5, 4d6kh3, 2d6!, d66 or 4dF."""
    typed = _typed(words)
    rolled = notation.roll(typed, Chance(seed, "roll"))
    if as_json:
        output.json_line({"notation": typed, **rolled.data, "seed": seed})
    else:
        click.echo(f"{typed} = {click.style(rolled.sum, bold=True)}  [{rolled.faces}]")


@_notation
@_words
@as_json
def _odds_notation(words: tuple[str, ...], as_json: bool) -> None:
    """Dice notation, such as 3d6, d20+5, 4d6kh3, 2d6!, d66 or 4dF."""
    found = notation.odds(_typed(words))
    if as_json:
        outcomes = {str(total): str(chance) for total, chance in found.chances.items()}
        more = (
            {"cut": str(found.cut), "note": found.note} if found.cut else {"mean": str(found.mean)}
        )
        output.json_line({"outcomes": outcomes, **more})
    else:
        output.totals(found.bands(MOST_LINES), f"The average is {found.average}. {found.note}")


def _roll_game(id: str, values: dict[str, Any]) -> None:
    seed, as_json = values.pop("seed"), values.pop("as_json")
    report = games.load(id).roll(Form.of(**values), Chance(seed, "roll"))
    if as_json:
        output.json_line({**report.data, "seed": seed})
    else:
        click.echo(report.text)


def _odds_game(id: str, values: dict[str, Any]) -> None:
    as_json = values.pop("as_json")
    chances = games.load(id).odds(Form.of(**values))
    if as_json:
        output.json_line(
            {"outcomes": {outcome: str(chance) for outcome, chance in chances.items()}}
        )
    else:
        output.outcomes(chances)


roll = _DiceCommand("roll", "Roll dice notation, or a game's own roll.", _roll_notation, _roll_game)
odds = _DiceCommand("odds", "Give the exact chance of each result.", _odds_notation, _odds_game)
