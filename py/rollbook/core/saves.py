"""Characters as they leave and come back: in links and in files."""

import json
import re
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass, field
from typing import Any

from rollbook.core.characters import FORMAT
from rollbook.core.errors import InputError, LimitError, RulesError
from rollbook.core.game import Character, Game
from rollbook.core.structure import structure

LINK_VERSION = "1"
MOST_BYTES = 5_000_000  # Of a character, or a link.
MOST_FILE_BYTES = 20_000_000  # A file holds logs too.
DEEPEST = 32
AROUND = 2  # The levels that a party or a backup puts around a character.


@dataclass(frozen=True, kw_only=True)
class Saved:
    """The keys of every game's characters. A game adds those that its sheet reads."""

    format: int
    game: str
    seed: str
    name: str
    labels: dict[str, str] = field(default_factory=dict)
    choices: dict[str, Any] = field(default_factory=dict)

    def label(self, id: str) -> str:
        return self.labels.get(id, id)


def to_json(data: object, indent: int | None = None, *, compact: bool = False) -> str:
    separators = (",", ":") if compact else None
    text = json.dumps(data, ensure_ascii=False, indent=indent, separators=separators)
    return text.encode(errors="backslashreplace").decode()  # A lone surrogate, as JSON writes it.


def to_link(data: dict[str, Any]) -> str:
    """The `1.DATA` of an address's fragment."""
    content = json.dumps(data, separators=(",", ":")).encode()
    refuse_large(len(content))
    packed = zlib.compress(content, 9)
    return f"{LINK_VERSION}.{urlsafe_b64encode(packed).decode().rstrip('=')}"


def refuse_large(size: int, limit: int = MOST_BYTES) -> None:
    if size > limit:
        raise LimitError(f"That is larger than the limit of {limit // 1_000_000} MB.")


def refuse_unreadable(document: str) -> None:
    """Before a document is stored: whatever we write, inside a backup too, we must read again."""
    refuse_large(len(document.encode()))
    refuse_deep(document)


def link_in(text: str) -> str | None:
    """The `1.DATA` of a pasted address, which a mail program may have wrapped."""
    if text.lstrip().startswith(("{", "[")):
        return None
    found = re.search(r"#[cp]=([\w.\s-]*)", text)
    return "".join(found[1].split()) if found else None


def from_link(link: str) -> Any:
    version, _, data = link.partition(".")
    if version != LINK_VERSION and version.isdecimal() and data:
        raise InputError("This link is from a newer Rollbook. Reload the page and try again.")
    damaged = InputError("This link is damaged or cut short. Ask for it to be sent again.")
    stream = zlib.decompressobj()
    try:
        unpacked = stream.decompress(urlsafe_b64decode(data + "=="), MOST_BYTES + 1)
    except (zlib.error, ValueError):
        raise damaged from None
    refuse_large(len(unpacked))
    if not stream.eof:
        raise damaged
    documents = from_json(unpacked)
    if len(documents) != 1:
        raise damaged
    return documents[0]


def from_json(content: bytes) -> list[Any]:
    """The documents in a file: one, or one after another as `--count` writes them."""
    refuse_large(len(content), MOST_FILE_BYTES)
    documents, end = [], 0
    try:
        text = content.decode(json.detect_encoding(content)).rstrip()
        refuse_deep(text, DEEPEST + AROUND)
        while end < len(text):
            start = json.decoder.WHITESPACE.match(text, end).end()  # type: ignore[attr-defined]
            document, end = json.JSONDecoder().raw_decode(text, start)
            documents.append(document)
    except UnicodeDecodeError:
        raise InputError("This is not UTF-8 text. Save it as UTF-8 and try again.") from None
    except json.JSONDecodeError as error:
        raise InputError(f"This is not JSON. Line {error.lineno}: {error.msg}.") from None
    except ValueError:
        raise LimitError("This holds a number that is too long.") from None
    return documents


def members(document: Any) -> list[Any]:
    """What a document holds: it is a character, a party, or a backup with GM's screens too."""
    if isinstance(document, dict):
        lists: list[Any] = [document.get("characters"), document.get("screens", [])]
        if "characters" not in document:
            return [document]
        if all(isinstance(it, list) for it in lists) and any(lists):
            return [*lists[0], *lists[1]]
    raise InputError("This is not a Rollbook character or party.")


def is_screen(document: dict[str, Any]) -> bool:
    return document.get("kind") == "screen"


def game_of(document: Any) -> str:
    if not isinstance(document, dict) or not {"format", "game"} <= document.keys():
        raise InputError("This is not a Rollbook character: it needs a “format” and a “game”.")
    if isinstance(document["format"], int) and document["format"] > FORMAT:
        raise InputError(
            f"This character is in format {document['format']}, from a newer Rollbook."
        )
    if document["format"] != FORMAT:
        raise InputError(f"This character's “format” should be the number {FORMAT}.")
    return str(document["game"])


def open_character(game: Game[Any], document: Any) -> Character:
    """The document itself, once it is known that `game` can show it."""
    if (found := game_of(document)) != game.id:
        raise InputError(f"This character is for “{found[:40]}”, not for {game.rules.about.name}.")
    try:
        structure(document, Saved, strict=False)
        game.sheet(document)
    except RulesError as error:
        raise InputError(f"This character is damaged. {'; '.join(error.problems[:5])}.") from None
    return dict(document)


def refuse_deep(text: str, levels: int = DEEPEST) -> None:
    """Before parsing: in a browser, the parser's recursion would kill the engine outright."""
    brackets = (
        re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text).replace("{", "[").replace("}", "]")
    )
    for _ in range(levels):
        brackets = brackets.replace("[]", "")
    if "[]" in brackets or "[" * levels in brackets:
        raise LimitError(f"This nests deeper than the limit of {DEEPEST} levels.")
