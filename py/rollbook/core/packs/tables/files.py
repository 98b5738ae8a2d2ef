"""The tables in a file."""

import json
import re
from collections.abc import Iterator
from dataclasses import replace
from html import unescape
from itertools import pairwise
from typing import Any

from rollbook.core.documents.saves import refuse_deep
from rollbook.core.errors import RollbookError, RulesError
from rollbook.core.packs.model import Findings
from rollbook.core.packs.tables import rolls
from rollbook.core.packs.tables.grids import RULE, SEPARATORS, Block, table_in
from rollbook.core.rules.places import Place, written

Table = dict[str, Any]

# From a chat or a note: a code fence, and Obsidian's name for a block.
MARKS = re.compile(r"^ *(?:```[a-z]*|\^[\w-]+) *$", re.M)
HEADING = re.compile(r"#{1,6} +[^\s|,;]")
LABEL = re.compile(r"[^\W\d][^:|\t]{0,60}: *")  # Over a list, in a file that begins with one.
NAMES_DICE = re.compile(rf"[|*\s\"]*(?:dice: *)?{rolls.DICE.pattern}", re.I)
FIRST_NUMBER = re.compile(r"[|*\s\"]*([0-9]+)(?![0-9]*d[0-9])")
OTHER_THINGS = {
    r"^pack: *(\{|\n +\w+:)": "this is a pack, and its name should end in .yaml",
    r"^\$output *=|^\w+\n +\S.*(\n +\S.*)*?(\^[0-9]|\{.+\|.+\})": (
        "this is a Perchance generator, not a plain list. Give each of its lists a file"
    ),
    r"\A\s*1\W[^\n]* 2\W[^\n]* 3\W[^\n]*\s*\Z": "these rows are all on one line. Give each its own",
}


def is_foundrys(text: str) -> bool:
    return text.lstrip().startswith("{") and '"results"' in text


def read_tables(name: str, text: str, found: Findings) -> list[Table]:
    """Each has its `rows`, and its `name` and `dice` if the file gives them."""
    if is_foundrys(text):
        return [_from_foundry(Place(name, 1), text)]
    for pattern, cause in OTHER_THINGS.items():
        if re.search(pattern, text[:5000], re.M):
            found.doubt(f"{name}: {cause}")
    separators = SEPARATORS
    if told := re.match(r'"?sep=(.)"?(?=\n)', text):  # Excel's own way to name it.
        separators, text = told[1], text[told.end() :]
    whole = Block(Place(name, 1), MARKS.sub("", text), separators)
    if found.is_lenient and (cause := _refusal(whole)):
        found.warnings.append(cause)
        return [table_in(whole, replace(found, warnings=[], is_literal=True))]
    return [table_in(it, found) for it in _blocks(whole)]


def _refusal(whole: Block) -> str:
    """What is more than a doubt: a reason why it can be read only at its word."""
    found = Findings(is_lenient=True)
    try:
        tables = [table_in(it, found) for it in _blocks(whole)]
    except RulesError as error:
        return error.problems[0]
    unfit = f"{whole.start.file}: its rolls don't fit its dice, or it doesn't name them"
    return [*found.problems, "" if all(map(rolls.is_whole, tables)) else unfit][0]


def tables_on_page(name: str, text: str) -> Iterator[Table]:
    """Those of a Markdown page that name their dice, and cover them. The rest are only to read."""
    for block in _blocks(Block(Place(name, 1), text)):
        lines = block.text.split("\n")
        kept = (it if "|" in it or (HEADING.match(it) and it == lines[0]) else "" for it in lines)
        if not RULE.search(grid := "\n".join(kept)):
            continue
        try:
            table = table_in(block._replace(text=grid), found := Findings())
        except RulesError:
            continue
        calls = re.search(r"\[\[(?![0-9]*d[0-9][-+0-9d]*\]\])", grid)
        is_sound = "dice" in table and not found.problems and not calls and rolls.is_whole(table)
        if is_sound and all(it["text"] for it in table["rows"]):
            yield table


def _blocks(whole: Block) -> list[Block]:
    """A table begins at a heading or a header, or where dice are named and the numbers restart."""
    lines = whole.text.split("\n")
    starts, has_dice, has_a_rule, last = [0], False, False, None
    is_labelled = LABEL.fullmatch(whole.text.lstrip().partition("\n")[0])
    for at, line in enumerate(lines):
        is_a_label = LABEL.fullmatch(line) and not "".join(lines[max(0, at - 1) : at]).strip()
        if HEADING.match(line) or (is_a_label and is_labelled):
            starts.append(at)
            has_dice, has_a_rule, last = False, False, None
        elif RULE.match(line):
            starts += [at - 1] if has_a_rule and starts[-1] < at - 2 else []
            has_a_rule = True
        elif NAMES_DICE.match(line):
            following = next(filter(None, map(FIRST_NUMBER.match, lines[at + 1 : at + 4])), None)
            if has_dice and last is not None and following and int(following[1][:9]) <= last:
                is_titled = not lines[at - 2].strip() and not FIRST_NUMBER.match(lines[at - 1])
                starts.append(at - is_titled)
            has_dice |= last is None
        elif number := FIRST_NUMBER.match(line):
            last = int(number[1][:9])
    each = (
        whole._replace(
            start=whole.start._replace(line=start + 1), text="\n".join(lines[start:stop])
        )
        for start, stop in pairwise([*starts, len(lines)])
    )
    # A heading with nothing under it is over the rest.
    full = [it for it in each if any(not HEADING.match(line.cells[0]) for line in it.lines)]
    return full if full and (full[1:] or starts[2:]) else [whole]


def _from_foundry(place: Place, text: str) -> Table:
    def plain(html: object) -> str:
        words = re.sub(
            r"@\w+\[[^\]]*\]\{([^}]*)\}", r"\1", re.sub(r"<[^<>]*>", " ", str(html or ""))
        )
        words = re.sub(r"\[\[/r(?:oll)? +([^\]#]+)[^\]]*\]\](?:\{[^}]*\})?", r"[[\1]]", words)
        return written(" ".join(unescape(words).split()), place)

    try:
        refuse_deep(text)
        given = json.loads(text)
        rows = [
            {
                "text": plain(it.get("text") or it.get("name") or it.get("description")),
                "roll": plain("-".join(map(str, dict.fromkeys(it["range"])))),
            }
            for it in given["results"]
        ]
    except (ValueError, LookupError, TypeError, AttributeError, RollbookError):
        cause = "this is not a whole Foundry RollTable. Export it again"
        raise RulesError([f"{place.file}: {cause}"]) from None
    parts = {"name": "name", "text": "description", "dice": "formula"}
    return {ours: it for ours, theirs in parts.items() if (it := plain(given.get(theirs)))} | {
        "rows": rows
    }
