"""What makes the site quick, and what happens when the engine stops. Sizes here, never times."""

import gzip
import json

from playwright.sync_api import expect

from bench.browser import HAS_SNAPSHOT, is_engine
from rollbook.core import characters
from tests.browser.actions import press, settle
from tests.browser.test_pages import PAGES


def gzipped(site, paths):
    files = {site.folder / path.removeprefix("/some-fork/") for path in paths}
    return sum(
        len(gzip.compress((f / "index.html" if f.is_dir() else f).read_bytes(), 6)) for f in files
    )


def test_the_heaviest_rules_page_is_under_150_kb(visit, site):
    heaviest = max(PAGES, key=lambda path: gzipped(site, [path]))
    visit(heaviest, engine=False).wait_for_load_state("networkidle")
    assert not any(map(is_engine, site.asked)), "the engine came unasked while saving data"
    assert gzipped(site, site.asked) <= 150_000


def test_the_first_roll_needs_under_5_3_mb_of_engine(visit, site):
    page = visit("nahual/moves/")
    press(page.locator('[data-move="harass"]'), "Roll")
    expect(page.locator("[data-outcome]")).to_be_visible()
    assert gzipped(site, filter(is_engine, site.asked)) <= 5_300_000


def test_each_character_of_the_pool_is_what_its_seed_gives(game, site):
    replies = [
        json.loads(it.read_bytes())
        for it in (site.folder / site.assets).glob(f"games/{game.id}/pool/*")
    ]
    made = [json.loads(reply["files"]["json"]) for reply in replies]
    assert len({it["seed"] for it in made}) == len(made) >= 20
    assert made == [characters.generate(game, it["seed"]) for it in made]


def test_the_first_characters_come_without_the_engine_and_never_twice(visit, site):
    site.faults["engine.json"] = lambda handler: handler.send_error(503)
    page, seeds = visit("nahual/generator/"), []
    for turn in range(24):
        if turn == 12:
            page.goto(site.url + "nahual/generator/")
        page.get_by_role("button", name="New character").first.click()
        # The sheet alone: the menus that change it wait for the engine.
        expect(page.locator("rb-generator[aria-busy]")).to_have_count(0)
        seeds.append(page.locator("[data-character]").get_attribute("data-seed"))
    assert len(set(seeds)) == 24
    assert page.locator("[data-character] a").first.get_attribute("href").startswith(site.url)


def test_two_starts_from_one_snapshot_give_different_rolls_and_a_damaged_one_is_passed_over(
    visit, site
):
    page = visit("nahual/")
    snapshots = "rollbook:/some-fork/:snapshot"
    while not page.evaluate(HAS_SNAPSHOT, "/some-fork/"):
        assert page.evaluate("performance.now()") < 180_000
        page.wait_for_timeout(500)

    def roll_after_a_start():
        site.asked.clear()
        page.reload()
        expect(page.locator("html")).to_have_attribute("data-engine", "ready")
        press(page, "Dice")
        page.get_by_label("Dice notation").fill("20d100")
        press(page.get_by_role("dialog"), "Roll")
        return page.locator(".rb-log li").first.inner_text()

    started = []
    page.on("worker", lambda worker: started.append(worker))
    assert roll_after_a_start() != roll_after_a_start()
    assert len(started) == 2, "a start from the snapshot failed"
    assert page.evaluate("document.querySelector('rb-engine').dataset.from") == "snapshot"
    spoil = """async (name) => {
        const cache = await caches.open(name);
        await cache.put((await cache.keys()).at(-1), new Response("spoilt"));
    }"""
    page.evaluate(spoil, snapshots)
    assert roll_after_a_start().startswith("20d100 = ")


def test_a_worker_that_hangs_or_dies_is_restarted_and_the_lost_tap_is_named(visit):
    page = visit("nahual/moves/", engine=False)
    card = page.locator('[data-move="harass"]')
    for fault in ("close()", "setTimeout(() => { for (;;); })"):
        press(card, "Roll")
        expect(card.locator("[data-outcome]")).to_be_visible()
        expect(card.get_by_role("alert", include_hidden=True)).to_be_empty()
        page.workers[-1].evaluate(f"void setTimeout(() => {{ {fault} }}, 500)")
        page.wait_for_timeout(1500)
        card.get_by_role("button", name="Roll").click()
        expect(card.get_by_role("alert")).to_contain_text("“Roll 3d6” didn't go through")
        settle(page)
    press(card, "Roll")
    expect(card.get_by_role("alert", include_hidden=True)).to_be_empty()
