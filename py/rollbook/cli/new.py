"""`rollbook new`."""

import os
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from rollbook import games
from rollbook.cli import output
from rollbook.cli.options import as_json, examples
from rollbook.core.errors import InputError

STARTER = Path(__file__).with_name("starter")
# What it writes, and from which template. Those aren't hidden, so that no tool obeys or drops them.
TEMPLATES = {
    "packs": "packs",
    "README.md": "README.md",
    ".gitignore": "gitignore",
    ".github/workflows/pages.yml": "pages.yml",
}


@click.command(epilog=examples("new our-table", "new .", "new our-game --game doors"))
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path), metavar="DIR")
@click.option(
    "--game", metavar="ID", help="Begin with a small, whole game of this id, to make your own."
)
@as_json
def new(folder: Path, game: str | None, as_json: bool) -> None:
    """Start a site of your own: an example pack, and a workflow for GitHub Pages.

    It adds only what is missing, and overwrites nothing.
    """
    parts: dict[str, Callable[[Path], None]] = {
        name: partial(_copy, STARTER / template) for name, template in TEMPLATES.items()
    }
    if game is not None:
        del parts["packs"]
        parts = _game(game) | parts
    parts["vendor"] = _vendor
    kept = [name for name in parts if os.path.lexists(folder / name)]
    added = [name for name in parts if name not in kept]
    # Staged, since half of a folder would be kept by the next run.
    with TemporaryDirectory(prefix="rollbook-new-") as stage:
        for name in added:
            Path(stage, name).parent.mkdir(parents=True, exist_ok=True)
            parts[name](Path(stage, name))
        for name in added:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(Path(stage, name), folder / name)
    if as_json:
        output.json_line({"folder": str(folder), "added": added, "kept": kept})
        return
    for name in parts:
        shown = click.format_filename(folder / name)
        click.echo(f"Added {shown}" if name in added else f"Kept {shown}, which was already there")
    click.echo("To see the site, run `rollbook serve` in that folder.")


def _game(id: str) -> dict[str, Callable[[Path], None]]:
    from rollbook.core.packs import header
    from rollbook.export import formats, game_schema

    if cause := header.id_problem(id, games.built_in()):
        raise InputError(f"--game: {cause}.")

    def schema(target: Path) -> None:
        target.write_bytes(formats.json_line(game_schema.schema()))

    return {
        f"packs/{id}": partial(_copy, STARTER / "doors"),
        "packs/site.yaml": partial(_copy, STARTER / "game-site.yaml"),
        game_schema.NAME: schema,
    }


def _copy(template: Path, target: Path) -> None:
    """Contents alone: the installed files may be read-only."""
    if template.is_dir():
        target.mkdir()
        for inner in template.iterdir():
            _copy(inner, target / inner.name)
    else:
        shutil.copyfile(template, target)


def _vendor(target: Path) -> None:
    """Rollbook is in no package index, and its repository may be private. So the folder has it."""
    from rollbook.build import paths, wheel

    target.mkdir()
    wheel.write(target)
    _copy(paths.site_source() / "constraints.txt", target / "constraints.txt")
