"""Mosquitto on loopback, as the manual sets it up. Run as a module, this installs it."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.browser.chromium import APT_INSTALL, can_use_apt
from tests.support import ROOT

MISSING = "The live table's tests need Mosquitto, with WebSockets: install the package `mosquitto`."


def program():
    places = [
        os.environ.get("PATH", os.defpath),
        "/usr/sbin",
        "/usr/local/sbin",
        "/opt/homebrew/sbin",
    ]
    return shutil.which("mosquitto", path=os.pathsep.join(places))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as it:
        return it.getsockname()[1]


class Mosquitto:
    """It keeps nothing, so it starts again empty."""

    def __init__(self):
        assert program(), MISSING
        self.port, self.plain_port, self._process = free_port(), free_port(), None
        self.url = f"ws://127.0.0.1:{self.port}/mqtt"
        self._folder = TemporaryDirectory()
        folder = Path(self._folder.name)
        folder.chmod(0o755)  # As root, it becomes a user of its own.
        shutil.copy(ROOT / "docs/manual/mosquitto.acl", folder)
        config = (ROOT / "docs/manual/mosquitto.conf").read_text("utf-8")
        config = config.replace("listener 1883", f"listener {self.plain_port}")
        (folder / "mosquitto.conf").write_text(
            config.replace("listener 9001", f"listener {self.port}")
        )

    def start(self):
        if self._process:
            return
        self._process = subprocess.Popen(
            [program(), "-c", "mosquitto.conf"], cwd=self._folder.name, stderr=subprocess.DEVNULL
        )
        while self._process.poll() is None:
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", self.port)):
                    return
            time.sleep(0.02)
        raise AssertionError("Mosquitto didn't start. Was it built with WebSockets?")

    def stop(self):
        if self._process:
            self._process.kill()
            self._process.wait()
        self._process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._folder.cleanup()


if __name__ == "__main__":
    if not program() and can_use_apt():
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run([*APT_INSTALL[:4], "mosquitto"], check=False)
    sys.exit(None if program() else MISSING)
