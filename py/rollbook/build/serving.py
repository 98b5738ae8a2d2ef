"""Serving the site on this computer, and building it again when its sources change."""

import logging
import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread

from mkdocs.livereload import LiveReloadServer

from rollbook.build.paths import rules_folders, site_source
from rollbook.core.errors import InputError

POLL_SECONDS = 0.5


class _Server(LiveReloadServer):
    """Takes its port before the first build, so that a busy one is reported at once."""

    def claim_port(self) -> None:
        super().server_bind()
        self.server_activate()

    def server_bind(self) -> None:
        pass


def serve(
    port: int,
    packs: Sequence[str],
    first: Callable[[Path, str], None],
    again: Callable[[Path, str], None],
) -> None:
    """`first` and `again` build the site in a folder, for an address. `again` mustn't raise."""
    logging.getLogger("mkdocs.livereload").setLevel(logging.ERROR)
    with TemporaryDirectory(prefix="rollbook-serve-") as folder:
        site, bell, done = Path(folder, "site"), Path(folder, "bell"), Event()
        server: _Server = _Server(lambda: again(site, server.url), "127.0.0.1", port, str(site))
        server.error_handler = lambda code: _not_found(site) if code == 404 else None
        try:
            try:
                server.claim_port()
            except OSError as error:
                cause = f"Can't serve on port {port}: {error.strerror}. Try --port."
                raise InputError(cause) from None
            source = site_source()
            paths = [*map(Path, packs), source / "docs", source / "mkdocs.yml", *rules_folders()]
            seen = _look_at(paths)  # Before the build, so that an edit during it counts.
            first(site, server.url)
            bell.touch()
            server.watch(str(bell))
            Thread(target=_ring, args=(server, bell, paths, seen, done), daemon=True).start()
            with suppress(KeyboardInterrupt):
                server.serve()  # type: ignore[no-untyped-call]
        finally:
            done.set()
            server.shutdown()


def _not_found(site: Path) -> bytes:
    return (site / "404.html").read_bytes()


def _ring(server: _Server, bell: Path, paths: list[Path], seen: object, done: Event) -> None:
    """MkDocs can't watch a path that isn't there yet, and gives up on one that goes for a moment.

    So we look for ourselves, and it watches only the bell.
    """
    while not done.wait(POLL_SECONDS):
        if server.serve_thread.is_alive() and (now := _look_at(paths)) != seen:
            seen = now
            with bell.open("ab") as file:
                file.write(b".")


def _look_at(paths: list[Path]) -> dict[Path, tuple[int, int, int]]:
    files = list(paths)
    for at, folders, names in (level for path in paths for level in os.walk(path)):
        folders[:] = [it for it in folders if not it.startswith(".")]
        files += [Path(at, it) for it in names if not it.startswith(".")]  # Not an editor's swap.
        # A pack may be a link to a folder elsewhere.
        files += [
            it
            for name in folders
            if Path(at, name).is_symlink()
            for it in Path(at, name).rglob("*")
        ]
    found = {}
    for file in files:
        with suppress(OSError):
            if file.is_file():
                status = file.stat()
                found[file] = status.st_mtime_ns, status.st_ctime_ns, status.st_size
    return found
