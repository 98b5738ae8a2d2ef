import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollbook.core.chance import notation
from rollbook.core.chance.dice import RealDice
from rollbook.core.chance.streams import Chance
from rollbook.core.errors import InputError, LimitError, RollbookError
from tests.support import assert_fits, cases, tries

MILLIONTH = Fraction(1, 10**6)


@pytest.mark.parametrize("case", [c for c in cases("notation") if "mean" in c], ids=str)
def test_range_and_mean(case, run_json):
    outcomes = run_json("odds", case["text"])["outcomes"]
    chances = {int(total): Fraction(chance) for total, chance in outcomes.items()}
    assert (min(chances), max(chances), sum(chances.values())) == (case["min"], case["max"], 1)
    assert sum(total * chance for total, chance in chances.items()) == Fraction(case["mean"])
    assert run_json("roll", case["text"])["total"] in chances


@pytest.mark.parametrize("command", ["roll", "odds"])
@pytest.mark.parametrize("case", [c for c in cases("notation") if "refused" in c], ids=str)
def test_refusals_name_the_cause(case, command, run):
    causes = {"a die with no faces": "no faces", "past the limit on dice": "too many dice"}
    result = run(command, case["text"])
    assert (result.exit_code, result.stdout) == (2, "")
    assert causes.get(case["refused"], case["refused"]) in result.stderr


@pytest.mark.parametrize(
    ("typed", "faces", "total"),
    [
        ("4d6kh3", "1 5 3 6", 14),
        ("4d6dl1", "1 5 3 6", 14),
        ("4d6dh1", "1 5 3 6", 9),
        ("2 d 6 – 1", "2 3", 4),
        ("２ｄ６＋１", "2 3", 6),
        ("2d6 × 10", "2 3", 50),
        ("1+d6x2", "3", 7),
        ("3d6/2", "1 2 4", 3),
        ("2d6!", "6 2 6 1", 15),
        ("10 - -d4", "3", 13),
        ("2d20khx2", "3 5", 10),
        ("4d6d1", "1 5 3 6", 14),
        ("3d6ro<=2", "1 2 5 1 6", 12),
        ("4d6 ro1 kh3", "1 5 3 6 4", 15),
        ("5d6>=5", "1 5 3 6 4", 2),
        ("5d6cs>5+1", "1 5 3 6 4", 2),
        ("/roll 1d20+1d4 with advantage", "3 9 2", 11),
        ("1d20dis+1", "3 9", 4),
        ("3 # d6+1", "1 2 3", 9),
    ],
)
def test_totals_from_known_faces(typed, faces, total):
    assert notation.roll(typed, RealDice(faces)).total == total


@pytest.mark.parametrize(
    "typed", ["2d6 3", "2d6+", "(2d6", "2d6)", "0d6", "2d6kh0", "d6/0", "d6/d6", "1.5d6", "dF!"]
)
def test_nonsense_is_refused(typed):
    with pytest.raises(InputError):
        notation.parse(typed)


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("/r 1d20+4 Dodge", "Dodge"),
        ("!roll 1d20 + 4 axe, Dex or advice", "axe, Dex or advice"),
        ("1d20 [level 2] +4 [#1]", "level 2 #1"),
        ("1d20+4 # 3 adv [a]", "3 adv [a]"),
        ("1d20+4 Épée", "Épée"),
    ],
)
def test_a_label_is_kept_as_typed_and_changes_nothing(typed, label):
    rolled = notation.roll(typed, RealDice("7"))
    assert (rolled.total, rolled.data["label"]) == (11, label)


@pytest.mark.parametrize(
    ("typed", "offers"),
    [
        ("2d6 plus 3", "put # before it"),
        ("4d6 drop lowest", "4d6kh3"),
        ("2d6 + STR", "Expected a number or dice"),
        ("6d6 d4", "Expected +, -"),
        ("1d6r1 luck", "1d6ro1 or 1d6rr1"),
        ("2d6ro<2", "2d6ro<=2 or 2d6ro<=1"),
        ("6d10 > 7", "6d10>=7 or 6d10>=8"),
        ("1d20+5>=15", "not on a sum"),
        ("2d6 adv", "3d6kh2"),
        ("1d20 adv dis", "not both"),
        ("6d6!>=5", "can't both explode and count"),
        ("101#d6", "1 to 100 times"),
        ("100#11d6", "too many dice"),
    ],
)
def test_what_could_mean_two_things_is_never_rolled(typed, offers):
    with pytest.raises(RollbookError, match=re.escape(offers)):
        notation.roll(typed, Chance(""))


def test_repeats_are_listed_and_their_total_is_the_sum(run_json):
    rolled = run_json("roll", "6#4d6kh3")
    assert [len(it["dice"]) for it in rolled["rolls"]] == [4] * 6
    assert rolled["total"] == sum(sum(sorted(it["dice"])[1:]) for it in rolled["rolls"])


@pytest.mark.parametrize(
    ("typed", "sides", "throws", "total"),
    [
        ("2d4ro<=2", 4, 4, lambda a, b, c, d: (c if a < 3 else a) + (d if b < 3 else b)),
        ("2d4ro1kl1", 4, 4, lambda a, b, c, d: min(c if a == 1 else a, d if b == 1 else b)),
        (
            "2d4ro1>=3",
            4,
            4,
            lambda a, b, c, d: ((c if a == 1 else a) > 2) + ((d if b == 1 else b) > 2),
        ),
        ("3d6=6", 6, 3, lambda *each: each.count(6)),
        ("MAX(1d4, 1d4x2, 3) - min(1d4,2) Max", 4, 3, lambda a, b, c: max(a, b * 2, 3) - min(c, 2)),
        ("1d8+2 dis", 8, 2, lambda a, b: min(a, b) + 2),
        ("2#2d4kh1+1", 4, 4, lambda a, b, c, d: max(a, b) + max(c, d) + 2),
    ],
)
def test_the_odds_of_what_a_chat_adds_match_every_throw(typed, sides, throws, total):
    counts = Counter(total(*it) for it in product(range(1, sides + 1), repeat=throws))
    chances = {it: Fraction(ways, sides**throws) for it, ways in counts.items()}
    assert notation.odds(typed).chances == chances
    assert_fits((notation.roll(typed, Chance(str(n))).total for n in range(2000)), chances)


def test_the_limit_on_dice_covers_the_whole_expression():
    assert 1000 <= notation.roll("500d6+500d6", Chance("")).total <= 6000
    with pytest.raises(LimitError, match="1,000"):
        notation.parse("500d6+501d6")


def test_the_limit_on_length():
    assert notation.roll("(" * 98 + "1d1" + ")" * 98 + " ", Chance("")).total == 1
    with pytest.raises(LimitError, match="200"):
        notation.parse("d6" + " " * 199)


@pytest.mark.parametrize(
    "typed",
    ["100d100", "1000d6", "d1000000", "500d20kh250", "d999*d999", "900d2!", "d6!-d6!", "d6!*d6"],
)
def test_odds_past_their_limit_are_declined_and_the_roll_still_works(typed):
    with pytest.raises(LimitError, match="still roll"):
        notation.odds(typed)
    assert isinstance(notation.roll(typed, Chance("")).total, int)


@pytest.mark.parametrize("typed", ["100d6", "6d100", "8d6!", "20d6kh10"])
def test_the_manuals_examples_are_within_the_limit_on_odds(typed):
    assert sum(notation.odds(typed).chances.values()) > 1 - MILLIONTH


def exploding_d6(total):
    sixes, last = divmod(total, 6)
    return Fraction(1, 6 ** (sixes + 1)) if last and total > 0 else 0


@pytest.mark.parametrize(
    ("typed", "chance_of"),
    [
        ("d6!", exploding_d6),
        ("10-d6!", lambda t: exploding_d6(10 - t)),
        ("d6!*-2", lambda t: exploding_d6(t // -2)),
        ("d6!/2", lambda t: exploding_d6(2 * t) + exploding_d6(2 * t + 1)),
        ("2d6!", lambda t: sum(exploding_d6(a) * exploding_d6(t - a) for a in range(t))),
        ("d6!-d4", lambda t: sum(Fraction(exploding_d6(t + a), 4) for a in range(1, 5))),
        ("max(d6!, 4)+1", lambda t: Fraction(4, 6) if t == 5 else exploding_d6(t - 1)),
        (
            "2d6!kh1",
            lambda t: (
                sum(map(exploding_d6, range(t + 1))) ** 2 - sum(map(exploding_d6, range(t))) ** 2
            ),
        ),
    ],
)
def test_exploding_odds_are_exact_up_to_a_cut_of_under_one_in_a_million(typed, chance_of):
    odds = notation.odds(typed)
    assert odds.chances == {total: chance_of(total) for total in odds.chances}
    assert 0 < odds.cut == 1 - sum(odds.chances.values()) < MILLIONTH
    assert "million" in odds.note


@st.composite
def pools(draw):
    count, sides = draw(st.integers(1, 3)), draw(st.integers(1, 5))
    keep, low = draw(st.integers(1, count)), draw(st.booleans())
    throws = product(range(1, sides + 1), repeat=count)
    totals = [sum(sorted(throw, reverse=not low)[:keep]) for throw in throws]
    return f"{count}d{sides}k{'l' if low else 'h'}{keep}", totals


@given(pools(), pools(), st.integers(0, 9))
def test_odds_match_counting_every_throw(first, second, number):
    counts = Counter(a - b * number for a in first[1] for b in second[1])
    odds = notation.odds(f"{first[0]} - {second[0]} * {number}")
    assert odds.chances == {total: Fraction(n, counts.total()) for total, n in counts.items()}


@given(st.text("0123456789dDkhl!%F+-*/() x", max_size=14) | st.text(max_size=8))
def test_any_text_rolls_or_is_refused_in_words(typed):
    try:
        total = notation.roll(typed, Chance(typed)).total
        odds = notation.odds(typed)
    except RollbookError:
        return
    assert total in odds.chances


def test_rolls_fit_the_odds():
    chance = Chance("fit")
    totals = [notation.roll("4d6kh3", chance).total for _ in range(tries(5_000, 100_000))]
    assert_fits(totals, notation.odds("4d6kh3").chances)
