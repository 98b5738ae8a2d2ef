"""Characters as a Markdown note: their sheets, where they stand in play, and the credits."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from rollbook.core.characters.play import Play
from rollbook.core.characters.sheets import Box, Entry, Section, Sheet, escape_markdown, to_markdown
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data
from rollbook.core.words import slug

WRITTEN = {"belongings": "Gear", "notes": "Notes"}


def note(game: Game[Any, Any], members: Sequence[Data], sheets: Sequence[Sheet] = ()) -> str:
    """`sheets` are the members', if they have been made already."""
    pairs = zip(members, sheets or map(game.sheet, members), strict=True)
    return credited(game, (to_markdown(_whole(game, member, sheet)) for member, sheet in pairs))


def credited(game: Game[Any, Any], written: Iterable[str]) -> str:
    return "\n".join([*written, "---\n", *(f"{line}\n" for line in credit_lines(game))])


def file_name(name: str) -> str:
    """For a character's download, without its ending."""
    return slug(name)[:60] or "character"


def credit_lines(game: Game[Any, Any]) -> Iterator[str]:
    """A paragraph of Markdown for the game, and one for each pack."""
    yield escape_markdown(game.rules.about.terms)
    for pack in game.rules.packs.values():
        yield escape_markdown(
            f"With the pack {pack.name}, version {pack.version}, by {pack.author}. "
            f"Its licence: {pack.licence}"
        )


def _whole(game: Game[Any, Any], character: Data, sheet: Sheet) -> Sheet:
    written = [
        Section(title, [Entry(text=line) for line in text.splitlines() if line.strip()])
        for key, title in WRITTEN.items()
        if isinstance(text := character.get(key), str)
    ]
    sheet = replace(sheet, sections=[*sheet.sections, *written])
    if "play" not in character:
        return sheet
    # Empty boxes for a pencil would contradict it.
    now = [
        Entry(box.label, [box.value, box.note and f"({box.note})"])
        for box in _standing(game, character)
        if box not in sheet.boxes
    ]
    return replace(sheet, tracks=(), sections=[Section("In play", now), *sheet.sections])


def _standing(game: Game[Any, Any], character: Data) -> Iterator[Box]:
    play, opened = Play.of(game), game.open(character)
    yield from (summary := play.summary(opened))
    for value in play.editor(opened).values.values():
        # Switches, and anything deeper, are how the next roll is set up.
        counted = value.path[:-1] in (("play",), ("play", "meters")) and value.kind != "flag"
        if counted and value.held and all(box.label != value.label for box in summary):
            yield Box(value.label, value.held if value.kind == "text" else value.shown)
