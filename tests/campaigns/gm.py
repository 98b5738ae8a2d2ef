"""A GM at the screen, through the engine, with a page's part played here."""

import json
from base64 import b64decode
from io import BytesIO
from zipfile import ZipFile

from lxml import html

from rollbook.core.characters import making
from tests.support import Seat, ask, blank


class Gm(Seat):
    """`party` holds a `Seat` for each character, by id."""

    def __init__(self, campaign, *characters):
        super().__init__(campaign, "screen")
        self.party = {f"pc{at}": Seat(it) for at, it in enumerate(characters)}
        self.viewer = {}

    @classmethod
    def of(cls, game, size=0):
        return cls(blank(game, "screen"), *(making.party(game, "gm", size) if size else ()))

    @classmethod
    def running(cls, game):
        (adventure,) = game.rules.adventures
        records = ask(game.id, "adventure", "run", adventure=adventure)["records"]
        return cls(*(json.loads(it["data"]) for it in records))

    @property
    def campaign(self):
        return self.character

    @property
    def state(self):
        each = self.party.items()
        party = [{"id": id, "name": it.character["name"], "data": it.data} for id, it in each]
        return {"data": self.data, "party": party}

    @property
    def html(self):
        rows = (self.campaign.get(it, ()) for it in ("order", "countdowns", "encounters"))
        folds = [
            "map",
            "fight-more",
            "add-countdown",
            "aloud-edit",
            *(id for it in rows for id in it),
        ]
        reply = ask(self.game, "screen", "show", self.state, unfolded=folds, **self.viewer)
        assert "error" not in reply, reply
        return "".join(reply["slots"].values())

    def find(self, xpath):
        return html.fragment_fromstring(self.html, create_parent=True).xpath(xpath)

    def attempt(self, action, seed=None, **fields):
        state = self.state | {"undo": self.log[-1]["undo"] if self.log else None}
        seed = seed or f"turn {len(self.log)}"
        reply = ask(self.game, "screen", action, state, seed, **self.viewer | fields)
        if shown := reply.get("slots"):
            page = html.fragment_fromstring(shown["viewer"], create_parent=True)
            self.viewer = {it.get("name"): it.get("value") for it in page.iter("input")}
        if reply.get("state"):
            self.data = reply["state"]["data"]
            self.log = self.log[:-1] if action == "undo" else [*self.log, reply["entry"]]
        if sent := (reply.get("entry") or {}).get("sent"):
            theirs = self.party[sent["record"]]
            state = {"data": theirs.data, "unseen": True}
            done = ask(self.game, "character", sent["action"], state, sent["id"], **sent["fields"])
            theirs.data = done["state"]["data"]
            assert done["say"] in reply["say"], "The journal tells what the sheet did."
        return reply

    @property
    def journal(self):
        lines = (it for it in self.log if "journal" in it)
        return json.dumps(
            [[it["journal"], it["text"], "", it.get("secret", False)] for it in lines]
        )

    def begin(self):
        return self.do("begin", journal=self.journal)

    def add(self, foe, count=1):
        """Gives their ids."""
        before = self.campaign.get("foes", {})
        self.do("add-foe", foe=foe and f"foe:{foe}", count=count)
        return [id for id in self.campaign["foes"] if id not in before]

    def note(self, name, text="", kind="note"):
        self.do("add-note", title=name, kind=kind)
        id = self.viewer["note"]
        self.set(f"notebook/{id}/text", text)
        self.do(f"open:{id}")
        return id

    def notes(self, kind):
        return {id: it for id, it in self.campaign["notebook"].items() if it["kind"] == kind}

    @property
    def order(self):
        it = self.campaign
        return [it["order"][id] or it["foes"][id]["name"] for id in it["places"]]

    def export(self, readers):
        fields = {"for": readers, "journal": self.journal}
        files = ask(self.game, "screen", "markdown", self.state, **fields)["files"]
        return files["markdown"] if readers == "players" else unzipped(b64decode(files["zip"]))


def unzipped(content):
    with ZipFile(BytesIO(content)) as archive:
        assert len(set(archive.namelist())) == len(archive.namelist())
        return {name: archive.read(name).decode() for name in archive.namelist()}
