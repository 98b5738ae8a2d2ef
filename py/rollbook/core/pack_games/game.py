"""The `Game` of any pack that defines one."""

from collections.abc import Iterator
from importlib import import_module

from rollbook.core.characters.sheets import Sheet
from rollbook.core.characters.steps import Choices, Step
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data
from rollbook.core.pack_games import creation, look, sheet
from rollbook.core.pack_games.character import Hero
from rollbook.core.pack_games.mechanic import Rolls
from rollbook.core.pack_games.model import PackRules
from rollbook.core.widgets.catalogue import first_view

KEYS = ("name", "playbooks", "attributes", "derived", "moves", "gear", "details", "labels")


class PackGame(Game[PackRules, Hero]):
    shape = PackRules
    character = Hero
    mechanic = Rolls
    widgets = {"page": "unbuilt.page"}
    helpers = (first_view,)
    is_a_pack = True

    @property
    def css(self) -> str:
        return look.css(self.id, self.rules.look)

    def failures(self) -> Iterator[str]:
        yield from import_module("rollbook.core.packs.game_checks").failures(self)

    def creation(self) -> Iterator[Step]:
        return creation.every_step(self.rules)

    def finish(self, choices: Choices) -> Data:
        hero = creation.made(self.rules, choices)
        return {key: getattr(hero, key) for key in KEYS}

    def so_far(self, choices: Choices) -> Sheet:
        return sheet.layout(creation.made(self.rules, choices))

    def layout(self, character: Hero) -> Sheet:
        return sheet.layout(character)


GAME = PackGame
