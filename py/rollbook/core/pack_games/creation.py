"""The steps of creation that a pack describes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rollbook.core.chance import notation
from rollbook.core.chance.streams import Chance
from rollbook.core.characters import meters, steps
from rollbook.core.characters.steps import (
    Budget,
    Choices,
    Number,
    Option,
    Pick,
    PickSome,
    Spread,
    Write,
)
from rollbook.core.pack_games.character import Hero
from rollbook.core.pack_games.model import LOAD, Attribute, PackRules, Step
from rollbook.core.pack_games.ranges import given_by
from rollbook.core.pack_games.sheet import are_signed, shown
from rollbook.core.rules.records import in_force
from rollbook.core.words import counted


def every_step(rules: PackRules) -> Iterator[steps.Step]:
    earlier: list[Step] = []
    for step in rules.steps.values():
        named: dict[str, Any] = {"id": step.id, "label": step.name, "rule": step.id}
        if step.pick:
            yield _picking(rules, step, list(earlier), named)
        elif step.write:
            yield _writing(rules, step, named)
        elif step.assign:
            yield from (_assigning(rules, step, it) for it in rules.set_by(step))
        elif step.spend or step.roll:
            yield _setting(rules, step, named)
        earlier.append(step)


def made(rules: PackRules, choices: Choices, taken: Sequence[Step] | None = None) -> Hero:
    """As far as these choices, or those of the steps `taken`, decide."""
    hero = Hero(format=0, game="", seed="", name="")
    hero.rules, hero.attributes = rules, {id: it.start for id, it in rules.attributes.items()}
    gear: Counter[str] = Counter()
    for step in rules.steps.values() if taken is None else taken:
        if step.assign:
            given = _asked_as(rules, step).items()
            _add(hero, {it: int(choices[id]) for id, it in given if id in choices})
        if step.id not in choices:
            continue
        chosen = choices[step.id]
        ids = [chosen] if isinstance(chosen, str) else chosen
        if step.write:
            hero.details[step.id] = chosen
        elif step.pick == "playbooks":
            for it in (rules.playbooks[id] for id in ids):
                hero.playbooks.append(it.id)
                hero.moves += it.moves
                gear.update(it.gear)
                _add(hero, it.adds)
        elif step.pick == "moves":
            hero.moves += ids
        elif step.pick:
            gear.update(ids)
        else:
            _add(hero, chosen)
    hero.name, hero.gear = hero.details.pop("name", ""), dict(gear)
    hero.moves = list(dict.fromkeys(hero.moves))
    hero.labels = rules.labels(
        playbook=hero.playbooks, move=hero.moves, gear=list(gear), attribute=list(rules.attributes)
    )
    meters.start(hero)
    hero.settle()
    return hero


def _add(hero: Hero, amounts: dict[str, int]) -> None:
    for id in amounts.keys() & hero.attributes.keys():
        hero.attributes[id] += amounts[id]


def _asked_as(rules: PackRules, step: Step) -> dict[str, str]:
    """The ids of its choices, each with its attribute. No id in a pack has two hyphens together."""
    if not step.assign:
        return {step.id: ""}
    return {f"{step.id}--{it.id}": it.id for it in rules.set_by(step)}


def _assigning(rules: PackRules, step: Step, attribute: Attribute) -> steps.Step:
    ids = list(_asked_as(rules, step))
    at, with_sign = rules.set_by(step).index(attribute), are_signed(rules)
    labels = {it: shown(attribute, it, with_sign=with_sign) for it in step.assign}

    def options(choices: Choices) -> list[Option]:
        left = Counter(step.assign) - Counter(int(choices[id]) for id in ids[:at] if id in choices)
        return [Option(str(it), labels[it], count) for it, count in left.items()]

    label = f"{step.name}: {attribute.name}"
    return Pick(id=ids[at], label=label, rule=step.id, needs=tuple(ids[:at]), options=options)


def _writing(rules: PackRules, step: Step, named: dict[str, Any]) -> steps.Step:
    return Write(**named, suggest=lambda _, chance: rules.draw(step.write, chance).text)


def _picking(
    rules: PackRules, step: Step, earlier: list[Step], named: dict[str, Any]
) -> steps.Step:
    def options(choices: Choices) -> list[Option]:
        hero = made(rules, choices, earlier)
        had = (*hero.playbooks, *hero.moves) if step.pick != "gear" else hero.gear
        each = [it for it in in_force(getattr(rules, step.pick)) if it.id not in had]
        if step.pick == "moves":
            each = [
                it for it in each if it.playbook in (*hero.playbooks, *([""] * bool(step.group)))
            ]
        each = [it for it in each if it.group == step.group or not step.group]
        if step.pick == "gear":
            each = [it for it in each if it.slots <= room(choices)]
        return steps.options_of(each)

    def room(choices: Choices) -> int:
        hero = made(rules, choices, earlier)
        return hero.worked_out(rules.slots) - hero.values[LOAD] if rules.slots else 10**6

    def count(choices: Choices) -> int:
        """As many as there are, and as can be carried."""
        each = options(choices)
        sizes = sorted(rules.gear[it.value].slots if step.pick == "gear" else 0 for it in each)
        return sum(
            sum(sizes[:some]) <= room(choices) or step.pick != "gear"
            for some in range(1, min(step.count, len(each)) + 1)
        )

    has_slots = step.pick == "gear" and rules.slots
    deciding = [it for it in earlier if it.pick or (has_slots and not it.write)]
    needs = tuple(id for it in deciding for id in _asked_as(rules, it))
    named |= {"options": options, "needs": needs, "applies": lambda choices: bool(options(choices))}
    if step.count == 1:
        return Pick(**named)
    if not has_slots:
        return PickSome(**named, count=count)

    def budget(choices: Choices, value: Any) -> Budget:
        spent = sum(rules.gear[id].slots for id in value if id in rules.gear)
        return Budget(spent, room(choices), lambda slots: counted(slots, "slot"))

    return _PickToCarry(**named, count=count, budget=budget)


@dataclass(frozen=True, kw_only=True)
class _PickToCarry(PickSome):
    def _spare(self, choices: Choices, value: list[str]) -> int:
        budget = self.budget(choices, value)
        return budget.left if budget else 0

    def roll(self, choices: Choices, chance: Chance) -> list[str]:
        every, count = [it.value for it in self.options(choices)], self.count(choices)
        smallest = sorted(every, key=lambda id: -self._spare(choices, [id]))
        taken: list[str] = []
        for id in chance.shuffled(every):
            rest = [it for it in smallest if it not in (*taken, id)][
                : max(0, count - len(taken) - 1)
            ]
            if len(taken) < count and self._spare(choices, [*taken, id, *rest]) >= 0:
                taken.append(id)
        return [it for it in every if it in taken]

    def problem(self, choices: Choices, value: Any) -> str | None:
        found = super().problem(choices, value)
        return found or ("that is too much to carry" if self._spare(choices, value) < 0 else None)

    def nearest(self, choices: Choices, wanted: Any, spare: Any) -> Any:
        kept = super().nearest(choices, wanted, spare)
        return spare if self.problem(choices, kept) else kept


def _setting(rules: PackRules, step: Step, named: dict[str, Any]) -> steps.Step:
    lowest, highest = given_by(step)
    numbers = [Number(it.id, it.name, lowest, highest, it.key) for it in rules.set_by(step)]
    ids = [it.id for it in numbers]

    def suggest(_: Choices, chance: Chance) -> dict[str, int]:
        if step.spend:
            points = chance.shuffled([id for id in ids for _ in range(min(highest, step.spend))])
            return {id: count for id in ids if (count := points[: step.spend].count(id))}
        each = [notation.roll(step.roll, chance).total for _ in ids]
        return {id: it for id, it in zip(ids, each, strict=True) if it or lowest}

    def check(_: Choices, value: dict[str, int]) -> str | None:
        is_spent = step.spend in (0, sum(value.values()))
        return None if is_spent else f"spend {counted(step.spend, 'point')}"

    def budget(_: Choices, value: dict[str, int]) -> Budget | None:
        spent = Budget(sum(value.values()), step.spend, lambda it: counted(it, "point"))
        return spent if step.spend else None

    return Spread(**named, numbers=lambda _: numbers, suggest=suggest, check=check, budget=budget)
