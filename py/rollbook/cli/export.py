"""`export`: rules, tables and characters as files for other tools."""

from pathlib import Path
from typing import Any

import click

from rollbook import games
from rollbook.cli.options import examples, packs
from rollbook.cli.saved import members_in
from rollbook.core.characters import markdown_notes
from rollbook.core.documents import kinds, saves, stored
from rollbook.core.errors import InputError, RollbookError
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data
from rollbook.core.words import counted, listed

FORMATS = ("markdown", "json", "schema", "pack-schema", "csv", "foundry")
FIRST = games.ids()[0]


@click.command(
    epilog=examples(
        f"export {FIRST} --out rules.md",
        f"export {FIRST} --format csv --out tables",
        "export lupe.json --out Lupe.md",
    )
)
@click.argument("what", metavar="GAME | FILE")
@click.option(
    "--format",
    type=click.Choice(FORMATS, case_sensitive=False),
    help="Markdown, unless you say. csv and foundry are for tables.",
)
@click.option("--table", metavar="ID", help="Only this table, for csv or foundry.")
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="A file or, for every table, a folder. Without it, the export is printed.",
)
@click.option("--force", is_flag=True, help="Replace files of the same names.")
@packs
@click.option("--json", "as_json", is_flag=True, help="The same as --format json.")
def export(
    what: str, format: str | None, table: str | None, out: Path | None, force: bool, as_json: bool
) -> None:
    """Export a game's rules or tables, or a file of saved characters."""
    if as_json and format not in (None, "json"):
        raise InputError(f"Give --json or --format {format}, not both.")
    format = "json" if as_json else format or "markdown"
    if table and format not in ("csv", "foundry"):
        raise InputError("--table goes with --format csv or --format foundry.")
    if what.lower() in games.ids():
        made = _of_game(games.load(what.lower()), format, table)
    else:
        made = _of_characters(what, format, out)
    if out:
        files = {out / n: it for n, it in made.items()} if isinstance(made, dict) else {out: made}
        _write(files, force)
        click.echo(f"Wrote {counted(len(files), 'file')}: {click.format_filename(out)}")
    elif isinstance(made, dict):
        raise InputError("That is several files. Give a folder with --out, or one --table.")
    else:
        click.echo(made, nl=False)


def _of_game(game: Game[Any, Any], format: str, table: str | None) -> bytes | dict[str, bytes]:
    from rollbook.export import formats  # On demand: other commands need no HTML parser.

    if format in formats.OF_GAME:
        return formats.OF_GAME[format](game)
    if table is None:
        return formats.every_table(game, format)
    if table not in (tables := game.rules.tables):
        raise InputError(f"There is no table “{table[:40]}”. Choose {listed(tables, 'or')}.")
    (content,) = formats.OF_TABLES[format](game, [tables[table]]).values()
    return content


def _of_characters(name: str, format: str, out: Path | None) -> bytes:
    if name != "-" and not Path(name).exists():
        raise InputError(f"“{name}” is no file, and no game: {listed(games.ids(), 'or')}.")
    if format != "markdown":
        raise InputError(f"Characters are exported as markdown, not as {format}.")
    if out and name != "-" and out.exists() and out.samefile(name):
        raise InputError(f"{out} holds the characters. Give another --out.")
    try:
        by_game: dict[str, list[Data]] = {}
        for game, member in members_in(name):
            if kinds.kind_for(game, member).id == stored.CHARACTER:
                by_game.setdefault(game.id, []).append(saves.open_character(game, member))
        if not by_game:
            raise InputError("This file holds no characters.")
        text = "\n".join(
            markdown_notes.note(games.load(id), members) for id, members in by_game.items()
        )
    except RollbookError as error:
        raise InputError(f"{name}: {error}") from None
    return text.encode(errors="replace")


def _write(files: dict[Path, bytes], force: bool) -> None:
    """All are checked first, so that a refusal leaves nothing half done."""
    for path in files:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Give a file's name.")
        if path.parent.is_file():
            raise InputError(f"{path.parent} is a file, where a folder is needed.")
        if not force and (path.exists() or path.is_symlink()):
            raise InputError(f"{path} already exists. Give --force to replace it.")
    for path, content in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
