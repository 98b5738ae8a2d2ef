"""The one deck. A card that is face down stays in its hand until it is turned."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from rollbook.core.campaigns.campaign import Campaign, GmTurn
from rollbook.core.chance.cards import Card, Deck, cards_of, parse_card
from rollbook.core.characters.referee import Initiative
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf, Parsed, Words
from rollbook.core.live_table.host import Held, Host, sender_of
from rollbook.games.woah.mechanic import Kind
from rollbook.games.woah.mechanic.dealing import Dealer
from rollbook.games.woah.mechanic.tabletop import News, Options, Round, Seat, Tabletop
from rollbook.games.woah.play.deck import YOU

MOST_HANDS = 9  # A tenth would leave the GM too few cards to turn.
FaceDown = Literal["contest", "initiative"]


@dataclass
class Play:
    """A card that a lead has put forward."""

    id: str = ""  # Their sheet's, for this one time.
    kind: Kind = "display"
    card: str = ""  # Empty in an answer, if it has come back to them.
    value: int = 0
    against: str = ""
    aside: str = ""  # What befell the deck, as it was worded.
    test: str = ""  # Its attribute.


@dataclass
class SharedDeck(Held):
    jokers: bool = False
    evening: int = 0  # The one that it was dealt for, if that is known.
    pile: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    hands: dict[str, list[str]] = field(default_factory=dict)  # By seat, as are the rest.
    down: dict[str, Play] = field(default_factory=dict)
    answers: dict[str, Play] = field(default_factory=dict)  # What came of each one's latest.
    contest: dict[str, Play] = field(default_factory=dict)  # The last to be turned.

    def face_down(self, kind: str) -> dict[str, Play]:
        return {seat: it for seat, it in self.down.items() if it.kind == kind}


@dataclass
class Hand:
    """All that one player's device is told."""

    cards: list[str] = field(default_factory=list)
    discards: list[str] = field(default_factory=list)
    to_draw: int = 0
    jokers: bool = False
    answer: Play = field(default_factory=Play)
    rivals: list[int] = field(default_factory=list)
    down: dict[str, list[str]] = field(default_factory=dict)  # By kind, who has a card down.
    rivals_names: list[str] = field(default_factory=list)
    contested: str = ""  # The attribute of the first card that is down in a contest.
    initiative: int | None = None  # Their rank on the screen, and 0 out of a fight.
    is_fighting: bool = False  # On the screen.


def _deck(turn: GmTurn) -> SharedDeck:
    deck: SharedDeck = turn.table.host.held
    return deck


@contextmanager
def _dealing(turn: GmTurn) -> Iterator[Dealer]:
    """The deck as a card table, whose leads are named by their seats."""
    deck = _deck(turn)
    options = Options(jokers=deck.jokers, own_phone=True)
    cards = Deck(cards_of(deck.pile), cards_of(deck.discards))
    leads = [Seat(seat, list(cards_of(hand))) for seat, hand in deck.hands.items()]
    if not (is_dealt := deck.pile or deck.discards):
        deck.evening = turn.state.evening + (not turn.state.playing)
    table = Tabletop(
        cards if is_dealt else Deck.shuffled(options.pack, turn.chance), leads, options
    )
    rules: Any = turn.rules
    yield Dealer(rules, table, turn.chance)
    deck.pile, deck.discards = _codes(table.deck.pile), _codes(table.deck.discards)
    deck.hands = {it.name: _codes(it.hand) for it in table.leads}


def _codes(cards: Any) -> list[str]:
    return [it.code for it in cards]


def _aside(turn: GmTurn, news: News, seat: str = "") -> str:
    return turn.game.views.wording()(
        "asides", replace(news, refilled=[YOU] * (seat in news.refilled))
    )


def _announce_jokers(turn: GmTurn, news: News) -> None:
    if news.jokers:
        turn.tell("asides", news=News(jokers=news.jokers))
        turn.for_the_journal("roll")


def catch_up(turn: GmTurn) -> None:
    """Whoever has sat down gets a hand, and that of anyone who has left the party is discarded."""
    deck, party = _deck(turn), [it.id for it in turn.party]
    for seat in [it for it in deck.hands if it not in party]:
        deck.discards += deck.hands.pop(seat)
        for each in (deck.down, deck.answers):
            each.pop(seat, None)
    _deal_to(turn, [it for it in party if it in turn.table.seated])
    turn.undo = "passes"


def deal_in(turn: GmTurn) -> None:
    _deal_to(turn, [seat := sender_of(turn).id])
    if seat not in _deck(turn).hands:
        raise Refusal("too_many_hands", most=MOST_HANDS)


def _deal_to(turn: GmTurn, seats: list[str]) -> None:
    hands = _deck(turn).hands
    if new := [it for it in seats if it not in hands][: max(0, MOST_HANDS - len(hands))]:
        hands |= {seat: [] for seat in new}
        with _dealing(turn) as dealer:
            dealer.refill()
        _announce_jokers(turn, dealer.news)


def deal_afresh(turn: GmTurn, *, jokers: bool) -> None:
    deck = _deck(turn)
    for seat in list(deck.down):
        _hand_back(deck, seat)
    deck.jokers, deck.pile, deck.discards = jokers, [], []
    deck.hands = {seat: [] for seat in deck.hands}
    with _dealing(turn) as dealer:
        dealer.refill()
    turn.tell("dealt", news=dealer.news)
    turn.for_the_journal("roll")
    turn.undo = "stops"


def play(
    turn: GmTurn,
    *,
    id: Annotated[str, Words(40, "Name the play.")],
    kind: Kind,
    card: Annotated[Card, Parsed(parse_card)],
    value: Annotated[int, Number(-999, 999)],
    test: Annotated[str, OneOf("attributes")] = "",
) -> None:
    """It comes again whenever its value is amended."""
    deck, seat = _deck(turn), sender_of(turn).id
    known = [it[seat] for it in (deck.down, deck.contest, deck.answers) if seat in it]
    if same := [it for it in known if it.id == id]:
        for it in same:
            it.value, it.test = value, test
        return
    deck.down.pop(seat, None)
    if card.code not in deck.hands.get(seat, ()):
        deck.answers[seat] = Play(id, kind)
    elif kind != "display":
        deck.down[seat] = Play(id, kind, card.code, value, test=test)
    else:
        with _dealing(turn) as dealer:
            dealer.display(list(deck.hands).index(seat), card, next(iter(dealer.rules.attributes)))
        against, aside = dealer.news.against, _aside(turn, dealer.news, seat)
        assert against
        deck.answers[seat] = Play(id, kind, card.code, value, against.code, aside)


def pick_up(turn: GmTurn) -> None:
    _hand_back(_deck(turn), sender_of(turn).id)


def drop_initiative(turn: GmTurn) -> None:
    """For a fight that was never on the screen."""
    _deck(turn).early.pop(sender_of(turn).id, None)


def _hand_back(deck: SharedDeck, seat: str) -> None:
    if down := deck.down.pop(seat, None):
        deck.answers[seat] = Play(down.id, down.kind)


def ask_to_turn(turn: GmTurn, kind: FaceDown) -> None:
    """Two players may ask at once, and the second finds it done."""
    down = _deck(turn).face_down(kind)
    if sender_of(turn).id in down and not (kind == "initiative" and turn.state.awaited):
        turn_cards(turn, kind)


def turn_cards(turn: GmTurn, kind: FaceDown) -> None:
    deck = _deck(turn)
    if not (down := deck.face_down(kind)):
        raise Refusal("gone")
    if kind == "contest" and len(down) < 2:
        raise Refusal("lone_contest")
    seats = [list(deck.hands).index(seat) for seat in down]
    with _dealing(turn) as dealer:
        dealer.begin(Round(kind, tuple(seats), next(iter(dealer.rules.attributes))))
        for place, it in zip(seats, down.values(), strict=True):
            dealer.face_down(place, parse_card(it.card))
        dealer.turn()
    for seat, it in down.items():
        del deck.down[seat]
        deck.answers[seat] = replace(it, aside=_aside(turn, replace(dealer.news, jokers=0), seat))
        if kind == "initiative":
            turn.table.host.place(turn, seat, _initiative(parse_card(it.card), is_lead=True))
    deck.contest = down if kind == "contest" else deck.contest
    _announce_jokers(turn, dealer.news)


def _initiative(card: Card, *, is_lead: bool) -> Initiative:
    return Initiative(card.rank, [int(is_lead)], str(card))


def turn_for_them(turn: GmTurn, kind: FaceDown) -> None:
    turn_cards(turn, kind)
    turn.undo = "passes"


class Gm(Host):
    held_as = SharedDeck
    calls_for_initiative = True
    has_panel = True
    requests = ("deal-in", "card", "pick-up", "ask-to-turn", "drop-initiative")
    actions = {
        **Host.actions,
        "catch-up": catch_up,
        "deal": deal_afresh,
        "turn-cards": turn_for_them,
        "deal-in": deal_in,
        "card": play,
        "pick-up": pick_up,
        "ask-to-turn": ask_to_turn,
        "drop-initiative": drop_initiative,
    }

    def initiative(self, turn: GmTurn, seat: str) -> Initiative | None:
        is_down = seat in self.held.face_down("initiative")
        return Initiative(0, awaited=True) if is_down else super().initiative(turn, seat)

    def on_behalf(self, turn: GmTurn, seat: str) -> Initiative:
        if seat in self.held.face_down("initiative"):
            return Initiative(0, awaited=True)  # It is turned with the rest.
        with _dealing(turn) as dealer:
            card = dealer.turn_for_initiative()
        _announce_jokers(turn, dealer.news)
        return _initiative(card, is_lead=bool(seat))

    def after_the_fight(self) -> None:
        super().after_the_fight()
        for seat in self.held.face_down("initiative"):
            _hand_back(self.held, seat)

    def follow(self, turn: GmTurn) -> None:
        """Initiative is turned together, once the last card that the GM called for is down."""
        campaign, down = turn.state, self.held.face_down("initiative")
        if down and campaign.is_rolled and down.keys() >= set(campaign.awaited_members):
            turn_cards(turn, "initiative")

    def for_seat(self, campaign: Campaign, seat: str) -> Hand | None:
        deck, names = self.held, {it.id: it.name for it in self.party}
        if seat not in deck.hands:
            return None
        answer = deck.answers.get(seat, Play())
        in_fight = campaign.standing(campaign.place_of(seat)).initiative
        initiative = in_fight or deck.early.get(seat)
        is_rival = deck.contest.get(seat, Play()).id == answer.id
        rivals = {other: it for other, it in deck.contest.items() if is_rival and other != seat}
        return Hand(
            deck.hands[seat],
            deck.discards,
            len(deck.pile),
            deck.jokers,
            answer,
            [it.value for it in rivals.values()],
            {
                kind: [names.get(it, "") for it in deck.face_down(kind)]
                for kind in ("contest", "initiative")
            },
            [names.get(it, "") for it in rivals],
            next((it.test for it in deck.face_down("contest").values()), ""),
            initiative.score if initiative else 0,
            bool(in_fight),
        )
