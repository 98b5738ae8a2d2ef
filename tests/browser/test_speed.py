"""What makes the site quick, and what happens when the engine stops. Sizes here, never times."""

import gzip
import json

import pytest
from playwright.sync_api import expect

from bench.browser import HAS_SNAPSHOT, is_engine
from rollbook import games
from rollbook.core.characters import making
from tests.browser.actions import PATIENCE_MS, follow, press, settle
from tests.browser.sites import refuse
from tests.browser.test_campaigns import run
from tests.browser.test_own_packs import on_show
from tests.browser.test_pages import PAGES


def gzipped(site, paths):
    files = {site.folder / path.removeprefix("/some-fork/") for path in paths}
    return sum(
        len(gzip.compress((f / "index.html" if f.is_dir() else f).read_bytes(), 6)) for f in files
    )


def wait_for_snapshot(page, *holding):
    while not page.evaluate(HAS_SNAPSHOT, ["/some-fork/", holding]):
        assert page.evaluate("performance.now()") < 240_000
        page.wait_for_timeout(500)


def code_fetched_by_the_engine(page):
    engine = next(it for it in page.workers if it.url.endswith("/worker.js"))  # MQTT has one too.
    fetched = engine.evaluate("performance.getEntries().map((it) => it.name)")
    assert any("-rules-" in it for it in fetched)
    return [it for it in fetched if it.endswith(".part") and "-rules-" not in it]


def started_from(page):
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    return page.locator("rb-engine").get_attribute("data-from")


def test_the_heaviest_rules_page_is_under_150_kb(visit, site):
    heaviest = max(PAGES, key=lambda path: gzipped(site, [path]))
    visit(heaviest, engine=False).wait_for_load_state("networkidle")
    assert not any(map(is_engine, site.asked)), "the engine came unasked while saving data"
    assert gzipped(site, site.asked) <= 150_000


def test_the_first_roll_needs_under_5_3_mb_of_engine(visit, site):
    page = visit("nahual/moves/", fresh=True)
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
    assert made == [making.generate(game, it["seed"]) for it in made]


def test_the_first_characters_come_without_the_engine_and_never_twice(visit, site):
    site.faults["engine.json"] = refuse
    page, seeds = visit("nahual/generator/"), []
    for turn in range(24):
        if turn == 12:
            page.goto(site.url + "nahual/generator/")
        page.get_by_role("button", name="New character").first.click()
        # The sheet alone: the menus that change it wait for the engine.
        expect(page.locator(".rb-generator[aria-busy]")).to_have_count(0)
        seeds.append(page.locator("[data-character]").get_attribute("data-seed"))
    assert len(set(seeds)) == 24
    assert page.locator("[data-character] a").first.get_attribute("href").startswith(site.url)


def test_two_starts_from_one_snapshot_give_different_rolls_and_a_damaged_one_is_passed_over(
    visit, site
):
    page = visit("nahual/", snapshot=True)
    snapshots = "rollbook:/some-fork/:snapshot"
    wait_for_snapshot(page)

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
    assert started_from(page) == "snapshot"
    spoil = """async ([name, cut]) => {
        const cache = await caches.open(name), key = (await cache.keys()).at(-1);
        const whole = await cache.match(key), short = (await whole.blob()).slice(0, -1);
        await cache.put(key, cut ? new Response(short, whole) : new Response("spoilt"));
    }"""
    for cut in (True, False):
        page.evaluate(spoil, [snapshots, cut])
        assert roll_after_a_start().startswith("20d100 = ")
        assert started_from(page) == "scratch"


@pytest.mark.usefixtures("visit")  # It clears the site's faults.
def test_a_phone_that_is_played_on_takes_its_webassembly_from_the_http_cache(
    launcher, site, tmp_path
):
    drop_the_copy = """async () => {
        const cache = await caches.open("rollbook:/some-fork/:snapshot");
        return cache.delete((await cache.keys()).find((it) => it.url.endsWith(".wasm")));
    }"""
    kind, options = launcher
    # A private profile keeps big files out of its cache.
    with kind.launch_persistent_context(tmp_path, **options) as context:
        context.set_default_timeout(PATIENCE_MS)
        page = context.pages[0]
        page.goto(site.url + "woah/adventure/")
        run(page)
        wait_for_snapshot(page, "woah")
        assert page.evaluate(drop_the_copy)
        site.asked.clear()
        page.reload()
        assert started_from(page) == "snapshot"
        assert not any(it.endswith(".wasm") for it in site.asked)


def test_a_start_whose_patches_fail_is_made_again_without_any(visit, site):
    def broken(handler):
        script = (site.folder / site.assets / "js/worker.js").read_bytes()
        handler.send_response(200)
        handler.send_header("Content-Type", "text/javascript")
        handler.end_headers()
        handler.wfile.write(script.replace(b"globalThis.fetch=", b"null.fetch="))

    patched = "[fetch, WebAssembly.instantiateStreaming].some((it) => !/native code/.test(it))"
    for plain in (False, True):
        site.asked.clear()
        if plain:
            site.faults["worker.js"] = broken
        page = visit("nahual/moves/", fresh=True)
        press(page.locator('[data-move="harass"]'), "Roll")
        expect(page.locator("[data-outcome]")).to_be_visible()
        assert any("asyncio" in path for path in site.asked) == plain
        assert not page.workers[-1].evaluate(patched)


def test_a_snapshot_larger_than_pythons_first_memory_plays_every_game_and_a_pack(visit, site):
    def with_ballast(handler):
        script = (site.folder / site.assets / "js/worker.js").read_bytes()
        ballast = b"api.ballast = b'a' * 20_000_000\napi.import_everything()"
        handler.send_response(200)
        handler.send_header("Content-Type", "text/javascript")
        handler.end_headers()
        handler.wfile.write(script.replace(b"api.import_everything()", ballast))

    site.faults["worker.js"] = with_ballast
    page = visit(snapshot=True)
    wait_for_snapshot(page)
    page.reload()
    for game in games.every():
        follow(page, f"{site.url}{game.id}/generator/?seed=tepito")
        assert on_show(page) == making.generate(game, "tepito")
        press(page, "Keep and play")
        expect(page.locator(".rb-playing")).to_be_visible()
        assert started_from(page) == "snapshot"
    assert page.workers[0].evaluate("self.memorySize()") > 45_000_000
    follow(page, f"{site.url}packs/")
    page.get_by_role("button", name="Switch on The full crew").click()
    expect(page.locator('[data-archetype="tumbler"]')).to_contain_text("Changed by The full crew")


def test_games_that_are_played_join_the_snapshot_and_draw_the_same_sheets(visit, site):
    page, sheets = visit(snapshot=True), {}
    wait_for_snapshot(page)
    for game in games.ids():
        follow(page, f"{site.url}{game}/generator/?seed=tepito")
        press(page, "Keep and play")
        expect(page.locator(".rb-paper")).not_to_be_empty()
        sheets[page.url] = page.locator(".rb-paper").text_content()
    wait_for_snapshot(page, *games.ids())
    page.goto(site.url)
    for address, text in sheets.items():
        follow(page, f"{site.url}characters/")
        follow(page, address)
        expect(page.locator(".rb-paper")).to_have_text(text)
    assert started_from(page) == "snapshot"
    assert code_fetched_by_the_engine(page) == []
    follow(page, f"{site.url}packs/")
    page.get_by_role("button", name="Switch on The full crew").click()
    expect(page.locator('[data-archetype="tumbler"]')).to_contain_text("Changed by The full crew")


def test_a_worker_that_hangs_or_dies_is_restarted_and_the_lost_tap_is_named(visit):
    page = visit("nahual/moves/", engine=False, clock=True)
    card = page.locator('[data-move="harass"]')
    for fault in ("close()", "setTimeout(() => { for (;;); })"):
        press(card, "Roll")
        expect(card.locator("[data-outcome]")).to_be_visible()
        expect(card.get_by_role("alert", include_hidden=True)).to_be_empty()
        page.workers[-1].evaluate(f"void setTimeout(() => {{ {fault} }}, 500)")
        page.wait_for_timeout(1500)
        card.get_by_role("button", name="Roll").click()
        page.clock.fast_forward(15_000)
        expect(card.get_by_role("alert")).to_contain_text("“Roll 3d6” didn't go through")
        settle(page)
    press(card, "Roll")
    expect(card.get_by_role("alert", include_hidden=True)).to_be_empty()
