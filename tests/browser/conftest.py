"""The built site, served under a sub-path as GitHub Pages serves it, and visitors to it."""

import json
import os
import shutil
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser import chromium, sites
from tests.browser.actions import PATIENCE_MS
from tests.browser.phones import Phones
from tests.live_table.mosquitto import Mosquitto
from tests.support import ROOT

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return Path(os.environ.get("BUILT_SITE") or sites.built_once(tmp_path_factory, "built"))


@pytest.fixture(scope="session")
def site(built, tmp_path_factory):
    """`faults` answer in place of the files whose names start so, and `answers` meet questions."""
    folder = tmp_path_factory.mktemp("pages")
    with sites.hosting(folder) as server:
        url, out = f"http://127.0.0.1:{server.server_port}/some-fork/", folder / "some-fork"
        sites.publish(built, out, url)
        assets = f"assets/{json.loads((out / 'build.json').read_bytes())['build']}/"
        yield SimpleNamespace(
            url=url,
            folder=out,
            assets=assets,
            asked=server.asked,
            faults=server.faults,
            answers=[],
            resting=server.resting,
        )


@pytest.fixture(scope="session")
def mosquitto():
    with Mosquitto() as it:
        yield it


@pytest.fixture
def broker(site, mosquitto):
    """The site's relay. A test may stop it."""
    mosquitto.start()
    sites.use_relays(site.folder, mosquitto.url)
    return mosquitto


@pytest.fixture(scope="session")
def launcher():
    """Chromium, and how to start it."""
    with sync_playwright() as playwright:
        yield playwright.chromium, chromium.for_tests(playwright)


@pytest.fixture(scope="session")
def browser(launcher):
    kind, options = launcher
    return kind.launch(**options)


@pytest.fixture(scope="session")
def phones(browser, site):
    return Phones(browser, site)


@pytest.fixture
def visit(site, phones, request):
    """Opens a path on a phone with nothing stored. With `fresh`, it has never seen the site."""
    for leftovers in (site.asked, site.faults, site.answers, phones.trouble):
        leftovers.clear()
    yield phones.visit
    seen = Counter(phones.trouble)
    phones.put_away()
    assert not seen, f"{request.node.nodeid} met {dict(seen)}"


@pytest.fixture(scope="session")
def next_build(tmp_path_factory):
    """The same site, with one line of the rules reworded."""

    def reworded(out):
        source = out.parent
        for name in ("py", "docs", "macros", "site-overrides", ".engine"):
            shutil.copytree(ROOT / name, source / name)
        for name in ("mkdocs.yml", "package.json", "package-lock.json"):
            shutil.copy(ROOT / name, source)
        (source / "node_modules").symlink_to(ROOT / "node_modules")
        moves = source / "py/rollbook/games/nahual/rules/moves-basic.yaml"
        moves.write_text(moves.read_text("utf-8").replace(*sites.REWORDING), "utf-8")
        sites.build(out, source=source)

    return sites.built_once(tmp_path_factory, "next", reworded)


@pytest.fixture
def deploy(site, next_build, phones):
    """Puts the next build in the site's place, and removes the old one's files."""
    earlier = site.folder.with_name("earlier")

    def deploy():
        phones.close_spares()  # One might ask for an old file, and keep the 404 for a later test.
        site.folder.rename(earlier)
        sites.publish(next_build, site.folder, site.url)
        site.faults["the old build's files are gone"] = None

    yield deploy
    if earlier.exists():
        shutil.rmtree(site.folder)
        earlier.rename(site.folder)
