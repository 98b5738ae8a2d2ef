"""Rollbook as its users get it: installed by pip, away from the checkout, and run with no Node."""

import gzip
import os
import re
import shutil
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from packaging.requirements import Requirement
from playwright.sync_api import expect

from rollbook import games, packs
from rollbook.build import wheel
from rollbook.core.characters import making
from tests.browser.actions import PATIENCE_MS, follow, press
from tests.browser.phones import lone_phone
from tests.browser.sites import RELAY, hosting
from tests.browser.test_own_games import play_the_museum
from tests.publishing.running import ONE_GAME, commit, contents, execute, step, succeed, write
from tests.support import ROOT

SCOUT = ROOT / "tests/publishing/scout.yaml"


def with_all_they_need(requirements):
    """The names of these distributions, and of those that they require in turn."""
    for it in map(Requirement, requirements):
        if not it.marker or it.marker.evaluate({"extra": ""}):
            yield distribution(it.name).name
            yield from with_all_they_need(distribution(it.name).requires or ())


class Machine:
    """A fresh environment, whose PATH holds only its own commands, git and bash.

    It starts with copies of pip and of just the libraries that Rollbook declares. pip would take
    a minute to find the same ones in its index.
    """

    def __init__(self, folder):
        self.home = folder
        venv.create(folder / "env", symlinks=True)
        libraries = Path(sysconfig.get_path("purelib", "venv", {"base": folder / "env"}))
        declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
        for name in set(with_all_they_need(["pip", *declared["dependencies"]])):
            ours = distribution(name)
            for top in {file.parts[0] for file in ours.files} - {"..", "__pycache__"}:
                source = ours.locate_file(top)
                (shutil.copytree if source.is_dir() else shutil.copy2)(source, libraries / top)
        commands = folder / "env/bin"
        for name in ("git", "bash"):
            (commands / name).symlink_to(shutil.which(name))
        self.env = {key: it for key, it in os.environ.items() if not key.startswith("PYTHON")}
        self.env |= {"PATH": str(commands), "PIP_NO_COMPILE": "0"}  # To pip, 0 means don't compile.
        assert not shutil.which("node", path=self.env["PATH"])

    def run(self, *command, folder=".", **env):
        return succeed(*command, cwd=self.home / folder, env=self.env | env)


def pip_install(source):
    return "python", "-m", "pip", "install", "--constraint", ROOT / "constraints.txt", source


def unpacked(path):
    with ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    return {
        name: gzip.decompress(it) if it[:2] == b"\x1f\x8b" else it for name, it in files.items()
    }


def assert_whole_and_anonymous(files):
    assert {
        "rollbook/cli/starter/pages.yml",
        "rollbook/cli/starter/packs/house/market-finds.csv",
        "rollbook/games/nahual/packs/full-crew/pack.yaml",
        "rollbook/site/.engine/pyodide/pyodide.asm.wasm",
    } <= files.keys()
    here = "|".join(
        re.escape(it) for it in (f"{ROOT}/py/", f"{ROOT}/node_modules", f"{sys.prefix}/")
    )
    registries = r"//(registry\.|pypi\.|files\.pythonhosted)|index-url"
    telling = re.compile(f"{here}|{registries}".encode())
    assert [name for name, it in files.items() if telling.search(it) or ".pyc" in name] == []


def seed_of_a_scout():
    game = games.with_packs("nahual", packs.read([SCOUT]).packs)
    seeds = map(str, range(100))
    return next(it for it in seeds if making.generate(game, it)["archetype"] == "scout/scout")


def test_a_wheel_builds_a_site_whose_pack_rolls_and_generates(tmp_path, browser):
    succeed(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT)
    built = next(tmp_path.glob("*.whl"))
    assert_whole_and_anonymous(files := unpacked(built))
    (tmp_path / "again").mkdir()
    assert unpacked(wheel.write(tmp_path / "again")).keys() == files.keys()

    machine = Machine(tmp_path)
    machine.run(*pip_install(built))
    shutil.copy(SCOUT, write(tmp_path, {"packs/site.yaml": ONE_GAME}))
    with hosting(tmp_path) as server, browser.new_context() as context:
        url = f"http://127.0.0.1:{server.server_port}/site/"
        given = ("--pack", "packs", "--pack", "scout.yaml")
        machine.run("rollbook", "build", *given, "--site-url", url)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()

        page.goto(f"{url}packs/scout/")
        card = page.locator('[data-move="scout/read-the-roofs"]')
        press(card, "Roll")
        outcome = card.locator("[data-outcome]").get_attribute("data-outcome")
        assert outcome in ("fail", "weak", "strong", "epic")

        page.goto(f"{url}nahual/generator/?seed={seed_of_a_scout()}")
        for words in ("Scout", "Read the roofs", "I count the doors."):
            expect(page.locator("[data-character]")).to_contain_text(words)


def test_a_wheel_starts_a_game_and_builds_a_site_of_it_alone(tmp_path, browser):
    machine = Machine(tmp_path)
    machine.run(*pip_install(wheel.write(tmp_path)))
    machine.run("rollbook", "new", "ours", "--game", "night-shift")
    with hosting(tmp_path) as server:
        url = f"http://127.0.0.1:{server.server_port}/ours/site/"
        machine.run("rollbook", "build", "--site-url", url, "--relay", RELAY, folder="ours")
        page = lone_phone(browser, url)
        expect(page).to_have_title("A small game, with the dice built in - The Museum of Doors")
        expect(page.locator(".rb-book")).to_have_count(1)
        follow(page, f"{url}night-shift/moves/")
        play_the_museum(page, f"{url}night-shift/")
        page.close()

    ours = re.compile(rb"Nahual|Woah!|N\.O\.W\.|Shadows Rise|BY-NC|Open Game|Marakame|Lester")
    files = contents(tmp_path / "ours/site").items()
    whole = {name: gzip.decompress(it) if it[:2] == b"\x1f\x8b" else it for name, it in files}
    assert [name for name, it in whole.items() if ours.search(it)] == []


def test_a_git_install_needs_node_and_what_it_installs_does_not(tmp_path):
    made = shutil.ignore_patterns(".git", ".venv", "node_modules", ".engine", ".*_cache")
    commit(Path(shutil.copytree(ROOT, tmp_path / "origin", ignore=made)))
    origin = f"git+{(tmp_path / 'origin').as_uri()}"
    machine = Machine(tmp_path)

    # With the build tools that are already here, since it stops before it could use any others.
    attempt = (sys.executable, "-m", "pip", "wheel", "--no-build-isolation", "--no-deps", origin)
    refused = execute(*attempt, cwd=tmp_path, env=machine.env)
    assert refused.returncode
    assert "needs Node 20 or later" in refused.stdout + refused.stderr

    with_node = os.pathsep.join([machine.env["PATH"], os.environ["PATH"]])
    machine.run(*pip_install(origin), PATH=with_node)
    shutil.rmtree(tmp_path / "origin")
    machine.run("rollbook", "new", "table")
    table = write(tmp_path / "table", {"packs/site.yaml": ONE_GAME})

    # Built as GitHub does it: from what was committed, with the workflow's own commands. The wheel
    # in `vendor` is a copy of what pip installed.
    vendored = unpacked(next(table.glob("vendor/*.whl")))
    assert_whole_and_anonymous(vendored)
    assert not any(os.fsencode(tmp_path) in it for it in vendored.values())
    commit(table)
    machine.run("git", "clone", table, "runner")
    machine.run("python", "-m", "pip", "uninstall", "--yes", "rollbook")
    given = {"SITE_URL": "https://example.org/table", "GITHUB_STEP_SUMMARY": "../summary.md"}
    for name in ("Install Rollbook", "Check the packs, and build the site"):
        script = step(tmp_path / "runner/.github/workflows/pages.yml", name)
        machine.run("bash", "-ec", script, folder="runner", **given)
    moves = (tmp_path / "runner/site/nahual/moves/index.html").read_text("utf-8")
    assert "Work the market" in moves
    sitemap = (tmp_path / "runner/site/sitemap.xml").read_text("utf-8")
    assert "https://example.org/table/packs/house/" in sitemap
    assert "no mistakes" in (tmp_path / "summary.md").read_text("utf-8")
