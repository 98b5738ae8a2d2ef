"""The sums that the reference and the book work out. Those for vehicles are in `test_chases`."""

import pytest

from rollbook import games
from tests.games.now.by_hand import attack, sit, throw

GAME = games.load("now")
RULES = GAME.rules

# A countdown's average length, for 1 to 10 dice.
AVERAGES = {
    "slow": [6, 9, 11, 12, 13, 14, 15, 15, 16, 17],
    "medium": [3, 4, 5, 6, 6, 7, 7, 7, 7, 8],
    "fast": [2, 3, 3, 4, 4, 4, 4, 4, 5, 5],
}


def vest(quality):
    return {"id": "kevlar-vest", "name": "Kevlar vest", "soak": 5, "defense": 0, "quality": quality}


def asks_for(seat, action, **fields):
    """How many dice the sheet says to throw."""
    return int(seat.do(action, **fields).partition("throw ")[2].split()[0])


def test_three_dice_of_agility_and_two_of_climbing_make_five():
    assert asks_for(sit({"agi": 6}, skills={"climbing": 3}), "skill:climbing") == 5


@pytest.mark.parametrize(("grade", "dice"), [(7, 6), (8, 7)])
def test_kilrave_wastes_one_of_his_seven_dice_until_he_gains_a_grade(grade, dice):
    seat = sit({"agi": 9}, [attack("knife", "exceptional")], skills={"knives": 4}, grade=grade)
    assert seat.character["attacks"][0]["pool"] == asks_for(seat, "attack:0") == dice


def test_two_with_strength_6_have_three_dice_each_and_four_together():
    assert [asks_for(sit({"str": score}), "check:str") for score in (6, 6 + 6)] == [3, 4]


@pytest.mark.parametrize("pace", AVERAGES)
def test_a_countdown_lasts_as_long_on_average_as_the_table_says(pace):
    def average(dice):
        return sum(1 - RULES.pace(pace).over_within(dice, turns) for turns in range(100))

    assert [round(average(dice)) for dice in range(1, 11)] == AVERAGES[pace]


def test_a_vehicle_with_speed_12_does_120_miles_an_hour():
    car = next(it for it in RULES.vehicles.values() if it.speed == 12)
    assert "120 mph" in GAME.card(car)


@pytest.mark.parametrize(("grade", "dice"), [(1, 3), (2, 3), (3, 3), (4, 4), (5, 5), (10, 7)])
def test_a_starting_grade_caps_the_pool_but_never_below_three_dice(grade, dice):
    seat = sit({"agi": 15}, skills={"climbing": 15}, grade=grade)
    assert seat.character["max_pool"] == asks_for(seat, "skill:climbing") == dice


def test_inside_contacts_tell_one_fact_at_13_and_more_at_16_and_21():
    seat = sit({"int": 6}, exploits=["vigilante-inside-contacts"])
    assert "Success. 13 against 13" in throw(
        seat, "deed:exploit:vigilante-inside-contacts", "5 4 4"
    )
    assert [it.target for it in RULES.benchmarks.values() if 13 < it.target <= 21] == [16, 21]


@pytest.mark.parametrize(("ranks", "dice"), [(1, 1), (3, 2), (6, 3), (10, 4), (15, 5)])
def test_a_skill_runs_from_one_die_to_the_five_of_einstein(ranks, dice):
    seat = sit({"agi": 1}, skills={"physics": ranks}, grade=6)
    assert asks_for(seat, "skill:physics") == 1 + dice


@pytest.mark.parametrize(
    ("dice", "scores"), [(1, (1, 2)), (2, (3, 5)), (3, (6, 9)), (4, (10, 14)), (5, (15, 20))]
)
def test_each_band_of_scores_has_its_dice(dice, scores):
    assert [asks_for(sit({"log": score}), "check:log") for score in scores] == [dice, dice]


def test_five_dice_are_a_defense_of_18():
    assert sit({"agi": 6}, skills={"dodging": 3}).character["defenses"]["ranged"] == 18


def test_three_dice_a_skill_and_high_quality_are_a_defense_of_18():
    # The example defends with a sword, which the list beneath it doesn't allow.
    seat = sit({"agi": 6}, skills={"dodging": 1, "light-armour": 1}, armour=vest("high"))
    assert seat.character["defenses"]["melee"] == 18


def test_claws_and_three_ranks_in_martial_arts_deal_2d6_plus_2():
    # A Felan isn't modern, and these claws add the same die. One die of STR leaves it to the skill.
    seat = sit({"str": 2}, skills={"martial-arts": 3}, grafts=["digiclaws"])
    assert seat.character["attacks"][-1]["damage"] == "2d6+2"


@pytest.mark.parametrize("award", ["Medium", "Milestone"])
def test_a_medium_encounter_or_a_milestone_is_5_xp_at_grade_5(award):
    seat = sit()
    seat.do(f"award:{[it.name for it in RULES.advancement.encounters].index(award)}")
    assert seat.play["xp"] == 5


@pytest.mark.parametrize(
    ("kind", "id", "price", "reached"), [("attribute", "str", 30, 10), ("skill", "pistols", 9, 3)]
)
def test_a_point_costs_three_times_the_new_number(kind, id, price, reached):
    seat = sit({"str": 9}, skills={"pistols": 2})
    seat.set("play/xp", 50)
    seat.do("advance", advance=f"{kind}:{id}")
    assert (seat.character[f"{kind}s"][id], seat.play["xp"]) == (reached, 50 - price)


def test_captain_drakes_numbers():
    # A rifle of the same 2d6 stands in for her musket.
    scores = {"agi": 8, "int": 6, "log": 6, "cha": 9, "luc": 6, "rep": 2}
    skills = {"rifles": 3, "swords": 3, "perception": 3}
    seat = sit(scores, [attack("rapier"), attack("m16a2")], skills=skills)
    it = seat.character
    rapier, musket, unarmed = it["attacks"]
    assert (it["max_pool"], it["luck"], it["initiative"], it["carry"]) == (5, 3, 3, 60)
    assert (it["defenses"]["mental"], it["defenses"]["vital"]) == (11, 10)
    assert (it["speed"], it["speeds"]["climb"]) == (5, 3)
    assert (it["jump"]["across"]["run_up"], it["jump"]["up"]["run_up"]) == (16, 3)
    assert (rapier["pool"], musket["pool"]) == (5, 5)
    assert (musket["damage"], unarmed["damage"]) == ("2d6+2", "1d6+2")
    seat.set("play/setup/attribute", "int")
    assert asks_for(seat, "skill:perception") == 5
    assert "2 actions" in seat.do("begin:turn")


def test_three_dice_of_chi_pay_for_three_stances():
    stance = RULES.exploits_of("term:stances")[0]
    seat = sit({"chi": 6}, exploits=[stance.id])
    for _ in range(3):
        assert "holds" in seat.do(f"state:{stance.key}")
        seat.do("begin:turn")
    assert "none left" in seat.objection(f"state:{stance.key}")
    assert "3 Chi points" in seat.do("meditate")


def test_chi_10_learns_four_stances_and_no_fifth():
    stances = RULES.exploits_of("term:stances")[:5]
    seat = sit({"chi": 10})
    seat.set("play/xp", 500)
    for stance in stances:
        seat.attempt("advance", advance=stance.key)
    assert seat.character["exploits"] == [it.id for it in stances[:4]]


def test_five_natural_soak_and_eight_of_armour_stop_eight():
    plate = {"id": None, "name": "Plate", "soak": 8, "defense": 0}
    seat = sit(grafts=["subdermal-plating"], armour=plate)
    assert "Hurt for 12." in seat.do("wound", damage=20, damage_type="piercing")
    seat.do("wear")
    assert "Hurt for 15." in seat.do("wound", damage=20, damage_type="piercing")


def test_a_crossfire_of_four_adds_three_dice_and_no_more():
    seat, field = sit(weapons=[attack("walther-ppk")]), "ready:term:crossfire#0"
    seat.do(field, **{field: 3})
    assert asks_for(seat, "attack:0") == 2 + 3
    assert "error" in seat.attempt(field, **{field: 4})


def test_soak_5_against_heat_stops_only_heat():
    seat = sit(exploits=["firefighter-fire-resistant"])
    assert "Hurt for 4." in seat.do("wound", damage=9, damage_type="heat")
    assert "Hurt for 9." in seat.do("wound", damage=9, damage_type="sonic")


@pytest.mark.parametrize(("armour", "lost"), [(None, 7 + 4), (vest("standard"), 7 + 4 - 5)])
def test_a_vulnerability_adds_its_die_and_only_armour_soaks_it(armour, lost):
    # There are no golems, but this mutant has the same weakness to heat.
    seat = sit(grafts=["ice-cold"], exploits=["stuntman-broken-every-bone"], armour=armour)
    assert asks_for(seat, "wound", damage=7, damage_type="heat") == 1
    assert f"Hurt for {lost}." in seat.do("count", dice="4")


def test_attacking_with_both_hands_costs_two_dice():
    seat = sit({"agi": 6}, [attack("knife"), attack("knife")], skills={"knives": 3})
    seat.do("ready:term:dual-wielding#0")
    assert asks_for(seat, "attack:1") == 5 - 2


def test_severe_bleeding_is_two_dice_and_not_three():
    seat = sit()
    for dice in (1, 2):
        seat.do("suffer", condition="bleeding")
        assert asks_for(seat, "linger:term:bleeding") == dice


@pytest.mark.parametrize(
    ("quality", "dice"), [("improvised", -2), ("standard", 0), ("high", 1), ("mastercraft", 2)]
)
def test_lockpicks_add_no_more_than_two_dice_of_skill(quality, dice):
    seat = sit({"agi": 6}, skills={"thievery": 3}, grade=11)
    seat.set("play/setup/quality", quality)
    assert asks_for(seat, "skill:thievery") == 3 + 2 + dice


def test_a_high_quality_sword_adds_a_die():
    seat = sit({"agi": 6}, [attack("longsword", "high")], skills={"swords": 1})
    assert asks_for(seat, "attack:0") == 3 + 1 + 1


def test_three_ranks_wear_artisanal_armour_as_exceptional():
    it = sit(skills={"light-armour": 3}, armour=vest("artisanal")).character
    assert (it["soak"], it["defenses"]["ranged"]) == (5 + 4, (2 + 2) * 3.5)


def test_a_weapon_made_for_throwing_has_its_own_range_and_no_penalty():
    # No weapon in our tables has the example's 3.
    seat = sit({"agi": 6}, [attack("handaxe")])
    assert (seat.character["attacks"][0]["range"], asks_for(seat, "attack:0:thrown")) == (2, 3)


def test_an_exceptional_upgrade_costs_five_times_as_much_and_250_more():
    quality = RULES.qualities["exceptional"]
    assert (quality.times, quality.plus) == (5, 250)


def test_four_artificial_limbs_add_two_dice_each_to_strength_and_agility():
    seat = sit(grafts=["artificial-arm", "artificial-leg"] * 2)
    assert [asks_for(seat, f"check:{id}") for id in ("str", "agi")] == [2 + 2, 2 + 2]
