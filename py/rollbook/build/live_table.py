"""What a page fetches at a live table, and the page that an invitation opens."""

from collections.abc import Sequence
from pathlib import Path

from rollbook import relays
from rollbook.build import assets
from rollbook.core.campaigns.evenings import SECRET_MARK
from rollbook.core.views.rendering import Views


def write(site: Path, build: str, urls: Sequence[str]) -> None:
    panel = _views().macro("panel.html", "panel", relays.hosts(urls), SECRET_MARK)
    assets.write_json(
        assets.folder(site, build) / "live-table.json", {"relays": urls, "html": panel}
    )


def joining(urls: Sequence[str]) -> str:
    return _views().macro("panel.html", "joining", relays.hosts(urls))


def _views() -> Views:
    return Views("rollbook.build")
