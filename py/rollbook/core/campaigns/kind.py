"""A campaign as a document."""

from collections import ChainMap
from collections.abc import Collection, Mapping, Sequence
from typing import Any, ClassVar

from rollbook.core.campaigns import adventures, clocks, evenings, exports, fights, harm, notebook
from rollbook.core.campaigns.campaign import (
    MOST_ROWS,
    Campaign,
    GmTurn,
    Viewer,
    numbered,
    referee_of,
)
from rollbook.core.campaigns.notes import LONGEST_NAME, Notebook, NoteValues
from rollbook.core.campaigns.screen import Screen
from rollbook.core.chance.streams import Chance
from rollbook.core.documents import saves, stored
from rollbook.core.documents.editor import Editor
from rollbook.core.documents.kind import Kind
from rollbook.core.documents.values import Value
from rollbook.core.errors import LimitError
from rollbook.core.events import Refusal
from rollbook.core.game import Game
from rollbook.core.inputs.actions import Action, Actions
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply
from rollbook.core.inputs.structure import Data
from rollbook.core.rules.adventures import Adventure
from rollbook.core.rules.rulebook import Rules


def remove(turn: GmTurn, id: str) -> None:
    (clocks.end if id in turn.state.countdowns else fights.leave)(turn, id)


def look(turn: GmTurn) -> None:
    """Only the viewer has changed."""


class CampaignKind(Kind[Rules, Campaign]):
    id = stored.CAMPAIGN
    title = "campaign"
    shape = Campaign
    viewer = Viewer
    template = "screen.html"
    expendable = False
    many = True
    past_undo = ("live_table",)
    actions: ClassVar[Actions] = {
        **fights.ACTIONS,
        **harm.ACTIONS,
        **clocks.ACTIONS,
        **notebook.ACTIONS,
        **evenings.ACTIONS,
        "remove": remove,
        "change": look,
    }

    def __init__(self, game: Game[Rules, Any]) -> None:
        super().__init__(game)
        game.views.include("rollbook.core.campaigns")

    def begin(self, form: Form, chance: Chance) -> Campaign:
        return self.open({})

    def from_adventure(
        self, adventure: Adventure, crew: Sequence[Data], chance: Chance, taken: Collection[str]
    ) -> Mapping[str, str]:
        """A record to store. `taken` are the names of the visitor's other campaigns."""
        campaign = adventures.campaign_of(self.game, adventure, crew, chance)
        campaign.name = numbered(campaign.name, taken) if campaign.name in taken else campaign.name
        data = {"format": saves.FORMAT, "game": self.game.id, "kind": self.id}
        return stored.record(
            self.game, self.id, data | self.to_data(campaign), *self.listing(campaign)
        )

    def open(self, data: Data) -> Campaign:
        campaign, rating = super().open(data), referee_of(self.game).rating
        campaign.health_name = self.game.views.wording()("foes_health")
        campaign.rating_name = rating[0] if rating else "Rating"
        campaign.order |= {id: "" for id in campaign.foes if id not in campaign.order}
        listed = dict.fromkeys([*campaign.places, *campaign.order])
        campaign.places = [id for id in listed if id in campaign.order]
        fights.follow_the_party(self.game, campaign, self.party)
        for clock in campaign.countdowns.values():
            clock.size = max(clock.size, clock.left)
        return campaign

    def is_sound(self, state: Campaign) -> bool:
        return Notebook.is_sound(state.notebook)

    def apply(self, turn: GmTurn, action: Action) -> None:
        action.run(turn)
        it = turn.state
        if max(len(it.order), len(it.countdowns), len(it.encounters)) > MOST_ROWS:
            raise LimitError(f"Each list on the screen holds up to {MOST_ROWS}.")

    def editor(self, state: Campaign) -> Editor:
        values: Any = super().editor(state).values, NoteValues(state.notebook)
        return Editor(ChainMap(*values))

    def edited(self, turn: GmTurn, value: Value, was: Any) -> None:
        match value.path:
            case ("name",) if not 0 < len(value.held) <= LONGEST_NAME:
                raise Refusal("bad_name", most=LONGEST_NAME)
            case ("name",):
                turn.events.clear()
                turn.tell("campaign_named", name=value.held)
            case ("foes", id, "health"):
                foe = turn.state.foes[id]
                foe.unrated = foe.unrated and foe.health <= 0
                if foe.is_out and was > 0:
                    turn.events.clear()
                    turn.tell("foe_out", name=foe.name)
                    turn.for_the_journal("fell")
            case ("countdowns", id, part):
                clocks.edited(turn, turn.state.countdowns[id], part)
            case ("map_shown",) if value.held:
                turn.events.clear()
                turn.tell("map_shown")
                turn.for_the_journal("found")
            case ("notebook", id, "name"):
                notebook.renamed(turn, id, was)

    def view(self, state: Campaign, viewer: Viewer) -> Reply:
        screen = Screen(self.game, state, viewer, self.party, self.editor(state), self.table)
        return Reply(self.game.views.slots(self.template, screen))

    def files(self, state: Campaign, data: Data, form: Form) -> Mapping[str, str]:
        lines = evenings.lines_in(form.text("journal"), Notebook(state.notebook))
        name = self.listing(state)[0]
        if form.text("for") == "players":
            return exports.for_players(self.game, name, state, lines)
        return exports.Vault(self.game, name, state, self.party, lines).files()

    def listing(self, state: Campaign) -> tuple[str, str]:
        say = self.game.views.wording()
        return say("campaign_name", state), say("campaign_so_far", state)
