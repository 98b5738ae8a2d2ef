"""Earlier ids, which characters and packs may still use."""

import re
from collections.abc import Mapping
from typing import Any

from rollbook.core.rules.text import RULE_KEY

Aliases = Mapping[str, str]  # Today's key, by each earlier one.

OWN_WORDS = ("name", "seed", "notes", "belongings", "hook", "adventure_hook")
_KEY = re.compile(RULE_KEY)


def with_keys_of_today(text: str, aliases: Aliases) -> str:
    return _KEY.sub(lambda it: aliases.get(it[0], it[0]), text) if ":" in text else text


def bare_ids(aliases: Aliases, taken: set[str]) -> dict[str, str]:
    """A character holds ids with no kind, so one that any record has `taken` must stay."""
    pairs = ((old.partition(":")[2], new.partition(":")[2]) for old, new in aliases.items())
    return {old: new for old, new in pairs if old not in taken}


def with_ids_of_today(character: dict[str, Any], renamed: Mapping[str, str]) -> dict[str, Any]:
    """A copy. `renamed` has both keys and bare ids."""

    def walk(value: Any) -> Any:
        if isinstance(value, dict):
            return {renamed.get(key, key): walk(item) for key, item in value.items()}
        if isinstance(value, list):
            return [walk(item) for item in value]
        return renamed.get(value, value) if isinstance(value, str) else value

    return {key: it if key in OWN_WORDS else walk(it) for key, it in character.items()}
