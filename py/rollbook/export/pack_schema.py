"""The JSON Schema of a pack's YAML, for editors. `rollbook check` has the last word.

A pack gives only what it changes, so nothing is required. An editor types its scalars by YAML's
rules and we by the model's, so each accepts both readings.
"""

from collections.abc import Mapping
from typing import Any

from rollbook.core.game import Game
from rollbook.core.inputs.structure import FLAGS
from rollbook.core.packs.merging import CLOSED, FIXED_KINDS, OURS_TO_SET
from rollbook.core.rules.loading import record_sections
from rollbook.core.rules.records import PackInfo, Record
from rollbook.core.rules.tables import Row
from rollbook.export.shapes import ID, Schema, Shapes, closed, is_record

NEW_ID = f"{ID}/{ID}"
TEXT = {"type": ["string", "number", "boolean"]}
SLOT = r"\{[a-z0-9_.-]+\}"  # Such as {dice.most}.
SPELLINGS = [spelling for it in FLAGS for spelling in (it, it.title(), it.upper())]
SCALARS: dict[type, Schema] = {
    int: {"type": ["integer", "string"], "pattern": f"^([-+−–]?[0-9]+|{SLOT})$"},
    float: {"type": ["number", "string"], "pattern": f"^([-+]?[0-9.]+|{SLOT})$"},
    bool: {"anyOf": [{"type": "boolean"}, {"enum": SPELLINGS}]},
}
ROWS_FILE = {
    "type": "string",
    "pattern": r"\.([cC][sS][vV]|[tT][sS][vV]|[tT][xX][tT]|[jJ][sS][oO][nN])$",
    "description": "A file of rows, beside this one.",
}


class PackShapes(Shapes):
    def __init__(self, game: str, records: Mapping[str, Record]) -> None:
        super().__init__()
        self._game, self._records = game, records

    def ids(self, kind: str) -> list[str]:
        return [record.id for record in self._records.values() if record.kind == kind]

    def scalar(self, hint: type, refers: str | None) -> Schema:
        if refers:
            return self.define(f"{refers}-id", _known_or(self.ids(refers), NEW_ID))
        return SCALARS.get(hint, TEXT)

    def sequence(self, item: Any, refers: str | None) -> Schema:
        one = self.of(item, refers)
        whole = [{"type": "array", "items": one}, *([ROWS_FILE] if item is Row else [])]
        edit = {"anyOf": [whole[0], one]}
        return {"anyOf": [*whole, closed({"add": edit, "remove": edit})]}

    def mapping(self, key: Any, item: Any, refers: str | None) -> Schema:
        value = _or_null(self.of(item, refers))
        if key is int or key is str:
            return {"type": "object", **self.keys(key), "additionalProperties": value}
        # As properties, since those are what every editor completes.
        return closed(dict.fromkeys(self.of(key)["enum"], value))

    def whole(self, shape: type) -> Schema:
        own = self.properties(shape, without=OURS_TO_SET if is_record(shape) else ())
        full = closed({name: _or_null(it) for name, it in own.items()})
        if shape is PackInfo:
            full["properties"] |= {"license": TEXT, "game": {"enum": [self._game, "", None]}}
            return full
        short = is_record(shape) or hasattr(shape, "shorthand") or "text" in own
        return {"anyOf": [full, TEXT]} if short else full


def schema(game: Game[Any, Any]) -> Schema:
    shapes = PackShapes(game.id, game.rules.records)
    top = shapes.properties(game.shape, without=CLOSED)
    for name, shape in record_sections(game.shape).items():
        record = shapes.define(f"{shape.kind}-or-null", _or_null(shapes.of(shape)))
        new = {} if shape.kind in FIXED_KINDS else {f"^{NEW_ID}$": record}
        top[name] = closed(dict.fromkeys(shapes.ids(shape.kind), record))
        top[name] |= {"type": ["object", "null"], "patternProperties": new}
    key = shapes.define("key", _known_or(list(game.rules.records), f"[a-z-]+:{NEW_ID}"))
    removed = {"anyOf": [{"type": ["array", "null"], "items": key}, key]}
    top = {"pack": shapes.of(PackInfo), **top, "remove": removed}
    return shapes.published(f"A Rollbook pack for {game.rules.about.name}", closed(top))


def _known_or(known: list[str], pattern: str) -> Schema:
    return {"anyOf": [{"enum": known}, {"type": "string", "pattern": f"^{pattern}$"}]}


def _or_null(schema: Schema) -> Schema:
    described = {key: schema[key] for key in schema.keys() & {"description"}}
    rest = {key: value for key, value in schema.items() if key not in described}
    return {**described, "anyOf": [*rest.get("anyOf", [rest]), {"type": "null"}]}
