"""The built site, and a visitor to it in Firefox and in WebKit."""

from functools import partial
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium
from tests.browser.actions import PATIENCE_MS
from tests.browser.phones import lone_phone
from tests.browser.sites import built_once, hosting, publish, use_relays
from tests.live_table.mosquitto import Mosquitto
from tests.other_browsers import drivers
from tests.other_browsers.visitor import Visitor


@pytest.fixture(scope="session")
def hosted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    with hosting(folder) as server, Mosquitto() as broker:
        url = f"http://127.0.0.1:{server.server_port}/some-fork/"
        publish(built_once(tmp_path_factory, "built"), folder / "some-fork", url)
        use_relays(folder / "some-fork", broker.url)
        yield SimpleNamespace(url=url, faults=server.faults)


@pytest.fixture(scope="session", params=["firefox", "webkit"])
def visitor(request, hosted):
    """One browser serves many tests, so none may count on its storage being empty."""
    with getattr(drivers, request.param)() as driver:
        yield Visitor(driver, hosted.url)


@pytest.fixture
def chromium_phone():
    """Opens an address in a profile of its own."""
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.for_tests(playwright))
        yield partial(lone_phone, browser)
