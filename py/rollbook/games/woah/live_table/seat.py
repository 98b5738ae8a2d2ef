"""A lead's side of the shared deck: they put a card forward, and hear what came of it."""

from typing import Annotated

from rollbook.core.chance.cards import Card, Deck, cards_of, parse_card
from rollbook.core.documents.turn import Tap
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Action
from rollbook.core.inputs.fields import Parsed
from rollbook.core.live_table.seat import Seated
from rollbook.core.live_table.table import GM, heard
from rollbook.games.woah.character import Lead
from rollbook.games.woah.live_table.shared_deck import Hand
from rollbook.games.woah.mechanic.tabletop import Options, Seat, Tabletop
from rollbook.games.woah.play import WoahPlay, modifiers, rolls, upkeep
from rollbook.games.woah.play.deck import YOU
from rollbook.games.woah.play.upkeep import WoahTurn

# Keys of a lead's `exchanged`.
PLAY, CARD, VALUE = "play", "card", "value"
RANKS = range(14)  # With 0 for none. A GM may type any score.


def is_waiting(lead: Lead) -> bool:
    return bool(lead.play.roll and not lead.play.roll.card and lead.exchanged.get(CARD))


def put_forward(turn: WoahTurn, card: Annotated[Card, Parsed(parse_card)]) -> None:
    lead, roll = turn.state, rolls.unplayed(turn)
    if is_waiting(lead):
        raise Refusal("has_its_card")
    if card.code not in heard(turn.table.own, Hand).cards:
        raise Refusal("not_in_hand", lead=YOU)
    lead.exchanged = {PLAY: turn.id, CARD: card.code}
    if roll.kind == "initiative":
        lead.exchanged["initiative"] = "answered"
    turn.undo = "stops"


def hear_back(turn: WoahTurn) -> None:
    lead, roll, hand = turn.state, rolls.last(turn), heard(turn.table.own, Hand)
    if is_waiting(lead):
        if cards := cards_of([hand.answer.card, hand.answer.against]):
            rolls.turned(turn, roll, *cards)
            roll.aside = hand.answer.aside
            lead.exchanged.pop("initiative", None)
        else:
            lead.exchanged = {}
            turn.tell("came_back")
    roll.rivals, turn.undo = hand.rivals[: rolls.MOST_RIVALS], "stops"


def ask(turn: WoahTurn, what: str) -> None:
    if not is_waiting(turn.state) or not (roll := turn.state.play.roll):
        raise Refusal("too_late")
    turn.sent = GM, Tap("pick-up" if what == "pick-up" else f"ask-to-turn:{roll.kind}")
    turn.tell("asked_for", what=what)
    turn.undo = "stops"


def ask_for_a_hand(turn: WoahTurn) -> None:
    turn.sent = GM, Tap("deal-in")
    turn.tell("asked_for", what="hand")


def end_fight(turn: WoahTurn) -> None:
    upkeep.end_fight(turn)
    turn.sent = GM, Tap("drop-initiative")
    turn.undo = "stops"


class SeatedLead(Seated, WoahPlay):
    amending = {**WoahPlay.amending, "play": put_forward, "catch-up": hear_back}
    bookkeeping = {
        **WoahPlay.bookkeeping,
        "deal": ask_for_a_hand,
        "ask": ask,
        "end-fight": end_fight,
    }

    is_waiting = staticmethod(is_waiting)

    @property
    def hand(self) -> Hand:
        return heard(self.table.own, Hand)

    def ends_own_fight(self, lead: Lead) -> bool:
        return lead.play.real_cards or not self.hand.is_fighting

    def cards(self, lead: Lead) -> Tabletop:
        """As this player knows it. The cards that they can't see stand wherever there is room."""
        hand = self.hand
        options, discards = Options(jokers=hand.jokers), cards_of(hand.discards)
        held = [it for it in cards_of(hand.cards) if not it.is_joker]
        unseen = [it for it in reversed(options.pack) if it not in (*held, *discards)]
        pile, elsewhere = unseen[: max(0, hand.to_draw)], unseen[max(0, hand.to_draw) :]
        return Tabletop(
            Deck(tuple(pile), discards), [Seat(YOU, held), Seat("", elsewhere)], options
        )

    def apply(self, turn: WoahTurn, action: Action) -> None:
        if action.verb != "catch-up" or self._has_news(turn.state):
            self._play(turn, action)
        if action.verb == "catch-up":
            self._follow_the_screen(turn)

    def _follow_the_screen(self, turn: WoahTurn) -> None:
        """With no line, which would stand in the way of an Undo. It never hears of a real card."""
        play, rank = turn.state.play, self.hand.initiative
        if rank in RANKS and rank != play.initiative and not play.real_cards:
            play.initiative, turn.is_silent = rank or 0, True

    def _play(self, turn: WoahTurn, action: Action) -> None:
        if action.verb in self.rolling and is_waiting(turn.state):
            if rolls.last(turn).kind == "display":  # The GM's device turns it as it arrives.
                raise Refusal("card_is_waiting")
            turn.object_to("card_is_waiting")
            turn.sent = GM, Tap("pick-up")
        super().apply(turn, action)
        lead = turn.state
        if action.verb in self.rolling and not self.hand.cards and not lead.play.real_cards:
            turn.sent = GM, Tap("deal-in")
        if turn.roll_id and lead.exchanged.get(CARD):
            self._send_its_value(turn)
        if turn.roll_id and is_waiting(lead):
            turn.events.clear()
            turn.tell("put_forward", roll=lead.play.roll)

    def _has_news(self, lead: Lead) -> bool:
        hand, roll = self.hand, lead.play.roll
        if not roll or hand.answer.id != lead.exchanged.get(PLAY):
            return False
        return is_waiting(lead) or roll.rivals != hand.rivals[: rolls.MOST_RIVALS]

    def _send_its_value(self, turn: WoahTurn) -> None:
        """The first time, and then whenever it changes in a contest, as the rivals need it."""
        lead, roll, told = turn.state, rolls.last(turn), turn.state.exchanged
        if not (inputs := modifiers.inputs_for(lead, roll, parse_card(told[CARD]))):
            return
        value = str(self.game.rolls.value(inputs))  # type: ignore[attr-defined]
        if VALUE not in told or (roll.kind == "contest" and told[VALUE] != value):
            told[VALUE] = value
            tap = self.for_the_gm(lead)
            turn.sent = tap and (GM, tap)

    def for_the_gm(self, character: Lead) -> Tap | None:
        roll, told = character.play.roll, character.exchanged
        if not roll or VALUE not in told:
            return None
        fields = {"id": told.get(PLAY, ""), "kind": roll.kind, "test": roll.test}
        fields |= {key: told.get(key, "") for key in (CARD, VALUE)}
        return Tap.of("card", **fields)
