"""What is measured in CPython."""

import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import timeit

import d20

from rollbook.core.chance import notation
from rollbook.core.chance.streams import Chance

# Ours, and the same in the d20 package's spelling.
NOTATIONS = {"3d6": "3d6", "4d6kh3": "4d6kh3", "10d6!": "10d6e6"}
ROLLBOOK = str(Path(sys.executable).with_name("rollbook"))


def times_as_fast(ours: str) -> float:
    chance = Chance("bench")
    rolls = (lambda: notation.roll(ours, chance).total, lambda: d20.roll(NOTATIONS[ours]).total)
    runs = [[timeit(roll, number=3000) for roll in rolls] for _ in range(7)]
    return median(theirs / mine for mine, theirs in runs)


def many_characters(game: str, count: int) -> tuple[float, int]:
    """Seconds, and peak memory in the system's own unit."""
    command = [ROLLBOOK, "character", game, "--json"]
    began = time.perf_counter()
    with subprocess.Popen([*command, "--count", str(count)], stdout=subprocess.DEVNULL) as process:
        usage = os.wait4(process.pid, 0)[2]
    return time.perf_counter() - began, usage.ru_maxrss


def with_table(game: str, rows: int, *command: str) -> float:
    """Seconds for a command, given a pack with this many rows: half in a CSV, and half in YAML."""
    numbers = range(1, rows // 2 + 1)
    listed = "".join(f"      - {{text: Rumour {n}, weight: {n % 5 + 1}}}\n" for n in numbers)
    ranged = "".join(f"{2 * n - 1}-{2 * n},[[2d6]] of find {n}\n" for n in numbers)
    with TemporaryDirectory() as folder:
        (pack := Path(folder, "big")).mkdir()
        (pack / "finds.csv").write_text(f"Roll,Text\n{ranged}", encoding="utf-8")
        (pack / "pack.yaml").write_text(
            f"pack: {{name: Big, game: {game}, author: Rollbook, licence: MIT}}\n"
            f"tables:\n  big/rumours:\n    name: Rumours\n    rows:\n{listed}",
            encoding="utf-8",
        )
        began = time.perf_counter()
        subprocess.run([ROLLBOOK, *command, "big"], cwd=folder, capture_output=True, check=True)
        return time.perf_counter() - began
