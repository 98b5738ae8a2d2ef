"""A test: a lead's card, against the GM's or against other leads'."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Annotated, Any, Literal

from rollbook.core.chance.cards import JOKERS, PACK, Card, parse_card, parse_cards
from rollbook.core.chance.dice import Cup
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf, Parsed
from rollbook.core.inputs.forms import Form
from rollbook.core.mechanics.mechanic import Dial, Flag, Mechanic, Odds
from rollbook.games.woah.model import OUTCOMES, OutcomeId, WoahRules

LIMIT = 99  # On any modifier typed, either side of 0.
ANY = Number(-LIMIT, LIMIT)
AGAINST = "against"  # The cup's row for the GM's card.

Kind = Literal["display", "contest", "initiative"]


@dataclass(frozen=True, kw_only=True)
class Inputs:
    card: Annotated[
        Card,
        Parsed(parse_card),
        Flag("The card that the lead plays.", "QC"),
        Dial([card.code for card in PACK[:13]], "7C", charted=True),
    ]
    test: Annotated[
        str,
        OneOf("attributes"),
        Flag(
            "The attribute tested: toughness, agility, intellect or spirit.",
            "ATTRIBUTE",
            required=True,
        ),
        Dial(lambda rules: rules.attributes, "toughness"),
    ] = ""
    modifier: Annotated[
        int,
        ANY,
        "Attribute and tags",
        Flag("The attribute and tag modifiers together. The suit counts by itself.", "±N"),
        Dial(range(-5, 6), 0, charted=True),
    ] = 0
    own: Annotated[int, ANY] = 0  # A saved character's attribute, beside what a player types.
    seen: Annotated[
        Sequence[Card],
        Parsed(parse_cards),
        Flag("Other cards that the GM can't turn: your hand and the discards.", "2C,KH"),
    ] = ()
    jokers: Annotated[
        bool, "The Jokers are in", Flag("Leave the Jokers in the deck.", None), Dial()
    ] = False
    move: Annotated[
        str, OneOf("moves"), Flag("Tell what happens, by this action template.", "ID", only="roll")
    ] = ""
    foe: Annotated[str, OneOf("foes")] = ""
    threat: Annotated[int, Number(0, LIMIT)] = 0
    kind: Kind = "display"
    rivals: Annotated[Sequence[int], Parsed(lambda _: ())] = ()  # In a contest. Never typed here.


@dataclass(frozen=True)
class Result:
    card: Card
    value: int
    against: Card | None
    outcome: OutcomeId | None  # None for initiative, and until a contest has its rivals.


class Test(Mechanic[WoahRules, Inputs, Result]):
    """Woah!: a card from your hand against the top of the deck."""

    inputs = Inputs
    real = AGAINST, Flag("The GM's real card, in place of a draw.", "7H")
    examples = (
        "--card QC --test intellect",
        "--card 10S --test agility --modifier -1",
        "--card JH --test spirit --seen KS,KD,4C --jokers",
    )

    def resolve(self, inputs: Inputs, cup: Cup) -> Result:
        value = self.value(inputs)
        if inputs.kind != "display":
            outcome = contest([value, *inputs.rivals])[0] if inputs.rivals else None
            return Result(inputs.card, value, None, outcome)
        against = cup.card(AGAINST, self._unseen(inputs))
        outcome = self._display(value, against) if against else None
        return Result(inputs.card, value, against, outcome)

    def odds(self, inputs: Inputs) -> Odds:
        return self.odds_against(inputs, evenly(self._unseen(inputs)))

    def odds_against(self, inputs: Inputs, draws: Mapping[Card, Fraction]) -> Odds:
        """Given the chance of each card that the GM might turn."""
        value, chances = self.value(inputs), dict.fromkeys(map(str, OUTCOMES), Fraction())
        for card, chance in draws.items():
            chances[self._display(value, card)] += chance
        return chances

    def report(self, inputs: Inputs, result: Result) -> dict[str, Any]:
        assert result.against
        return {
            "card": inputs.card.code,
            "test": inputs.test,
            "modifier": inputs.modifier,
            "value": result.value,
            "against": result.against.code,
            "outcome": result.outcome,
            "catastrophe": result.against.is_joker,
        }

    def read(self, form: Form, *, from_flags: bool = False) -> Inputs:
        """A page has a menu for the card's rank, and one for its suit."""
        card = {"card": [f"{form.text('rank')} {form.text('suit')}"]} if form.flag("rank") else {}
        return super().read(form.with_fields(card), from_flags=from_flags)

    def completed(self, inputs: Inputs) -> Inputs:
        if not (foe := self.rules.foes.get(inputs.foe)):
            return inputs
        if inputs.threat >= len(foe.threats):
            raise Refusal("gone")
        threat = foe.threats[inputs.threat]
        modifier = inputs.modifier + (self.rules.numbers.tag[threat.tag] if threat.tag else 0)
        return replace(inputs, test=threat.test, move=threat.move, modifier=modifier)

    def value(self, inputs: Inputs) -> int:
        if inputs.card.is_joker:
            raise Refusal("joker_played")
        if inputs.kind == "initiative":
            return inputs.card.rank
        return inputs.card.rank + self.suit(inputs.card, inputs.test) + inputs.modifier + inputs.own

    def suit(self, card: Card, test: str) -> int:
        """What a card's suit adds in a test of an attribute."""
        attribute, numbers = self.rules.attributes[test], self.rules.numbers
        if card.suit == attribute.suit:
            return numbers.test_suit
        return numbers.opposed_suit * (card.suit == self.rules.attributes[attribute.opposed].suit)

    def is_face(self, value: int) -> bool:
        return value >= self.rules.numbers.face

    def _display(self, value: int, against: Card) -> OutcomeId:
        """One step up from failure for a Face, and one for matching the GM's card."""
        return (
            "failure"
            if against.is_joker
            else OUTCOMES[self.is_face(value) + (value >= against.rank)]
        )

    def _unseen(self, inputs: Inputs) -> list[Card]:
        seen = {inputs.card, *inputs.seen}
        if not (unseen := [it for it in PACK + JOKERS * inputs.jokers if it not in seen]):
            raise Refusal("no_card_left")
        return unseen


def evenly(cards: Sequence[Card]) -> dict[Card, Fraction]:
    return {card: Fraction(1, len(cards)) for card in cards}


def contest(values: Sequence[int]) -> list[OutcomeId]:
    def outcome(value: int) -> OutcomeId:
        if values.count(value) > 1 or min(values) < value < max(values):
            return "partial"
        return "success" if value == max(values) else "failure"

    return [outcome(value) for value in values]
