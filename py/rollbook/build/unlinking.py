"""Takes from Pyodide's script the work that it does at each start for extension modules.

The engine is pure Python and loads none. The performance page says what this is worth.
"""

from rollbook.core.errors import RollbookError

NOTICE = "// Changed by Rollbook's build/unlinking.py, under Pyodide's licence (MPL-2.0).\n"
EDITS = {
    # It would note an address for each of thousands of exports.
    "updateGOT(origExports);": "functionsInTableMap=new WeakMap;",
    # It would compile a small module for each of OpenGL's functions.
    "if(entry.value==-1){": 'if(entry.value==-1&&!symName.startsWith("emscripten_gl")){',
}


def unlinked(script: str) -> str:
    for old, new in EDITS.items():
        if script.count(old) != 1:
            raise RollbookError(f"This Pyodide doesn't have `{old}` once. See build/unlinking.py.")
        script = script.replace(old, new)
    return NOTICE + script
