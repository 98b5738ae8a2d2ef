"""A contest between leads who hold real cards."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from rollbook.core.chance.cards import Card, parse_cards
from rollbook.core.chance.dice import Cup
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import OneOf, Parsed
from rollbook.core.inputs.forms import whole_number
from rollbook.core.mechanics.mechanic import Mechanic, Odds
from rollbook.games.woah import mechanic
from rollbook.games.woah.mechanic import ANY, LIMIT, Test
from rollbook.games.woah.mechanic.tabletop import MOST_LEADS, News, Played
from rollbook.games.woah.model import WoahRules


def _modifiers(typed: str) -> list[int]:
    return [whole_number(it, "a modifier", -LIMIT, LIMIT) for it in re.findall(r"[^\s,;]+", typed)]


@dataclass(frozen=True, kw_only=True)
class Inputs:
    test: Annotated[str, OneOf("attributes")]
    cards: Annotated[list[Card], Parsed(parse_cards)]
    modifiers: Annotated[list[int], Parsed(_modifiers)]
    own: Annotated[int, ANY] = 0  # A saved character's attribute, for the first card.


class Contest(Mechanic[WoahRules, Inputs, News]):
    inputs = Inputs
    template = "contest.html"
    event = "contested"

    def resolve(self, inputs: Inputs, cup: Cup) -> News:
        cards, modifiers = inputs.cards, inputs.modifiers or [0] * len(inputs.cards)
        if not 2 <= len(cards) <= MOST_LEADS:
            raise Refusal("wrong_rivals", most=MOST_LEADS)
        if len(modifiers) != len(cards):
            raise Refusal("wrong_modifiers", count=len(cards))
        played = []
        for seat, (card, modifier) in enumerate(zip(cards, modifiers, strict=True), 1):
            own = inputs.own if seat == 1 else 0
            one = mechanic.Inputs(card=card, test=inputs.test, modifier=modifier, own=own)
            played.append(Played(f"Lead {seat}", card, Test(self.rules).value(one)))
        return News("contest", played, mechanic.contest([it.value for it in played]))

    def odds(self, inputs: Inputs) -> Odds:
        return {}  # Every card is chosen.

    def report(self, inputs: Inputs, result: News) -> dict[str, Any]:
        return {"outcomes": result.outcomes}

    def row(self, inputs: Inputs, result: News) -> str:
        return ""
