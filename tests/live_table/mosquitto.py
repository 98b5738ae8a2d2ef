"""Mosquitto on loopback, with the manual's own configuration."""

import shutil
import socket
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support import ROOT

PROGRAM = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin:/usr/local/sbin")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as it:
        return it.getsockname()[1]


class Mosquitto:
    """It keeps nothing, so it starts again empty."""

    def __init__(self):
        assert PROGRAM, "The live table's tests need Mosquitto, with WebSockets. Run `make setup`."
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
            [PROGRAM, "-c", "mosquitto.conf"], cwd=self._folder.name, stderr=subprocess.DEVNULL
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

    @property
    def pid(self):
        return self._process.pid

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._folder.cleanup()
