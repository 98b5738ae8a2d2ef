"""N.O.W. at a live table: each player rolls their own initiative."""

from dataclasses import dataclass
from typing import Any

from rollbook.core.campaigns.campaign import Campaign
from rollbook.core.documents.turn import Tap, Turn
from rollbook.core.inputs.actions import Action
from rollbook.core.live_table.host import Host, no_initiative, own_initiative
from rollbook.core.live_table.seat import CALL, Seated
from rollbook.core.live_table.table import GM, heard
from rollbook.games.now.character import Hero
from rollbook.games.now.play import NowPlay


@dataclass
class ForPlayer:
    call: str = ""


class SeatedHero(Seated, NowPlay):
    def apply(self, turn: Turn[Any, Any], action: Action) -> None:
        super().apply(turn, action)
        if action.verb == "initiative" and self.table.is_called:
            turn.state.exchanged[CALL] = heard(self.table.own, ForPlayer).call
        if turn.roll_id and (tap := self.for_the_gm(turn.state)):
            turn.sent = GM, tap

    def for_the_gm(self, character: Hero) -> Tap | None:
        roll = character.play.roll
        found = self.resolved(character) if roll and roll.kind == "initiative" else None
        if not found or found[2]:
            return None
        dice = " ".join(map(str, found[1].dice))
        told = {"score": found[1].total, "dice": dice, "roll": character.play.roll_id}
        told |= {CALL: character.exchanged.get(CALL, "")}
        return Tap.of("own-initiative", **told, **self.table.secrecy)

    def withdrawal(self, roll_id: str) -> Tap:
        return Tap.of("no-initiative", roll=roll_id)


class Gm(Host):
    calls_for_initiative = True
    has_panel = True
    requests = ("own-initiative", "no-initiative")
    actions = {**Host.actions, "own-initiative": own_initiative, "no-initiative": no_initiative}

    def for_seat(self, campaign: Campaign, seat: str) -> ForPlayer | None:
        return ForPlayer(self.held.call) if seat in campaign.awaited_members else None


PLAY, HOST = SeatedHero, Gm
