"""Standard output and error, when they can't take what we write."""

import codecs
import sys
import unicodedata
from contextlib import suppress
from io import TextIOWrapper

# One character for one, so that columns stay in line. A suit is the letter that `--card` takes.
STAND_INS = dict(zip("█━−–—‘’“”×·•›→♣♦♥♠", "#----''\"\"x**>>CDHS", strict=True))


def allow_any_text() -> None:
    """A Windows pipe is not UTF-8. What its encoding lacks is written as the nearest ASCII."""
    codecs.register_error("nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="nearest")


def drop_unwritable() -> None:
    """Or Python would try the write again as it exits, and print a traceback."""
    try:
        sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    lacking = error.object[error.start : error.end]
    bare = "".join(STAND_INS.get(it) or unicodedata.normalize("NFD", it)[0] for it in lacking)
    return bare.encode("ascii", "replace").decode(), error.end
