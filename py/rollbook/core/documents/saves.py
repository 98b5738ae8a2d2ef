"""Documents as they leave and come back: in links and in files."""

import json
import re
from typing import Any

from rollbook.core.documents import link_dictionaries, links
from rollbook.core.errors import InputError, LimitError
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data

FORMAT = 1
MOST_BYTES = 5_000_000  # Of a character, or a link.
MOST_FILE_BYTES = 20_000_000  # A file holds logs too.
DEEPEST = 32
AROUND = 2  # The levels that a party or a backup puts around a character.


def to_json(data: object, indent: int | None = None, *, compact: bool = False) -> str:
    separators = (",", ":") if compact else None
    text = json.dumps(data, ensure_ascii=False, indent=indent, separators=separators)
    return text.encode(errors="backslashreplace").decode()  # A lone surrogate, as JSON writes it.


def to_link(data: dict[str, Any]) -> str:
    """The `N.DATA` of an address's fragment."""
    if not (dictionary := _dictionary_for(data)):
        return to_plain_link(data)
    content = to_json(data, compact=True).encode()
    refuse_large(len(content))
    return links.with_dictionary(content, dictionary, MOST_BYTES)


def to_plain_link(data: dict[str, Any]) -> str:
    """A `1.DATA`, which any program can read with zlib alone: for a link that is stored."""
    content = json.dumps(data, separators=(",", ":")).encode()
    refuse_large(len(content))
    return links.plain(content)


def _dictionary_for(data: dict[str, Any]) -> bytes | None:
    """That of a character's game, or of a party's first character's."""
    party = data.get("characters")
    first = party[0] if party and isinstance(party, list) else data
    game = first.get("game") if isinstance(first, dict) else None
    return link_dictionaries.newest(game) if isinstance(game, str) else None


def refuse_large(size: int, limit: int = MOST_BYTES) -> None:
    if size > limit:
        raise LimitError(f"That is larger than the limit of {limit // 1_000_000} MB.")


def refuse_unreadable(document: str) -> None:
    """Before a document is stored: whatever we write, inside a backup too, we must read again."""
    refuse_large(len(document.encode()))
    refuse_deep(document)


def link_in(text: str) -> str | None:
    """The `N.DATA` of a pasted address, which a mail program may have wrapped."""
    if text.lstrip().startswith(("{", "[")):
        return None
    found = re.search(r"#[cp]=([\w.\s-]*)", text)
    return "".join(found[1].split()) if found else None


def from_link(link: str) -> Any:
    refuse_large(len(content := links.content_of(link, MOST_BYTES)))
    if len(documents := from_json(content)) != 1:
        raise links.damaged()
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
    """What a file holds: it is one document, a party, or a backup with a list for each kind."""
    if isinstance(document, dict):
        if "characters" not in document:
            return [document]
        own: list[Any] = [document["characters"], document.get("screens", [])]
        if all(isinstance(it, list) for it in own):
            others = (it for key, held in document.items() for it in _listed_under(key, held))
            if found := [*own[0], *own[1], *others]:
                return found
    raise InputError("This is not a Rollbook character or party.")


def _listed_under(key: str, held: object) -> list[Data]:
    """A backup's key is its documents' kind, with an "s". Any other key is someone else's."""
    each = held if isinstance(held, list) and key != "screens" else []
    return [
        it for it in each if isinstance(it, dict) and f"{it.get('kind')}s" == key != "characters"
    ]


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


def of_game(game: Game[Any, Any], document: Any) -> Data:
    """The document itself, once it is known to be for `game`."""
    if (found := game_of(document)) != game.id:
        raise InputError(f"This character is for “{found[:40]}”, not for {game.rules.about.name}.")
    return dict(document)


def open_character(game: Game[Any, Any], document: Any) -> Data:
    """The document itself, once it is known that `game` can show it."""
    game.open(character := of_game(game, document))
    return character


def refuse_deep(text: str, levels: int = DEEPEST) -> None:
    """Before parsing: in a browser, the parser's recursion would kill the engine outright."""
    brackets = (
        re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text).replace("{", "[").replace("}", "]")
    )
    for _ in range(levels):
        brackets = brackets.replace("[]", "")
    if "[]" in brackets or "[" * levels in brackets:
        raise LimitError(f"This nests deeper than the limit of {DEEPEST} levels.")
