import re
from math import ceil

import pytest

from rollbook import games
from rollbook.core.campaigns.fights import foes_in
from rollbook.core.characters import making
from tests.campaigns.gm import Gm
from tests.support import assert_fits, blank

NAHUAL, WOAH, NOW, SHADOWS = map(games.load, ("nahual", "woah", "now", "shadows"))
WITH_TURNS = pytest.mark.parametrize("game_id", ["woah", "now", "shadows"])


def scores(gm):
    it = gm.campaign
    return [it["standings"][id]["initiative"] for id in it["places"]]


def acting(gm):
    return gm.order[gm.campaign["places"].index(gm.campaign["acting"])]


def test_four_of_a_foe_come_at_once_and_are_told_apart(game):
    gm, foe = Gm.of(game), foes_in(game.rules)[0]
    gm.add(foe.id, 4)
    gm.add(foe.id, 2)
    assert gm.order == [f"{foe.name} {number}" for number in range(1, 7)]


def test_every_foe_can_make_each_of_its_attacks(game):
    gm = Gm.of(game, 2)
    for foe in ("", *(it.id for it in foes_in(game.rules))):
        (id,) = gm.add(foe)
        attacks = gm.find(".//button[starts-with(@value, 'aim:')]/@value")
        assert attacks, foe
        for attack in attacks:
            said = gm.do(f"attack:{attack.removeprefix('aim:')}:pc1")
            assert gm.party["pc1"].character["name"] in said
        gm.do(f"remove:{id}")


@WITH_TURNS
def test_initiative_seats_the_party_and_sorts_everyone_from_the_highest(game_id):
    gm = Gm.of(game := games.load(game_id), 4)
    gm.add(foes_in(game.rules)[0].id, 4)
    for _ in range(5):
        gm.do("initiative")
        ranks = [[it["score"], *it["ties"]] for it in scores(gm)]
        assert (len(ranks), ranks) == (8, sorted(ranks, reverse=True))
        assert (gm.campaign["round"], acting(gm)) == (1, gm.order[0])


@WITH_TURNS
def test_a_foe_at_0_is_skipped_and_the_round_counts_on(game_id):
    gm = Gm.of(game := games.load(game_id), 2)
    out, _ = gm.add(foes_in(game.rules)[0].id, 2)
    gm.set(f"foes/{out}/health", 0)
    assert gm.log[-1]["journal"] == "fell"
    gm.do("initiative")
    turns = []
    for _ in range(9):
        turns.append((gm.campaign["round"], gm.campaign["acting"]))
        gm.do("next")
    assert [round for round, _ in turns] == [1, 1, 1, 2, 2, 2, 3, 3, 3]
    assert len(set(turns)) == 9
    assert out not in dict(map(reversed, turns))


@WITH_TURNS
def test_a_typed_score_and_a_latecomer_take_their_places(game_id):
    gm = Gm.of(game := games.load(game_id), 3)
    gm.do("initiative")
    last, name = gm.campaign["places"][-1], gm.order[-1]
    gm.do(f"set-initiative:{last}", **{f"initiative:{last}": 99})
    assert gm.order[0] == acting(gm) == name
    gm.add(foes_in(game.rules)[0].id, 3)
    totals = [it["score"] for it in scores(gm)]
    assert totals == sorted(totals, reverse=True)
    gm.do(f"later:{last}")
    assert gm.order[1] == name


def test_a_condition_stays_until_it_is_lifted(game):
    gm = Gm.of(game)
    (id,) = gm.add("")
    gm.do(f"condition:{id}", **{f"condition:{id}": "On fire: badly"})
    (lift,) = gm.find(".//button[starts-with(@value, 'lift:')]/@value")
    assert gm.do(lift) == "Foe: no longer On fire: badly."
    assert "On fire" not in gm.html


def test_foes_are_put_by_as_an_encounter_and_come_back_whole(game):
    gm = Gm.of(game)
    gm.add(foes_in(game.rules)[0].id, 3)
    foes = list(gm.campaign["foes"].values())
    gm.do("put-by", encounter="Ambush")
    assert gm.order == []
    gm.do(f"encounter:{next(iter(gm.campaign['encounters']))}")
    assert list(gm.campaign["foes"].values()) == foes


def test_nahual_shows_no_turns_and_its_foes_deal_their_harm_without_dice():
    gm = Gm.of(NAHUAL, 2)
    (id,) = gm.add("don-evaristo")
    assert not re.search('value="(next|initiative|add-party|earlier:.*)"|Round', gm.html)
    gm.party["pc0"] = type(gm.party["pc0"])(gm.party["pc0"].character | {"moves": []})
    gm.do(f"attack:{id}:harm:pc0")
    assert "wounds" not in gm.party["pc0"].play
    gm.do("apply")
    assert gm.party["pc0"].play["wounds"] == 3
    assert "error" in gm.attempt("apply")


@pytest.mark.parametrize(("refused", "can_apply"), [("apply", False), ("meter:up:pc0", True)])
def test_a_blow_whose_undo_was_refused_cant_be_applied_again(refused, can_apply):
    gm = Gm.of(NAHUAL, 2)
    (id,) = gm.add("don-evaristo")
    gm.do(f"attack:{id}:harm:pc0")
    tap = gm.attempt(refused)["entry"]["sent"]["action"]
    gm.do("undo")
    assert gm.do("stands:pc0", tap=tap, line="Ana: 3 Wounds.").endswith("on. Ana: 3 Wounds.")
    assert bool(gm.find("//button[@value='apply']")) == can_apply


def test_woahs_cards_come_from_one_pack_and_a_lead_keeps_the_one_they_spent():
    first, second = making.party(WOAH, "gm", 2)
    gm = Gm(blank(WOAH, "screen"), first | {"play": {"initiative": 7}}, second)
    gm.add("writs", 20)
    gm.add("writs", 20)
    gm.do("initiative")
    cards = [it["shown"] for it in scores(gm)]
    assert len(set(cards)) == 42
    sevens = [name for name, it in zip(gm.order, scores(gm), strict=True) if it["score"] == 7]
    assert first["name"] in sevens[:2]
    assert sevens[-1].startswith("The Writs")


def test_a_woah_foe_calls_for_a_test_whose_failure_fills_a_box():
    gm = Gm.of(WOAH, 2)
    (id,), lead = gm.add("grout"), gm.party["pc0"]
    at = f"{lead.character['attributes']['toughness'] - 1:+}".replace("-", "−")
    assert f"Kick Butt, at Toughness {at}" in gm.do(f"attack:{id}:0:pc0")
    gm.do("apply")
    assert lead.play["adversity"] == ["Flattened"]
    gm.do("meter:down:pc0")
    assert lead.play["adversity"] == []
    for _ in range(lead.character["hit_boxes"]):
        gm.do("meter:up:pc0")
    gm.do(f"attack:{id}:0:pc0")
    assert "error" in gm.attempt("apply")


def test_a_now_foe_rolls_its_pool_against_the_right_defense_and_soak_comes_off():
    hero = making.generate(NOW, "gm") | {"health": 900}
    hero["defenses"] = {"melee": 9, "ranged": 13, "mental": 30, "vital": 30}
    gm, hits = Gm(blank(NOW, "screen"), hero), 0
    (id,), theirs = gm.add("hired-muscle"), gm.party["pc0"]
    for attack, defense in [("bat", 9), ("revolver", 13)] * 12:
        said, was = gm.do(f"attack:{id}:{attack}:pc0"), theirs.play.get("health", 900)
        dice = list(map(int, re.search(rf"against {defense} \[(.*)\]", said)[1].split()))
        is_hit = sum(dice) >= defense
        assert (len(dice), bool(gm.campaign["blow"]["label"])) == (3, is_hit)
        if is_hit:
            hits += 1
            fields, bonus = gm.campaign["blow"]["fields"], {"bat": 2, "revolver": 1}[attack]
            damage, sixes = int(fields["damage"][0]), int(fields["sixes"][0])
            assert 2 <= damage - bonus <= 12
            gm.do("apply")
            assert was - theirs.play["health"] == max(damage - hero["soak"], sixes)
    assert hits > 5


def test_nows_initiative_throws_each_ones_own_dice():
    gm = Gm.of(NOW, 2)
    gm.add("hornet")
    gm.do("initiative")
    pools = {it.character["name"]: it.character["initiative"] for it in gm.party.values()}
    for name, it in zip(gm.order, scores(gm), strict=True):
        dice = list(map(int, it["shown"].split()))
        assert (len(dice), sum(dice)) == (pools.get(name, 3), it["score"])


@pytest.mark.parametrize(
    ("foe", "roll", "target", "lost", "amount"),
    [
        ("tallowed", 0, 5, "hit_points", lambda effect: ceil(effect / 2)),
        ("marsh-hound", 0, 7, "hit_points", lambda effect: effect),
        ("mr-sallow", 1, 5, "hit_points", lambda effect: effect + 3),
        ("guest", 0, 10, "life_force", lambda effect: effect),
    ],
)
def test_in_shadows_the_rounds_roll_is_the_attack(foe, roll, target, lost, amount):
    life = making.generate(SHADOWS, "gm") | {"hit_points": 500, "life_force": 500}
    gm, outcomes = Gm(blank(SHADOWS, "screen"), life), []
    (id,), theirs = gm.add(foe), gm.party["pc0"]
    gm.do("initiative")
    for _ in range(15):
        total, was = gm.campaign["standings"][id]["initiative"]["score"], theirs.character[lost]
        assert f"{total} against {target}" in gm.do(f"attack:{id}:{roll}:pc0")
        outcomes.append(bool(gm.campaign["blow"]["label"]))
        assert outcomes[-1] == (total <= target)
        if outcomes[-1]:
            gm.do("apply")
            assert was - theirs.character[lost] == amount(total)
        gm.do("next")
        gm.do("next")
    assert gm.campaign["round"] == 16
    assert_fits(outcomes, {True: (chance := (4 * target - 6) / 40), False: 1 - chance})


def test_harm_marked_on_the_screen_reaches_the_sheet_and_the_journal_says_who_fell(game):
    gm, way = Gm.of(game, 2), "up" if game.id in ("nahual", "woah") else "down"
    untouched = gm.party["pc1"].data
    if way == "down":
        gm.do("meter-to:pc0", **{"meter:pc0": 3})
    while not gm.log or gm.log[-1]["journal"] != "fell":
        assert len(gm.log) < 9
        gm.do(f"meter:{way}:pc0")
    assert gm.log[-1]["text"].startswith(gm.party["pc0"].character["name"])
    assert len(gm.find(".//*[contains(@class, 'rb-member--down')]")) == 1
    assert gm.party["pc1"].data == untouched


def test_the_screen_shows_what_each_game_presses_on(game):
    gm = Gm.of(game, 3)
    it, card = gm.party["pc0"].character, gm.find(".//*[@id='rb-member-pc0']")[0].text_content()
    wanted = {
        "nahual": lambda: [it["belief"], it["labels"][it["vice"]], *it["bonds"]],
        "woah": lambda: [tag["text"] for tag in it["tags"]],
        "now": lambda: [f"{id.capitalize()} {number}" for id, number in it["defenses"].items()],
        "shadows": lambda: [it["dread"]],
    }
    assert [words for words in wanted[game.id]() if words not in card] == []


def test_the_order_has_ends_and_loses_whoever_has_left_the_party():
    gm = Gm.of(games.load("now"), 3)
    gm.do("initiative")
    before, places = gm.order, gm.campaign["places"]
    gm.do(f"earlier:{places[0]}")
    gm.do(f"later:{places[-1]}")
    assert gm.order == before
    gone = gm.party.pop("pc0").character["name"]
    gm.do("initiative")
    assert sorted([*gm.order, gone]) == sorted(before)


@WITH_TURNS
def test_a_character_who_is_renamed_in_a_fight_is_called_by_the_new_name(game_id):
    gm = Gm.of(games.load(game_id), 2)
    gm.do("initiative")
    gm.party["pc0"].set("name", "Imogen")
    assert "Imogen" in " ".join(gm.do("next") for _ in range(2))


DEATHS = {"nahual": ("play/wounds", 99), "now": ("play/dead", "on"), "shadows": ("life_force", 0)}
FALLS = {"nahual": ("play/wounds", 7), "now": ("play/health", 0), "shadows": ("hit_points", 0)}


@pytest.mark.parametrize("game_id", DEATHS)
def test_a_death_is_news_even_of_someone_who_was_down(game_id):
    sheet = Gm.of(games.load(game_id), 2).party["pc0"]
    listed = []
    for path, value in (FALLS[game_id], DEATHS[game_id]):
        reply = sheet.attempt(f"set:{path}", **{f"value:{path}": value})
        assert reply["entry"]["journal"] == "fell"
        listed.append(reply["state"]["concept"].startswith("Dead. "))
    assert listed == [False, True]


@pytest.mark.parametrize("game_id", ["now", "shadows"])
def test_the_dead_get_no_turn_and_join_no_fight(game_id):
    gm = Gm.of(games.load(game_id), 2)
    living = gm.party["pc1"].character["name"]
    gm.do("initiative")
    gm.party["pc0"].set(*DEATHS[game_id])
    assert gm.find(".//li//span[@class='rb-effect']/text()") == ["Dead"]
    for _ in range(3):
        gm.do("next")
        assert acting(gm) == living
    for action in ("end-fight", "add-party", "initiative"):
        gm.do(action)
    assert gm.order == [living]


def test_a_foe_aims_at_the_living_who_are_in_the_fight():
    gm = Gm.of(NOW, 3)
    gm.add(foes_in(NOW.rules)[0].id)
    for action in ("add-party:pc1", "add-party:pc2"):
        gm.do(action)
    gm.party["pc2"].set(*DEATHS["now"])
    gm.do(gm.find(".//button[starts-with(@value, 'aim:')]/@value")[0])
    targets = gm.find(".//button[starts-with(@value, 'attack:')]/@value")
    assert [it.rpartition(":")[2] for it in targets] == ["pc1"]
