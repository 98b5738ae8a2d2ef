"""Built sites, and a server for them."""

import fcntl
import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from rollbook.build.offline import integrity
from tests.support import ROOT

BUILT_FOR = "https://example.org/some-fork/"
RELAY = "ws://127.0.0.1:9/mqtt"  # Nothing is there. `use_relays` can name others.
REWORDING = ("They have no choice.", "They would not dare refuse.")  # In the next build.


class Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.headers["Cookie"] in self.server.resting:  # It is no part of this test.
            return super().do_GET()
        self.server.asked.append(self.path)
        name = self.path.rpartition("/")[2]
        fault = next(
            (it for start, it in self.server.faults.items() if name.startswith(start)), None
        )
        return fault(self) if fault else super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.asked, server.faults, server.resting = [], {}, set()
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def build(out, url=BUILT_FOR, source=None):
    """Build the site, from this checkout or from a copy of it, and away from a fork's `packs`."""
    command = [sys.executable, "-c", "from rollbook.cli import main; main()", "build"]
    env = os.environ | {"PYTHONPATH": str((source or ROOT) / "py")}
    options = ["--out", out, "--site-url", url, "--relay", RELAY]
    subprocess.run([*command, *options], env=env, cwd=out.parent, check=True)


def built_once(tmp_path_factory, name, make=build):
    """The site that `make` builds, which all of a run's workers share."""
    run = tmp_path_factory.getbasetemp()
    home = (run.parent if "PYTEST_XDIST_WORKER" in os.environ else run) / name
    home.mkdir(exist_ok=True)
    with (home / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (home / "site").exists():
            make(home / "site")
    return home / "site"


def publish(built, out, url):
    """Copy a site to another address. Only its sitemap needs to know that."""
    shutil.copytree(built, out, copy_function=shutil.copy)
    sitemap = out / "sitemap.xml"
    sitemap.write_bytes(sitemap.read_bytes().replace(BUILT_FOR.encode(), url.encode()))


def use_relays(site, *urls):
    (settings,) = site.glob("assets/*/live-table.json")
    held = json.loads(settings.read_bytes())
    assert all(it.startswith("ws://127.0.0.1:") for it in held["relays"]), "Build with --relay."
    before, worker = integrity(settings), site / "sw.js"
    settings.write_text(json.dumps(held | {"relays": urls}), encoding="utf-8")
    # The service worker refuses a file that isn't as it was built.
    worker.write_text(worker.read_text("utf-8").replace(before, integrity(settings)), "utf-8")


def lift_fault(site, start):
    """Serve those files again. The test still has a fault, so late failures are forgiven."""
    site.faults["a fault was lifted"] = site.faults.pop(start)


def refuse(handler):
    handler.send_error(503)


def cut_off(handler):
    """Serve half of a file, and hang up."""
    with handler.send_head() as file:
        content = file.read()
    handler.wfile.write(content[: len(content) // 2])
