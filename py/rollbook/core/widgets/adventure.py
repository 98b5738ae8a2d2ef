"""“Run this adventure”: its campaign and its characters, for the page to store."""

from importlib import import_module
from typing import Any

from rollbook.core.documents import saves, stored
from rollbook.core.game import Game
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.views.adventures import crew_of


def adventure(game: Game[Any, Any], request: Request) -> Reply:
    """The campaign is the first of the records."""
    form, adventures = request.form, game.rules.adventures
    written = adventures[form.choice("adventure", adventures)]
    sent = [saves.open_character(game, saves.from_link(it)) for it in form.all("crew")]
    crew = sent if len(sent) == len(written.hooks) else crew_of(game, written)
    kind = import_module("rollbook.core.campaigns.kind").CampaignKind(game)
    campaign = kind.from_adventure(written, crew, request.chance, form.all("taken"))
    members = (stored.of_character(game, it, game.concept(game.open(it))) for it in crew)
    return Reply(records=[campaign, *members])
