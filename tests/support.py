"""What several test modules share."""

import json
import os
import re
from collections import Counter
from math import sqrt
from pathlib import Path

from markupsafe import escape

from rollbook import api, games
from rollbook.core.characters.play import Play

ROOT = Path(__file__).parent.parent
HOSTILE = '<img src=x onerror=alert(1)> {{ 7*7 }} *a* [b](http://c.example) "d" & #e?f=%20 ñ 🎲'
SMALLEST = "shadows"  # The quickest game to load.
SWEEP = bool(os.environ.get("ROLLBOOK_SWEEP"))


def tries(usual, sweep):
    """How many to try. `make sweep` tries the larger number, and adds the tests marked `sweep`."""
    return sweep if SWEEP else usual


def cases(name):
    return json.loads((ROOT / "tests/cases" / f"{name}.json").read_text(encoding="utf-8"))


def files_in(manual):
    """Those that a page gives whole, by name."""
    return dict(re.findall(r"^`(\S+)`:\n\n```\w+\n(.*?)^```", manual, re.M | re.S))


def ask(game, widget, action, state=None, seed="test", **fields):
    """The engine's reply to an event, as a page would get it."""
    lists = {name: v if isinstance(v, list) else [str(v)] for name, v in fields.items()}
    request = {"game": game, "widget": widget, "action": action, "fields": lists}
    return json.loads(api.handle(json.dumps({**request, "state": state, "seed": seed})))


def assert_fits(results, chances):
    """Each result's count is within 4.5 standard deviations of what its exact chance gives."""
    counts = Counter(results)
    total = counts.total()
    assert set(counts) <= {result for result, chance in chances.items() if chance}
    for result, chance in chances.items():
        assert abs(counts[result] - total * chance) <= 4.5 * sqrt(total * chance * (1 - chance))


def blank(game, kind):
    """A new document."""
    return json.loads(ask(game.id, kind, "show")["state"]["data"])


def play_of(game):
    return Play.of(game)


def values(game, character):
    """What the hand editor offers, by key."""
    return Play.of(game).editor(game.open(character)).values


def own_numbers(widget, character, **fields):
    """What a widget in the rules takes from a character."""
    reply = ask(character["game"], widget, "show", character=json.dumps(character), **fields)
    return {name: "".join(it) for name, it in reply["fields"].items()}


class Seat:
    """A saved character, played through the engine as its sheet plays it."""

    def __init__(self, character, widget="character"):
        self.game, self.widget = character["game"], widget
        self.data, self.log = json.dumps(character), []

    @property
    def character(self):
        return json.loads(self.data)

    @property
    def play(self):
        return self.character.get("play", {})

    @property
    def html(self):
        folds = ["by-hand", "advances", "kit", "untrained"]
        reply = ask(
            self.game, self.widget, "show", {"data": self.data}, unfolded=folds, unseen="paper"
        )
        assert "error" not in reply, reply
        return "".join(reply["slots"].values())

    def attempt(self, action, **fields):
        """The engine's reply, which may be an error."""
        state = {"data": self.data, "undo": self.log[-1]["undo"] if self.log else None}
        if self.widget == "character" and not SWEEP:  # As on a phone, which is much quicker.
            live = games.load(self.game).views.jinja.get_template("live.html").module
            fields = {"unseen": ["paper", "gear", *live.TABS]} | fields
        reply = ask(self.game, self.widget, action, state, f"turn {len(self.log)}", **fields)
        if reply.get("state"):
            self.data = reply["state"]["data"]
            if action == "undo":
                self.log.pop()
            elif entry := reply["entry"]:
                self.log.append(entry)
        return reply

    def do(self, action, **fields):
        """What the engine says happened."""
        reply = self.attempt(action, **fields)
        assert "error" not in reply, reply
        assert not reply["slots"].get("objection"), reply["say"]
        return reply["say"]

    def objection(self, action, **fields):
        """Why the sheet won't do it, unless it is asked again as `overrule:ACTION`."""
        reply = self.attempt(action, **fields)
        assert f'value="overrule:{escape(action)}"' in reply["slots"]["objection"]
        assert not reply["state"]
        return reply["say"]

    def set(self, path, value):
        return self.do(f"set:{path}", **{f"value:{path}": value})


def released(name):
    """A character that an earlier release stored, by what is special about it."""
    path = ROOT / "tests/saved/format-1-leads-and-lives.json"
    return json.loads(path.read_text(encoding="utf-8"))[name]
