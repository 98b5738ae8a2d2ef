"""`rollbook build` and `rollbook serve`. They import on demand, as MkDocs is slow to load."""

from collections.abc import Sequence
from pathlib import Path

import click

from rollbook.cli import output
from rollbook.cli.options import PACK_HELP, as_json, examples
from rollbook.cli.summary import summary
from rollbook.core.errors import RollbookError

USUAL = "packs"

packs = click.option(
    "--pack",
    "given",
    multiple=True,
    metavar="PATH",
    help=f"{PACK_HELP} With none, a folder called {USUAL} is used.",
)


def _build(
    out: Path, url: str | None, given: Sequence[str], relays: Sequence[str], *, strict: bool
) -> None:
    from rollbook.build import site
    from rollbook.cli import progress

    paths = given or ([USUAL] if Path(USUAL).is_dir() else [])
    with progress.shown() as shown:
        site.build(out, url, paths, shown, strict=strict, relays=relays)


@click.command(
    epilog=examples(
        "build --pack house.yaml", "build --out public --site-url https://example.org/rollbook/"
    )
)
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
@packs
@click.option(
    "--relay",
    "relays",
    multiple=True,
    metavar="URL",
    help="An MQTT broker for live tables, in place of site.yaml's. “none” turns tables off.",
)
@summary
@as_json
def build(
    out: Path, site_url: str | None, given: Sequence[str], relays: Sequence[str], as_json: bool
) -> None:
    """Build the site."""
    _build(out, site_url, given, relays, strict=True)
    if as_json:
        output.json_line({"out": str(out)})
    else:
        click.echo(f"The site is in {click.format_filename(out)}")


@click.command(epilog=examples("serve", "serve --port 8080 --pack house.yaml"))
@click.option("--port", default=8000, show_default=True, type=click.IntRange(1, 65535), metavar="N")
@packs
def serve(port: int, given: Sequence[str]) -> None:
    """Build the site, serve it on this computer, and rebuild it when a pack changes."""
    from rollbook.build import broker, serving

    relay = broker.start()

    def first(out: Path, url: str) -> None:
        _build(out, url, given, [relay], strict=False)
        click.echo(f"Serving on {url} until you press Ctrl+C")

    def again(out: Path, url: str) -> None:
        try:
            _build(out, url, given, [relay], strict=False)
        except (RollbookError, OSError) as error:
            output.Refusal(output.cause(error)).show()
            click.echo(f"Still serving the last good site on {url}")
        else:
            click.echo(f"Rebuilt {url}")

    serving.serve(port, given or [USUAL], first, again)
