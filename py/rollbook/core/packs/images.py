"""A pack's images. Each goes into its page whole, so a browser's own packs show them too."""

import re
from base64 import b64encode
from urllib.parse import unquote

from rollbook.core.errors import InputError
from rollbook.core.packs import files
from rollbook.core.words import did_you_mean

LARGEST = 1_000_000
MOST_IN_ALL = 10_000_000
SIGNATURES = {b"\x89PNG": "png", b"\xff\xd8\xff": "jpeg", b"GIF8": "gif", b"RIFF": "webp"}
# An <img> runs none of these. They are refused for whoever opens the image by itself.
LIVE = re.compile(r"<(\w+:)?(script|foreignObject)|[\s\"']on\w+\s*=|javascript:|<!ENTITY", re.I)


class Images:
    def __init__(self, held: files.Files) -> None:
        self._held, self._used = held, 0

    def address(self, wanted: str, largest: int = LARGEST) -> str:
        if not (name := files.called(unquote(wanted), list(self._held))):
            hint = did_you_mean(wanted, (it.rpartition("/")[2] for it in self._held))
            raise InputError(f"there is no image “{wanted[:60]}” in this pack's folder{hint}")
        if (content := self._held[name]) is None or len(content) > largest:
            raise InputError(f"{wanted} is larger than the limit of {largest // 1000:,} KB")
        self._used += len(content)
        if self._used > MOST_IN_ALL:
            raise InputError(f"a pack's pages show up to {MOST_IN_ALL // 10**6} MB of images")
        kind = next((it for start, it in SIGNATURES.items() if content.startswith(start)), "")
        if not kind:
            kind = "svg+xml"
            if b"<svg" not in content:
                raise InputError(f"{wanted} is not a PNG, JPEG, GIF, WebP or SVG")
            if LIVE.search(content.decode(errors="replace")):
                raise InputError(f"{wanted} holds a script, and an SVG can't. Save it as plain SVG")
        return f"data:image/{kind};base64,{b64encode(content).decode()}"
