"""A table keeps its storage busy, so several pieces of work may lose a connection at once."""

from tests.live_table import node

NUMBERED_CONNECTIONS = """let opened = 0;
export const unwrap = () => ({});
export const openDB = async () => ({ number: ++opened, close() { this.isClosed = true; } });
"""


def test_two_retries_share_one_new_connection(tmp_path):
    scripts = node.staged(tmp_path)
    (scripts / "vendor/idb.js").write_text(NUMBERED_CONNECTIONS)
    assert node.run(scripts, "reconnecting.mjs") == [[2, 2]]
