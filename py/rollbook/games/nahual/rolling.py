"""Rolls asked for on a move's card, or on the command line."""

from fractions import Fraction
from typing import TYPE_CHECKING

from rollbook.core.chance import Chance, RealDice
from rollbook.core.forms import Event, Flag, Form, Reply, Report
from rollbook.core.text import to_plain
from rollbook.core.words import counted, percent
from rollbook.games.nahual.effects import describe
from rollbook.games.nahual.model import NahualRules
from rollbook.games.nahual.move_model import Move
from rollbook.games.nahual.outcomes import line_for, lines
from rollbook.games.nahual.resolution import Pool, Result

if TYPE_CHECKING:
    from rollbook.games.nahual.game import Nahual

LIMIT = 99  # On any number typed, either side of 0.

FLAGS = (
    Flag("pool", "Dice in the pool, with bonus dice counted."),
    Flag("hits", "Bonus hits; negative for a penalty.", "±N"),
    Flag("inverted", "An inverted move: ones add no frustration.", None),
    Flag("move", "Roll this move, by its own rules, and tell what happens.", "ID"),
    Flag("dice", "Real dice, in place of a roll.", "3,1,6,5", only="roll"),
)


def report(rules: NahualRules, form: Form, chance: Chance) -> Report:
    move, pool = _read(rules, form)
    result = _throw(pool, form, chance, real=form.flag("dice"))
    data = {
        "dice": result.dice,
        "hits": result.hits,
        "frustration": result.frustration,
        "outcome": result.outcome,
    }
    summary = _summary(rules, move, result)
    if pool.inverted and not move:
        summary += " Inverted: the fewer hits, the better."
    return Report(data, f"{summary} {_story(rules, move, result)}" if move else summary)


def odds(rules: NahualRules, form: Form) -> dict[str, Fraction]:
    return {str(id): chance for id, chance in _read(rules, form)[1].odds().items()}


def move_widget(game: "Nahual", event: Event) -> Reply:
    rules = game.rules
    event.form.choice("move", rules.moves)
    move, pool = _read(rules, event.form)
    assert move
    slots = {"dice": f"{pool.size}d{rules.dice.sides}" if pool.size else "no dice"}
    if event.action == "change":
        chances = pool.odds()
        for line in lines(rules.dice, move):
            slots[f"chance-{line.id}"] = game.views.prose(
                percent(sum((chances[id] for id in line.covers), Fraction()))
            )
        slots["result"] = game.views.macro("dice.html", "waiting", pool.size)
        return Reply(slots=slots, mark="")
    result = _throw(pool, event.form, event.chance, real=event.action == "real")
    line, summary = line_for(rules.dice, move, result), _summary(rules, move, result)
    slots["result"] = game.views.macro("roll.html", "result", result, line, pool)
    return Reply(
        slots=slots,
        mark=line.id,
        say=f"{summary} {_story(rules, move, result)}",
        log=f"{move.name}: {summary}",
    )


def _read(rules: NahualRules, form: Form) -> tuple[Move | None, Pool]:
    score = form.number("pool", -LIMIT, LIMIT)
    dice, hits = (form.number(name, -LIMIT, LIMIT, 0) for name in ("bonus_dice", "hits"))
    if not form.flag("move"):
        return None, Pool(rules.dice, score, dice, hits, form.flag("inverted"))
    move = rules.moves[form.choice("move", [id for id, move in rules.moves.items() if move.roll])]
    return move, Pool.for_move(rules.dice, move, score, dice, hits)


def _throw(pool: Pool, form: Form, chance: Chance, *, real: bool) -> Result:
    if not real:
        return pool.roll(chance)
    dice = RealDice(form.text("dice"))
    result = pool.roll(dice)
    dice.check()
    return result


def _summary(rules: NahualRules, move: Move | None, result: Result) -> str:
    name = rules.dice.names[result.outcome]
    if move:
        line = line_for(rules.dice, move, result)
        name = f"{line.name} ({line.rank})" if line.rank else line.name
    frustration = f", +{result.frustration} frustration" if result.frustration else ""
    faces = " ".join(map(str, result.dice)) or "no dice"
    return f"{name}, {counted(result.hits, 'hit')}{frustration} [{faces}]."


def _story(rules: NahualRules, move: Move, result: Result) -> str:
    outcome = line_for(rules.dice, move, result).outcome
    cases = [("", outcome), ("Against a player's character: ", outcome.pc)]
    return " ".join(
        lead + " ".join([to_plain(case.text), *(f"{describe(rules, e)}." for e in case.effects)])
        for lead, case in cases
        if case
    )
