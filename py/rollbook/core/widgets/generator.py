"""The character generator. Its state is the link of the character on show."""

from collections.abc import Collection
from typing import Any

from rollbook.core import characters, creation, notes, saves
from rollbook.core.errors import InputError
from rollbook.core.forms import Event, Reply
from rollbook.core.game import Character, Game, Preset
from rollbook.core.play import records
from rollbook.core.words import listed


def generator(game: Game[Any], event: Event) -> Reply:
    verb, _, id = event.action.partition(":")
    locks = set(event.form.all("lock"))
    if verb == "open":
        return _show(
            game, saves.open_character(game, saves.from_link(event.form.text("link"))), locks
        )
    if verb == "seed":
        return _show(game, characters.generate(game, event.form.text("seed")), ())
    if not event.state or (verb == "new" and not locks):
        return _show(game, characters.generate(game, event.seed), None)

    shown = saves.open_character(game, saves.from_link(event.state))
    if verb == "parts":
        return Reply(slots={"parts": _parts(game, shown, (), "")})
    old, seed = shown.get("choices", {}), shown["seed"]
    if verb in ("new", "preset"):
        asked = locks.union(_preset(game, id).keeps if verb == "preset" else ())
        seed, new = event.seed, creation.renew(game.steps, event.seed, old, asked)
        kept = (creation.held(game.steps, locks) - asked) & old.keys()
        note = f"Also kept, for the sake of what you locked: {_labels(game, kept)}." if kept else ""
    else:
        locks.discard(id)
        if verb == "reroll":
            new = creation.reroll(game.steps, event.seed, old, locks, id)
            event.form.discard(f"part:{id}")
        else:
            new = creation.choose(
                game.steps, event.seed, old, locks, id, event.form.all(f"part:{id}")
            )
        broken = {lock for lock in locks if new.get(lock) != old.get(lock)}
        note = f"No longer allowed, so unlocked: {_labels(game, broken)}." if broken else ""
        # What a player chose is theirs: later rolls leave it alone.
        locks = locks - broken | ({id} if verb == "choose" else set())
    return _show(game, characters.assemble(game, seed, new, edited=True), locks, note)


def _preset(game: Game[Any], id: str) -> Preset:
    if id not in game.presets:
        raise InputError(f"This generator has no button called “{id[:40]}”.")
    return game.presets[id]


def _labels(game: Game[Any], ids: Collection[str]) -> str:
    return listed(step.label for step in game.steps if step.id in ids)


def _parts(game: Game[Any], character: Character, locks: Collection[str], note: str) -> str:
    choices = character.get("choices", {})
    try:
        parts = list(creation.taken(game.steps, choices))
    except InputError:
        parts, note = [], "Today's rules can't make this character, so its parts can't be changed."
    return game.views.macro("parts.html", "parts", parts, choices, locks, note)


def _show(
    game: Game[Any], character: Character, locks: Collection[str] | None, note: str = ""
) -> Reply:
    """With `locks` of None the parts are left for later: they take longer than the character."""
    sheet, link = game.sheet(character), saves.to_link(character)
    parts = {} if locks is None else {"parts": _parts(game, character, locks, note)}
    return Reply(
        slots={"sheet": game.views.macro("sheet.html", "sheet", sheet, character), **parts},
        say=f"{sheet.name}. {sheet.concept} {note}".strip(),
        state=link,
        address=f"c={link}",
        records=[records.of_character(game, character, sheet)],
        files={
            "name": notes.file_name(sheet.name),
            "markdown": notes.note(game, [character], [sheet]),
            "json": saves.to_json(character, indent=2),
        },
    )
