"""The card table: one deck, and a phone that is passed around.

Whose hand is showing belongs to the viewer and is never stored, so a reload hides it.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from rollbook.core.chance.cards import Card, Deck, parse_card
from rollbook.core.characters.party import glance
from rollbook.core.documents.kind import Kind
from rollbook.core.documents.turn import Turn
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Action
from rollbook.core.inputs.fields import Number, OneOf, Parsed
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply
from rollbook.games.woah.character import Lead
from rollbook.games.woah.mechanic import ANY, dealing
from rollbook.games.woah.mechanic.dealing import Dealer
from rollbook.games.woah.mechanic.tabletop import (
    LONGEST_NAME,
    MOST_FOES,
    MOST_LEADS,
    Options,
    Round,
    Seat,
    Tabletop,
)
from rollbook.games.woah.model import WoahRules

USUAL_LEADS = 3
SEAT = Number(0, MOST_LEADS - 1)
Attribute = Annotated[str, OneOf("attributes")]


@dataclass
class Viewer:
    form: Form = field(default_factory=Form)
    seat: Annotated[int | None, SEAT] = None  # Whose hand is showing.
    test: Attribute = ""
    tag_modifier: Annotated[int, ANY] = 0
    card: str = ""
    setting_up: bool = False  # Though there is a deal already.


TableTurn = Turn[WoahRules, Tabletop]


def setup_in(form: Form, saved: Sequence[str] = ()) -> tuple[list[str], Options]:
    """A seat that the form says nothing of goes to one of the `saved` leads."""
    options = Options(form.flag("jokers"), form.flag("preparation"), form.flag("own_phone"))
    count = (
        1 if options.own_phone else form.number("leads", 1, MOST_LEADS, len(saved) or USUAL_LEADS)
    )
    typed = [" ".join(form.text(f"name-{seat}").split()) for seat in range(count)]
    free = (it for it in saved if it not in typed)
    return [name or next(free, "") for name in typed], options


def deal(turn: TableTurn, *, setting_up: bool, form: Form) -> None:
    turn.viewer = Viewer()
    # The page offers a deal while the stored table is still loading: that must not wipe it.
    if turn.state.leads and not setting_up:
        return
    (names, options), known = setup_in(form), {it.name: it for it in turn.state.leads}
    names = [name or f"Lead {seat}" for seat, name in enumerate(names, 1)]
    leads = [known.get(name, Seat(name)) for name in names]
    turn.state = dealing.deal(turn.rules, leads, options, turn.chance)
    turn.tell("dealt", news=turn.state.news)


def set_up(turn: TableTurn) -> None:
    table = turn.state
    names = {f"name-{seat}": lead.name for seat, lead in enumerate(table.leads)}
    turn.viewer = Viewer(Form.of(leads=len(names), **names, **vars(table.options)), setting_up=True)


def seat_party(turn: TableTurn) -> None:
    turn.viewer = Viewer(Form.of(**vars(turn.state.options)), setting_up=bool(turn.state.leads))


def look(turn: TableTurn, seat: Annotated[int, SEAT]) -> None:
    turn.viewer = Viewer(seat=seat)


def hide(turn: TableTurn) -> None:
    turn.viewer = Viewer()


def change(turn: TableTurn, *, form: Form) -> None:
    """The hand on show has a stepper for its lead's modifier in the attribute tested."""
    limits = turn.rules.numbers.attribute_lowest, turn.rules.numbers.attribute_highest
    for id in (it for it in turn.rules.attributes if form.flag(f"{it}_modifier")):
        lead, modifier = turn.state.leads[_seat(turn)], form.number(f"{id}_modifier", *limits, 0)
        if modifier != lead.attributes.get(id, 0):
            lead.attributes[id] = modifier
            turn.tell("modifier_set", lead=lead.name, attribute=id, modifier=modifier)


def play(turn: TableTurn, *, test: Attribute, form: Form) -> None:
    _display(turn, test, form, None)


def real(
    turn: TableTurn, *, test: Attribute, against: Annotated[Card, Parsed(parse_card)], form: Form
) -> None:
    _display(turn, test, form, against)


def face_down(turn: TableTurn, *, form: Form) -> None:
    change(turn, form=form)
    _dealer(turn).face_down(_seat(turn), _card(turn), turn.viewer.tag_modifier)
    turn.tell("face_down")


def contest(turn: TableTurn, *, test: Attribute, rivals: list[str]) -> None:
    _dealer(turn).begin(Round("contest", _ticked(turn.state, rivals), test))
    turn.tell("round_begun", kind="contest")


def initiative(
    turn: TableTurn, *, foes: Annotated[int, Number(0, MOST_FOES)] = 0, fighters: list[str]
) -> None:
    _dealer(turn).begin(Round("initiative", _ticked(turn.state, fighters), foes=foes))
    turn.tell("round_begun", kind="initiative")


def turn_cards(turn: TableTurn) -> None:
    _dealer(turn).turn()
    turn.tell_roll("at_table", news=turn.state.news)


def call_off(turn: TableTurn) -> None:
    _dealer(turn).call_off()
    turn.tell("called_off")


def end_fight(turn: TableTurn) -> None:
    turn.state.order = []
    turn.tell("fight_over")


def _display(turn: TableTurn, test: str, form: Form, against: Card | None) -> None:
    change(turn, form=form)
    seat, card = _seat(turn), _card(turn)
    # Only what this player can see counts, or the objection would give away another's hand.
    if against and against != card and turn.state.is_seen_to_be_out(seat, against):
        turn.object_to("already_out", card=against)
    _dealer(turn).display(seat, card, test, turn.viewer.tag_modifier, against)
    turn.tell_roll("at_table", news=turn.state.news)


def _dealer(turn: TableTurn) -> Dealer:
    return Dealer(turn.rules, turn.state, turn.chance)


def _seat(turn: TableTurn) -> int:
    if turn.viewer.seat not in range(len(turn.state.leads)):
        raise Refusal("gone")
    return int(turn.viewer.seat)


def _card(turn: TableTurn) -> Card:
    if not turn.viewer.card:
        raise Refusal("no_card_chosen")
    return parse_card(turn.viewer.card)


def _ticked(table: Tabletop, ticked: list[str]) -> tuple[int, ...]:
    return tuple(seat for seat in range(len(table.leads)) if str(seat) in ticked)


class CardTableKind(Kind[WoahRules, Tabletop]):
    id = "card-table"
    title = "card table"
    shape = Tabletop
    viewer = Viewer
    template = "card-table.html"
    actions = {
        "deal": deal,
        "setup": set_up,
        "seat-party": seat_party,
        "look": look,
        "hide": hide,
        "change": change,
        "play": play,
        "real": real,
        "down": face_down,
        "contest": contest,
        "initiative": initiative,
        "turn": turn_cards,
        "call-off": call_off,
        "end-fight": end_fight,
    }

    def is_sound(self, state: Tabletop) -> bool:
        return state == Tabletop(Deck(())) or state.is_sound(self.rules)

    def apply(self, turn: TableTurn, action: Action) -> None:
        self._seated(turn.state)
        action.run(turn)
        # With nobody to pass the phone to, a hand stays up between displays.
        if action.function in (play, real) and len(turn.state.leads) == 1:
            turn.viewer = Viewer(seat=0, test=turn.viewer.test)
        elif turn.events and action.function is not change:
            turn.viewer = Viewer()

    def view(self, state: Tabletop, viewer: Viewer) -> Reply:
        macro, saved = self.game.views.macro, self._seated(state)
        if viewer.setting_up or not state.leads:
            setup = *setup_in(viewer.form, list(saved)), bool(state.leads), MOST_LEADS, LONGEST_NAME
            body = macro(self.template, "setup", *setup, saved)
        elif viewer.seat in range(len(state.leads)):
            body = macro(self.template, "hand", state, viewer, saved)
        else:
            body = macro(self.template, "seats", state, MOST_FOES, saved)
        return Reply({"body": body, "result": macro("results.html", "at_table", state)})

    def _seated(self, table: Tabletop) -> dict[str, Lead]:
        """The saved leads, by name. A seat with one's name has the attributes on their sheet."""
        each = (
            (it.name[:LONGEST_NAME].strip(), glance(self.game, it))
            for it in self.party[:MOST_LEADS]
        )
        saved: dict[str, Lead] = {name: seen.character for name, seen in each if seen}
        lowest, highest = self.rules.numbers.attribute_lowest, self.rules.numbers.attribute_highest
        for seat in (it for it in table.leads if it.name in saved):
            scores = saved[seat.name].attributes
            seat.attributes = {
                id: max(lowest, min(scores.get(id, 0), highest)) for id in self.rules.attributes
            }
        return saved
