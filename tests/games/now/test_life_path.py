"""N.O.W.'s life path: its tables, its generator, and lives chosen by hand."""

import re
from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook import games
from rollbook.core.chance.streams import Chance
from rollbook.core.characters import choosing, making
from rollbook.core.characters.sheets import to_markdown
from rollbook.core.errors import InputError
from rollbook.core.rules.records import in_force
from tests.games.now.formulas import Formulas, on_the_sheet
from tests.games.now.legality import Audit
from tests.support import assert_fits, tries

pytestmark = pytest.mark.xdist_group("now")

GAME = games.load("now")
RULES = GAME.rules

# The example on the page about making a character.
NORA = {
    "heritage": "human",
    "boost-1": "agi",
    "boost-2": "int",
    "heritage-skills": ["stealth", "pistols", "driving"],
    "talents": ["quickstep"],
    "hook": "mends antique watches",
    "career-1": "orphan",
    "skills-1": ["stealth", "thievery"],
    "exploit-1": "orphan-urchin",
    "dice-1": {"years": 17},
    "career-2": "burglar",
    "skills-2": ["climbing", "thievery"],
    "exploit-2": "burglar-catburglar",
    "dice-2": {"years": 2},
    "career-3": "burglar",
    "skills-3": ["climbing", "stealth"],
    "exploit-3": "burglar-climber",
    "dice-3": {"years": 2},
    "career-4": "spy",
    "skills-4": ["pistols", "bluffing"],
    "exploit-4": "spy-golden-gun",
    "picks-4": ["walther-ppk"],
    "dice-4": {"years": 4},
    "career-5": "spy",
    "skills-5": ["pistols", "dodging"],
    "exploit-5": "spy-monologue",
    "dice-5": {"years": 4},
}


def early(grades, **more):
    """Nora's first grades, then other choices."""
    kept = {id: v for id, v in NORA.items() if not id[-1].isdigit() or int(id[-1]) <= grades}
    return kept | {id.replace("_", "-"): v for id, v in more.items()}


def make(wanted):
    """A character with these choices, each of which must be legal, and the rest rolled."""
    choices = {}
    for step in GAME.steps:
        if step.applies(choices):
            value = wanted.get(step.id) or step.roll(choices, Chance("by hand", step.id))
            if problem := step.problem(choices, value):
                raise InputError(f"{step.id}: {problem}")
            choices[step.id] = value
    return checked(making.assemble(GAME, "", choices))


def checked(character):
    """It is legal, and each of its numbers is what the reference's formula gives."""
    formulas, sheet = Formulas(Audit(RULES, character).run()), on_the_sheet(character)
    assert sheet == {id: getattr(formulas, id)() for id in sheet}, character["seed"]
    return character


@pytest.fixture(scope="module")
def crowd():
    return [making.generate(GAME, str(seed)) for seed in range(tries(300, 5000))]


def test_the_tables_are_whole():
    pages = Counter(career.page == "martial-arts" for career in RULES.careers.values())
    assert (len(RULES.heritages), len(RULES.origins), len(in_force(RULES.traits))) == (4, 21, 52)
    assert (pages[False], pages[True]) == (61, 14)
    owners = Counter(exploit.of.partition(":")[0] for exploit in RULES.exploits.values())
    assert owners["origin"] + owners["career"] == 371 + 5  # Five origins are only in the tables.
    assert owners[""] == 91 - 19  # The rest need a starship or magic.
    assert all(len(group.skills) >= 5 for group in RULES.skill_groups.values())


def test_five_careers_give_twenty_attribute_points_on_top_of_twenty_four():
    assert sum(RULES.creation.scores.values()) == 24
    for career in (*RULES.origins.values(), *RULES.careers.values()):
        assert sum(career.attributes.values()) == 4


def test_records_that_share_an_id_share_a_label():
    names = {}
    kinds = {"heritage", "origin", "career", "trait", "graft", "skill", "exploit"}
    kinds |= {"weapon", "armour", "gear"}
    for record in RULES.records.values():
        if record.kind in kinds:
            assert names.setdefault(record.id, record.name) == record.name


def test_every_generated_character_is_legal_and_has_the_references_numbers(crowd):
    for character in crowd:
        checked(character)


def has_no_weapon_that_they_are_skilled_in(one):
    return not any(it["weapon"] and one["skills"].get(it["skill"]) for it in one["attacks"])


def has_aim_and_nothing_to_aim(one):
    return "aim" in one["exploits"] and not any(attack["range"] for attack in one["attacks"])


def began_an_adults_job_as_a_child(one):
    lessons = {"student", "warrior-monk"}
    lessons |= {id for id, career in RULES.careers.items() if career.page == "martial-arts"}
    return any(it["began"] < 17 and it["career"] not in lessons for it in one["life"][1:])


def has_a_choice_left_unmade(one):
    made = one["picks"].keys() | {f"exploit:{it['exploit']}" for it in one["life"] if it["picks"]}
    records = [RULES.exploits[id] for id in one["exploits"]] + [RULES.traits[one["trait"]]]
    records += [RULES.grafts[id] for id in one["grafts"]]
    return any(
        getattr(it, "choice", None) or re.search(r"\b(Name|Choose|Pick) (a|an|one|two) ", it.text)
        for it in records
        if it.key not in made
    )


@pytest.mark.parametrize(
    "flaw",
    [
        has_no_weapon_that_they_are_skilled_in,
        has_aim_and_nothing_to_aim,
        began_an_adults_job_as_a_child,
        has_a_choice_left_unmade,
    ],
)
def test_fewer_than_one_in_fifty_has_a_flaw(crowd, flaw):
    assert sum(map(flaw, crowd)) < len(crowd) / 50


def test_whoever_aims_to_be_a_sniper_has_a_rifle(crowd):
    rifles = {id for id, it in RULES.weapons.items() if "rifle" in f"{it.name} {it.detail}"}
    for one in crowd[: tries(75, 2000)]:
        seed, old = one["seed"], one["choices"]
        changed = choosing.choose(GAME.steps, seed, old, (), "ambition", ["sniper"])
        renewed = choosing.renew(GAME.steps, f"{seed} again", changed, {"ambition"})
        for choices in (changed, renewed):
            assert rifles & {it["weapon"] for it in GAME.finish(choices)["attacks"]}, seed


@pytest.mark.sweep
def test_the_generator_reaches_every_option(crowd):
    assert {one["heritage"] for one in crowd} == set(RULES.heritages)
    assert {one["size"] for one in crowd} == {"small", "medium", "large"}
    assert {one["careers"][0] for one in crowd} == set(RULES.origins)
    assert {id for one in crowd for id in one["careers"][1:]} == set(RULES.careers)
    assert {one["trait"] for one in crowd} == {it.id for it in in_force(RULES.traits)}
    held = {
        key: {id for one in crowd for id in one[key]} for key in ("skills", "exploits", "grafts")
    }
    assert held["grafts"] == {it.id for it in in_force(RULES.grafts) if it.weight}
    # Five grades never make anyone old, and a few skills are too rare to be sure of.
    assert held["exploits"] == {it.id for it in in_force(RULES.exploits) if it.of != "term:old"}
    assert len(held["skills"]) > 0.98 * len(in_force(RULES.skills))


@pytest.mark.sweep
def test_a_careers_years_are_rolled_fairly(crowd):
    years = [grade["years"] for one in crowd for grade in one["life"] if grade["career"] == "actor"]
    assert_fits(years, dict.fromkeys(range(1, 7), 1 / 6))


def test_generated_lives_hang_together(crowd):
    def share(test):
        return sum(map(test, crowd)) / len(crowd)

    def related(one):
        circles = [set(RULES.careers[id].circles) for id in one["careers"][1:]]
        return sum(bool(a & b) for a, b in pairwise(circles)) >= 2

    assert share(lambda one: one["choices"]["ambition"] in one["careers"]) > 0.85
    assert share(lambda one: max(one["skills"].values()) >= 3) > 0.85
    assert share(lambda one: len(one["skills"].keys() & RULES.weapon_skills) > 2) < 0.15
    assert share(related) > 0.6
    assert share(lambda one: any(attack["skill"] for attack in one["attacks"])) > 0.7


def test_a_descriptor_is_a_good_sentence(crowd):
    shape = r"(An (?=[aeiou])|A (?![aeiou]))(young, )?[a-z-]+ "
    shape += "(human|Mutant|Chosen|Augmented) .+ who .+"
    for one in crowd:
        assert re.fullmatch(shape, one["descriptor"])
        assert ("young, " in one["descriptor"]) == (
            one["age"] < (42 if "longevity" in one["grafts"] else 21)
        )


@settings(max_examples=tries(8, 40))
@given(data=st.data())
def test_whatever_a_player_picks_from_the_menus_is_legal(data):
    choices = {}
    for step in GAME.steps:
        if step.applies(choices) and step.control == "pick":
            choices[step.id] = data.draw(st.sampled_from(step.options(choices))).value
        elif step.applies(choices):
            choices[step.id] = step.roll(choices, Chance(str(choices), step.id))
    character = checked(making.assemble(GAME, "", choices))
    assert character["name"] in to_markdown(GAME.sheet(character))


def test_the_worked_example():
    nora = make(NORA | {"trait": "deadeye", "described-as": "spy", "armour": "none"})
    assert nora["descriptor"] == "A deadeye human spy who mends antique watches"
    assert (nora["age"], nora["attributes"]["agi"], nora["skills"]["pistols"]) == (29, 10, 3)
    assert sum(nora["skills"].values()) == 13
    assert nora["defenses"]["ranged"] == 18
    assert nora["speeds"]["climb"] == nora["speed"] == 6
    assert nora["jump"] == {
        "across": {"standing": 10, "run_up": 20},
        "up": {"standing": 1, "run_up": 3},
    }
    gun = nora["attacks"][0]
    assert (gun["weapon"], gun["quality"], gun["pool"]) == ("walther-ppk", "high", 5)
    assert (gun["damage"], nora["attacks"][-1]["damage"]) == ("3d6+2", "1d6+2")


def test_the_books_descriptors():
    ben = early(5, boost_1="cha", boost_2="log", trait="suave", hook="who likes to drink")
    ben |= {"exploit-4": "spy-off-the-grid", "described-as": "spy"}
    # Intuition would outgrow Charisma on Nora's path.
    ben |= {
        "career-2": "socialite",
        "skills-2": ["bluffing", "carousing"],
        "exploit-2": "iron-will",
    }
    ben |= {"skills-1": ["stealth", "bluffing"], "exploit-3": "burglar-catburglar"}
    assert make(ben)["descriptor"] == "A suave human spy who likes to drink"

    alejandra = {"heritage": "augmented", "hook": "loves automobiles", "trait": "nimble"}
    alejandra |= {id: NORA[id] for id in ("career-1", "skills-1", "dice-1")}
    for number in range(2, 6):
        alejandra |= {f"career-{number}": "burglar", f"exploit-{number}": "burglar-grand-heist"}
        alejandra[f"dice-{number}"] = {"years": 3, "exploit": 10}
    assert make(alejandra)["descriptor"] == "A nimble Augmented burglar who loves automobiles"


def test_the_longest_career_is_described_as_former():
    brief = NORA | {"dice-4": {"years": 1}, "dice-5": {"years": 1}, "described-as": "burglar"}
    assert " ex-burglar who " in make(brief)["descriptor"]


@pytest.mark.parametrize(
    ("step", "choices"),
    [
        ("career-2", early(1, career_2="soldier")),  # No boot camp.
        ("career-2", early(1, career_2="sniper")),  # Stealth, but no rifles.
        ("career-4", early(3, career_4="student")),  # She is 21.
        ("exploit-2", early(1, career_2="burglar", exploit_2="burglar-climber")),
        ("exploit-3", early(2, career_3="burglar", exploit_3="burglar-catburglar")),
        ("exploit-2", early(1, career_2="burglar", exploit_2="spy-monologue")),
        ("skills-2", early(1, career_2="burglar", skills_2=["stealth", "stealth"])),
        ("universal-exploit", early(5, universal_exploit="bearhug")),
        ("trait", early(5, trait="massive")),
        ("weapon", early(5, weapon="oicw-assault-rifle")),
        ("gear", early(5, gear={"binoculars": 9, "compass": 9})),
    ],
)
def test_what_the_rules_forbid_is_refused(step, choices):
    with pytest.raises(InputError, match=f"^{step}:"):
        make(choices)


def test_an_actors_award_adds_reputation():
    def actor(roll):
        dice = {"years": 2, "career": roll, "prize": 6}
        return make(early(4, career_5="actor", exploit_5="actor-catchphrase", dice_5=dice))

    assert actor(6)["attributes"]["rep"] == actor(5)["attributes"]["rep"] + 1
    assert actor(6)["life"][-1]["events"] == ["won an award: an Oscar"]


def test_a_captured_guerrilla_goes_to_prison_next():
    fighter = early(1, career_2="guerrilla-fighter", exploit_2="guerrilla-fighter-blend-in")
    fighter["heritage-skills"] = ["survival", "rifles", "driving"]
    assert make(fighter | {"dice-2": {"years": 1, "career": 2}})["careers"][2] == "prisoner"
    assert make(fighter | {"dice-2": {"years": 1, "career": 3}, "career-3": "spy"})


def test_three_degrees_make_a_consultant():
    path = early(1, picks_2=["medicine"], career_5="medic", exploit_5="medic-consultant")
    for number, degree in enumerate(["bachelor", "masters", "doctorate"], 2):
        path |= {f"career-{number}": "college", f"exploit-{number}": f"college-{degree}"}
    doctor = make(path)
    assert doctor["skills"]["medicine"] >= 6
    assert doctor["starting_money"] > 1000


def test_an_origin_ends_at_twelve_or_later():
    made = {"career-1": "experiment", "dice-1": {"years": 1}}
    assert make(made | {"career-2": "student"})["life"][1]["began"] == 12
    assert make(made | {"career-2": "drifter"})["life"][1]["began"] == 17


def test_locking_an_ambition_leaves_the_rest_free():
    old = choosing.choose(GAME.steps, "", make({})["choices"], (), "ambition", ["spy"])
    lives = [choosing.renew(GAME.steps, str(seed), old, {"ambition"}) for seed in range(20)]
    assert sum("spy" in GAME.finish(life)["careers"] for life in lives) >= 15
    assert len({life["career-1"] for life in lives}) > 3


def test_a_party_has_no_two_in_the_same_job():
    party = making.party(GAME, "team", 6)
    assert len({member["careers"][-1] for member in party}) == 6


def test_a_heavy_weapon_costs_the_weak_a_die():
    def pool(weapon):
        return make(NORA | {"weapon": weapon})["attacks"][1]["pool"]

    # A heavy weapon also rolls her two dice of STR, and not her four of AGI.
    assert (pool("club"), pool("tetsubo")) == (4, 1)


def test_a_life_is_the_same_whatever_came_before_it_and_however_its_choices_are_ordered(crowd):
    for one in crowd[:40]:
        for choices in (dict(sorted(one["choices"].items())), one["choices"]):
            assert making.assemble(GAME, one["seed"], choices) == one
