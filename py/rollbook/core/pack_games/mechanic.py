"""Any roll that a pack describes."""

from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import product
from math import prod
from typing import Any

from rollbook.core.chance import notation
from rollbook.core.chance.dice import Cup, Dice
from rollbook.core.chance.notation.rolling import Roll, thrown
from rollbook.core.errors import InputError, LimitError, RollbookError
from rollbook.core.inputs.forms import Form
from rollbook.core.mechanics.mechanic import Flag, Mechanic, Odds, Setting
from rollbook.core.pack_games import formulas, readings
from rollbook.core.pack_games.model import SCORE, Consequence, Move, PackRules, RollRule
from rollbook.core.pack_games.ranges import usual_range
from rollbook.core.words import listed

LARGEST = 9999
MOST_CASES = 5000  # Of readings, that are each tried against the outcomes.


@dataclass(frozen=True)
class Inputs:
    roll: str
    move: str
    values: Mapping[str, int]


@dataclass(frozen=True)
class Result:
    throws: dict[str, Roll]  # By name. The main dice have none.
    values: dict[str, int]  # The inputs', and each reading.
    outcome: str

    @property
    def total(self) -> int:
        return self.throws[""].total


class Test:
    """A roll, as one move makes it."""

    def __init__(self, rules: PackRules, roll: RollRule, move: Move | None) -> None:
        self.rules, self.roll, self.move = rules, roll, move
        self.dice = move.dice if move and move.dice else roll.dice
        # A move's own dice are all that it rolls.
        self.instead = () if move and move.dice else roll.instead
        self.readings = {
            name: (throw, reading)
            for throw in ("", *roll.also)
            for name, reading in readings.names_for(throw).items()
        }
        sums = [self.dice, *roll.also.values(), *(it.dice for it in self.instead)]
        conditions = [it.when for it in self.instead]
        conditions += [it.when for it in roll.outcomes.values() if it.when]
        sums += (side for it in conditions for side in formulas.sides_of(it))
        known = (SCORE, *rules.value_names, *roll.options, *self.readings)
        used = dict.fromkeys(name for it in sums for name in formulas.names_in(it, known))
        self.asks = [it for it in self.readings if it in used]
        self.needs = [it for it in (SCORE, *rules.value_names) if it in used]
        replaced = " ".join([roll.dice, *(f"{it.when} {it.dice}" for it in roll.instead)])
        idle = set(formulas.names_in(replaced, roll.options)) - used.keys()
        self.fixed = {id: roll.options[id].start for id in idle} | (move.fixes if move else {})
        self.options = {id: it for id, it in roll.options.items() if id not in self.fixed}

    @cached_property
    def scores(self) -> list[str]:
        """The formulas that it tests. With no move, those of whatever makes this roll."""
        if self.move:
            return self.move.scores
        rules, id = self.rules, self.roll.id
        own = [it for it in rules.attributes.values() if rules.roll_of(it.roll).id == id]
        moves = [it for it in rules.moves.values() if it.score and rules.roll_of(it.roll).id == id]
        each = [it.id for it in own if it.tested] or [one for it in moves for one in it.scores]
        return list(dict.fromkeys(each)) or [""]

    def usual_range(self, id: str) -> range:
        """Of one of its `needs`, among new characters."""
        return usual_range(self.rules, *(self.scores if id == SCORE else [id]))

    def throws(self, values: formulas.Values) -> dict[str, str]:
        """Each one's notation."""
        dice = next((it.dice for it in self.instead if formulas.holds(it.when, values)), self.dice)
        each = {"": dice, **self.roll.also}
        return {name: formulas.written_out(it, values) for name, it in each.items()}

    def outcome(self, values: formulas.Values) -> str:
        """Nothing, if the rules leave a gap."""
        each = self.roll.outcomes.items()
        return next((id for id, it in each if not it.when or formulas.holds(it.when, values)), "")

    def cases(self, values: formulas.Values) -> list[tuple[dict[str, int], Fraction]]:
        """All that the dice can say, each with its chance."""
        spreads = []
        for throw, dice in self.throws(values).items():
            names = [it for it in self.asks if self.readings[it][0] == throw]
            each = readings.chances(dice, tuple(self.readings[it][1] for it in names))
            spreads.append([(dict(zip(names, it, strict=True)), p) for it, p in each.items()])
        if prod(map(len, spreads)) > MOST_CASES:
            raise LimitError(readings.TOO_MANY)
        return [
            ({k: v for said, _ in case for k, v in said.items()}, prod(p for _, p in case))  # type: ignore[misc]
            for case in product(*spreads)
        ]

    def consequences(self, outcome: str) -> list[Consequence]:
        """The roll's, and then the move's."""
        own = self.move.outcomes.get(outcome) if self.move else None
        return [self.roll.outcomes[outcome], *([own] if own else [])]

    def text(self, outcome: str) -> str:
        return next((it.text for it in reversed(self.consequences(outcome)) if it.text), "")


class _BySize:
    """A row of the cup for each size of die, so that a die which is added moves no other."""

    def __init__(self, cup: Cup, throw: str) -> None:
        self._cup, self._throw = cup, throw
        self._rows: dict[int, Dice] = {}

    def die(self, sides: int, lowest: int = 1) -> int:
        row = self._rows.setdefault(sides, self._cup.row(f"{self._throw}d{sides}"))
        return row.die(sides, lowest)


class Rolls(Mechanic[PackRules, Inputs, Result]):
    """A roll of this game. Give --score, or a move and the values that it tests."""

    inputs = Inputs

    @cached_property
    def _tests(self) -> dict[tuple[str, str], Test]:
        return {}

    def test(self, roll: str, move: str = "") -> Test:
        if (roll, move) not in self._tests:
            own = self.rules.moves[move] if move else None
            self._tests[roll, move] = Test(self.rules, self.rules.roll_of(roll), own)
        return self._tests[roll, move]

    def resolve(self, inputs: Inputs, cup: Cup) -> Result:
        test = self.test(inputs.roll, inputs.move)
        each = test.throws(inputs.values).items()
        throws = {name: thrown(notation.parse(it), _BySize(cup, name)) for name, it in each}
        said = {name: readings.read(throws[it[0]], it[1]) for name, it in test.readings.items()}
        values = {**inputs.values, **said}
        return Result(throws, values, test.outcome(values) or next(reversed(test.roll.outcomes)))

    def odds(self, inputs: Inputs) -> Odds:
        """From the worst outcome to the best, as every game's are."""
        test, found = self.test(inputs.roll, inputs.move), Counter[str]()
        worst, *_ = ids = list(reversed(test.roll.outcomes))
        for said, chance in test.cases(inputs.values):
            found[test.outcome({**inputs.values, **said}) or worst] += chance  # type: ignore[assignment]
        return {id: Fraction(found[id]) for id in ids}

    def chances(self, inputs: Inputs, result: Result | None) -> Odds:
        with suppress(LimitError):
            return self.odds(inputs)
        return {}

    def going_well(self, inputs: Inputs) -> Fraction:
        outcomes = self.rules.roll_of(inputs.roll).outcomes
        return 1 - sum(
            (it for id, it in self.odds(inputs).items() if outcomes[id].fails), Fraction()
        )

    def percent(self, inputs: Inputs) -> str:
        with suppress(RollbookError):
            if any(it.fails for it in self.rules.roll_of(inputs.roll).outcomes.values()):
                return super().percent(inputs)
        return ""

    def notation(self, inputs: Inputs) -> str:
        """For a button. Nothing, if these values give dice that can't be rolled."""
        with suppress(RollbookError):
            each = self.test(inputs.roll, inputs.move).throws(inputs.values).values()
            return " and ".join(it for at, it in enumerate(each) if not at or it != "0")
        return ""

    def report(self, inputs: Inputs, result: Result) -> dict[str, Any]:
        main, also = result.throws[""], {id: it.data for id, it in result.throws.items() if id}
        return {**main.data, **({"also": also} if also else {}), "outcome": result.outcome}

    def read(self, form: Form, *, from_flags: bool = False) -> Inputs:
        rules = self.rules
        rolled = [id for id, it in rules.moves.items() if it.is_rolled]
        if (id := form.text("move")) in rules.moves and id not in rolled:
            raise InputError(f"{rules.moves[id].name} rolls no dice.")
        move = rules.moves[form.choice("move", rolled)] if id else None
        roll = rules.roll_of(
            move.roll if move else form.text("roll") and form.choice("roll", rules.rolls)
        )
        test = self.test(roll.id, move.id if move else "")
        values = {id: self._number(form, id) for id in test.needs if id != SCORE} | test.fixed
        if SCORE in test.needs:
            values[SCORE] = self._score(form, test, from_flags=from_flags)
        for id, it in test.options.items():
            is_switch = id in roll.switches
            values[id] = (
                int(form.flag(id))
                if is_switch
                else form.number(id, it.lowest, it.highest, it.start)
            )
        if from_flags and (unused := form.fields.keys() - form.used - {"along", "dice"}):
            raise InputError(f"This roll has no use for {listed(sorted(unused))}.")
        return Inputs(roll.id, move.id if move else "", values)

    def _number(self, form: Form, id: str) -> int:
        return form.number(id, -LARGEST, LARGEST, 0)

    def _score(self, form: Form, test: Test, *, from_flags: bool) -> int:
        if form.text(SCORE).strip() or not from_flags or test.scores == [""]:
            return self._number(form, SCORE)
        names = {it: formulas.names_in(it, self.rules.value_names) for it in test.scores}
        given = {id: self._number(form, id) for it in names.values() for id in it}
        whole = [it for it, ids in names.items() if all(id in form.fields for id in ids)]
        if not whole:
            ways = [" and ".join(f"--{id}" for id in ids) for ids in (*names.values(), [SCORE])]
            raise InputError(f"Give what this roll tests: {listed(ways, 'or')}.")
        if whole[1:]:
            raise InputError(f"This roll tests one of {listed(whole)}. Give only that one.")
        return formulas.value(whole[0], given)

    def flags(self) -> Mapping[str, Flag]:  # type: ignore[override]
        rules = self.rules
        return {
            "move": Flag("The move that is made.", "ID"),
            "roll": Flag("With no move: which of the game's rolls.", "ID"),
            SCORE: Flag("The number that is tested."),
            **{id: Flag(f"{it}.") for id, it in rules.value_names.items()},
            **{
                id: Flag(f"{it.name}.", None if id in rules.switches else "N")
                for id, it in rules.options.items()
            },
            "dice": Flag(self.real[1].help, self.real[1].value, "roll"),
        }

    def usual(self, test: Test) -> dict[str, int]:
        """What a card starts with."""
        each = {id: test.usual_range(id) for id in test.needs}
        middle = {id: 0 if id in self.rules.meters else it[len(it) // 2] for id, it in each.items()}
        return middle | {id: it.start for id, it in test.options.items()}

    @cached_property
    def dials(self) -> list[Setting]:
        """For the game's usual roll."""
        test = self.test("")
        usual, names = self.usual(test), self.rules.value_names | {SCORE: "Score"}

        def dial(id: str, label: str, values: range) -> Setting:
            some = [it for it in values if self.chances(Inputs("", "", usual | {id: it}), None)]
            return Setting(id, label, list(map(str, some)), str(usual[id]), charted=bool(some))

        each = [dial(id, names[id], test.usual_range(id)) for id in test.needs]
        for id, it in test.roll.numbers.items():
            each.append(
                dial(
                    id,
                    it.name,
                    range(it.lowest, it.highest + 1)[:: 1 + (it.highest - it.lowest) // 24],
                )
            )
        switches = [
            Setting(id, it.name, [], "", charted=False) for id, it in test.roll.switches.items()
        ]
        nothing = Setting("roll", "Roll", [test.roll.id], test.roll.id, charted=True)
        return [*each, *([] if any(it.charted for it in each) else [nothing]), *switches]
