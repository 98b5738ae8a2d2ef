"""Who is in a fight, and whose turn it is."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from rollbook.core.campaigns.campaign import (
    Campaign,
    Encounter,
    Fighter,
    GmTurn,
    Name,
    Standing,
    numbered,
    referee_of,
    row,
)
from rollbook.core.characters.party import glance
from rollbook.core.characters.referee import Initiative
from rollbook.core.documents.turn import Member
from rollbook.core.events import Refusal
from rollbook.core.game import Game
from rollbook.core.inputs.actions import Actions
from rollbook.core.inputs.fields import Number, Words
from rollbook.core.inputs.forms import Form, whole_number
from rollbook.core.rules.adventures import MOST_OF_A_FOE
from rollbook.core.rules.common import Foe
from rollbook.core.rules.rulebook import Rules

MOST_CONDITIONS = 12
HIGHEST_RATING = 99
CONDITION = Words(40, "Name the condition.")


def foes_in(rules: Rules) -> list[Foe]:
    return [it for it in rules.records.values() if isinstance(it, Foe) and not it.retired]


def fighter_for(game: Game[Any, Any], key: str) -> Fighter:
    """With no such foe, one of the GM's own."""
    say, foe = game.views.wording(), game.rules.records.get(key)
    if isinstance(foe, Foe):
        return Fighter(foe.name, foe.full_health(game.rules), say("foe", foe), key)
    return Fighter(say("own_foe"), unrated=True)


def foe_of(game: Game[Any, Any], fighter: Fighter) -> Any:
    """The numbers that it fights with."""
    if isinstance(foe := game.rules.records.get(fighter.key), Foe):
        return foe
    return referee_of(game).improvised(max(0, min(fighter.rating, HIGHEST_RATING)))


def follow_the_party(game: Game[Any, Any], campaign: Campaign, party: Sequence[Member]) -> None:
    """A character may change their name in the middle of a fight, or fall."""
    for member in party:
        if id := campaign.place_of(member.id):
            campaign.order[id], seen = member.name, glance(game, member)
            campaign.down |= {id} if seen and seen.is_down else set()
            campaign.dead |= {id} if seen and seen.is_dead else set()
    if campaign.acting in campaign.dead:
        before = campaign.places[: campaign.places.index(campaign.acting)]
        if all(map(campaign.is_out, before)):  # So the round has yet to begin.
            campaign.acting = _first_in_play(campaign)


def to_come(game: Game[Any, Any], campaign: Campaign, party: Sequence[Member]) -> list[Member]:
    """Those who could yet join the fight."""
    each = party if referee_of(game).has_turns else ()
    return [it for it in each if not campaign.place_of(it.id) and not _is_dead(game, it)]


def is_played(member: Member, table: Any) -> bool:
    """Once players sit at a live table, any other character waits for the GM to add them."""
    return not (table and table.seated) or member.id in table.seated


def _is_dead(game: Game[Any, Any], member: Member) -> bool:
    return bool((seen := glance(game, member)) and seen.is_dead)


def add_foe(turn: GmTurn, *, foe: str, count: Annotated[int, Number(1, MOST_OF_A_FOE)] = 1) -> None:
    """It stays out of the journal, as the GM may only be preparing."""
    enter(turn, [fighter_for(turn.game, foe)] * count)


def enter(turn: GmTurn, fighters: Sequence[Fighter]) -> None:
    campaign, rating = turn.state, referee_of(turn.game).rating
    names = [it.name for it in fighters]
    for it in fighters:
        taken = {one.name for one in campaign.foes.values()}
        name = numbered(it.name, taken, 1) if names.count(it.name) > 1 else it.name
        campaign.foes[id := turn.chance.seed()] = replace(
            it,
            name=numbered(name, taken) if name in taken else name,
            rating=it.rating or (rating[1] if rating and not it.key else 0),
        )
        _join(turn, id, "")
    turn.tell("enters", counts={name: names.count(name) for name in names})


def add_turn(turn_: GmTurn, *, turn: Name) -> None:
    if turn not in turn_.state.order.values():
        _join(turn_, turn_.chance.seed(), turn)
    turn_.tell("joined", names=[turn])


def add_party(turn: GmTurn, id: str = "") -> None:
    """All of them, or one."""
    each = [it for it in to_come(turn.game, turn.state, turn.party) if id in ("", it.id)]
    for member in each:
        _seat(turn, member)
    turn.tell("joined", names=[it.name for it in each])


def roll_initiative(turn: GmTurn) -> None:
    members = {"", *(it.id for it in turn.party)}
    for id in [id for id, it in turn.state.standings.items() if it.member not in members]:
        _drop(turn.state, id)
    _seat_the_party(turn)
    if not turn.state.places:
        raise Refusal("nobody_to_fight")
    turn.state.round = 1
    _roll_for_all(turn)


def set_initiative(turn: GmTurn, id: str, *, form: Form) -> None:
    """For whoever rolled their own."""
    campaign = turn.state
    row(campaign.order, id)
    score = whole_number(form.text(f"initiative:{id}"), "initiative", -99, 999)
    take_place(campaign, id, Initiative(score))
    turn.tell("moved", name=campaign.name_at(id), place=campaign.places.index(id) + 1)


def _is_under_way(campaign: Campaign) -> bool:
    """Someone has had their turn in this round."""
    return campaign.acting not in ("", _first_in_play(campaign))


def has_begun(game: Game[Any, Any], campaign: Campaign) -> bool:
    """Someone has had their turn since initiative was rolled."""
    is_later = campaign.round > 1 and not referee_of(game).rolls_each_round
    return is_later or _is_under_way(campaign)


def awaits_its_start(game: Game[Any, Any], campaign: Campaign) -> bool:
    """Whoever is first so far may yet be beaten by a player who is still to roll."""
    return bool(campaign.awaited) and not has_begun(game, campaign)


def take_place(campaign: Campaign, id: str, initiative: Initiative) -> None:
    untouched = not _is_under_way(campaign)
    campaign.standings.setdefault(id, Standing()).initiative = initiative
    _place(campaign, id)
    if campaign.acting and untouched:
        campaign.acting = _first_in_play(campaign)


def tell_the_order(turn: GmTurn) -> None:
    campaign = turn.state
    if campaign.awaited:  # Nobody hears of the others' until theirs is in.
        turn.tell("initiative_called", names=campaign.awaited_names)
    else:
        ids = _in_play(campaign)
        order = [(campaign.name_at(id), campaign.standing(id).initiative) for id in ids]
        turn.tell_roll("initiative_rolled", round=campaign.round, order=order)
    turn.for_the_journal("roll")


def next_turn(turn: GmTurn) -> None:
    campaign, referee = turn.state, referee_of(turn.game)
    if not (able := _in_play(campaign)):
        raise Refusal("nobody_to_fight")
    places, is_begun = campaign.places, campaign.acting in campaign.places
    later = (
        [id for id in places[places.index(campaign.acting) + 1 :] if id in able] if is_begun else []
    )
    campaign.round = max(1, campaign.round + (is_begun and not later))
    if is_begun and not later and referee.rolls_each_round:
        return _roll_for_all(turn)
    campaign.acting = (later or able)[0]
    return turn.tell(
        "acts", name=campaign.name_at(campaign.acting), round=0 if later else campaign.round
    )


def earlier(turn: GmTurn, id: str) -> None:
    _move(turn, id, -1)


def later(turn: GmTurn, id: str) -> None:
    _move(turn, id, 1)


def add_condition(turn: GmTurn, id: str, *, form: Form) -> None:
    row(turn.state.order, id)
    held = turn.state.standings.setdefault(id, Standing()).conditions
    condition = CONDITION.read(form, f"condition:{id}", turn.rules)
    if len(held) >= MOST_CONDITIONS:
        raise Refusal("too_many", most=MOST_CONDITIONS, what="conditions on one fighter")
    held += [condition] * (condition not in held)
    turn.tell("marked_as", name=turn.state.name_at(id), condition=condition, on=True)


def lift_condition(turn: GmTurn, id: str, condition: str) -> None:
    if condition not in (held := turn.state.standing(id).conditions) or id not in turn.state.order:
        raise Refusal("gone")
    held.remove(condition)
    turn.tell("marked_as", name=turn.state.name_at(id), condition=condition, on=False)


def leave(turn: GmTurn, id: str) -> None:
    campaign = turn.state
    if id not in campaign.order:
        raise Refusal("gone")
    turn.tell("leaves", name=campaign.name_at(id))
    if campaign.acting == id and _in_play(campaign) not in ([], [id]):
        next_turn(turn)
    _drop(campaign, id)


def end_fight(turn: GmTurn) -> None:
    it = turn.state
    turn.tell("fight_ended", foes=[foe.name for foe in it.foes.values()])
    turn.for_the_journal("fight")
    it.foes, it.order, it.places, it.standings = {}, {}, [], {}
    it.acting, it.round, it.blow = "", 0, None


def put_by(turn: GmTurn, *, encounter: Name) -> None:
    """The foes on the screen become an encounter for later."""
    if not (foes := list(turn.state.foes.values())):
        raise Refusal("no_foes")
    end_fight(turn)
    turn.events.clear()
    turn.journal = None
    turn.state.encounters[turn.chance.seed()] = Encounter(encounter, foes)
    turn.tell("put_by", name=encounter)


def begin_encounter(turn: GmTurn, id: str) -> None:
    encounter = row(turn.state.encounters, id)
    encounter.fought, turn.state.aloud = True, ""
    _seat_the_party(turn)
    turn.tell("encounter_begun", name=encounter.name)
    enter(turn, encounter.foes)
    turn.for_the_journal("fight")


def drop_encounter(turn: GmTurn, id: str) -> None:
    turn.tell("removed", name=row(turn.state.encounters, id).name)
    del turn.state.encounters[id]


def _drop(campaign: Campaign, id: str) -> None:
    campaign.places = [it for it in campaign.places if it != id]
    for rows in (campaign.foes, campaign.standings, campaign.order):
        rows.pop(id, None)


def _in_play(campaign: Campaign) -> list[str]:
    """A character who is down keeps their turn, as they may have dice to roll on it."""
    return [id for id in campaign.places if not campaign.is_out(id)]


def _first_in_play(campaign: Campaign) -> str:
    return next(iter(_in_play(campaign)), "")


def _seat_the_party(turn: GmTurn) -> None:
    for member in to_come(turn.game, turn.state, turn.party):
        if is_played(member, turn.table):
            _seat(turn, member)


def _seat(turn: GmTurn, member: Member) -> None:
    campaign = turn.state
    typed = (id for id, name in campaign.order.items() if name == member.name)
    id = next((it for it in typed if not campaign.standing(it).member), turn.chance.seed())
    campaign.standings.setdefault(id, Standing()).member = member.id
    if id not in campaign.order:
        _join(turn, id, member.name)


def _join(turn: GmTurn, id: str, name: str) -> None:
    """A latecomer rolls for their place."""
    campaign = turn.state
    campaign.order[id] = name
    campaign.places.append(id)
    if campaign.is_rolled and referee_of(turn.game).initiative_rule:
        _roll(turn, [id])
        _place(campaign, id)


def _roll_for_all(turn: GmTurn) -> None:
    campaign = turn.state
    _roll(turn, campaign.places)
    campaign.places.sort(key=lambda id: _rank(campaign, id), reverse=True)
    campaign.acting, campaign.blow = _first_in_play(campaign), None
    tell_the_order(turn)


def _roll(turn: GmTurn, ids: Sequence[str]) -> None:
    campaign, referee = turn.state, referee_of(turn.game)
    party = {it.id: seen.character for it in turn.party if (seen := glance(turn.game, it))}
    for id in ids:
        standing, foe = campaign.standings.setdefault(id, Standing()), campaign.foes.get(id)
        fighter = foe_of(turn.game, foe) if foe else party.get(standing.member)
        at_table = turn.table and turn.table.host.initiative(turn, standing.member)
        standing.initiative = at_table or referee.initiative(fighter, turn.chance)


def _rank(campaign: Campaign, id: str) -> list[int]:
    initiative = campaign.standing(id).initiative
    return [initiative.score, *initiative.ties] if initiative else []


def _place(campaign: Campaign, id: str) -> None:
    """Before the first who is slower, which leaves the GM's own reordering as it is."""
    others = [it for it in campaign.places if it != id]
    slower = (at for at, it in enumerate(others) if _rank(campaign, it) < _rank(campaign, id))
    others.insert(next(slower, len(others)), id)
    campaign.places = others


def _move(turn: GmTurn, id: str, by: int) -> None:
    if id not in (places := turn.state.places):
        raise Refusal("gone")
    place = max(0, min(places.index(id) + by, len(places) - 1))
    places.remove(id)
    places.insert(place, id)
    turn.tell("moved", name=turn.state.name_at(id), place=place + 1)


ACTIONS: Actions = {
    "add-foe": add_foe,
    "add-turn": add_turn,
    "add-party": add_party,
    "initiative": roll_initiative,
    "set-initiative": set_initiative,
    "next": next_turn,
    "earlier": earlier,
    "later": later,
    "condition": add_condition,
    "lift": lift_condition,
    "end-fight": end_fight,
    "put-by": put_by,
    "encounter": begin_encounter,
    "drop-encounter": drop_encounter,
}
