import json
import re

import pytest
from playwright.sync_api import expect

from rollbook.core.characters import making
from tests.browser.actions import assert_accessible, go, press
from tests.browser.sites import cut_off, lift_fault, refuse
from tests.support import ask, tries


def test_the_engine_loads_once_for_a_whole_evening(visit, site):
    # Saving data, so that a slow run doesn't count the worker that takes the snapshot.
    page = visit("nahual/moves/", engine=False)
    page.evaluate("window.firstPage = true")
    card = page.locator('[data-move="act-under-fire"]')
    expect(page.locator("[data-outcome]")).to_have_count(0)
    press(card, "Roll")
    expect(card.locator("[data-outcome]")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")

    go(page, "Roll a character")
    press(page, "New character")
    expect(page.locator("[data-character][data-seed]")).to_have_count(1)
    go(page, "Roll a party")
    press(page, "New party")
    expect(page.locator("[data-character]")).to_have_count(4)
    go(page, "Trades")
    press(page.locator('[data-move="tablajeria"]'), "Roll")
    expect(page.locator("[data-outcome]")).to_be_visible()

    assert page.evaluate("window.firstPage")
    assert sum(path.endswith(".wasm") for path in site.asked) == 1


def test_seeds_give_the_same_in_cpython_and_pyodide(game, visit, site):
    seeds = ["", "cafe\u0301", "🎲 ñ", *map(str, range(tries(17, 197)))]
    script = """async ([url, game, widget, seeds]) => {
        const { ask } = await import(url);
        const one = (seed) => ask({ game, widget, action: "seed", fields: { seed: [seed] } });
        return (await Promise.all(seeds.map(one))).map((reply) => reply.error ?? reply.files);
    }"""
    page, url = visit(), f"{site.url}{site.assets}js/main.js"
    made = page.evaluate(script, [url, game.id, "generator", seeds])
    for seed, files in zip(seeds, made, strict=True):
        assert files["json"] == json.dumps(
            making.generate(game, seed), indent=2, ensure_ascii=False
        )
    state = ask(game.id, "generator", "new", seed=seeds[-1])
    assert made[-1]["markdown"] == state["files"]["markdown"]
    parties = page.evaluate(script, [url, game.id, "party", seeds[: tries(3, 10)]])
    for seed, files in zip(seeds, parties, strict=False):
        assert json.loads(files["json"])["characters"] == making.party(game, seed, 4)


def garble(handler):
    handler.send_response(200)
    handler.send_header("Content-Type", "application/wasm")
    handler.send_header("Cache-Control", "max-age=600")
    handler.end_headers()
    handler.wfile.write(b"not what was asked for")


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("pyodide.asm.wasm", refuse),
        ("pyodide.asm.wasm", garble),
        ("stdlib-", cut_off),
        ("rollbook-", garble),
        ("worker.js", refuse),
    ],
)
def test_a_failed_load_is_told_and_a_retry_finishes_the_waiting_roll(file, fault, visit, site):
    site.faults[file] = fault
    page = visit("nahual/five-minutes/", engine=False)
    expect(page.locator("html")).to_have_attribute("data-engine", "idle")
    page.locator("[data-move]").get_by_role("button", name=re.compile("^Roll")).first.click()
    expect(page.locator("html")).to_have_attribute("data-engine", "failed")
    expect(page.get_by_text("The dice didn't load")).to_be_visible()

    lift_fault(site, file)
    page.get_by_role("button", name="Retry").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator("[data-outcome]")).to_have_count(1)


def test_the_failure_notice_is_accessible(visit, site):
    site.faults["engine.json"] = refuse
    page = visit()
    expect(page.get_by_role("button", name="Retry")).to_be_visible()
    assert_accessible(page)
