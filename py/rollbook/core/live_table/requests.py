"""The engine's answer for a document that is at a live table.

A game whose rules need two people has a package `live_table`. It may name a subclass of its `Play`
as `PLAY`, and one of `Host` as `HOST`.
"""

from collections.abc import Iterable
from dataclasses import replace
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from rollbook.core.characters.play import Play
from rollbook.core.documents import saves, stored, undoing
from rollbook.core.documents.kind import Kind
from rollbook.core.documents.turn import Member
from rollbook.core.events import Refusal
from rollbook.core.game import Game
from rollbook.core.inputs.actions import OVERRULE
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.inputs.structure import Data, prepare
from rollbook.core.live_table import shown
from rollbook.core.live_table.host import Host
from rollbook.core.live_table.seat import Seated
from rollbook.core.live_table.table import GM, Table, heard
from rollbook.core.widgets.document import document, record_of

AnyGame = Game[Any, Any]
PRIVATE = "notes"  # A character's never leave the device that they were written on.
CATCH_UP = "catch-up"  # An action, for whenever the table has changed.
OWNERS_ONLY = ("show", "markdown", "undo", "replace", "share", "copy")


def answer(game: AnyGame, name: str, request: Request) -> Reply:
    game.views.include("rollbook.core.campaigns")
    game.views.include("rollbook.core.live_table")
    if name == "shown":
        return Reply({"shown": shown.html(game, request.state["shown"], request.form.text("root"))})
    kind = _kind(game, name)
    kind.table = table = heard(request.state["live_table"], Table)
    table.host = kind if isinstance(kind, Host) else None
    with game.views.wording().refusals():
        _refuse_what_isnt_theirs(kind, request.action.removeprefix(OVERRULE).partition(":")[0])
        if request.action == "share":
            return Reply(state=_shared(kind, request))
        if request.action == "copy":
            return _copied(kind, request)
    if request.action == CATCH_UP and CATCH_UP not in kind.actions:
        return Reply()
    reply = document(kind, request)
    return _retold(kind, request, reply) if request.action == "undo" else reply


def import_everything(kinds: Iterable[type[AnyGame]]) -> None:
    """For a snapshot."""
    prepare(Table)
    for kind in kinds:
        _own_package(kind)


def _own_package(game: AnyGame | type[AnyGame]) -> ModuleType | None:
    name = f"{game.package()}.live_table"
    return import_module(name) if find_spec(name) else None


def _kind(game: AnyGame, name: str) -> Kind[Any, Any]:
    if own := _own_package(game):
        game.views.include(own.__name__)
    if name == stored.CAMPAIGN:
        host: Host = getattr(own, "HOST", Host)(game)
        return host
    play: Play[Any, Any] = getattr(own, "PLAY", game.play_module.PLAY)(game)
    return play


def _refuse_what_isnt_theirs(kind: Kind[Any, Any], verb: str) -> None:
    sender = kind.table.sender
    if sender and (verb in OWNERS_ONLY if sender == GM else verb not in kind.requests):
        raise Refusal("not_for_asking")
    if not sender and verb in kind.requests:
        raise Refusal("gone")
    if kind.table.is_copy and verb not in ("show", "markdown", "share", "copy"):
        raise Refusal("played_elsewhere")


def _retold(kind: Kind[Any, Any], request: Request, undone: Reply) -> Reply:
    was, now = (stored.document_in(it["data"]) for it in (request.state, undone.state))
    tap = kind.after_undoing(kind.open(was), kind.open(now)) if isinstance(kind, Seated) else None
    sent = tap and {"record": GM, "id": f"{request.seed}-sent", **tap._asdict()}
    return replace(undone, entry={"sent": sent}) if sent else undone


def _shared(kind: Kind[Any, Any], request: Request) -> Data:
    """What other devices are sent of it."""
    data = saves.of_game(kind.game, stored.document_in(request.state["data"]))
    if isinstance(kind, Host):
        kind.party = [Member(**it) for it in request.state.get("party", ())]
        return kind.shared(kind.open(data))
    return {"copy": saves.to_json(_without_private(data), compact=True)}


def _copied(kind: Kind[Any, Any], request: Request) -> Reply:
    """A character as another device has it. With `undoably`, it is a line of the log."""
    held = request.state.get("data")
    old = stored.document_in(held) if held else {}
    theirs = saves.of_game(kind.game, stored.document_in(request.form.text("data")))
    new = _without_private(theirs) | {key: old[key] for key in old.keys() & {PRIVATE}}
    record = record_of(kind, new, kind.open(new))
    if new == old:
        return Reply()
    entry = {"text": kind.game.views.wording()("replaced"), "undo": undoing.patch(old, new)}
    return Reply(state=record, entry=entry if old and request.form.flag("undoably") else None)


def _without_private(character: Data) -> Data:
    # A "kind" would make it some other sort of document, once it was in a backup.
    return {key: it for key, it in character.items() if key not in (PRIVATE, "kind")}
