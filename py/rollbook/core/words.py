"""Numbers and lists as people write them."""

import re
import unicodedata
from collections.abc import Iterable
from fractions import Fraction
from functools import lru_cache


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def listed(words: Iterable[str], joiner: str = "and") -> str:
    *first, last = [*words] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def percent(chance: Fraction, digits: int = 0) -> str:
    """A chance that never rounds to impossible or certain unless it is."""
    step = Fraction(1, 10**digits)
    if 0 < chance * 100 < step / 2:
        return f"<{float(step):.{digits}f}%"
    if 0 < (1 - chance) * 100 <= step / 2:
        return f">{float(100 - step):.{digits}f}%"
    return f"{float(int(chance * 100 / step + Fraction(1, 2)) * step):.{digits}f}%"


def plain_signs(typed: str) -> str:
    """Typed text with full-width forms and every kind of dash made ASCII."""
    return re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", typed))


@lru_cache(maxsize=8192)  # A campaign folds each of its names at every tap.
def folded(name: str) -> str:
    """The same for every way of typing a name: its case, accents, quotes and spaces aside."""
    letters = unicodedata.normalize("NFKD", name).casefold().replace("’", "'")
    return " ".join("".join(it for it in letters if not unicodedata.combining(it)).split())


def slug(name: str) -> str:
    """Lower case with hyphens, and no accents."""
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", letters.lower().replace("'", "")))


def did_you_mean(typed: str, among: Iterable[str]) -> str:
    """The end of a message about a mistyped id, or nothing if none is close."""
    from difflib import get_close_matches  # On demand: only a pack's mistakes need it.

    # A pack's prefix and a record's kind are easily left off.
    ids = {re.sub(r"[^:/]*/", "", id).casefold(): str(id) for id in among}
    wanted = re.sub(r"[^:/]*/", "", typed[:100]).casefold()
    close = get_close_matches(wanted, ids, n=1, cutoff=0.75)
    close = close or [id for id in ids if id.partition(":")[2] == wanted][:1]
    return f". Did you mean {ids[close[0]]}?" if close else ""
