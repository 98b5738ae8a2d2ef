"""What a lead brings to a test, and what its outcome asks of them."""

from rollbook.core.chance.cards import Card, cards_of
from rollbook.core.mechanics.modifiers import Modifier, total
from rollbook.games.woah.character import Lead, Roll
from rollbook.games.woah.mechanic import Inputs
from rollbook.games.woah.model import Cost, Move, OutcomeId


def modifiers(lead: Lead, roll: Roll) -> list[Modifier]:
    """Everything but the suit. The attribute comes first, even at 0."""
    numbers = lead.rules.numbers
    attribute = roll.attribute if roll.card else lead.attributes.get(roll.test, 0)
    extras = [
        *(
            Modifier(source="tag", when=it, amount=numbers.tag[side])
            for it, side in roll.tags.items()
        ),
        Modifier(source="help", amount=roll.help),
        Modifier(source="other", amount=roll.other),
        Modifier(source="range", amount=numbers.adjacent * roll.adjacent),
        Modifier(source="preparation", amount=roll.preparation if roll.card else lead.preparation),
    ]
    own = Modifier(source=f"attribute:{roll.test}", amount=attribute)
    return [own, *(it for it in extras if it.amount)]


def inputs_for(lead: Lead, roll: Roll, card: Card | None = None) -> Inputs | None:
    """For the card that was played or, before that, for one that might be."""
    card = card or next((it for it in cards_of([roll.card]) if not it.is_joker), None)
    if not card or roll.test not in lead.rules.attributes:
        return None
    modifier, move = total(modifiers(lead, roll)), roll.move * (roll.move in lead.rules.moves)
    return Inputs(
        card=card, test=roll.test, modifier=modifier, move=move, kind=roll.kind, rivals=roll.rivals
    )


def tickable(lead: Lead, roll: Roll) -> list[str]:
    """A tag that was ticked still counts for this test after it is lost."""
    return list(dict.fromkeys([*lead.tag_names, *roll.tags]))


def options(move: Move | None, outcome: OutcomeId | None) -> dict[str, str]:
    """What an outcome picks from, by the key that `Roll.chosen` holds."""
    return {
        f"{id}/{number}": option
        for id in (move.outcomes[outcome].pick if move and outcome else ())
        for number, option in enumerate(move.menus[id].options if move else (), 1)
    }


def costs(move: Move | None, outcome: OutcomeId | None, chosen: list[str]) -> list[Cost]:
    """What an outcome, and the options picked from it, call for."""
    if not move or not outcome:
        return []
    picks = (
        cost
        for id in move.outcomes[outcome].pick
        for cost, number in move.menus[id].costs.items()
        if f"{id}/{number}" in chosen
    )
    return [*move.outcomes[outcome].costs, *picks]
