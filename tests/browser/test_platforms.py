"""What other browsers do differently, as far as Chromium can be made to do the same."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.actions import assert_fits_the_screen, press
from tests.browser.sites import cut_off, lift_fault

WEBKIT = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
AGENTS = {
    "iPhone": f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) {WEBKIT}",
    "iPad": f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {WEBKIT}",
    "Chrome": "Mozilla/5.0 (Macintosh) AppleWebKit/537.36 Chrome/140.0.0.0 Safari/537.36",
}
# What is exported by Pyodide's two small modules that use garbage collection.
COLLECTED = {"JsvError_Check", "trampoline_call"}
SPY = """self.exported = [];
const note = (it) => (exported.push(...WebAssembly.Module.exports(it).map((e) => e.name)), it);
const { compile, Module } = WebAssembly;
WebAssembly.compile = (bytes) => compile(bytes).then(note);
WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
"""
COUNT_PERSIST = """navigator.storage.persist = async () =>
    sessionStorage.setItem("asked", Number(sessionStorage.asked ?? 0) + 1)"""


def rewrite(site, name, change):
    """Serve one of the build's scripts or styles with a change."""
    file = site.folder / site.assets / name

    def serve(handler):
        handler.send_response(200)
        handler.send_header("Content-Type", handler.guess_type(file))
        handler.end_headers()
        handler.wfile.write(change(file.read_text("utf-8")).encode())

    site.faults[file.name] = serve


@pytest.mark.parametrize("device", AGENTS)
def test_python_starts_without_garbage_collection_on_ios_alone(device, visit, site):
    rewrite(site, "js/worker.js", lambda script: SPY + script)
    page = visit("nahual/five-minutes/", engine=False, user_agent=AGENTS[device])
    press(page.locator("[data-move]"), "Roll")
    expect(page.locator("[data-outcome]")).to_be_visible()
    used = COLLECTED & set(page.workers[0].evaluate("self.exported"))
    assert used == (COLLECTED if device == "Chrome" else set())


def test_the_styles_need_nothing_that_ios_17_lacks(site):
    css = "".join(it.read_text("utf-8") for it in (site.folder / site.assets).rglob("*.css"))
    assert "light-dark(" not in css
    assert "&" not in css
    assert set(re.findall(r"[{;]text-decoration:([^;}]*)", css)) <= {"none", "underline"}


@pytest.mark.parametrize("system", ["light", "dark"])
def test_the_theme_switch_overrules_the_system_but_not_the_printer(system, visit):
    page = visit("nahual/", engine=False, color_scheme=system)
    inks = {"light": "rgb(37, 29, 41)", "dark": "rgb(241, 233, 220)"}
    text = page.locator("article > p").first
    expect(text).to_have_css("color", inks[system])
    press(page, "Switch between light and dark")
    page.reload()
    expect(text).to_have_css("color", inks["light" if system == "dark" else "dark"])
    page.emulate_media(media="print")
    expect(text).to_have_css("color", inks["light"])


def test_an_old_browser_reads_the_rules_and_reaches_the_menu(visit, site):
    unknown = re.compile(r":(?=has\(|popover-open)")
    rewrite(site, "rollbook.css", lambda css: unknown.sub(":unknown-", css))
    page = visit("nahual/harm/", java_script_enabled=False)
    page.evaluate("document.querySelector('[popover]').removeAttribute('popover')")
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
    assert page.get_by_role("article").first.bounding_box()["width"] > 300
    assert_fits_the_screen(page)
    expect(page.get_by_role("button", name="Menu")).to_have_count(0)
    page.get_by_role("link", name="Menu", exact=True).click()
    moves = page.locator("#rb-menu").get_by_role("link", name="Moves", exact=True)
    expect(moves).to_be_in_viewport()
    moves.click()
    expect(page.get_by_text("They clear out of your path.")).to_be_visible()


@pytest.mark.parametrize("path", ["now/blank/", "now/skills/", "nahual/screen/"])
def test_nothing_prints_in_css_columns(path, visit):
    page = visit(path)
    page.emulate_media(media="print")
    in_columns = """[...document.querySelectorAll("main *")]
        .filter((it) => getComputedStyle(it).columns !== "auto").map((it) => it.className)"""
    assert page.evaluate(in_columns) == []


def test_an_iphones_home_screen_starts_the_download_which_resumes_and_asks_once(visit, site):
    site.faults["icepool-"] = cut_off
    page = visit(engine=False)
    page.add_init_script(f"navigator.standalone = true; {COUNT_PERSIST}")
    page.reload()
    status = page.locator("p rb-offline")
    expect(status).to_contain_text("didn't finish")
    assert any(path.endswith("/woah/data/") for path in site.asked)
    lift_fault(site, "icepool-")
    site.asked.clear()
    page.reload()
    expect(status).to_have_text("✓ Ready offline")
    assert not any(path.endswith("/woah/data/") for path in site.asked)
    assert page.evaluate("sessionStorage.asked") == "1"


def test_a_download_says_when_it_needs_a_signal(visit, site):
    page = visit("woah/data/", engine=False)
    notice = page.get_by_role("paragraph").filter(has_text="needs a signal")
    page.wait_for_load_state("networkidle")
    site.faults["requests will fail"] = None
    page.context.set_offline(True)
    for name in ("The rules as JSON", "All as CSV"):
        page.get_by_role("link", name=name).click()
        expect(notice).to_be_in_viewport()
    page.context.set_offline(False)
    with page.expect_download() as download:
        page.get_by_role("link", name="All as CSV").click()
    assert download.value.suggested_filename == "woah-csv.zip"
    expect(notice).to_have_count(0)
    page.get_by_role("link", name="The rules as JSON").click()
    expect(page).to_have_url(f"{site.url}api/v1/woah.json")
