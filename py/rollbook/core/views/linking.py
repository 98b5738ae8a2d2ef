"""Links from rules text to the rules that it names. Works on HTML that we rendered."""

import re
from collections.abc import Collection, Mapping
from functools import cached_property
from html import escape, unescape

from rollbook.core.errors import RulesError
from rollbook.core.rules.records import Record
from rollbook.core.rules.text import RULE_KEY

# A signed die, as in "+1d6 forward", changes a pool: it isn't a roll of its own.
DICE = r"(?<![\w+−–-])[0-9]{0,2}d(?:4|6|8|10|12|20|66|100)(?:k[hl][0-9])?(?:[+−-][0-9]+)?(?!\w)"

UNBUILT = "my-game"  # The folder of the pages that draw a visitor's own game.

_TAG = re.compile(r"(<[^>]*>)")
_TAG_NAME = re.compile(r"<(/?)([a-z][\w-]*)")
_LINKED = re.compile(rf'(?:href|data-rule)="({RULE_KEY})"')
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_LEFT_ALONE = _HEADINGS | {"a", "button", "code", "label", "legend", "option", "pre", "rb-dice"}
_LEFT_ALONE |= {"summary", "svg", "textarea", "th", "var"}


def address(game: str, record: Record) -> str:
    """Where a record stands, from the site's root."""
    if record.owner:
        return f"packs/{record.owner}/#{record.anchor}"
    return f"{game}/{'' if record.page == 'index' else record.page + '/'}#{record.id}"


class Linker:
    def __init__(self, game: str, records: Mapping[str, Record], *, strict: bool = True) -> None:
        """Unless `strict`, a link to nothing is only words: a pack may remove any record."""
        self.game = game
        self.records = records
        self.strict = strict
        self.unbuilt: Collection[str] = ()  # A visitor's own packs, which share one page.
        self.is_unbuilt = False  # The whole game is one of those.

    def address(self, record: Record) -> str:
        if self.is_unbuilt:
            return f"{UNBUILT}/?game={self.game}#{self.own_anchor(record)}"
        own = record.owner in self.unbuilt
        return f"packs/#{record.anchor}" if own else address(self.game, record)

    @staticmethod
    def own_anchor(record: Record) -> str:
        """On a page that holds records of every kind."""
        return record.anchor if record.owner else f"{record.kind}-{record.id}"

    def mentions(self, html: str) -> str:
        """Link each rule where a card or section first names it, and make dice clickable."""
        seen: set[str] = set()
        card, inside = "", 0

        def link(found: re.Match[str]) -> str:
            if found["dice"]:
                return f"<rb-dice>{found[0]}</rb-dice>"
            key = self._keys[found[0]]
            if key in seen or key == card:
                return found[0]
            seen.add(key)
            return f'<a href="{key}">{found[0]}</a>'

        pieces = _TAG.split(html)
        for index, piece in enumerate(pieces):
            if index % 2 == 0:
                if not inside and piece.strip():
                    pieces[index] = self._pattern.sub(link, escape(unescape(piece), quote=False))
            elif tag := _TAG_NAME.match(piece):
                closing, name = tag.groups()
                key = linked[1] if (linked := _LINKED.search(piece)) else ""
                if name in _LEFT_ALONE:
                    inside += -1 if closing else 1
                if name in _HEADINGS or name == "article":
                    seen.clear()
                if name == "article":
                    card = key
                seen.add(key)
        return "".join(pieces)

    @staticmethod
    def dice(text: str) -> str:
        """A player's own text as HTML, with its dice clickable and nothing else."""
        return re.sub(DICE, r"<rb-dice>\g<0></rb-dice>", escape(str(text), quote=False))

    @staticmethod
    def unlinked(html: str) -> str:
        """For inside a control, where a tap must mean one thing."""
        return re.sub(r"</?a\b[^>]*>", "", html)

    def resolve(self, html: str, root: str) -> str:
        """Turn each `href="move:rage"` into a real address under `root`."""

        def real(found: re.Match[str]) -> str:
            if (pack := found[1].removeprefix("pack:")) != found[1]:
                page = f"#pack-{pack}" if pack in self.unbuilt else f"{pack}/"
                return f'<a href="{escape(root)}packs/{page}"'
            record = self.records.get(found[1]) or self._by_alias.get(found[1])
            if not record and not self.strict:
                return "<a"
            if not record:
                raise RulesError([f"{self.game} has no {found[1]}"])
            href = escape(root + self.address(record))
            return f'<a href="{href}" data-define="{self.game}/{record.key}"'

        return re.sub(rf'<a href="({RULE_KEY})"', real, html)

    @cached_property
    def _by_alias(self) -> dict[str, Record]:
        return {f"{it.kind}:{id}": it for it in self.records.values() for id in it.aliases}

    @cached_property
    def _keys(self) -> dict[str, str]:
        each = self.records.items()
        return {words: key for key, record in each for words in record.mentions() if words.strip()}

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        names = "|".join(map(re.escape, sorted(self._keys, key=len, reverse=True))) or "(?!)"
        return re.compile(rf"(?P<dice>{DICE})|(?<![\w&-])(?:{names})(?![\w-])")
