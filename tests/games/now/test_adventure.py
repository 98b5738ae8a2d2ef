from rollbook import games
from rollbook.core.characters import making

PARTY = making.party(games.load("now"), games.load("now").rules.adventures["dead-air"].seed, 4)


def test_the_ready_heroes_are_old_enough_to_be_old_friends():
    assert min(hero["age"] for hero in PARTY) >= 24


def test_the_ready_heroes_can_disarm_the_bomb_move_the_barge_and_win_a_fight():
    skills = {skill for hero in PARTY for skill in hero["skills"]}
    assert skills & {"explosives", "electronics"}
    assert skills & {"sailing", "driving"}
    assert sum(max(it["pool"] for it in hero["attacks"]) >= 4 for hero in PARTY) >= 3


def test_no_ready_hero_shares_a_name_with_the_rest_of_the_cast():
    taken = {"Marlene", "Fox", "Eddie", "Pruitt", "Sterling", "Crane", "Dace"}
    assert not taken & {word for hero in PARTY for word in hero["name"].split()}
