"""The referee's side of the table: they call each round's rolls, and hold the Uncertain d4s."""

from dataclasses import dataclass, field
from typing import Annotated

from rollbook.core.campaigns import fights
from rollbook.core.campaigns.campaign import GmTurn, row
from rollbook.core.chance.dice import Cup, Faces, RealDice
from rollbook.core.characters.party import glance
from rollbook.core.characters.referee import Initiative
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf, Words
from rollbook.core.live_table.host import Held, Host, no_initiative, own_initiative, sender_of
from rollbook.games.shadows.mechanic import Inputs, Result

MOST_HIDDEN = 20
ROLL = Words(40, "Name the roll.")


@dataclass
class Hidden:
    seat: str
    roll: str  # Its id, on that sheet.
    name: str
    title: str
    target: int
    difficulty: str
    faces: Faces
    is_secret: bool = False  # From the other players, even once its d4 is shown.
    is_withdrawn: bool = False  # It keeps its d4, as an amendment or an undo may bring it back.

    @property
    def inputs(self) -> Inputs:
        return Inputs(target=self.target, difficulty=self.difficulty)


@dataclass
class ShownD4:
    roll: str = ""
    face: int = 0


@dataclass
class Screened(Held):
    hidden: dict[str, Hidden] = field(default_factory=dict)
    shown: dict[str, ShownD4] = field(default_factory=dict)  # By seat, the latest.
    spent: dict[str, list[str]] = field(default_factory=dict)  # By seat, the last round's rolls.


def finish(
    turn: GmTurn,
    *,
    roll: Annotated[str, ROLL],
    title: Annotated[str, Words(200, "Name the roll.")],
    target: Annotated[int, Number(-999, 999)],
    difficulty: Annotated[str, OneOf("difficulties")],
    d9s: str,
    secret: bool,
) -> None:
    """A roll that is amended comes again, and keeps its d4."""
    member, held, rolls = sender_of(turn), turn.table.host.held, turn.game.rolls
    if held.shown.get(member.id, ShownD4()).roll == roll:
        return
    id = _id_of(turn, roll) or turn.id
    secret = held.hidden[id].is_secret if id in held.hidden else secret
    faces = {"d4": held.hidden[id].faces["d4"]} if id in held.hidden else {}
    thrown = Cup(faces, RealDice(d9s))
    rolls.resolve(Inputs(difficulty=difficulty, uncertain=True), thrown)
    thrown.check()
    hidden = held.hidden[id] = Hidden(
        member.id, roll, member.name, title, target, difficulty, faces, secret
    )
    result = rolls.resolve(hidden.inputs, Cup(faces, turn.chance))
    for old in sorted(held.hidden, key=lambda it: not held.hidden[it].is_withdrawn)[:-MOST_HIDDEN]:
        del held.hidden[old]
    turn.tell("uncertain_finished", it=hidden, result=result)
    turn.roll_id = id
    turn.for_the_journal("roll", secret=True)


def withdraw(turn: GmTurn, *, roll: Annotated[str, ROLL]) -> None:
    """The roll was undone, or no longer has a d4 to hide."""
    _stop_hiding(turn, roll)
    no_initiative(turn, roll=roll)


def round_roll(
    turn: GmTurn, *, roll: Annotated[str, ROLL], score: Annotated[int, Number(-99, 999)]
) -> None:
    """It comes again whenever it is amended, which may be after its round."""
    seat, held = sender_of(turn).id, turn.table.host.held
    _stop_hiding(turn, roll)
    is_wanted = seat in turn.state.awaited_members and roll not in held.spent.get(seat, ())
    is_open = not fights.has_begun(turn.game, turn.state)
    if is_wanted or (is_open and roll in held.given.get(seat, ())):
        own_initiative(turn, score=score, dice="", roll=roll)


def _stop_hiding(turn: GmTurn, roll: str) -> None:
    if hidden := turn.table.host.held.hidden.get(_id_of(turn, roll)):
        hidden.is_withdrawn = True


def _id_of(turn: GmTurn, roll: str) -> str:
    wanted, each = (sender_of(turn).id, roll), turn.table.host.held.hidden.items()
    return next((id for id, it in each if (it.seat, it.roll) == wanted), "")


def show(turn: GmTurn, id: str) -> None:
    host = turn.table.host
    if (hidden := row(host.held.hidden, id)).is_withdrawn:
        raise Refusal("gone")
    host.held.shown[hidden.seat] = ShownD4(hidden.roll, hidden.faces["d4"][0])
    forget(turn, id)
    turn.tell("d4_shown", it=hidden, result=host.result(hidden))
    turn.for_the_journal("roll", secret=hidden.is_secret)


def forget(turn: GmTurn, id: str) -> None:
    row(turn.table.host.held.hidden, id).is_withdrawn = True
    turn.undo = "passes"


class Referee(Host):
    held_as = Screened
    has_panel = True
    calls_for_initiative = True
    requests = ("uncertain", "certain", "round-roll")
    actions = {
        **Host.actions,
        "uncertain": finish,
        "certain": withdraw,
        "round-roll": round_roll,
        "show-d4": show,
        "forget-d4": forget,
    }

    def initiative(self, turn: GmTurn, seat: str) -> Initiative | None:
        """Whoever is down has no roll to make."""
        if seat in self.held.given:
            self.held.spent[seat] = list(self.held.given[seat])
        seen = next((glance(self.game, it) for it in turn.party if it.id == seat), None)
        called = super().initiative(turn, seat)
        return None if seen and seen.is_down else called

    def result(self, hidden: Hidden) -> Result:
        known = hidden.difficulty in self.game.rolls.rules.difficulties
        result: Result = self.game.rolls.resolve(
            hidden.inputs if known else Inputs(target=hidden.target), Cup(hidden.faces)
        )
        return result

    def for_seat(self, seat: str) -> object:
        return self.held.shown.get(seat)
