"""A chase: who is after whom, each round's opposed checks, and the score."""

from dataclasses import dataclass, field
from itertools import count, product
from typing import Annotated, Any, Literal

from rollbook.core.chance import notation
from rollbook.core.chance.dice import Cup, RealDice
from rollbook.core.chance.streams import Chance
from rollbook.core.documents.kind import Kind
from rollbook.core.documents.turn import Turn
from rollbook.core.documents.values import Value
from rollbook.core.errors import InputError
from rollbook.core.events import Refusal
from rollbook.core.game import Game
from rollbook.core.inputs.fields import OneOf
from rollbook.core.inputs.forms import Form, whole_number
from rollbook.core.inputs.requests import Reply
from rollbook.core.rules.by_hand import ByHand
from rollbook.games.now.mechanic import Inputs
from rollbook.games.now.model import NowRules

MOST_A_SIDE = 6
MOST_DICE = 30
MOST_WINS = 20
MOST_SPEED = 99
LONGEST_NAME = 40

Side = Literal["quarry", "pursuer"]
Fate = Literal["running", "caught", "escaped", "catcher", "outrun"]


@dataclass(kw_only=True)
class Runner:
    """One person in the chase, or one vehicle. Luck and a way past last for one round."""

    side: Side
    name: Annotated[str, ByHand("Name of {}")]
    pool: Annotated[int, ByHand("Pool of {}", 0, MOST_DICE)]
    speed: Annotated[int, ByHand("Speed of {}", 0, MOST_SPEED)]
    luck: Annotated[int, ByHand("Luck spent by {}", 0, MOST_DICE)] = 0
    way_past: Annotated[bool, ByHand("A way past for {}")] = False
    faces: list[int] = field(default_factory=list)  # Of the last round, as are `origins`.
    origins: list[str] = field(default_factory=list)

    def called(self, _: object) -> str:
        return self.name


@dataclass(kw_only=True)
class Score:
    """Between one quarry and one pursuer, by their ids."""

    quarry: str
    pursuer: str
    fleeing: Annotated[int, ByHand("Quarry's wins, {}", 0, MOST_WINS)] = 0
    chasing: Annotated[int, ByHand("Pursuer's wins, {}", 0, MOST_WINS)] = 0

    def called(self, chase: "Chase") -> str:
        return f"{chase.runners[self.quarry].name} – {chase.runners[self.pursuer].name}"


@dataclass(kw_only=True)
class Chase:
    only_marked = True

    goal: Annotated[int, ByHand("Wins needed", 1, MOST_WINS)]
    runners: dict[str, Runner] = field(default_factory=dict)
    scores: list[Score] = field(default_factory=list)
    round: int = 0  # Rounds rolled so far.
    terrain: str = ""  # The id of a table.
    obstacle: str = ""  # For the round to come, as is `manoeuvre`.
    manoeuvre: str = ""

    def on(self, side: Side) -> list[str]:
        return [id for id, it in self.runners.items() if it.side == side]

    def pairs(self) -> list[tuple[str, str]]:
        return list(product(self.on("quarry"), self.on("pursuer")))

    def catches(self) -> list[Score]:
        return [it for it in self.scores if it.chasing >= self.goal and it.chasing > it.fleeing]

    def undecided(self) -> list[Score]:
        """A catch takes both of them out of the chase."""
        stopped = {id for it in self.catches() for id in (it.quarry, it.pursuer)}
        level = (it for it in self.scores if it.fleeing < self.goal or it.fleeing == it.chasing)
        return [it for it in level if stopped.isdisjoint((it.quarry, it.pursuer))]

    def fate(self, id: str) -> Fate:
        fleeing = self.runners[id].side == "quarry"
        if any(id in (it.quarry, it.pursuer) for it in self.undecided()):
            return "running"
        if any(id in (it.quarry, it.pursuer) for it in self.catches()):
            return "caught" if fleeing else "catcher"
        return "escaped" if fleeing else "outrun"

    def rolling(self) -> list[str]:
        """Those with a check to make this round. A way past that only one side has needs none."""
        pairs = ((it.quarry, it.pursuer) for it in self.undecided())
        contested = (it for it in pairs if len({self.runners[id].way_past for id in it}) == 1)
        needed = {id for pair in contested for id in pair}
        return [id for id in self.runners if id in needed]


ChaseTurn = Turn[NowRules, Chase]
Terrain = Annotated[str, OneOf(lambda rules: rules.chases.terrains)]
Manoeuvre = Annotated[str, OneOf(lambda rules: rules.chases.manoeuvres)]


def roll(turn: ChaseTurn) -> None:
    _round(turn, {})


def real(turn: ChaseTurn, *, form: Form) -> None:
    """Whoever has no dice typed is rolled for, so that the players can throw only their own."""
    typed = {id: form.text(f"dice-{id}") for id in turn.state.rolling()}
    if typed and not any(it.strip() for it in typed.values()):
        raise Refusal("chase_no_dice")
    _round(turn, {id: RealDice(it) for id, it in typed.items() if it.strip()})


def _round(turn: ChaseTurn, typed: dict[str, RealDice]) -> None:
    chase = turn.state
    if not (scores := chase.undecided()):
        raise Refusal("chase_over")
    running, rolling = [id for id in chase.runners if chase.fate(id) == "running"], chase.rolling()
    for id, runner in chase.runners.items():
        runner.faces, runner.origins = [], []
        if id in rolling:
            _check(turn, runner, typed.get(id))
    for score in scores:
        pair = (chase.runners[score.quarry], chase.runners[score.pursuer])
        quarry, pursuer = ((it.way_past, sum(it.faces)) for it in pair)
        score.fleeing = min(MOST_WINS, score.fleeing + (quarry > pursuer))
        score.chasing = min(MOST_WINS, score.chasing + (pursuer > quarry))
    chase.round += 1
    turn.tell_roll(
        "chase_round",
        round=chase.round,
        totals=[(chase.runners[id].name, sum(chase.runners[id].faces)) for id in rolling],
        passed=[chase.runners[id].name for id in running if chase.runners[id].way_past],
    )
    for score in scores:
        turn.tell("chase_score", chase=chase, score=score)
    for id in running:
        if (fate := chase.fate(id)) in ("caught", "escaped"):
            turn.tell("chase_fate", name=chase.runners[id].name, fate=fate)
    for runner in chase.runners.values():
        runner.luck, runner.way_past = 0, False
    if chase.obstacle and chase.undecided():
        roll_terrain(turn)
    else:
        chase.obstacle = ""


def _check(turn: ChaseTurn, runner: Runner, typed: RealDice | None) -> None:
    bonus = turn.rules.chases.dice_for(runner.speed)
    inputs = Inputs(pool=runner.pool, bonus_dice=bonus, luck=runner.luck)
    cup = Cup(source=typed or turn.chance)
    try:
        result = turn.game.rolls.resolve(inputs, cup)
        cup.check()
    except InputError as error:
        raise Refusal("chase_wrong_dice", name=runner.name, cause=str(error)) from None
    runner.faces, runner.origins = list(result.dice), list(result.origins)


def roll_terrain(turn: ChaseTurn) -> None:
    turn.state.obstacle = turn.rules.draw(_terrain(turn), turn.chance).text
    turn.tell("chase_obstacle", obstacle=turn.state.obstacle)


def real_terrain(turn: ChaseTurn, *, terrain_dice: str) -> None:
    if not (table := turn.rules.tables[_terrain(turn)]).dice:
        raise Refusal("chase_no_terrain")
    total = notation.roll(table.dice, typed := RealDice(terrain_dice)).total
    typed.check()
    row = next(it for it in table.rows if total in it.totals)
    turn.state.obstacle = turn.rules.rolled(row, turn.chance).text
    turn.tell("chase_obstacle", obstacle=turn.state.obstacle)


def _terrain(turn: ChaseTurn) -> str:
    if turn.state.terrain not in turn.rules.chases.terrains:
        raise Refusal("chase_no_terrain")
    return turn.state.terrain


def set_terrain(turn: ChaseTurn, *, terrain: Terrain = "") -> None:
    turn.state.terrain, turn.state.obstacle = terrain, ""
    turn.tell("chase_terrain", table=terrain)


def set_manoeuvre(turn: ChaseTurn, *, manoeuvre: Manoeuvre = "") -> None:
    turn.state.manoeuvre = manoeuvre
    turn.tell("chase_manoeuvre", id=manoeuvre)


def add(turn: ChaseTurn, side: Side) -> None:
    if len(turn.state.on(side)) >= MOST_A_SIDE:
        raise Refusal("chase_full", most=MOST_A_SIDE)
    turn.tell("chase_joined", name=_join(turn.game, turn.state, side, turn.id).name)


def remove(turn: ChaseTurn, id: str) -> None:
    chase, runner = turn.state, _runner(turn, id)
    if len(chase.on(runner.side)) == 1:
        raise Refusal("chase_needs_both")
    del chase.runners[id]
    chase.scores = [it for it in chase.scores if id not in (it.quarry, it.pursuer)]
    turn.tell("chase_left", name=runner.name)


def copy(turn: ChaseTurn, id: str, *, form: Form) -> None:
    """A foe gives its name, its Speed and its pool for running. A vehicle gives its Speed."""
    rules, runner = turn.rules, _runner(turn, id)
    kind, _, which = form.text(f"like-{id}").partition(":")
    if kind == "vehicle" and (vehicle := rules.vehicles.get(which)):
        speed = vehicle.speed
    elif kind == "foe" and (foe := rules.foes.get(which)):
        pool = foe.pool(rules.dice, rules.chases.running_attributes, rules.chases.running_skill)
        runner.name = _unused(turn.state, foe.name, runner)
        runner.pool, speed = _within(pool, MOST_DICE), foe.speed
    elif kind:
        raise Refusal("gone")
    else:
        return
    runner.speed = _within(speed, MOST_SPEED)
    turn.tell("chase_numbers", runner=runner)


def reset(turn: ChaseTurn) -> None:
    """The same people, from the start."""
    chase = turn.state
    chase.round, chase.obstacle, chase.manoeuvre = 0, "", ""
    chase.scores = [Score(quarry=quarry, pursuer=pursuer) for quarry, pursuer in chase.pairs()]
    for it in chase.runners.values():
        it.faces, it.origins, it.luck, it.way_past = [], [], 0, False
    turn.tell("chase_reset")


def _runner(turn: ChaseTurn, id: str) -> Runner:
    if id not in turn.state.runners:
        raise Refusal("gone")
    return turn.state.runners[id]


def _join(game: Game[NowRules, Any], chase: Chase, side: Side, id: str) -> Runner:
    usual, name = game.rules.chases, game.views.wording()("chase_side", side)
    pool, speed = _within(usual.usual_pool, MOST_DICE), _within(usual.usual_speed, MOST_SPEED)
    chase.runners[id] = Runner(side=side, name=_unused(chase, name), pool=pool, speed=speed)
    chase.scores += [Score(quarry=it[0], pursuer=it[1]) for it in chase.pairs() if id in it]
    return chase.runners[id]


def _unused(chase: Chase, name: str, own: Runner | None = None) -> str:
    """The name, numbered if someone else has it."""
    name, taken = name[:LONGEST_NAME], {it.name for it in chase.runners.values() if it is not own}
    numbered = (f"{name} {number}" if number > 1 else name for number in count(1))
    return next(it for it in numbered if it not in taken)


def _within(number: int, highest: int) -> int:
    return max(0, min(number, highest))


class ChaseKind(Kind[NowRules, Chase]):
    id = "chase"
    title = "chase"
    shape = Chase
    template = "chase.html"
    actions = {
        "roll": roll,
        "real": real,
        "terrain": set_terrain,
        "roll-terrain": roll_terrain,
        "real-terrain": real_terrain,
        "manoeuvre": set_manoeuvre,
        "add": add,
        "remove": remove,
        "copy": copy,
        "reset": reset,
    }

    def begin(self, form: Form, chance: Chance) -> Chase:
        usual = self.rules.chases
        chase = Chase(goal=_within(usual.wins, MOST_WINS) or 1, terrain="".join(usual.terrains[:1]))
        _join(self.game, chase, "quarry", "quarry")
        _join(self.game, chase, "pursuer", "pursuer")
        return chase

    def is_sound(self, state: Chase) -> bool:
        sides = (state.on("quarry"), state.on("pursuer"))
        return (
            all(0 < len(it) <= MOST_A_SIDE for it in sides)
            and sorted((it.quarry, it.pursuer) for it in state.scores) == sorted(state.pairs())
            and state.round >= 0
            and not any(it.warning() for it in self.editor(state).values.values())
            and all(len(it.faces) == len(it.origins) for it in state.runners.values())
            and all(
                0 < face <= self.rules.dice.sides
                for it in state.runners.values()
                for face in it.faces
            )
        )

    def edited(self, turn: ChaseTurn, value: Value, was: Any) -> None:
        """Here a limit is refused, since a chase that is past one isn't sound."""
        if value.lowest is not None and value.highest is not None:
            whole_number(value.shown, value.label, value.lowest, value.highest)
        elif value.kind == "text":
            runner = turn.state.runners[value.path[1]]
            runner.name = _unused(turn.state, runner.name or was, runner)

    def view(self, state: Chase, viewer: None) -> Reply:
        return Reply(self.game.views.slots(self.template, state, self.editor(state)))

    def tray_line(self, state: Chase, line: str) -> str:
        return self.game.views.wording()("chase_for_tray", line)
