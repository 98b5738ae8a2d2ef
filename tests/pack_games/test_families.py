"""Three families of game, and one with no attributes. The expected values are counted here."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rollbook.core.characters import checking, making
from rollbook.core.inputs.forms import Form
from tests.campaigns.gm import Gm
from tests.pack_games.shelf import PLACES
from tests.support import Seat, ask, own_numbers

SEEDS = [str(it) for it in range(1000)]


def counted(sides, dice, outcome):
    counts = Counter(outcome(*it) for it in product(range(1, sides + 1), repeat=dice))
    return {id: Fraction(ways, sides**dice) for id, ways in counts.items()}


def odds(game, **options):
    return {id: it for id, it in game.odds(Form.of(**options)).items() if it}


def seat(game, **changes):
    play = {"real_dice": True, "meters": changes.pop("meters", {})}
    return Seat(making.generate(game, "") | {"moves": [], "play": play} | changes)


def throw(sheet, action, dice):
    sheet.do(action)
    return sheet.do("count", dice=dice)


@pytest.mark.parametrize(
    ("score", "sips", "helped"), [*product(range(-2, 4), (0, 2), (False, True))]
)
def test_the_odds_of_2d6_plus_a_stat(own, score, sips, helped):
    def outcome(*dice):
        total = sum(sorted(dice)[-2:]) + score + sips
        return "success" if total >= 10 else "mixed" if total >= 7 else "miss"

    given = {"move": "open-a-door", "nerve": score, "sips": sips, "helped": helped}
    assert odds(own["doors"], **given) == counted(6, 2 + helped, outcome)


@pytest.mark.parametrize(("edge", "bane"), [*product((False, True), repeat=2)])
def test_the_odds_of_a_d20_at_or_under_a_stat(own, edge, bane):
    for score in (0, 1, 7, 19, 22):

        def outcome(first, second, score=score):
            die = first if edge == bane else (min if edge else max)(first, second)
            return "success" if die == 1 or die <= min(score, 19) else "failure"

        assert odds(own["under"], score=score, edge=edge, bane=bane) == counted(20, 2, outcome)


@pytest.mark.parametrize(("score", "push"), [*product(range(5), (False, True))])
def test_the_odds_of_a_pool_read_by_its_highest_die(own, score, push):
    def outcome(*dice):
        kept = dice if score + push else [min(dice)]
        if kept.count(6) > 1:
            return "critical"
        return {6: "success", 5: "partial", 4: "partial"}.get(max(kept), "failure")

    assert odds(own["pool"], score=score, push=push) == counted(6, score + push or 2, outcome)


@pytest.mark.parametrize(("score", "stress", "needed"), [*product((0, 1, 3), range(3), (1, 2))])
def test_the_odds_of_a_pool_read_by_its_hits_with_stress(own, score, stress, needed):
    def outcome(*dice):
        if 1 in dice[score:]:
            return "panic"
        return "success" if sum(it >= 5 for it in dice[:score]) >= needed else "failure"

    given = {"roll": "ordeal", "score": score, "stress": stress, "needed": needed}
    assert odds(own["pool"], **given) == counted(6, score + stress, outcome)


def test_a_thousand_members_of_staff_are_legal(own):
    knacks = {
        "porter": ({"ring-of-keys", "seen-worse"}, {"torch": 1, "doorstop": 1}),
        "scholar": ({"footnote", "dead-languages"}, {"torch": 1, "chalk": 1}),
        "stowaway": ({"never-here", "native"}, {"biscuits": 1}),
    }
    seen = set()
    for it in (making.generate(own["doors"], seed) for seed in SEEDS):
        (playbook,), (move,) = it["playbooks"], it["moves"]
        assert (move in knacks[playbook][0], it["gear"]) == (True, knacks[playbook][1])
        assert sorted(it["attributes"].values()) == [-1, 0, 1]
        seen.add((move, *it["attributes"].values()))
    assert len(seen) == 6 * 6


def test_a_thousand_mice_are_legal(own):
    slots = {"sack": 1, "club": 1, "quill": 0, "mail": 3, "ladder": 3, "rope": 2, "lamp": 1}
    kits = set()
    for it in (making.generate(own["under"], seed) for seed in SEEDS):
        scores, is_miller = it["attributes"], it["playbooks"] == ["miller"]
        rolled = (scores["str"] - is_miller, scores["dex"], scores["wil"])
        assert all(3 <= score <= 18 for score in rolled)
        assert 1 <= scores["grit"] <= 6
        most = scores["grit"] + scores["str"] // 4 + (not is_miller)
        assert it["derived"] == {"max-hp": most, "armour": int("mail" in it["gear"])}
        assert sum(map(slots.get, it["gear"])) <= max(6, scores["str"] // 2)
        kits.add(kit := frozenset(it["gear"]) - {"sack", "club", "quill"})
        assert len(kit) == 2
    assert len(kits) == 6


def test_a_thousand_lamplighters_are_legal(own):
    each = {tuple(making.generate(own["pool"], seed)["attributes"].values()) for seed in SEEDS}
    assert each == {it for it in product(range(3), repeat=3) if sum(it) == 4}


@pytest.mark.parametrize("id", PLACES)
def test_check_passes_what_is_generated_and_not_what_is_changed(own, id):
    made = json.loads(json.dumps(making.generate(own[id], "a")))
    assert list(checking.problems(own[id], made)) == []
    assert list(checking.problems(own[id], made | {"attributes": {"luck": 9}}))


def test_tea_that_is_spent_after_a_miss_takes_back_its_fright(own):
    sheet = seat(own["doors"], attributes={"nerve": 1, "wits": 0, "manners": -1})
    said = throw(sheet, "move:1:closing-time", "2 3")
    assert said == "Closing time (Nerve). Miss: 2d6+1 [2 3] = 6. Fright 0 → 1."
    assert "Mixed: 2d6+2 [2 3] = 7." in sheet.do("amend:1:sips")
    assert sheet.play["meters"] == {"fright": 0, "tea": 1}
    sheet.do("amend:1:sips")
    assert "Tea is at 0" in sheet.objection("amend:1:sips")


def test_an_outcome_can_help_the_next_roll_and_only_that(own):
    sheet = seat(own["doors"])
    throw(sheet, "move:0:check-the-catalogue", "6 6")
    assert ["throw 3 dice" in sheet.do("test:wits") for _ in range(2)] == [True, False]


def test_a_move_with_no_roll_stops_at_the_ends_of_its_meters(own):
    sheet = seat(own["doors"])
    for _ in range(2):
        sheet.do("do:put-the-kettle-on")
    assert sheet.play["meters"] == {"fright": 0, "tea": 3}


def test_hit_points_armour_and_slots_follow_the_sheet(own):
    scores = {"str": 12, "dex": 9, "wil": 9, "grit": 2}
    sheet = seat(own["under"], attributes=scores, playbooks=["miller"], gear={"ladder": 1})
    assert "Success: 1d20 [12] = 12" in throw(sheet, "test:str", "12")
    sheet.do("take", item="mail")
    assert sheet.do("harm", amount=3) == "3 harm, less 1 for armour. HP 5 → 3."
    assert "Load is" not in sheet.html
    sheet.do("gear-add", thing="A crumb")
    assert "Load is 7, and the rules allow no more than 6" in sheet.html
    sheet.do("heal", amount=9)
    sheet.do("harm", amount=6)
    assert "You are down" in sheet.html
    assert own_numbers("roll", sheet.character, roll="save")["score"] == "12"


def test_stress_adds_dice_of_its_own_and_a_one_among_them_is_panic(own):
    sheet = seat(own["pool"], attributes={"sneak": 0, "scrap": 1, "sway": 1})
    sheet.do("plan:1:push")
    assert "Partial: 1d6 [4]. Stress 0 → 2." in throw(sheet, "test:sneak", "4")
    assert "Panic" in throw(sheet, "move:0:hold-fast", "6 6 1 4")
    assert sheet.play["meters"] == {"stress": 0}


def test_a_game_with_no_attributes_spends_tokens(own):
    sheet = seat(own["tokens"])
    for _ in range(2):
        sheet.do("plan:1:spent")
    assert "Yes: 1d6+2 [3] = 5. Hope 3 → 1." in throw(sheet, "roll:try", "3")
    assert odds(own["tokens"], spent=1) == {"yes": Fraction(1, 2), "no": Fraction(1, 2)}


def test_a_foe_rolls_initiative_and_its_blow_meets_armour(own):
    mouse = making.generate(own["under"], "") | {
        "gear": {"mail": 1},
        "play": {"meters": {"hp": 30}},
    }
    gm = Gm(Gm.of(own["under"]).campaign, mouse)
    (stoat,) = gm.add("stoat")
    gm.do("initiative")
    assert gm.campaign["standings"][stoat]["initiative"]["score"] == 15
    harm = int(gm.do(f"attack:{stoat}:harm:pc0").partition(" harm")[0].split()[-1])
    gm.do("apply")
    assert (2 <= harm <= 7, gm.party["pc0"].play["meters"]["hp"]) == (True, 30 - harm + 1)


@pytest.mark.parametrize("id", PLACES)
def test_every_button_of_a_sheet_and_every_page_of_an_unbuilt_game_answers(own, id):
    sheet = Seat(making.generate(own[id], "a"))
    for action in sorted(
        set(re.findall(r'(?:<button[^>]* value|data-send)="([^"]+)"', sheet.html))
    ):
        if not action.startswith(("set:", "plan-to:", "gear-add")):
            reply = sheet.attempt(
                f"overrule:{action}", amount=1, item=next(iter(own[id].rules.gear), "")
            )
            assert "error" not in reply, action
    assert sheet.character["name"] in sheet.html
    for page in ("index", "generator", "party", "builder", "blank", "screen"):
        assert own[id].rules.about.name in ask(id, "page", page)["slots"]["page"]
    for widget, action in (
        ("party", "new"),
        ("generator", "new"),
        ("builder", "show"),
        ("lab", "chart"),
    ):
        assert ask(id, widget, action)["slots"]
