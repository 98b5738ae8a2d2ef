"""A sheet whose last roll the GM's device takes part in."""

from typing import Any

from rollbook.core.documents.turn import Tap

CALL = "call"  # In `exchanged`: the GM's call for initiative that the last roll answers.


class Seated:
    def for_the_gm(self, character: Any) -> Tap | None:
        """Tells the GM's device how the last roll stands, if it has to know."""
        raise NotImplementedError

    def withdrawal(self, roll_id: str) -> Tap | None:
        """Tells it that a roll no longer needs it."""
        return None

    def after_undoing(self, was: Any, now: Any) -> Tap | None:
        """The GM's device undoes nothing for a player, so it is told afresh."""
        told = self.for_the_gm(was)
        if was.play.roll_id == now.play.roll_id and (tap := self.for_the_gm(now)):
            return tap if tap != told else None
        return told and self.withdrawal(was.play.roll_id)
