"""Everything that we do to the browser's Python behind its back. Python runs this file first.

JavaScript's side is `pyodide-patches.js`. The performance page says what each is worth.
"""

import dataclasses
import marshal
import os
import sys
from typing import Any


def _use_compiled_methods() -> None:
    """A dataclass writes and compiles its methods at each import. `precompile` has done ours.

    Games are imported on demand, so this stays. Any other source is run just as it would be.
    """

    def run(source: str, module: dict[str, Any], names: dict[str, Any]) -> None:
        ready = module.get("__methods__", {}).get(source)
        exec(marshal.loads(ready) if ready else source, module, names)

    vars(dataclasses)["exec"] = run


def _start_without_asyncio() -> None:
    """The engine never awaits, and asyncio is the largest thing that starting would import."""
    loop, asyncio = type(sys)("pyodide.webloop"), type(sys)("asyncio")

    def initialize() -> None:
        # A snapshot checks that Python holds just the JavaScript objects that it usually does.
        api = __import__("pyodide_js._api", fromlist=["scheduleCallback"])
        vars(sys.modules[__name__])["held"] = api.scheduleCallback
        # Pyodide has now started, so the stand-ins can go.
        del sys.modules[loop.__name__], sys.modules[asyncio.__name__]

    vars(loop)["_initialize_event_loop"] = initialize
    sys.modules.update({it.__name__: it for it in (loop, asyncio)})


if not os.environ.get("ROLLBOOK_PLAIN"):
    _use_compiled_methods()
    _start_without_asyncio()
