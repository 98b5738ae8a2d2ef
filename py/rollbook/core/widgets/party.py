"""The party generator. Its state is the link of the party on show."""

from typing import Any

from rollbook.core import characters, notes, saves
from rollbook.core.errors import LimitError
from rollbook.core.forms import Event, Reply, whole_number
from rollbook.core.game import Character, Game
from rollbook.core.play import records
from rollbook.core.words import listed

USUAL_SIZE = 4
LARGEST = 20  # In a link, which may come from a site with more to choose from.


def party(game: Game[Any], event: Event) -> Reply:
    verb, _, seat = event.action.partition(":")
    if verb == "sizes":  # A visitor's own pack may allow more than the page was built with.
        return Reply(slots={"sizes": game.views.macro("party.html", "sizes", USUAL_SIZE)})
    if verb == "open":
        return _show(game, _open(game, event.form.text("link")), linked=True)
    if verb in ("new", "seed"):
        size = event.form.number("size", game.party_sizes[0], game.party_sizes[-1], USUAL_SIZE)
        seed = event.form.text("seed") if verb == "seed" else event.seed
        return _show(game, characters.party(game, seed, size), linked=verb == "seed")
    members = _open(game, event.state or "")
    index = whole_number(seat, "the seat", 0, len(members) - 1)
    if verb == "rename":
        return _show(game, characters.rename(game, members, index, event.form.text(f"name:{seat}")))
    return _show(game, characters.replace(game, members, index, event.seed))


def _open(game: Game[Any], link: str) -> list[Character]:
    members = saves.members(saves.from_link(link))
    if len(members) > LARGEST:
        raise LimitError(f"This party is larger than the limit of {LARGEST} characters.")
    return [saves.open_character(game, member) for member in members]


def _show(game: Game[Any], members: list[Character], *, linked: bool = False) -> Reply:
    """A party that came from an address sets the menu of sizes, for the next one."""
    sheets, whole = [game.sheet(member) for member in members], {"characters": members}
    seats = list(zip(sheets, members, map(saves.to_link, members), strict=True))
    link = saves.to_link(whole)
    return Reply(
        slots={
            "roster": game.views.macro("party.html", "roster", seats),
            "sheets": game.views.macro("party.html", "sheets", seats),
        },
        say=f"A party of {len(members)}: {listed(sheet.name for sheet in sheets)}.",
        fields={"size": [str(len(members))]} if linked and len(members) in game.party_sizes else {},
        state=link,
        address=f"p={link}",
        records=[records.of_character(game, member, sheet) for sheet, member, _ in seats],
        files={
            "name": f"{game.id}-party",
            "markdown": notes.note(game, members, sheets),
            "json": saves.to_json(whole, indent=2),
        },
    )
