"""Any document on a page. The page stores; this works out what to store and what to show.

A request's state is `{data, undo, merge}`: the stored text, and two parts of its log's last line.
It may have a `party` of saved characters. With `unseen`, nothing is drawn.
"""

import json
from dataclasses import replace
from typing import Any

from rollbook.core.documents import hand_edits, saves, stored, undoing
from rollbook.core.documents.kind import Kind
from rollbook.core.documents.turn import Member, Turn
from rollbook.core.errors import InputError
from rollbook.core.events import Objection
from rollbook.core.inputs.actions import OVERRULE, parse
from rollbook.core.inputs.fields import read
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.inputs.structure import Data

AnyKind = Kind[Any, Any]


def document(kind: AnyKind, request: Request) -> Reply:
    held, form, say = request.state or {}, request.form, kind.game.views.wording()
    kind.party = [Member(**it) for it in held.get("party", ())]
    with say.refusals():
        old = _stored(kind, request, held.get("data"))
        viewer = kind.viewer and read(kind.viewer, form, kind.rules)
        if request.action == "markdown":
            return Reply(files=kind.files(_opened(kind, request, old)[0], old, form))
        if request.action == "undo":
            new = undoing.undone(old, held.get("undo") or "")
            return _reply(
                kind, request, new, _opened(kind, request, new)[0], viewer, say=say("undone")
            )
        if request.action == "replace":
            new = saves.of_game(kind.game, stored.document_in(form.text("data")))
            entry = {"text": say("replaced"), "undo": undoing.patch(old, new)}
            return _reply(
                kind, request, new, kind.open(new), viewer, say=entry["text"], entry=entry
            )
        state, trouble = _opened(kind, request, old)
    if request.action == "show":
        shown = _view(kind, request, state, viewer)
        begun = None if held.get("data") else record_of(kind, old, state)
        notice = {"notice": kind.game.views.prose(trouble)} if kind.expendable else {}
        return replace(shown, slots={**shown.slots, **notice}, state=begun)
    turn = Turn(kind.game, state, request.seed, viewer, party=kind.party, table=kind.table)
    return _acted(kind, request, old, turn)


def record_of(kind: AnyKind, data: Data, state: Any) -> dict[str, str]:
    return stored.record(kind.game, kind.id, data, *kind.listing(state))


def _acted(kind: AnyKind, request: Request, old: Data, turn: Turn[Any, Any]) -> Reply:
    held, say = request.state or {}, kind.wording(turn.state)
    pressed = request.action.removeprefix(OVERRULE)
    turn.overruled = pressed != request.action
    with say.refusals():
        actions = {**hand_edits.actions_for(kind), **kind.actions}
        try:
            kind.apply(turn, parse(actions, pressed, request.form, kind.rules))
        except Objection as objection:
            return _objected(kind, request, old, turn.viewer, say.line([objection.reason]))
    if not turn.events and not turn.is_silent:  # Only the view has changed, if anything has.
        return _view(kind, request, turn.state, turn.viewer)
    turn.events.sort(key=lambda it: it.kind == "overruled")  # A phone shows only a line's start.
    new, text = old | kind.to_data(turn.state), kind.wording(turn.state).line(turn.events)
    if not turn.events:
        return _reply(kind, request, new, turn.state, turn.viewer)
    # A stretch of typing in one field is one line, which each pause rewrites.
    stretch = request.form.text("stretch")
    start = undoing.undone(old, held["undo"]) if stretch and stretch == held.get("merge") else old
    entry = {
        "text": text,
        "undo": turn.undo == "takes-back"
        and undoing.patch(start, new, kind.past_undo, turn.undone_whole),
        "from": turn.undo == "passes" and "table",
        "merge": stretch,
        "roll": turn.roll_id,
        "sequel": turn.sequel,
        "journal": turn.journal,
        "secret": turn.is_secret,
        "sent": turn.sent
        and {"record": turn.sent[0], "id": turn.seed_to_send, **turn.sent[1]._asdict()},
    }
    return _reply(
        kind,
        request,
        new,
        turn.state,
        turn.viewer,
        entry={key: value for key, value in entry.items() if value},
        say="" if stretch else text,
        log=kind.tray_line(turn.state, text) if turn.roll_id else "",
    )


def _objected(kind: AnyKind, request: Request, old: Data, viewer: Any, reason: str) -> Reply:
    """The document as it was, with the reason and a button to go ahead."""
    shown = _view(kind, request, _opened(kind, request, old)[0], viewer)
    request.form.used.clear()  # So the player's choices wait for that button.
    asked = kind.game.views.macro("stored.html", "objection", reason, OVERRULE + request.action)
    return replace(shown, slots={**shown.slots, "objection": asked}, say=reason)


def _view(kind: AnyKind, request: Request, state: Any, viewer: Any) -> Reply:
    if (request.state or {}).get("unseen"):
        return Reply()
    shown = kind.view(state, viewer)
    return replace(shown, slots={**shown.slots, "objection": ""})


def _reply(
    kind: AnyKind, request: Request, data: Data, state: Any, viewer: Any, **parts: Any
) -> Reply:
    shown = _view(kind, request, state, viewer)
    slots = {**shown.slots, **({"notice": ""} if kind.expendable else {})}
    return replace(shown, slots=slots, state=record_of(kind, data, state), **parts)


def _stored(kind: AnyKind, request: Request, text: str | None) -> Data:
    """With nothing stored, it is what an earlier release left in `localStorage`, or a new one."""
    if text:
        return saves.of_game(kind.game, stored.document_in(text))
    form = request.form
    envelope: Data = {"format": saves.FORMAT, "game": kind.game.id, "kind": kind.id}
    envelope |= {"place": form.text("place")} if form.text("place") else {}
    try:
        earlier = stored.document_in(form.text("earlier")) if form.text("earlier") else None
    except InputError:
        earlier = None
    if isinstance(earlier, dict):
        return earlier | envelope
    return envelope | kind.to_data(kind.begin(form, request.chance))


def _opened(kind: AnyKind, request: Request, data: Data) -> tuple[Any, str]:
    """A working copy, and why it had to be begun again, if it had."""
    try:
        return kind.open(json.loads(json.dumps(data))), ""
    except InputError:
        if not kind.expendable:
            raise
        trouble = kind.game.views.wording()("begun_again", title=kind.title)
        return kind.begin(request.form, request.chance), trouble
