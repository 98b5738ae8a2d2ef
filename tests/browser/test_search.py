import json
import unicodedata

import yaml
from playwright.sync_api import expect

from rollbook.build.search import SECTION_SAYS
from tests.browser.actions import assert_accessible, press
from tests.support import cases

# Sentences whose small words can outweigh the verb. Each game's tuning set has their answers.
IN_ANY_GAME = {
    "how do I hit someone",
    "escape from the police",
    "defend myself",
    "sneak up on someone",
    "talk my way past the guard",
    "what do I do when I fail",
}

# Of 25 held-out sentences. The aim is 90%, which allows two, and Nahual falls short of it.
MAY_MISS = {"nahual": 4, "now": 2, "shadows": 2, "woah": 2}


def searcher(page):
    press(page, "Search")
    box = page.get_by_role("searchbox")
    box.fill("dice")
    expect(page.locator(".rb-found a").first).to_be_visible()

    def top_three(query):
        """Each result's anchor, or its page's name if it has none."""
        box.fill(query)
        links = page.locator(".rb-found a").evaluate_all("(all) => all.map((it) => it.href)")
        return [link.rstrip("/").replace("#", "/").rpartition("/")[2] for link in links[:3]]

    return top_three


def misses(top_three, questions):
    """What was found instead, for each question with no right rule in its top three."""
    found = {query: top_three(query) for query in questions}
    return {query: ids for query, ids in found.items() if not set(ids) & set(questions[query])}


def test_what_players_ask_mid_game_is_in_the_top_three(game, visit):
    page = visit(f"{game.id}/", engine=False)
    top_three = searcher(page)

    phrases = cases(f"search-{game.id}")
    assert len(phrases) >= 20
    assert misses(top_three, phrases) == {}

    # The sentences are model-written. This set was written before the ranking was, and is held
    # out: work on the ranking with the tuning set, and don't copy these into a rule's `says`.
    held_out = cases(f"search-sentences-{game.id}")
    assert len(held_out) == 25
    missed = misses(top_three, held_out)
    assert len(missed) <= MAY_MISS[game.id], missed

    tuning = cases(f"search-tuning-{game.id}")
    missed = misses(top_three, tuning)
    assert tuning.keys() >= IN_ANY_GAME
    assert not missed.keys() & IN_ANY_GAME, missed
    assert len(missed) <= 0.1 * len(tuning), missed

    # Half typed, or mistyped.
    assert misses(top_three, cases("search-typing")[game.id]) == {}
    assert_accessible(page)


def test_every_move_is_found_by_name_with_or_without_accents(game, visit):
    top_three = searcher(visit(f"{game.id}/", engine=False))
    named = [it for it in game.rules.records.values() if it.kind in ("move", "term")]
    assert named
    for record in named:
        plain = unicodedata.normalize("NFKD", record.name).encode("ascii", "ignore").decode()
        for query in {record.name, plain}:
            assert record.id in top_three(query), query


def test_what_people_call_a_section_reaches_the_index(site):
    entries = json.loads((site.folder / site.assets / "search.json").read_bytes())
    says = {entry["id"]: entry["says"] for entry in entries}
    wanted = yaml.safe_load(SECTION_SAYS.read_bytes())
    assert wanted
    assert {url: says.get(url) for url in wanted} == wanted
