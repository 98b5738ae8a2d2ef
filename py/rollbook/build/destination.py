"""The folder that a site goes to. Its marker lists our files, and no other is ever touched."""

import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from rollbook.build.assets import MARKER
from rollbook.core.errors import InputError

ANOTHER = "Choose another folder with --out."


def check(out: Path, sources: Iterable[Path]) -> None:
    """Refuse someone else's folder, or one that overlaps what the site is made from."""
    if out.is_dir() and any(out.iterdir()) and not (out / MARKER).is_file():
        raise InputError(f"{out} holds files that Rollbook didn't make. {ANOTHER}")
    for source in filter(Path.exists, sources):
        if out.resolve().is_relative_to(source.resolve()):
            raise InputError(f"{out} is inside {source}, which the site is made from. {ANOTHER}")
        if source.resolve().is_relative_to(out.resolve()):
            raise InputError(f"{out} holds {source}, which the site is made from. {ANOTHER}")


def mark(site: Path) -> None:
    """Claim a site that was just built. MkDocs leaves hidden files in it, which aren't ours."""
    _claim(site, (path for path in _files(site) if not path.parts[0].startswith(".")))


def update(out: Path, built: Path) -> None:
    """Put a finished site in place of the last one."""
    new, there, claimed = _files(built), _files(out), _claimed(out)
    # An early release left its marker empty. We then replace what we must, and delete nothing.
    ours = there & (claimed or new)
    needed = {folder for path in new for folder in (path, *path.parents)}
    if clashes := sorted((there - ours) & needed):
        raise InputError(
            f"{out / clashes[0]} is not Rollbook's, and the site needs that name. Move it first."
        )
    out.mkdir(parents=True, exist_ok=True)
    _claim(out, ours | new)  # First, so that the next build can mend an interrupted one.
    for path in ours:
        (out / path).unlink()
    for folder in sorted({folder for path in ours for folder in path.parents[:-1]}, reverse=True):
        with suppress(OSError):  # It holds something of the user's.
            (out / folder).rmdir()
    for path in new:
        (out / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(built / path, out / path)
    _claim(out, new)


def _files(folder: Path) -> set[Path]:
    """A link to a folder counts as a file, so that nothing is done on its far side."""
    found = (Path(at, it) for at, folders, files in os.walk(folder) for it in (*folders, *files))
    files = {it.relative_to(folder) for it in found if it.is_symlink() or not it.is_dir()}
    return files - {Path(MARKER)}


def _claimed(site: Path) -> set[Path]:
    if not (marker := site / MARKER).is_file():
        return set()
    return set(map(Path, marker.read_text(encoding="utf-8", errors="replace").splitlines()))


def _claim(site: Path, paths: Iterable[Path]) -> None:
    lines = sorted(f"{path.as_posix()}\n" for path in paths)
    (site / MARKER).write_text("".join(lines), encoding="utf-8")
