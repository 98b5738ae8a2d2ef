"""A player's side of an Uncertain roll: they throw the d9s, and wait."""

from rollbook.core.documents.turn import Tap
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Action
from rollbook.core.live_table.table import GM, heard
from rollbook.games.shadows.live_table.referee import ShownD4
from rollbook.games.shadows.play import ShadowsPlay
from rollbook.games.shadows.play.upkeep import ShadowsTurn


def see_the_d4(turn: ShadowsTurn) -> None:
    roll = turn.state.play.roll
    assert roll
    roll.uncertain, roll.faces["d4"] = False, [heard(turn.table.own, ShownD4).face]
    turn.undo = "stops"


def not_yours(turn: ShadowsTurn) -> None:
    raise Refusal("referees_d4")


class SeatedLife(ShadowsPlay):
    amending = {**ShadowsPlay.amending, "catch-up": see_the_d4, "show-d4": not_yours}

    def apply(self, turn: ShadowsTurn, action: Action) -> None:
        if action.verb == "catch-up" and not self._is_shown(turn):
            return
        super().apply(turn, action)
        play, found = turn.state.play, turn.roll_id and self.resolved(turn.state)
        if found and not found[2] and not found[1].outcome:
            inputs, result, _ = found
            told = {
                "roll": play.roll_id,
                "title": self.wording(turn.state)("title", play.roll),
                "target": result.target,
                "difficulty": inputs.difficulty,
                "d9s": " ".join(map(str, result.d9s)),
            }
            turn.sent = GM, Tap("uncertain", {key: [str(it)] for key, it in told.items()})

    def _is_shown(self, turn: ShadowsTurn) -> bool:
        play, shown = turn.state.play, heard(turn.table.own, ShownD4)
        return bool(play.roll and play.roll.uncertain and shown.roll == play.roll_id != "")
