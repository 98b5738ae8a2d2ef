"""Runs the table's own scripts under Node, with this Python as every device's engine."""

import json
import shutil
import subprocess
from pathlib import Path

from rollbook import api
from tests.support import ROOT

LIBRARIES = {
    "jose": 'export * from "{modules}/jose/dist/webapi/index.js";',
    "mqtt": 'export {{ default }} from "{modules}/mqtt/build/index.js";',
}


def staged(folder):
    """The scripts as a site lays them out, beside their libraries and the tests' own."""
    shutil.copytree(ROOT / "site-overrides/js", folder / "js")
    shutil.copytree(Path(__file__).with_name("scripts"), folder / "scripts")
    (folder / "package.json").write_text('{"type": "module"}')
    (folder / "vendor").mkdir()
    for name, source in LIBRARIES.items():
        module = source.format(modules=(ROOT / "node_modules").as_uri())
        (folder / "vendor" / f"{name}.js").write_text(module)
    return folder


def run(folder, script, *arguments):
    """Answers the script's requests until it ends. Gives what it reported."""
    command = ["node", folder / "scripts" / script, *map(str, arguments)]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    reports = []
    with subprocess.Popen(command, **pipes) as node:
        for line in node.stdout:
            if line.startswith("report "):
                reports.append(json.loads(line.removeprefix("report ")))
            else:
                print(api.handle(line), file=node.stdin, flush=True)
    assert node.returncode == 0, f"{script} {arguments} failed: see what it printed."
    return reports
