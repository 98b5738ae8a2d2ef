"""`--summary`: how a command ended, as Markdown for a workflow's summary."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from rollbook.cli.output import Refusal, printable
from rollbook.core.errors import RollbookError

MOST_CHARACTERS = 100_000  # GitHub drops a summary of over a mebibyte, whole.


def markdown(command: str, problems: str) -> str:
    if not problems:
        return f"`rollbook {command}` found no mistakes.\n\n"
    lines = printable(problems[:MOST_CHARACTERS]).splitlines()
    if len(problems) > MOST_CHARACTERS:
        lines.append("The rest are in the log.")
    # Unlike a fence, an indented block can't be closed by anything in it.
    block = "".join(f"    {line}\n" for line in lines)
    return f"### `rollbook {command}` found mistakes\n\n{block}\n"


@contextmanager
def _summarised(command: str, path: Path) -> Iterator[None]:
    with path.open("a", encoding="utf-8") as file:
        try:
            yield
        except (RollbookError, Refusal) as error:
            file.write(markdown(command, str(error)))
            raise
        file.write(markdown(command, ""))


def _start(context: click.Context, _: click.Parameter, path: Path | None) -> None:
    if path:
        context.with_resource(_summarised(str(context.command.name), path))


summary = click.option(
    "--summary",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    expose_value=False,
    callback=_start,
    help="Also add any mistakes to this Markdown file, such as a workflow's summary.",
)
