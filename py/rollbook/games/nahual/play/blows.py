"""Harm that comes at a character. A move changes its blow, whether that lands before or after."""

from typing import Annotated, Literal

from rollbook.core.events import Refusal
from rollbook.core.inputs.fields import Number
from rollbook.games.nahual.character import Blow, Nahual, Roll
from rollbook.games.nahual.model.moves import Move
from rollbook.games.nahual.play import effects, modifiers
from rollbook.games.nahual.play.effects import NahualTurn

Harm = Annotated[int, Number(0, 99)]
Target = Literal["you", "devil", "either"]


def take_at_a_tap(turn: NahualTurn, harm: Harm, *, by: str, on: Target = "either") -> None:
    take(turn, harm=harm, by=by, on=on)


def take(turn: NahualTurn, *, harm: Harm, by: str, on: Target = "either") -> None:
    character, play = turn.state, turn.state.play
    roll = awaiting(character)
    to_devil = falls_to_the_devil(character) if on == "either" else on == "devil"
    blow = roll.blow if roll else Blow()
    blow.harm, blow.by, blow.bond = harm, by, character.bonds.get(by, 0)
    play.blow = None if roll else blow
    _aim(character, blow, roll, to_devil)
    _mark(turn, blow, play.harm_taken if roll else 0, "harmed")


def awaiting(character: Nahual) -> Roll | None:
    """The last roll, if the next blow is its own."""
    roll = character.play.roll
    return roll if roll and roll.blow.harm is None else None


def change_to_come(character: Nahual) -> int:
    """What moves will add to the next blow."""
    roll = awaiting(character)
    return roll.blow.earlier + character.play.harm_taken if roll else 0


def falls_to_the_devil(character: Nahual) -> bool:
    """The next blow does if the devil made the move, or stands in the way."""
    roll = awaiting(character)
    sent = roll and modifiers.rolled(roll.factors) == modifiers.DEVIL
    return bool(sent) or any(it.on for it in modifiers.devils_effects(character))


def open_to(character: Nahual, move: Move) -> Blow | None:
    """The blow that a roll of `move` would be for, if that isn't a new one."""
    play = character.play
    blow = play.blow or (play.roll.blow if play.roll else None)
    return blow if blow and move.answers_harm and not blow.answered else None


def is_the_devils(character: Nahual, move: Move) -> bool:
    """Whether it is the devil who would roll `move`, as the blow is its own."""
    blow = open_to(character, move)
    if blow and blow.harm is not None:
        return bool(blow.devil)
    return move.answers_harm and falls_to_the_devil(character)


def hand_over(character: Nahual, move: Move, roll: Roll) -> None:
    """Give a new roll its blow. Whatever earlier rolls had for any other is dropped."""
    play = character.play
    if blow := open_to(character, move):
        blow.earlier += 0 if play.blow else play.harm_taken
        on = [it.switch for it in roll.factors if it.on]
        blow.resistances = (
            modifiers.resistances(character, on, devils=bool(blow.devil)) | blow.resistances
        )
        roll.blow = blow
    roll.blow.answered = move.answers_harm
    play.blow, play.harm_taken = None, 0


def settle(turn: NahualTurn, roll: Roll) -> None:
    """Bring the wounds from a blow that has landed into line with its roll."""
    blow, change = roll.blow, turn.state.play.harm_taken
    if blow.harm is not None and wounds_from(blow, change) != blow.wounds:
        _mark(turn, blow, change, "blow_changed")


def switched(turn: NahualTurn, roll: Roll, switch: str, on: bool) -> None:
    """A condition that is said to hold for a roll holds for its blow too."""
    character, blow = turn.state, roll.blow
    if blow.harm is None:
        return
    if switch == modifiers.DEVIL:
        _set_wounds(turn, blow, 0)
        _aim(character, blow, roll, on)
    elif on:
        given = modifiers.resistances(character, [switch], devils=bool(blow.devil))
        blow.resistances[switch] = given.get(switch, 0)
    else:
        blow.resistances.pop(switch, None)


def await_another(turn: NahualTurn) -> None:
    """The last roll was for a blow that is still to come, and not for the one just taken."""
    if not (roll := turn.state.play.roll) or roll.blow.harm is None:
        raise Refusal("too_late")
    _mark(turn, roll.blow, 0, "blow_changed")
    roll.blow = Blow(answered=True)


def close(character: Nahual) -> None:
    """Wounds that have been tended can't be sucked up."""
    play = character.play
    for blow in (play.blow, play.roll.blow if play.roll else None):
        if blow and blow.harm is not None:
            blow.answered = True


def wounds_from(blow: Blow, change: int) -> int:
    return max(0, (blow.harm or 0) + blow.earlier + change - sum(blow.resistances.values()))


def _aim(character: Nahual, blow: Blow, roll: Roll | None, at_devil: bool) -> None:
    blow.devil = character.devil_key if at_devil and character.devil_at_hand else ""
    on = [*character.play.ticked, *(it.switch for it in (roll.factors if roll else ()) if it.on)]
    blow.resistances = modifiers.resistances(character, on, devils=bool(blow.devil))


def _mark(turn: NahualTurn, blow: Blow, change: int, event: str) -> None:
    wounds, devil = wounds_from(blow, change), turn.state.devils.get(blow.devil)
    turn.tell(
        event,
        blow=blow.harm,
        change=blow.earlier + change,
        resistance=sum(blow.resistances.values()),
        wounds=wounds,
        devil=devil and devil.name,
    )
    _set_wounds(turn, blow, wounds)


def _set_wounds(turn: NahualTurn, blow: Blow, wounds: int) -> None:
    character, was, blow.wounds = turn.state, blow.wounds, wounds
    if blow.devil:
        if devil := character.devils.get(blow.devil):
            devil.wounds = max(0, devil.wounds + wounds - was)
        return
    effects.add(character, "wounds", wounds - was)
    if blow.by and wounds != was:
        # From where the Bond first stood, as fewer wounds may mean that it never came round.
        old, old_xp = effects.bond_after(character, blow.bond, was)
        new, new_xp = effects.bond_after(character, blow.bond, wounds)
        now = character.bonds[blow.by] = character.bonds.get(blow.by, 0) + new - old
        turn.tell("bond", other=blow.by, reached=blow.bond + wounds if new_xp else now, now=now)
        effects.gain(turn, "xp", new_xp - old_xp)
