"""How a campaign scales: 10 evenings, 2,000 lines and 100 notes, then ten times as many."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, Playwright

from bench import browser
from rollbook import games
from tests.campaigns.long import long_campaign

EVENINGS = (10, 100)
RUNS = 11
GAME = "now"
TAP = "[value=next]"

OPENED = """new MutationObserver((_, watcher) => {
  if (!document.querySelector(".rb-fighter") || !document.querySelector(".rb-journal li")) return;
  watcher.disconnect();
  requestAnimationFrame(() => setTimeout(() => { window.opened = performance.now(); }));
}).observe(document, { childList: true, subtree: true });"""


def keep(page: Page, url: str, backup: dict[str, Any]) -> None:
    with TemporaryDirectory() as folder:
        (file := Path(folder, "campaign.json")).write_text(json.dumps(backup), "utf-8")
        page.goto(f"{url}characters/")
        page.locator("[type=file]").set_input_files(file)
        page.get_by_role("button", name="Keep all").click()
        page.get_by_role("button", name="Keep all").wait_for(state="hidden")
    page.goto(f"{url}{GAME}/screen/")
    browser.wait_for_snapshot(page)
    page.goto("about:blank")


def open_and_tap(page: Page, url: str) -> tuple[float, float]:
    page.goto(f"{url}{GAME}/screen/")
    opened = float(page.wait_for_function("window.opened", polling=250).json_value())
    page.wait_for_function("!document.querySelector('[aria-busy]')")
    tapped = browser.taps(page, TAP, 3)[-1]
    page.goto("about:blank")  # So that its engine doesn't slow the next run.
    return opened, tapped


def measure(playwright: Playwright, url: str) -> dict[str, list[list[float]]]:
    with browser.phone(playwright, OPENED) as few, browser.phone(playwright, OPENED) as many:
        for page, evenings in zip((few, many), EVENINGS, strict=True):
            keep(page, url, long_campaign(games.load(GAME), evenings))
        runs = [[open_and_tap(page, url) for page in (few, many)] for _ in range(RUNS)]
    names = ("A campaign opens", "A tap on a campaign")
    return {name: [[it[at] for it in run] for run in runs] for at, name in enumerate(names)}
