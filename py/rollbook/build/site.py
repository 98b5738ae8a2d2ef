"""Building and serving the site with MkDocs."""

import logging
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.commands.serve import serve as mkdocs_serve
from mkdocs.config import load_config
from mkdocs.exceptions import MkDocsException

from rollbook.build.assets import MARKER
from rollbook.build.paths import site_source
from rollbook.core.errors import InputError, RollbookError

CONFIG = str(site_source() / "mkdocs.yml")


def build(out: Path, site_url: str | None = None, packs: Sequence[str] = ()) -> None:
    if site_url and not (
        urlsplit(site_url).scheme in ("http", "https") and urlsplit(site_url).netloc
    ):
        raise InputError(
            f"“{site_url}” is not a full address, such as https://example.org/rollbook/."
        )
    if out.is_dir() and any(out.iterdir()) and not (out / MARKER).exists():
        raise InputError(
            f"{out} holds files that Rollbook didn't make, and a build would delete them."
        )
    logging.basicConfig(level=logging.WARNING, format="%(message)s")
    try:
        config = load_config(
            CONFIG,
            site_dir=str(out.resolve()),
            site_url=site_url,
            strict=True,
            extra={"packs": packs},
        )
        out.mkdir(parents=True, exist_ok=True)
        (out / MARKER).touch()
        config.plugins.on_startup(command="build", dirty=False)
        try:
            mkdocs_build(config)
        finally:
            config.plugins.on_shutdown()
    except MkDocsException as error:
        raise RollbookError(error.format_message()) from None


def serve(port: int, packs: Sequence[str] = ()) -> None:
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    try:
        mkdocs_serve(CONFIG, dev_addr=f"127.0.0.1:{port}", livereload=True, extra={"packs": packs})
    except MkDocsException as error:
        raise RollbookError(error.format_message()) from None
    except OSError as error:
        raise InputError(f"Can't serve on port {port}: {error.strerror}. Try --port.") from None
