"""The reference's NPCs as it prints them, and our own foes as its formulas give them."""

from math import ceil

import pytest

from rollbook import games
from tests.support import ask

RULES = games.load("now").rules
OURS = [it for it in RULES.foes.values() if it.source == "ours"]
DICE = [0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4]  # By score.
# For each attack of ours, the weapon whose damage it has and the skill that it uses.
ARMS = {
    "bat": ("club", "clubs"),
    "revolver": ("ruger-service-six", "pistols"),
    "gun": ("mac-ingram-m10", "pistols"),
    "chain": ("whip", "whips"),
    "magnum": ("sw-m29", "pistols"),
    "hammer": ("warhammer", "hammers"),
    "hug": (None, "wrestling"),
    "katana": ("katana", "swords"),
    "knife": ("knife", "knives"),
    "derringer": ("derringer", "pistols"),
}


def best(foe, ids):
    return max(DICE[(foe.attributes | foe.skills).get(id, 0)] for id in ids.split())


def pool(foe, attributes, skills):
    return min(foe.grade, 6, best(foe, attributes) + best(foe, skills))


def test_there_are_six_foes_of_ours_and_twenty_six_from_the_reference():
    assert (len(OURS), len(RULES.foes)) == (6, 32)
    assert {it.page for it in OURS} == {"adventure"}


@pytest.mark.parametrize("foe", RULES.foes.values(), ids=lambda foe: foe.id)
def test_a_foe_can_make_each_of_its_rolls(foe):
    assert list(foe.defenses) == ["melee", "ranged", "mental", "vital"]
    for id, roll in foe.rolls.items():
        reply = ask("now", "roll", "roll", foe=foe.id, foe_roll=id, target=1)
        assert reply["slots"]["dice"] == f"{roll.pool}d6"
        assert 'data-outcome="success"' in reply["slots"]["result"]


@pytest.mark.parametrize("foe", OURS, ids=lambda foe: foe.id)
def test_our_foes_derived_statistics_follow_from_their_scores(foe):
    scores, legs = foe.attributes, best(foe, "str") + best(foe, "agi")
    pools = {
        "melee": pool(foe, "str agi", "dodging"),
        "ranged": pool(foe, "agi", "dodging"),
        "mental": pool(foe, "cha wil", "concentration leadership psychology"),
        "vital": pool(foe, "end", "resistance"),
    }
    assert foe.defenses == {id: max(10, ceil(3.5 * dice)) for id, dice in pools.items()}
    assert foe.health == ceil(3.5 * sum(best(foe, id) for id in ("end", "wil", "hardy")))
    assert foe.speed == legs + best(foe, "running")
    assert foe.climb == ceil((legs + best(foe, "climbing")) / 2)
    assert foe.jump == (2 * scores["agi"], min(scores["str"], 2 * scores["agi"]))
    assert foe.carry == (10 * (scores["str"] + scores["end"]), 50 * scores["str"])
    assert foe.rolls["initiative"].pool == pool(foe, "int", "tactics reactions")
    assert max(it.pool for it in foe.rolls.values()) <= foe.cap(RULES.dice)


@pytest.mark.parametrize("foe", OURS, ids=lambda foe: foe.id)
def test_our_foes_add_their_skill_or_their_strength_to_damage(foe):
    for id, roll in ((id, it) for id, it in foe.rolls.items() if it.damage):
        (weapon, skill), melee = ARMS[id], roll.against == "melee"
        plain = weapon and RULES.weapons[weapon].damage
        dice, bonus = (plain.dice, plain.bonus) if plain else (1, 0)
        bonus += best(foe, f"{skill} str" if melee else skill)
        assert (roll.damage.dice, roll.damage.bonus) == (dice, bonus)
        assert roll.pool == pool(foe, "str agi" if melee else "agi int", skill)


@pytest.mark.parametrize(
    ("id", "cap", "health", "soak", "defenses", "attack"),
    [
        ("assassin", 8, 24, 4, [16, 32, 24, 24], (4, "2d6+3")),
        ("killer", 10, 60, 10, [40, 30, 20, 30], (10, "5d6+5")),
        ("heavyweight", 8, 80, 0, [32, 20, 20, 32], (8, "3d6+4")),
        ("cop", 6, 18, 4, [12, 24, 18, 18], (5, "2d6+3")),
        ("thug", 5, 20, 5, [15, 15, 12, 15], (4, "2d6+3")),
        ("guard-dog", 4, 24, 4, [18, 14, 10, 10], (4, "2d6+2")),
    ],
)
def test_an_npc_has_the_references_numbers(id, cap, health, soak, defenses, attack):
    foe = RULES.foes[f"npc-{id}"]
    first = next(iter(foe.rolls.values()))
    assert (foe.cap(RULES.dice), foe.health, foe.soak) == (cap, health, soak)
    assert (list(foe.defenses.values()), (first.pool, first.damage.roll)) == (defenses, attack)


def test_a_boxer_soaks_only_blunt_damage():
    card = games.load("now").card(RULES.foes["npc-heavyweight"])
    assert "<b>SOAK 12</b> against blunt damage" in card
