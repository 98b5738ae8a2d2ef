"""One whole fight. The comments work out each number from the book and our rulings."""

from tests.games.nahual.table import GAME, seat
from tests.support import Seat, blank


def test_chela_against_a_gunman_and_an_angel():
    chela = seat(
        "merciless",
        "blood-thirst",
        trade_moves=["cold-blooded"],
        attributes={"fury": 5, "nerve": 3, "wit": 4, "passion": 2},
        nahuality=8,
        tonal=5,
        highlights=["fury", "wit"],
        weapon="machete",
        bonds={"Beto": 5},
        counters={"barter": 0},
    )

    screen = Seat(blank(GAME, "screen"), "screen")

    def enter(wounds):
        """A foe of the Marakame's own. Gives where the screen keeps its wounds."""
        before = set(screen.character.get("foes", ()))
        screen.do("add-foe")
        (id,) = set(screen.character["foes"]) - before
        screen.set(path := f"foes/{id}/health", wounds)
        return path

    def throw(action, faces, **fields):
        """The sheet refuses any other number of dice than its pool."""
        chela.do(action, **fields)
        return chela.do("count", dice=faces)

    expected = {"wounds": 0, "frustration": 0, "xp": 0, "nahuality": 8, "tonal": 5, "stage": ""}
    expected |= {"Beto": 5, "barter": 0}

    def now(**changed):
        """These have changed, and nothing else has."""
        expected.update(changed)
        it = chela.character
        sheet = it | it["play"] | it["bonds"] | it["counters"]
        assert {key: sheet[key] for key in expected} == expected

    # She sizes up the alley with Wit 4. Two hits less a one is weak. Wit is highlighted.
    assert "Weak success, 1 hit" in throw("move:read-a-sitch", "6 5 1 2")
    now(frustration=1, xp=1)
    (answers,) = chela.play["bonuses"]
    chela.do(f"tick:{answers}")

    gunman = enter(4)

    # She charges the gunman: Fury 5, Merciless and the answers. Four hits less two ones is strong.
    assert "Strong success, 2 hits" in throw("move:a-la-brava-ese", "6 5 4 4 1 1 3")
    now(frustration=3, xp=2)
    chela.do("choose:gains.1")
    chela.do("choose:gains.3")
    assert "Deals 4 harm" in chela.do("choose:gains.2")  # Blade 2, terrible 1, Blood thirst 1.
    assert "out of the fight" in screen.set(gunman, 4 - 4)
    chela.do(f"drop:{answers}")

    # His pistol does 3, less 1 for coming away lightly. She sucks it up, weakly, for 1 less.
    chela.do("harm", harm=3)
    now(wounds=2)
    assert "Weak success" in throw("move:suck-it-up", "5 3 3 2 2")
    now(wounds=1, xp=3)

    # Beto's stray shot does 3. Her Bond with him passes 7, returns to 2 and marks XP.
    chela.do("harm", harm=3, by="Beto")
    now(wounds=4, Beto=2, xp=4)

    # An angel lands, with resistance 1. She ducks with Nerve 3 and fails, and its sword does 2.
    angel = enter(9)
    assert "Fail, 0 hits" in throw("move:act-under-fire", "4 1 2")
    chela.do("harm", harm=2)
    now(wounds=6, frustration=4)

    # She won't let anyone else fight her battle, which puts the third stage in reach.
    chela.do("do:follow-your-ethos")
    now(frustration=2, nahuality=9)

    # 9 less 5 is four dice. One hit leaves her dizzy, with no frustration. She heals her Fury of 5.
    assert "Weak success" in throw("unleash:unleashing-nahual", "6 4 1 2", stage="third")
    now(wounds=1, stage="third")

    # Fury 5, 3 for the stage, Merciless, two of Rage and −2 for dizziness make nine dice.
    chela.set("weapon", "claws")
    chela.do("do:rage")
    chela.do("do:rage")
    now(frustration=0)
    assert "Epic success, 4 hits" in throw("move:a-la-brava-ese", "6 6 5 5 4 4 1 1 2")
    now(frustration=2, xp=5)
    assert "Deals 5 harm" in chela.do("choose:gains.2*2")  # 2, terrible twice, Blood thirst.
    assert "out of the fight" not in screen.set(angel, 9 - (5 - 1))

    # Its flame does 4, less 1 for coming away lightly and 2 for her hide.
    chela.do("harm", harm=4)
    now(wounds=2)

    # Fury 8 to suck it up. A fail, and the Marakame makes it worse by 1.
    assert "Fail" in throw("move:suck-it-up", "4 1 2 2 3 3 3 2")
    chela.do("choose:disasters.1")
    now(wounds=3, frustration=3, xp=6)

    # She pays 3 for a strike with Nahuality 9. Weak: she takes the damage over safety, and burns.
    assert "Weak success" in throw("move:nahual-strike", "5 2 2 2 3 3 3 3 2")
    now(frustration=0)
    assert "Deals 6 harm" in chela.do("choose:strike.1")  # 4, terrible 1, Blood thirst 1.
    now(wounds=5)
    assert "out of the fight" in screen.set(angel, 5 - 6)  # A strike ignores resistance.

    # The angel is down. She heals 2 of Beto's wounds with Tonal 5, and knows him the better.
    assert "They heal 2" in throw("move:healing-hand:Beto", "6 5 4 1 2")
    now(Beto=4, frustration=1)

    # Human again, she butchers it. Three hits, less 1 for Cold blooded, is strong.
    chela.do("change-back")
    assert "Strong success, 2 hits" in throw("move:tablajeria", "6 5 4 2 3")
    now(stage="", barter=4, tonal=4)

    # The session ends, and her one die of frustration hits.
    throw("move:end-of-session", "4")
    now(tonal=3)
