"""A foe's attack, and harm that the GM marks. The character's own sheet applies it."""

from typing import Literal

from rollbook.core.campaigns.campaign import Blow, GmTurn, referee_of, row
from rollbook.core.campaigns.fights import foe_of
from rollbook.core.characters.party import Glance, glance, tried
from rollbook.core.characters.play import Play
from rollbook.core.documents import hand_edits
from rollbook.core.documents.turn import Member, Tap
from rollbook.core.events import Refusal
from rollbook.core.inputs.actions import OVERRULE, Actions
from rollbook.core.inputs.forms import Form


def aim(turn: GmTurn, attack: str = "") -> None:
    turn.viewer.aiming = "" if attack == turn.viewer.aiming else attack


def attack(turn: GmTurn, id: str, attack: str, target: str) -> None:
    campaign, referee, say = turn.state, referee_of(turn.game), turn.game.views.wording()
    fighter, (member, seen) = row(campaign.foes, id), _member(turn, target)
    foe, initiative = foe_of(turn.game, fighter), campaign.standing(id).initiative
    row(referee.attacks(foe), attack)
    faces = initiative.faces if initiative else {}
    strike = referee.strike(foe, attack, seen.character, turn.chance, faces)
    turn.tell_roll("attacked", foe=fighter.name, target=member.name, told=strike.told)
    turn.for_the_journal("roll")
    campaign.blow = Blow(id, target, say.line(turn.events), strike.outcome)
    if strike.harm and strike.label:
        campaign.blow.label = say.line([strike.label])
        campaign.blow.action, campaign.blow.fields = strike.harm
    turn.viewer.aiming = ""


def apply(turn: GmTurn) -> None:
    if not (blow := turn.state.blow) or not blow.label:
        raise Refusal("gone")
    told = _send(turn, _member(turn, blow.member)[0], Tap(blow.action, blow.fields))
    turn.state.blow = Blow(blow.foe, blow.member, told, blow.outcome)


def stands(turn: GmTurn, target: str, *, tap: str, line: str) -> None:
    """Their sheet has refused an Undo, which brought back a blow that mustn't land twice."""
    blow = turn.state.blow
    if blow and (blow.member, OVERRULE + blow.action) == (target, tap):
        turn.state.blow = Blow(blow.foe, blow.member, blow.text, blow.outcome)
    turn.tell("harm_stands", line=line)
    turn.for_the_journal("harm")
    turn.undo = "passes"


def step(turn: GmTurn, way: Literal["up", "down"], target: str) -> None:
    member, seen = _member(turn, target)
    _send(turn, member, referee_of(turn.game).step(seen.character, 1 if way == "up" else -1))


def set_to(turn: GmTurn, target: str, *, form: Form) -> None:
    member, seen = _member(turn, target)
    tap = referee_of(turn.game).set_to(form.text(f"meter:{target}"))
    if not seen.meter or not tap:
        raise Refusal("gone")
    # A phone at a live table may have changed it meanwhile.
    _send(turn, member, Tap(tap.action, tap.fields | {"seen": [str(seen.meter.value)]}))


def _member(turn: GmTurn, id: str) -> tuple[Member, Glance]:
    member = row({it.id: it for it in turn.party}, id)
    if not (seen := glance(turn.game, member)):
        raise Refusal("gone")
    return member, seen


def _send(turn: GmTurn, member: Member, tap: Tap) -> str:
    """It is tried on a copy first, so that the journal can say how it goes. Gives those words."""
    play = Play.of(turn.game)
    theirs = tried(turn.game, member, tap, turn.seed_to_send, hand_edits.actions_for(play))
    if not theirs.events:
        return ""
    line = play.wording(theirs.state).line(theirs.events)
    turn.tell("befell", name=member.name, line=line)
    turn.for_the_journal(theirs.journal or "harm")
    turn.sent = member.id, Tap(OVERRULE + tap.action, tap.fields)
    return turn.game.views.wording().line(turn.events)


ACTIONS: Actions = {
    "aim": aim,
    "attack": attack,
    "apply": apply,
    "meter": step,
    "meter-to": set_to,
    "stands": stands,
}
