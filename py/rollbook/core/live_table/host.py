"""A campaign while its table is open: what it shares, and what players may ask of it."""

from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar

from rollbook.core.campaigns import fights
from rollbook.core.campaigns.campaign import Campaign, GmTurn, referee_of
from rollbook.core.campaigns.kind import CampaignKind
from rollbook.core.campaigns.screen import Screen
from rollbook.core.characters.party import glance
from rollbook.core.characters.referee import Initiative
from rollbook.core.documents.turn import Member
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Action, Actions
from rollbook.core.inputs.fields import Number
from rollbook.core.inputs.structure import AsStored, Data, to_data
from rollbook.core.live_table import shown
from rollbook.core.live_table.table import heard

LONGEST_SHOWN = 200
MOST_GIVEN = 5
Score = Annotated[int, Number(-99, 999)]


@dataclass
class Held:
    """What the GM's device holds for the table. A game adds its own, such as a deck."""

    # Undo puts these back with the fight. The rest, such as a deck, has gone on since.
    of_the_fight: ClassVar[tuple[str, ...]] = ("early", "given", "call")

    call: str = ""  # The id of the last for initiative, and of the line that tells its order.
    early: dict[str, Initiative] = field(default_factory=dict)  # Rolled before the GM's call.
    # By seat and then by roll, what each has rolled for this fight.
    given: dict[str, dict[str, Initiative]] = field(default_factory=dict)


def sender_of(turn: GmTurn) -> Member:
    if not (member := next((it for it in turn.party if it.id == turn.table.sender), None)):
        raise Refusal("not_at_the_table")
    return member


def own_initiative(
    turn: GmTurn, *, score: Score, dice: str, roll: str, secret: bool, call: str = ""
) -> None:
    """A roll that is amended comes again, and stays secret if it was."""
    seat, host, roll = _free_to_move(turn), turn.table.host, roll[:LONGEST_SHOWN]
    if call not in ("", host.held.call):
        return  # It answers an earlier one.
    initiative = Initiative(score, _rolled_here(turn, seat).ties, dice[:LONGEST_SHOWN])
    given = host.held.given.get(seat, {})
    initiative.is_secret = secret or given.get(roll, initiative).is_secret
    given |= {roll: initiative}
    host.held.given[seat] = dict(list(given.items())[-MOST_GIVEN:])
    host.place(turn, seat, initiative)


def no_initiative(turn: GmTurn, *, roll: str) -> None:
    """They have undone a roll. The one before it stands, or else they are called again."""
    host = turn.table.host
    if roll not in (given := host.held.given.get(sender_of(turn).id, {})):
        return
    seat = _free_to_move(turn)
    del given[roll]
    host.place(turn, seat, [Initiative(0, awaited=True), *given.values()][-1])
    if not given:
        host.held.early.pop(seat, None)


def _free_to_move(turn: GmTurn) -> str:
    seat, campaign = sender_of(turn).id, turn.state
    is_placed = campaign.place_of(seat) and seat not in campaign.awaited_members
    if is_placed and fights.has_begun(turn.game, campaign):
        raise Refusal("round_under_way")  # To move now would skip turns, or repeat them.
    return seat


def roll_for_them(turn: GmTurn) -> None:
    campaign, host = turn.state, turn.table.host
    if not campaign.awaited:
        raise Refusal("gone")
    for seat in campaign.awaited_members:
        host.place(turn, seat, host.on_behalf(turn, seat) or _rolled_here(turn, seat))


def _rolled_here(turn: GmTurn, seat: str) -> Initiative:
    seen = next((glance(turn.game, it) for it in turn.party if it.id == seat), None)
    return referee_of(turn.game).initiative(seen and seen.character, turn.chance)


class Host(CampaignKind):
    held_as: ClassVar[type[Held]] = Held
    calls_for_initiative: ClassVar[bool] = False  # Its players roll their own.
    has_panel: ClassVar[bool] = False  # Its `live-table.html` has a macro `panel`, for the screen.
    actions: ClassVar[Actions] = {**CampaignKind.actions, "roll-for-them": roll_for_them}

    held: Any  # A `held_as`, for the campaign that was last opened.

    def open(self, data: Data) -> Campaign:
        campaign = super().open(data)
        self.held = heard(campaign.live_table, self.held_as)
        return campaign

    def to_data(self, state: Campaign) -> Data:
        state.live_table = AsStored(to_data(self.held))
        return super().to_data(state)

    def apply(self, turn: GmTurn, action: Action) -> None:
        campaign, before = turn.state, to_data(self.held)
        was_on, was_waiting = bool(campaign.places), set(campaign.awaited)
        scores = [it.initiative for it in campaign.standings.values()]
        if action.verb == "next" and fights.awaits_its_start(self.game, campaign):
            raise Refusal("still_to_roll", names=campaign.awaited_names)
        super().apply(turn, action)
        if any(it.kind in ("initiative_called", "initiative_rolled") for it in turn.events):
            self.held.call = turn.sequel = turn.id
        if was_on and not campaign.places:
            self.after_the_fight()
        self.follow(turn)
        has_moved = scores != [it.initiative for it in campaign.standings.values()]
        if was_waiting or (has_moved and turn.table.sender):
            self._tell_the_order(turn)
        self._keep_what_is_held(turn, before, is_call=bool(set(campaign.awaited) - was_waiting))
        if turn.table.sender:  # The GM's Undo is for what the GM did.
            turn.undo = "passes"

    def _keep_what_is_held(self, turn: GmTurn, before: Data, is_call: bool) -> None:
        """It is stored even with nothing to tell, and undoing a call takes back its answers too."""
        now, of_the_fight = to_data(self.held), self.held.of_the_fight
        turn.is_silent |= now != before
        if is_call or any(now[it] != before[it] for it in of_the_fight):
            own = [("live_table", it) for it in of_the_fight]
            turn.undone_whole = [("places",), ("standings",), ("acting",), *own]

    def _tell_the_order(self, turn: GmTurn) -> None:
        """Once it is settled. Until anyone has had a turn, it takes the place of its last line."""
        campaign = turn.state
        if campaign.is_rolled and not campaign.awaited and not turn.roll_id:
            fights.tell_the_order(turn)
            if self.held.call and not fights.has_begun(self.game, campaign):
                turn.roll_id = self.held.call

    def after_the_fight(self) -> None:
        self.held.early, self.held.given, self.held.call = {}, {}, ""

    def follow(self, turn: GmTurn) -> None:
        """Whatever follows from any action."""

    def initiative(self, turn: GmTurn, seat: str) -> Initiative | None:
        """None if the screen rolls it as it would with no table. A foe has no seat."""
        if seat in self.held.early:
            early: Initiative = self.held.early.pop(seat)
            return early
        self.held.given.pop(seat, None)
        is_able = seat in self.table.here and turn.state.place_of(seat) not in turn.state.down
        if self.calls_for_initiative and is_able:
            return Initiative(0, awaited=True)
        return self.on_behalf(turn, seat)

    def on_behalf(self, turn: GmTurn, seat: str) -> Initiative | None:
        """Likewise, for anyone who doesn't roll their own."""
        return None

    def place(self, turn: GmTurn, seat: str, initiative: Initiative) -> None:
        campaign = turn.state
        if (id := campaign.place_of(seat)) and campaign.is_rolled:
            fights.take_place(campaign, id, initiative)
        else:
            self.held.early[seat] = initiative
        turn.is_silent = True

    def for_seat(self, campaign: Campaign, seat: str) -> object:
        """A dataclass of what its player alone may see, if there is anything."""
        return None

    def shared(self, campaign: Campaign) -> Data:
        return {
            "all": to_data(shown.of(self.game, campaign, self.party)),
            "seats": {it.id: to_data(self.for_seat(campaign, it.id)) or {} for it in self.party},
        }

    def panel(self, screen: Screen) -> str:
        macro = self.game.views.macro
        own = macro("live-table.html", "panel", screen, self.held) if self.has_panel else ""
        return macro("seat.html", "awaited", screen) + own
