"""A wheel of the Rollbook that is running, however installed, made with no Node or network."""

import csv
from base64 import urlsafe_b64encode
from collections.abc import Iterator
from hashlib import sha256
from importlib.metadata import distribution
from io import StringIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from rollbook.build import engine
from rollbook.build.paths import PACKAGE, SITE, site_source

# Not what an installer adds: `direct_url.json` may hold a path or a password.
METADATA = ("METADATA", "WHEEL", "entry_points.txt", "licenses/LICENSE")


def write(folder: Path) -> Path:
    installed = distribution("rollbook")
    name = f"rollbook-{installed.version}"
    files = dict(_package())
    for it in METADATA:
        if text := installed.read_text(it):
            files[f"{name}.dist-info/{it}"] = text.encode()
    record, rows = f"{name}.dist-info/RECORD", StringIO()
    hashed = [(path, _hash(content), len(content)) for path, content in files.items()]
    csv.writer(rows, lineterminator="\n").writerows([*hashed, (record, "", "")])
    files[record] = rows.getvalue().encode()
    with ZipFile(wheel := folder / f"{name}-py3-none-any.whl", "x") as archive:
        for path, content in files.items():
            archive.writestr(ZipInfo(path), content, ZIP_DEFLATED)
    return wheel


def _package() -> Iterator[tuple[str, bytes]]:
    roots = {"rollbook": PACKAGE}
    if site_source().parent != PACKAGE:  # A checkout keeps these outside the package.
        roots |= {f"rollbook/site/{name}": site_source() / name for name in SITE}
        roots["rollbook/site/.engine"] = engine.packed()
    for name, root in roots.items():
        for path in (root, *sorted(root.rglob("*"))):
            if path.is_file() and "__pycache__" not in path.parts:
                yield (name / path.relative_to(root)).as_posix(), path.read_bytes()


def _hash(content: bytes) -> str:
    return f"sha256={urlsafe_b64encode(sha256(content).digest()).rstrip(b'=').decode()}"
