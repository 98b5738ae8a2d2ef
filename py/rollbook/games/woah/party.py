"""Connecting a party's leads to each other."""

from collections.abc import Sequence
from functools import partial

from rollbook.core.chance.streams import Chance
from rollbook.core.rules.tables import Row
from rollbook.games.woah.character import Lead
from rollbook.games.woah.creation import suiting
from rollbook.games.woah.creation.grown_up import suitable
from rollbook.games.woah.model import WoahRules


def strangers(one: Lead, other: Lead) -> bool:
    """Whether two leads have no name, tag or contact in common."""

    def marks(lead: Lead) -> list[object]:
        return [*lead.name.split(), lead.contact, *(tag.text for tag in lead.tags)]

    theirs = marks(other)
    return not any(mark in theirs for mark in marks(one))


def bind(rules: WoahRules, party: Sequence[Lead], chance: Chance) -> None:
    """Each lead is connected to those on either side, so that nobody is left out."""
    taken = [member.contact_connection for member in party]
    suits = [suiting(rules, "connections", member.calling) for member in party]
    ties: dict[tuple[int, int], Row] = {}
    for seat in range(len(party)):
        for other in sorted({(seat - 1) % len(party), (seat + 1) % len(party)} - {seat}):
            rows = [it for it in suits[seat] if it in suits[other] and "outsider" not in it.tags]
            # Two accounts of how a pair stand to each other could clash: siblings, and sweethearts.
            settled = (other, seat) in ties and "defining" in ties[other, seat].tags
            fitting = [row for row in rows if not (settled and "defining" in row.tags)]
            fresh = [row for row in fitting if row.text not in taken]
            among = fresh or fitting or rules.tables["connections"].rows
            row = suitable(partial(chance.pick, among), party[seat].choices)
            ties[seat, other] = rules.rolled(row, chance)
            taken.append(row.text)
    for seat, member in enumerate(party):
        member.connections = {party[b].name: row.text for (a, b), row in ties.items() if a == seat}
