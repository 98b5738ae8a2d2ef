from fractions import Fraction
from hashlib import sha256
from random import Random

import pytest

from rollbook.core.chance.dice import RealDice
from rollbook.core.chance.streams import Chance
from rollbook.core.errors import InputError
from rollbook.core.words import percent
from tests.support import assert_fits


def test_a_stream_is_the_sha256_of_the_seed_in_nfc_and_the_name():
    expected = Random(int(sha256("caf\u00e9\0trade".encode()).hexdigest(), 16)).random()
    assert Chance("cafe\u0301", "trade").random() == expected


def test_picks_follow_their_weights():
    chance = Chance("weights")
    picks = [chance.pick("abc", [1, 0, 3]) for _ in range(4000)]
    assert_fits(picks, {"a": 0.25, "b": 0, "c": 0.75})


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance("shuffle")
    orders = ["".join(chance.shuffled("abc")) for _ in range(6000)]
    assert_fits(orders, dict.fromkeys(["abc", "acb", "bac", "bca", "cab", "cba"], 1 / 6))


@pytest.mark.parametrize("typed", ["3,1,6", "3 1 6", "316", " 3, 1, 6, ", "3;1;6", "３１６"])
def test_real_dice_are_read_as_people_type_them(typed):
    dice = RealDice(typed)
    assert [dice.die(6) for _ in range(3)] == [3, 1, 6]
    dice.check()


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("3,7", "can't be 7"),
        ("3", "takes 2 dice"),
        ("1 2 3", "gave 3"),
        ("a,1", "“a”"),
        ("12,3", "12"),
        ("-1,2", "“-1”"),
    ],
)
def test_wrong_real_dice_are_refused(typed, cause):
    def throw_two():
        dice = RealDice(typed)
        dice.die(6), dice.die(6)
        dice.check()

    with pytest.raises(InputError, match=cause):
        throw_two()


@pytest.mark.parametrize(
    ("chance", "shown"),
    [("0", "0%"), ("1", "100%"), ("1/1000", "<1%"), ("999/1000", ">99%"), ("3/8", "38%")],
)
def test_a_percentage_never_rounds_to_impossible_or_certain(chance, shown):
    assert percent(Fraction(chance)) == shown
