"""Starts Firefox and WebKit, each with a new profile and no way out to the internet."""

import os
import socket
import subprocess
from contextlib import contextmanager
from tempfile import TemporaryDirectory

from selenium import webdriver
from selenium.webdriver.firefox.service import Service as FirefoxService
from selenium.webdriver.webkitgtk.service import Service as WebKitService

from tests.other_browsers import install

# Selenium runs its Manager only for a driver with no path. If it ever does, it must fetch nothing.
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}

QUIET = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
    "toolkit.telemetry.enabled": False,
}


def program(name):
    path = install.find(name)
    assert path, install.advice([name])
    return path


@contextmanager
def dead_end():
    """The address of a proxy that refuses everything: a port that is held, but not listened on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@contextmanager
def firefox(preferences=None):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("Firefox")
    options.add_argument("-headless")
    for name, value in (QUIET | (preferences or {})).items():
        options.set_preference(name, value)
    with dead_end() as proxy:
        # Firefox never sends loopback through a proxy.
        options.set_capability(
            "proxy", {"proxyType": "manual", "httpProxy": proxy, "sslProxy": proxy}
        )
        with webdriver.Firefox(options, FirefoxService(program("geckodriver"))) as driver:
            yield driver


@contextmanager
def display():
    """WebKit has no headless mode. Xvfb picks a free display, and prints its number."""
    command = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0"]
    with subprocess.Popen([*command, "1280x1024x24"], stdout=subprocess.PIPE, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip()
            assert number, "Xvfb didn't start."
            yield f":{number}"
        finally:
            xvfb.terminate()


@contextmanager
def webkit(**variables):
    """The driver knows where its own browser is. That has no updates or telemetry."""
    with display() as screen, TemporaryDirectory(ignore_cleanup_errors=True) as home:
        env = os.environ | {f"XDG_{it}_HOME": home for it in ("CACHE", "CONFIG", "DATA")}
        env |= {"DISPLAY": screen, "GDK_BACKEND": "x11", "NO_AT_BRIDGE": "1"}
        env |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # With no GPU, that is many times quicker.
        service = WebKitService(program("WebKit"), env=env | variables)
        with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
            yield driver
