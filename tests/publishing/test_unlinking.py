import pytest

from rollbook.build.paths import site_source
from rollbook.build.unlinking import unlinked
from rollbook.core.errors import RollbookError


def test_a_pyodide_that_links_in_another_way_stops_the_build():
    script = (site_source() / "node_modules/pyodide/pyodide.asm.mjs").read_text("utf-8")
    assert "updateGOT(origExports)" not in unlinked(script)
    with pytest.raises(RollbookError, match="updateGOT"):
        unlinked(script.replace("origExports", "renamed"))
