"""Settings, campaigns and stories, in the address."""

import pytest
from lxml import html

from rollbook import games
from rollbook.core.documents import saves
from tests.support import HOSTILE, ask

RULES = games.load("woah").rules


def tap(action, before=None, outline="story", seed="next", **fields):
    return ask(
        "woah", "outline", action, before and before["state"], seed, outline=outline, **fields
    )


def parts(reply):
    """The words of each part, by its lock's value."""
    page = html.fromstring(reply["slots"]["result"])
    return {
        it.xpath(".//input/@value")[0]: "".join(it.xpath("p//text()"))
        for it in page.find_class("woah-part")
    }


@pytest.mark.parametrize("id", RULES.outlines)
def test_a_link_fits_a_chat_message_and_opens_what_was_rolled(id):
    for seed in range(10):
        rolled = tap("roll", outline=id, seed=str(seed))
        assert rolled["address"] == f"{id}={rolled['state']}"
        assert len(rolled["address"]) < 1900
        opened = tap("open", outline=id, link=rolled["state"])
        assert (opened["slots"], opened["files"]) == (rolled["slots"], rolled["files"])


def test_a_roll_keeps_the_words_of_whatever_is_locked():
    first, locks = tap("roll", seed="first"), ["stage:exposition", "role:situation"]
    for seed in range(10):
        again = tap("roll", first, seed=str(seed), lock=locks)
        assert [parts(again)[it] for it in locks] == [parts(first)[it] for it in locks]
        assert parts(again) != parts(first)
        locked = html.fromstring(again["slots"]["result"]).xpath("//input[@checked]/@value")
        assert set(locked) == set(locks)


def test_rerolling_a_stage_changes_it_alone_and_a_role_changes_wherever_it_is_named():
    first = tap("roll", seed="first")
    before, after = parts(first), parts(tap("reroll:stage:exposition", first))
    assert [id for id in before if before[id] != after[id]] == ["stage:exposition"]
    old = before["role:threat"].removeprefix("Threat: ").lower()
    assert first["files"]["markdown"].lower().count(old) > 2
    assert old not in tap("reroll:role:threat", first)["files"]["markdown"].lower()


def test_markdown_has_every_stage_and_the_credits():
    text = tap("roll", outline="campaign")["files"]["markdown"]
    assert all(f"- **{stage.name}**: " in text for stage in RULES.stages_of("campaign"))
    assert RULES.about.author in text.partition("---")[2]


def test_a_link_outlasts_the_tables_and_its_words_stay_text():
    plan = {"headline": "{who}", "cast": {"who": HOSTILE}, "beats": {"gone": "{who} and {nobody}"}}
    opened = tap("open", link=saves.to_link(plan))
    assert parts(opened)["stage:gone"].endswith("🎲 and {nobody}")
    assert "<img" not in opened["slots"]["result"] + opened["files"]["markdown"]
    assert "no longer" in tap("reroll:stage:gone", opened)["error"]
    assert "stage:exposition" in parts(tap("roll", opened, lock=["stage:gone", "role:who"]))


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ({}, "damaged"),
        ({"headline": "a", "cast": [1]}, "damaged"),
        ({"headline": "{a}" * 3000, "cast": {"a": "b" * 3000}}, "limit"),
    ],
    ids=range(3),
)
def test_a_link_that_holds_something_else_is_refused(plan, cause):
    assert cause in tap("open", link=saves.to_link(plan))["error"]
