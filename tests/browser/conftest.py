"""The built site, served under a sub-path as GitHub Pages serves it, and visitors to it."""

import json
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.actions import build

PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        name = self.path.rpartition("/")[2]
        fault = next(
            (it for start, it in self.server.faults.items() if name.startswith(start)), None
        )
        return fault(self) if fault else super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.asked, server.faults = [], {}
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    with hosting(folder) as server:
        url, out = f"http://127.0.0.1:{server.server_port}/some-fork/", folder / "some-fork"
        build(out, url)
        assets = f"assets/{json.loads((out / 'build.json').read_bytes())['build']}/"
        yield SimpleNamespace(
            url=url, folder=out, assets=assets, asked=server.asked, faults=server.faults
        )


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        assert path, "No Chromium was found. Run `make setup`."
        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=path, args=quiet)


@pytest.fixture
def visit(site, browser):
    """Opens a path on a new phone. The test fails if a request strays or fails, or a script errs.

    With `engine=False` the phone saves data, so the engine waits for a first tap.
    """
    contexts, trouble = [], []
    site.asked.clear()
    site.faults.clear()

    def visit(path="", *, engine=True, width=360, **options):
        viewport = {"width": width, "height": 740}
        context = browser.new_context(viewport=viewport, reduced_motion="reduce", **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if not engine:
            context.add_init_script(
                "Object.defineProperty(navigator.connection, 'saveData', {value: true})"
            )
        context.on("request", lambda r: r.url.startswith(site.url[:-1]) or trouble.append(r.url))
        context.on("response", lambda r: r.status < 400 or site.faults or trouble.append(r.url))
        context.on(
            "requestfailed",
            lambda r: "ABORTED" in r.failure or site.faults or trouble.append(r.url),
        )
        page = context.new_page()
        page.on("pageerror", lambda error: site.faults or trouble.append(error))
        page.on("dialog", lambda dialog: trouble.append(dialog.message))
        page.goto(site.url + path)
        return page

    yield visit
    seen = list(trouble)
    for context in contexts:
        context.close()
    assert seen == []
