"""A build's progress on standard error: a bar in a terminal, and else a line for each stage."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

from rollbook.cli.output import printable


class Shown:
    def __init__(self, bar: Progress) -> None:
        self._bar = bar

    def say(self, line: str) -> None:
        self._bar.console.print(printable(line), soft_wrap=True)

    def stage(self, name: str, steps: int | None = None) -> None:
        for task in self._bar.task_ids:
            self._bar.remove_task(task)
        self._bar.add_task(name, total=steps)
        if self._bar.disable:
            self.say(name)

    def advance(self) -> None:
        self._bar.advance(self._bar.task_ids[0])


@contextmanager
def shown() -> Iterator[Shown]:
    console = Console(stderr=True, markup=False, highlight=False, emoji=False)
    columns = TextColumn("{task.description}"), BarColumn(), TaskProgressColumn()
    plain = not console.is_interactive
    with Progress(*columns, console=console, transient=True, disable=plain) as bar:
        yield Shown(bar)
