"""Playing from the sheet, with real dice and results worked out by hand."""

import pytest

from rollbook import games
from rollbook.core.chance.streams import Chance
from rollbook.core.characters import checking, making
from rollbook.games.now.play import grades
from tests.games.now.hero import GORO
from tests.support import Seat, blank, own_numbers, tries

GAME = games.load("now")


def sit(play=None, **changes):
    return Seat(GORO | changes | {"play": {"real_dice": True} | (play or {})})


def throw(seat, action, faces, **fields):
    seat.do(action, **fields)
    return seat.do("count", dice=faces)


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
    assert "Only an exploit" in seat.do("refill")
    throw(seat, "sleep", "11")
    assert seat.play["refills"] == 0


def test_an_attack_trades_dice_for_damage_which_soak_reduces():
    seat = sit({"setup": {"defense": 11, "soak": 4, "bought": 1}})
    assert "Miss. 10 against 11" in throw(seat, "attack:0", "64")
    assert "a hit, so throw 3 dice" in throw(seat, "add:luck", "1")
    assert "Hit for 7" in seat.do("count", dice="623")
    assert "Hit for 14" in throw(seat, "add:damage-luck", "61")
    assert "Hit for 16" in throw(seat, "add:damage", "2")
    assert "Hit for 0" in seat.do("its-soak", its_soak=30)
    assert seat.play["luck"] == 1
    assert "Initiative: 9" in throw(seat, "initiative", "234")


def test_weapons_and_skills_are_picked_up():
    seat = sit()
    seat.do("arm", weapon="m2hb-browning")
    assert seat.character["attacks"][0]["pool"] == 1  # AGI 2, less 1 for a STR under 8.
    seat.do("learn", new_skill="heavy Weapons")
    assert "throw 2 dice" in seat.do("attack:0")
    seat.do("disarm:m2hb-browning")
    assert seat.character["attacks"] == GORO["attacks"]


def test_damage_luck_dying_and_first_aid():
    seat = sit()
    assert "Health 10 → 0. Dying, with 2 dice" in seat.do("wound", damage=14)
    seat.do("absorb:5")
    assert [seat.play[id] for id in ("health", "luck", "dying")] == [4, 2, 0]
    seat.do("wound", damage=7)
    assert "1 die left" in throw(seat, "dying", "56")
    assert "0 → 4. No longer dying" in throw(seat, "first-aid", "4")
    assert "4 → 10" in throw(seat, "sleep", "66")
    seat.set("play/health", 0)
    assert "Dead" in throw(seat, "dying", "66")
    throw(seat, "first-aid", "4")
    assert (seat.play["dead"], seat.play["health"]) == (True, 0)


@pytest.mark.parametrize(("kind", "left"), [("slashing", 5), ("blunt", 1), ("heat", 10)])
def test_soak_depends_on_the_type(kind, left):
    mesh = {"id": "mesh-lining", "name": "Mesh", "soak": 4, "defense": 0}
    seat = sit(armour=mesh, soak=4, soak_against={"heat": 5})
    seat.do("wound", damage=9, damage_type=kind)
    assert seat.play["health"] == left


def test_exploits_add_to_natural_healing():
    seat = sit(exploits=["chosen-fast-healing", "urchin-life-on-the-streets"])
    assert "throw 5 dice" in seat.do("sleep")


def test_a_condition_suffered_twice_needs_a_six():
    seat = sit()
    for id in ("dazed", "dazed", "blind", "weary"):
        seat.do("suffer", condition=id)
    throw(seat, "shake-off:dazed", "5")
    throw(seat, "shake-off:blind", "5")
    seat.do("recover:weary")
    assert seat.play["conditions"] == {"dazed": 2}


def test_xp_buys_a_grade_and_everything_follows():
    seat = sit(attributes=GORO["attributes"] | {"end": 5})
    for encounter in range(4):
        seat.do(f"award:{encounter}")
    assert seat.play["xp"] == 3 + 5 + 10 + 15
    assert "first" in seat.attempt("grade:xp")["error"]
    plan(seat, "stuntman", ["hardy", "dodging"], "stuntman-resilient")
    assert "costs 60 XP" in seat.attempt("grade:xp")["error"]
    seat.set("play/xp", 61)
    # Resilient's 2 dice, then one each for END 6 and for hardy.
    throw(seat, "grade:xp", "1234")
    hero = seat.character
    assert [hero[id] for id in ("grade", "max_pool", "age", "health")] == [6, 6, 31, 20]
    assert [hero["attributes"][id] for id in ("agi", "end", "luc", "rep")] == [5, 6, 7, 7]
    assert hero["defenses"] == {"melee": 14, "ranged": 11, "mental": 14, "vital": 11}
    assert (seat.play["xp"], seat.play["health"], hero["careers"][-1]) == (1, 20, "stuntman")


def test_years_buy_a_grade_too():
    seat = sit()
    plan(seat, "spy", ["pistols", "law"], "spy-golden-gun", ["derringer"])
    assert "Spy, for 4 years" in throw(seat, "grade:years", "4")
    gun = seat.character["attacks"][0]
    assert (seat.character["age"], gun["damage"], gun["pool"]) == (35, "3d6", 5)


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
    assert "immune" in seat.do("wound", damage=50, damage_type="poison")


def given(*exploits, picks=()):
    """The sheet after a grade for each exploit, taken by someone who may enter any career."""
    seat = sit(skills=dict.fromkeys(GAME.rules.skills, 1))
    for exploit in exploits:
        take(seat, exploit, picks)
    return seat.character


def test_exploits_that_change_attacks():
    assert given("sniper-steady-eye")["attacks"][0]["range"] == 9
    assert given("chef-cooking-knives")["attacks"][1]["damage"] == "3d6"
    assert given("boxer-bare-knuckles")["attacks"][2]["damage"] == "2d6+3"
    # Iron fist doesn't add to conditioning.
    assert given("karate-conditioning", "warrior-monk-iron-fist")["attacks"][2]["damage"] == "2d6+3"
    assert take(sit(), "aikido-aikido-weapons")["attacks"][1]["skill"] == "martial-arts"
    seat = Seat(given("ninja-weapon-master", picks=["sword"]))
    seat.do("arm", weapon="longsword")
    assert seat.character["attacks"][0]["damage"] == "4d6"


def test_exploits_that_change_movement():
    # Each of the two careers raises AGI to 5.
    assert given("warrior-monk-martial-leap")["jump"]["across"] == {"standing": 10, "run_up": 15}
    assert given("savate-assault-savate")["jump"]["across"] == {"standing": 7, "run_up": 15}
    assert given("astronaut-spacewalker")["speeds"]["zero_g"] == 6


def test_exploits_that_give_and_take():
    assert "lockpicks of exceptional quality" in given("burglar-locksmith")["possessions"]
    assert "reporter-contact" not in given("reporter-tabloid-hack")["exploits"]
    soldier = given("boot-camp-basic-training")
    assert (soldier["soak"], soldier["possessions"][-1]) == (5, "padded armour")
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
    attack = own_numbers("roll", GORO, target=13, damage_dice=1)
    assert attack == {"pool": "4", "damage_dice": "2", "damage_bonus": "0"}
    foe, id = next(
        (it, id)
        for it in GAME.rules.foes.values()
        for id, roll in it.rolls.items()
        if roll.against == "melee"
    )
    assert own_numbers("roll", GORO, foe=foe.id, foe_roll=id) == {
        "target": str(GORO["defenses"]["melee"])
    }
