"""The twelve steps of character creation. Bonds wait for a party: see `party`."""

from collections.abc import Callable, Iterator
from typing import Any

from rollbook.core.chance import notation
from rollbook.core.chance.dice import Cup
from rollbook.core.chance.streams import Chance
from rollbook.core.characters.steps import (
    Choices,
    Option,
    Pick,
    PickSome,
    Step,
    Write,
    closed,
    options_of,
)
from rollbook.core.inputs.structure import Data
from rollbook.games.nahual.character import FISTS
from rollbook.games.nahual.mechanic import Inputs, MoveRoll
from rollbook.games.nahual.model import Branch, NahualRules, Trade
from rollbook.games.nahual.model.moves import ATTRIBUTES, AttributeId, Move

TRADES = ("trade", "archetype", "moves", "second-trade")  # The steps that decide the trades.
NICKNAMED = 0.4


def steps(rules: NahualRules) -> Iterator[Step]:
    yield from _calling(rules)
    yield from _nahual(rules)
    yield from _person(rules)
    yield from _trade_goods(rules)
    yield from _finishing_touches(rules)
    yield PickSome(
        id="highlights",
        label="Highlights",
        rule="highlights",
        options=lambda _: options_of([rules.attributes[id] for id in ATTRIBUTES]),
        count=lambda _: rules.numbers.highlights,
    )


def finish(rules: NahualRules, choices: Choices) -> Data:
    archetype, trades = rules.archetypes[choices["archetype"]], trades_of(rules, choices)
    trade_moves = [move.id for trade in trades for move in rules.moves_of(archetype.id, trade.id)]
    scores = scores_of(rules, choices)
    counters = {str(trade.counter): 0 for trade in trades if trade.counter}
    if harvest := harvest_of(rules, choices):
        for effect in getattr(harvest.outcomes.get(choices["harvest"]), "effects", ()):
            counters.update({str(counter): amount for counter, amount in effect.gain.items()})
    devil = _devil(rules, choices)
    sins = [choices["vice"], *([devil["sin"]] if devil else [])]
    return {
        "name": choices["name"],
        "archetype": archetype.id,
        "trade": choices["trade"],
        "second_trade": choices.get("second-trade"),
        "attributes": attributes_of(rules, choices),
        **scores,
        "moves": choices["moves"],
        "trade_moves": trade_moves,
        **{
            key: choices[key]
            for key in ("branch", "totem", "aspects", "belief", "instincts", "vice")
        },
        "totem_reason": choices["totem-reason"],
        **{key: choices[key] for key in ("look", "manner", "transformation", "highlights")},
        **{key: choices[key] for key in ("desire", "weapon") if key in choices},
        "mask": scores["nahuality"] < rules.numbers.mask_below,
        "devil": devil,
        "counters": counters,
        "labels": rules.labels(
            archetype=[archetype.id],
            trade=[trade.id for trade in trades],
            move=choices["moves"] + trade_moves,
            branch=[choices["branch"]],
            instinct=choices["instincts"],
            sin=sins,
            weapon=[choices["weapon"]] if "weapon" in choices else [],
        ),
    }


def attributes_of(rules: NahualRules, choices: Choices) -> dict[AttributeId, int]:
    attributes = dict(rules.archetypes[choices["archetype"]].arrays[int(choices["attributes"]) - 1])
    for effect in (effect for id in choices.get("moves", ()) for effect in rules.moves[id].effects):
        for id in ATTRIBUTES:
            attributes[id] = min(
                attributes[id] + effect.gain.get(id, 0), rules.numbers.attribute_highest
            )
    return attributes


def name(rules: NahualRules, chance: Chance) -> str:
    given = rules.draw("given-names", chance)
    nickname = rules.draw("nicknames", chance, *given.tags).text
    middle = f" “{nickname}”" if chance.random() < NICKNAMED else ""
    return f"{given.text}{middle} {rules.draw('surnames', chance).text}"


def _calling(rules: NahualRules) -> Iterator[Step]:
    def arrays(choices: Choices) -> list[Option]:
        return [
            Option(str(number), " · ".join(str(array[id]) for id in ATTRIBUTES))
            for number, array in enumerate(rules.archetypes[choices["archetype"]].arrays, 1)
        ]

    yield Pick(id="trade", label="Trade", rule="trade", options=lambda _: options_of(rules.trades))
    yield Pick(
        id="archetype",
        label="Archetype",
        rule="archetype",
        options=lambda _: options_of(rules.playable()),
        closed=lambda _: closed(
            (it for it in rules.archetypes.values() if not it.arrays), "unfinished"
        ),
    )
    yield Pick(
        id="attributes",
        label=" · ".join(rules.attributes[id].name for id in ATTRIBUTES),
        rule="attributes",
        needs=("archetype",),
        options=arrays,
    )
    yield PickSome(
        id="moves",
        label="Moves",
        rule="moves",
        needs=("archetype",),
        options=lambda c: options_of(rules.moves_of(c["archetype"])),
        count=lambda _: rules.numbers.starting_moves,
    )
    yield Pick(
        id="second-trade",
        label="Second trade",
        rule="moves",
        needs=("trade", "moves"),
        applies=lambda c: any(e.second_trade for id in c["moves"] for e in rules.moves[id].effects),
        options=lambda c: [
            option for option in options_of(rules.trades) if option.value != c["trade"]
        ],
        closed=lambda c: closed([rules.trades[c["trade"]]], "first_trade"),
    )


def _nahual(rules: NahualRules) -> Iterator[Step]:
    def aspects(choices: Choices, _: Chance) -> str:
        known = {row.text.casefold(): row.note for row in rules.tables["totems"].rows}
        return known.get(choices["totem"].casefold(), "its senses, its way of moving, its weapons")

    def kept_die(choices: Choices) -> list[Option]:
        leaning = rules.leanings[choices["leaning"]]
        name = rules.attributes[leaning.raises].name
        faces = range(1, rules.dice.sides + 1)
        return [Option(str(face), f"{face}, for {name} {leaning.base + face}") for face in faces]

    def leanings(_: Choices) -> list[Option]:
        # Balance is one of three ways to lean, though it comes in two forms.
        each = rules.leanings.values()
        balanced = [leaning for leaning in each if leaning.base == leaning.other]
        return [
            Option(it.id, it.name, 1 / len(balanced) if it in balanced else 1, it.key)
            for it in each
        ]

    def branches(choices: Choices) -> list[Branch]:
        return [rules.branches[id] for id in rules.archetypes[choices["archetype"]].branches]

    yield Pick(
        id="branch",
        label="Branch",
        rule="nahual",
        needs=("archetype",),
        options=lambda c: options_of(branches(c)),
        closed=lambda c: closed(
            (it for it in rules.branches.values() if it not in branches(c)),
            "branch",
            archetype=c["archetype"],
        ),
    )
    yield Write(
        id="totem",
        label="Totem",
        rule="nahual",
        follows=("branch",),
        suggest=lambda c, chance: rules.draw("totems", chance, c["branch"]).text,
    )
    yield Write(
        id="aspects",
        label="Aspects",
        rule="nahual",
        needs=("totem",),
        follows=("totem",),
        suggest=aspects,
    )
    yield Write(
        id="totem-reason",
        label="Why this animal",
        rule="nahual",
        suggest=_row(rules, "totem-reasons"),
    )
    yield Pick(id="leaning", label="Leaning", rule="nahuality-and-tonal", options=leanings)
    yield Pick(
        id="leaning-die",
        label="The die kept",
        rule="nahuality-and-tonal",
        needs=("leaning",),
        follows=("leaning",),
        options=kept_die,
        dice=lambda c, chance: str(notation.roll(rules.leanings[c["leaning"]].dice, chance).total),
    )


def _person(rules: NahualRules) -> Iterator[Step]:
    def look(_: Choices, chance: Chance) -> str:
        build, feature, clothes = (
            rules.draw(id, chance).text for id in ("builds", "features", "clothes")
        )
        return f"{build}; {feature}. Wears {clothes}."

    yield Write(id="belief", label="Belief", rule="ethos", suggest=_row(rules, "beliefs"))
    yield PickSome(
        id="instincts",
        label="Instincts",
        rule="ethos",
        needs=("archetype",),
        options=lambda c: options_of(
            [it for it in rules.instincts.values() if it.archetype == c["archetype"]]
        ),
        count=lambda _: rules.numbers.starting_instincts,
    )
    yield Pick(id="vice", label="Vice", rule="ethos", options=lambda _: options_of(rules.sins))
    yield Write(id="name", label="Name", rule="name", suggest=lambda _, chance: name(rules, chance))
    yield Write(id="look", label="Look", rule="description", suggest=look)
    yield Write(
        id="manner",
        label="Manner",
        rule="description",
        follows=("archetype",),
        suggest=lambda c, chance: rules.draw("manners", chance, c["archetype"]).text,
    )
    yield Write(
        id="transformation",
        label="The change",
        rule="description",
        suggest=_row(rules, "transformations"),
    )


def _trade_goods(rules: NahualRules) -> Iterator[Step]:
    def has_devil(choices: Choices) -> bool:
        return any(trade.devil for trade in trades_of(rules, choices))

    def harvest(choices: Choices, chance: Chance) -> str:
        move = harvest_of(rules, choices)
        assert move
        inputs = Inputs(pool=scores_of(rules, choices)[str(move.roll)])
        return MoveRoll(rules).resolve(inputs, Cup(source=chance)).outcome

    for id, label, table in (
        ("devil-name", "Devil's name", "devil-names"),
        ("devil-look", "Devil's look", "devil-looks"),
    ):
        yield Write(
            id=id,
            label=label,
            rule="description",
            needs=TRADES,
            applies=has_devil,
            suggest=_row(rules, table),
        )
    yield Pick(
        id="devil-sin",
        label="Devil's sin",
        rule="description",
        needs=TRADES,
        applies=has_devil,
        options=lambda _: options_of(rules.sins),
    )
    yield Pick(
        id="harvest",
        label="First harvest",
        rule="moves",
        needs=TRADES,
        follows=("leaning", "leaning-die"),
        applies=lambda c: bool(harvest_of(rules, c)),
        options=lambda _: [Option(id, name) for id, name in rules.dice.names.items()],
        dice=harvest,
    )


def _finishing_touches(rules: NahualRules) -> Iterator[Step]:
    def objects(choices: Choices) -> str:
        """The table for the character's sin, or their devil's, if it needs an object."""
        sins = (rules.sins[choices[step]] for step in ("vice", "devil-sin") if step in choices)
        return next((sin.objects for sin in sins if sin.objects), "")

    def weapons(choices: Choices) -> list[Option]:
        suited = [rules.weapons[id] for id in rules.archetypes[choices["archetype"]].weapons]
        any_other = [it for it in rules.weapons.values() if it.starting] or [rules.weapons[FISTS]]
        return [
            Option(it.id, f"{it.name}, {it.harm} harm", 1, it.key) for it in suited or any_other
        ]

    yield Write(
        id="desire",
        label="Object of desire",
        rule="ethos",
        needs=("vice", "devil-sin"),
        applies=lambda c: bool(objects(c)),
        suggest=lambda c, chance: rules.draw(objects(c), chance).text,
        added_later=True,
    )
    yield Pick(
        id="weapon",
        label="Weapon",
        rule="description",
        needs=("archetype",),
        options=weapons,
        added_later=True,
    )


def _row(rules: NahualRules, table: str) -> Callable[[Choices, Chance], str]:
    return lambda _, chance: rules.draw(table, chance).text


def trades_of(rules: NahualRules, choices: Choices) -> list[Trade]:
    return [rules.trades[choices[step]] for step in ("trade", "second-trade") if step in choices]


def scores_of(rules: NahualRules, choices: Choices) -> dict[str, int]:
    leaning = rules.leanings[choices["leaning"]]
    raised = leaning.base + int(choices["leaning-die"])
    return {id: raised if id == leaning.raises else leaning.other for id in ("nahuality", "tonal")}


def harvest_of(rules: NahualRules, choices: Choices) -> Move | None:
    """The move that the character's trade rolls at creation."""
    moves = (move for trade in trades_of(rules, choices) for move in rules.moves_of(trade=trade.id))
    return next((move for move in moves if move.at_creation), None)


def _devil(rules: NahualRules, choices: Choices) -> dict[str, Any] | None:
    devil = next((trade.devil for trade in trades_of(rules, choices) if trade.devil), None)
    if not devil:
        return None
    return {
        "name": choices["devil-name"],
        "look": choices["devil-look"],
        "sin": choices["devil-sin"],
        "virtue": rules.sins[choices["devil-sin"]].virtue,
        "attributes": dict(devil.attributes),
        "bond": devil.bond,
    }
