"""The journal, evening by evening. The page keeps its lines, and hands them over when asked."""

import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from rollbook.core.campaigns.campaign import GmTurn
from rollbook.core.campaigns.notebook import keep_note
from rollbook.core.campaigns.notes import MOST_NOTES, Note, Notebook
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import Actions
from rollbook.core.inputs.fields import Words
from rollbook.core.rules.adventures import NOTE_LINK

SECRET = "Secret: "  # Before a line of a recap that is for the GM alone.
SECRET_MARK = r"^[\s*•-]*secret:\s*"  # As typed, in either case. A live table's page reads it too.
NOTABLE = ("note", "found", "fight", "fell", "clock")
MOST_RECAPPED = 35  # With the longest lines, still a note that can be edited.
LONGEST_LINE = 500


class Line(NamedTuple):
    journal: str
    text: str
    day: str = ""
    secret: bool = False


@dataclass
class Evening:
    number: int  # 0 for whatever came before the first.
    day: str = ""
    lines: list[Line] = field(default_factory=list)


def lines_in(given: str, notebook: Notebook) -> list[Line]:
    """From the page, oldest first, less any that says a note is ticked if it no longer is."""
    lines = (Line(*it) for it in json.loads(given or "[]"))

    def stands(line: Line) -> bool:
        ids = (notebook.find(it["name"]) for it in NOTE_LINK.finditer(line.text))
        return all(notebook.stored[id].get("ticked") for id in ids if id)

    return [it for it in lines if it.journal != "found" or stands(it)]


def evenings_of(lines: Iterable[Line]) -> list[Evening]:
    """What happens after one has ended goes with it, as a player's file may come days later."""
    evenings = [Evening(0)]
    for line in lines:
        if line.journal == "began":
            evenings.append(Evening(len(evenings), line.day))
        elif line.journal != "ended":
            evenings[-1].lines.append(line)
    return evenings if evenings[0].lines else evenings[1:]


def recap_of(lines: Sequence[Line]) -> str:
    """If there are too many, what the GM typed is the last to go."""
    notable = [(at, it) for at, it in enumerate(lines) if it.journal in NOTABLE]
    notable.sort(key=lambda pair: (NOTABLE.index(pair[1].journal), -pair[0]))
    kept = (it for _, it in sorted(notable[:MOST_RECAPPED]))
    return "\n".join(SECRET * it.secret + it.text[:LONGEST_LINE] for it in kept)


def is_secret(line: str) -> bool:
    """However the GM has since typed it."""
    return bool(re.match(SECRET_MARK, line, re.IGNORECASE))


def begin(turn: GmTurn, *, journal: str) -> None:
    campaign = turn.state
    if campaign.playing:
        raise Refusal("gone")
    campaign.evening, campaign.playing = campaign.evening + 1, True
    lines = lines_in(journal, Notebook(campaign.notebook))
    text = recap_of([it for last in evenings_of(lines)[-1:] for it in last.lines])
    if (text or campaign.evening > 1) and len(campaign.notebook) < MOST_NOTES:
        name = turn.game.views.wording()("recap_name", campaign.evening)
        recap = Note(kind="recap", name=name, text=text, evening=campaign.evening)
        campaign.aloud = keep_note(turn, recap)
    turn.tell("evening_begun", number=campaign.evening)
    turn.for_the_journal("began")


def end(turn: GmTurn) -> None:
    if not turn.state.playing:
        raise Refusal("gone")
    turn.state.playing, turn.state.aloud = False, ""
    turn.tell("evening_ended", number=turn.state.evening)
    turn.for_the_journal("ended")


def jot(
    turn: GmTurn, *, line: Annotated[str, Words(LONGEST_LINE, "Write a line first.")], secret: bool
) -> None:
    turn.tell("jotted", line=(is_secret(line) and line.partition(":")[2].strip()) or line)
    turn.for_the_journal("note", secret=secret or is_secret(line))


ACTIONS: Actions = {"begin": begin, "end": end, "jot": jot}
