"""Building the site with MkDocs."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config

from rollbook.build import destination
from rollbook.build.paths import PACKAGE, SITE, site_source
from rollbook.build.watcher import Log, Progress, Watcher
from rollbook.core.errors import InputError, RollbookError
from rollbook.relays import chosen


def build(
    out: Path,
    site_url: str | None,
    packs: Sequence[str],
    progress: Progress,
    *,
    strict: bool = True,
    relays: Sequence[str] = (),
) -> None:
    """`out` changes only once the whole site has been built."""
    if site_url and not _is_address(site_url):
        raise InputError(
            f"“{site_url}” is not a full address, such as https://example.org/rollbook/."
        )
    chosen(relays)
    destination.check(out, [*map(Path, packs), PACKAGE, *(site_source() / it for it in SITE)])
    progress.stage("Checking the rules")
    watcher = Watcher(progress)
    with TemporaryDirectory(prefix="rollbook-site-") as built, _warnings() as warnings:
        try:
            config = load_config(
                str(site_source() / "mkdocs.yml"),
                site_dir=built,
                site_url=site_url,
                strict=strict,
                extra={"packs": packs, "relays": relays},
            )
            config.plugins["watcher"] = watcher
            config.plugins.on_startup(command="build", dirty=False)
            try:
                mkdocs_build(config)
            finally:
                config.plugins.on_shutdown()
        except OSError:
            raise  # No pack's fault.
        # Legal rules can still break a page in any way, as when a worked example loses its subject.
        except (Exception, SystemExit) as error:
            raise RollbookError(watcher.explain(error, warnings)) from error
        for warning in warnings:
            progress.say(warning)
        destination.update(out, Path(built))


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.netloc)


@contextmanager
def _warnings() -> Iterator[list[str]]:
    logger, log = logging.getLogger("mkdocs"), Log()
    logger.addHandler(log)
    try:
        yield log.lines
    finally:
        logger.removeHandler(log)
