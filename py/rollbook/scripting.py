"""The Python API. `import rollbook` hands out these names as they are first used."""

import json
from collections.abc import Iterable, Mapping
from fractions import Fraction
from os import PathLike
from typing import Any

from rollbook import games
from rollbook.core.chance import notation
from rollbook.core.chance.streams import Chance, clean_seed, fresh_seed
from rollbook.core.characters import making, markdown_notes
from rollbook.core.characters.settings import chosen
from rollbook.core.documents import saves
from rollbook.core.errors import InputError, RulesError
from rollbook.core.game import Game
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.structure import Data
from rollbook.core.widgets.party import USUAL_SIZE
from rollbook.core.words import listed
from rollbook.export import data
from rollbook.packs import read

Seed = str | int | None
Settings = Mapping[str, bool | str | int] | None
Place = str | PathLike[str]


class Book:
    """One game's rules, from `load`. Results are plain data, as `--json` prints them."""

    def __init__(self, game: Game[Any, Any]) -> None:
        self._game = game
        self.id: str = game.id
        self.name: str = game.rules.about.name
        self.settings: dict[str, bool] = {it.id: it.default for it in game.settings}
        self.menus: dict[str, list[str]] = {it.id: list(it.options) for it in game.menus}

    def __repr__(self) -> str:
        return f"<rollbook.Book {self.id}>"

    def character(self, *, seed: Seed = None, settings: Settings = None) -> Data:
        """A complete, legal character. `settings` set those in `Book.settings` and `Book.menus`."""
        on = chosen(self._game.every_setting, settings)
        return _plain(making.generate(self._game, _seed(seed), on))

    def party(
        self, size: int = USUAL_SIZE, *, seed: Seed = None, settings: Settings = None
    ) -> list[Data]:
        """Characters who belong together."""
        on = chosen(self._game.every_setting, settings)
        return list(map(_plain, making.party(self._game, _seed(seed), size, on)))

    def roll(self, *, seed: Seed = None, **options: object) -> dict[str, Any]:
        """The game's own roll, with the options of `rollbook roll GAME`. `text` words it."""
        used = _seed(seed)
        report = self._game.roll(self._form("roll", options), Chance(used, "roll"))
        return _plain({**report.data, "seed": used, "text": report.text})

    def odds(self, **options: object) -> dict[str, Fraction]:
        """The exact chance of each outcome, with the options of `rollbook odds GAME`."""
        return dict(self._game.odds(self._form("odds", options)))

    def table(self, id: str, *, seed: Seed = None) -> str:
        """A result from one of the game's random tables."""
        if id not in (tables := self._game.rules.tables):
            raise InputError(f"There is no table “{id}”. Choose {listed(tables, 'or')}.")
        return str(self._game.rules.draw(id, Chance(_seed(seed), "roll")).text)

    def markdown(self, *members: Data) -> str:
        """Characters' sheets as Markdown, with the game's credits."""
        return markdown_notes.note(
            self._game, [saves.open_character(self._game, it) for it in members]
        )

    def data(self) -> dict[str, Any]:
        """The rules, as `api/v1/GAME.json` has them."""
        return data.document(self._game)

    def _form(self, command: str, options: Mapping[str, object]) -> Form:
        known = [id for id, it in self._game.rolls.flags().items() if it.only in (None, command)]
        options = {it if it in known else it.replace("_", "-"): v for it, v in options.items()}
        for name in options:
            if name not in known:
                raise InputError(f"There is no option “{name}”. Choose {listed(known, 'or')}.")
        return Form.of(**{name: _typed(value) for name, value in options.items()})


def game_ids() -> list[str]:
    """What `load` takes."""
    return games.ids()


def load(game: str, packs: Place | Iterable[Place] = ()) -> Book:
    """A game's rules, with the packs at these paths applied in order."""
    shelf = read([packs] if isinstance(packs, str | PathLike) else packs)
    problems = shelf.problems_in_reading()
    try:
        book = Book(games.with_packs(game, shelf.packs))
    except RulesError as error:
        problems += error.problems
    if problems:
        raise RulesError(list(dict.fromkeys(problems)))
    return book


def roll(dice: str, *, seed: Seed = None) -> dict[str, Any]:
    """Roll dice notation, such as `4d6kh3`."""
    used = _seed(seed)
    return {"notation": dice, **notation.roll(dice, Chance(used, "roll")).data, "seed": used}


def odds(dice: str) -> dict[int, Fraction]:
    """The exact chance of each total. Dice that explode leave out under one in a million."""
    return dict(notation.odds(dice).chances)


def _seed(seed: Seed) -> str:
    return fresh_seed() if seed is None else clean_seed(str(seed))


def _typed(value: object) -> object:
    """A list of dice as it would be typed."""
    return ",".join(map(str, value)) if isinstance(value, list | tuple) else value


def _plain(result: dict[str, Any]) -> dict[str, Any]:
    """A copy in JSON's types, so that changing it can't change the rules."""
    copy: dict[str, Any] = json.loads(json.dumps(result))
    return copy
