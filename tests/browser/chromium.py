"""Finds a Chromium for the browser tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = ("google-chrome", "chromium", "chromium-browser")
SHELL = "chromium-headless-shell"  # Chromium without its windows, which halves the cost of a page.
# Debian's recommended packages are a desktop's. Of those, the tests need only the fonts: Liberation
# has Arial's widths, and DejaVu has the suits and other signs.
FONTS = ("fonts-liberation", "fonts-dejavu-core")
APT_INSTALL = ("apt-get", "install", "-yqq", "--no-install-recommends", "chromium", SHELL, *FONTS)
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# No engine in a test runs for long enough to repay the optimizing compiler.
THRIFTY = ["--disable-gpu", "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering"]


def find(playwright, names=NAMES):
    found = [
        os.environ.get("CHROMIUM"),
        *map(shutil.which, names),
        playwright.chromium.executable_path,
    ]
    return next((path for path in found if path and Path(path).exists()), None)


def for_tests(playwright):
    """How to launch it."""
    path = find(playwright, (SHELL, *NAMES))
    assert path, "No Chromium was found. Run `make setup`."
    return {"executable_path": path, "args": QUIET + THRIFTY}


def can_use_apt():
    return shutil.which("apt-get") and os.geteuid() == 0


def install():
    if can_use_apt():
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        if not subprocess.run(APT_INSTALL, check=False).returncode:
            return
    if subprocess.run(
        [sys.executable, "-m", "playwright", "install", "chromium"], check=False
    ).returncode:
        sys.exit("The tests need Chromium. Install it, or set CHROMIUM to its path.")


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            install()
        elif can_use_apt() and not shutil.which(SHELL):
            subprocess.run(["apt-get", "update", "-qq"], check=False)
            subprocess.run([*APT_INSTALL[:4], SHELL], check=False)  # It only saves time.
