"""Sheets and a screen at a table, through the engine, with the carrying done here."""

import json

from tests.support import ask


class Table:
    """`documents` holds each one's JSON by its seat, and the campaign's under "gm"."""

    def __init__(self, campaign, **characters):
        self.game = campaign["game"]
        self.documents = {
            seat: json.dumps(it) for seat, it in {"gm": campaign, **characters}.items()
        }
        self.seats, self.rolls, self.own, self.taps = list(characters), {}, {}, 0
        self.seated, self.called = list(characters), []
        self.undos, self.secretive = {seat: [] for seat in self.documents}, set()
        self.do("gm", "catch-up")

    def __getitem__(self, seat):
        return json.loads(self.documents[seat])

    def ask(self, seat, action, sender="", **fields):
        named = [
            {"id": it, "name": self[it]["name"], "data": self.documents[it]} for it in self.seats
        ]
        others = [
            {"seat": it["id"], "name": it["name"], "roll": self.rolls.get(it["id"], "")}
            for it in named
            if it["id"] != seat
        ]
        table = {"sender": sender, "others": others, "own": self.own.get(seat, {})}
        state = {"data": self.documents[seat], "party": named if seat == "gm" else []}
        state["live_table"] = table | {"seated": self.seated, "here": self.seated}
        state["live_table"]["is_secret"] = seat in self.secretive
        state["live_table"]["is_called"] = seat in self.called
        state["undo"] = self.undos[seat].pop() if action == "undo" else None
        self.taps += 1
        widget = "screen" if seat == "gm" else "character"
        reply = ask(self.game, widget, action, state, f"tap {self.taps}", **fields)
        if "data" in (reply.get("state") or {}):
            self.documents[seat] = reply["state"]["data"]
        if undo := (reply.get("entry") or {}).get("undo"):
            self.undos[seat].append(undo)
        if seat != "gm" and (roll := (reply.get("entry") or {}).get("roll")):
            self.rolls[seat] = roll
        return reply

    def do(self, seat, action, sender="", **fields):
        """Gives what was last said: by whoever it reached, if it was sent on."""
        reply = self.ask(seat, action, sender, **fields)
        assert "error" not in reply, reply
        said = reply["say"]
        if sent := (reply["entry"] or {}).get("sent"):
            said = self.do(sent["record"], sent["action"], seat, **sent["fields"])
        if seat == "gm":
            self.share()
        return said

    def share(self):
        shared = self.ask("gm", "share")["state"]
        self.shown, self.own = shared["all"], shared["seats"]
        self.called = [it["seat"] for it in self.shown["fight"]["awaited"]]
        for seat in self.seats:
            self.do(seat, "catch-up")
