"""The character generator. Its state is the link of the character on show."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from rollbook.core.characters import choosing, making, markdown_notes, settings
from rollbook.core.documents import saves, stored
from rollbook.core.errors import InputError
from rollbook.core.game import Game, Preset
from rollbook.core.inputs.actions import Actions, parse
from rollbook.core.inputs.forms import Form
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.inputs.structure import Data
from rollbook.core.words import listed

AnyGame = Game[Any, Any]


@dataclass(frozen=True)
class Generator:
    game: AnyGame
    link: str | None  # Of the character on show.
    seed: str
    on: list[str]  # The settings that are switched on.

    @property
    def shown(self) -> Data:
        return saves.open_character(self.game, saves.from_link(self.link or ""))


def generator(game: AnyGame, request: Request) -> Reply:
    action = parse(ACTIONS, request.action, request.form, game.rules)
    on = settings.switched(game.every_setting, request.form)
    on_show = Generator(game, request.state, request.seed, on)
    needs_one = action.verb not in ("open", "seed")
    reply: Reply = action.run(on_show) if request.state or not needs_one else new(on_show, lock=[])
    return reply


def open_link(it: Generator, *, link: str, lock: list[str]) -> Reply:
    shown = replace(it, link=link).shown
    switches = settings.switches(it.game.every_setting, shown.get("choices", {}))
    return replace(_show(it.game, shown, set(lock)), fields=switches)


def from_seed(it: Generator, *, seed: str) -> Reply:
    return _show(it.game, making.generate(it.game, seed, it.on), ())


def parts(it: Generator) -> Reply:
    return Reply(slots={"parts": _parts(it.game, it.shown, (), "")})


def new(it: Generator, *, lock: list[str]) -> Reply:
    return (
        _renewed(it, set(lock), ())
        if lock
        else _show(it.game, making.generate(it.game, it.seed, it.on), None)
    )


def preset(it: Generator, id: str, *, lock: list[str]) -> Reply:
    return _renewed(it, set(lock), _preset(it.game, id).keeps)


def reroll(it: Generator, id: str, *, lock: list[str], form: Form) -> Reply:
    form.discard(f"part:{id}")
    shown, locks = it.shown, set(lock) - {id}
    choices = choosing.reroll(it.game.steps, it.seed, shown.get("choices", {}), locks, id)
    return _changed(it.game, shown, choices, locks)


def choose(it: Generator, id: str, *, lock: list[str], form: Form) -> Reply:
    shown, locks, typed = it.shown, set(lock) - {id}, form.all(f"part:{id}")
    choices = choosing.choose(it.game.steps, it.seed, shown.get("choices", {}), locks, id, typed)
    return _changed(
        it.game, shown, choices, locks, id
    )  # Later rolls leave a player's choice alone.


def switch(it: Generator, *, lock: list[str]) -> Reply:
    shown, locks = it.shown, set(lock)
    choices = choosing.switch(it.game.steps, it.seed, shown.get("choices", {}), locks, it.on)
    return _changed(it.game, shown, choices, locks)


ACTIONS: Actions = {
    "open": open_link,
    "seed": from_seed,
    "parts": parts,
    "new": new,
    "preset": preset,
    "reroll": reroll,
    "choose": choose,
    "switch": switch,
}


def _renewed(it: Generator, locks: set[str], keeps: Collection[str]) -> Reply:
    game, old, asked = it.game, it.shown.get("choices", {}), locks.union(keeps)
    choices = choosing.renew(game.steps, it.seed, old | {settings.KEY: it.on}, asked)
    kept = (choosing.held(game.steps, locks) - asked) & old.keys()
    note = f"Also kept, for the sake of what you locked: {_labels(game, kept)}." if kept else ""
    return _show(game, making.assemble(game, it.seed, choices, edited=True), locks, note)


def _changed(game: AnyGame, shown: Data, choices: Data, locks: set[str], *chosen: str) -> Reply:
    broken = {lock for lock in locks if choices.get(lock) != shown.get("choices", {}).get(lock)}
    note = f"No longer allowed, so unlocked: {_labels(game, broken)}." if broken else ""
    character = making.assemble(game, shown["seed"], choices, edited=True)
    return _show(game, character, (locks - broken).union(chosen), note)


def _preset(game: Game[Any, Any], id: str) -> Preset:
    if id not in game.presets:
        raise InputError(f"This generator has no button called “{id[:40]}”.")
    return game.presets[id]


def _labels(game: Game[Any, Any], ids: Collection[str]) -> str:
    return listed(step.label for step in game.steps if step.id in ids)


def _parts(game: Game[Any, Any], character: Data, locks: Collection[str], note: str) -> str:
    choices = character.get("choices", {})
    try:
        parts = list(choosing.taken(game.steps, choices))
    except InputError:
        parts, note = [], "Today's rules can't make this character, so its parts can't be changed."
    return game.views.macro("parts.html", "parts", parts, choices, locks, note)


def _show(
    game: Game[Any, Any], character: Data, locks: Collection[str] | None, note: str = ""
) -> Reply:
    """With `locks` of None the parts are left for later: they take longer than the character."""
    sheet, link = game.sheet(character), saves.to_link(character)
    parts = {} if locks is None else {"parts": _parts(game, character, locks, note)}
    return Reply(
        slots={"sheet": game.views.macro("sheet.html", "sheet", sheet, character), **parts},
        say=f"{sheet.name}. {sheet.concept} {note}".strip(),
        state=link,
        address=f"c={link}",
        records=[stored.of_character(game, character, sheet.concept)],
        files={
            "name": markdown_notes.file_name(sheet.name),
            "markdown": markdown_notes.note(game, [character], [sheet]),
            "json": saves.to_json(character, indent=2),
        },
    )
