"""A player's side of the table. An Uncertain roll waits for the referee's d4, and a roll that
answers their call is the player's place in the round too.
"""

from typing import Any

from rollbook.core.documents.turn import Tap
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Action
from rollbook.core.live_table.seat import Seated
from rollbook.core.live_table.table import GM, heard
from rollbook.games.shadows.live_table.referee import ShownD4
from rollbook.games.shadows.play import ShadowsPlay
from rollbook.games.shadows.play.upkeep import ShadowsTurn

ANSWERS = "round"  # In `exchanged`: the last roll was made when the referee had called for one.
LAST = 0  # The place of a power.


def see_the_d4(turn: ShadowsTurn) -> None:
    roll = turn.state.play.roll
    assert roll
    roll.uncertain, roll.faces["d4"] = False, [heard(turn.table.own, ShownD4).face]
    turn.undo = "stops"


def not_yours(turn: ShadowsTurn) -> None:
    raise Refusal("referees_d4")


class SeatedLife(Seated, ShadowsPlay):
    amending = {**ShadowsPlay.amending, "catch-up": see_the_d4, "show-d4": not_yours}

    def apply(self, turn: ShadowsTurn, action: Action) -> None:
        if action.verb == "catch-up" and not self._is_shown(turn):
            return
        is_amended = action.verb in self.amending and action.verb != "catch-up"
        was_hidden = is_amended and self._hidden(turn.state)
        super().apply(turn, action)
        if action.verb in self.rolling and self.table.is_called:
            turn.state.exchanged[ANSWERS] = "answered"
        if turn.roll_id and (tap := self.for_the_gm(turn.state)):
            turn.sent = GM, tap
        elif was_hidden and (found := self.resolved(turn.state)) and found[1].outcome:
            turn.sent = GM, self.withdrawal(turn.state.play.roll_id)

    def for_the_gm(self, character: Any) -> Tap | None:
        return self._hidden(character) or self._place(character)

    def _place(self, character: Any) -> Tap | None:
        play, found = character.play, self.resolved(character)
        if ANSWERS not in character.exchanged:
            return None
        if play.use:
            return Tap.of("round-roll", roll=play.roll_id, score=LAST)
        if not found or found[2]:
            return None
        return Tap.of("round-roll", roll=play.roll_id, score=found[1].total)

    def _hidden(self, character: Any) -> Tap | None:
        found = self.resolved(character)
        if not found or found[2] or found[1].outcome:
            return None
        (inputs, result, _), play = found, character.play
        told = {
            "roll": play.roll_id,
            "title": self.wording(character)("title", play.roll),
            "target": result.target,
            "difficulty": inputs.difficulty,
            "d9s": " ".join(map(str, result.d9s)),
        }
        told |= {"secret": "on"} if self.table.is_secret else {}
        return Tap.of("uncertain", **told)

    def withdrawal(self, roll_id: str) -> Tap:
        return Tap.of("certain", roll=roll_id)

    def _is_shown(self, turn: ShadowsTurn) -> bool:
        play, shown = turn.state.play, heard(turn.table.own, ShownD4)
        return bool(play.roll and play.roll.uncertain and shown.roll == play.roll_id != "")
