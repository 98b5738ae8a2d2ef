"""`make bench`: the built site beside a baseline. Prints a table, and writes `bench.json`."""

import json
import os
import platform
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from playwright.sync_api import Playwright, sync_playwright

from bench import baseline, browser, campaigns, live_table, native, saved, sheets
from bench.server import Link, body_of, serving
from rollbook import games
from tests.live_table import node
from tests.live_table.mosquitto import Mosquitto

RUNS = int(os.environ.get("RUNS", "9"))
PAGE = f"site/{baseline.GAME}/moves/"
RIVALS = {"site": PAGE, "baseline": "baseline/", "bare": "site/bare.html"}


class Row(NamedTuple):
    measure: str
    target: str
    measured: str
    met: bool
    samples: Any


def spread(times: list[float]) -> str:
    return f"{median(times):,.0f} ms ({min(times):,.0f}–{max(times):,.0f})"


def slow(times: list[float]) -> float:
    """The 95th percentile."""
    return quantiles(times, n=20, method="inclusive")[-1]


def against_baseline(measure: str, target: float, visit: Callable[[str], float]) -> Row:
    runs = [[visit(path) for path in RIVALS.values()] for _ in range(RUNS)]
    samples = dict(zip(RIVALS, map(list, zip(*runs, strict=True)), strict=True))
    ratio, bare = (median(samples[it]) / median(samples["baseline"]) for it in ("site", "bare"))
    told = f"{ratio:.2f}: {spread(samples['site'])} against {spread(samples['baseline'])}"
    told += f". On a bare page, {bare:.2f}"
    return Row(measure, f"≤ {target} × baseline", told, ratio <= target, samples)


def visits(playwright: Playwright, url: str, link: Link) -> Iterator[Row]:
    def first_visit(path: str) -> float:
        with browser.phone(playwright, browser.FIRST_ROLL) as page:
            return browser.first_roll(page, url + path)

    for link.throttled, name, target in ((False, "loopback", 0.45), (True, "throttled", 0.7)):
        yield against_baseline(f"First visit, to the first roll, {name}", target, first_visit)
    link.throttled = False
    with browser.phone(playwright, browser.FIRST_ROLL) as page:
        browser.first_roll(page, url + "baseline/")
        link.sent.clear()
        browser.first_roll(page, url + PAGE)
        size = sum(size for path, size in link.sent.items() if browser.is_engine(path))
        browser.wait_for_snapshot(page)
        yield against_baseline("Return visit", 0.25, lambda it: browser.first_roll(page, url + it))
    yield Row(
        "The engine, gzipped, for the first roll",
        "≤ 5.3 MB",
        f"{size / 1e6:.2f} MB",
        size <= 5.3e6,
        size,
    )


def starting(playwright: Playwright, url: str, link: Link, site: Path) -> Iterator[Row]:
    firsts, tasks, shifts = [], [0.0], []
    for _ in range(RUNS):
        with browser.phone(playwright) as page:
            page.goto(f"{url}site/{baseline.GAME}/generator/")
            page.wait_for_timeout(300)
            if page.evaluate("document.documentElement.dataset.engine") != "ready":
                firsts += browser.taps(page, "[value=new]", 1)
        with browser.phone(playwright, browser.WATCH) as page:
            page.goto(url + PAGE)
            browser.ready(page)
            tasks += page.evaluate("tasks")
            shifts.append(page.evaluate("shift"))
    yield Row(
        "First “New character”, engine not ready",
        "≤ 100 ms",
        spread(firsts),
        median(firsts) <= 100,
        firsts,
    )
    told = f"longest script {max(tasks):.0f} ms" if max(tasks) else "no long frame"
    yield Row(
        "Main thread, while the engine starts",
        "no task of ours over 50 ms; shift under 0.02",
        f"{told}; shift {max(shifts):.3f}",
        max(tasks) <= 50 and max(shifts) < 0.02,
        {"tasks": tasks[1:], "shifts": shifts},
    )
    heaviest = max(
        site.glob("*/*/index.html"), key=lambda file: len(body_of(file))
    ).parent.relative_to(site)
    with browser.phone(playwright) as page:
        link.sent.clear()
        page.goto(f"{url}site/{heaviest}/")
        browser.ready(page)
        size = sum(size for path, size in link.sent.items() if not browser.is_engine(path))
    yield Row(
        "The heaviest rules page, gzipped",
        "≤ 150 KB",
        f"{size / 1e3:.0f} KB ({heaviest})",
        size <= 150e3,
        size,
    )


def running(playwright: Playwright, url: str) -> Iterator[Row]:
    with browser.phone(playwright) as page:
        page.goto(url + PAGE)
        browser.wait_for_snapshot(page)
        page.locator(browser.ROLL).scroll_into_view_if_needed()
        rolls = browser.taps(page, browser.ROLL, 60)
        sizes = [browser.memory_after(page, more) for more in (1000, 9000)]
        made = {}
        for game in games.every():
            page.goto(f"{url}site/{game.id}/generator/")
            browser.ready(page)
            made[game.id] = browser.taps(page, "[value=new]", 40)
    yield Row(
        "A roll, 95th percentile", "≤ 50 ms", f"{slow(rolls):.0f} ms", slow(rolls) <= 50, rolls
    )
    told = ", ".join(f"{id} {slow(times):.0f} ms" for id, times in made.items())
    yield Row(
        "A character, 95th percentile", "≤ 100 ms", told, max(map(slow, made.values())) <= 100, made
    )
    told = " then ".join(f"{size / 1e6:.1f} MB" for size in sizes)
    yield Row(
        "The worker's memory, after 1,000 and 10,000 requests",
        "within 10%",
        told,
        sizes[1] <= 1.1 * sizes[0],
        sizes,
    )


def on_saved_sheets(playwright: Playwright, url: str) -> Iterator[Row]:
    taps, wholes, reopenings = {}, {}, []
    with browser.phone(playwright, sheets.REOPENED) as page:
        page.goto(url + PAGE)
        browser.wait_for_snapshot(page)
        for game in games.every():
            sheets.keep_one(page, f"{url}site/", game.id)
            taps[game.id] = sheets.taps(page, to_result=True)
            wholes[game.id] = sheets.taps(page, to_result=False)
            reopenings += [sheets.reopen(page) for _ in range(RUNS)]

    def told(each: dict[str, list[float]]) -> str:
        return ", ".join(
            f"{id} {slow(it):.0f} ms (median {median(it):.0f})" for id, it in each.items()
        )

    met = max(map(slow, taps.values())) <= 50
    measured = f"{told(taps)}; to the whole tab: {told(wholes)}"
    samples = {"result": taps, "tab": wholes}
    yield Row(
        "A tap on a saved sheet, to its result, 95th percentile", "≤ 50 ms", measured, met, samples
    )
    yield Row(
        "Reopening a saved sheet, after the first paint",
        "≤ 200 ms",
        spread(reopenings),
        median(reopenings) <= 200,
        reopenings,
    )


def in_cpython() -> Iterator[Row]:
    rates = {typed: native.times_as_fast(typed) for typed in native.NOTATIONS}
    told = ", ".join(f"`{typed}` {rate:.1f} ×" for typed, rate in rates.items())
    yield Row("Notation rolled in CPython", "≥ 2 × `d20`", told, min(rates.values()) >= 2, rates)
    few, many = (native.many_characters(baseline.GAME, count) for count in (1000, 10_000))
    time, memory = many[0] / few[0], many[1] / few[1]
    told = f"{time:.1f} × the time, {memory:.2f} × the memory"
    yield Row(
        "10,000 characters against 1,000",
        "≤ 11 ×, in flat memory",
        told,
        time <= 11 and memory < 1.1,
        [few, many],
    )


def with_big_packs() -> Iterator[Row]:
    for command in (("check",), ("build", "--relay", "none", "--pack")):
        few, many = (native.with_table(baseline.GAME, rows, *command) for rows in (1000, 10_000))
        told = f"{many / few:.1f}: {many:.1f} s against {few:.1f} s"
        measure = f"`{command[0]}`, with 10,000 table rows against 1,000"
        yield Row(measure, "≤ 11 ×", told, many <= 11 * few, [few, many])


def with_much_saved(playwright: Playwright, url: str) -> Iterator[Row]:
    site = f"{url}site/"
    for name, runs in (
        saved.measure(playwright, site) | campaigns.measure(playwright, site)
    ).items():
        few, many = map(list, zip(*runs, strict=True))
        ratio = median(many) / median(few)
        told = f"{ratio:.2f}: {spread(many)} against {spread(few)}"
        yield Row(f"{name}, with ten times as much saved", "≤ 2 ×", told, ratio <= 2, runs)


def at_a_table(playwright: Playwright, url: str, broker: Mosquitto, folder: Path) -> Iterator[Row]:
    scripts = node.staged(folder)
    times = live_table.in_browsers(playwright, f"{url}site/", broker, scripts)
    taps, returns = times["taps"], times["wakes"] + times["reloads"]
    told = f"{slow(taps):.0f} ms (median {median(taps):.0f})"
    measure = "At a table of nine, a tap shows on the other browsers, 95th percentile"
    yield Row(measure, "≤ 300 ms", told, slow(taps) <= 300, taps)
    told = f"its signal back: {spread(times['wakes'])}; loaded again: {spread(times['reloads'])}"
    yield Row("A returning phone is current", "≤ 2 s", told, max(returns) <= 2000, returns)
    told, met = spread(times["unreached"]), max(times["unreached"]) <= 5000
    yield Row("A page says that the relay is down", "≤ 5 s", told, met, times["unreached"])

    sent = live_table.traffic(scripts)
    (size, time), (later_size, later_time) = (
        [sent[it][cost] / sent[it]["messages"] for cost in ("bytes", "ms")]
        for it in ("short", "long")
    )
    told = f"{later_size:,.0f} bytes against {size:,.0f}; {later_time:.0f} ms against {time:.0f}"
    met = later_size <= 1.1 * size and later_time <= 1.25 * time
    yield Row("A message, after ten times the evening", "no more, within noise", told, met, sent)
    messages, total = sent["hour"]["messages"], sent["hour"]["bytes"]
    each = live_table.broker_seconds_a_message(scripts, total // messages)
    told = f"{messages:,} messages, {total / 1e6:.1f} MB; {each * 1000:.2f} ms of Mosquitto's each"
    told += f", so {3600 / each / messages:,.0f} tables to a core"
    yield Row("An hour at a table of nine", "none", told, met=True, samples=[sent["hour"], each])


def main() -> None:
    rows = []
    with (
        TemporaryDirectory() as name,
        serving(folder := Path(name)) as (url, link),
        sync_playwright() as playwright,
        Mosquitto() as broker,
    ):
        options = [
            "--out",
            str(folder / "site"),
            "--site-url",
            f"{url}site/",
            "--relay",
            broker.url,
        ]
        subprocess.run(
            [native.ROLLBOOK, "build", *options],
            cwd=folder,  # Away from a fork's `packs`.
            check=True,
        )
        baseline.write(folder / "baseline")
        baseline.write_bare(folder / "site")
        for file in filter(Path.is_file, folder.rglob("*")):
            body_of(file)  # A host has its files gzipped already.
        print("| Measure | Target | Measured | Met |\n|---|---|---|---|")
        for group in (
            visits(playwright, url, link),
            starting(playwright, url, link, folder / "site"),
            running(playwright, url),
            on_saved_sheets(playwright, url),
            at_a_table(playwright, url, broker, folder / "table"),
            in_cpython(),
            with_big_packs(),
            with_much_saved(playwright, url),
        ):
            for row in group:
                print(f"| {' | '.join(row[:3])} | {'yes' if row.met else '**no**'} |", flush=True)
                rows.append(row._asdict())
    machine = {"platform": platform.platform(), "cores": os.cpu_count(), "runs": RUNS}
    Path("bench.json").write_text(
        json.dumps({"machine": machine, "rows": rows}, indent=1), encoding="utf-8"
    )


if __name__ == "__main__":
    main()
