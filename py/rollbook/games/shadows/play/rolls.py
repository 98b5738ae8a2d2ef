"""A D13 roll from the sheet, and what may change it afterwards."""

from dataclasses import replace
from typing import Annotated

from rollbook.core.chance.cards import Card
from rollbook.core.chance.dice import Cup, RealDice
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import OneOf
from rollbook.games.shadows.character import LUCK, Life, Plan, Roll
from rollbook.games.shadows.mechanic import SCORE, USUAL
from rollbook.games.shadows.play import modifiers, powers
from rollbook.games.shadows.play.upkeep import ShadowsTurn, object_unless_able

Difficulty = Annotated[str, OneOf("difficulties")]


def attribute(turn: ShadowsTurn, id: str) -> None:
    if id not in turn.state.attributes:
        raise Refusal("gone")
    _make(turn, modifiers.attribute_alone(turn.state, id))


def skill(turn: ShadowsTurn, id: str) -> None:
    life = turn.state
    if id not in (*turn.rules.skills, *life.skills):
        raise Refusal("gone")
    if id == LUCK and not life.next_luck:
        raise Refusal("luck_is_spent")
    _make(turn, modifiers.planned(life, id))
    life.luck_rolls -= id == LUCK


def outside(turn: ShadowsTurn, id: str) -> None:
    if not turn.state.specialties.get(id) or id == LUCK:
        raise Refusal("no_specialty")
    _make(turn, replace(modifiers.planned(turn.state, id), outside_specialty=True))


def plan_difficulty(turn: ShadowsTurn, difficulty: Difficulty) -> None:
    turn.state.play.plan.difficulty = difficulty
    turn.tell("planned", difficulty=difficulty)


def plan_card(turn: ShadowsTurn, way: str, code: str) -> None:
    """Put a card down for the next roll, or pick it up again."""
    card, plan = _held(turn.state, way, code, {}), turn.state.play.plan
    down = plan.cards.get(way) != code
    rival = {"boost": "target", "target": "boost"}.get(way) if down else None
    plan.cards = {it: held for it, held in plan.cards.items() if held != code and it != rival}
    plan.cards |= {way: code} if down else {}
    turn.tell("planned_card", card=card, how=way if down else "")


def play(turn: ShadowsTurn, way: str, code: str) -> None:
    roll = _last(turn)
    _spend(turn.state, roll, way, _held(turn.state, way, code, roll.cards))


def count(turn: ShadowsTurn, *, dice: str) -> None:
    """Real dice. Once the player's are in, the next is the referee's d4."""
    roll, cup = _last(turn), Cup(_last(turn).faces)
    turn.game.rolls.resolve(modifiers.inputs_for(turn.state, roll), cup)
    roll.uncertain &= bool(cup.missing)
    turn.typed = RealDice(dice)


def show(turn: ShadowsTurn) -> None:
    """The referee rolls the d4 here, even if the player's dice are real."""
    roll = _last(turn)
    roll.uncertain = False
    turn.rules.d4.roll(Cup(roll.faces, turn.chance).row("d4"))


def keep(turn: ShadowsTurn, face: Annotated[int, SCORE]) -> None:
    (roll := _last(turn)).chosen = face
    if getattr(modifiers.inputs_for(turn.state, roll), "keep", None) != face:
        raise Refusal("no_such_d9", face=face)


def change_difficulty(turn: ShadowsTurn, difficulty: Difficulty) -> None:
    if (roll := _last(turn)).skill == LUCK:
        raise Refusal("luck_sets_difficulty")
    roll.difficulty, roll.chosen = difficulty, None


def change_attribute(turn: ShadowsTurn, id: str) -> None:
    roll = _last(turn)
    roll.attribute, roll.score = id, _score(turn.state, id)


def change_specialty(turn: ShadowsTurn) -> None:
    if not turn.state.specialties.get((roll := _last(turn)).skill):
        raise Refusal("no_specialty")
    roll.outside_specialty = not roll.outside_specialty


def _make(turn: ShadowsTurn, roll: Roll) -> None:
    powers.refuse_while_turning(life := turn.state)
    object_unless_able(turn)
    play, plan = life.play, life.play.plan
    if roll.difficulty not in life.rules.difficulties:
        roll.difficulty = USUAL
    roll.uncertain, roll.real = plan.uncertain, play.real_dice
    for way, code in plan.cards.items():
        for card in life.held:
            if card.code == code and way in modifiers.ways(card, {}):
                _spend(life, roll, way, card)
    play.roll, play.use, play.plan = roll, None, Plan()


def _score(life: Life, attribute: str) -> int:
    if attribute not in life.attributes:
        raise Refusal("gone")
    return life.attributes[attribute]


def _held(life: Life, way: str, code: str, played: dict[str, str]) -> Card:
    if not (card := next((it for it in life.held if it.code == code), None)):
        raise Refusal("not_in_hand")
    if way not in modifiers.ways(card, played):
        raise Refusal("not_that_way", card=card)
    return card


def _spend(life: Life, roll: Roll, way: str, card: Card) -> None:
    life.hand = [code for code in life.hand if code != card.code]
    life.play.discards.append(card.code)
    roll.cards[way] = card.code


def _last(turn: ShadowsTurn) -> Roll:
    if not (roll := turn.state.play.roll) or roll.difficulty not in turn.rules.difficulties:
        raise Refusal("no_roll")
    return roll
