"""A saved sheet: how soon a tap is painted, and how soon it is back after the tab is dropped."""

from playwright.sync_api import Page

from bench import browser

TAPS = 60
PAUSE_MS = 1500  # A sheet is kept for next time once the player pauses.
ROLL = "[data-current] .rb-tap button"

REOPENED = """new MutationObserver((_, watcher) => {
  if (!document.querySelector(".rb-playing")) return;
  watcher.disconnect();
  requestAnimationFrame(() => setTimeout(() => { window.reopened = performance.now(); }));
}).observe(document, { childList: true, subtree: true });"""

AFTER_FIRST_PAINT = """() => {
  const [first] = performance.getEntriesByName("first-contentful-paint");
  return window.reopened && first && [window.reopened - first.startTime];
}"""


def keep_one(page: Page, url: str, game: str) -> None:
    page.goto(f"{url}{game}/generator/?seed=bench")
    page.get_by_role("button", name="Keep and play").click()
    page.locator(ROLL).first.scroll_into_view_if_needed()


def taps(page: Page, *, to_result: bool) -> list[float]:
    return browser.taps(page, ROLL, TAPS, to_result=to_result)


def reopen(page: Page) -> float:
    """The page must run `REOPENED` as it loads."""
    sheet = page.url
    page.wait_for_timeout(PAUSE_MS)
    page.goto("about:blank")
    page.goto(sheet)
    (taken,) = page.wait_for_function(AFTER_FIRST_PAINT, polling=250).json_value()
    return float(taken)
