"""The JSON Schema of a pack that is a whole game, for editors."""

from rollbook.core.pack_games.model import PackRules
from rollbook.core.packs.header import GameInfo
from rollbook.core.packs.merging import CLOSED
from rollbook.core.rules.records import PackInfo
from rollbook.export.pack_schema import TEXT, PackShapes
from rollbook.export.shapes import Schema, closed

NAME = "game.pack.schema.json"


class _Game(PackShapes):
    def scalar(self, hint: type, refers: str | None) -> Schema:
        """Its ids are its own, so none is known ahead."""
        return super().scalar(hint, None)


def schema() -> Schema:
    shapes = _Game("", {})
    pack = closed(shapes.properties(PackInfo) | {"license": TEXT})
    game = closed(shapes.properties(GameInfo) | {"color": TEXT}) | {"type": ["object", "null"]}
    top = {"pack": pack, "game": game, **shapes.properties(PackRules, without=CLOSED)}
    return shapes.published("A game for Rollbook", closed(top))
