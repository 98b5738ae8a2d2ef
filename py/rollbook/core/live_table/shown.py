"""What a GM has revealed. It leaves their device as data, and each player's draws it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rollbook.core.campaigns import clocks, fights
from rollbook.core.campaigns.campaign import Campaign
from rollbook.core.campaigns.evenings import is_secret
from rollbook.core.campaigns.links import unlinked
from rollbook.core.campaigns.notes import Notebook, kind_of
from rollbook.core.characters.party import glance
from rollbook.core.characters.play import Play
from rollbook.core.documents.turn import Member
from rollbook.core.game import Game
from rollbook.core.live_table.table import heard

AnyGame = Game[Any, Any]
MOST_CLUES = 30
LONGEST_CLUE = 1500


@dataclass
class Listed:
    seat: str
    name: str
    concept: str


@dataclass
class Party:
    campaign: str = ""
    characters: list[Listed] = field(default_factory=list)


@dataclass
class Place:
    name: str
    seat: str = ""
    score: str = ""
    is_acting: bool = False
    is_out: bool = False
    conditions: list[str] = field(default_factory=list)


@dataclass
class Fight:
    round: int = 0
    order: list[Place] = field(default_factory=list)
    awaited: list[Place] = field(default_factory=list)


@dataclass
class Clock:
    name: str
    size: int
    gone: int
    step: str = ""


@dataclass
class Clue:
    name: str
    lines: list[str]


@dataclass
class Shown:
    """Each field travels by itself, when it changes."""

    party: Party = field(default_factory=Party)
    fight: Fight = field(default_factory=Fight)
    clocks: list[Clock] = field(default_factory=list)
    clues: list[Clue] = field(default_factory=list)
    map: str = ""  # Its adventure's id.


def of(game: AnyGame, campaign: Campaign, members: Sequence[Member]) -> Shown:
    party = [
        Listed(it.id, it.name, Play.of(game).listing(seen.character)[1])
        for it in members
        if (seen := glance(game, it))
    ]
    return Shown(
        Party(game.views.wording()("campaign_name", campaign), party),
        _fight(game, campaign),
        [
            Clock(it.name, it.size, it.gone, unlinked("".join(it.labels[: it.gone][-1:])))
            for it in campaign.countdowns.values()
            if it.shown
        ],
        _clues(campaign),
        campaign.adventure * campaign.map_shown,
    )


def html(game: AnyGame, data: object, root: str) -> str:
    shown = heard(data, Shown)
    adventure = game.rules.adventures.get(shown.map)
    return game.views.macro("shown.html", "shown", shown, adventure, root, clocks.slices)


def _fight(game: AnyGame, campaign: Campaign) -> Fight:
    """Before its first round, the GM may only be preparing it."""

    def place(id: str) -> Place:
        it = campaign.standing(id)
        return Place(
            campaign.name_at(id),
            it.member,
            it.initiative.told if it.initiative else "",
            id == campaign.acting,
            campaign.is_out(id),
            it.conditions,
        )

    awaited = list(map(place, campaign.awaited))
    if fights.awaits_its_start(game, campaign) or not campaign.round:
        return Fight(awaited=awaited)
    return Fight(campaign.round, list(map(place, campaign.places)), awaited)


def _clues(campaign: Campaign) -> list[Clue]:
    each = campaign.notebook.items()
    found = [id for id, it in each if it.get("ticked") and kind_of(it) == "clue"]
    notes = filter(None, map(Notebook(campaign.notebook).get, found[-MOST_CLUES:]))
    return [Clue(it.name, _open_lines(it.text[:LONGEST_CLUE])) for it in notes]


def _open_lines(text: str) -> list[str]:
    return [unlinked(it) for it in text.splitlines() if it.strip() and not is_secret(it)]
