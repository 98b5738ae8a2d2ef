"""A player who taps whatever a sheet offers."""

import re

from lxml import html

from rollbook import games
from rollbook.core.characters.play import Play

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
        own = [it for it in actions if not it.startswith(("set:", "raise:", "lower:"))]
        if rolls is not None and not rolled:
            own = actions = [it for it in own if it.partition(":")[0] in rolls]
            assert own, "The sheet offers no roll."
        action = random.choice(own if random.random() < 0.75 else actions)
        fields = {name: random.choice(some) for name, some in options.items() if some}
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
