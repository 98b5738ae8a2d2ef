"""One whole fight, worked by hand from the reference with fixed dice.

Dana is a human of grade 5, with three dice in STR, AGI, END, INT and LUC, two in pistols, and one
each in tactics and dodging. She has 22 Health, a vest with SOAK 5, and a pistol that deals 2d6.
The reference's Thug has 20 Health, Ranged Defense 15 and SOAK 5, and shoots with 4d6 for 2d6+3.
"""

from tests.games.now.by_hand import attack, sit, throw
from tests.support import ask, own_numbers

AIM, DEADLY_STRIKE, COVER = "exploit:aim#0", "exploit:deadly-strike#0", "term:cover#0"


def dana():
    seat = sit(
        {"str": 6, "agi": 8, "end": 6, "int": 6, "luc": 6},
        [attack("walther-ppk")],
        skills={"pistols": 3, "tactics": 1, "dodging": 1},
        exploits=["aim", "deadly-strike", "human-enduring"],
        health=22,
        luck=3,
    )
    seat.do("wear", armour="kevlar-vest")
    seat.set("play/setup/defense", 15)
    seat.set("play/setup/soak", 5)
    return seat


def shoot(seat, faces, *switches):
    for id in switches:
        seat.do(f"ready:{id}")
    return throw(seat, "attack:0", faces)


def shot_at(seat, dice, **more):
    """By the thug, against the Defense that her sheet offers. His damage is added up by hand."""
    shot = {"foe": "npc-thug", "foe_roll": "pistol"}
    shot |= {"target": own_numbers("roll", seat.character, **shot)["target"], **more}
    return ask("now", "roll", "real", **shot, dice=dice)["say"]


def wound(seat, damage, sixes=0):
    return seat.do("wound", damage=damage, damage_type="ballistic", sixes=sixes)


def test_dana_and_the_thug():
    seat = dana()

    def stands_at(health, luck, dying=0, **conditions):
        play = seat.play
        assert (play["health"], play["luck"], play["dying"]) == (health, luck, dying)
        assert play["conditions"] == conditions

    # (3 + 1) × 3.5 for her body, 7 raised to 10 for her mind, and 10.5 rounded up for her vitals.
    assert seat.character["defenses"] == {"melee": 14, "ranged": 14, "mental": 10, "vital": 11}
    stands_at(22, luck=3)

    # Initiative is INT 3d6 + tactics 1d6. Her 16 beats the thug's 12.
    assert "Initiative: 16." in throw(seat, "initiative", "5 4 4 3")

    # Round 1. She aims, and trades two dice: 3 + 2 + 1 − 2 to hit, for 2 + 2 dice of damage and
    # 2 points for her skill. 12 + 2 − 5 leaves him 11.
    seat.set("play/setup/bought", 2)
    assert "a hit, so throw 4 dice" in shoot(seat, "5 4 4 3", AIM)
    said = seat.do("count", dice="4 3 3 2")
    assert "Hit for 9. 16 against 15; 14 damage − 5 SOAK." in said
    # His first shot ties her Defense, which is a hit, for 10 + 3 − 5. His second misses.
    assert "Hit: roll 2d6+3, 14 against 14" in shot_at(seat, "5 4 3 2")
    assert "Hurt for 8." in wound(seat, 13, sixes=1)
    assert "Miss, 13 against 14" in shot_at(seat, "4 4 3 2")
    stands_at(14, luck=3)

    # Round 2. He has dived for cover, which leaves her 3d6. A Luck die explodes for 6 + 4, but
    # his SOAK takes all of 2 + 2.
    assert "2 actions" in seat.do("begin:turn")
    seat.set("play/setup/luck", 1)
    assert "a hit, so throw 2 dice" in shoot(seat, "3 2 2 6 4", COVER)
    assert "Hit for 0. 17 against 15; 4 damage − 5 SOAK." in seat.do("count", dice="1 1")
    # Three sixes that reach his Defense are a critical. Deadly strike's die is free, and 7 + 2 − 5
    # leaves him 7. The critical's die is a 5, so he is Slowed, with 4 less Defense.
    assert "a hit, so throw 3 dice" in shoot(seat, "6 6 6", COVER, DEADLY_STRIKE)
    said = seat.do("count", dice="3 2 2")
    assert "Critical hit for 4. 18 against 15" in said
    assert "Bleeding or Slowed" in said
    seat.set("play/setup/defense", 11)
    stands_at(14, luck=2)
    # He answers with a critical of 10 + 3. A Luck die takes off 3 and her vest 5. The critical's
    # die is a 2, so she is Bleeding. Her vest stops all of his second shot.
    assert "Critical hit: roll 2d6+3, 19 against 14" in shot_at(seat, "6 6 6 1")
    wound(seat, 13)
    assert "Hurt for 5." in throw(seat, "add:luck", "3")
    seat.do("suffer", condition="bleeding")
    assert "Hit: roll 2d6+3, 16 against 14" in shot_at(seat, "4 4 4 4")
    assert "Unhurt" in wound(seat, 5)
    stands_at(9, luck=1, bleeding=1)

    # Round 3. She bleeds for 1d6, which no vest stops. It takes a 5 to shake that off, and a human
    # adds 1 to her 4. Her other action is a shot that falls short.
    assert "Roll for Bleeding" in seat.do("begin:turn")
    assert "Hurt for 2." in throw(seat, "linger:term:bleeding", "2")
    stands_at(7, luck=1, bleeding=1)
    assert "Gone. 5 against 5" in throw(seat, "shake-off:bleeding", "4")
    assert "Miss. 10 against 11" in shoot(seat, "4 3 3", COVER)
    # He trades a die, and deals 17 + 3 − 5. Her countdown has the three dice of her END.
    said = shot_at(seat, "5 5 4", extra_damage=1)
    assert "Hit: roll 3d6+3, 14 against 14" in said
    assert "Dying, with 3 dice" in wound(seat, 20, sixes=2)
    stands_at(-8, luck=1, dying=3)
    # A shot at someone prone loses a die. It deals 6 + 3 − 5, and costs her a die of the countdown.
    assert "Hit: roll 2d6+3, 15 against 14" in shot_at(seat, "5 5 5", bonus_dice=-1)
    wound(seat, 9)
    stands_at(-12, luck=1, dying=2)

    # Round 4. He limps off. A six leaves her countdown, and a friend's 3d6 must reach her 12.
    assert "Roll the dying countdown" in seat.do("begin:turn")
    assert "unconscious" in seat.objection("attack:0")
    assert "1 die left" in throw(seat, "dying", "6 3")
    assert "Still dying. 11 against 12" in throw(seat, "first-aid", "4 4 3", helper=3)
    stands_at(-12, luck=1, dying=1)

    # Round 5. Her last die holds, and the first aid works. It heals nothing.
    assert "1 die left" in throw(seat, "dying", "5")
    assert "Stable. 12 against 12" in throw(seat, "first-aid", "4 4 4", helper=3)
    assert "countdown" not in seat.do("begin:turn")
    stands_at(-12, luck=1, dying=1)

    # Each night heals her END dice. The first gives the countdown its dice back, and she wakes
    # after the second.
    throw(seat, "sleep", "4 3 2")
    stands_at(-3, luck=1, dying=3)
    assert seat.play["stable"]
    throw(seat, "sleep", "5 4 1")
    stands_at(7, luck=1)
