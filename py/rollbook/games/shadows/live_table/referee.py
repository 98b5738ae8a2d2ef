"""The referee's side of the table: they call each round's rolls, and hold the Uncertain d4s."""

from dataclasses import dataclass, field
from typing import Annotated

from rollbook.core.campaigns.campaign import Campaign, GmTurn, row
from rollbook.core.chance.dice import Cup, Faces, RealDice
from rollbook.core.characters.referee import Initiative
from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number, OneOf, Words
from rollbook.core.live_table.host import Held, Host, Score, no_initiative, sender_of
from rollbook.games.shadows.live_table import rounds
from rollbook.games.shadows.live_table.rounds import RollId
from rollbook.games.shadows.mechanic import Inputs, Result

MOST_HIDDEN = 20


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
class ForPlayer(ShownD4):
    call: str = ""  # For this round's roll, while it is open.


@dataclass
class Screened(Held):
    of_the_fight = (*Held.of_the_fight, "calls")

    hidden: dict[str, Hidden] = field(default_factory=dict)
    shown: dict[str, ShownD4] = field(default_factory=dict)  # By seat, the latest.
    calls: dict[str, str] = field(default_factory=dict)  # By seat, the id of this round's.


def finish(
    turn: GmTurn,
    *,
    roll: RollId,
    title: Annotated[str, Words(200, "Name the roll.")],
    target: Annotated[int, Number(-999, 999)],
    difficulty: Annotated[str, OneOf("difficulties")],
    d9s: str,
    secret: bool,
    call: str,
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
    rounds.answer(turn, call, roll, result.total, secret=True)
    turn.tell("uncertain_finished", it=hidden, result=result)
    turn.roll_id = id
    turn.for_the_journal("roll", secret=True)


def withdraw(turn: GmTurn, *, roll: RollId) -> None:
    """The roll was undone, or no longer has a d4 to hide."""
    _stop_hiding(turn, roll)
    no_initiative(turn, roll=roll)


def round_roll(turn: GmTurn, *, roll: RollId, call: str, score: Score, secret: bool) -> None:
    _stop_hiding(turn, roll)
    rounds.answer(turn, call, roll, score, secret=secret)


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
        self.held.calls |= {seat: turn.id} if seat else {}
        return super().initiative(turn, seat)

    def after_the_fight(self) -> None:
        super().after_the_fight()
        self.held.calls = {}

    def result(self, hidden: Hidden) -> Result:
        known = hidden.difficulty in self.game.rolls.rules.difficulties
        result: Result = self.game.rolls.resolve(
            hidden.inputs if known else Inputs(target=hidden.target), Cup(hidden.faces)
        )
        return result

    def for_seat(self, campaign: Campaign, seat: str) -> ForPlayer | None:
        shown, call = self.held.shown.get(seat, ShownD4()), rounds.open_call(self, campaign, seat)
        return ForPlayer(shown.roll, shown.face, call) if shown.roll or call else None
