"""Making a test, and changing one's mind about it."""

from typing import Annotated, Literal

from rollbook.core.chance.cards import Card, parse_card, parse_cards
from rollbook.core.chance.dice import showing
from rollbook.core.characters.play import recording
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import OneOf, Parsed
from rollbook.core.inputs.forms import Form, whole_number
from rollbook.games.woah.character import Roll, Side
from rollbook.games.woah.mechanic import AGAINST, LIMIT, Kind
from rollbook.games.woah.model import Cost
from rollbook.games.woah.play import deck, modifiers, upkeep
from rollbook.games.woah.play.upkeep import WoahTurn

MOST_RIVALS = 20
Attribute = Annotated[str, OneOf("attributes")]


def test(turn: WoahTurn, attribute: Attribute) -> None:
    _begin(turn, attribute)


def move(turn: WoahTurn, action: Annotated[str, OneOf("moves")]) -> None:
    turn.state.remember(f"move:{action}")
    _begin(turn, turn.rules.moves[action].usual, move=action)


def contest(turn: WoahTurn, attribute: Attribute = "") -> None:
    _begin(turn, attribute or next(iter(turn.rules.attributes)), "contest")


def initiative(turn: WoahTurn) -> None:
    _begin(turn, next(iter(turn.rules.attributes)), "initiative")


def play(turn: WoahTurn, card: Annotated[Card, Parsed(parse_card)]) -> None:
    roll = unplayed(turn)
    news = deck.play(turn, card, turning_one=roll.kind == "display")
    roll.aside = turn.game.views.wording()("asides", news)
    turned(turn, roll, card, *filter(None, [news.against]))


def real(turn: WoahTurn, *, dice: Annotated[list[Card], Parsed(parse_cards)]) -> None:
    roll = unplayed(turn)
    if len(dice) != 1 + (roll.kind == "display"):
        raise Refusal("wrong_cards", both=roll.kind == "display")
    if dice[0].is_joker:
        raise Refusal("joker_played")
    turned(turn, roll, *dice)


def switch(turn: WoahTurn, attribute: Attribute) -> None:
    roll = last(turn)
    roll.test, roll.attribute = attribute, turn.state.attributes.get(attribute, 0)


def tick(turn: WoahTurn, side: Side, name: str) -> None:
    if name not in modifiers.tickable(turn.state, roll := last(turn)):
        raise Refusal("gone")
    if roll.tags.pop(name, None) != side:
        roll.tags[name] = side


def add(turn: WoahTurn, what: Literal["help", "hindrance", "easier", "harder", "range"]) -> None:
    roll, steps = last(turn), turn.rules.numbers.tag
    roll.help += {"help": steps["easier"], "hindrance": steps["harder"]}.get(what, 0)
    roll.other += steps.get(what, 0)
    roll.adjacent ^= what == "range"


def compare(turn: WoahTurn, *, rivals: str) -> None:
    roll, typed = last(turn), rivals.replace(",", " ").split()
    if roll.kind != "contest" or not roll.card:
        raise Refusal("too_late")
    if not 0 < len(typed) <= MOST_RIVALS:
        raise Refusal("no_rivals")
    roll.rivals = [whole_number(it, "a rival's value", -LIMIT, LIMIT) for it in typed]


def choose(turn: WoahTurn, key: str) -> None:
    roll, menu = last(turn), key.partition("/")[0]
    move = turn.rules.moves.get(roll.move)
    outcome = next((id for id in (move.outcomes if move else ()) if id == roll.outcome), None)
    if not move or not outcome or key not in modifiers.options(move, outcome):
        raise Refusal("too_late")
    if key in roll.chosen:
        return roll.chosen.remove(key)
    rest = [it for it in roll.chosen if it.startswith(f"{menu}/")]
    if len(rest) >= move.outcomes[outcome].pick[menu]:
        roll.chosen.remove(rest[0])  # One pick too many replaces the oldest.
    return roll.chosen.append(key)


def pay(turn: WoahTurn, cost: Cost, resource: str = "", *, form: Form) -> None:
    if not (roll := last(turn)).card:
        raise Refusal("too_late")
    with recording(turn, roll):
        if cost == "resource":
            upkeep.remove(turn, "resource", resource)
        elif cost == "adversity" and not form.text("cost").strip():
            upkeep.hurt(turn)
        elif cost == "adversity":
            upkeep.suffer(turn, adversity=upkeep.WRITTEN.read(form, "cost", None))
        else:
            upkeep.add(turn, kind="negative", tag=upkeep.WRITTEN.read(form, "cost", None))


def last(turn: WoahTurn) -> Roll:
    if not (roll := turn.state.play.roll) or roll.test not in turn.rules.attributes:
        raise Refusal("no_roll")
    return roll


def unplayed(turn: WoahTurn) -> Roll:
    if (roll := last(turn)).card:
        raise Refusal("has_its_card")
    return roll


def _begin(turn: WoahTurn, test: str, kind: Kind = "display", move: str = "") -> None:
    if turn.state.is_down:
        turn.object_to("is_down")
    turn.state.play.roll = Roll(test=test, kind=kind, move=move)
    if not turn.table and not turn.state.play.real_cards and not deck.hand(turn.state):
        deck.deal(turn)


def turned(turn: WoahTurn, roll: Roll, card: Card, *against: Card) -> None:
    lead = turn.state
    roll.attribute, roll.preparation = lead.attributes.get(roll.test, 0), lead.preparation
    roll.card, roll.faces = card.code, showing(AGAINST, *against)
    if roll.kind == "initiative":
        lead.play.initiative = card.rank
