"""Sites that are built with packs."""

import json
import re

from playwright.sync_api import expect

from rollbook import games
from rollbook.cli import main
from tests.browser.actions import assert_accessible, press
from tests.browser.sites import RELAY
from tests.packs.making import ATTACK, LUCHA, assert_harmless, header, hostile
from tests.support import SWEEP


def build(site, name, folder, files):
    """Beside the site that the other tests use, under its address."""
    for path, text in files.items():
        (folder / "packs" / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / "packs" / path).write_text(text, encoding="utf-8")
    out, url = site.folder.with_name(f"{site.folder.name}-{name}"), f"{site.url[:-1]}-{name}/"
    arguments = ["build", "--out", out, "--site-url", url, "--pack", folder / "packs"]
    arguments += ["--relay", RELAY]
    try:
        main(list(map(str, arguments)), standalone_mode=False)
    finally:
        games.use([])
    return out, url


def test_a_packs_records_are_on_pages_in_the_search_and_in_the_generator(visit, site, tmp_path):
    gone = games.plain("nahual").rules.moves_of("hard")[0]
    removals = f"remove: [{gone.key}, term:front]\n"
    out, url = build(
        site,
        "house",
        tmp_path,
        {
            "site.yaml": "use: [full-crew]\nhide: [woah, shadows]",
            "house.yaml": header() + LUCHA + removals,
            "mean.yaml": header("mean", "now") + "remove: [armour:leathers]",
            "weather.txt": "Rain\nSun\n",
        },
    )
    assert not (out / "woah").exists()
    assert "Woah!" not in (out / "index.html").read_text(encoding="utf-8")
    assert f'id="{gone.id}"' not in (out / "nahual/hard/index.html").read_text(encoding="utf-8")
    assert "Removed by" in (out / "nahual/fronts/index.html").read_text(encoding="utf-8")
    assert "This site uses" in (out / "nahual/archetypes/index.html").read_text(encoding="utf-8")
    pool = json.loads(next(out.glob("assets/*/games/nahual/pool/0.json")).read_bytes())
    assert 'data-pack="full-crew"' in pool["slots"]["sheet"]

    page = visit(engine=False)
    page.goto(f"{url}nahual/moves/")
    move = page.locator('[data-move="house/lucha"]')
    press(move, "Roll")
    expect(move.locator("[data-outcome]")).to_have_count(1)
    page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").fill("take it to the ring")
    page.locator(".rb-found a").first.click()
    expect(page).to_have_url(f"{url}packs/house/#move-house--lucha")
    expect(page.locator("article").first).to_contain_text("Author: A GM. Licence: CC0.")
    for path in ("packs/", "packs/full-crew/", "packs/full-crew/playing-eight/", "packs/weather/"):
        page.goto(url + path)
        assert_accessible(page)
    press(page, "Roll")
    expect(page.locator("[data-outcome]")).to_have_count(1)


def test_hostile_text_in_every_field_stays_text_on_every_page(visit, site, tmp_path):
    shown = games.ids() if SWEEP else ["nahual"]
    files = {f"{id}/{name}": text for id in shown for name, text in hostile(id).items()}
    files["site.yaml"] = f"hide: {json.dumps(sorted({*games.ids()} - {*shown}))}"
    out, url = build(site, "hostile", tmp_path, files)
    pages = sorted(out.rglob("*.html"))
    assert len(pages) > 30 * len(shown) - 20
    for file in pages:
        assert_harmless(file.read_text(encoding="utf-8"), file)

    page = visit(engine=False)
    page.goto(f"{url}packs/bad-nahual/page/")
    expect(page).to_have_title(f"{ATTACK} - Rollbook")
    expect(page.locator("h1")).to_have_text(ATTACK)
    expect(page.locator("article h2")).to_have_text(ATTACK.replace("*b*", "b"))
    expect(page.locator("article")).to_contain_text('{% include "main.html" %}')
    expect(page.locator(".md-footer__link--prev")).not_to_have_accessible_name(re.compile("&lt;"))
    expect(page.locator("article img, article script")).to_have_count(0)
    page.get_by_role("button", name="Search").click()
    page.get_by_role("searchbox").fill("onclick")
    expect(page.locator(".rb-found a").first).to_be_visible()
    assert_harmless(page.locator(".rb-found").inner_html())
