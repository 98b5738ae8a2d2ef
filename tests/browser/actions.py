"""What a visitor does, and what must hold whatever they did."""

import json
import os
import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.support import ROOT

AXE = (ROOT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")


def press(scope, name):
    """Press the button whose name starts so, and wait for the engine's answer."""
    button = scope.get_by_role("button", name=re.compile(f"^{re.escape(name)}")).first
    page = button.page
    button.click()
    settle(page)


def settle(page):
    expect(page.locator("[aria-busy]")).to_have_count(0)


def go(page, title):
    """Change page through the menu."""
    before = page.title()
    page.get_by_role("button", name="Menu").click()
    page.locator("#rb-menu").get_by_role("link", name=title, exact=True).first.click()
    expect(page).not_to_have_title(before)


def assert_accessible(page):
    """No axe violation in light or dark, and no sideways scroll."""
    if page.evaluate("typeof axe") == "undefined":
        page.evaluate(AXE)
    for scheme, only in (
        ("light", {}),
        ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}),
    ):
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
    page.locator("[type=file]").set_input_files(
        {"name": name, "mimeType": "application/json", "buffer": buffer}
    )


def open_sheet(visit, character):
    """Import a character on a new phone, and open its live sheet."""
    page = visit("characters/")
    give_file(page, character)
    press(page, "Keep")
    page.get_by_role("link", name="Open", exact=True).click()
    expect(page.locator("[data-character] h2")).to_have_text(character["name"])
    return page


def reopen(page):
    page.reload()
    expect(page.locator("[data-character], #rb-foes")).to_be_visible()
    settle(page)


def number(page, name):
    """A number on a live sheet or a GM's screen."""
    return page.get_by_role("spinbutton", name=name, exact=True)


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).first.click()
    return download.value.path().read_bytes()


def build(out, url, source=None):
    """Build the site, from this checkout or from a copy of it, and away from a fork's `packs`."""
    command = [sys.executable, "-c", "from rollbook.cli import main; main()", "build"]
    env = os.environ | {"PYTHONPATH": str((source or ROOT) / "py")}
    subprocess.run([*command, "--out", out, "--site-url", url], env=env, cwd=out.parent, check=True)


def cut_off(handler):
    """Serve half of a file, and hang up."""
    with handler.send_head() as file:
        content = file.read()
    handler.wfile.write(content[: len(content) // 2])
