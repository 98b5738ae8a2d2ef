"""Buying and selling in play. The prices are the book's, and Goro has $115."""

from random import Random

import pytest

from rollbook import games
from tests.games.now.hero import sit
from tests.mashing import controls
from tests.support import ask

RULES = games.load("now").rules
GLOCK = "attacks:0:glock-17"


def selling(seat, id):
    return next(it for it in controls(seat.html)[0] if it.startswith("sell:") and it.endswith(id))


def test_what_can_not_be_paid_for_is_refused_unless_it_was_found():
    seat = sit(money=21)
    assert "costs $3,500, and you have $21" in seat.attempt("buy:weapon:m2hb-browning")["error"]
    seat.do("buy:weapon:m2hb-browning", found="on")
    assert (seat.character["money"], seat.character["attacks"][0]["weapon"]) == (
        21,
        "m2hb-browning",
    )


def test_prices_are_to_the_cent_and_a_sale_fetches_half():
    seat = sit()
    for _ in range(3):
        seat.do("buy:gear:candle")
    assert (seat.character["money"], seat.character["gear"]) == (114.4, {"candle": 3})
    assert "for $0.10, making $114.50" in seat.do(selling(seat, "candle"))
    assert seat.character["gear"] == {"candle": 2}


def test_quality_triples_a_price_and_adds_100_and_a_fence_gets_three_quarters():
    seat = sit(money=300, exploits=["smuggler-fence"])
    seat.do("buy:armour:mesh-lining", quality="high")  # $50.
    assert (seat.character["money"], seat.character["soak"]) == (50, 4)
    seat.do(selling(seat, "mesh-lining"))
    assert (seat.character["money"], seat.character["soak"]) == (237.5, 0)
    seat.do("put-on:spare_armour:0:padded-armour")
    assert (seat.character["soak"], seat.character["spare_armour"]) == (3, [])


def test_a_lent_weapon_is_not_for_sale():
    seat = sit()
    seat.set("attacks/0/lent", "on")
    assert "not yours to sell" in seat.objection("sell:attacks:0:glock-17")


def test_a_sale_from_a_stale_page_sells_nothing_else():
    seat = sit()
    seat.do("sell:attacks:0:glock-17")
    assert "no longer on the page" in seat.attempt("sell:attacks:0:glock-17")["error"]


@pytest.mark.parametrize(
    ("typed", "cash"),
    [
        ("21.5", 21.5),
        ("$1,200", 1200),
        ("+20", 135),
        ("$115 − 0.05", 114.95),
        ("＄１０", 10),
        ("0", 0),
    ],
)
def test_cash_is_typed_as_a_sum_or_a_change(typed, cash):
    seat = sit()
    seat.do("cash", cash=typed)
    assert seat.character["money"] == cash


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("21,50", "not a sum"), ("", "not a sum"), ("1.005", "not a sum"), ("-200", "you have $115")],
)
def test_cash_that_could_be_misread_is_refused(typed, cause):
    assert cause in sit().attempt("cash", cash=typed)["error"]


def test_cash_and_weight_add_up_over_any_shopping():
    seat, random = sit(money=1_000_000, attacks=[], armour=None), Random(3)
    bought = random.choices(
        [*RULES.weapons.values(), *RULES.armour.values(), *RULES.gear.values()], k=15
    )
    for item in bought:
        seat.do(f"buy:{item.key}")
    assert seat.character["money"] == pytest.approx(
        1_000_000 - sum(it.cost for it in bought), abs=0.001
    )
    assert f"<b>{round(sum(it.weight for it in bought), 1):g} lb</b>" in seat.html


def test_everything_for_sale_is_on_a_shelf_and_can_be_looked_for():
    seat = sit()

    def offered(**viewer):
        reply = ask("now", "character", "show", {"data": seat.data}, unfolded=["shop"], **viewer)
        actions, fields = controls(reply["slots"]["sheet"])
        return {it.removeprefix("buy:") for it in actions if it.startswith("buy:")}, fields["shelf"]

    stock = {it.key for shelf in (RULES.weapons, RULES.armour, RULES.gear) for it in shelf.values()}
    assert set().union(*(offered(shelf=it)[0] for it in offered()[1])) == stock
    assert offered(looking_for=" GLOCK  17")[0] == {"weapon:glock-17"}


def test_a_customisation_is_priced_by_the_quality_of_what_it_is_on():
    seat = sit(money=1000)
    seat.set("attacks/0/quality", "exceptional")
    reach = seat.character["attacks"][0]["range"]
    assert "Scope, for $750, leaving $250" in seat.do(f"fit:scope:{GLOCK}")  # 5 × $100 + $250.
    assert seat.character["attacks"][0]["customisations"] == ["scope"]
    assert seat.character["attacks"][0]["range"] > reach
    assert "Already fitted" in seat.attempt(f"fit:scope:{GLOCK}")["error"]
    assert "you have $250" in seat.attempt(f"fit:illuminator:{GLOCK}")["error"]


def test_a_small_gun_has_two_slots_and_ammunition_takes_none():
    seat = sit(money=1000)
    for id in ("scope", "illuminator", "hollow-point", "hollow-point"):
        seat.do(f"fit:{id}:{GLOCK}")
    assert seat.character["money"] == 1000 - 100 - 50 - 2 * 100
    assert seat.character["attacks"][0]["customisations"] == [
        "scope",
        "illuminator",
        "hollow-point",
    ]
    assert "room for only 2 customisations" in seat.objection(f"fit:laser-sight:{GLOCK}")
    assert seat.character["money"] == 650
    seat.do(f"sell:{GLOCK}")
    assert seat.character["money"] == 650 + (RULES.weapons["glock-17"].cost + 100 + 50) / 2


def test_a_customisation_goes_only_on_what_it_is_for():
    seat = sit()
    assert "Only for a weapon" in seat.attempt("fit:scope:armour:0:padded-armour")["error"]
    seat.do("buy:weapon:club", found="on")
    assert "ballistic gun" in seat.objection("fit:hollow-point:attacks:0:club")
    assert "that shoots" in seat.objection("fit:scope:attacks:0:club")
    assert "heavy weapon" in seat.objection("fit:vented:attacks:1:glock-17")
    assert "no longer" in seat.attempt("buy:customisation:scope")["error"]


@pytest.mark.parametrize(
    ("id", "gun", "sort"),
    [
        ("suppressor", "mossberg", "a shotgun"),
        ("suppressor", "sawed-off-shotgun", "a shotgun"),
        ("suppressor", "colt-python", "a revolver"),
        ("rubber-bullets", "uzi", "an automatic"),
    ],
)
def test_a_gun_that_the_text_rules_out_takes_it_only_if_the_table_overrules(id, gun, sort):
    seat = sit()
    seat.do(f"fit:{id}:{GLOCK}", found="on")
    seat.do(f"buy:weapon:{gun}", found="on")
    at = [it["weapon"] for it in seat.character["attacks"]].index(gun)
    fit = f"fit:{id}:attacks:{at}:{gun}"
    assert f"Not for {sort}" in seat.objection(fit, found="on")
    seat.do(f"overrule:{fit}", found="on")
    assert seat.character["attacks"][at]["customisations"] == [id]


def test_every_customisation_is_offered_for_a_gun_or_for_armour():
    seat, offered = sit(), set()
    seat.do("buy:weapon:m2hb-browning", found="on")
    for key in ("attacks:0:m2hb-browning", "armour:0:padded-armour"):
        viewer = {"unfolded": ["shop"], "shelf": "customisation", "customised": key}
        reply = ask("now", "character", "show", {"data": seat.data}, **viewer)
        actions = controls(reply["slots"]["sheet"])[0]
        offered |= {it.split(":")[1] for it in actions if it.startswith("fit:")}
    assert offered == set(RULES.customisations)
