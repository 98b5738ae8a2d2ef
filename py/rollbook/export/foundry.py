"""Tables and moves as Foundry VTT's documents, one to a file, for its Import Data.

The fields are those of @league-of-foundry-developers/foundry-vtt-types 13.345.1. They have not
been tried in Foundry.
"""

import re
from hashlib import sha256
from html import escape
from typing import Any

from lxml import etree

from rollbook.core.chance import notation
from rollbook.core.chance.notation.tree import D66, FUDGE, Node, Pool
from rollbook.core.game import Game
from rollbook.core.rules.records import Record
from rollbook.core.rules.tables import Row, Table
from rollbook.export import reading, rows

VERSION = "13.345"
STATS = {"coreVersion": VERSION}  # Without this, an import migrates the data as if from before 10.
HTML = 1  # Of JOURNAL_ENTRY_PAGE_FORMATS.
SORT_STEP = 100_000
# Foundry makes a roll of "[[", a link or an embed of "@Word[", and a link of an address.
ENRICHED = re.compile(r"\[(?=\[)|@|:(?=//)|(?<=www)\.|&amp;(?=\w+\[)", re.I)


def roll_table(game: Game[Any, Any], table: Table) -> dict[str, Any]:
    about = reading.plain(game, game.views.prose(table.text), table)
    results = [
        {
            "_id": _id(game, f"{table.key} {low}"),
            "type": "text",
            "name": "",
            "description": _result(game, row),
            "weight": high - low + 1,
            "range": [low, high],
            "drawn": False,
        }
        for low, high, row in rows.numbered(table)
    ]
    return {
        "name": table.name.strip() or table.id,
        "description": _html(about) + _terms(game),
        "formula": formula(notation.parse(table.dice)) if table.dice else f"1{rows.dice(table)}",
        "replacement": True,
        "displayRoll": True,
        "results": results,
        "_stats": STATS,
    }


def moves(game: Game[Any, Any]) -> list[Record]:
    return [record for record in game.rules.records.values() if record.kind == "move"]


def journal(game: Game[Any, Any]) -> dict[str, Any]:
    """A page for each move, and one of credits."""
    pages = [
        (it.key, it.name.strip() or it.id, _html(reading.card(game, it))) for it in moves(game)
    ]
    pages.append(("credits", "Credits and licences", _terms(game)))
    return {
        "name": f"{game.rules.about.name}: moves",
        "pages": [
            {
                "_id": _id(game, key),
                "name": name,
                "type": "text",
                "title": {"show": True, "level": 1},
                "text": {"format": HTML, "content": content},
                "sort": number * SORT_STEP,
            }
            for number, (key, name, content) in enumerate(pages, 1)
        ],
        "_stats": STATS,
    }


def formula(node: Node, *, inner: bool = False) -> str:
    """Our notation in Foundry's, which has no d66, explodes with x, and doesn't round down."""
    if isinstance(node, int):
        return str(node)
    if isinstance(node, Pool):
        return _pool(node)
    left, right = formula(node.left, inner=True), formula(node.right, inner=True)
    if node.sign == "/":
        return f"floor({left} / {right})"
    return f"({left} {node.sign} {right})" if inner else f"{left} {node.sign} {right}"


def _pool(pool: Pool) -> str:
    keep = f"k{'l' if pool.lowest else 'h'}{pool.keep}" if pool.keep < pool.count else ""
    die = "df" if pool.faces == FUDGE else f"d{len(pool.faces)}{'x' * pool.explodes}"
    if pool.again or pool.successes is not None or not _is_whole(pool):
        return _sorted(pool, keep)
    if pool.faces != D66 and not (keep and pool.explodes):
        return f"{pool.count}{die}{keep}"
    # Each die apart: Foundry would count an explosion as a die of its own, to keep or drop.
    one = "(1d6 * 10 + 1d6)" if pool.faces == D66 else f"1{die}"
    return one if pool.count == 1 else f"{{{', '.join([one] * pool.count)}}}{keep}"


def _is_whole(pool: Pool) -> bool:
    return isinstance(pool.faces, range) or pool.faces in (D66, FUDGE)


def _sorted(pool: Pool, keep: str) -> str:
    """Dice that are rerolled or counted. Those that are rerolled for good have lost those faces."""
    sides = max(pool.faces)
    marks = [f"rr{it}" for it in range(1, sides) if it not in pool.faces]
    marks += [f"r{it}" for it in sorted(pool.again)]
    if pool.successes is not None:
        low, high = min(pool.successes, default=sides + 1), max(pool.successes, default=sides)
        marks.append(
            f"cs>={low}" if high == sides else f"cs<={high}" if low < high else f"cs={low}"
        )
    return f"{pool.count}d{sides}{''.join(marks)}{keep}"


def _result(game: Game[Any, Any], row: Row) -> str:
    def roll(typed: str) -> str:
        return f"[[{formula(notation.parse(typed))}]]"

    text = rows.marked_up(game, row.text, _text, roll, lambda it: _text(f"(roll on {it.name})"))
    return f"<p>{text}</p>" + (row.note and f"<p><em>{_text(row.note)}</em></p>")


def _terms(game: Game[Any, Any]) -> str:
    return _html(reading.plain(game, f"<p>{game.views.prose(game.rules.about.terms)}</p>"))


def _html(card: reading.Element) -> str:
    for link in card.iter("a"):
        if "://" not in link.get("href", ""):
            link.tag = "span"
    etree.strip_tags(card, "span")
    html = etree.tostring(card, encoding="unicode", method="html")
    pieces = re.split(r"(<[^>]*>)", " ".join(html.split()))
    return "".join(it if index % 2 else _inert(it) for index, it in enumerate(pieces))


def _text(text: str) -> str:
    return _inert(escape(text, quote=False))


def _inert(escaped: str) -> str:
    """Foundry searches each text node alone, so a span hides a mark from it."""
    return re.sub(r"\[$", "<span>[</span>", ENRICHED.sub(r"<span>\g<0></span>", escaped))


def _id(game: Game[Any, Any], key: str) -> str:
    return sha256(f"{game.id} {key}".encode()).hexdigest()[:16]
