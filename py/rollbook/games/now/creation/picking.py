"""Menus that a heritage and a career grade both need."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from rollbook.core.chance.streams import Chance
from rollbook.core.characters.steps import Choices, Option, PickSome, Step, options_of
from rollbook.games.now.creation.generator_weights import Taste
from rollbook.games.now.creation.replaying import life_of
from rollbook.games.now.model import NowRules
from rollbook.games.now.model.gains import Choice
from rollbook.games.now.wording import pick_name


@dataclass(frozen=True, kw_only=True)
class PickSkills(PickSome):
    """Each that is drawn changes the appeal of the rest, so no list of weights will do."""

    dice: Callable[[Choices, Chance], list[str]]

    def roll(self, choices: Choices, chance: Chance) -> list[str]:
        return self.dice(choices, chance)


def skills_step(
    rules: NowRules,
    id: str,
    label: str,
    rule: str,
    count: int,
    listed: Callable[[Choices], tuple[str, ...]],
    also: Sequence[str] = (),
) -> Step:
    """With nothing `listed`, any skill may be taken."""

    @cache
    def offered(named: tuple[str, ...]) -> list[str]:
        return rules.spelled_out([*named, *also]) if named else list(rules.skills)

    def draw(choices: Choices, chance: Chance) -> list[str]:
        named = listed(choices)
        return Taste(rules, choices).draw_skills(offered(named), named, count, chance)

    return PickSkills(
        id=id,
        label=label,
        rule=rule,
        options=lambda c: options_of([rules.skills[id] for id in offered(listed(c))]),
        count=lambda _: count,
        dice=draw,
    )


def picks_step(
    rules: NowRules, id: str, label: str, rule: str, choice_in: Callable[[Choices], Choice | None]
) -> Step:
    def options(choices: Choices) -> list[Option]:
        liking, choice = Taste(rules, choices), choice_in(choices) or Choice()
        ids, kind = liking.life.offers(choice), choice.kind
        return [
            Option(id, pick_name(rules, choice, id), weight, f"{kind}:{id}")
            for id, weight in zip(ids, liking.picks(choice, ids), strict=True)
        ]

    def count(choices: Choices) -> int:
        choice = choice_in(choices) or Choice()
        return min(choice.count, len(life_of(rules, choices).offers(choice)))

    return PickSome(
        id=id,
        label=label,
        rule=rule,
        topic="picks",
        options=options,
        count=count,
        applies=lambda c: bool(choice_in(c)),
    )
