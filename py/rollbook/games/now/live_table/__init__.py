"""N.O.W. at a live table: each player rolls their own initiative."""

from typing import Any

from rollbook.core.documents.turn import Tap, Turn
from rollbook.core.inputs.actions import Action
from rollbook.core.live_table.host import Host, no_initiative, own_initiative
from rollbook.core.live_table.seat import Seated
from rollbook.core.live_table.table import GM
from rollbook.games.now.character import Hero
from rollbook.games.now.play import NowPlay

CALLED = "called"  # In `exchanged`, if the last roll answers the GM's call.


class SeatedHero(Seated, NowPlay):
    def apply(self, turn: Turn[Any, Any], action: Action) -> None:
        super().apply(turn, action)
        if action.verb == "initiative" and self.table.is_called:
            turn.state.exchanged[CALLED] = "on"
        if turn.roll_id and (tap := self.for_the_gm(turn.state)):
            turn.sent = GM, tap

    def for_the_gm(self, character: Hero) -> Tap | None:
        roll = character.play.roll
        found = self.resolved(character) if roll and roll.kind == "initiative" else None
        if not found or found[2]:
            return None
        dice = " ".join(map(str, found[1].dice))
        told = {"score": found[1].total, "dice": dice, "roll": character.play.roll_id}
        told |= {CALLED: "on"} if CALLED in character.exchanged else {}
        return Tap.of("own-initiative", **told, **self.table.secrecy)

    def withdrawal(self, roll_id: str) -> Tap:
        return Tap.of("no-initiative", roll=roll_id)


class Gm(Host):
    calls_for_initiative = True
    has_panel = True
    requests = ("own-initiative", "no-initiative")
    actions = {**Host.actions, "own-initiative": own_initiative, "no-initiative": no_initiative}


PLAY, HOST = SeatedHero, Gm
