import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollbook import games, library
from rollbook.core.campaigns.notes import MOST_NOTES
from tests.campaigns.gm import Gm
from tests.mashing import controls
from tests.support import HOSTILE, SMALLEST, ask, blank, tries

GAME = games.load(SMALLEST)


def test_a_link_leads_to_a_note_a_character_or_a_rule_and_dice_roll():
    gm = Gm.of(GAME, 2)
    mill, name = gm.note("Él Mill"), gm.party["pc0"].character["name"]
    gm.note(
        "Ada", f"At [[el  mill|home]] with [[{name}]], [[Life force]], [[Nobody]] and 2d6 rats."
    )
    (text,) = gm.find(".//*[@class='rb-note__body']/p[1]")
    assert [(it.tag, it.text, it.get("value") or it.get("href")) for it in text] == [
        ("button", "home", f"open:{mill}"),
        ("a", name, "../../characters/sheet/#pc0"),
        ("a", "Life force", "shadows/fights/#life-force"),
        ("button", "Nobody", "follow:Nobody"),
        ("rb-dice", "2d6", None),
    ]
    gm.do("follow:Nobody")
    assert gm.campaign["notebook"][gm.viewer["note"]]["name"] == "Nobody"
    gm.do(f"open:{mill}")
    assert "Named in Ada." in gm.find(".//*[@id='rb-note']")[0].text_content()


def test_links_follow_a_new_name_and_no_two_notes_have_one():
    gm = Gm.of(GAME)
    mill, ada = gm.note("Mill"), gm.note("Ada", "[[mill]], [[Mill|there]] and [[Miller]]")
    gm.set(f"notebook/{mill}/name", "Old mill")
    assert gm.campaign["notebook"][ada]["text"] == "[[Old mill]], [[Old mill|there]] and [[Miller]]"
    key = f"notebook/{mill}/name"
    assert "Another note" in gm.attempt(f"set:{key}", **{f"value:{key}": "ADA"})["error"]
    second = gm.note("Ada")
    assert gm.campaign["notebook"][second]["name"] == "Ada 2"


def test_a_quick_npc_is_a_person_who_fights_only_when_asked(game):
    gm = Gm.of(game)
    gm.do("add-stranger")
    ((id, person),) = gm.notes("person").items()
    for ask_, table in (("Wants", "wants"), ("Manner", "manners")):
        assert person["answers"][ask_] in [it.text for it in game.rules.tables[table].rows]
    assert "foes" not in gm.campaign
    gm.do(f"into-fight:{id}")
    assert [(it["name"], it["health"] > 0) for it in gm.campaign["foes"].values()] == [
        (person["name"], True)
    ]


def test_a_front_has_a_place_for_each_of_nahuals_six_questions():
    gm = Gm.of(games.load("nahual"))
    gm.do("add-note", title="Carnes Celestiales", kind="front")
    fields = gm.find(".//*[@id='rb-note']//textarea[contains(@name, '/answers/')]")
    assert (len(fields), fields[2].get("aria-label")) == (6, "What is their price?")
    gm.do(fields[2].get("data-type"), **{fields[2].name: "A live seraph."})
    assert "## What is their price?\n\nA live seraph." in "".join(gm.export("gm").values())


def test_a_pinned_table_rolls_in_secret_and_its_row_is_kept(game):
    gm = Gm.of(game)
    gm.do("pin", pin="wants")
    gm.do("table:wants")
    row = gm.campaign["pins"]["wants"]
    assert row in [it.text for it in game.rules.tables["wants"].rows]
    assert gm.log[-1]["secret"]
    gm.do("keep-row:wants")
    assert [it["text"] for it in gm.notes("note").values()] == [row]


def test_a_clock_names_each_step_that_it_reaches():
    gm = Gm.of(GAME)
    gm.do("add-countdown", countdown="Flood", start=2)
    (id,) = gm.campaign["countdowns"]
    gm.set(f"countdowns/{id}/steps", "Rain.\n\n[[The weir|It]] goes.\nRoofs.")
    said = [gm.do(f"tick:{id}") for _ in range(2)]
    assert said == ["Flood: 2 left. Rain.", "Flood: 1 left. It goes."]
    assert [it.get("class") for it in gm.find(".//svg/path")] == ["rb-gone", "rb-gone", None]
    gm.set(f"countdowns/{id}/shown", "on")
    gm.do(f"tick:{id}")
    assert [it.get("secret") for it in gm.log if "journal" in it] == [True, True, None]


@pytest.mark.parametrize(("pace", "leaving"), [("slow", "6"), ("medium", "56"), ("fast", "456")])
def test_a_now_countdown_keeps_its_pace_and_can_gain_dice(pace, leaving):
    gm = Gm.of(games.load("now"))
    gm.do("add-countdown", countdown="Fuse", start=20, pace=pace)
    (id,) = gm.campaign["countdowns"]
    gm.do(f"raise:countdowns/{id}/left")
    gm.do(f"tick:{id}")
    faces = gm.find(".//*[@class='rb-clock__dice']//i/text()")
    assert len(faces) == 21
    assert gm.campaign["countdowns"][id]["left"] == sum(it not in leaving for it in faces)


def test_past_the_limit_of_notes_it_says_so_and_loses_nothing():
    notebook = {str(at): {"kind": "note", "name": f"Note {at}"} for at in range(MOST_NOTES)}
    gm = Gm(blank(GAME, "screen") | {"notebook": notebook})
    assert "up to 2,000 notes" in gm.attempt("add-stranger")["error"]
    gm.do("jot", line="Still going.")
    gm.begin()
    assert gm.campaign["notebook"] == notebook
    gm.viewer = {"find": "note 7"}
    assert "Note 799" in gm.html


def test_a_gms_words_stay_text(game):
    gm = Gm.of(game, 2)
    gm.set("name", HOSTILE)
    id = gm.note(HOSTILE, f"{HOSTILE} [[{HOSTILE[:30]}]]", "person")
    gm.do(f"into-fight:{id}")
    gm.do(f"aloud:{id}")
    gm.do("add-countdown", countdown=HOSTILE, start=3)
    gm.set(f"countdowns/{next(iter(gm.campaign['countdowns']))}/steps", HOSTILE)
    for action in ("open", "edit"):
        gm.do(f"{action}:{id}")
        assert gm.find(".//img | .//*[@onerror] | .//em | .//a[contains(@href, 'example')]") == []
        assert "{{ 7*7 }}" in gm.html


@pytest.mark.parametrize(
    "note",
    [
        {"name": "A", "kind": 3, "text": [], "answers": "x"},
        {"name": "A", "answers": {"a": 1}},
        {"name": ""},
    ],
)
def test_an_odd_note_from_a_file_opens_and_is_kept_as_it_is(note):
    (record,) = library.offers([blank(GAME, "screen") | {"notebook": {"a/b:c": note}}])
    gm = Gm(json.loads(record["data"]))
    for action in ("open:a/b:c", "edit:a/b:c", "add-stranger"):
        gm.do(action)
    assert gm.export("gm")
    assert gm.campaign["notebook"]["a/b:c"] == note


def test_a_damaged_notebook_is_refused_by_name():
    damaged = json.dumps(blank(GAME, "screen") | {"notebook": {"a": 7}})
    assert "campaign is damaged" in ask(None, "library", "read", text=damaged)["error"]


@settings(max_examples=tries(2, 15))
@given(seed=st.integers())
def test_whatever_the_screen_offers_works_and_undo_takes_it_all_back(game, seed):
    gm, random, history = Gm.running(game), Random(seed), []
    for _ in range(30):
        actions, options = controls(gm.html)
        verb = random.choice(sorted({it.partition(":")[0] for it in actions}))
        action = random.choice([it for it in actions if it.partition(":")[0] == verb])
        fields = {name: random.choice(some) for name, some in options.items() if some}
        before = gm.campaign
        reply = gm.attempt(
            action, **{k: v for k, v in fields.items() if k not in ("note", "aiming")}
        )
        assert "no longer" not in reply.get("error", ""), action
        history += [before] * (len(gm.log) - len(history))
    assert len(history) > 5
    for before in reversed(history):
        gm.do("undo")
        assert gm.campaign == before


def test_the_journals_links_find_a_renamed_note_and_begin_none_for_a_rule_or_a_character():
    gm = Gm.of(GAME, 2)
    inn = gm.note("Inn")
    gm.set(f"notebook/{inn}/name", "The Anchor")
    refused = gm.attempt(
        f"set:notebook/{inn}/name", **{f"value:notebook/{inn}/name": "Inn [burnt]"}
    )
    assert "Leave out" in refused["error"]
    gm.do("open")
    gm.do("follow:inn")
    assert gm.viewer["note"] == inn
    leads = {"Life force": "#life-force", gm.party["pc0"].character["name"]: "sheet/#pc0"}
    for name, address in leads.items():
        assert address in gm.attempt(f"follow:{name}")["slots"]["viewer"]
    assert list(gm.campaign["notebook"]) == [inn]
