"""The MQTT brokers that a site's live tables go through."""

from collections.abc import Sequence
from urllib.parse import urlsplit

from rollbook.core.errors import InputError

PUBLIC = "wss://test.mosquitto.org:8081/mqtt"
NONE = "none"
MOST = 4


def chosen(given: Sequence[str]) -> list[str]:
    """With none given, the public one. `NONE` turns tables off."""
    if [it.strip().lower() for it in given] == [NONE]:
        return []
    for url in given:
        if not _is_address(url):
            raise InputError(
                f"“{url[:80]}” is not a relay's address. Give one such as wss://example.org/mqtt, "
                f"or only “{NONE}” to turn live tables off."
            )
    if len(urls := list(dict.fromkeys(given))) > MOST:
        raise InputError(f"A site can have up to {MOST} relays.")
    return urls or [PUBLIC]


def hosts(urls: Sequence[str]) -> list[str]:
    """What a page calls them."""
    return list(dict.fromkeys(urlsplit(it).hostname or "" for it in urls))


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_a_place = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return has_a_place and parts.scheme in ("ws", "wss") and len(url.split()) == 1
