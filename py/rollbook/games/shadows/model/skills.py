"""What skills cost, and how the generator spends a life's points on them."""

from collections.abc import Mapping, Sequence

from rollbook.core.chance.streams import Chance
from rollbook.games.shadows.model import ShadowsRules

# How strongly the generator is drawn to a skill.
SIGNATURE, OF_WORK, OF_ROLE, OF_ESSENCE, COMMON, STRAY = 80.0, 24.0, 7.0, 4.0, 2.0, 0.08
# By the rating so far: a skill once begun builds up, and mastery is rare.
APPETITE = (1, 3, 1.2, 0.3, 0.06)


def cost(rating: int) -> int:
    """Each rating costs its own number, on top of those below it."""
    return rating * (rating + 1) // 2


def spent(ratings: Mapping[str, int]) -> int:
    return sum(map(cost, ratings.values()))


def points(rolled_age: int, attributes: Mapping[str, int]) -> int:
    return rolled_age + attributes["wits"] + attributes["will"]


def outside_specialty(rating: int) -> int:
    return (rating + 1) // 2


def spend(
    rules: ShadowsRules,
    budget: int,
    weights: Mapping[str, float],
    first: Sequence[str],
    chance: Chance,
) -> dict[str, int]:
    """Begin each of `first`, then buy a rating at a time until nothing more can be bought."""
    ratings = {id: int(id in first) for id in weights}
    left = budget - spent(ratings)
    while affordable := [
        id for id, has in ratings.items() if has < min(left, rules.numbers.skill_highest)
    ]:
        # A skill of no weight is bought only to use up a last point.
        wanted = [id for id in affordable if weights[id]]
        odds = [weights[id] * APPETITE[ratings[id]] for id in wanted]
        id = chance.pick(wanted or affordable, odds)
        ratings[id] += 1
        left -= ratings[id]
    return {id: rating for id, rating in ratings.items() if rating}
