"""A generator's settings: switches that a table sets before any step of creation.

A character's choices list those that were on. One that isn't listed was off, so a character that
is older than a setting needs no migration.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.core.characters.steps import Choices
from rollbook.core.errors import InputError
from rollbook.core.inputs.forms import Form
from rollbook.core.words import listed

KEY = "settings"  # Among the choices, so no step may have this id.


class Setting(NamedTuple):
    id: str
    label: str
    default: bool = False

    def is_on(self, choices: Choices) -> bool:
        return self.id in recorded(choices)


def recorded(choices: Choices) -> list[str]:
    """The ids of those that are on. A file may hold anything there."""
    held = choices.get(KEY)
    return [id for id in held if isinstance(id, str)] if isinstance(held, list) else []


def as_choices(on: Collection[str]) -> dict[str, Any]:
    """What the first step of creation sees."""
    return {KEY: list(on)} if on else {}


def chosen(settings: Sequence[Setting], asked: Mapping[str, bool] | None = None) -> list[str]:
    """The ids of those that are on, once `asked` has overridden the defaults."""
    asked, known = asked or {}, [it.id for it in settings]
    for id, on in asked.items():
        if id not in known:
            advice = f"Choose {listed(known, 'or')}." if known else "This game has none."
            raise InputError(f"There is no setting “{str(id)[:40]}”. {advice}")
        if not isinstance(on, bool):
            raise InputError(f"The setting “{id}” is either True or False.")
    return [it.id for it in settings if asked.get(it.id, it.default)]


def switched(settings: Sequence[Setting], form: Form) -> list[str]:
    """Those that are on in a page. A request with no switches in it gets the defaults."""
    if not form.flag(KEY):
        return chosen(settings)
    return [it.id for it in settings if form.flag(f"setting:{it.id}")]


def switches(settings: Sequence[Setting], choices: Choices) -> dict[str, list[str]]:
    """The fields that set a page's switches as a character has them."""
    return {f"setting:{it.id}": ["on"] if it.is_on(choices) else [] for it in settings}
