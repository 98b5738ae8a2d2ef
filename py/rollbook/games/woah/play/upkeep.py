"""A lead's tags, and the hit boxes that hold some of them."""

from typing import Annotated

from rollbook.core.documents.turn import Turn
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import OneOf, Words
from rollbook.games.woah.character import TAG_KINDS, Lead, Tag
from rollbook.games.woah.model import WoahRules

WoahTurn = Turn[WoahRules, Lead]
WRITTEN = Words(200, "Write the tag first.")
HURT = "Hurt"  # For a hit box that nobody stops to name.
Written = Annotated[str, WRITTEN]


def add(turn: WoahTurn, *, kind: Annotated[str, OneOf(lambda _: TAG_KINDS)], tag: Written) -> None:
    turn.state.tags.append(Tag(kind, tag))
    turn.tell("new_tag", kind=kind, text=tag)


def remove(turn: WoahTurn, kind: str, text: str) -> None:
    """By its words, which stay true when another tab has changed the list."""
    if Tag(kind, text) not in turn.state.tags:
        raise Refusal("gone")
    turn.state.tags.remove(Tag(kind, text))
    turn.state.follow_class(text)
    turn.tell("lost_tag", text=text)


def suffer(turn: WoahTurn, *, adversity: Written) -> None:
    lead = turn.state
    lead.play.adversity = [*lead.adversity, adversity]
    turn.tell("filled", text=adversity, down=lead.is_down)


def hurt(turn: WoahTurn) -> None:
    """Fill a box at a tap. Its tag can be reworded."""
    suffer(turn, adversity=HURT)


def recover(turn: WoahTurn, text: str) -> None:
    lead, was_down = turn.state, turn.state.is_down
    if text not in lead.play.adversity:
        raise Refusal("gone")
    lead.play.adversity.remove(text)
    turn.tell("rubbed_out", text=text, up=was_down and not lead.is_down)


def end_fight(turn: WoahTurn) -> None:
    turn.state.play.initiative = 0
    turn.tell("fight_over")
