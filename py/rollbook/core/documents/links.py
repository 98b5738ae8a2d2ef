"""The `N.DATA` of an address, to and from the JSON that it holds. `formats.md` defines it."""

import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress

from rollbook.core.documents import link_dictionaries
from rollbook.core.errors import InputError

PLAIN, WITH_DICTIONARY = "1", "2"
CHAT_LINK = 1900  # Discord takes 2,000 characters, and the site's address needs some of them.
# A document may hold plain links, which can't be deflated again. So format 2 holds their JSON,
# between two bytes that JSON never has.
_INNER_LINK = re.compile(rb'"(1\.[\w-]{100,})"')
_INNER_JSON = re.compile(rb"\x01([^\x01\x02]{200,})\x02")


def plain(content: bytes) -> str:
    return _written(PLAIN, zlib.compress(content, 9))


def with_dictionary(content: bytes, dictionary: bytes, limit: int) -> str:
    stream = zlib.compressobj(9, zdict=dictionary)
    return _written(WITH_DICTIONARY, stream.compress(_unfolded(content, limit)) + stream.flush())


def content_of(link: str, limit: int) -> bytes:
    """It stops once it has more than `limit` bytes."""
    version, _, data = link.partition(".")
    if version not in (PLAIN, WITH_DICTIONARY) and version.isdecimal() and data:
        raise InputError("This link is from a newer Rollbook. Reload the page and try again.")
    try:
        packed = urlsafe_b64decode(data + "==")
        dictionary = _dictionary_in(packed) if version == WITH_DICTIONARY else b""
        content = (stream := zlib.decompressobj(zdict=dictionary)).decompress(packed, limit + 1)
    except (zlib.error, ValueError):
        raise damaged() from None
    if len(content) > limit:
        return content
    if not stream.eof:
        raise damaged()
    return _INNER_JSON.sub(_folded, content) if dictionary else content


def damaged() -> InputError:
    return InputError("This link is damaged or cut short. Ask for it to be sent again.")


def _written(version: str, packed: bytes) -> str:
    return f"{version}.{urlsafe_b64encode(packed).decode().rstrip('=')}"


def _dictionary_in(packed: bytes) -> bytes:
    """zlib's header is two bytes, and then the checksum of its dictionary."""
    if len(packed) < 6:
        raise damaged()
    if not (dictionary := link_dictionaries.named(int.from_bytes(packed[2:6]))):
        raise InputError(
            "This link is damaged, or is from a newer Rollbook or another site. "
            "Reload the page, or ask for it to be sent again."
        )
    return dictionary


def _unfolded(content: bytes, limit: int) -> bytes:
    """With each inner link as its JSON, if that gives the very link back and there is room."""
    room = limit - len(content)

    def unfold(link: re.Match[bytes]) -> bytes:
        nonlocal room
        with suppress(InputError):
            inner = b"\x01%b\x02" % content_of(link[1].decode(), max(room, 0))
            room -= len(inner)
            if room >= 0 and (found := _INNER_JSON.fullmatch(inner)) and _folded(found) == link[0]:
                return inner
        return link[0]

    return _INNER_LINK.sub(unfold, content)


def _folded(inner: re.Match[bytes]) -> bytes:
    return f'"{plain(inner[1])}"'.encode()
