import pytest

from tests.live_table import node


@pytest.fixture(scope="session")
def scripts(tmp_path_factory):
    return node.staged(tmp_path_factory.mktemp("table"))
