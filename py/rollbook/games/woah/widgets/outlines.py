"""The generators of settings, campaigns and stories."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import partial
from typing import Any

from rollbook.core.chance.streams import Chance
from rollbook.core.characters import settings
from rollbook.core.game import Game
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.rules.tables import Row
from rollbook.core.words import capitalized
from rollbook.games.woah.creation.grown_up import suitable
from rollbook.games.woah.model import ROLE, Outline, Stage, WoahRules


@dataclass(frozen=True)
class Plan:
    headline: str
    facts: list[tuple[str, Row]]
    beats: list[tuple[Stage, str]]


def plan(rules: WoahRules, outline: Outline, chance: Chance, on: Collection[str] = ()) -> Plan:
    """Each role is cast once, so that the villain of the first stage is the one in the last."""
    cast: dict[str, Row] = {}
    for role, table in outline.roles.items():
        rows = rules.tables[table].rows
        fresh = [it for it in rows if it not in cast.values()] or rows
        cast[role] = suitable(partial(chance.pick, fresh), settings.as_choices(on))
    cast = {role: rules.rolled(row, chance) for role, row in cast.items()}
    words = {role: row.text for role, row in cast.items()}

    def filled(wording: str) -> str:
        told = ROLE.sub(lambda role: words[role[1]], wording)
        return ". ".join(map(capitalized, told.split(". ")))

    return Plan(
        filled(outline.headline),
        [(capitalized(role), cast[role]) for role in outline.facts],
        [(stage, filled(chance.pick(stage.prompts))) for stage in rules.stages_of(outline.id)],
    )


def widget(game: Game[WoahRules, Any], request: Request) -> Reply:
    outline = game.rules.outlines[request.form.choice("outline", game.rules.outlines)]
    made = plan(game.rules, outline, request.chance, settings.switched(game.settings, request.form))
    result = game.views.macro("results.html", "plan", made, outline, request.action == "roll")
    told = game.views.wording()("outlined", outline, made)
    return Reply({"result": result}, say=told, log=told)
