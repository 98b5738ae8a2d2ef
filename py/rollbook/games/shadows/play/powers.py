"""A psychic power from the sheet: `psychic` does the work, and this keeps the books."""

from dataclasses import replace
from typing import Annotated

from rollbook.core.chance.cards import Card, Deck, cards_of, parse_cards
from rollbook.core.chance.dice import CARDS, RealDice
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Parsed
from rollbook.games.shadows.character import Life, PowerUse
from rollbook.games.shadows.mechanic import psychic
from rollbook.games.shadows.mechanic.psychic import Psychic, Use
from rollbook.games.shadows.play.upkeep import ShadowsTurn, object_unless_able


def begin(turn: ShadowsTurn, id: str) -> None:
    life = turn.state
    if id not in turn.rules.powers or life.psychic.get(id, 0) < 1:
        raise Refusal("no_such_power")
    refuse_while_turning(life)
    if life.life_force <= 0:
        raise Refusal("no_life_force")
    object_unless_able(turn)
    life.play.roll, life.play.use = None, PowerUse(id, life.psychic[id], life.age)
    if life.play.real_dice:
        turn.tell("throw_d99", power=id)
    else:
        _keep(turn, psychic.begin(turn.rules, _now(life), turn.chance))


def count(turn: ShadowsTurn, *, dice: str) -> None:
    if (now := _now(turn.state)).use:
        raise Refusal("too_late")
    _keep(turn, psychic.begin(turn.rules, now, thrown := RealDice(dice)))
    thrown.check()


def turn_one(turn: ShadowsTurn) -> None:
    _keep(turn, psychic.turn(turn.rules, _turning(turn), turn.chance))


def turn_all(turn: ShadowsTurn) -> None:
    _keep(turn, psychic.turn_all(turn.rules, _turning(turn), turn.chance))


def lay(turn: ShadowsTurn, *, cards: Annotated[list[Card], Parsed(parse_cards)]) -> None:
    _keep(turn, psychic.lay(turn.rules, _turning(turn), cards))


def refuse_while_turning(life: Life) -> None:
    if (now := read(life)) and now.turning:
        raise Refusal("still_turning")


def read(life: Life) -> Psychic | None:
    """The last use of a power as the rules see it, with its deck not yet shuffled."""
    rules, kept = life.rules, life.play.use
    if not kept or kept.power not in rules.powers:
        return None
    level, use = min(max(kept.level, 1), rules.numbers.level_highest), None
    if kept.d99 is not None:
        cards = cards_of(kept.cards)
        use = Use(
            power=kept.power, level=level, age=kept.age, roll=kept.d99, cards=cards, done=kept.done
        )
    now = Psychic(
        power=kept.power,
        level=level,
        age=kept.age,
        life_force=kept.life_force_left if kept.done else max(0, life.life_force),
        deck=Deck(()),
        hand=life.held,
        use=use,
    )
    out = now.hand + now.on_table
    discards = tuple(card for card in cards_of(life.play.discards) if card not in out)
    pile = tuple(card for card in CARDS if card not in out + discards)
    return replace(now, deck=Deck(pile, discards))


def _now(life: Life) -> Psychic:
    if not (now := read(life)):
        raise Refusal("no_roll")
    return now


def _turning(turn: ShadowsTurn) -> Psychic:
    """The deck is shuffled for each action, so that a saved sheet can't show what comes next."""
    if not (now := _now(turn.state)).turning:
        raise Refusal("nothing_to_turn")
    return replace(now, deck=Deck(tuple(turn.chance.shuffled(now.deck.pile)), now.deck.discards))


def _keep(turn: ShadowsTurn, now: Psychic) -> None:
    life, kept, use = turn.state, turn.state.play.use, now.use
    assert kept
    assert use
    kept.d99, kept.cards, kept.done = use.roll, [card.code for card in use.cards], use.done
    life.play.discards = [card.code for card in now.deck.discards]
    reading = psychic.read(turn.rules, use)
    if use.done:
        life.life_force = kept.life_force_left = now.life_force
        life.hand += [card.code for card in reading.to_hand if card.code not in life.hand]
        if now.level > max(use.level, life.psychic.get(use.power, 0)):
            life.psychic[use.power] = now.level
    turn.tell("used_power", now=now, reading=reading)
