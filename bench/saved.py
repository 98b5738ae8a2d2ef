"""How saved characters scale: 50 of them and a log of 500, then ten times as many."""

import json

from playwright.sync_api import Browser, Page, Playwright

from bench.browser import taps
from rollbook import games
from rollbook.core.characters import making
from tests.browser import chromium

SIZES = ((50, 500), (500, 5000))
RUNS = 11

LISTED = """new MutationObserver((_, watcher) => {
  if (!document.querySelector("[data-list] li")) return;
  watcher.disconnect();
  requestAnimationFrame(() => setTimeout(() => { window.listed = performance.now(); }));
}).observe(document, { childList: true, subtree: true });"""


def phone_with(browser: Browser, url: str, count: int, lines: int) -> Page:
    game = games.every()[0]
    saved = [making.generate(game, str(n)) | {"id": f"c{n}"} for n in range(count)]
    saved[0]["log"] = [
        {"text": f"Roll number {n}.", "at": "2026-01-01T00:00:00Z"} for n in range(lines)
    ]
    page = browser.new_context(viewport={"width": 360, "height": 740}).new_page()
    page.add_init_script(LISTED)
    page.goto(f"{url}characters/")
    content = json.dumps({"characters": saved}).encode()
    page.locator("[type=file]").set_input_files(
        {"name": "all.json", "mimeType": "application/json", "buffer": content}
    )
    page.get_by_role("button", name="Keep all").click()
    page.locator("[data-list] li").first.wait_for()
    page.goto("about:blank")
    return page


def time_list(page: Page, url: str) -> float:
    page.goto(f"{url}characters/")
    listed = float(page.wait_for_function("window.listed").json_value())
    page.goto("about:blank")  # So that its engine doesn't slow the next run.
    return listed


def measure(playwright: Playwright, url: str) -> dict[str, list[list[float]]]:
    browser = playwright.chromium.launch(executable_path=chromium.find(playwright))
    phones = [phone_with(browser, url, *size) for size in SIZES]
    lists = [[time_list(page, url) for page in phones] for _ in range(RUNS)]
    for page in phones:
        page.goto(f"{url}characters/sheet/#c0")
        page.locator(".rb-tap").first.wait_for()
    rolls = [[taps(page, ".rb-tap button", 1)[0] for page in phones] for _ in range(RUNS)]
    browser.close()
    return {"The list opens": lists, "A sheet's roll answers": rolls}
