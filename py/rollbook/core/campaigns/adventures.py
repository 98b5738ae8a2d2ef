"""An adventure, turned into a campaign of its own."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from rollbook.core.campaigns import links
from rollbook.core.campaigns.campaign import Campaign, Countdown, Encounter, referee_of
from rollbook.core.campaigns.fights import fighter_for
from rollbook.core.campaigns.notes import MANNER, WANTS, WHERE, Note, Notebook
from rollbook.core.chance.streams import Chance
from rollbook.core.game import Game
from rollbook.core.inputs.structure import Data
from rollbook.core.rules.adventures import Adventure, with_names
from rollbook.core.rules.text import RULE_LINK, to_plain

PINNED = ("next-week",)
# A line break that only wraps a paragraph, or an item of a list.
WRAPPED = re.compile(r"(?<=\S) *\n *(?=\S)(?![-*] |[0-9]+\. )")


def campaign_of(
    game: Game[Any, Any], adventure: Adventure, crew: Sequence[Data], chance: Chance
) -> Campaign:
    campaign, rules = Campaign(name=adventure.name, adventure=adventure.id), game.rules
    notebook = Notebook(campaign.notebook)
    for note in _notes(game, adventure, crew):
        notebook.add(chance.seed(), note)
    named = {it["key"]: it["name"] for it in campaign.notebook.values() if "key" in it}
    finder = links.Links(game, notebook, ())

    def link(found: re.Match[str]) -> str:
        key = found["key"]
        name = rules.name_of(key) if key in rules.records else ""
        name = named.get(key) or (name if finder.follow(name).id == key else key)
        return links.written(name, found["words"]) if key in rules.records else found["words"]

    def own(text: str) -> str:
        """Rules text as a GM would have typed it."""
        plain = to_plain(RULE_LINK.sub(link, WRAPPED.sub(" ", text)).replace("]](", "]] ("))
        return with_names(plain, [it["name"] for it in crew])

    for held in campaign.notebook.values():
        held["text"] = own(held.get("text", ""))
        held["answers"] = {ask: own(it) for ask, it in held.get("answers", {}).items()}
    for it in adventure.clocks:
        size, steps = it.dice or len(it.steps), "\n".join(map(own, it.steps))
        pace = it.pace * (it.pace in referee_of(game).paces)
        campaign.countdowns[chance.seed()] = Countdown(
            name=it.name,
            left=size,
            size=size,
            pace=pace,
            by_steps=not it.dice,
            steps=steps,
            about=own(it.text),
        )
    for fight in adventure.fights:
        foes = [fighter_for(game, f"foe:{it.foe}") for it in fight.foes for _ in range(it.count)]
        campaign.encounters[chance.seed()] = Encounter(fight.name, foes, own(fight.text))
    campaign.pins = {id: "" for id in PINNED if id in rules.tables}
    campaign.aloud = next(iter(campaign.notebook))
    return campaign


def _notes(game: Game[Any, Any], it: Adventure, crew: Sequence[Data]) -> Iterator[Note]:
    """The opening comes first. They hold rules text until every name is known."""
    yield Note(kind="note", name="The opening", text=it.opening, answers={"Then": it.first_scene})
    hooks = (f"{links.written(one['name'])}: {one['adventure_hook']}" for one in crew)
    pages = {
        "What is going on": it.background,
        "The characters' hooks": "\n\n".join(hooks),
        "How it can end": it.endings,
    }
    yield from (Note(kind="note", name=name, text=text) for name, text in pages.items() if text)
    yield from (Note(kind="place", name=one.name, text=one.text) for one in it.places)
    for clue in it.clues:
        yield Note(kind="clue", name=clue.name, text=clue.text, answers={WHERE: clue.where})
    yield from (Note(kind="thread", name=one.name, text=one.text) for one in it.threads)
    for card in (one for kind in ("person", "foe") for one in it.cards(game.rules.records, kind)):
        answers = {WANTS: getattr(card, "wants", ""), MANNER: getattr(card, "manner", "")}
        yield Note(kind="person", name=card.name, text=card.text, answers=answers, key=card.key)
