"""Nahual at a live table: what a move does to a friend reaches their sheet."""

from rollbook.core.inputs.actions import Action
from rollbook.core.live_table.table import GM
from rollbook.games.nahual.live_table import giving, taking
from rollbook.games.nahual.play import NahualPlay
from rollbook.games.nahual.play.effects import NahualTurn


class SeatedNahual(NahualPlay):
    requests = ("hits-now", "hits-next", "given", "done-for-you", "hurt-by", "healed-by")
    amending = {**NahualPlay.amending, "hits-now": taking.hits_now}
    bookkeeping = {
        **NahualPlay.bookkeeping,
        "give": giving.give,
        "do-for": giving.do_for,
        "meet-at-table": giving.meet,
        "hits-next": taking.hits_next,
        "given": taking.given,
        "done-for-you": taking.done_for_you,
        "hurt-by": taking.hurt,
        "healed-by": taking.healed,
    }

    open_gifts = staticmethod(giving.open_gifts)
    are_lent_to_one = staticmethod(giving.are_lent_to_one)

    def apply(self, turn: NahualTurn, action: Action) -> None:
        super().apply(turn, action)
        if action.verb in self.amending:
            giving.keep_up(turn)
        if turn.table.sender not in ("", GM) and not turn.roll_id and not turn.journal:
            turn.for_the_journal("harm")


PLAY = SeatedNahual
