"""Woah!, played from a saved sheet."""

from collections.abc import Iterator
from typing import Any

from rollbook.core.chance.dice import Cup
from rollbook.core.chance.streams import Chance
from rollbook.core.characters.play import Offer, Play, Stranger
from rollbook.core.characters.sheets import Box
from rollbook.core.documents.values import Value
from rollbook.core.events import Event
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.structure import Data
from rollbook.games.woah import creation, sheet
from rollbook.games.woah.character import Lead, Roll
from rollbook.games.woah.mechanic import LIMIT, Inputs, Result
from rollbook.games.woah.mechanic.tabletop import Tabletop
from rollbook.games.woah.model import WoahRules
from rollbook.games.woah.play import deck, modifiers, rolls, upkeep
from rollbook.games.woah.play.referee import Gm
from rollbook.games.woah.play.upkeep import WoahTurn


class WoahPlay(Play[WoahRules, Lead]):
    modules = (modifiers, upkeep)
    referee = Gm
    rolling = {
        "test": rolls.test,
        "move": rolls.move,
        "contest": rolls.contest,
        "initiative": rolls.initiative,
    }
    amending = {
        "play": rolls.play,
        "real": rolls.real,
        "switch": rolls.switch,
        "tick": rolls.tick,
        "add": rolls.add,
        "compare": rolls.compare,
        "choose": rolls.choose,
        "pay": rolls.pay,
    }
    bookkeeping = {
        "deal": deck.deal,
        "end-fight": upkeep.end_fight,
        "add-tag": upkeep.add,
        "remove-tag": upkeep.remove,
        "suffer": upkeep.suffer,
        "hurt": upkeep.hurt,
        "recover": upkeep.recover,
    }

    def open(self, data: Data) -> Lead:
        """An earlier release didn't note the outcome that a roll's picks were for."""
        lead = super().open(data)
        if (roll := lead.play.roll) and not roll.outcome and (found := self.resolved(lead)):
            roll.outcome = found[1].outcome or ""
        return lead

    def inputs(self, character: Lead, roll: Roll) -> Inputs | None:
        return modifiers.inputs_for(character, roll)

    def cards(self, lead: Lead) -> Tabletop:
        """The card table that they sit first at."""
        return deck.table(lead)

    def ends_own_fight(self, lead: Lead) -> bool:
        return True

    def stands(self, roll: Roll, result: Result) -> bool:
        """Picks and costs belong to one consequence, and go with it."""
        return roll.outcome == (result.outcome or "")

    def follow(self, turn: WoahTurn, roll: Roll, result: Result, cup: Cup) -> None:
        roll.outcome, roll.chosen = result.outcome or "", []

    def edited(self, turn: WoahTurn, value: Value, was: Any) -> None:
        super().edited(turn, value, was)
        if (value.path[0], value.path[-1]) == ("tags", "text"):
            turn.state.follow_class(was, value.held)

    def warnings(self, character: Lead) -> Iterator[Event]:
        level, total = self.rules.levels.get(character.level), sum(character.attributes.values())
        if level and total != level.total:
            yield Event.of("wrong_total", total=total, level=level.id)
        if character.full_boxes > max(0, character.hit_boxes):
            yield Event.of("too_much_adversity")
        yield from deck.warnings(character)

    def summary(self, character: Lead) -> list[Box]:
        meters = super().summary(character)
        return [*sheet.score_boxes(character), *meters, *sheet.state_boxes(character)]

    def is_down(self, character: Lead) -> bool:
        return character.is_down

    def offers(self, character: Lead, widget: str, form: Form) -> Iterator[Offer]:
        if widget in ("roll", "contest"):
            test = self.game.rolls.read(form).test if widget == "roll" else form.text("test")
            each = modifiers.modifiers(character, Roll(test=test))
            own = max(-LIMIT, min(LIMIT, sum(it.amount for it in each)))
            yield Offer(
                Event.of("counted", modifiers=each, first=widget == "contest"), {"own": own}
            )

    def stranger(self, chance: Chance) -> Stranger:
        tables = ("given-names", "surnames", "classes", "flaws")
        given, surname, *tags = (creation.draw(self.rules, id, {}, chance) for id in tables)
        boxes = self.rules.numbers.hit_boxes_ordinary
        return Stranger(f"{given} {surname}", boxes, Event.of("stranger", tags=tags))


PLAY = WoahPlay
