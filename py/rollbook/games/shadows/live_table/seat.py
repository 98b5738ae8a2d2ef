"""A player's side of the table. An Uncertain roll waits for the referee's d4, and a roll that
answers their call is the player's place in the round too.
"""

from typing import Any

from rollbook.core.documents.turn import Tap
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Action
from rollbook.core.live_table.seat import CALL, Seated
from rollbook.core.live_table.table import GM, heard
from rollbook.games.shadows.live_table.referee import ForPlayer, ShownD4
from rollbook.games.shadows.live_table.rounds import LAST
from rollbook.games.shadows.play import ShadowsPlay
from rollbook.games.shadows.play.upkeep import ShadowsTurn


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
        if action.verb in self.rolling and self._call:
            turn.state.exchanged[CALL] = self._call
        if turn.roll_id and (tap := self.for_the_gm(turn.state)):
            turn.sent = GM, tap
        elif was_hidden and (found := self.resolved(turn.state)) and found[1].outcome:
            turn.sent = GM, self.withdrawal(turn.state.play.roll_id)

    @property
    def _call(self) -> str:
        return heard(self.table.own, ForPlayer).call

    def is_called(self, character: Any) -> bool:
        return self._call not in ("", character.exchanged.get(CALL))

    def for_the_gm(self, character: Any) -> Tap | None:
        return self._hidden(character) or self._place(character)

    def _place(self, character: Any) -> Tap | None:
        if CALL not in character.exchanged:
            return None
        play = character.play
        told = {"roll": play.roll_id, CALL: character.exchanged[CALL], **self.table.secrecy}
        if play.use:
            return Tap.of("round-roll", score=LAST, **told)
        if not (found := self.resolved(character)) or found[2]:
            return None
        return Tap.of("round-roll", score=found[1].total, **told)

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
        return Tap.of(
            "uncertain", call=character.exchanged.get(CALL, ""), **told, **self.table.secrecy
        )

    def withdrawal(self, roll_id: str) -> Tap:
        return Tap.of("certain", roll=roll_id)

    def _is_shown(self, turn: ShadowsTurn) -> bool:
        play, shown = turn.state.play, heard(turn.table.own, ShownD4)
        return bool(play.roll and play.roll.uncertain and shown.roll == play.roll_id != "")
