"""Commands as a user runs them, each in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

import yaml

from tests.browser.sites import RELAY

ROLLBOOK = Path(sys.executable).with_name("rollbook")
# It builds in a third of the time.
ONE_GAME = f"hide: [woah, now, shadows]\nrelays: {RELAY}\n"


def execute(*command, cwd, **options):
    options = {"capture_output": True, "encoding": "utf-8", "check": False} | options
    return subprocess.run(command, cwd=cwd, **options)


def succeed(*command, cwd, **options):
    done = execute(*command, cwd=cwd, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def commit(folder):
    """Commit everything, whatever this machine's git is set to do, and give the commit's id."""
    env = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1"}
    who = ["-c", "user.name=A GM", "-c", "user.email=gm@example.invalid"]
    for command in (["init", "-q"], ["add", "-A"], [*who, "commit", "-qm", "A change"]):
        succeed("git", *command, cwd=folder, env=env)
    return succeed("git", "rev-parse", "HEAD", cwd=folder, env=env).strip()


def step(workflow, name):
    """The shell command of a workflow's step."""
    jobs = yaml.safe_load(workflow.read_bytes())["jobs"].values()
    return next(it["run"] for job in jobs for it in job["steps"] if it.get("name") == name)
