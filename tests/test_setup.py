"""Setting up a checkout on an ordinary machine."""

import os
import re
import shutil
import sys
from importlib.metadata import distributions
from types import SimpleNamespace

import pytest
from packaging.specifiers import SpecifierSet

from tests.browser import chromium
from tests.publishing.running import execute, succeed, write
from tests.support import ROOT

# Each answers `--version` with its own, and runs the real program as if that were its version.
FAKES = {
    "python3": 'shift; exec {real} -c "import sys; sys.version_info = ({numbers}); $1"',
    "node": 'shift; exec {real} -e "(process => {{ $1 }})'
    "({{exit: process.exit, versions: {{node: '{version}'}}}})\"",
    "npm": "",
}


def make(folder, *arguments, **versions):
    """Runs `make` in a new checkout, on a machine that has only these programs."""
    for name in ("Makefile", "pyproject.toml", "constraints.txt", "package.json"):
        shutil.copy(ROOT / name, folder)
    for name, version in versions.items():
        real = sys.executable if name == "python3" else shutil.which(name)
        run = FAKES[name].format(real=real, version=version, numbers=version.replace(".", ","))
        script = f'#!/bin/sh\n[ "$1" = --version ] && echo {version} && exit\n'
        script += f'[ "$1" = -m ] && echo Installing && exit 1\n{run}\n'
        (write(folder, {f"bin/{name}": script}) / "bin" / name).chmod(0o755)
    return execute(shutil.which("make"), *arguments, cwd=folder, env={"PATH": str(folder / "bin")})


@pytest.mark.parametrize(
    ("changed", "said"),
    [
        ({"python3": "3.10.12"}, "needs Python 3.11 or later, and found 3.10.12."),
        ({"python3": None}, "needs Python 3.11 or later, and found none."),
        ({"node": "18.19.0"}, "needs Node 20 or later, and found 18.19.0."),
        ({"node": None}, "needs Node 20 or later, and found none."),
        ({"npm": None}, "needs npm as well as Node"),
        ({}, "Installing"),
    ],
)
def test_make_says_what_is_missing_or_too_old_before_it_installs(changed, said, tmp_path):
    versions = {"python3": "3.11.2", "node": "20.0.0", "npm": "9.0.0"} | changed
    done = make(tmp_path, "serve", **{name: it for name, it in versions.items() if it})
    assert said in done.stdout + done.stderr
    assert ("Installing" in done.stdout) == (not changed)


def test_every_pinned_package_installs_on_debian_12s_python():
    pins = re.findall(r"(?m)^([\w-]+)==", (ROOT / "constraints.txt").read_text("utf-8"))
    needs = {it.name: it.metadata.get("Requires-Python", "") for it in distributions()}
    assert {"pymdown-extensions", "mkdocs"} <= needs.keys() & pins
    assert [it for it in pins if "3.11.2" not in SpecifierSet(needs.get(it, ""))] == []


def test_quick_neither_packs_the_engine_nor_fetches_a_browser():
    env = {"PATH": os.environ["PATH"]}
    plans = {it: succeed("make", "--dry-run", it, cwd=ROOT, env=env) for it in ("quick", "test")}
    for costly in ("rollbook.build.engine", "chromium.py"):
        assert (costly in plans["quick"], costly in plans["test"]) == (False, True)


def test_debians_chromium_comes_with_fonts_and_no_other_recommended_package(monkeypatch):
    ran = []
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(
        "subprocess.run", lambda it, **_: ran.append(it) or SimpleNamespace(returncode=0)
    )
    chromium.install()
    wanted = {"--no-install-recommends", "chromium", "fonts-liberation", "fonts-dejavu-core"}
    assert wanted <= set(ran[-1])
