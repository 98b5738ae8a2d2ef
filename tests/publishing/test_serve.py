import os
import socket
import subprocess
from http.client import HTTPConnection
from queue import Queue
from threading import Thread

import pytest

from tests.packs.making import LUCHA, header
from tests.publishing.running import ONE_GAME, ROLLBOOK, write

PATIENCE = 300  # Seconds, and only so that a fault can't hang the suite.


class Served:
    def __init__(self, folder):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.process = subprocess.Popen(
            [ROLLBOOK, "serve", "--port", str(self.port)],
            cwd=folder,
            env=os.environ | {"TMPDIR": str(folder)},  # It is stopped with no time to tidy up.
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        self._lines = Queue()
        Thread(target=self._listen, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def _listen(self):
        with self.process.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(None)

    def until(self, words):
        said = ""
        while words not in said:
            line = self._lines.get(timeout=PATIENCE)
            assert line is not None, said
            said += line
        return said

    def get(self, path):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        connection.request("GET", path)
        with connection.getresponse() as response:
            return response.status, response.read().decode()


@pytest.fixture
def served(tmp_path):
    write(tmp_path, {"packs/site.yaml": ONE_GAME, "packs/old.txt": "Rain\nSun\n"})
    with Served(tmp_path) as served:
        yield served


def test_serve_follows_packs_as_they_are_added_broken_mended_and_removed(served, tmp_path):
    def save(text):
        """In one move, as editors do, so that each save is one rebuild."""
        (write(tmp_path, {"draft": header() + text}) / "draft").replace(house)

    house = tmp_path / "packs/house.yaml"
    served.until(f"Serving on http://127.0.0.1:{served.port}/")
    assert "to the ring" not in served.get("/nahual/moves/")[1]

    save(LUCHA)
    served.until("Rebuilt")
    assert "to the ring" in served.get("/nahual/moves/")[1]

    save(LUCHA.replace("fury", "furry"))
    said = served.until("Still serving")
    assert "packs/house.yaml: line 8" in said
    assert "Traceback" not in said
    assert "to the ring" in served.get("/nahual/moves/")[1]

    # The removal alone starts a build. That stops early, at the broken pack, and so costs little.
    (tmp_path / "packs/old.txt").unlink()
    served.until("Still serving")
    assert served.get("/packs/old/")[0] == 200

    save(LUCHA.replace("ring", "street"))
    served.until("Rebuilt")
    assert "to the street" in served.get("/nahual/moves/")[1]
    assert served.get("/packs/old/")[0] == 404


def test_a_busy_port_is_refused_before_any_build(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run(f"serve --port {taken.getsockname()[1]}")
    assert result.exit_code == 2
    assert result.stderr.startswith("Error: Can't serve on port")
