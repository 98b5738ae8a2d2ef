"""A pack that a visitor loads into their own browser."""

import json
import re

from playwright.sync_api import expect

from rollbook import games
from rollbook.core.characters import making
from tests.browser.actions import assert_accessible, downloaded, follow, press
from tests.packs.making import ATTACK, LUCHA, assert_harmless, header, pack, playing

RULES = (
    f"{LUCHA}numbers: {{starting_moves: 3}}\nterms: {{house/mask: {{name: Máscara, text: Hers.}}}}"
)
FILES = {
    "loot.csv": "Street loot\nd6;Text\n1-6;[[1d1+6]] pesos\n",
    "notes.md": f"# Table notes\n\nMind the [mask](term:house/mask).\n\n## {ATTACK}\n\n{ATTACK}",
}


def give(page, files):
    page.locator("[data-picker=files]").set_input_files(
        [{"name": n, "mimeType": "text/plain", "buffer": it.encode()} for n, it in files.items()]
    )


def on_show(page):
    expect(page.locator("[data-character]")).to_be_visible()
    return json.loads(downloaded(page, re.compile("JSON")))


def generated(page, site, seed):
    follow(page, f"{site.url}nahual/generator/?seed={seed}")
    return on_show(page)


def test_a_pack_reaches_cards_dice_generator_and_sheet_and_can_be_switched_off(visit, site):
    page = visit("packs/")
    give(page, {"pack.yaml": header() + RULES, **FILES})
    move = page.locator('[data-move="house/lucha"]')
    expect(move).to_contain_text("From The house pack")
    press(move, "Roll")
    expect(move.locator("[data-outcome]")).to_have_count(1)
    press(page.locator('[data-rule="table:house/loot"]'), "Roll")
    expect(page.locator('[data-rule="table:house/loot"] [data-outcome]')).to_contain_text("7 pesos")
    page.get_by_text("Table notes").click()
    assert_harmless(page.content())
    assert_accessible(page)
    page.get_by_role("link", name="mask", exact=True).first.click()
    expect(page.locator("#rb-definition")).to_contain_text("Hers.")

    site.asked.clear()
    page.reload()
    made = generated(page, site, "tepito")
    assert made == making.generate(playing(pack(RULES)), "tepito")
    assert not [path for path in site.asked if "-source-" in path], "it was merged a second time"
    expect(page.locator(".rb-own-packs")).to_contain_text("use The house pack")
    press(page, "Keep and play")
    expect(page.locator(".rb-playing [data-pack=house]").first).to_be_visible()

    other = page.context.new_page()
    other.goto(f"{site.url}packs/")
    other.get_by_role("checkbox", name="On: The house pack").click()
    expect(other.get_by_role("checkbox", name="On: The house pack")).not_to_be_checked()
    page.reload()
    expect(page.locator("[data-character] h2")).to_have_text(made["name"])
    expect(page.locator("[data-pack-missing]")).to_contain_text("house")
    assert generated(page, site, "tepito") == making.generate(games.plain("nahual"), "tepito")


def test_mistakes_are_listed_and_a_big_pack_can_be_cancelled(visit):
    page = visit("packs/")
    give(page, {"bad.yaml": header() + "moves: {rgae: {name: <b>}}\nnumbers: {highlights: x}"})
    expect(page.locator("[data-problems] li")).to_have_count(2)
    expect(page.locator("[data-problems]")).to_contain_text("bad.yaml: line 3: numbers.highlights")
    give(page, {"big.csv": "a\n" * 2_500_001})
    expect(page.locator("[data-problems]")).to_contain_text("larger than the limit of 5 MB")

    rows = "".join(f"      - Row {n}\n" for n in range(200_000))
    give(page, {"long.yaml": f"{header()}tables:\n  house/t:\n    name: T\n    rows:\n{rows}"})
    expect(page.locator("[data-work]")).to_contain_text("Reading the pack")
    page.wait_for_function("document.querySelector('[data-work] progress').value > 0")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("[data-work]")).to_be_hidden()
    page.reload()
    expect(page.locator("[data-offer]")).to_be_visible()
    expect(page.locator("[data-list] section")).to_have_count(0)


def test_the_shipped_pack_is_one_tap_away_and_gives_a_party_of_eight(visit, site):
    page = visit("packs/")
    page.get_by_role("button", name="Switch on The full crew").click()
    expect(page.locator('[data-archetype="tumbler"]')).to_contain_text("Changed by The full crew")
    expect(page.locator("[data-offer]")).to_be_hidden()
    follow(page, f"{site.url}nahual/party/")
    page.get_by_label("Size of the party").select_option("8")
    press(page, "New party")
    expect(page.locator("[data-character]")).to_have_count(8)
    page.reload()
    expect(page.get_by_label("Size of the party")).to_have_value("8")


def test_a_stored_pack_that_no_longer_fits_is_kept_and_the_game_plays_without_it(visit, site):
    page = visit("packs/", engine=False)
    # Format 1 of a stored pack, as an earlier release left it.
    page.evaluate(
        """async (text) => {
          const opening = indexedDB.open("rollbook:/some-fork/:packs", 1);
          opening.onupgradeneeded = () => {
            opening.result.createObjectStore("packs", { keyPath: "id" });
            opening.result.createObjectStore("merged");
          };
          await new Promise((done) => (opening.onsuccess = done));
          const files = { "old.yaml": new TextEncoder().encode(text).buffer };
          const brief = { name: "Old", game: "nahual", stamp: "s1" };
          const pack = { ...brief, id: "house", label: "old.yaml", files, on: true, added: 1 };
          const writing = opening.result.transaction("packs", "readwrite");
          writing.objectStore("packs").put(pack);
          await new Promise((done) => (writing.oncomplete = done));
          localStorage.setItem("rollbook:/some-fork/:packs", JSON.stringify([brief]));
        }""",
        header() + "moves: {long-gone: {name: A}}",
    )
    page.reload()
    assert generated(page, site, "a")["packs"] == []
    expect(page.locator(".rb-own-packs")).to_contain_text("don't fit")
    page.get_by_role("link", name="Your packs").click()
    expect(page.locator("[data-problems]")).to_contain_text("there is no move:long-gone")
    expect(page.get_by_role("heading", name="Old")).to_be_visible()


def test_a_character_made_ahead_is_dropped_when_another_tab_switches_a_pack_on(visit, site):
    page = visit("nahual/generator/")
    expect(page.locator("html")).to_have_attribute("data-engine", "ready")
    seeds = set()
    for _ in range(3):
        press(page, "New character")
        made = on_show(page)
        assert made == making.generate(games.load("nahual"), made["seed"])
        seeds.add(made["seed"])
    assert len(seeds) == 3
    other = page.context.new_page()
    # A new worker would be no sign of the change: one also starts to take the snapshot.
    page.evaluate("addEventListener('storage', ({key}) => window.told ||= key.endsWith(':packs'))")
    other.goto(f"{site.url}packs/")
    other.get_by_role("button", name="Switch on The full crew").click()
    page.wait_for_function("window.told", polling=100)
    page.bring_to_front()
    press(page, "New character")
    assert [it["id"] for it in on_show(page)["packs"]] == ["full-crew"]
