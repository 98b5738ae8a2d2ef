"""The psychic's card in the rules, which keeps a whole deck."""

from dataclasses import asdict, dataclass, replace
from typing import Annotated, Any

from rollbook.core.chance.cards import Card, Deck, parse_card, parse_cards
from rollbook.core.chance.dice import CARDS, RealDice
from rollbook.core.chance.streams import Chance
from rollbook.core.documents.kind import Kind
from rollbook.core.documents.turn import Turn
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Action
from rollbook.core.inputs.fields import Parsed
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply
from rollbook.core.inputs.structure import Data
from rollbook.core.words import percent
from rollbook.games.shadows.mechanic import psychic
from rollbook.games.shadows.mechanic.psychic import Psychic, Use
from rollbook.games.shadows.model import ShadowsRules

MOST_LIFE_FORCE = 999  # Feeding can take it past where it began.

Cards = Annotated[list[Card], Parsed(parse_cards)]
PsychicTurn = Turn[ShadowsRules, Psychic]


@dataclass(frozen=True, kw_only=True)
class StoredUse:
    power: str
    level: int
    age: int
    roll: int
    cards: str
    done: bool


@dataclass(frozen=True, kw_only=True)
class Stored:
    """Cards are stored as they are typed."""

    power: str
    level: int
    age: int
    life_force: int
    pile: str
    discards: str
    hand: str
    use: StoredUse | None


def change(turn: PsychicTurn, *, form: Form) -> None:
    old = turn.state
    new = replace(old, **_numbers(turn.rules, form), use=old.use if old.turning else None)
    turn.state = new if new.age == old.age else _aged(turn.rules, old, new)


def roll(turn: PsychicTurn, *, form: Form) -> None:
    _numbers(turn.rules, form)  # Refuse to roll with a number that was refused when it was typed.
    turn.state = psychic.begin(turn.rules, turn.state, turn.chance)


def real(turn: PsychicTurn, *, dice: str, form: Form) -> None:
    _numbers(turn.rules, form)
    turn.state = psychic.begin(turn.rules, turn.state, thrown := RealDice(dice))
    thrown.check()


def turn_one(turn: PsychicTurn) -> None:
    if turn.state.turning or not turn.state.use:  # One tap too many does no harm.
        turn.state = psychic.turn(turn.rules, turn.state, turn.chance)


def turn_all(turn: PsychicTurn) -> None:
    turn_one(turn)
    turn.state = psychic.turn_all(turn.rules, turn.state, turn.chance)


def lay(turn: PsychicTurn, *, cards: Cards) -> None:
    turn.state = psychic.lay(turn.rules, turn.state, cards)


def spend(turn: PsychicTurn, card: Annotated[Card, Parsed(parse_card)]) -> None:
    turn.state = psychic.spend(turn.state, card)


def shuffle(turn: PsychicTurn, *, hand: Cards) -> None:
    deck = psychic.new_deck(tuple(hand), turn.chance)
    turn.state = _rested(turn.rules, replace(turn.state, deck=deck, hand=tuple(hand), use=None))


class PsychicKind(Kind[ShadowsRules, Any]):
    id = "psychic"
    title = "psychic's deck"
    shape = Stored
    template = "psychic.html"
    actions = {
        "change": change,
        "roll": roll,
        "real": real,
        "turn": turn_one,
        "rest": turn_all,
        "cards": lay,
        "spend": spend,
        "shuffle": shuffle,
    }

    def begin(self, form: Form, chance: Chance) -> Psychic:
        hand = tuple(parse_cards(form.text("held")))
        return Psychic(**_numbers(self.rules, form), deck=psychic.new_deck(hand, chance), hand=hand)

    def is_sound(self, state: Stored) -> bool:
        on_table = state.use.cards if state.use and not state.use.done else ""
        return len(parse_cards(f"{state.pile} {state.discards} {state.hand} {on_table}")) == len(
            CARDS
        )

    def open(self, data: Data) -> Psychic:
        it, use = super().open(data), None
        if it.use:
            _numbers(self.rules, Form.of(**asdict(it.use), life_force=0))
            use = Use(**{**asdict(it.use), "cards": tuple(parse_cards(it.use.cards))})
        pile, discards, hand = (tuple(parse_cards(c)) for c in (it.pile, it.discards, it.hand))
        numbers = _numbers(self.rules, Form.of(**asdict(it)))
        return Psychic(**numbers, deck=Deck(pile, discards), hand=hand, use=use)

    def to_data(self, state: Psychic) -> Data:
        def codes(cards: tuple[Card, ...]) -> str:
            return " ".join(card.code for card in cards)

        return {
            **{key: getattr(state, key) for key in ("power", "level", "age", "life_force")},
            "pile": codes(state.deck.pile),
            "discards": codes(state.deck.discards),
            "hand": codes(state.hand),
            "use": state.use and {**asdict(state.use), "cards": codes(state.use.cards)},
        }

    def apply(self, turn: PsychicTurn, action: Action) -> None:
        before = turn.state
        action.run(turn)
        if (now := turn.state).use and now.use != before.use:
            tell = turn.tell_roll if now.use.done else turn.tell
            tell("used_power", now=now, reading=psychic.read(self.rules, now.use))
        elif now != before:
            turn.tell("holding" if now.deck != before.deck else "retuned", now=now)

    def view(self, state: Psychic, viewer: None) -> Reply:
        views, reading = self.game.views, state.use and psychic.read(self.rules, state.use)
        odds = psychic.odds(self.rules, state).items()
        chances = {f"chance-{id}": views.prose(percent(it, 1)) for id, it in odds}
        slots = views.slots(self.template, state, reading) | chances
        return Reply(slots, mark=reading.outcome if reading else "")


def _numbers(rules: ShadowsRules, form: Form) -> dict[str, Any]:
    numbers = rules.numbers
    age = form.number("age", numbers.age_lowest, numbers.life_force_from - 1)
    return {
        "power": form.choice("power", rules.powers),
        "level": form.number("level", 1, numbers.level_highest),
        "age": age,
        "life_force": form.number("life_force", 0, MOST_LIFE_FORCE, numbers.life_force(age)),
    }


def _aged(rules: ShadowsRules, old: Psychic, new: Psychic) -> Psychic:
    """Age sets what life force begins at. What was spent stays spent, and the dead stay dead."""
    if not old.life_force:
        return replace(new, life_force=0)
    spent = rules.numbers.life_force(old.age) - old.life_force
    if (left := rules.numbers.life_force(new.age) - spent) <= 0:
        raise Refusal("too_old", age=new.age)
    return replace(new, life_force=min(left, MOST_LIFE_FORCE))


def _rested(rules: ShadowsRules, now: Psychic) -> Psychic:
    return replace(now, life_force=rules.numbers.life_force(now.age))
