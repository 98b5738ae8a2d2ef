from rollbook import games
from rollbook.core.characters import making


def test_the_ready_characters_sit_where_the_adventure_expects_them():
    game = games.load("nahual")
    party = making.party(game, "noche1", 4)
    assert [it["archetype"] for it in party] == ["shield", "sneaky", "nerd", "opportunist"]
    assert party[2]["trade"] == "angelero"
