"""Actions: a button's value and its form, parsed once into a checked call.

A table gives a function for each verb. In `harm(turn, by, *, amount)`, what comes before the `*`
is in the button's value, as `harm:Lupe`, and what comes after it is a field of the form.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from rollbook.core.errors import InputError
from rollbook.core.inputs.fields import fields_of, read_values
from rollbook.core.inputs.forms import Form

Actions = Mapping[str, Callable[..., Any]]
OVERRULE = "overrule:"  # Before an action that was objected to.


@dataclass(frozen=True)
class Action:
    verb: str
    values: Mapping[str, Any]
    function: Callable[..., Any]

    def run(self, subject: Any) -> Any:
        return self.function(subject, **self.values)


def parse(actions: Actions, pressed: str, form: Form, rules: Any) -> Action:
    verb, colon, rest = pressed.partition(":")
    if not (function := actions.get(verb)):
        raise InputError(f"This page can't “{verb[:40]}”. Reload it.")
    _, *fields = fields_of(function)
    own = [it for it in fields if not it.by_name]
    # The last takes whatever is left, which may be a player's text.
    pieces = rest.split(":", len(own) - 1) if colon else []
    button = Form({it.name: [piece] for it, piece in zip(own, pieces, strict=False)})
    values = read_values(own, button, rules)
    values |= read_values((it for it in fields if it.by_name), form, rules)
    return Action(verb, values, function)
