"""A card in the rules, set to a character's numbers, agrees with their sheet on the same dice."""

import re

from hypothesis import given
from hypothesis import strategies as st
from lxml import html

from rollbook import games
from rollbook.core.characters import making
from tests.support import Seat, ask, own_numbers

SEEDS = st.integers(0, 30).map(str)
D6S = st.text("123456", min_size=12, max_size=12)


def playing(id, seed, **play):
    """One of a party, who throws real dice."""
    made = making.party(games.load(id), seed, 2)[0]
    return Seat(made | {"play": {"real_dice": True, "real_cards": True, **play}})


def thrown(slots):
    """The outcome, and each die or card with its mark."""
    page = html.fragment_fromstring("".join(slots), create_parent=True)
    (result,) = page.xpath(".//*[@data-outcome]")
    return result.get("data-outcome"), result.xpath("(.//*[svg])[1]/svg/@aria-label")


def assert_agree(seat, **card):
    on_card = ask(seat.game, "roll", "real", character=seat.before, **card)
    assert "error" not in on_card, on_card
    on_sheet = ask(seat.game, "character", "show", {"data": seat.data})
    assert thrown([on_card["slots"]["result"]]) == thrown([on_sheet["slots"]["roll"]])


def ask_for_dice(seat, action):
    seat.before = seat.data
    return int(re.search(r"hrow (\d+)", seat.do(action))[1])


@given(SEEDS, D6S, st.sampled_from(["harass", "act-under-fire", "read-a-person", "help-interfere"]))
def test_nahual(seed, faces, move):
    seat = playing("nahual", seed, stage="first")
    dice = faces[: ask_for_dice(seat, f"move:{move}:{next(iter(seat.character['bonds']))}")]
    seat.do("count", dice=dice)
    assert_agree(seat, move=move, pool=1, dice=dice)


@given(SEEDS, D6S, st.integers(1, 25), st.booleans())
def test_now(seed, faces, target, attack):
    seat = playing("now", seed, setup={"target": target, "defense": target})
    dice = faces[: ask_for_dice(seat, "attack:0" if attack else "check:agi")]
    seat.do("count", dice=dice)
    assert_agree(seat, target=target, dice=dice, **({"damage_dice": 1} if attack else {}))


@given(SEEDS, st.integers(1, 4), st.text("0123456789", min_size=2, max_size=2), st.data())
def test_shadows(seed, d4, d9s, data):
    difficulty = data.draw(st.sampled_from(["easy", "average", "difficult"]))
    seat = playing("shadows", seed, plan={"difficulty": difficulty})
    skills = {id: it for id, it in seat.character["skills"].items() if id != "luck"}
    dice, seat.before = f"{d4}{d9s[: 1 if difficulty == 'average' else 2]}", seat.data
    seat.do(f"skill:{max(skills, key=skills.get)}")
    seat.do("count", dice=dice)
    assert_agree(seat, difficulty=difficulty, dice=dice)


@given(SEEDS, st.permutations(["QC", "10S", "JH", "2D", "9H", "KS"]), st.data())
def test_woah(seed, cards, data):
    test = data.draw(st.sampled_from(["toughness", "agility", "intellect", "spirit"]))
    seat = playing("woah", seed, preparation=True, initiative=data.draw(st.integers(0, 2)))
    seat.before = seat.data
    seat.do(f"test:{test}")
    seat.do("real", dice=" ".join(cards[:2]))
    assert_agree(seat, test=test, card=cards[0], against=cards[1])


def test_help_takes_the_bond_with_whoever_is_chosen():
    character = making.generate(games.load("nahual"), "a") | {"bonds": {"Lupe": 3, "Beto": 5}}
    pools = [own_numbers("roll", character, move="help-interfere", which=it) for it in (0, 1)]
    assert [it["pool"] for it in pools] == ["3", "5"]


def test_what_a_player_changes_on_a_card_stays_until_other_numbers_are_chosen():
    character = Seat(making.generate(games.load("nahual"), "a")).data
    first = ask("nahual", "roll", "show", move="harass", pool=1, character=character)
    offered = html.fromstring(first["slots"]["whose"]).xpath("//*[@name='offered']/@value")[0]
    again = ask(
        "nahual", "roll", "change", move="harass", pool=9, offered=offered, character=character
    )
    assert (again["fields"], again["slots"]["dice"]) == ({}, "9d6")


def test_amending_a_roll_names_the_same_line_and_a_new_roll_another():
    seat = Seat(making.generate(games.load("nahual"), "a"))
    for action in ("move:harass", "add:die", "raise:play/xp", "add:hit", "move:harass"):
        seat.do(action)
    first, *rest = (line.get("roll") for line in seat.log)
    assert [it and it == first for it in rest] == [True, None, True, False]
