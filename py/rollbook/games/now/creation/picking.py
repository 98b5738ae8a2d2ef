"""Menus that a heritage and a career grade both need."""

from collections.abc import Callable, Iterable, Sequence

from rollbook.core.characters.steps import Choices, Option, PickSome, Step
from rollbook.games.now.creation.generator_weights import Taste
from rollbook.games.now.creation.replaying import life_of
from rollbook.games.now.model import NowRules
from rollbook.games.now.model.gains import Choice
from rollbook.games.now.wording import pick_name


def skill_options(
    rules: NowRules, choices: Choices, listed: Sequence[str], also: Iterable[str]
) -> list[Option]:
    ids = rules.spelled_out([*listed, *also]) if listed else list(rules.skills)
    weights = Taste(rules, choices).skills(ids, listed)
    skills = map(rules.skills.__getitem__, ids)
    return [Option(it.id, it.name, w, it.key) for it, w in zip(skills, weights, strict=True)]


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
