"""Woah!, as the engine sees it."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from rollbook.core.chance.cards import ranks
from rollbook.core.chance.streams import Chance
from rollbook.core.characters.character import with_key_renamed
from rollbook.core.characters.settings import Menu
from rollbook.core.characters.sheets import Sheet
from rollbook.core.characters.steps import Choices, Step
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data
from rollbook.core.widgets.catalogue import first_view
from rollbook.games.woah import creation, migrations, party, sheet, wording
from rollbook.games.woah.character import Lead
from rollbook.games.woah.creation import so_far
from rollbook.games.woah.creation.grown_up import GROWN_UP, has_grown_up_rows
from rollbook.games.woah.mechanic import Test
from rollbook.games.woah.model import WoahRules


class WoahGame(Game[WoahRules, Lead]):
    shape = WoahRules
    character = Lead
    mechanic = Test
    widgets = {
        "card-table": "widgets.card_table.CardTableKind",
        "contest": "widgets.contest.Contest",
        "outline": "widgets.outlines.widget",
    }
    essential = {
        "table": (
            "classes qualities situations connections codes motivations contacts origins "
            "resources flaws vows goals given-names surnames "
        ),
        "move": "help",
    }
    helpers = (first_view, has_grown_up_rows, ranks, wording.number, wording.sessions)
    settings = (GROWN_UP,)

    @cached_property
    def menus(self) -> Sequence[Menu]:
        return [Menu.of_step(self.steps, "level", self.rules.numbers.level)]

    def creation(self) -> Iterator[Step]:
        return creation.steps(self.rules)

    def finish(self, choices: Choices) -> Data:
        return creation.finish(self.rules, choices)

    def so_far(self, choices: Choices) -> Sheet:
        return so_far.sheet(self.rules, choices)

    def migrated(self, data: Data) -> Data:
        return migrations.migrated(data)

    def layout(self, character: Lead) -> Sheet:
        return sheet.layout(character)

    def concept(self, character: Lead) -> str:
        return sheet.concept(character)

    def fits(self, character: Lead, others: Sequence[Lead]) -> bool:
        return all(party.strangers(character, other) for other in others)

    def bind(self, members: Sequence[Lead], chance: Chance) -> None:
        party.bind(self.rules, members, chance)

    def rename(self, character: Lead, old: str, new: str) -> None:
        character.connections = with_key_renamed(character.connections, old, new)


GAME = WoahGame
