"""Nahual, played from a saved sheet."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rollbook.core.chance.dice import Cup
from rollbook.core.chance.streams import Chance
from rollbook.core.characters.play import Offer, Play, Stranger
from rollbook.core.characters.sheets import Box
from rollbook.core.documents.values import Path, Value
from rollbook.core.events import Event
from rollbook.core.inputs.actions import Action
from rollbook.core.inputs.forms import Form
from rollbook.core.rules.by_hand import ByHand
from rollbook.games.nahual import creation, sheet
from rollbook.games.nahual.character import Nahual, Roll
from rollbook.games.nahual.mechanic import Inputs, Result
from rollbook.games.nahual.model import NahualRules
from rollbook.games.nahual.play import (
    blows,
    buttons,
    choices,
    modifiers,
    objections,
    outcome,
    rolls,
    upkeep,
)
from rollbook.games.nahual.play.effects import NahualTurn
from rollbook.games.nahual.play.referee import Marakame

WOUNDS = ("play", "wounds")
STRANGERS_WOUNDS = (2, 3, 3, 4)


class NahualPlay(Play[NahualRules, Nahual]):
    modules = (blows, buttons, choices, modifiers, objections, outcome, rolls, upkeep)
    referee = Marakame
    rolling = {"move": rolls.make, "unleash": rolls.unleash}
    amending = {
        "add": rolls.add,
        "switch": rolls.switch,
        "choose": rolls.choose,
        "spend": rolls.spend,
        "keep-first": rolls.keep_first,
        "heal-only": rolls.heal_only,
        "another-blow": blows.await_another,
    }
    bookkeeping = {
        "do": rolls.do,
        "tick": upkeep.tick,
        "drop": upkeep.drop,
        "harm": blows.take,
        "hurt": blows.take_at_a_tap,
        "steal": upkeep.steal,
        "mend": upkeep.mend,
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

    def resolved(self, character: Any, cup: Cup | None = None) -> tuple[Any, Any, int] | None:
        """With any dice that the outcome itself throws."""
        if not (roll := character.play.roll):
            return None
        cup = cup or Cup(roll.faces)
        if not (found := super().resolved(character, cup)):
            return None
        inputs, result, _ = found
        outcome.standing_down(character, roll, result, cup)
        return inputs, result, cup.missing

    def apply(self, turn: NahualTurn, action: Action) -> None:
        """With what follows from any action, by hand or not."""
        before = turn.state
        condition, stage = before.condition, before.stage
        # A lone character's Bonds are typed in one by one, and are taken as set at a first roll.
        if before.has_a_charge and (before.highlighted_by or action.verb in self.rolling):
            before.play.charge = before.charge
        super().apply(turn, action)
        character, roll = turn.state, turn.state.play.roll
        if turn.roll_id and roll and outcome.of_last_roll(character):
            blows.settle(turn, roll)
            for ask in (it for it in outcome.asks(character) if it.left):
                turn.tell("to_choose", ask=ask)
        if stage and not character.stage:
            upkeep.leave_the_shape(character)
        elif turn.roll_id and not character.stage:  # An unleashing, amended after changing back.
            character.play.out_of_control = False
        if character.condition != condition:
            # First, as a phone shows only the start of the line.
            turn.events.insert(0, Event.of(character.condition or "out_of_danger"))

    def edited(self, turn: NahualTurn, value: Value, was: Any) -> None:
        super().edited(turn, value, was)
        if value.path == WOUNDS and value.held < was:
            blows.close(turn.state)
        for devil in turn.state.devils.values():
            if value.holder is vars(devil) and value.path[-1] == "sin":
                devil.virtue = getattr(self.rules.sins.get(devil.sin), "virtue", devil.virtue)

    def marks(self, state: Nahual) -> Mapping[Path, ByHand]:
        """Wounds past the last box are no mistake. They are death, and the sheet says so."""
        marks = super().marks(state).items()
        return {path: replace(it, highest=None) if path == WOUNDS else it for path, it in marks}

    def follow(self, turn: NahualTurn, roll: Roll, result: Result, cup: Cup) -> None:
        outcome.follow(turn, roll, result)

    def warnings(self, character: Nahual) -> Iterator[Event]:
        moves, numbers = self.rules.moves, self.rules.numbers
        for id in character.moves:
            if id in moves and moves[id].archetype != character.archetype:
                yield Event.of("anothers_move", move=id)
        if len(character.highlights) != numbers.highlights:
            yield Event.of("wrong_highlights")
        if objections.lacks_a_mask(character):
            yield Event.of("needs_a_mask")

    def summary(self, character: Nahual) -> list[Box]:
        scores = {id: modifiers.current(character, id) for id in self.rules.attributes}
        boxes = sheet.score_boxes(character, scores)
        return [*boxes, *super().summary(character), *sheet.state_boxes(character)]

    def is_down(self, character: Nahual) -> bool:
        return bool(character.condition)

    def is_dead(self, character: Nahual) -> bool:
        return character.condition == "dead"

    def offers(self, character: Nahual, widget: str, form: Form) -> Iterator[Offer]:
        move = self.rules.moves.get(form.text("move"))
        ways = list(buttons.ways(character, move)) if move and move.roll else []
        # Only a Bond's roll depends on whom it is for.
        for _, factors, it in ways if move and move.roll == "bond" else ways[:1]:
            fields = {"pool": it.pool, "bonus_dice": it.bonus_dice, "hits": it.hits}
            about = Event.of("sources", score=modifiers.score_of(factors), factors=factors)
            yield Offer(about, fields)

    def stranger(self, chance: Chance) -> Stranger:
        rules = self.rules
        weapon, harm = chance.pick(list(rules.numbers.harm.items()))
        traits = [rules.draw(id, chance).text for id in ("builds", "beliefs")]
        about = Event.of("stranger", harm=harm, weapon=weapon, traits=traits)
        return Stranger(creation.name(rules, chance), chance.pick(STRANGERS_WOUNDS), about, harm)


PLAY = NahualPlay
