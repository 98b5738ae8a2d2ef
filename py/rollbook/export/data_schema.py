"""The JSON Schema of `data.document`."""

from typing import Any

from rollbook.core.game import Game
from rollbook.core.rules.records import OrNone, PackInfo, Text
from rollbook.export.credits import Credit
from rollbook.export.data import FORMAT, SITE_ONLY
from rollbook.export.shapes import ID, Schema, Shapes, closed, is_record

ANY_ID = f"({ID}/)?{ID}"
TYPES = {str: "string", int: "integer", float: "number", bool: "boolean"}


class _Data(Shapes):
    def scalar(self, hint: type, refers: str | None) -> Schema:
        if hint is Text:
            return {"type": "string", "contentMediaType": "text/markdown"}
        if refers:
            id = f"({ANY_ID})?" if isinstance(refers, OrNone) else ANY_ID
            return {"type": "string", "pattern": f"^{id}$", "title": f"{refers} id"}
        return {"type": TYPES[hint]}

    def sequence(self, item: Any, refers: str | None) -> Schema:
        return {"type": "array", "items": self.of(item, refers)}

    def mapping(self, key: Any, item: Any, refers: str | None) -> Schema:
        keys = {"propertyNames": {"pattern": f"^{ANY_ID}$"}} if is_record(item) else self.keys(key)
        return {"type": "object", **keys, "additionalProperties": self.of(item, refers)}

    def whole(self, shape: Any) -> Schema:
        own = self.properties(shape, without=SITE_ONLY)
        if is_record(shape):
            own |= {
                "id": {"type": "string", "pattern": f"^{ANY_ID}$"},
                "key": {"type": "string", "pattern": f"^{shape.kind}:{ANY_ID}$"},
                "url": {"type": "string", "description": "Its card, from the site's root."},
                **self.properties(Credit, without=("pack",)),
                "credits": self.sequence(Credit, None) | {"minItems": 1},
            }
        return _complete(own)


def schema(game: Game[Any, Any]) -> Schema:
    shapes = _Data()
    top: dict[str, Schema] = {
        "$schema": {"type": "string"},
        "format": {"const": FORMAT},
        "game": {"const": game.id},
        **shapes.properties(game.shape, without=("packs",)),
        "packs": shapes.sequence(PackInfo, None),
    }
    return shapes.published(f"Rollbook's data for {game.rules.about.name}", _complete(top))


def _complete(properties: dict[str, Schema]) -> Schema:
    return closed(properties) | {"required": list(properties)}
