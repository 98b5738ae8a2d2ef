"""The JSON Schema of a pack's YAML, for editors. `rollbook check` has the last word.

A pack gives only what it changes, so nothing is required. An editor types its scalars by YAML's
rules and we by the model's, so each accepts both readings.
"""

from typing import Any

from rollbook.core.game import Game
from rollbook.core.records import PackInfo
from rollbook.core.structure import FLAGS
from rollbook.core.tables import Row
from rollbook.export.shapes import ID, Schema, Shapes, closed, is_record, sections

FILLED_IN = ("id", "page", "source", "packs")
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
    "pattern": r"\.([cC][sS][vV]|[tT][sS][vV]|[tT][xX][tT])$",
    "description": "A file of rows, beside this one.",
}


class _Pack(Shapes):
    def __init__(self, game: Game[Any]) -> None:
        super().__init__()
        self._records = game.rules.records

    def ids(self, kind: str) -> list[str]:
        return [record.id for record in self._records.values() if record.kind == kind]

    def scalar(self, hint: type, refers: str | None) -> Schema:
        if refers:
            return self.define(f"{refers}-id", _known_or(self.ids(refers), NEW_ID))
        return SCALARS.get(hint, TEXT)

    def sequence(self, item: Any, refers: str | None) -> Schema:
        lists = [{"type": "array", "items": self.of(item, refers)}]
        added = [*lists, ROWS_FILE] if item is Row else lists
        return {"anyOf": [*added, closed({"add": {"anyOf": added}, "remove": lists[0]})]}

    def mapping(self, key: Any, item: Any, refers: str | None) -> Schema:
        value = _or_null(self.of(item, refers))
        if key is int or key is str:
            return {"type": "object", **self.keys(key), "additionalProperties": value}
        # As properties, since those are what every editor completes.
        return closed(dict.fromkeys(self.of(key)["enum"], value))

    def whole(self, shape: type) -> Schema:
        own = self.properties(shape, without=FILLED_IN if is_record(shape) else ())
        full = closed({name: _or_null(it) for name, it in own.items()})
        return {"anyOf": [full, TEXT]} if is_record(shape) or hasattr(shape, "shorthand") else full


def schema(game: Game[Any]) -> Schema:
    shapes = _Pack(game)
    top = shapes.properties(game.shape, without=("about", "packs"))
    for name, shape in sections(game.shape).items():
        record = shapes.of(shape)
        existing = closed(dict.fromkeys(shapes.ids(shape.kind), record))
        top[name] = existing | {"patternProperties": {f"^{NEW_ID}$": record}}
    removed = _known_or(list(game.rules.records), f"[a-z-]+:{NEW_ID}")
    top = {"pack": shapes.of(PackInfo), **top, "remove": {"type": "array", "items": removed}}
    return shapes.published(f"A Rollbook pack for {game.rules.about.name}", closed(top))


def _known_or(known: list[str], pattern: str) -> Schema:
    return {"anyOf": [{"enum": known}, {"type": "string", "pattern": f"^{pattern}$"}]}


def _or_null(schema: Schema) -> Schema:
    described = {key: schema[key] for key in schema.keys() & {"description"}}
    rest = {key: value for key, value in schema.items() if key not in described}
    return {**described, "anyOf": [*rest.get("anyOf", [rest]), {"type": "null"}]}
