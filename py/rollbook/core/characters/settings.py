"""A generator's settings: switches and menus that a table sets before any step of creation.

A character's choices list the switches that were on, and as `ID=VALUE` each menu that wasn't at
its default. So a character that is older than a setting needs no migration.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from rollbook.core.characters.steps import Choices, Pick, Step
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

    def entries(self, asked: object) -> list[str]:
        if not isinstance(asked, bool):
            raise InputError(f"The setting “{self.id}” is either True or False.")
        return [self.id] if asked else []

    def read(self, form: Form) -> bool:
        return form.flag(f"setting:{self.id}")

    def field(self, choices: Choices) -> list[str]:
        return ["on"] if self.is_on(choices) else []


class Menu(NamedTuple):
    """With the id of a step, it makes that step's choice. Steps read any other with `value`."""

    id: str
    label: str
    options: Mapping[str, str]  # Their labels, by value.
    default: str = ""  # Empty, if it is left to chance.

    @classmethod
    def of_step(cls, steps: Sequence[Step], id: str, default: str = "") -> "Menu":
        """For a `Pick` whose options depend on no earlier choice."""
        step = next(it for it in steps if it.id == id and isinstance(it, Pick))
        return cls(id, step.label, {it.value: it.label for it in step.options({})}, default)

    def value(self, choices: Choices) -> str:
        held = values(recorded(choices)).get(self.id, "")
        return held if held in self.options else self.default

    def unusual(self, choices: Choices) -> str:
        """The label of its value, unless that is the default or its step has changed since."""
        value = self.value(choices)
        stands = value != self.default and choices.get(self.id, value) == value
        return self.options[value] if stands else ""

    def entries(self, asked: object) -> list[str]:
        if (value := str(asked)) == self.default:
            return []
        if value not in self.options:
            among = listed(self.options, "or")
            cause = "needs a value" if isinstance(asked, bool) else f"can't be “{value[:40]}”"
            raise InputError(f"The setting “{self.id}” {cause}. Choose {among}.")
        return [f"{self.id}={value}"]

    def read(self, form: Form) -> str:
        return form.text(f"setting:{self.id}") or self.default

    def field(self, choices: Choices) -> list[str]:
        return ["" if (value := self.value(choices)) == self.default else value]


def recorded(choices: Choices) -> list[str]:
    """The ids of those that are on. A file may hold anything there."""
    held = choices.get(KEY)
    return [id for id in held if isinstance(id, str)] if isinstance(held, list) else []


def as_choices(on: Collection[str]) -> dict[str, Any]:
    """What the first step of creation sees."""
    return {KEY: list(on)} if on else {}


def values(on: Collection[str]) -> dict[str, str]:
    """What the menus among these were set to."""
    return {id: value for id, _, value in (it.partition("=") for it in on) if value}


def chosen(
    settings: Sequence[Setting | Menu], asked: Mapping[str, object] | None = None
) -> list[str]:
    """Those that are on, once `asked` has overridden the defaults."""
    asked, known = asked or {}, [it.id for it in settings]
    for id in asked:
        if id not in known:
            advice = f"Choose {listed(known, 'or')}." if known else "This game has none."
            raise InputError(f"There is no setting “{str(id)[:40]}”. {advice}")
    return [entry for it in settings for entry in it.entries(asked.get(it.id, it.default))]


def switched(settings: Sequence[Setting | Menu], form: Form) -> list[str]:
    """Those that are on in a page. A request with no settings in it gets the defaults."""
    return chosen(settings, {it.id: it.read(form) for it in settings} if form.flag(KEY) else {})


def switches(settings: Sequence[Setting | Menu], choices: Choices) -> dict[str, list[str]]:
    """The fields that set a page's controls as a character has them."""
    return {f"setting:{it.id}": it.field(choices) for it in settings}
