"""The party generator. Its state is the link of the party on show."""

from typing import Annotated, Any, NamedTuple

from rollbook.core.characters import making, markdown_notes, settings
from rollbook.core.documents import links, saves, stored
from rollbook.core.errors import InputError, LimitError
from rollbook.core.game import Game
from rollbook.core.inputs.actions import Actions, parse
from rollbook.core.inputs.fields import Number
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.inputs.structure import Data
from rollbook.core.words import listed

USUAL_SIZE = 4
LARGEST = 20  # In a link, which may come from a site with more to choose from.


Seat = Annotated[int, Number(0, LARGEST - 1)]


class Party(NamedTuple):
    game: Game[Any, Any]
    link: str  # Of the party on show.
    seed: str
    on: list[str]  # The settings that are switched on.

    def members(self, seat: int) -> list[Data]:
        if seat >= len(members := _open(self.game, self.link)):
            raise InputError("That seat is empty.")
        return members


def party(game: Game[Any, Any], request: Request) -> Reply:
    action = parse(ACTIONS, request.action, request.form, game.rules)
    on = settings.switched(game.every_setting, request.form)
    reply: Reply = action.run(Party(game, request.state or "", request.seed, on))
    return reply


def sizes(it: Party) -> Reply:
    """Each menu's options: a visitor's own pack may allow others than the page was built with."""
    macro = it.game.views.macro
    menus = {
        f"setting:{one.id}": macro("controls.html", "menu_options", one) for one in it.game.menus
    }
    return Reply(slots={"sizes": macro("party.html", "sizes", USUAL_SIZE), **menus})


def open_link(it: Party, *, link: str) -> Reply:
    return _show(it.game, _open(it.game, link), linked=True)


def new(it: Party, *, form: Form) -> Reply:
    return _show(it.game, _made(it, it.seed, form))


def from_seed(it: Party, *, seed: str, form: Form) -> Reply:
    return _show(it.game, _made(it, seed, form), linked=True)


def rename(it: Party, seat: Seat, *, form: Form) -> Reply:
    return _show(it.game, making.rename(it.game, it.members(seat), seat, form.text(f"name:{seat}")))


def replace(it: Party, seat: Seat) -> Reply:
    """The menus are as the party has them, whatever is set for the next one."""
    members, game = it.members(seat), it.game
    held = members[0].get("choices", {})
    on = [switch.id for switch in game.settings if switch.id in it.on]
    on += settings.chosen(game.menus, {menu.id: menu.value(held) for menu in game.menus})
    return _show(game, making.replace(game, members, seat, it.seed, on))


ACTIONS: Actions = {
    "sizes": sizes,
    "open": open_link,
    "new": new,
    "seed": from_seed,
    "rename": rename,
    "replace": replace,
}


def _made(it: Party, seed: str, form: Form) -> list[Data]:
    size = form.number("size", it.game.party_sizes[0], it.game.party_sizes[-1], USUAL_SIZE)
    return making.party(it.game, seed, size, it.on)


def _controls(game: Game[Any, Any], members: list[Data]) -> dict[str, list[str]]:
    size = {"size": [str(len(members))]} if len(members) in game.party_sizes else {}
    return size | settings.switches(game.every_setting, members[0].get("choices", {}))


def _open(game: Game[Any, Any], link: str) -> list[Data]:
    members = saves.members(saves.from_link(link))
    if len(members) > LARGEST:
        raise LimitError(f"This party is larger than the limit of {LARGEST} characters.")
    return [saves.open_character(game, member) for member in members]


def _show(game: Game[Any, Any], members: list[Data], *, linked: bool = False) -> Reply:
    """A party that came from an address sets the size and the switches, for the next one."""
    sheets, whole = [game.sheet(member) for member in members], {"characters": members}
    seats = list(zip(sheets, members, map(saves.to_link, members), strict=True))
    link = saves.to_link(whole)
    too_long = len(link) > links.CHAT_LINK
    return Reply(
        slots={
            "roster": game.views.macro("party.html", "roster", seats),
            "sharing": game.views.macro("party.html", "sharing", seats, too_long),
            "sheets": game.views.macro("party.html", "sheets", seats),
        },
        say=f"A party of {len(members)}: {listed(sheet.name for sheet in sheets)}.",
        fields=_controls(game, members) if linked else {},
        state=link,
        address=f"p={link}",
        records=[stored.of_character(game, member, sheet.concept) for sheet, member, _ in seats],
        files={
            "name": f"{game.id}-party",
            "markdown": markdown_notes.note(game, members, sheets),
            "json": saves.to_json(whole, indent=2),
        },
    )
