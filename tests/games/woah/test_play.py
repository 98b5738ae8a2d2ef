"""A lead's saved sheet. Every expected value is worked out from the rules by hand."""

import re

import pytest

from rollbook import games
from rollbook.core.chance.cards import PACK
from rollbook.core.characters import making
from tests.support import ROOT, Seat, ask, own_numbers, play_of, released

GAME = games.load("woah")
JUNO = making.generate(GAME, "") | {
    "name": "Juno",
    "attributes": {"toughness": 0, "agility": 1, "intellect": -1, "spirit": 0},
    "hit_boxes": 2,
    "tags": [
        {"kind": "background", "text": "Acrobat"},
        {"kind": "resource", "text": "Rope"},
        {"kind": "negative", "text": "Short fuse"},
    ],
}
# Juno's modifiers move a Club two steps at most, which changes none of these.
CARDS = {"success": "KC 2H", "partial": "5C 2H", "failure": "2C KH"}


def real(action, cards, **play):
    seat = Seat(JUNO | {"play": {"real_cards": True, **play}})
    seat.do(action)
    seat.do("real", dice=cards)
    return seat


def dealt(hand, pile, **play):
    discards = " ".join(it.code for it in PACK if it.code not in f"{hand} {pile}".split())
    return Seat(JUNO | {"play": {"hand": hand, "discards": discards, **play}})


def outcome(seat):
    return re.search(r'data-outcome="(\w+)"', seat.html)[1]


def tags(seat):
    return [tag["text"] for tag in seat.character["tags"]]


def test_the_first_test_deals_a_hand_and_a_new_session_gathers_the_discards():
    seat = Seat(JUNO)
    seat.do("test:agility")
    seat.do(f"play:{seat.play['hand'].split()[0]}")
    assert [len(seat.play[it].split()) for it in ("hand", "discards")] == [4, 2]
    assert "has its card" in seat.attempt(f"play:{seat.play['hand'].split()[0]}")["error"]
    seat.do("deal")
    assert [len(seat.play[it].split()) for it in ("hand", "discards")] == [5, 0]


def test_each_cards_chances_are_against_the_pile():
    seat = dealt("3H 9S", "2C 3C QC KC")
    seat.do("test:agility")
    # 3♥ is 3 − 1 + 1, and 9♠ is 9 + 1 + 1. Each reaches two of the four cards.
    assert re.findall(r'rb-chance">(\d+)', seat.html) == ["0", "50", "50", "50", "50", "0"]


def test_a_last_card_brings_a_refill_and_an_empty_pile_a_reshuffle():
    seat = dealt("3H 9S", "JC")
    seat.do("test:agility")
    assert "no longer in your hand" in seat.attempt("play:KS")["error"]
    assert "Discards reshuffled. New cards are drawn." in seat.do("play:9S")
    assert outcome(seat) == "success"
    hand = seat.play["hand"].split()
    assert (len(hand), "3H" in hand, seat.play["discards"]) == (5, True, "")


def test_a_joker_fails_even_a_king():
    seat = dealt("KS 2C 3C", "", jokers=True)
    seat.do("test:agility")
    assert "Catastrophic failure" in seat.do("play:KS")


def test_tags_help_and_range_count_before_and_after_the_turn():
    seat = dealt("8C 2C 3C", "10D")
    seat.do("test:agility")
    seat.do("tick:easier:Acrobat")
    assert "10 falls short of a Face (11), but matches the GM's 10" in seat.do("play:8C")
    for action, said in (
        ("add:help", "11 reaches a Face (11), and beats"),
        ("tick:harder:Acrobat", "9 falls short of a Face (11), and loses to"),
        ("tick:harder:Acrobat", "of 10 falls short"),
        ("add:easier", "of 11 reaches"),
        ("add:range", "of 10 falls short"),
        ("add:hindrance", "of 9 falls short"),
        ("add:harder", "of 8 falls short"),
        ("switch:intellect", "of 5 falls short"),  # −1 in place of +1, and the opposed suit.
    ):
        assert said in seat.do(action)
    assert (seat.play["hand"], "against 10♦" in seat.log[-1]["text"]) == ("2C 3C", True)


@pytest.mark.parametrize("result", CARDS)
@pytest.mark.parametrize("id", GAME.rules.moves)
def test_each_template_offers_its_options_and_no_more_picks_than_it_allows(id, result):
    seat, line = real(f"move:{id}", CARDS[result]), GAME.rules.moves[id].outcomes[result]
    assert outcome(seat) == result
    for action in re.findall(r'data-send="(choose:[^"]+)"', seat.html):
        seat.do(action)
    assert sorted(it.split("/")[0] for it in seat.play["roll"]["chosen"]) == sorted(
        menu for menu, count in line.pick.items() for _ in range(count)
    )


@pytest.mark.parametrize(
    ("move", "result", "pick", "cost", "boxes", "left"),
    [
        ("defy-danger", "failure", "", "adversity", ["Ow"], "Rope"),
        ("ritual", "failure", "bad/1", "adversity", ["Ow"], "Rope"),
        ("ritual", "partial", "bad/4", "negative-tag", [], "Rope Ow"),
        ("buy-stuff", "success", "catches/1", "negative-tag", [], "Rope Ow"),
        ("buy-stuff", "success", "catches/1", "resource:Rope", [], ""),
        ("run-away", "partial", "snags/1", "resource:Rope", [], ""),
    ],
)
def test_each_cost_is_offered_and_paid(move, result, pick, cost, boxes, left):
    seat = real(f"move:{move}", CARDS[result])
    if pick:
        seat.do(f"choose:{pick}")
    assert f'value="pay:{cost}"' in seat.html
    seat.do(f"pay:{cost}", cost="Ow")
    assert seat.play["adversity"] == boxes
    assert [it for it in tags(seat) if it not in ("Acrobat", "Short fuse")] == left.split()


def test_help_that_changes_the_consequence_takes_its_cost_back():
    seat = real("move:defy-danger", "5C 7H", adversity=["Bruised"])
    assert "the last: down" in seat.do("pay:adversity", cost="Winded")
    assert "taken back" in seat.do("add:help")
    assert (outcome(seat), seat.play["adversity"]) == ("partial", ["Bruised"])


def test_a_cost_is_taken_back_and_what_was_suffered_since_the_roll_stays():
    seat = real("move:defy-danger", "5C 7H")
    seat.do("pay:adversity", cost="Winded")
    seat.do("recover:Winded")
    seat.do("suffer", adversity="Bruised")
    seat.do("pay:adversity", cost="Cut")
    seat.do("add:help")
    assert (outcome(seat), seat.play["adversity"]) == ("partial", ["Bruised"])


def test_hit_boxes_hold_tags_that_count_and_all_full_is_down():
    seat = real("test:spirit", "QC 2H")
    assert "down" not in seat.do("suffer", adversity="Winded")
    assert "the last: down" in seat.do("suffer", adversity="Winded")
    assert play_of(GAME).summary(GAME.open(seat.character))[-1].marked
    seat.do("tick:harder:Winded")
    assert "10 falls short of a Face" in seat.do("tick:harder:Winded (2)")
    assert "Up again" in seat.do("recover:Winded")


def test_tags_are_added_removed_and_changed_by_hand():
    seat = Seat(JUNO)
    seat.do("add-tag", kind="fleeting", tag="On fire")
    seat.do("remove-tag:resource:Rope")
    seat.do("suffer", adversity="Winded")
    seat.set("tags/2/text", "Smouldering")
    seat.set("tags/2/kind", "negative")
    seat.set("play/adversity/0", "Dazed")
    assert tags(seat) == ["Acrobat", "Short fuse", "Smouldering"]
    assert (seat.character["tags"][2]["kind"], seat.play["adversity"]) == ("negative", ["Dazed"])
    seat.set("play/hand", "QC banana")
    assert "is not a card" in seat.html
    seat.do("test:spirit")
    seat.do("play:QC")


@pytest.mark.parametrize(
    ("rivals", "result"), [("10 7", "success"), ("11", "partial"), ("12, 13", "failure")]
)
def test_a_contest_is_read_against_the_values_called_out(rivals, result):
    seat = dealt("9S 2C 3C", "KD")
    seat.do("contest")
    seat.do("switch:agility")
    assert "9♠ as 11" in seat.do("play:9S")
    seat.do("compare", rivals=rivals)
    assert (outcome(seat), "KD" in seat.play["discards"]) == (result, False)


def test_preparation_adds_the_initiative_card_until_the_fight_ends():
    seat = real("initiative", "JC", preparation=True)
    seat.do("test:agility")
    assert "22 reaches a Face" in seat.do("real", dice="10D 6C")
    assert own_numbers("roll", seat.character, card="2C", test="agility") == {"own": "12"}
    seat.do("end-fight")
    seat.do("test:agility")
    assert "11 reaches a Face" in seat.do("real", dice="10D 6C")


@pytest.mark.parametrize("typed", ["", "QC", "QC QC", "Joker 2C", "banana", "2C 3C 4C"])
def test_real_cards_that_make_no_display_are_refused(typed):
    seat = Seat(JUNO | {"play": {"real_cards": True}})
    seat.do("test:agility")
    assert "error" in seat.attempt("real", dice=typed)


@pytest.mark.parametrize(("test", "value"), [("agility", 12), ("intellect", 9)])
def test_a_card_in_the_rules_counts_whichever_attribute_is_tested(test, value):
    reply = ask("woah", "roll", "change", rank=10, suit="s", test=test, character=Seat(JUNO).data)
    assert reply["slots"]["caption"] == f"10♠ as {value}"


@pytest.mark.parametrize("action", ["test:agility", "move:kick-butt", "contest", "initiative"])
def test_a_lead_who_is_down_starts_a_test_only_if_the_table_says_so(action):
    seat = Seat(JUNO | {"play": {"adversity": ["Winded", "Blind"]}})
    assert "You are down" in seat.objection(action)
    assert "play a card" in seat.do(f"overrule:{action}")
    seat.do("recover:Blind")
    seat.do(action)


def flier():
    given = [("background", "Sky Thief"), ("background", "Raised by wolves"), ("quality", "Flight")]
    own = {"class": "Sky Thief", "tags": [{"kind": kind, "text": text} for kind, text in given]}
    return Seat(JUNO | own)


def headline(seat):
    return GAME.sheet(seat.character).concept


def test_no_other_background_takes_the_place_of_a_class_that_was_removed():
    seat = flier()
    seat.do("remove-tag:background:Sky Thief")
    assert headline(seat) == "A lead who can fly."
    seat.do("undo")
    assert headline(seat) == "The Sky Thief who can fly."
    seat.do("remove-tag:background:Sky Thief")
    seat.set("tags/0/text", "Raised by bears")
    seat.do("add-tag", kind="background", tag="Was never caught")
    assert headline(seat) == "A lead who can fly."
    seat.do("add-tag", kind="background", tag="Pirate")
    seat.do("remove-tag:quality:Flight")
    assert headline(seat) == "The Pirate."


def test_the_headline_follows_the_class_tag_through_changes_by_hand():
    seat = flier()
    seat.set("tags/1/text", "Raised by bears")
    seat.set("tags/0/text", "The Sky Queen")
    assert headline(seat) == "The Sky Queen who can fly."
    seat.set("tags/0/kind", "fleeting")
    assert headline(seat) == "A lead who can fly."


@pytest.mark.parametrize(
    ("name", "who"), [("class reworded", "The Sky Dancer"), ("class removed", "A lead")]
)
def test_a_class_that_was_changed_in_an_earlier_release_gives_the_right_headline(name, who):
    seat = Seat(released(name))
    assert headline(seat) == f"{who} who can fly."
    seat.do("suffer", adversity="Winded")
    assert headline(seat) == f"{who} who can fly."


def test_throwing_is_a_test_of_toughness():
    throwing = [id for id, it in GAME.rules.attributes.items() if "throw" in it.text]
    assert throwing == ["toughness"]
    assert "throw" in GAME.rules.attributes["toughness"].says
    example = (ROOT / "docs/woah/combat.md").read_text(encoding="utf-8")
    assert re.search(r"throws a boathook[^.]* with Toughness", example)
