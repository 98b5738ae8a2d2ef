"""Runs first in the browser's Python, and spares it two slow jobs."""

import dataclasses
import marshal
import sys
from typing import Any


def _run_methods(source: str, module: dict[str, Any], names: dict[str, Any]) -> None:
    """A dataclass writes and compiles its methods at each import. `precompile` has done ours."""
    ready = module.get("__methods__", {}).get(source)
    exec(marshal.loads(ready) if ready else source, module, names)


vars(dataclasses)["exec"] = _run_methods

# The engine never awaits, and asyncio is the largest thing that starting would import.
_loop = type(sys)("pyodide.webloop")


def _hold_what_the_real_loop_would() -> None:
    """A snapshot checks that Python holds just the JavaScript objects that it usually does."""
    api = __import__("pyodide_js._api", fromlist=["scheduleCallback"])
    vars(_loop)["scheduleCallback"] = api.scheduleCallback


vars(_loop)["_initialize_event_loop"] = _hold_what_the_real_loop_would
sys.modules[_loop.__name__] = _loop
sys.modules["asyncio"] = type(sys)("asyncio")
