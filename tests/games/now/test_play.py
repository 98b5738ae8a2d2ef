"""Playing from the sheet, with real dice and results worked out by hand."""

import pytest

from rollbook import games
from rollbook.core.chance.streams import Chance
from rollbook.core.characters import checking, making
from rollbook.games.now.play import grades
from tests.games.now.hero import GORO, sit, throw
from tests.support import Seat, blank, own_numbers, tries

GAME = games.load("now")


def plan(seat, career, skills=(), exploit=None, picks=()):
    parts = {"career": [career], "skills": skills, "exploit": [exploit] * bool(exploit)}
    for part, ids in (parts | {"picks": picks}).items():
        for place, id in enumerate(ids):
            seat.do(f"plan:{part}:{place}", **{f"plan:{part}:{place}": id})


def offered(seat):
    return grades.menus(GAME.open(seat.character))[-1].options


def take(seat, exploit, picks=(), face="3"):
    """A grade in the exploit's career, bought with XP. Every die shows `face`."""
    seat.set("play/xp", 500)
    career = GAME.rules.exploits[exploit].of.removeprefix("career:")
    plan(seat, career, ["bravery", "meditation"], exploit, picks)
    seat.do("grade:xp")
    if missing := seat.play["roll"]["missing"]:
        seat.do("count", dice=face * missing)
    return seat.character


def test_equipment_is_held_to_the_skill_and_the_pool_to_the_grade():
    seat = sit({"setup": {"attribute": "log", "quality": "mastercraft", "bonus": 1, "target": 16}})
    # 3 + 2 + 2 is cut to 5, and then comes the bonus.
    assert "Success. 16 against 16" in throw(seat, "skill:computers", "333331")
    assert "LOG 3d6, Computers +2d6, equipment +2d6" in seat.html
    assert "Grade 5 cuts off 2d6" in seat.html
    assert "throw 2 dice" in seat.do("check:agi")


def test_a_check_is_changed_afterwards_without_rolling_again():
    seat = sit()
    assert "Failure. 7 against 13" in throw(seat, "check:agi", "61")
    assert "9 against" in throw(seat, "add:hook", "2")
    assert "Success. 19 against" in throw(seat, "add:luck", "64")
    assert "22 against" in throw(seat, "its-skill", "3", its_skill="stealth")
    assert "23 against" in throw(seat, "its-attribute", "1", its_attribute="int")
    assert "28 against" in throw(seat, "its-quality", "5", its_quality="high")
    assert "23 against" in seat.do("add:no-die")
    assert "28 against" in seat.do("add:die")
    assert "Failure. 28 against 29" in seat.do("its-target", its_target=29)
    assert seat.play["luck"] == 2


def test_luck_is_spent_beforehand_and_refilled():
    seat = sit({"setup": {"luck": 3}})
    assert "15 against" in throw(seat, "check:agi", "116124")
    assert (seat.play["luck"], seat.play["setup"]["luck"]) == (0, 0)
    assert "0 Luck dice left" in seat.attempt("add:luck")["error"]
    assert seat.do("refill") == "Luck refilled to 3."
    assert "as often as it can be today" in seat.objection("refill")
    throw(seat, "sleep", "11")
    assert seat.play["refills"] == 0


def test_an_attack_trades_dice_for_damage_which_soak_reduces():
    """The Glock rolls INT 3d6 and pistols 2d6, and deals 2d6 and 2 for the skill."""
    seat = sit({"setup": {"defense": 11, "soak": 4, "bought": 1}})
    assert "Miss. 10 against 11" in throw(seat, "attack:0", "6211")
    assert "a hit, so throw 3 dice" in throw(seat, "add:luck", "1")
    assert "Hit for 9" in seat.do("count", dice="623")
    assert "Hit for 16" in throw(seat, "add:damage-luck", "61")
    assert "Hit for 18" in throw(seat, "add:damage", "2")
    assert "Hit for 2" in seat.do("its-soak", its_soak=30)  # Each six gets 1 through.
    assert seat.play["luck"] == 1
    assert "Initiative: 9" in throw(seat, "initiative", "234")


def test_weapons_and_skills_are_picked_up():
    seat = sit()
    before = seat.character["attacks"]
    seat.do("arm", weapon="m2hb-browning")
    assert seat.character["attacks"][0]["pool"] == 2  # STR 3d6, less 1 for a STR under 8.
    seat.do("learn", new_skill="heavy Weapons")
    assert "throw 3 dice" in seat.do("attack:0")
    seat.do("disarm:m2hb-browning")
    assert seat.character["attacks"] == before


@pytest.mark.parametrize(
    ("kind", "left"), [("slashing", 5), ("blunt", 1), ("heat", 6), ("falling", 1)]
)
def test_soak_depends_on_the_type_and_only_the_better_counts(kind, left):
    seat = sit()
    seat.do("wear", armour="mesh-lining")  # SOAK 4, but none against blunt damage.
    seat = Seat(seat.character | {"soak_against": {"heat": 5}})
    seat.do("wound", damage=9, damage_type=kind)
    assert seat.play["health"] == left


def test_exploits_add_to_natural_healing():
    seat = sit(exploits=["chosen-fast-healing", "urchin-life-on-the-streets"])
    assert "throw 5 dice" in seat.do("sleep")


def test_xp_buys_a_grade_and_everything_follows():
    seat = sit(attributes=GORO["attributes"] | {"end": 5})
    for encounter in range(4):
        seat.do(f"award:{encounter}")
    assert seat.play["xp"] == 2 + 5 + 10 + 15
    assert "first" in seat.attempt("grade:xp")["error"]
    plan(seat, "stuntman", ["hardy", "dodging"], "stuntman-resilient")
    assert "costs 60 XP" in seat.attempt("grade:xp")["error"]
    seat.set("play/xp", 61)
    # Resilient's 2 dice, then one each for END 6 and for hardy.
    throw(seat, "grade:xp", "1234")
    hero = seat.character
    assert [hero[id] for id in ("grade", "max_pool", "age", "health")] == [6, 6, 31, 20]
    assert [hero["attributes"][id] for id in ("agi", "end", "luc", "rep")] == [5, 6, 7, 7]
    # 3.5 a die, rounded up: STR 3 and dodging 1, AGI 2 and dodging 1, CHA 3, and END 3.
    assert hero["defenses"] == {"melee": 14, "ranged": 11, "mental": 11, "vital": 11}
    assert (seat.play["xp"], seat.play["health"], hero["careers"][-1]) == (1, 20, "stuntman")


def test_years_buy_a_grade_too():
    seat = sit()
    plan(seat, "spy", ["pistols", "law"], "spy-golden-gun", ["derringer"])
    assert "Spy, for 4 years" in throw(seat, "grade:years", "4")
    gun = seat.character["attacks"][0]
    assert (seat.character["age"], gun["damage"], gun["pool"]) == (35, "3d6+2", 6)


def test_prerequisites_hold():
    seat = sit()
    assert "boxer" in offered(seat)
    assert "error" in seat.attempt("plan:career:0", **{"plan:career:0": "politician"})
    plan(seat, "college", ["bravery", "computers"])
    assert "college-bachelor" in offered(seat)
    assert not {"college-masters", "feint"} & set(offered(seat))


def test_corruption_leads_to_prison_which_toughens_with_each_grade():
    seat = sit(skills={"local-knowledge": 1})
    assert take(seat, "politician-corruption")["money"] == 2115
    assert list(offered(seat)) == ["prisoner"]
    assert take(seat, "prisoner-prison-tough")["defenses"]["melee"] == 12
    assert "politician" not in offered(seat)
    plan(seat, "prisoner", ["bravery", "survival"], "aim")
    throw(seat, "grade:xp", "3")  # END 6 adds a die of Health.
    assert seat.character["defenses"]["melee"] == 13


def test_degrees_follow_their_subject():
    seat = sit()
    assert take(seat, "college-bachelor", ["law"])["skills"]["law"] == 3
    assert take(seat, "college-masters")["skills"]["law"] == 4
    assert take(seat, "college-doctorate")["skills"]["law"] == 6


def test_resistance_taken_three_times_is_immunity():
    seat = sit(skills={"survival": 1})
    soak = [take(seat, "survivalist-poison-resistance")["soak_against"] for _ in range(3)]
    assert soak == [{"poison": 5}, {"poison": 10}, {}]
    assert "Immune" in seat.do("wound", damage=50, damage_type="poison")


def given(*exploits, picks=()):
    """The sheet after a grade for each exploit, taken by someone who may enter any career."""
    seat = sit(skills=dict.fromkeys(GAME.rules.skills, 1))
    for exploit in exploits:
        take(seat, exploit, picks)
    return seat.character


def test_exploits_that_change_attacks():
    assert given("sniper-steady-eye")["attacks"][0]["range"] == 9
    assert given("chef-cooking-knives")["attacks"][1]["damage"] == "3d6+3"
    assert given("boxer-bare-knuckles")["attacks"][2]["damage"] == "2d6+3"
    # Iron fist doesn't add to conditioning.
    assert given("karate-conditioning", "warrior-monk-iron-fist")["attacks"][2]["damage"] == "2d6+3"
    assert take(sit(), "aikido-aikido-weapons")["attacks"][1]["skill"] == "martial-arts"
    seat = Seat(given("ninja-weapon-master", picks=["sword"]))
    seat.do("arm", weapon="longsword")
    assert seat.character["attacks"][0]["damage"] == "4d6+3"


def test_exploits_that_change_movement():
    # Each of the two careers raises AGI to 5.
    assert given("warrior-monk-martial-leap")["jump"]["across"] == {"standing": 7, "run_up": 15}
    assert given("savate-assault-savate")["jump"]["across"] == {"standing": 7, "run_up": 15}
    assert given("astronaut-spacewalker")["speeds"]["zero_g"] == 6


def test_exploits_that_give_and_take():
    assert "lockpicks of exceptional quality" in given("burglar-locksmith")["possessions"]
    assert "reporter-contact" not in given("reporter-tabloid-hack")["exploits"]
    soldier = given("boot-camp-basic-training")
    assert (soldier["soak"], soldier["spare_armour"][0]["id"]) == (5, "padded-armour")
    gadget = next(id for id, it in GAME.rules.gear.items() if it.group == "gadgets")
    assert given("dark-crusader-utility-belt", picks=[gadget])["gear"][gadget] == 1


@pytest.mark.parametrize("seed", range(tries(3, 20)))
def test_any_life_goes_on_and_its_printed_pools_are_the_ones_rolled(seed):
    seat, chance = Seat(hero := making.generate(GAME, str(seed))), Chance(str(seed))
    seat.do("raise:age")
    assert seat.character["attacks"] == hero["attacks"]
    for _ in range(4):
        while not (menu := grades.menus(GAME.open(seat.character))[-1]).settled:
            action = f"plan:{menu.part}:{len(menu.chosen)}"
            seat.do(
                action,
                **{action: chance.pick([id for id in menu.options if id not in menu.chosen])},
            )
        seat.do("grade:years")
    hero = seat.character
    assert (hero["grade"], hero["max_pool"], list(checking.problems(GAME, hero))) == (9, 7, [])
    assert 'data-outcome="success"' in Seat(hero).html


def test_the_gms_countdown_is_a_pool():
    seat = Seat(
        blank(GAME, "screen") | {"countdowns": {"a": {"name": "Fuse", "left": 30}}}, "screen"
    )
    faces = seat.do("tick:a").partition("Rolled ")[2].removesuffix(", and each 6 leaves.").split()
    assert (len(faces), seat.character["countdowns"]["a"]["left"]) == (30, 30 - faces.count("6"))


def test_the_widgets_get_the_characters_numbers():
    assert own_numbers("roll", GORO, target=13) == {"attribute": "2", "skill": "0", "grade": "5"}
    attack = own_numbers("roll", sit().character, target=13, damage_dice=1)
    assert attack == {"pool": "5", "damage_dice": "2", "damage_bonus": "2"}
    foe, id = next(
        (it, id)
        for it in GAME.rules.foes.values()
        for id, roll in it.rolls.items()
        if roll.against == "melee"
    )
    assert own_numbers("roll", GORO, foe=foe.id, foe_roll=id) == {
        "target": str(GORO["defenses"]["melee"])
    }
