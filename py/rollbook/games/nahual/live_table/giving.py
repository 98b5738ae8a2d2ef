"""What the last roll can do to someone else at the table, and sending it to their sheet."""

from collections.abc import Iterator
from typing import NamedTuple

from rollbook.core.documents.turn import Tap
from rollbook.core.events import Event, Refusal
from rollbook.core.live_table.table import Other, Table
from rollbook.games.nahual.character import Nahual, Roll
from rollbook.games.nahual.mechanic import Result
from rollbook.games.nahual.model.moves import Effect, Move
from rollbook.games.nahual.play import choices, outcome, rolls, upkeep
from rollbook.games.nahual.play.effects import NahualTurn

LENT = "lent"  # In `exchanged`: the gift of hits that was made, and the roll that it was for.


class Gift(NamedTuple):
    what: Event
    to: Other
    tap: Tap

    @property
    def lends_hits(self) -> bool:
        return "hits" in self.tap.fields


def for_them(move: Move) -> list[Effect]:
    """All that a move may give. A request names one by its place here."""
    against_a_pc = (effect for it in move.outcomes.values() if it.pc for effect in it.pc.effects)
    return [it for it in (*move.possible_effects, *against_a_pc) if it.who == "them"]


def open_gifts(character: Nahual, table: Table) -> dict[str, Gift]:
    """Those that are still to be made. One roll is for one friend, and helps or hinders once."""
    told, each = character.exchanged, gifts(character, table)
    chosen = {it.to.seat for key, it in each.items() if key in told}
    return {
        key: it
        for key, it in each.items()
        if key not in told and chosen <= {it.to.seat}
        if not (LENT in told and it.lends_hits)
    }


def are_lent_to_one(each: dict[str, Gift]) -> bool:
    """Then sending them is the whole point of the roll."""
    return len({it.to.seat for it in each.values() if it.lends_hits}) == 1


def gifts(character: Nahual, table: Table) -> dict[str, Gift]:
    """By key. A roll that names someone at the table is for them alone."""
    if not (roll := character.play.roll) or not (result := outcome.last_result(character)):
        return {}
    named = [it for it in table.others if it.name == roll.target]
    return {
        f"{key}/{other.seat}": Gift(what, other, tap)
        for other in named or table.others
        for key, what, tap in _taps(character, roll, result, other)
    }


def _taps(
    character: Nahual, roll: Roll, result: Result, other: Other
) -> Iterator[tuple[str, Event, Tap]]:
    assert result.line
    move, line = character.rules.moves[roll.move], result.line.outcome
    each = [*outcome.own_effects(move, result), *choices.effects(move, line, roll.chosen)]
    if pc := line.pc:
        menu = move.menus[pc.menu].choices if pc.choose else ()
        each += [*pc.effects, *(effect for it in menu for effect in it.effects)]
    for effect in (it for it in each if it.who == "them"):
        way, number = "help" if effect.hits > 0 else "interfere", for_them(move).index(effect)
        if not effect.hits:
            given = Tap(f"given:{number}:{move.id}")
            yield f"given-{number}", Event.of("effect", effect=effect), given
            continue
        hits = {"hits": [str(effect.hits)], "move": [move.id]}
        if other.roll:
            now = Tap("hits-now", hits | {"roll": [other.roll]})
            yield f"{way}-now", Event.of("lending", hits=effect.hits, now=True), now
        yield (
            f"{way}-next",
            Event.of("lending", hits=effect.hits, now=False),
            Tap("hits-next", hits),
        )
    if harm := outcome.harm_dealt(character, roll, [it for it in each if it.who == "you"]):
        yield "harm", Event.of("dealing", harm=harm), Tap(f"hurt-by:{harm}")
    if most := outcome.healing(character, roll, line):
        wounds = outcome.wounds_healed(roll, most)
        yield "heal", Event.of("healing", wounds=wounds), Tap(f"healed-by:{wounds}")


def give(turn: NahualTurn, key: str) -> None:
    character = turn.state
    if not (gift := open_gifts(character, turn.table).get(key)):
        raise Refusal("too_late")
    amount = gift.what.facts.get("harm") or gift.what.facts.get("wounds")
    if amount and any(it.left for it in outcome.asks(character)):
        turn.object_to("choose_first")
    character.exchanged[key] = "given"
    if gift.lends_hits:
        character.exchanged |= {LENT: key, f"{LENT}-for": gift.to.roll}
    turn.sent = gift.to.seat, gift.tap
    turn.tell("gave", other=gift.to.name, what=gift.what)
    name, named = gift.to.name, character.play.roll and character.play.roll.target
    # A roll that named them has moved the Bond already.
    if name != named:
        outcome.bond_for_healing(turn, name, gift.what.facts.get("wounds", 0))


def do_for(turn: NahualTurn, seat: str, id: str) -> None:
    """A move that doesn't roll, with a friend as its "them"."""
    other = turn.table.other(seat)
    rolls.do(turn, id)
    if turn.rules.moves[id].effects_on_them:
        turn.sent = seat, Tap(f"done-for-you:{id}")
    turn.tell("done_for", other=other.name)


def keep_up(turn: NahualTurn) -> None:
    """Hits that were lent to a roll follow the helper's own, when that is amended."""
    told = turn.state.exchanged
    if "-now/" in (key := told.get(LENT, "")):
        now = gifts(turn.state, turn.table)
        hits = now[key].tap.fields["hits"] if key in now else ["0"]
        move = turn.state.play.roll.move if turn.state.play.roll else ""
        fields = {"hits": hits, "move": [move], "roll": [told.get(f"{LENT}-for", "")]}
        turn.sent = key.partition("/")[2], Tap("hits-now", fields)


def meet(turn: NahualTurn, seat: str) -> None:
    upkeep.meet(turn, stranger=turn.table.other(seat).name)
