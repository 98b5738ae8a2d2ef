"""The pages, as they are read."""

import json
import re
from html import unescape
from urllib.parse import urldefrag, urljoin

import lxml.html
import pytest
from playwright.sync_api import expect

from rollbook import games
from rollbook.build import pages
from tests.browser.actions import assert_accessible, assert_fits_the_screen, follow, go
from tests.support import ROOT

DOCS = ROOT / "docs"
PAGES = sorted(
    re.sub(r"(^|(?<=/))index/$", "", f"{p.relative_to(DOCS).with_suffix('')}/")
    for p in (*DOCS.rglob("*.md"), *(DOCS / path for path, _ in pages.every_games_pages(DOCS)))
    if p.parent.name != pages.EVERY_GAME
)


SHARES = 4  # So that the workers can split them.


@pytest.fixture(scope="module")
def kinds(site):
    """The few pages that between them have every tag, class and game's look in the site."""

    def parts(path):
        page = lxml.html.parse(site.folder / path / "index.html")
        tags = {it.tag for it in page.iterfind(".//article//*")}
        classes = " ".join(page.xpath("//article//@class | //@data-page")).split()
        return tags | {it for it in classes if not re.search("--|^language-", it)}

    has = {path: parts(path) for path in PAGES}
    size = {path: (site.folder / path / "index.html").stat().st_size for path in PAGES}
    unseen, chosen = set().union(*has.values()), ["404.html"]
    while unseen:
        chosen.append(max(PAGES, key=lambda path: len(has[path] & unseen) / size[path]))
        unseen -= has[chosen[-1]]
    return chosen


@pytest.mark.parametrize("share", range(SHARES))
def test_each_kind_of_page_is_accessible_on_a_phone(share, kinds, visit, site):
    page = visit()
    for path in kinds[share::SHARES]:
        follow(page, site.url + path)
        assert_accessible(page, dark=True)


@pytest.mark.sweep
@pytest.mark.parametrize("path", PAGES)
def test_every_page_is_accessible_on_a_phone(path, visit):
    assert_accessible(visit(path))


@pytest.mark.parametrize("path", ["", "nahual/five-minutes/", "manual/hosting/"])
def test_a_page_is_accessible_on_a_wide_screen(path, visit):
    assert_accessible(visit(path, width=1280))


def test_the_menu_is_accessible(visit):
    page = visit("nahual/harm/")
    page.get_by_role("button", name="Menu").click()
    assert_accessible(page)


def test_the_rules_read_without_javascript(visit):
    page = visit("nahual/", java_script_enabled=False)
    go(page, "Moves")
    card = page.locator('[data-move="harass"]')
    expect(card.get_by_text("They clear out of your path.")).to_be_visible()
    expect(card.get_by_text("38%")).to_be_visible()
    expect(card.get_by_role("button")).to_have_count(0)
    assert_fits_the_screen(page)
    card.get_by_role("link", name="Fury").click()
    expect(page.locator("#fury")).to_be_in_viewport()


def test_controls_are_big_enough_for_a_thumb(visit):
    small = """[...document.querySelectorAll("button:not(rb-dice *), input, select, summary")]
        .map((it) => [it.outerHTML, it.getBoundingClientRect()])
        .filter(([, box]) => box.width && (box.height < 44 || box.width < 44))"""
    assert visit("nahual/moves/").evaluate(small) == []


def test_every_link_within_the_site_leads_somewhere(site):
    html = {
        site.url + path: (site.folder / path / "index.html").read_text("utf-8") for path in PAGES
    }
    links = [
        (url, unescape(href)) for url in html for href in re.findall(r'href="([^"]*)"', html[url])
    ]
    found = json.loads((site.folder / site.assets / "search.json").read_bytes())
    for url, href in {*links, *((site.url, entry["id"]) for entry in found)}:
        assert not href.startswith("/"), f"{url} has a link that isn't relative"
        target, anchor = urldefrag(urljoin(url, href))
        if target in html:
            assert not anchor or "=" in anchor or f'id="{anchor}"' in html[target], (
                f"{url} links to {href}"
            )
        elif target.startswith(site.url):
            assert (site.folder / target.removeprefix(site.url).partition("?")[0]).exists(), href


def test_markdown_leaves_a_cards_controls_alone(site):
    assert "<p><button" not in (site.folder / "nahual/moves/index.html").read_text("utf-8")


def test_the_rulings_page_lists_every_ruling(game, site):
    html = (site.folder / game.id / "rulings/index.html").read_text("utf-8")
    withdrawn_last = sorted(games.load(game.id).rules.rulings.values(), key=lambda it: it.retired)
    assert re.findall('data-ruling="(.*?)"', html) == [it.id for it in withdrawn_last]
