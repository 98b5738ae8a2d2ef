"""What is measured in Chromium. Times are in milliseconds."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Page, Playwright

from bench.baseline import MOVE, REQUEST
from tests.browser import chromium

ROLL = f'[data-move="{MOVE}"] [value="roll"]'

# Taps Roll as soon as the page can take it, and notes when the result has been painted.
FIRST_ROLL = f"""
addEventListener("DOMContentLoaded", () => document.querySelector('{ROLL}')?.click());
new MutationObserver((_, watcher) => {{
  if (!document.querySelector("[data-outcome]")) return;
  watcher.disconnect();
  requestAnimationFrame(() => setTimeout(() => {{ window.painted = performance.now(); }}));
}}).observe(document, {{ childList: true, subtree: true }});"""

WATCH = """window.tasks = []; window.shift = 0;
new PerformanceObserver((list) => {
  for (const frame of list.getEntries()) for (const script of frame.scripts) {
    if (/\\/assets\\/[0-9a-f]{12}\\//.test(script.sourceURL)) tasks.push(script.duration);
  }
}).observe({ type: "long-animation-frame", buffered: true });
new PerformanceObserver((list) => { for (const it of list.getEntries()) shift += it.value; })
  .observe({ type: "layout-shift", buffered: true });"""

TAP = """async ([selector, times, toResult]) => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const taken = [];
  for (let i = 0; i < times; i++) {
    const button = document.querySelector(selector), began = performance.now();
    const answered = new Promise((done) => {
      const watcher = new MutationObserver(() => {
        if (button.closest("[aria-busy]")) return;
        watcher.disconnect();
        done();
      });
      watcher.observe(document.body, { attributeFilter: ["aria-busy"], subtree: true });
    });
    const shown = new Promise((done) => document.addEventListener("rb-rolled", done, {once: true}));
    button.click();
    await (toResult ? shown : answered);
    await painted();
    taken.push(performance.now() - began);
    await answered;
    await new Promise((done) => setTimeout(done, 60));
  }
  return taken;
}"""

ASK = """async ([times, roll]) => {
  const { src } = document.querySelector("script[src$='js/main.js']");
  const { ask } = await import(src);
  const character = { game: roll.game, widget: "generator", action: "new" };
  for (let i = 0; i < times; i++) await ask(i % 20 ? roll : character);
}"""

HAS_SNAPSHOT = """async ([path, holding]) => {
  const cache = await caches.open(`rollbook:${path}:snapshot`);
  const key = (await cache.keys()).find(({ url }) => url.includes("snapshot?"));
  const held = key && (await cache.match(key))?.headers.get("Holds");
  return held && holding.every((it) => JSON.parse(held).extra.includes(it));
}"""


@contextmanager
def phone(playwright: Playwright, script: str = "") -> Iterator[Page]:
    """A browser with an empty profile on disk: a private one keeps big files out of its cache."""
    with TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=chromium.find(playwright),
            viewport={"width": 360, "height": 740},
        )
        context.set_default_timeout(120_000)
        context.add_init_script(script)
        page = context.pages[0]
        page.wait_for_timeout(1000)  # For the browser's own start.
        yield page
        context.close()


def first_roll(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.goto(url)
    return float(page.wait_for_function("window.painted", polling=250).json_value())


def ready(page: Page) -> None:
    page.wait_for_selector("html[data-engine=ready]", state="attached")


def wait_for_snapshot(page: Page, *holding: str) -> None:
    while not page.evaluate(HAS_SNAPSHOT, ["/site/", holding]):
        if page.evaluate("performance.now()") > 120_000:
            raise SystemExit("No snapshot was taken.")
        page.wait_for_timeout(500)


def taps(page: Page, selector: str, times: int, *, to_result: bool = False) -> list[float]:
    """Until the widget has finished or, with `to_result`, until a roll's result is painted."""
    taken: list[float] = page.evaluate(TAP, [selector, times, to_result])
    return taken


def memory_after(page: Page, requests: int) -> Any:
    """The size of the worker's WebAssembly memory, after this many more requests."""
    page.evaluate(ASK, [requests, REQUEST])
    return page.workers[0].evaluate("self.memorySize()")


def is_engine(path: str) -> bool:
    return bool(re.search(r"/engine/|engine\.json|/js/worker", path))
