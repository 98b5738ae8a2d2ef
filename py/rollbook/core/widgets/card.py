"""A mechanic on a card of the rules, with nothing kept but its last throw."""

from typing import Any

from rollbook.core.game import Game
from rollbook.core.inputs.actions import parse
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.mechanics.mechanic import Mechanic
from rollbook.core.mechanics.roller import ACTIONS, Roller, Throw


def card(game: Game[Any, Any], mechanic: Mechanic[Any, Any, Any], request: Request) -> Reply:
    roller, say = (
        Roller(mechanic, Throw(**request.state or {}), request.chance),
        game.views.wording(),
    )
    with say.refusals():
        parse(ACTIONS, request.action, request.form, game.rules).run(roller)
        inputs, result = roller.inputs, roller.result
        # A roll leaves the chances as they are, and a first roll shouldn't wait for them.
        slots = roller.slots(game.views, with_chances=not result or bool(mechanic.amendable))
    told = say.line([roller.event]) if result else ""
    return Reply(
        slots,
        mark=roller.row,
        say=told or (say("amended_ahead", inputs) if roller.throw.amended else ""),
        log=say(f"{mechanic.event}_for_tray", inputs, result) if result else "",
        state=vars(roller.throw),
    )
