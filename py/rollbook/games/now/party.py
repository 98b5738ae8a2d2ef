"""Who makes a team."""

from collections.abc import Sequence

from rollbook.games.now.character import Hero


def fits(hero: Hero, others: Sequence[Hero]) -> bool:
    """A team wants one of each: no two share a present career, a trait or a hook."""
    return all(_marks(hero).isdisjoint(_marks(other)) for other in others)


def _marks(hero: Hero) -> set[str]:
    return {*(stretch.career for stretch in hero.life[-1:]), hero.trait, hero.hook}
