"""The manual on a site that hides all our games: only the pages that aren't about them."""

import re
from posixpath import dirname, join, normpath
from typing import Any

from rollbook import games

FOR_ANY_SITE = ("index", "campaigns", "live-table", "browsers", "notation", "tables", "games")
OF_OUR_GAMES = re.compile(r"<!-- our games -->.*?<!-- end -->", re.DOTALL)


def is_cut() -> bool:
    return set(games.built_in()) <= set(games.hidden)


def is_left_out(path: str) -> bool:
    page = re.fullmatch(r"manual/(.*)\.md", path)
    return is_cut() and (path == "assets/sheets.png" or bool(page and page[1] not in FOR_ANY_SITE))


def menu(entries: list[Any]) -> list[Any]:
    return [it for it in entries if not is_left_out(str(it))]


def text(markdown: str, path: str) -> str:
    def link(found: re.Match[str]) -> str:
        return found[1] if is_left_out(normpath(join(dirname(path), found[2]))) else found[0]

    if not is_cut():
        return markdown
    return re.sub(r"\[([^\[\]]*)\]\(([\w./-]+\.md)[^)]*\)", link, OF_OUR_GAMES.sub("", markdown))
