"""Each round calls for one roll from each player, which is their place in it too."""

from typing import Annotated

from rollbook.core.campaigns import fights
from rollbook.core.campaigns.campaign import Campaign, GmTurn
from rollbook.core.inputs.fields import Words
from rollbook.core.live_table.host import Host, own_initiative, sender_of

RollId = Annotated[str, Words(40, "Name the roll.")]
LAST = 0  # The score of a power.


def open_call(host: Host, campaign: Campaign, seat: str) -> str:
    """Its id. If the screen has rolled for them, their own roll counts until someone has acted."""
    place = campaign.place_of(seat)
    if not campaign.standing(place).initiative or place in campaign.down:
        return ""
    is_in_time = place in campaign.awaited or not fights.has_begun(host.game, campaign)
    return host.held.calls.get(seat, "") if is_in_time and not host.held.given.get(seat) else ""


def answer(turn: GmTurn, call: str, roll: str, score: int, *, secret: bool) -> None:
    """It comes again whenever it is amended, which may be after its round."""
    seat, host = sender_of(turn).id, turn.table.host
    if roll in host.held.given.get(seat, ()):
        counts = not fights.has_begun(turn.game, turn.state)
    else:
        counts = call == open_call(host, turn.state, seat) != ""
    if counts:
        own_initiative(turn, score=score, dice="", roll=roll, secret=secret)
