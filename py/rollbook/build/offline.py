"""The service worker, with the list of what it keeps. Write it last: it holds every file's hash."""

import json
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from rollbook.build.paths import site_source

NOT_KEPT = (
    "api/",
    "downloads/",
    "search/",
    "sitemap.xml.gz",
    "build.json",
    "sw.js",
    "404.html",
    ".",
)


def write(site: Path, build: str) -> None:
    paths = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    # A host may add to a page as it serves it, so only assets are checked against their hash.
    files = {
        path.removesuffix("index.html"): integrity(site / path)
        if path.startswith("assets/")
        else ""
        for path in paths
        if not path.startswith(NOT_KEPT) and "/pool/" not in path and not path.endswith(".map")
    }
    script = (site_source() / "site-overrides/service-worker.js").read_text(encoding="utf-8")
    known = json.dumps({"build": build, "files": files})
    (site / "sw.js").write_text(f"self.SITE = {known};\n{script}", encoding="utf-8")


def integrity(path: Path) -> str:
    return f"sha256-{b64encode(sha256(path.read_bytes()).digest()).decode()}"
