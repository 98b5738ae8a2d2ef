"""Ending one life, and waking in the next."""

from typing import Annotated

from rollbook.core.characters import choosing, making
from rollbook.core.documents import saves
from rollbook.core.documents.values import LONGEST
from rollbook.core.errors import LimitError
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number
from rollbook.core.inputs.structure import to_data
from rollbook.games.shadows import sheet
from rollbook.games.shadows.character import InPlay, Life, PastLife
from rollbook.games.shadows.play.upkeep import ShadowsTurn

MOST_KEPT = saves.MOST_BYTES // 2  # Of past lives' sheets, so that the living one has room to grow.


def reincarnate(turn: ShadowsTurn, *, fate: str, era: str, powers: str) -> None:
    game, old = turn.game, turn.state
    if len(fate := " ".join(fate.split())) > LONGEST:
        raise LimitError(f"How a life ended can hold {LONGEST:,} characters.")
    gear = old.belongings if isinstance(old.belongings, str) else ""
    past = PastLife(old.name, sheet.station(old), old.age, fate, gear, _packed(old, fate))
    lives = [*old.play.past_lives, past]
    if sum(len(it.sheet) for it in lives) > MOST_KEPT:
        raise Refusal("too_many_lives")

    # The referee may have set the era and the powers. Whatever is blank or unknown is rolled.
    kept = {"essence": old.essence, "essence-name": old.essence_name, "era": era, "powers": powers}
    seed = turn.chance.seed()
    made = making.assemble(game, seed, choosing.renew(game.steps, seed, kept, list(kept)))
    new: Life = game.open(to_data(old) | made)
    # The essence lasts even if the rules have since lost it.
    new.labels[old.essence] = old.name_of(f"essence:{old.essence}")
    new.labels |= {id: name for id, name in old.labels.items() if id.startswith("pack:")}
    new.essence, new.essence_name, new.packs = old.essence, old.essence_name, old.packs
    new.belongings, new.fate = "", None
    vars(new.play).update(vars(InPlay(real_dice=old.play.real_dice, past_lives=lives)))
    turn.state = game.open(to_data(new))  # Which starts its meters.
    turn.tell("reincarnated", old=old.name, new=new.name, station=sheet.station(new))
    turn.for_the_journal("fell")


def forget(turn: ShadowsTurn, place: Annotated[int, Number(0, 99_999)], name: str) -> None:
    """The name makes sure of it, as another tab may have changed the list."""
    lives = turn.state.play.past_lives
    if place >= len(lives) or lives[place].name != name:
        raise Refusal("gone")
    del lives[place]
    turn.tell("forgot", who=name)


def _packed(life: Life, fate: str) -> str:
    """Without the lives before it, or each would be twice the size of the last."""
    ended = {"fate": fate, "play": to_data(life.play) | {"past_lives": []}}
    return saves.to_plain_link(to_data(life) | ended)
