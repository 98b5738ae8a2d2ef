"""The generators of settings, campaigns and stories. Their state is the link of the one on show."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from rollbook.core.chance.streams import Chance
from rollbook.core.characters import markdown_notes, settings
from rollbook.core.characters.sheets import Entry, Section, Sheet, to_markdown
from rollbook.core.documents import links, saves
from rollbook.core.errors import InputError, RulesError
from rollbook.core.game import Game
from rollbook.core.inputs.actions import Actions, parse
from rollbook.core.inputs.requests import Reply, Request
from rollbook.core.inputs.structure import structure
from rollbook.core.words import capitalized
from rollbook.games.woah.creation.grown_up import suitable
from rollbook.games.woah.model import ROLE, Outline, WoahRules


@dataclass(frozen=True)
class Plan:
    """It holds its words, not rows of tables, so that its link outlasts a change of the rules."""

    headline: str = ""
    cast: dict[str, str] = field(default_factory=dict)  # By role.
    notes: dict[str, str] = field(default_factory=dict)  # On some of the cast.
    beats: dict[str, str] = field(default_factory=dict)  # By stage, with each `{role}` unfilled.
    settings: list[str] = field(default_factory=list)

    def filled(self, wording: str) -> str:
        told = ROLE.sub(lambda role: self.cast.get(role[1], role[0]), wording)
        return ". ".join(map(capitalized, told.split(". ")))

    def described(self, role: str) -> str:
        return ". ".join(filter(None, [capitalized(self.cast[role]), self.notes.get(role)]))

    def only(self, parts: Collection[str]) -> "Plan":
        """These parts, each `role:ID` or `stage:ID`, and the roles that those stages name."""
        beats = {id: it for id, it in self.beats.items() if f"stage:{id}" in parts}
        named = ROLE.findall(" ".join(beats.values()))
        cast = {id: it for id, it in self.cast.items() if f"role:{id}" in parts or id in named}
        return replace(self, cast=cast, beats=beats)


def plan(
    rules: WoahRules,
    outline: Outline,
    chance: Chance,
    on: Collection[str] = (),
    kept: Plan | None = None,
) -> Plan:
    """Each role is cast once, so that the villain of the first stage is the one in the last."""
    made = replace(kept or Plan(), headline=outline.headline, settings=list(on))
    for role in outline.roles:
        if role not in made.cast:
            made = _recast(rules, outline, made, role, chance)
    beats = {
        stage.id: made.beats.get(stage.id) or chance.pick(stage.prompts)
        for stage in rules.stages_of(outline.id)
    }
    return replace(made, cast={role: made.cast[role] for role in outline.roles}, beats=beats)


def _recast(rules: WoahRules, outline: Outline, old: Plan, role: str, chance: Chance) -> Plan:
    rows = rules.tables[outline.roles[role]].rows
    fresh = [it for it in rows if it.text not in old.cast.values()] or rows
    row = suitable(partial(chance.pick, fresh), settings.as_choices(old.settings))
    notes = {id: it for id, it in (old.notes | {role: row.note}).items() if it}
    return replace(old, cast=old.cast | {role: rules.rolled(row, chance).text}, notes=notes)


@dataclass(frozen=True)
class Planner:
    game: Game[WoahRules, Any]
    outline: Outline
    link: str | None  # Of the plan on show.
    chance: Chance
    on: list[str]  # The settings that are switched on.

    @property
    def shown(self) -> Plan:
        try:
            made = structure(saves.from_link(self.link or ""), Plan, strict=False)
        except RulesError:
            raise links.damaged() from None
        if not made.headline:
            raise links.damaged()
        named = ROLE.findall(" ".join([made.headline, *made.beats.values()]))
        saves.refuse_large(sum(len(made.cast.get(role, "")) for role in named))
        return made


def widget(game: Game[WoahRules, Any], request: Request) -> Reply:
    form, outlines = request.form, game.rules.outlines
    action = parse(ACTIONS, request.action, form, game.rules)
    outline, on = outlines[form.choice("outline", outlines)], settings.switched(game.settings, form)
    reply: Reply = action.run(Planner(game, outline, request.state, request.chance, on))
    return reply


def example(it: Planner) -> Reply:
    made = plan(it.game.rules, it.outline, it.chance, it.on)
    return Reply({"result": it.game.views.macro("outline.html", "plan", made, it.outline)})


def open_link(it: Planner, *, link: str, lock: list[str]) -> Reply:
    shown = replace(it, link=link).shown
    switches = settings.switches(it.game.settings, settings.as_choices(shown.settings))
    return replace(_show(it, shown, lock), fields=switches)


def roll(it: Planner, *, lock: list[str]) -> Reply:
    kept = it.shown.only(lock) if lock and it.link else None
    reply = _show(it, plan(it.game.rules, it.outline, it.chance, it.on, kept), lock)
    return replace(reply, log=reply.say)


def reroll(it: Planner, kind: str, id: str, *, lock: list[str]) -> Reply:
    rules, old = it.game.rules, replace(it.shown, settings=it.on)
    if kind == "role" and id in it.outline.roles:
        new = _recast(rules, it.outline, old, id, it.chance)
        said = new.described(id)
    elif kind == "stage" and id in old.beats and id in rules.stages:
        prompts = rules.stages[id].prompts
        beat = it.chance.pick([one for one in prompts if one != old.beats[id]] or prompts)
        new = replace(old, beats=old.beats | {id: beat})
        said = new.filled(beat)
    else:
        raise InputError("Today's rules no longer have that part.")
    return replace(_show(it, new, set(lock) - {f"{kind}:{id}"}), say=said)


ACTIONS: Actions = {"show": example, "open": open_link, "roll": roll, "reroll": reroll}


def _show(it: Planner, made: Plan, locks: Collection[str]) -> Reply:
    game, outline, link = it.game, it.outline, saves.to_link(vars(made))
    sheet = _sheet(game.rules, outline, made)
    parts = (f"{entry.label}: {entry.text}" for part in sheet.sections for entry in part.entries)
    note = "\n".join([sheet.name, *parts])
    return Reply(
        slots={"result": game.views.macro("outline.html", "plan", made, outline, locks, note)},
        say=game.views.wording()("outlined", outline, made),
        state=link,
        address=f"{outline.id}={link}",
        files={
            "name": markdown_notes.file_name(sheet.name),
            "markdown": markdown_notes.credited(game, [to_markdown(sheet)]),
        },
    )


def _sheet(rules: WoahRules, outline: Outline, made: Plan) -> Sheet:
    acts: dict[str, list[Entry]] = {}
    for id, beat in made.beats.items():
        stage = rules.stages.get(id)
        entry = Entry(stage.name if stage else id, made.filled(beat))
        acts.setdefault(stage.act if stage else outline.name, []).append(entry)
    cast = [Entry(capitalized(role), made.described(role)) for role in made.cast]
    sections = acts | {"The cast" if acts else "The answers": cast}
    titled = [Section(title, entries) for title, entries in sections.items()]
    return Sheet(made.filled(made.headline), f"{outline.name} for {rules.about.name}", (), titled)
