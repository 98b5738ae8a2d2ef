"""Nahual, played from a saved sheet."""

from collections.abc import Iterator

from rollbook.core.chance.dice import Cup
from rollbook.core.chance.streams import Chance
from rollbook.core.characters.play import Offer, Play, Stranger
from rollbook.core.characters.sheets import Box
from rollbook.core.events import Event
from rollbook.core.inputs.forms import Form
from rollbook.games.nahual import creation, sheet
from rollbook.games.nahual.character import Nahual, Roll
from rollbook.games.nahual.mechanic import Inputs, Result
from rollbook.games.nahual.model import NahualRules
from rollbook.games.nahual.play import buttons, modifiers, outcome, rolls, upkeep
from rollbook.games.nahual.play.effects import NahualTurn

STRANGERS_WOUNDS = (2, 3, 3, 4)


class NahualPlay(Play[NahualRules, Nahual]):
    modules = (buttons, modifiers, outcome, rolls, upkeep)
    rolling = {"move": rolls.make, "unleash": rolls.unleash}
    amending = {
        "add": rolls.add,
        "switch": rolls.switch,
        "choose": rolls.choose,
        "spend": rolls.spend,
        "keep-first": rolls.keep_first,
    }
    bookkeeping = {
        "do": rolls.do,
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

    def inputs(self, character: Nahual, roll: Roll) -> Inputs | None:
        move = self.rules.moves.get(roll.move)
        known = move and move.roll and modifiers.score_of(roll.factors)
        return modifiers.inputs_for(move, roll.factors) if move and known else None

    def follow(self, turn: NahualTurn, roll: Roll, result: Result, cup: Cup) -> None:
        outcome.follow(turn, roll, result)

    def warnings(self, character: Nahual) -> Iterator[Event]:
        moves, numbers = self.rules.moves, self.rules.numbers
        for id in character.moves:
            if id in moves and moves[id].archetype != character.archetype:
                yield Event.of("anothers_move", move=id)
        if len(character.highlights) != numbers.highlights:
            yield Event.of("wrong_highlights")
        if not character.mask and character.nahuality < numbers.mask_below:
            yield Event.of("needs_a_mask")

    def summary(self, character: Nahual) -> list[Box]:
        scores = {id: modifiers.current(character, id) for id in self.rules.attributes}
        boxes = sheet.score_boxes(character, scores)
        return [*boxes, *super().summary(character), *sheet.state_boxes(character)]

    def offers(self, character: Nahual, widget: str, form: Form) -> Iterator[Offer]:
        move = self.rules.moves.get(form.text("move"))
        for _, factors, it in buttons.ways(character, move) if move and move.roll else ():
            fields = {"pool": it.pool, "bonus_dice": it.bonus_dice, "hits": it.hits}
            about = Event.of("sources", score=modifiers.score_of(factors), factors=factors)
            yield Offer(about, fields)

    def stranger(self, chance: Chance) -> Stranger:
        rules = self.rules
        weapon, harm = chance.pick(list(rules.numbers.harm.items()))
        traits = [rules.draw(id, chance).text for id in ("builds", "manners", "beliefs")]
        about = Event.of("stranger", harm=harm, weapon=weapon, traits=traits)
        return Stranger(creation.name(rules, chance), chance.pick(STRANGERS_WOUNDS), about)


PLAY = NahualPlay
