"""A player who taps whatever a sheet offers."""

import re

from lxml import html

from rollbook import games
from rollbook.core.characters.play import Play
from tests.support import Seat, ask

# All that a sheet may say to a button that it offers: the rules forbid it, or a field is wrong.
FAIR_REFUSALS = re.compile(
    r"costs \d+ \w+, and you have|You have \d+ Luck di|Luck is spent|no life force left"
    r"|Finish turning the cards|that much damage left|Choose a different one"
    r"|must be from|must be a whole number|is not a die's face|can't be \d|This roll takes"
    r"|Give your card|Give the value|is not a card|would make more than"
    r"|costs \$|is not a sum"
)


def controls(sheet):
    """The actions that some HTML offers, and what each of its fields could hold."""
    page = html.fragment_fromstring(sheet, create_parent=True)
    actions = page.xpath(
        "(.//*/@data-send | .//button[not(@data-send)]/@value)[. != ''][not(../@disabled)]",
        smart_strings=False,
    )
    fields = {}
    for field in page.xpath(".//*[@name]"):
        if field.tag == "select":
            fields[field.name] = field.xpath(".//option/@value", smart_strings=False)
        elif field.get("type") == "number":
            fields[field.name] = ["0", "1", "3", "9", "-2"]
        else:
            fields[field.get("name")] = ["4", "1 5", "QC", "Ana"]
    return actions, fields


def mash(seat, random, taps):
    """Tap mostly a sheet's own buttons, and first a roll. Gives the state before each change."""
    rolls = Play.of(games.load(seat.game)).rolling if seat.widget == "character" else None
    history, rolled = [], False
    for _ in range(taps):
        actions, options = controls(seat.html)
        own = _own(actions)
        if rolls is not None and not rolled:
            own = actions = [it for it in own if it.partition(":")[0] in rolls]
            assert own, "The sheet offers no roll."
        action, fields = _any_of(actions, own, random), _filled(options, random)
        before = seat.character
        reply = seat.attempt(action, **fields)
        if reply.get("slots", {}).get("objection"):
            reply = seat.attempt(f"overrule:{action}", **fields)
        assert "error" not in reply or FAIR_REFUSALS.search(reply["error"]), (action, reply)
        rolled = rolled or bool(reply.get("log"))  # Only a roll is told to the table.
        assert seat.character == before or len(seat.log) == len(history) + 1
        history += [before] * (len(seat.log) - len(history))
    assert rolls is None or rolled, "No roll succeeded."
    return history


def hurried(character, random, taps, glance=20):
    """The character after as many taps as `mash` makes, for when hundreds are wanted.

    Drawing is most of a tap's cost, so the player looks at the sheet only every `glance` taps.
    A tap that is refused, as its button may have gone since, isn't counted.
    """
    seat, done = Seat(character), 0
    for attempt in range(taps * 5):
        if attempt % glance == 0:
            actions, options = controls(seat.html)
        action = _any_of(actions, _own(actions), random)
        state = {"data": seat.data, "unseen": True}
        fields, seed = _filled(options, random), f"{character['seed']} {attempt}"
        reply = ask(seat.game, seat.widget, f"overrule:{action}", state, seed, **fields)
        seat.data = (reply.get("state") or state)["data"]
        if (done := done + ("error" not in reply)) == taps:
            return seat.character
    raise AssertionError("The sheet refused most taps.")


def _own(actions):
    return [it for it in actions if not it.startswith(("set:", "raise:", "lower:"))]


def _any_of(actions, own, random):
    return random.choice(own if random.random() < 0.75 else actions)


def _filled(options, random):
    return {name: random.choice(some) for name, some in options.items() if some}
