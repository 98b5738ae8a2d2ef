"""What `[[name]]` and `[[name|words]]` lead to, in the GM's own text."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from rollbook.core.campaigns.notes import Notebook
from rollbook.core.documents.turn import Member
from rollbook.core.game import Game
from rollbook.core.rules.adventures import NOTE_LINK
from rollbook.core.words import folded


class Link(NamedTuple):
    to: Literal["note", "member", "rule", "nothing"]
    id: str  # For a rule its key, and for nothing the name.
    words: str


class Links:
    """A note comes first, then one of the party, and then a rule, by its name or its key."""

    def __init__(self, game: Game[Any, Any], notebook: Notebook, party: Sequence[Member]) -> None:
        self._game, self._notebook, self._party = game, notebook, party

    def follow(self, name: str, words: str = "") -> Link:
        wanted, words = folded(name), words or name
        if id := self._notebook.find(name):
            return Link("note", id, words)
        if id := next((it.id for it in self._party if folded(it.name) == wanted), ""):
            return Link("member", id, words)
        if key := _rules_by_name(self._game).get(wanted):
            return Link("rule", key, words)
        return Link("nothing", name.strip(), words)

    def pieces(self, text: str) -> list[str | Link]:
        pieces: list[str | Link] = []
        at = 0
        for found in NOTE_LINK.finditer(text):
            pieces += [text[at : found.start()], self.follow(found["name"], found["words"])]
            at = found.end()
        return [*pieces, text[at:]]


@lru_cache(maxsize=8)
def _rules_by_name(game: Game[Any, Any]) -> dict[str, str]:
    """Of two with one name, the one that is more often looked for."""
    records = sorted(game.rules.records.values(), key=lambda it: it.search_weight)
    return {folded(name): it.key for it in records for name in (it.name, it.key)}


def unlinked(text: str) -> str:
    return NOTE_LINK.sub(lambda found: found["words"] or found["name"], text)


def written(name: str, words: str = "") -> str:
    """A link, or only its words if the name can't stand in one."""
    link = f"[[{name}|{words}]]" if words and words != name else f"[[{name}]]"
    found = NOTE_LINK.fullmatch(link)
    return link if found and found["name"] == name else words or name


def renamer(old: str, new: str) -> Callable[[str], str]:
    def renamed(found: re.Match[str]) -> str:
        return written(new, found["words"]) if folded(found["name"]) == folded(old) else found[0]

    return lambda text: NOTE_LINK.sub(renamed, text)
