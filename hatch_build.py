"""Puts the site's sources and the packed engine into the wheel, under `rollbook/site/`."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NO_NODE = (
    "Building Rollbook from source needs Node 20 or later, with npm. "
    "Install Node and try again, or install Rollbook from a wheel, which needs none."
)


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        root = Path(self.root)
        if not (npm := shutil.which("npm")) or _node_version() < 20:
            raise SystemExit(NO_NODE)
        if not (root / "node_modules").is_dir():
            subprocess.run([npm, "ci", "--omit=dev", "--no-audit"], cwd=root, check=True)
        subprocess.run([sys.executable, "-m", "rollbook.build.engine"], cwd=root / "py", check=True)
        site = runpy.run_path(str(root / "py/rollbook/build/paths.py"))["SITE"]
        for name in (*site, ".engine"):
            build_data["force_include"][str(root / name)] = f"rollbook/site/{name}"


def _node_version() -> int:
    if not (node := shutil.which("node")):
        return 0
    return int(subprocess.check_output([node, "--version"], text=True).lstrip("v").split(".")[0])
