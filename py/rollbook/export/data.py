"""A game's rules as the JSON of `api/v1/`."""

from dataclasses import asdict, fields, is_dataclass
from typing import Any

from rollbook.core.game import Game
from rollbook.core.rules.records import Record, Text
from rollbook.core.rules.text import RULE_LINK
from rollbook.core.views.linking import address
from rollbook.export.credits import credits

FORMAT = 1
FOLDER = f"api/v{FORMAT}"
SITE_ONLY = ("page", "order")  # How the site is laid out, which we don't promise.


def names(id: str) -> dict[str, str]:
    """The files published for a game."""
    return {
        "data": f"{id}.json",
        "schema": f"{id}.schema.json",
        "pack_schema": f"{id}.pack.schema.json",
    }


def index(games: list[Game[Any, Any]]) -> dict[str, Any]:
    listed = [{"id": it.id, "name": it.rules.about.name, **names(it.id)} for it in games]
    return {"format": FORMAT, "games": listed}


def document(game: Game[Any, Any]) -> dict[str, Any]:
    """Every field is written, defaults too, so that a reader needs to know none of them."""
    sections = _plain(game, game.rules)
    sections["packs"] = list(sections["packs"].values())  # Their order matters.
    return {"$schema": names(game.id)["schema"], "format": FORMAT, "game": game.id, **sections}


def _plain(game: Game[Any, Any], value: Any) -> Any:
    if isinstance(value, Text):
        known = game.rules.records
        return RULE_LINK.sub(lambda it: it[0] if it["key"] in known else it["words"], str(value))
    if isinstance(value, dict):
        own = {str(key): _plain(game, item) for key, item in value.items()}
        # An id that was ever published stays, and gives the record as it is today.
        records = (it for it in value.values() if isinstance(it, Record))
        return own | {old: own[it.id] for it in records for old in it.aliases}
    if isinstance(value, tuple):
        return [_plain(game, item) for item in value]
    if not is_dataclass(value):
        return value
    published = (it.name for it in fields(value) if it.name not in SITE_ONLY)
    own = {name: _plain(game, getattr(value, name)) for name in published}
    return own | _provenance(game, value) if isinstance(value, Record) else own


def _provenance(game: Game[Any, Any], record: Record) -> dict[str, Any]:
    hands = credits(game, record)
    return {
        "key": record.key,
        "url": address(game.id, record),
        "author": hands[-1].author,
        "licence": hands[-1].licence,
        "credits": [asdict(it) for it in hands],
    }
