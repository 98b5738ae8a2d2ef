"""One whole fight, worked by hand: dice, cards and powers from the notes, harm from our rulings.

Nell is 30, with Brawn 3, Grace 4, Wits 2 and Will 5: (3 + 5) × 2 hit points and 99 − 30 life force.
The Marsh Hound bites with Brawn 4 + Melee 3, for its effect in damage, and has 12 hit points.
"""

from tests.games.shadows.test_play import cast, nell, throw
from tests.support import ask


def bite(dice, **more):
    return ask("shadows", "roll", "real", foe="marsh-hound", foe_roll=0, dice=dice, **more)["say"]


def test_nell_and_the_marsh_hound():
    seat = nell()
    silas = nell(name="Silas", skills={"medicine": 3, "melee": 3})

    def stands_at(hit_points, life_force, hand, luck=3, level=2):
        it = seat.character
        assert (it["hit_points"], it["life_force"]) == (hit_points, life_force)
        assert (" ".join(it["hand"]), it["luck_rolls"]) == (hand, luck)
        assert it["psychic"] == {"telepathy": level}

    stands_at(16, 69, "3D 9S QS")

    # Round 1. Her knife is Brawn 3 + Melee 3. The hound's 6 comes before her 5, which leaves it 7.
    assert "Success, 5 against 6" in throw(seat, "skill:melee", "2 3")
    assert "Initiative and effect 6." in bite("1 5")
    seat.do("damage", amount=6)
    stands_at(10, 69, "3D 9S QS")

    # Round 2. She parries with a chair, at half her rating rounded up: 3 + 2. It is Difficult, and
    # the referee takes the 7 over the 4. Her Queen adds 2, so both succeed, and the worse is the 4.
    seat.do("plan:difficult")
    assert "Failure, 7 against 5" in throw(seat, "outside:melee", "3 1 4")
    assert "Success, 4 against 7" in seat.do("card:boost:QS")
    assert "Success, 7 against 7" in bite("4 3")  # Too high for her 4 to stop.
    seat.do("damage", amount=7)
    stands_at(3, 69, "3D 9S")

    # Round 3. The hound misses. She rolls 41, above her age, and turns 9 + 7 + 10 + 8 + 6 + 5 pips,
    # which cost 45 − 30. Three red numbers and a red Queen make 5. The black King goes to her hand.
    assert "Failure, 8 against 7" in bite("2 6")
    assert "Effect 5." in cast(seat, "41", "9H 7C QD 10S KC 8D 6H 5S")
    stands_at(3, 54, "3D 9S KC")

    # Round 4. Her first Luck roll is Easy, on Will 5 + Luck 1: of 10 and 6, she keeps the 6.
    # The door that slams makes the bite Difficult, and of 3 and 9 the referee takes the failure.
    assert "Easy: Success, 6 against 6" in throw(seat, "skill:luck", "1 9 5")
    assert "Failure, 9 against 7" in bite("1 2 8", difficulty="difficult")
    stands_at(3, 54, "3D 9S KC", luck=2)

    # Round 5. Her 24 falls short, but the Jack matches. The Joker gains a level, and 27 pips are
    # fewer than her years. The Jack and the 9♦ make 2.
    assert "Failure, 13 against 7" in bite("4 9")
    assert "Control regained, then lost. Effect 2." in cast(seat, "24", "JH 10C Joker 9D 8S")
    stands_at(3, 54, "3D 9S KC", luck=2, level=3)

    # Round 6. She fails with a 12, and plays her 3 in its place. The hound's 5 comes first: 3 off
    # her hit points and 2 off her life force. She is down, so her blow never lands.
    assert "Failure, 12 against 6" in throw(seat, "skill:melee", "4 8")
    assert "Success, 3 against 6" in seat.do("card:roll:3D")
    assert "Success, 5 against 7" in bite("2 3")
    assert "Down." in seat.do("damage", amount=5)
    stands_at(0, 52, "9S KC", luck=2, level=3)

    # Round 7. Silas plays a 9 as his target, and his 7 takes the hound's last 7 before its 4.
    assert "You are down" in seat.objection("skill:melee")
    silas.do("plan-card:target:9S")
    assert "Success, 7 against 9" in throw(silas, "skill:melee", "3 4")
    assert "Success, 4 against 7" in bite("4 0")
    stands_at(0, 52, "9S KC", luck=2, level=3)

    # Afterwards. His Wits 2 + Medicine 3 gives back its effect, and a night's sleep her Brawn.
    assert "Success, 4 against 5" in throw(silas, "skill:medicine", "1 3")
    seat.do("heal", amount=4, tended="on")
    stands_at(4, 52, "9S KC", luck=2, level=3)
    seat.do("sleep")
    stands_at(7, 52, "9S KC", luck=2, level=3)
