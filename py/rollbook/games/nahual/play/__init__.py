"""Nahual, played from a saved sheet."""

from collections.abc import Iterable, Iterator

from rollbook.core.chance import Chance
from rollbook.core.play.play import Foe, Numbers, Play
from rollbook.core.play.values import Value
from rollbook.core.records import Record
from rollbook.core.sheets import Box
from rollbook.core.words import capitalized, signed
from rollbook.games.nahual import creation
from rollbook.games.nahual.effects import name_of
from rollbook.games.nahual.model import NahualRules
from rollbook.games.nahual.play import outcome, rolls, standing, upkeep, view
from rollbook.games.nahual.play.state import NahualTurn, State

STRANGERS_WOUNDS = (2, 3, 3, 4)


class NahualPlay(Play[NahualRules, State]):
    shape = State
    health_name = "Wounds left"
    modules = (outcome, rolls, standing, upkeep, view)
    roll_actions = {
        "move": rolls.make,
        "count": rolls.count,
        "add": rolls.add,
        "switch": rolls.switch,
        "choose": rolls.choose,
        "spend": rolls.spend,
        "keep-first": rolls.keep_first,
    }
    actions = {
        "do": rolls.make,
        "tick": upkeep.tick,
        "drop": upkeep.drop,
        "harm": upkeep.harm,
        "bond": upkeep.bond,
        "meet": upkeep.meet,
        "devil": upkeep.devil,
        "boost": upkeep.boost,
        "change-back": upkeep.change_back,
        "advance": upkeep.advance,
    }

    def values(self, turn: NahualTurn) -> Iterator[Value]:
        rules, character, numbers = self.game.rules, turn.character, self.game.rules.numbers
        lowest, highest = numbers.attribute_lowest, numbers.attribute_highest
        for attribute in creation.ATTRIBUTES:
            yield Value(
                ("attributes", attribute), name_of(rules, attribute), "number", lowest, highest
            )
        yield from (Value((id,), name_of(rules, id), lowest=0) for id in ("nahuality", "tonal"))
        yield Value(("play", "wounds"), "Wounds", "number", 0, sum(numbers.wounds.values()))
        for id in ("frustration", "xp", "fails"):
            yield Value(("play", id), capitalized(name_of(rules, id)), lowest=0)
        for id in character.get("counters", {}):
            yield Value(("counters", id), capitalized(name_of(rules, id)), lowest=0)
        for id in turn.state.holds:
            source = rules.moves[id].name if id in rules.moves else turn.label(id)
            yield Value(("play", "holds", id), f"Holds from {source}", lowest=0)
        for id in turn.state.boosts:
            name = rules.boosts[id].name if id in rules.boosts else turn.label(id)
            yield Value(("play", "boosts", id), name)
        for name in character.get("bonds", {}):
            yield Value(("bonds", name), f"Bond with {name}", highest=numbers.bond_wraps_at - 1)
        if character.get("devil"):
            yield Value(
                ("devil", "bond"), "Bond with your devil", "number", 0, numbers.bond_wraps_at - 1
            )
            yield Value(
                ("devil", "sin"), "Your devil's sin", "one", options=_names(rules.sins.values())
            )
        yield Value(("mask",), "Wearing the mask", "flag")
        yield Value(("play", "real_dice"), "I throw real dice", "flag")
        yield Value(("play", "out_of_control"), "Out of control", "flag")
        stages = {"": "Human"} | _names(rules.stages.values())
        yield Value(("play", "stage"), "Stage", "one", options=stages)
        moves = [move for move in rules.moves.values() if move.archetype]
        highlights = [rules.attributes[id] for id in creation.ATTRIBUTES]
        for key, label, options in (
            ("archetype", "Archetype", _names(rules.archetypes.values())),
            ("trade", "Trade", _names(rules.trades.values())),
            ("second_trade", "Second trade", {"": "None"} | _names(rules.trades.values())),
            ("branch", "Branch", _names(rules.branches.values())),
            ("vice", "Vice", _names(rules.sins.values())),
        ):
            yield Value((key,), label, "one", options=options)
        for key, label, options in (
            ("highlights", "Highlights", _names(highlights)),
            ("moves", "Moves", _names(move for move in moves if not move.trade)),
            ("trade_moves", "Trade moves", _names(move for move in moves if move.trade)),
            ("instincts", "Instincts", _names(rules.instincts.values())),
        ):
            yield Value((key,), label, "several", options=options)

    def warnings(self, turn: NahualTurn) -> Iterator[str]:
        rules, character, numbers = self.game.rules, turn.character, self.game.rules.numbers
        for id in character["moves"]:
            if id in rules.moves and rules.moves[id].archetype != character["archetype"]:
                yield f"{rules.moves[id].name} belongs to another archetype."
        if len(character.get("highlights", ())) != numbers.highlights:
            yield f"The rules highlight {numbers.highlights} attributes."
        unmasked = (
            not character.get("mask") and standing.natural(turn, "nahuality") < numbers.mask_below
        )
        if unmasked:
            yield f"Under Nahuality {numbers.mask_below}, you need a mask to unleash your nahual."

    def vitals(self, turn: NahualTurn) -> list[Box]:
        rules, state, shape = self.game.rules, turn.state, standing.stage(turn)
        lit = turn.character.get("highlights", ())
        return [
            *(
                Box(
                    it.name,
                    str(standing.current(turn, id)),
                    "highlighted" * (id in lit),
                    it.key,
                    id in lit,
                )
                for id, it in rules.attributes.items()
            ),
            Box("Wounds", str(state.wounds), view.wound_level(turn), "term:wounds"),
            Box("Frustration", str(state.frustration), key="term:frustration"),
            Box("Vice", "", turn.label(turn.character["vice"]), "term:vice"),
            *(
                [Box("Shape", "", shape.name + ", out of control" * state.out_of_control)]
                if shape
                else []
            ),
        ]

    def numbers(self, turn: NahualTurn, widget: str) -> Numbers | None:
        move = self.game.rules.moves.get(turn.form.text("move"))
        if not move or not move.roll or (move.roll == "bond" and not move.trade):
            return None
        factors = standing.factors(turn, move)
        score, dice, hits = standing.tally(factors)
        extras = [
            f"{it.label} {signed(it.dice or it.hits)}" for it in factors if it.on and not it.instead
        ]
        return Numbers(
            {"pool": score.dice, "bonus_dice": dice, "hits": hits},
            "; ".join([score.label, *extras]),
        )

    def foes(self) -> list[Foe]:
        return [
            Foe(
                it.name,
                it.wounds,
                f"{it.harm} harm, {it.weapon}. Resistance {it.resistance}.",
                it.key,
            )
            for it in self.game.rules.foes.values()
        ]

    def stranger(self, chance: Chance) -> Foe:
        rules = self.game.rules
        weapon, harm = chance.pick(list(rules.numbers.harm.items()))
        build, manner, belief = (
            rules.draw(id, chance).text for id in ("builds", "manners", "beliefs")
        )
        about = f"{harm} harm, with {weapon}. {build}. {manner} “{belief}”"
        return Foe(creation.name(rules, chance), chance.pick(STRANGERS_WOUNDS), about)


def _names(records: Iterable[Record]) -> dict[str, str]:
    return {record.id: record.name for record in records}


PLAY = NahualPlay
