"""Finds Firefox, WebKit and their drivers. Run as a module, it installs those that are missing."""

import os
import platform
import shutil
import subprocess
import sys
from pathlib import Path

# Where conda-forge's geckodriver goes, as Debian 12 has none.
CONDA_PREFIX = Path(sys.prefix, "geckodriver")
# Program: (the variable that names a path to it, its names, its Debian package).
PROGRAMS = {
    "Firefox": ("FIREFOX", ("firefox-esr", "firefox"), "firefox-esr"),
    "geckodriver": ("GECKODRIVER", ("geckodriver",), None),
    "WebKit": ("WEBKIT_DRIVER", ("WebKitWebDriver",), "webkit2gtk-driver"),
    "Xvfb": ("XVFB", ("Xvfb",), "xvfb"),
}
GECKODRIVER = "conda-forge, or https://github.com/mozilla/geckodriver/releases"


def find(program):
    variable, names, _ = PROGRAMS[program]
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), str(CONDA_PREFIX / "bin")])
    names = [os.environ[variable]] if os.environ.get(variable) else names
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def missing():
    return [program for program in PROGRAMS if not find(program)]


def advice(programs):
    lines = ["The tests in Firefox and WebKit need Linux, and these programs on PATH:"]
    for program in programs:
        variable, _, package = PROGRAMS[program]
        source = f"Debian's package {package}" if package else GECKODRIVER
        lines.append(f"  {program}, from {source}. If you have it, set {variable} to its path.")
    return "\n".join(lines)


def is_root_on_debian():
    try:
        return platform.freedesktop_os_release()["ID"] == "debian" and os.geteuid() == 0
    except OSError:
        return False


def install(programs):
    """A command that fails says why itself, and what it left missing is reported afterwards."""
    if packages := [package for it in programs if (package := PROGRAMS[it][2])]:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(
            ["apt-get", "install", "-yqq", "--no-install-recommends", *packages],
            env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"},
            check=False,
        )
    conda = next(filter(None, map(shutil.which, ("micromamba", "mamba", "conda"))), None)
    if "geckodriver" in programs and conda:
        channel = ["--override-channels", "--channel", "conda-forge"]
        create = [conda, "create", "--yes", "--quiet", "--prefix", CONDA_PREFIX]
        subprocess.run([*create, *channel, "geckodriver"], check=False)


if __name__ == "__main__":
    if missing() and is_root_on_debian():
        install(missing())
    if missing():
        sys.exit(advice(missing()))
