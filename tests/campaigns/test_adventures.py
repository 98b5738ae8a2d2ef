import json
import re

import pytest
from lxml import etree

from rollbook import games
from rollbook.build.adventures import players_maps
from rollbook.core.chance.streams import Chance
from tests.campaigns.gm import Gm
from tests.packs.making import pack, refused
from tests.support import ROOT, ask

HEIST = """
people:
  house/ada: {name: Ada, text: She keeps cats., wants: out.}
adventures:
  house/heist:
    name: The Heist
    text: One night.
    seed: heist
    hooks: ["You owe {2}.", "You drive."]
    opening: "{1} is at [[The vault|the door]]."
    places: [{name: The vault, text: "[Ada](person:house/ada) is inside."}]
    clocks: [{name: Dawn, steps: [Grey., Gold.]}]
    fights: [{name: Dogs, foes: [{foe: marsh-hound, count: 2}]}]
    people: [house/ada]
"""


def test_an_adventure_becomes_a_campaign_with_all_its_parts(game):
    (adventure,), gm = game.rules.adventures.values(), Gm.running(game)
    assert [len(gm.notes(it)) for it in ("place", "clue", "thread", "person")] == [
        *(len(adventure.places), len(adventure.clues), 3),
        len(adventure.people) + len(adventure.foes),
    ]
    hooks = [it.character["adventure_hook"] for it in gm.party.values()]
    assert [it[:12] for it in hooks] == [it[:12] for it in adventure.hooks]
    assert not re.search(r"\{[0-9]\}|\*|\]\(", gm.data + "".join(hooks))
    for id in gm.campaign["notebook"]:
        gm.viewer = {"note": id}
        assert gm.find(".//*[contains(@class, 'rb-link--new')]/text()") == []


def test_everyone_on_an_adventures_page_is_in_its_campaign(game):
    cards = (it for it in game.rules.records.values() if it.kind in ("foe", "person"))
    keys = {it["key"] for it in Gm.running(game).notes("person").values()}
    assert {it.key for it in cards if it.page == "adventure"} <= keys


def test_the_players_map_has_none_of_the_gms_marks(game):
    (id,) = game.rules.adventures
    whole = etree.parse(ROOT / f"docs/{game.id}/maps/{id}.svg")
    theirs = dict(players_maps(ROOT / "docs"))[f"{game.id}/maps/{id}-players.svg"]
    marks = "//*[contains(concat(' ', @class, ' '), ' gm ')]"
    labels = "//*[local-name()='text']"
    secret = set(whole.xpath(f"{marks}/descendant-or-self::*[local-name()='text']"))
    assert secret
    assert [it.text for it in etree.fromstring(theirs).xpath(labels)] == [
        it.text for it in whole.xpath(labels) if it not in secret
    ]


@pytest.mark.parametrize("game_id", ["nahual", "woah", "shadows"])
def test_there_is_something_for_next_week(game_id):
    rules = games.load(game_id).rules
    assert [it.source for it in rules.foes.values() if it.page == "foes"] == ["ours"] * 12
    jobs = {rules.draw("next-week", Chance(str(seed))).text for seed in range(50)}
    assert len(jobs) > 45
    assert [it for it in jobs if re.search(r"\[|\.\.|  | ,|^[a-z]", it)] == []


def test_a_pack_brings_an_adventure(use):
    use(pack(HEIST, game="shadows"))
    game = games.load("shadows")
    records = ask("shadows", "adventure", "run", adventure="house/heist", taken="The Heist")[
        "records"
    ]
    gm = Gm(*(json.loads(it["data"]) for it in records))
    first, second = (it.character for it in gm.party.values())
    assert (gm.campaign["name"], first["adventure_hook"]) == (
        "The Heist 2",
        f"You owe {second['name']}.",
    )
    texts = [it["text"] for it in gm.campaign["notebook"].values()]
    assert {f"{first['name']} is at [[The vault|the door]].", "[[Ada]] is inside."} <= set(texts)
    gm.do(f"encounter:{next(iter(gm.campaign['encounters']))}")
    assert len(gm.order) == 4
    assert "Run this adventure" in game.card(game.rules.adventures["house/heist"])
    use()
    assert "The Marsh Hound 2" in gm.html


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("[[The vault|", "[[The valt|", "called “The valt”. Did you mean The vault?"),
        ("{1} is", "{3} is", "a ready character who has no hook"),
        ("steps: [Grey., Gold.]", "text: Soon.", "either steps or dice"),
        ("count: 2", "count: 0", "from 1 to 20 of each"),
        ("marsh-hound", "marsh-dog", "there is no foe:marsh-dog"),
        (', "You drive."]', ', "You drive."' + ", a" * 7 + "]", "not 9"),
    ],
)
def test_a_mistake_in_an_adventure_is_named(right, wrong, told):
    assert told in refused(pack(HEIST.replace(right, wrong), game="shadows"))[0]


def test_an_adventure_runs_without_a_foe_that_a_pack_has_removed(use, game):
    (adventure,) = game.rules.adventures.values()
    gone = game.rules.foes[adventure.fights[0].foes[0].foe]
    use(pack({"remove": [gone.key]}, game=game.id))
    packed = games.load(game.id)
    gm = Gm.running(packed)
    assert gone.key not in [it.get("key") for it in gm.notes("person").values()]
    assert "Into the fight" in gm.do(f"encounter:{next(iter(gm.campaign['encounters']))}")
    assert list(packed.telling(packed.rules.adventures[adventure.id]).sections())
