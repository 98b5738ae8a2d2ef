"""The live sheet of a game in a pack."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

from rollbook.core.chance.dice import Cup
from rollbook.core.chance.streams import Chance
from rollbook.core.characters import meters
from rollbook.core.characters.play import Offer, Play, Stranger
from rollbook.core.characters.sheets import Box
from rollbook.core.events import Event, Refusal
from rollbook.core.inputs.fields import Number, OneOf
from rollbook.core.inputs.forms import Form, whole_number
from rollbook.core.inputs.structure import Data
from rollbook.core.pack_games import effects, formulas, sheet
from rollbook.core.pack_games.character import Hero, Roll
from rollbook.core.pack_games.effects import HeroTurn
from rollbook.core.pack_games.mechanic import Inputs, Result, Rolls
from rollbook.core.pack_games.model import LOAD, SCORE, PackRules
from rollbook.core.pack_games.referee import Gm

MoveId = Annotated[str, OneOf("moves")]
OptionId = Annotated[str, OneOf("options")]
Step = Annotated[int, Number(-1, 1)]


def set_up(rolls: Rolls, hero: Hero, roll: str, move: str, tested: str) -> Roll:
    """With the options that are planned."""
    test, values = rolls.test(roll, move), hero.values
    values[SCORE] = hero.worked_out(tested) if tested else 0
    planned = {id: effects.planned(hero, id) for id in test.options}
    inputs = {id: values[id] for id in test.needs} | planned | test.fixed
    return Roll(
        roll=test.roll.id, move=move, tested=tested, values=inputs, real=hero.play.real_dice
    )


def _begin(turn: HeroTurn, roll: str, move: str = "", tested: str = "") -> None:
    hero, rolls = turn.state, turn.game.rolls
    assert isinstance(rolls, Rolls)
    hero.play.roll = made = set_up(rolls, hero, roll, move, tested)
    for id, option in turn.rules.roll_of(roll).options.items():
        _object_if_short(turn, option.spends, made.values[id])
        if id in rolls.test(roll, move).options and not option.stays:
            hero.play.plan.pop(id, None)


def _object_if_short(turn: HeroTurn, meter: str, spent: int) -> None:
    if meter and spent > (held := turn.state.play.meters[meter]):
        turn.object_to("too_few", id=meter, held=held)


def test(turn: HeroTurn, id: Annotated[str, OneOf("attributes")]) -> None:
    _begin(turn, turn.rules.attributes[id].roll, tested=id)


def make(turn: HeroTurn, way: Annotated[int, Number(0, 99)], id: MoveId) -> None:
    move = turn.rules.moves[id]
    if not move.is_rolled or way >= len(move.scores):
        raise Refusal("not_in_the_rules")
    _begin(turn, move.roll, id, move.scores[way])


def plain(turn: HeroTurn, id: Annotated[str, OneOf("rolls")]) -> None:
    _begin(turn, id)


def amend(turn: HeroTurn, by: Step, id: OptionId) -> None:
    _amend_to(turn, id, _last_roll(turn, id).values[id] + by)


def amend_to(turn: HeroTurn, id: OptionId, *, form: Form) -> None:
    _amend_to(turn, id, _typed(turn, "amend", id, form))


def _amend_to(turn: HeroTurn, id: str, number: int) -> None:
    roll, option = _last_roll(turn, id), turn.rules.options[id]
    was, roll.values[id] = roll.values[id], max(option.lowest, min(option.highest, number))
    _object_if_short(turn, option.spends, roll.values[id] - was)


def _last_roll(turn: HeroTurn, option: str) -> Roll:
    if not (roll := turn.state.play.roll) or option not in roll.values:
        raise Refusal("no_roll")
    return roll


def _typed(turn: HeroTurn, verb: str, id: str, form: Form) -> int:
    it = turn.rules.options[id]
    return whole_number(form.text(f"{verb}:{id}"), it.name, it.lowest, it.highest)


def plan(turn: HeroTurn, by: Step, id: OptionId) -> None:
    effects.plan(turn.state, id, by)
    turn.is_silent = True


def plan_to(turn: HeroTurn, id: OptionId, *, form: Form) -> None:
    plan(turn, _typed(turn, "plan", id, form) - effects.planned(turn.state, id), id)


def do(turn: HeroTurn, id: MoveId) -> None:
    turn.tell("made_move", id=id)
    effects.apply(turn, turn.rules.moves[id], turn.chance, {})
    turn.for_the_journal("roll")


def harm(turn: HeroTurn, *, amount: Annotated[int, Number(0, 9999)]) -> None:
    if not (meter := effects.harm_meter(turn.rules)):
        raise Refusal("not_in_the_rules")
    armour = turn.rules.fights.armour
    stopped = min(amount, max(0, turn.state.worked_out(armour))) if armour else 0
    turn.tell("harmed", amount=amount, stopped=stopped)
    effects.gain(
        turn, meter, (amount - stopped) * (-1 if effects.counts_down(turn.rules, meter) else 1)
    )


def heal(turn: HeroTurn, *, amount: Annotated[int, Number(0, 9999)]) -> None:
    if not (meter := effects.harm_meter(turn.rules)):
        raise Refusal("not_in_the_rules")
    turn.tell("healed", amount=amount)
    effects.gain(turn, meter, amount * (1 if effects.counts_down(turn.rules, meter) else -1))


def take(turn: HeroTurn, *, item: Annotated[str, OneOf("gear")]) -> None:
    carry(turn, 1, item)


def carry(turn: HeroTurn, by: Step, id: str) -> None:
    hero = turn.state
    if id not in hero.gear and id not in turn.rules.gear:
        raise Refusal("gone")
    hero.remember(f"gear:{id}")
    hero.gear = {
        key: it for key, it in (hero.gear | {id: hero.gear.get(id, 0) + by}).items() if it > 0
    }
    turn.tell("carried", id=id, now=hero.gear.get(id, 0))


class PackPlay(Play[PackRules, Hero]):
    rolling = {"test": test, "move": make, "roll": plain}
    amending = {"amend": amend, "amend-to": amend_to}
    bookkeeping = {
        **{"plan": plan, "plan-to": plan_to, "do": do, "harm": harm, "heal": heal},
        **{"take": take, "carry": carry},
    }
    modules = (effects, sheet)
    referee = Gm

    @property
    def rolls(self) -> Any:
        return self.game.rolls

    def offered(self, hero: Hero, roll: str, move: str = "", tested: str = "") -> Inputs:
        """What a button would roll."""
        it = set_up(self.rolls, hero, roll, move, tested)
        return Inputs(it.roll, it.move, it.values)

    def inputs(self, character: Hero, roll: Roll) -> Inputs | None:
        if roll.roll not in self.rules.rolls or (roll.move and roll.move not in self.rules.moves):
            return None
        test = self.rolls.test(roll.roll, roll.move)
        names = (*test.needs, *test.roll.options)
        return Inputs(roll.roll, roll.move, {id: roll.values.get(id, 0) for id in names})

    def follow(self, turn: HeroTurn, roll: Roll, result: Result, cup: Cup) -> None:
        test = self.rolls.test(roll.roll, roll.move)
        for id, option in test.roll.options.items():
            for target, by in (
                option.gain | ({option.spends: -1} if option.spends else {})
            ).items():
                effects.gain(turn, target, by * result.values[id])
        chance = Chance(turn.state.play.roll_id, "effects")  # The same, if the roll is amended.
        said = {SCORE: turn.state.worked_out(roll.tested) if roll.tested else 0} | result.values
        for it in (*filter(None, [test.move]), *test.consequences(result.outcome)):
            effects.apply(turn, it, chance, said)

    def to_data(self, state: Hero) -> Data:
        state.settle()
        return super().to_data(state)

    def warnings(self, character: Hero) -> Iterator[Event]:
        for id, it in self.rules.attributes.items():
            held = character.attributes.get(id, it.start)
            if it.lowest is not None and held < it.lowest:
                yield Event.of("too_low", label=it.name, held=held, limit=it.lowest)
            if it.highest is not None and held > it.highest:
                yield Event.of("too_high", label=it.name, held=held, limit=it.highest)
        slots = self.rules.slots
        if slots and (load := character.values[LOAD]) > (room := character.worked_out(slots)):
            yield Event.of("too_high", label="Load", held=load, limit=room)

    def summary(self, character: Hero) -> list[Box]:
        return [*sheet.boxes(character), *meters.summary(character)]

    def is_down(self, character: Hero) -> bool:
        down = self.rules.fights.down
        return bool(down) and formulas.holds(down, character.values)

    def offers(self, character: Hero, widget: str, form: Form) -> Iterator[Offer]:
        move, roll = self.rules.moves.get(form.text("move")), form.text("roll")
        if not move and roll not in self.rules.rolls:
            return
        test = self.rolls.test(move.roll, move.id) if move else self.rolls.test(roll)
        for tested in test.scores:
            inputs = self.offered(character, test.roll.id, move.id if move else "", tested)
            fields: Mapping[str, object] = {
                id: it for id, it in inputs.values.items() if id not in self.rules.options
            }
            yield Offer(Event.of("their_own", tested=tested), fields)

    def stranger(self, chance: Chance) -> Stranger:
        name = self.rules.draw(self.rules.steps["name"].write, chance).text
        return Stranger(name, Gm.STRANGERS_HEALTH, Event.of("stranger"), 1)


PLAY = PackPlay
