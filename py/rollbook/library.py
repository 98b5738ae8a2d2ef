"""Documents coming in from files and links, and going out as links. They may be of any game."""

from base64 import b64decode
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rollbook import games
from rollbook.core.documents import kinds, links, saves, stored
from rollbook.core.errors import InputError, RulesError
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.inputs.structure import structure


@dataclass(frozen=True, kw_only=True)
class OwnPack:
    """A visitor's pack, in a backup."""

    id: str
    name: str
    label: str  # The name of its file or folder.
    on: bool
    files: dict[str, str]  # In base64.


def library(request: Request) -> Reply:
    form = request.form
    if request.action == "link":
        link = saves.to_link(stored.document_in(form.text("json")))
        return Reply(state={"link": link, "fits_chat": len(link) <= links.CHAT_LINK})
    found = offers(
        read(b64decode(form.text("file"))) if form.flag("file") else pasted(form.text("text"))
    )
    return Reply(state=found)


def pasted(text: str) -> list[Any]:
    """The documents in JSON, or in a link."""
    if link := saves.link_in(text):
        return [saves.from_link(link)]
    return read(text.encode(errors="replace"))


def read(content: bytes) -> list[Any]:
    if not (documents := saves.from_json(content)):
        raise InputError("This is empty.")
    return documents


def offers(documents: list[Any]) -> list[dict[str, Any]]:
    """A record for everything in the documents. One fault refuses them all."""
    found = []
    for document in documents:
        packs = _own_packs(document)
        only_packs = packs and not any(
            it for key, it in document.items() if key not in ("format", "own_packs")
        )
        members = [] if only_packs else saves.members(document)
        found += [_record(it) for it in members]
        found += [{"kind": "pack", **vars(it)} for it in packs]
    return found


def _own_packs(document: Any) -> list[OwnPack]:
    """Those in a backup. Their rules are checked only if the visitor keeps them."""
    if not isinstance(document, dict) or not {"characters", "own_packs"} <= document.keys():
        return []
    try:
        packs = structure(document["own_packs"], list[OwnPack], strict=False)
        for pack in packs:
            for content in pack.files.values():
                b64decode(content, validate=True)
    except (RulesError, ValueError):
        raise InputError("A pack in this backup, under “own_packs”, is damaged.") from None
    return packs


def _record(document: Any) -> dict[str, Any]:
    game = games.load(saves.game_of(document))
    kind = kinds.kind_for(game, document)
    record: dict[str, Any] = stored.record(
        game, kind.id, document, *kind.listing(kind.open(document))
    )
    record = record | _envelope(document)
    if kind.id == stored.CHARACTER or (kind.many and record["id"]):
        return record
    # It is some page's own, and that page knows it by its id.
    return record | {"id": stored.home_id(game.id, kind.id, document.get("place"))}


def _envelope(document: dict[str, Any]) -> dict[str, Any]:
    found = {
        key: it if isinstance(it := document.get(key), str) else ""
        for key in ("id", "updated", "party")
    }
    log = list(_log(document.get("log", [])))
    saves.refuse_deep(saves.to_json({"log": log}))
    return found | {"log": log, "from_file": "log" in document}


def _log(log: Any) -> Iterator[dict[str, Any]]:
    for line in log if isinstance(log, list) else [log]:
        if not isinstance(line, dict) or not all(
            isinstance(line.get(k), str) for k in ("text", "at")
        ):
            raise InputError("The “log” is damaged: each line needs a “text” and an “at”.")
        yield line
