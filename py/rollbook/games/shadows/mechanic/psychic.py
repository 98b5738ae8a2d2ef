"""Using a psychic power, card by card. Every step takes a psychic and gives a new one."""

from dataclasses import dataclass, replace
from fractions import Fraction

from rollbook.core.chance.cards import JOKERS, PACK, Card, Deck
from rollbook.core.chance.dice import CARDS, Dice
from rollbook.core.chance.streams import Chance
from rollbook.core.events import Refusal
from rollbook.games.shadows.model import Power, ShadowsRules


@dataclass(frozen=True, kw_only=True)
class Use:
    """One use of a power: the d99, and the cards turned for it so far."""

    power: str
    level: int
    age: int
    roll: int
    cards: tuple[Card, ...] = ()
    done: bool = False  # If so, its cards have gone to the hand or the discards.


@dataclass(frozen=True, kw_only=True)
class Reading:
    """What a use's cards come to."""

    outcome: str  # success, regained, uncontrolled or failure; "" until a failure has its card.
    complete: bool
    pips: int = 0
    cost: int = 0
    suited: tuple[Card, ...] = ()
    free_levels: int = 0
    effect: int = 0  # With the free levels.
    to_hand: tuple[Card, ...] = ()
    jokers: int = 0  # Each loses control, and gains a level.
    new_level: int = 0  # If that raises it.


@dataclass(frozen=True, kw_only=True)
class Psychic:
    power: str
    level: int
    age: int
    life_force: int
    deck: Deck
    hand: tuple[Card, ...] = ()
    use: Use | None = None

    @property
    def turning(self) -> bool:
        return bool(self.use and not self.use.done)

    @property
    def on_table(self) -> tuple[Card, ...]:
        return self.use.cards if self.use and self.turning else ()


def suits(power: Power, level: int) -> list[str]:
    """Its own suit, then its colour's other suit, then the one left that isn't its opposite."""
    red = Card(1, power.suit).is_red
    others = [card for card in PACK if card.rank == 1 and card.suit != power.suit]
    others.sort(key=lambda card: (card.is_red != red, card.suit == power.opposite))
    return [power.suit, *(card.suit for card in others[: level - 1])]


def read(rules: ShadowsRules, use: Use) -> Reading:
    power, outcome = rules.powers[use.power], "success"
    if use.roll <= use.age:
        if not use.cards:
            return Reading(outcome="failure" if use.done else "", complete=False)
        outcome = _after_failing(power, use.cards[0])
        if outcome != "regained":
            cost = use.roll // rules.d9.sides if outcome == "uncontrolled" else 0
            return Reading(outcome=outcome, complete=True, cost=cost)
    counting = suits(power, use.level)
    suited = tuple(card for card in use.cards if card.suit in counting)
    pips = sum(card.rank for card in use.cards if not card.is_face)
    free_levels = sum(rules.numbers.worth(card) for card in suited if card.is_face)
    jokers = sum(card.is_joker for card in use.cards)
    level = min(use.level + jokers, rules.numbers.level_highest)
    return Reading(
        outcome=outcome,
        complete=pips > use.roll,
        pips=pips,
        cost=max(0, pips - use.age),
        suited=suited,
        free_levels=free_levels,
        effect=sum(not card.is_face for card in suited) + free_levels,
        to_hand=tuple(card for card in use.cards if card.is_face and card not in suited),
        jokers=jokers,
        new_level=level if level > use.level else 0,
    )


def new_deck(hand: tuple[Card, ...], chance: Chance) -> Deck:
    if any(card.is_joker for card in hand):
        raise Refusal("joker_in_hand")
    return Deck.shuffled([card for card in CARDS if card not in hand], chance)


def begin(rules: ShadowsRules, psychic: Psychic, dice: Dice) -> Psychic:
    if psychic.turning:
        raise Refusal("still_turning")
    if not psychic.life_force:
        raise Refusal("no_life_force")
    roll = rules.d9.roll(dice) * rules.d9.sides + rules.d9.roll(dice)
    use = Use(power=psychic.power, level=psychic.level, age=psychic.age, roll=roll)
    return replace(psychic, use=use)


def turn(rules: ShadowsRules, psychic: Psychic, chance: Chance) -> Psychic:
    drawn, deck = psychic.deck.draw(1, chance)
    return _put_down(rules, replace(psychic, deck=deck), drawn)


def turn_all(rules: ShadowsRules, psychic: Psychic, chance: Chance) -> Psychic:
    while psychic.turning:
        psychic = turn(rules, psychic, chance)
    return psychic


def lay(rules: ShadowsRules, psychic: Psychic, cards: list[Card]) -> Psychic:
    if not cards:
        raise Refusal("no_cards_typed")
    for count, card in enumerate(cards):
        if count and not psychic.turning:
            raise Refusal("too_many_cards", last=cards[count - 1])
        psychic = turn_real(rules, psychic, card)
    return psychic


def turn_real(rules: ShadowsRules, psychic: Psychic, card: Card) -> Psychic:
    """A card from a real deck. That deck is shuffled in its own time, so discards may come."""
    if card.is_joker:
        card = next((joker for joker in JOKERS if joker not in psychic.on_table), card)
    pile, discards = psychic.deck.pile, psychic.deck.discards
    if card not in pile + discards:
        raise Refusal("already_out", card=card, in_hand=card in psychic.hand)
    deck = Deck(_without(pile, card), _without(discards, card))
    return _put_down(rules, replace(psychic, deck=deck), (card,))


def spend(psychic: Psychic, card: Card) -> Psychic:
    """Discard a card from the hand, once it is played on a D13 roll."""
    if card not in psychic.hand:
        raise Refusal("not_in_hand")
    return replace(psychic, hand=_without(psychic.hand, card), deck=psychic.deck.discard([card]))


def odds(rules: ShadowsRules, psychic: Psychic) -> dict[str, Fraction]:
    """For the next roll, given the cards that could be turned next."""
    totals = rules.d9.sides**2
    fails = Fraction(min(psychic.age + 1, totals), totals)
    cards = psychic.deck.pile or psychic.deck.discards
    ends = [_after_failing(rules.powers[psychic.power], card) for card in cards] or ["failure"]
    return {"success": 1 - fails} | {
        outcome: fails * Fraction(ends.count(outcome), len(ends))
        for outcome in ("regained", "uncontrolled", "failure")
    }


def _after_failing(power: Power, card: Card) -> str:
    if card.suit != power.suit:
        return "failure"
    return "regained" if card.is_face else "uncontrolled"


def _put_down(rules: ShadowsRules, psychic: Psychic, drawn: tuple[Card, ...]) -> Psychic:
    """Add a card to the table. If it was the last needed, or none came, settle up."""
    if not psychic.use or psychic.use.done:
        raise Refusal("nothing_to_turn")
    use = replace(psychic.use, cards=psychic.use.cards + drawn)
    reading = read(rules, use)
    if drawn and not reading.complete:
        return replace(psychic, use=use)
    gained = reading.jokers if psychic.power == use.power else 0
    return replace(
        psychic,
        use=replace(use, done=True),
        level=min(psychic.level + gained, rules.numbers.level_highest),
        life_force=max(0, psychic.life_force - reading.cost),
        hand=psychic.hand + reading.to_hand,
        deck=psychic.deck.discard(card for card in use.cards if card not in reading.to_hand),
    )


def _without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    return tuple(other for other in cards if other != card)
