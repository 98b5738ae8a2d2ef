"""A live table of nine on Mosquitto: three browsers, and six members that Node plays."""

import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, Playwright

from bench import browser, sheets
from rollbook import games
from tests.live_table import node
from tests.live_table.mosquitto import Mosquitto

GAME = "nahual"
(ADVENTURE,) = games.load(GAME).rules.adventures
SCRIPTED = 6
TAPS = 60
RETURNS = 5
MISSED = 10  # Rolls, by a phone that is away.
CARRIED = 5000  # Messages, to weigh the broker.

NOW = "performance.timeOrigin + performance.now()"
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"
# Notes when each new line of this speaker is painted.
WATCH = f"""(name) => {{
  window.shown = [];
  new MutationObserver((changes) => {{
    for (const line of changes.flatMap((it) => [...it.addedNodes]))
      if (line.firstChild.textContent === name) {PAINTED}.then(() => shown.push({NOW}));
  }}).observe(document.querySelector("[data-feed]"), {{ childList: true }});
}}"""
TAP = f"(button) => {{ const at = {NOW}; button.click(); return at; }}"
# It watches for changes, since to look at every frame would itself keep the processor busy.
ONCE = f"""async (holds) => {{
  await new Promise((done) => {{
    const watcher = new MutationObserver(() => holds() && (watcher.disconnect(), done()));
    if (holds()) return done();
    const all = {{ subtree: true, childList: true, attributes: true, characterData: true }};
    watcher.observe(document, all);
  }});
  await {PAINTED};
  return {NOW};
}}"""
HAS = """(selector, text) =>
  [...document.querySelectorAll(selector)].some((it) => it.textContent.includes(text))"""
UNTIL = f"(wanted) => ({ONCE})(() => ({HAS})(...wanted))"
LINES_OF = f"""(name) => [...document.querySelectorAll("[data-feed] li")]
  .filter((it) => it.firstChild.textContent === name)
  .slice(0, {MISSED}).map((it) => it.textContent).join()"""
CURRENT = f"""([line, wounds, roller, rolls]) => ({ONCE})(() => ({HAS})("[data-feed]", line) &&
  wounds === document.querySelector("#rb-numbers [aria-label=Wounds]")
    ?.querySelectorAll(":checked, [aria-checked=true]").length && ({LINES_OF})(roller) === rolls)"""


def say(page: Page, text: str) -> None:
    page.locator(".rb-strip > button").click()
    page.get_by_label("A line for the table").fill(text)
    page.keyboard.press("Enter")
    page.evaluate(UNTIL, ["[data-feed]", text])
    page.keyboard.press("Escape")


def open_table(gm: Page, site: str) -> str:
    gm.goto(f"{site}{GAME}/adventure/")
    gm.get_by_role("button", name="Run this adventure").click()
    gm.get_by_role("button", name="Open a table").click()
    gm.locator("[data-table=live]").wait_for(state="attached")
    gm.keyboard.press("Escape")
    return gm.locator("[data-invitation]").input_value()


def taps(roller: Page, others: list[Page]) -> list[float]:
    for page in others:
        page.evaluate(WATCH, roller.locator(".rb-playing h2").text_content())
    tapped = []
    for count in range(1, TAPS + 1):
        tapped.append(roller.locator(sheets.ROLL).first.evaluate(TAP))
        roller.wait_for_timeout(700)
        for page in others:
            page.wait_for_function(f"shown.length === {count}")
    each = (zip(page.evaluate("shown"), tapped, strict=True) for page in others)
    return [shown - at for pairs in each for shown, at in pairs]


def coming_back(page: Page, gm: Page, roller: Page, count: int, *, reloads: bool) -> float:
    """Until its feed has every roll and the last line, and its sheet the GM's harm."""
    sheet, name = page.url, page.locator(".rb-playing h2").text_content()
    page.wait_for_timeout(sheets.PAUSE_MS)
    page.goto("about:blank") if reloads else page.context.set_offline(True)
    browser.taps(roller, sheets.ROLL, MISSED)
    way, wounds = ("Lower", 0) if count % 2 else ("Raise", 1)
    gm.get_by_label(f"{way} Wounds of {name}").evaluate(TAP)
    say(gm, last := f"Line {count}.")
    gm.wait_for_timeout(1000)
    speaker = roller.locator(".rb-playing h2").text_content()
    wanted = [last, wounds, speaker, roller.evaluate(LINES_OF, speaker)]
    began = gm.evaluate(NOW)
    page.goto(sheet, wait_until="commit") if reloads else page.context.set_offline(False)
    return float(page.evaluate(CURRENT, wanted) - began)


def unreached(page: Page) -> float:
    page.reload(wait_until="commit")
    told = page.evaluate(UNTIL, ["[data-table]", "can't be reached"])
    return float(told - page.evaluate("performance.timeOrigin"))


def in_browsers(
    playwright: Playwright, site: str, broker: Mosquitto, scripts: Path
) -> dict[str, list[float]]:
    with ExitStack() as stack, ThreadPoolExecutor() as pool:
        gm, ana, ben = (stack.enter_context(browser.phone(playwright)) for _ in range(3))
        link = open_table(gm, site)
        for player in (ana, ben):
            player.goto(link)
            player.get_by_role("button", name="Play ").first.click()
            player.locator(sheets.ROLL).first.scroll_into_view_if_needed()
        for page in (gm, ana, ben):
            browser.wait_for_snapshot(page, GAME, "live_table")
        joining = (broker.url, link.partition("#")[2], GAME, SCRIPTED)
        members = pool.submit(node.run, scripts, "members.mjs", *joining)
        gm.evaluate(UNTIL, ["[data-table]", "9 here"])
        gm.wait_for_timeout(5000)
        times = {"taps": taps(ana, [gm, ben])}
        for at, name in enumerate(("wakes", "reloads")):
            counts = range(at * RETURNS, (at + 1) * RETURNS)
            times[name] = [coming_back(ben, gm, ana, it, reloads=bool(at)) for it in counts]
        say(gm, "Good night.")
        members.result()
        broker.stop()
        return times | {"unreached": [unreached(ben) for _ in range(3)]}


def traffic(scripts: Path) -> dict[str, Any]:
    """Of a table that is simulated, so that its clock can run fast."""
    (report,) = node.run(scripts, "traffic.mjs", GAME, ADVENTURE)
    return dict(report)


def broker_seconds_a_message(scripts: Path, size: int) -> float:
    def used() -> float:
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    with Mosquitto() as broker:
        node.run(scripts, "load.mjs", broker.url, CARRIED, size)
        before = used()  # A child's time is counted once it has ended.
    return (used() - before) / CARRIED
