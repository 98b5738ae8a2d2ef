"""The built site, and a visitor to it in Firefox and in WebKit."""

from types import SimpleNamespace

import pytest

from tests.browser.sites import built_once, hosting, publish
from tests.other_browsers import drivers
from tests.other_browsers.visitor import Visitor


@pytest.fixture(scope="session")
def hosted(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    with hosting(folder) as server:
        url = f"http://127.0.0.1:{server.server_port}/some-fork/"
        publish(built_once(tmp_path_factory, "built"), folder / "some-fork", url)
        yield SimpleNamespace(url=url, faults=server.faults)


@pytest.fixture(scope="session", params=["firefox", "webkit"])
def visitor(request, hosted):
    """One browser serves many tests, so none may count on its storage being empty."""
    with getattr(drivers, request.param)() as driver:
        yield Visitor(driver, hosted.url)
