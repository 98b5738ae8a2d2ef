"""Bonds against the book's procedures, typed here from it."""

from itertools import permutations, product

import pytest

from rollbook import games
from rollbook.core.characters import making
from tests.games.nahual.table import seat
from tests.support import tries

GAME = games.load("nahual")
# What each tells: the special numbers, whether one will do, and the number for the rest.
TELLS = {
    "hard": ((2, -2), True, 1),
    "shield": ((2, 3), True, 1),
    "opportunist": ((3, 2), False, 1),
    "sneaky": ((), False, -1),
    "nerd": ((1,), False, -1),
}
# What each does with a number heard, in the same shape.
HEARS = {
    "hard": ((lambda n: n + 1,), False, lambda n: n - 1),
    "shield": ((lambda _: 3,), False, lambda n: n + 1),
    "opportunist": ((lambda _: 3,), False, lambda n: n - 1),
    "sneaky": ((lambda _: 3, lambda _: 3), True, lambda n: n),
    "nerd": ((lambda _: 3,), False, lambda n: n - 1),
}


def ways(turn, others):
    """Every way to hand a turn's lines to the others."""
    lines, one_will_do, rest = turn
    most = min(len(lines), len(others))
    for count in range(1 if one_will_do else most, most + 1):
        for who, what in product(permutations(others, count), permutations(lines, count)):
            yield dict.fromkeys(others, rest) | dict(zip(who, what, strict=True))


def explicable(party, tells=TELLS, hears=HEARS):
    """Whether some choices by each player give exactly these Bonds."""
    kinds = {it["name"]: it["archetype"] for it in party}
    others = {name: [other for other in kinds if other != name] for name in kinds}
    hearing = {name: list(ways(hears[kinds[name]], others[name])) for name in kinds}
    bonds = {it["name"]: it["bonds"] for it in party}

    def search(tellers, hearing):
        if not tellers:
            return True
        teller, *rest = tellers
        for told in ways(tells[kinds[teller]], others[teller]):
            left = {
                name: [w for w in hearing[name] if w[teller](n) == bonds[name][teller]]
                for name, n in told.items()
            }
            if all(left.values()) and search(rest, hearing | left):
                return True
        return False

    return search(list(kinds), hearing)


def assert_bound(party, tells=TELLS, hears=HEARS):
    assert explicable(party, tells, hears)
    for it in party:
        others = {other["name"] for other in party} - {it["name"]}
        assert set(it["bonds"]) == set(it["bond_stories"]) == others
        assert all(it["bond_stories"].values())
        assert it["bonds"][it["highlighted_by"]] == max(it["bonds"].values())


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_every_partys_bonds_follow_from_the_procedures(size):
    for seed in range(tries(10, 100)):
        party = making.party(GAME, str(seed), size)
        assert len({it["archetype"] for it in party}) == size
        assert_bound(party)


def test_the_check_rejects_bonds_that_no_procedure_gives():
    sneaky = {"name": "a", "archetype": "sneaky", "bonds": {"b": 3}}
    assert explicable([sneaky, {"name": "b", "archetype": "hard", "bonds": {"a": 0}}])
    assert not explicable([sneaky, {"name": "b", "archetype": "hard", "bonds": {"a": -2}}])


def test_a_bonds_story_is_shown_without_its_markdown():
    sheet = seat(bond_stories={"Lupe": "They call you *compa*."})
    sheet.do("bond:+:Lupe")
    assert "They call you compa." in sheet.html
