"""What a visitor does, and what must hold whatever they did."""

import json
import os
import re
import time
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support import ROOT, SWEEP

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
CHOSEN = TemporaryDirectory()
PATIENCE_MS = int(os.environ.get("PATIENCE_MS", "60000"))


def press(scope, name):
    """Press the button whose name starts so, and wait for the engine's answer."""
    button = reach(scope, "button", re.compile(f"^{re.escape(name)}"))
    button.click()
    settle(button.page)


def reach(scope, role, name):
    """The first such control. If it is under another tab of a sheet, or under Harm, go there."""
    shown = scope.get_by_role(role, name=name, exact=True).first
    page = shown.page
    anywhere = scope.get_by_role(role, name=name, exact=True, include_hidden=True)
    tucked = anywhere.and_(page.locator(":is([data-tab], [data-slot=harm]) *")).first
    shown.or_(tucked).first.wait_for(state="attached")
    if not shown.count():
        go_to(tucked)
    return shown


def go_to(control):
    """Open the tab that holds it, or Harm."""
    tab = control.evaluate("(it) => it.closest('[data-tab]')?.dataset.tab")
    if not control.is_visible():
        control.page.locator(f'[data-to-tab="{tab}"]' if tab else "[data-harm]").click()
        settle(control.page)
    return control


def unfold(page, name):
    """Open the fold of this name, or a row's “More for NAME”."""
    named = page.get_by_text(name, exact=True).or_(page.get_by_label(name, exact=True))
    summary = go_to(page.locator("summary").and_(named))
    if not summary.evaluate("(it) => it.parentElement.open"):
        summary.click()
        summary.locator("xpath=following-sibling::*").first.wait_for()
    settle(page)


def notes(page):
    return reach(page, "textbox", re.compile("^Notes( on a scratch pad)?$"))


def boxes_ticked(page, name):
    """Of a meter on a live sheet."""
    return page.get_by_role("group", name=name, exact=True).get_by_role("checkbox", checked=True)


def settle(page):
    page.wait_for_function("!document.querySelector('[aria-busy]')", polling=20)


def wait_until(page, holds):
    """For what happens outside the page. Playwright hears its events only while it waits."""
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not holds():
        assert time.monotonic() < deadline, "It never happened."
        page.wait_for_timeout(50)


FOLLOW = """([href, patience]) => new Promise((done, fail) => {
    const link = Object.assign(document.createElement("a"), { href });
    let pages = 0; // It tells of the page that is open, and then of the next.
    const watch = document$.subscribe(() => pages++ && (watch.unsubscribe(), done()));
    // Until Material has its sitemap it leaves a click to the browser, and takes it up afterwards.
    link.addEventListener("click", (event) => event.preventDefault());
    setTimeout(fail, patience, new Error(`Material never opened ${href}`));
    document.body.append(link);
    link.click();
    link.remove();
})"""


def follow(page, url):
    """Change page as a link does, which keeps the engine running."""
    path = urlsplit(url).path
    if path == urlsplit(page.url).path or not path.endswith("/"):
        page.goto(url)
    else:
        page.evaluate(FOLLOW, [url, PATIENCE_MS])


def double_tap(control, wait_ms=150):
    """Two taps of a finger on one spot, whatever is there by the second."""
    control.hover()
    box, page = control.bounding_box(), control.page
    spot = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}]
    page.wait_for_timeout(500)  # So that the first isn't itself a second tap.
    # Each is stamped as a screen stamps it, so a slow machine can't pull them apart.
    devtools, now = page.context.new_cdp_session(page), time.time()
    for at in (now, now + wait_ms / 1000):
        for kind, points, delay in (("touchStart", spot, 0), ("touchEnd", [], 0.03)):
            touch = {"type": kind, "touchPoints": points, "timestamp": at + delay}
            devtools.send("Input.dispatchTouchEvent", touch)
        page.wait_for_timeout(wait_ms)
        settle(page)
    devtools.detach()


def tamper(page, script):
    """Change how the browser behaves. No other test will get this phone."""
    page.evaluate(f"() => {{ window.tampered = true; {script} }}")


def go(page, title):
    """Change page through the menu."""
    before = page.title()
    page.get_by_role("button", name="Menu").click()
    page.locator("#rb-menu").get_by_role("link", name=title, exact=True).first.click()
    expect(page).not_to_have_title(before)


def assert_accessible(page, *, dark=SWEEP):
    """No axe violation, and no sideways scroll. Contrast in the dark doubles the time."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE)
    schemes = {"light": {}, "dark": {"runOnly": ["color-contrast", "link-in-text-block"]}}
    for scheme, only in list(schemes.items())[: 1 + dark]:
        page.emulate_media(color_scheme=scheme)
        page.evaluate("Promise.allSettled(document.getAnimations().map((it) => it.finished))")
        options = {"resultTypes": ["violations"], **only}
        found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
        violations = [
            (it["id"], it["nodes"][0]["html"], it["nodes"][0]["failureSummary"]) for it in found
        ]
        assert not violations, f"{page.url[:80]} in {scheme}: {violations}"
    assert_fits_the_screen(page)


def assert_fits_the_screen(page):
    too_wide = """[...document.querySelectorAll("html, dialog, .md-typeset__scrollwrap")]
        .filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.outerHTML.slice(0, 300))"""
    assert page.evaluate(too_wide) == [], page.url[:80]


def give_file(page, content, name="saved.json"):
    """On My characters, choose a file to import."""
    buffer = content if isinstance(content, bytes) else json.dumps(content).encode()
    # Through a disk, as Playwright is slow to pass a big file's bytes itself.
    (file := Path(mkdtemp(dir=CHOSEN.name), name)).write_bytes(buffer)
    page.locator("[type=file]").set_input_files(file)


def open_sheet(visit, character, **phone):
    """Import a character on a new phone, and open its live sheet."""
    page = visit("characters/", **phone)
    give_file(page, character)
    press(page, "Keep")
    page.get_by_role("link", name="Open", exact=True).click()
    expect(page.locator("[data-character] h2")).to_have_text(character["name"])
    settle(page)
    return page


def reopen(page):
    page.reload()
    expect(page.locator("[data-character], .rb-screen [data-name]")).to_be_visible()
    settle(page)


def number(page, name):
    """A number on a live sheet or a GM's screen."""
    return page.get_by_role("spinbutton", name=name, exact=True)


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).first.click()
    return download.value.path().read_bytes()


def alert(page, text):
    expect(page.get_by_role("alert").filter(has_text=text)).to_be_visible()


def library(visit, *saved):
    """My characters, on a phone that has kept these."""
    page = visit("characters/")
    give_file(page, {"characters": saved})
    press(page, "Keep all" if saved[1:] else "Keep")
    expect(rows(page)).to_have_count(len(saved))
    press(page, "Done")
    return page


def rows(page):
    return page.locator("[data-list] li")


def offers(page):
    return page.locator("[data-offers] li")


def link_from(scope, button):
    press(scope, button)
    field = getattr(scope, "page", scope).get_by_role("dialog").get_by_label("Link")
    expect(field).not_to_have_value("")
    return field.input_value()


def another_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    expect(tab.locator("[data-character], .rb-screen [data-name]")).to_be_visible()
    return tab
