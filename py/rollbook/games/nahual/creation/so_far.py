"""A half-made character's sheet, for the builder."""

from rollbook.core.characters.sheets import Box, Entry, Section, Sheet, entries_for, written
from rollbook.core.characters.steps import Choices
from rollbook.core.words import capitalized, listed
from rollbook.games.nahual import creation
from rollbook.games.nahual.model import NahualRules


def sheet(rules: NahualRules, choices: Choices) -> Sheet:
    trades, archetype = creation.trades_of(rules, choices), choices.get("archetype")
    scores: dict[str, int] = {}
    if "attributes" in choices:
        scores |= {str(id): it for id, it in creation.attributes_of(rules, choices).items()}
    if "leaning-die" in choices:
        scores |= creation.scores_of(rules, choices)
    moves = [rules.moves[id] for id in choices.get("moves", ())]
    for trade in trades:
        moves += rules.moves_of(archetype, trade.id) if archetype else []
        moves += rules.moves_of(trade=trade.id)
    ethos = written(choices, belief="Belief")
    ethos += [Entry("Instinct", rules.instincts[id].name) for id in choices.get("instincts", ())]
    ethos += [Entry("Vice", rules.sins[choices["vice"]].name)] if "vice" in choices else []
    kind = f"{rules.archetypes[archetype].name} " if archetype else ""
    return Sheet(
        choices.get("name", ""),
        capitalized(kind + listed(it.name.lower() for it in trades)),
        [Box(rules.attributes[id].name, str(score)) for id, score in scores.items()],
        [
            Section("Moves", entries_for(moves), "inline"),
            Section("Nahual", written(choices, totem="Totem", aspects="Aspects")),
            Section("Ethos", ethos),
            Section("Look", written(choices, look="", manner="")),
        ],
    )
