"""N.O.W. at a live table: each player rolls their own initiative."""

from typing import Any

from rollbook.core.documents.turn import Tap, Turn
from rollbook.core.inputs.actions import Action
from rollbook.core.live_table.host import Host, own_initiative
from rollbook.core.live_table.table import GM
from rollbook.games.now.play import NowPlay


class SeatedHero(NowPlay):
    def apply(self, turn: Turn[Any, Any], action: Action) -> None:
        super().apply(turn, action)
        roll = turn.state.play.roll
        if not turn.roll_id or not roll or roll.kind != "initiative":
            return
        if (found := self.resolved(turn.state)) and not found[2]:
            dice = " ".join(map(str, found[1].dice))
            turn.sent = GM, Tap("own-initiative", {"score": [str(found[1].total)], "dice": [dice]})


class Gm(Host):
    calls_for_initiative = True
    has_panel = True
    requests = ("own-initiative",)
    actions = {**Host.actions, "own-initiative": own_initiative}


PLAY, HOST = SeatedHero, Gm
